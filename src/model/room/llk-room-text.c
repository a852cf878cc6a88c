#include "model/room/llk-room-text.h"

#include "core/llk-racing.h"
#include "core/llk-text.h"
#include "room/client/llk-room-choices.h"

#include <glib/gi18n.h>

#define LEFT_TO_RIGHT_MARK "\u200e"

char *
llk_room_text_get_own_name (GSettings *preferences)
{
  g_autofree char *given = g_settings_get_string (preferences, "player-name");
  g_autoptr (GString) name = g_string_new (NULL);
  const char *at = g_strstrip (given);

  for (int i = 0; i < LLK_ROOM_MAX_NAME && *at != '\0'; i++, at = g_utf8_next_char (at))
    g_string_append_unichar (name, llk_room_name_bars (g_utf8_get_char (at)) ? ' ' : g_utf8_get_char (at));
  /* Translators: the name of someone who has given none. */
  return g_strdup (*g_strstrip (name->str) != '\0' ? name->str : _ ("Player"));
}

const char *
llk_room_text_name_skill (int skill)
{
  return llk_skill_get_title (&llk_room_get_rules ()->racing->skills[skill]);
}

static const char *
get_plain_name (const LlkRoomSeat *seat)
{
  return seat->skill == LLK_ROOM_PERSON ? seat->name : llk_room_text_name_skill (seat->skill);
}

static gboolean
runs_right_to_left (const char *name)
{
  static const GUnicodeScript scripts[] = { G_UNICODE_SCRIPT_ARABIC, G_UNICODE_SCRIPT_HEBREW,
                                            G_UNICODE_SCRIPT_NKO, G_UNICODE_SCRIPT_SYRIAC,
                                            G_UNICODE_SCRIPT_THAANA };

  for (const char *at = name; *at != '\0'; at = g_utf8_next_char (at))
    for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
      if (g_unichar_get_script (g_utf8_get_char (at)) == scripts[i])
        return TRUE;
  return FALSE;
}

/* Pango takes a sentence's direction from its first letter, so a name in such a script stands between marks.
 */
char *
llk_room_text_name_seat (const LlkRoomState *state, const LlkRoomSeat *seat)
{
  const char *name = get_plain_name (seat);
  const char *mark = runs_right_to_left (name) ? LEFT_TO_RIGHT_MARK : "";

  for (const LlkRoomSeat *other = state->seats; other < state->seats + LLK_ROOM_MAX_SEATS; other++)
    if (other->number != 0 && other->number != seat->number && g_str_equal (get_plain_name (other), name))
      return g_strdup_printf ("%s%s%s %d", mark, name, mark, seat->number);
  return g_strconcat (mark, name, mark, NULL);
}

char *
llk_room_text_list_seats (const LlkRoomState *state)
{
  char *names = NULL;

  for (const LlkRoomSeat *seat = state->seats; seat < state->seats + LLK_ROOM_MAX_SEATS; seat++)
    if (seat->number != 0)
      {
        g_autofree char *name = llk_room_text_name_seat (state, seat);

        llk_text_replace (&names, LLK_JOIN (", ", names, name));
      }
  return names;
}

const char *
llk_room_text_name_head_start (int sixths)
{
  static const char *const titles[LLK_ROOM_MAX_HEAD_START + 1] = {
    N_ ("No Head Start"), N_ ("Small Head Start"), N_ ("Medium Head Start"), N_ ("Large Head Start")
  };

  return _ (titles[sixths]);
}

const char *
llk_room_text_name_prop (LlkProp prop)
{
  static const char *const titles[LLK_N_PROPS] = { NC_ ("prop", "Hint"), NC_ ("prop", "Bomb"),
                                                   NC_ ("prop", "Ice"), NC_ ("prop", "Pairs") };

  return g_dpgettext2 (NULL, "prop", titles[prop]);
}

const char *
llk_room_text_explain_prop (LlkProp prop)
{
  static const char *const texts[LLK_N_PROPS] = {
    [LLK_PROP_HINT] = N_ ("Highlights a safe pair on your board"),
    [LLK_PROP_BOMB] = N_ ("Clears one of your pairs"),
    [LLK_PROP_ICE] = N_ ("Freezes tiles of your leading rival"),
    [LLK_PROP_PAIRS] = N_ ("Gives your leading rival more pairs"),
  };

  return _ (texts[prop]);
}

const char *
llk_room_text_explain_stuck (void)
{
  return _ ("No pair can be linked, so the tiles will be shuffled");
}

const char *
llk_room_text_name_emote (LlkEmote emote)
{
  static const char *const titles[LLK_N_EMOTES] = { N_ ("Hello!"), N_ ("Well done!"), N_ ("Wow!"),
                                                    N_ ("Oops!"), N_ ("Thanks!") };

  return _ (titles[emote]);
}

const char *
llk_room_text_name_place (int place)
{
  static const char *const titles[LLK_ROOM_MAX_SEATS] = { N_ ("First Place"), N_ ("Second Place"),
                                                          N_ ("Third Place"), N_ ("Fourth Place"),
                                                          N_ ("Fifth Place"), N_ ("Sixth Place") };

  return _ (titles[CLAMP (place, 1, LLK_ROOM_MAX_SEATS) - 1]);
}

char *
llk_room_text_describe_progress (const LlkRoomSeat *seat)
{
  if (seat->n_left == 0)
    return llk_format_tenths (seat->finish_ms);
  /* Translators: pairs that are not linked yet; the room for this is narrow. */
  return g_strdup_printf (ngettext ("%d left", "%d left", seat->n_left), seat->n_left);
}

LlkRoomClock
llk_room_clock_read (const LlkRoomState *state, gint64 time_ms)
{
  const gint64 passed_ms = MAX (0, time_ms);
  const gint64 left_ms = MAX (0, state->limit_ms - passed_ms) + 999;

  if (state->limit_ms != 0 && state->phase == LLK_ROOM_PLAYING)
    return (LlkRoomClock){ _ ("Time Left"), TRUE, left_ms, left_ms % 1000 + 2 };
  return (LlkRoomClock){ _ ("Time"), FALSE, passed_ms, 1001 - passed_ms % 1000 };
}

/* Results */

static gboolean
ends_long_match (const LlkRoomState *state)
{
  return state->settings.n_rounds > 1 && state->round == state->settings.n_rounds;
}

/* Points count at the end of a match, even if their seat has sat out the last round. */
static gboolean
is_ranked (const LlkRoomState *state, const LlkRoomSeat *seat)
{
  return seat->board != 0 || (ends_long_match (state) && seat->score > 0);
}

static int
get_place (const LlkRoomState *state, const LlkRoomSeat *seat)
{
  const gboolean is_team = state->settings.mode == LLK_ROOM_TOGETHER;
  int place = 1;

  if (!is_team && !ends_long_match (state))
    return MAX (1, seat->place);
  for (const LlkRoomSeat *other = state->seats; other < state->seats + LLK_ROOM_MAX_SEATS; other++)
    if (is_ranked (state, other))
      place += is_team ? other->n_linked > seat->n_linked : other->score > seat->score;
  return place;
}

static LlkRoomStanding
make_standing (const LlkRoomState *state, const LlkRoomSeat *seat, const LlkRoomSeat *own)
{
  LlkRoomStanding standing = { seat, get_place (state, seat),
                               seat == own ? g_strdup (C_ ("racer", "You"))
                                           : llk_room_text_name_seat (state, seat) };
  int n_beaten = 0;

  if (state->settings.mode == LLK_ROOM_TOGETHER)
    {
      standing.caption = g_strdup_printf (ngettext ("%d pair", "%d pairs", seat->n_linked), seat->n_linked);
      return standing;
    }

  for (const LlkRoomSeat *other = state->seats; other < state->seats + LLK_ROOM_MAX_SEATS; other++)
    n_beaten += seat->place != 0 && other->place > seat->place;
  if (!ends_long_match (state))
    standing.caption = llk_room_text_describe_progress (seat);
  if (state->settings.n_rounds > 1)
    standing.score = g_strdup_printf (ngettext ("%d point", "%d points", seat->score), seat->score);
  if (standing.score != NULL && n_beaten > 0 && state->round > 1)
    llk_text_replace (&standing.score, g_strdup_printf ("%s (+%d)", standing.score, n_beaten));
  return standing;
}

static void
describe_team (const LlkRoomState *state, LlkRoomResult *result)
{
  const LlkRoomSeat *any = result->standings[0].seat;

  result->is_victory = any->n_left == 0;
  result->title = g_strdup (result->is_victory ? _ ("Cleared Together!") : _ ("The Round Is Over"));
  if (result->is_victory)
    result->figure = llk_format_tenths (any->finish_ms);
}

static void
name_winner (const LlkRoomState *state, LlkRoomResult *result)
{
  const char *name = result->standings[0].name;

  result->is_victory = TRUE;
  if (llk_room_state_is_in_match (state))
    /* Translators: in this and the next heading, %s is a player's name. */
    result->title = g_strdup_printf (_ ("%s Wins the Round!"), name);
  else
    result->title = g_strdup_printf (_ ("%s Wins the Match!"), name);
}

static void
describe_contest (const LlkRoomState *state, const LlkRoomSeat *own, LlkRoomResult *result)
{
  const gboolean is_tied = result->n_standings > 1 && result->standings[1].place == 1;
  const int place = is_ranked (state, own) ? get_place (state, own) : 0;

  result->ends_long_match = ends_long_match (state);
  result->is_victory = place == 1 && !is_tied && (own->n_left == 0 || ends_long_match (state));
  if (result->is_victory)
    result->title =
        g_strdup (llk_room_state_is_in_match (state) ? _ ("You Win the Round!") : _ ("You Win the Match!"));
  else if (place > 1 || (place == 1 && !is_tied))
    result->title = g_strdup (llk_room_text_name_place (place));
  else if (is_tied)
    result->title = g_strdup (_ ("A Tie"));
  else if (result->n_standings > 0 && result->standings[0].place == 1)
    name_winner (state, result);
  else
    result->title = g_strdup (_ ("The Round Is Over"));
}

static int
compare_standings (gconstpointer one, gconstpointer other)
{
  const LlkRoomStanding *first = one;
  const LlkRoomStanding *second = other;

  return first->place != second->place ? first->place - second->place
                                       : first->seat->number - second->seat->number;
}

LlkRoomResult
llk_room_result_make (const LlkRoomState *state, const LlkRoomSeat *own)
{
  const gboolean is_team = state->settings.mode == LLK_ROOM_TOGETHER;
  LlkRoomResult result = { NULL };

  for (const LlkRoomSeat *seat = state->seats; seat < state->seats + LLK_ROOM_MAX_SEATS; seat++)
    if (is_ranked (state, seat))
      result.standings[result.n_standings++] = make_standing (state, seat, own);
  qsort (result.standings, result.n_standings, sizeof (LlkRoomStanding), compare_standings);

  if (is_team && result.n_standings > 0)
    describe_team (state, &result);
  else
    describe_contest (state, own, &result);

  for (const LlkRoomStanding *standing = result.standings; standing < result.standings + result.n_standings;
       standing++)
    {
      g_autofree char *parts = LLK_JOIN (", ", is_team ? NULL : llk_room_text_name_place (standing->place),
                                         standing->name, standing->caption, standing->score);

      llk_text_replace (&result.spoken, LLK_JOIN (". ", result.spoken, parts));
    }
  return result;
}

void
llk_room_result_clear (LlkRoomResult *result)
{
  for (guint i = 0; i < result->n_standings; i++)
    {
      g_free (result->standings[i].name);
      g_free (result->standings[i].caption);
      g_free (result->standings[i].score);
    }
  g_free (result->title);
  g_free (result->figure);
  g_free (result->spoken);
}
