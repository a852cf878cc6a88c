/* A round: its deal, its links, stuck boards, and its end. */

#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/deal/llk-link-deal.h"
#include "room/llk-room-private.h"

#include <glib/gi18n.h>

#define STUCK_MS 2000
#define GRACE_MS 45000 /* for the others, after the first finish */

LlkRoomJob *
llk_room_add_job (LlkRoom *room, LlkRoomJobType type, const LlkRoomMember *member, int board)
{
  LlkRoomJob *job = g_new0 (LlkRoomJob, 1);

  *job = (LlkRoomJob){ type, llk_random_seeded (llk_random_next (&room->random)),
                       member != NULL ? member->id : 0, board, .settings = room->state.settings };
  if (board != 0)
    {
      const LlkRoomBoardSecrets *secrets = &room->secrets[board - 1];

      job->field = llk_link_field_copy (room->state.boards[board - 1].field);
      job->revision = room->state.boards[board - 1].revision;
      job->proof = secrets->proof != NULL ? g_array_ref (secrets->proof) : NULL;
      job->next_id = secrets->next_id;
    }
  g_queue_push_tail (&room->jobs, job);
  return job;
}

gboolean
llk_room_job_is_current (const LlkRoom *room, const LlkRoomJob *job)
{
  const LlkRoomBoard *board = &room->state.boards[job->board - 1];

  return room->state.phase == LLK_ROOM_PLAYING && board->field != NULL && board->revision == job->revision;
}

static gboolean
can_pick (const LlkLinkField *field, int tile)
{
  LlkCell cell;

  return llk_link_field_find_tile (field, tile, &cell) && llk_link_field_can_pick (field, cell);
}

static void
note_finish (LlkRoom *room, LlkRoomSeat *seat)
{
  LlkRoomState *state = &room->state;

  seat->finish_ms = MAX (1, state->time_ms);
  seat->place = room->n_cleared;
  if (state->limit_ms == 0 && state->settings.mode == LLK_ROOM_VERSUS)
    state->limit_ms = state->time_ms + GRACE_MS;
}

/* Call after every change to a board. */
static void
settle (LlkRoom *room, int number)
{
  LlkRoomBoard *board = &room->state.boards[number - 1];
  LlkRoomBoardSecrets *secrets = &room->secrets[number - 1];
  const int n_pairs = (int) llk_link_field_count_tiles (board->field) / 2;

  board->revision = llk_room_touch (room);
  board->hint[0] = board->hint[1] = LLK_ROOM_NO_TILE;
  secrets->is_stuck = n_pairs > 0 && !llk_link_has_move (board->field);
  secrets->shuffle_ms =
      secrets->is_stuck ? MIN (secrets->shuffle_ms, room->now_ms + STUCK_MS) : LLK_ROOM_NEVER;
  room->n_cleared += n_pairs == 0;

  LLK_ROOM_FOREACH_MEMBER (member, room)
    {
      LlkRoomSeat *seat = member->seat;

      if (seat->board != number)
        continue;
      seat->n_left = n_pairs;
      if (!can_pick (board->field, seat->selected))
        seat->selected = LLK_ROOM_NO_TILE;
      if (n_pairs == 0)
        note_finish (room, seat);
    }
}

void
llk_room_take_board (LlkRoom *room, LlkRoomJob *job)
{
  LlkRoomBoard *board = &room->state.boards[job->board - 1];
  LlkRoomBoardSecrets *secrets = &room->secrets[job->board - 1];

  llk_link_field_free (board->field);
  g_clear_pointer (&secrets->proof, g_array_unref);
  board->field = g_steal_pointer (&job->field);
  secrets->proof = g_steal_pointer (&job->proof);
  secrets->next_id = job->next_id;
  if (job->was_shuffled)
    llk_room_add_event (room, (LlkRoomEvent){ LLK_ROOM_EVENT_SHUFFLE, .board = job->board });
  settle (room, job->board);
}

void
llk_room_take_plan (LlkRoom *room, LlkRoomMember *member, LlkRoomJob *job)
{
  g_clear_pointer (&member->plan, g_array_unref);
  member->plan = g_steal_pointer (&job->line);
  member->plan_revision = room->state.boards[job->board - 1].revision;
}

void
llk_room_drop_unused_boards (LlkRoom *room)
{
  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    {
      gboolean is_used = FALSE;

      LLK_ROOM_FOREACH_MEMBER (member, room)
        is_used |= member->seat->board == i + 1;
      if (is_used)
        continue;
      g_clear_pointer (&room->state.boards[i].field, llk_link_field_free);
      g_clear_pointer (&room->secrets[i].proof, g_array_unref);
      room->secrets[i] = (LlkRoomBoardSecrets){ .shuffle_ms = LLK_ROOM_NEVER };
    }
}

static void
clear_round (LlkRoom *room, gboolean clears_scores)
{
  LlkRoomState *state = &room->state;

  LLK_ROOM_FOREACH_MEMBER (member, room)
    {
      LlkRoomSeat *seat = member->seat;

      seat->board = seat->n_left = seat->n_linked = seat->place = seat->n_props = 0;
      seat->finish_ms = 0;
      seat->selected = LLK_ROOM_NO_TILE;
      if (clears_scores)
        seat->score = 0;
      member->credit = 0;
      member->has_had_comeback = member->has_picked = FALSE;
      member->move_ms = member->prop_ms = LLK_ROOM_NEVER;
    }
  llk_room_drop_unused_boards (room);
  if (clears_scores)
    state->round = 0;
  state->time_ms = state->limit_ms = 0;
  state->combo = state->n_pairs = state->n_events = room->n_cleared = 0;
  llk_room_touch (room);
}

void
llk_room_go_to_lobby (LlkRoom *room)
{
  clear_round (room, TRUE);
  room->state.phase = LLK_ROOM_WAITING;
}

static LlkRoomAnswer
check_seats (const LlkRoom *room)
{
  if (llk_room_state_count_seats (&room->state) < 2)
    return LLK_ROOM_CONFLICT (N_ ("A round needs at least two seats"));
  if (!llk_room_state_has_players (&room->state))
    return LLK_ROOM_CONFLICT (N_ ("A round needs two seats that play, and one of them must be a person"));
  return LLK_ROOM_DONE;
}

LlkRoomAnswer
llk_room_start (LlkRoom *room, const LlkRoomMember *host)
{
  const LlkRoomAnswer answer = check_seats (room);

  if (answer.refusal != NULL)
    return answer;
  room->is_dealing = TRUE;
  llk_room_add_job (room, LLK_ROOM_JOB_DEAL, host, 0);
  return LLK_ROOM_LATER;
}

static void
deal_board (LlkRoom *room, const LlkRoomJob *job, int number, int head_start)
{
  LlkLinkField *field = llk_link_field_copy (job->field);

  for (guint i = 0; i < job->line->len * head_start / 6; i++)
    llk_link_field_remove (field, g_array_index (job->line, LlkLinkPair, i));
  room->state.boards[number - 1].field = field;
  room->secrets[number - 1].proof = g_array_ref (job->proof);
  room->secrets[number - 1].next_id = field->width * field->height;
}

LlkRoomAnswer
llk_room_finish_deal (LlkRoom *room, const LlkRoomJob *job)
{
  LlkRoomState *state = &room->state;
  const gboolean is_shared = state->settings.mode == LLK_ROOM_TOGETHER;
  const LlkRoomAnswer answer = check_seats (room);

  room->is_dealing = FALSE;
  if (answer.refusal != NULL)
    return answer;
  if (!job->is_done)
    return LLK_ROOM_CONFLICT (N_ ("No arrangement of the tiles was found that can be cleared"));

  clear_round (room, !llk_room_state_is_in_match (state));
  state->phase = LLK_ROOM_COUNTDOWN;
  state->round++;
  state->deal++;
  state->n_pairs = (int) job->line->len;
  state->n_faces = (int) llk_link_difficulties[state->settings.difficulty].n_kinds;
  memcpy (state->faces, job->faces, sizeof state->faces);
  state->time_ms = -LLK_ROOM_COUNTDOWN_MS;
  room->start_ms = room->now_ms + LLK_ROOM_COUNTDOWN_MS;
  LLK_ROOM_FOREACH_MEMBER (member, room)
    {
      LlkRoomSeat *seat = member->seat;

      if (seat->sits_out)
        continue;
      seat->board = is_shared ? 1 : seat->number;
      member->linked_ms = room->start_ms;
      if (state->boards[seat->board - 1].field == NULL)
        deal_board (room, job, seat->board, is_shared ? 0 : seat->head_start);
      settle (room, seat->board);
    }
  return LLK_ROOM_DONE;
}

LlkRoomAnswer
llk_room_check_playing (const LlkRoom *room, const LlkRoomMember *member)
{
  if (room->state.phase != LLK_ROOM_PLAYING)
    return LLK_ROOM_CONFLICT (N_ ("No round is being played"));
  if (!llk_room_state_is_playing (&room->state, member->seat))
    return LLK_ROOM_CONFLICT (N_ ("You have no tiles in this round"));
  return LLK_ROOM_DONE;
}

LlkRoomAnswer
llk_room_select (LlkRoom *room, LlkRoomMember *member, int tile)
{
  const LlkRoomAnswer answer = llk_room_check_playing (room, member);

  if (answer.refusal != NULL)
    return answer;
  if (tile != LLK_ROOM_NO_TILE && !can_pick (room->state.boards[member->seat->board - 1].field, tile))
    return LLK_ROOM_CONFLICT (N_ ("That tile is frozen, or has been taken"));
  member->seat->selected = tile;
  llk_room_touch (room);
  return LLK_ROOM_DONE;
}

LlkRoomAnswer
llk_room_link (LlkRoom *room, LlkRoomMember *member, const int tiles[2])
{
  const LlkRoomAnswer answer = llk_room_check_playing (room, member);
  LlkRoomSeat *seat = member->seat;
  const char *refusal;
  LlkLinkField *field;
  LlkLinkPair pair;

  if (answer.refusal != NULL)
    return answer;
  field = room->state.boards[seat->board - 1].field;
  if (!llk_link_field_find_tile (field, tiles[0], &pair.from)
      || !llk_link_field_find_tile (field, tiles[1], &pair.to))
    return LLK_ROOM_CONFLICT (N_ ("One of the tiles has been taken already"));
  refusal = llk_link_field_find_refusal (field, pair);
  if (refusal != NULL)
    return LLK_ROOM_CONFLICT (refusal);

  llk_link_field_remove (field, pair);
  if (room->state.settings.mode == LLK_ROOM_TOGETHER)
    room->state.combo = room->now_ms - room->combo_ms <= LLK_LINK_COMBO_MS ? room->state.combo + 1 : 1;
  room->combo_ms = member->linked_ms = room->now_ms;
  seat->n_linked++;
  llk_room_add_event (
      room, (LlkRoomEvent){ LLK_ROOM_EVENT_LINK, seat->number, seat->board, { tiles[0], tiles[1] } });
  settle (room, seat->board);
  return LLK_ROOM_DONE;
}

/* A board that has changed meanwhile has set its own time for the next try. */
void
llk_room_finish_shuffle (LlkRoom *room, LlkRoomJob *job)
{
  if (!llk_room_job_is_current (room, job))
    return;
  if (job->is_done)
    llk_room_take_board (room, job);
  else
    room->secrets[job->board - 1].shuffle_ms = room->now_ms + STUCK_MS;
}

/* When the last person who holds the round open stops doing so; or else the limit, if that is sooner. */
static gint64
get_end_ms (const LlkRoom *room)
{
  gint64 end_ms = G_MININT64;

  LLK_ROOM_FOREACH_MEMBER (member, room)
    if (llk_room_member_is_person (member) && llk_room_state_is_playing (&room->state, member->seat))
      {
        const gint64 since_ms =
            member->is_connected ? member->linked_ms : MIN (member->linked_ms, member->heard_ms);

        end_ms = MAX (end_ms, since_ms + LLK_ROOM_IDLE_MS);
      }
  return room->state.limit_ms > 0 ? MIN (end_ms, room->start_ms + room->state.limit_ms) : end_ms;
}

static gboolean
is_ahead (const LlkRoomSeat *one, const LlkRoomSeat *other)
{
  if (one->board == 0 || other->board == 0)
    return FALSE;
  if (one->n_left == 0 && other->n_left == 0)
    return one->place < other->place;
  return one->n_left < other->n_left;
}

static void
end_round (LlkRoom *room)
{
  int places[LLK_ROOM_MAX_SEATS] = { 0 };

  LLK_ROOM_FOREACH_MEMBER (member, room)
    {
      LlkRoomSeat *seat = member->seat;

      places[seat->number - 1] = seat->n_left > 0 ? room->n_cleared + 1 : seat->place;
      LLK_ROOM_FOREACH_MEMBER (other, room)
        {
          places[seat->number - 1] += other->seat->n_left > 0 && is_ahead (other->seat, seat);
          seat->score += is_ahead (seat, other->seat);
        }
    }
  LLK_ROOM_FOREACH_MEMBER (member, room)
    {
      member->seat->place = places[member->seat->number - 1];
      member->seat->selected = LLK_ROOM_NO_TILE;
    }
  if (room->state.limit_ms > 0)
    room->state.time_ms = MIN (room->state.time_ms, room->state.limit_ms);
  room->state.phase = LLK_ROOM_OVER;
  room->over_ms = room->now_ms;
  llk_room_touch (room);
}

void
llk_room_advance_round (LlkRoom *room)
{
  LlkRoomState *state = &room->state;

  if (llk_room_state_is_in_round (state))
    state->time_ms = room->now_ms - room->start_ms;
  if (state->phase == LLK_ROOM_COUNTDOWN && state->time_ms >= 0)
    {
      state->phase = LLK_ROOM_PLAYING;
      llk_room_touch (room);
    }
  if (state->phase == LLK_ROOM_PLAYING && room->now_ms >= get_end_ms (room))
    end_round (room);
  for (int i = 0; state->phase == LLK_ROOM_PLAYING && i < LLK_ROOM_MAX_SEATS; i++)
    if (room->now_ms >= room->secrets[i].shuffle_ms)
      {
        room->secrets[i].shuffle_ms = LLK_ROOM_NEVER;
        llk_room_add_job (room, LLK_ROOM_JOB_SHUFFLE, NULL, i + 1);
      }
}

gint64
llk_room_get_round_wake_ms (const LlkRoom *room)
{
  gint64 wake_ms;

  if (room->state.phase == LLK_ROOM_COUNTDOWN)
    return room->start_ms;
  if (room->state.phase != LLK_ROOM_PLAYING)
    return LLK_ROOM_NEVER;
  wake_ms = get_end_ms (room);
  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    wake_ms = MIN (wake_ms, room->secrets[i].shuffle_ms);
  return wake_ms;
}
