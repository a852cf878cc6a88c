#include "room/llk-room-state.h"

#include "games/link/deal/llk-link-deal.h"

const char *const llk_room_phase_ids[] = { "waiting", "countdown", "playing", "over", NULL };
const char *const llk_room_mode_ids[] = { "versus", "together", NULL };
const char *const llk_prop_ids[] = { "hint", "bomb", "ice", "pairs", NULL };
const char *const llk_emote_ids[] = { "hello", "cheer", "wow", "oops", "thanks", NULL };
const char *const llk_room_event_ids[] = { "link", "prop", "shuffle", "emote", NULL };
const char *const llk_room_skill_ids[] = { "gentle", "steady", "sharp", "master", NULL };

LlkRoomSettings
llk_room_settings_default (void)
{
  const LlkLinkDifficulty *difficulty = llk_link_difficulty_find (LLK_LINK_DEFAULT_DIFFICULTY);

  return (LlkRoomSettings){ .difficulty = (int) (difficulty - llk_link_difficulties),
                            .has_props = TRUE,
                            .n_rounds = 1 };
}

void
llk_room_state_clear (LlkRoomState *state)
{
  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    g_clear_pointer (&state->boards[i].field, llk_link_field_free);
}

const LlkRoomSeat *
llk_room_state_get_seat (const LlkRoomState *state, int number)
{
  if (number < 1 || number > LLK_ROOM_MAX_SEATS || state->seats[number - 1].number == 0)
    return NULL;
  return &state->seats[number - 1];
}

int
llk_room_state_count_seats (const LlkRoomState *state)
{
  int count = 0;

  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    count += state->seats[i].number != 0;
  return count;
}

int
llk_room_state_count_people (const LlkRoomState *state)
{
  int count = 0;

  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    count += state->seats[i].number != 0 && state->seats[i].skill == LLK_ROOM_PERSON;
  return count;
}

gboolean
llk_room_state_has_players (const LlkRoomState *state)
{
  gboolean has_person = FALSE;
  int count = 0;

  for (const LlkRoomSeat *seat = state->seats; seat < state->seats + LLK_ROOM_MAX_SEATS; seat++)
    if (seat->number != 0 && !seat->sits_out)
      {
        has_person |= seat->skill == LLK_ROOM_PERSON;
        count++;
      }
  return has_person && count >= 2;
}

gboolean
llk_room_state_is_playing (const LlkRoomState *state, const LlkRoomSeat *seat)
{
  return state->phase == LLK_ROOM_PLAYING && seat->board != 0 && seat->n_left > 0;
}

const LlkRoomSeat *
llk_room_state_find_target (const LlkRoomState *state, const LlkRoomSeat *sender)
{
  const LlkRoomSeat *target = NULL;

  for (const LlkRoomSeat *seat = state->seats; seat < state->seats + LLK_ROOM_MAX_SEATS; seat++)
    {
      if (seat == sender || !llk_room_state_is_playing (state, seat))
        continue;
      if (target == NULL || seat->n_linked > target->n_linked
          || (seat->n_linked == target->n_linked && seat->n_left < target->n_left))
        target = seat;
    }
  return target;
}

int
llk_room_state_find_leader (const LlkRoomState *state)
{
  int fewest = G_MAXINT;
  int leader = 0;

  if (state->limit_ms != 0)
    return 0;
  for (const LlkRoomSeat *seat = state->seats; seat < state->seats + LLK_ROOM_MAX_SEATS; seat++)
    if (seat->board != 0 && seat->n_left <= fewest)
      {
        leader = seat->n_left < fewest ? seat->number : 0;
        fewest = seat->n_left;
      }
  return leader;
}

void
llk_room_state_list_selections (const LlkRoomState *state, int board, int tiles[LLK_ROOM_MAX_SEATS])
{
  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    tiles[i] = state->seats[i].board == board ? state->seats[i].selected : LLK_ROOM_NO_TILE;
}

gboolean
llk_room_name_is_valid (const char *name)
{
  if (*name == '\0' || !g_utf8_validate (name, -1, NULL) || g_utf8_strlen (name, -1) > LLK_ROOM_MAX_NAME)
    return FALSE;
  for (const char *at = name; *at != '\0'; at = g_utf8_next_char (at))
    if (llk_room_name_bars (g_utf8_get_char (at)))
      return FALSE;
  return TRUE;
}

/* The two ranges would change the direction of the text around the name. */
gboolean
llk_room_name_bars (gunichar character)
{
  return g_unichar_iscntrl (character) || (character >= 0x2028 && character <= 0x202e)
         || (character >= 0x2066 && character <= 0x2069);
}
