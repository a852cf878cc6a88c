/* States and actions as JSON: round trips, and text from a hostile peer. */

#include "core/llk-error.h"
#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/deal/llk-link-deal.h"
#include "games/link/solve/llk-link-computer-pace.h"
#include "games/link/solve/llk-link-solver.h"
#include "llk-test-link.h"
#include "llk-test-room.h"
#include "room/llk-room-faces.h"
#include "room/llk-room-json.h"

#include <string.h>

/* Texts here have ` for ". */
static const char example[] =
    "{`phase`: `playing`,\n"
    " `seats`: [{`seat`: 1, `name`: `小明`, `board`: 1, `left`: 2, `place`: null, `props`: [`ice`]}],\n"
    " `boards`: [{`board`: 1, `width`: 3, `height`: 2, `rule`: `down`,\n"
    "             `tiles`: [[0, 0, 1, 1], [1, 0, 3, 1], [2, 1, 1, 2], [3, 1, 3, 2]],\n"
    "             `stones`: [[2, 2]], `ice`: []}]}";

static const char *const actions[] = {
  "{`do`:`link`,`seq`:7,`tiles`:[3,12]}",
  "{`do`:`select`,`tile`:0}",
  "{`do`:`select`}",
  "{`do`:`prop`,`prop`:`pairs`}",
  "{`do`:`emote`,`emote`:`thanks`}",
  "{`do`:`leave`,`seq`:0}",
  "{`do`:`start`}",
  "{`do`:`lobby`}",
  "{`do`:`set`,`mode`:`together`,`difficulty`:`hard`,`rule`:`apart-v`,`props`:false,`rounds`:5,`locked`:true}",
  "{`do`:`set`,`rounds`:3}",
  "{`do`:`sit-out`,`out`:true}",
  "{`do`:`sit-out`,`out`:false}",
  "{`do`:`add-computer`,`skill`:`master`}",
  "{`do`:`skill`,`seat`:6,`skill`:`steady`}",
  "{`do`:`head-start`,`seat`:2,`sixths`:3}",
  "{`do`:`remove`,`seat`:1}",
};

static char *
quote (const char *text)
{
  return g_strdelimit (g_strdup (text), "`", '"');
}

/* The example, with one part replaced. */
static char *
change_example (const char *old, const char *new)
{
  GString *text = g_string_new (example);
  const guint count = g_string_replace (text, old, new, 1);

  g_assert_cmpuint (count, ==, 1);
  return g_strdelimit (g_string_free (text, FALSE), "`", '"');
}

static void
check_refusal (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_cmpuint (error->domain, ==, LLK_FILE_ERROR);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  g_assert_cmpuint (strlen (error->message), <, 100);
}

static gboolean
holds (const LlkLinkField *field, int tile)
{
  LlkCell cell;

  return field != NULL && llk_link_field_find_tile (field, tile, &cell);
}

static void
check_board_is_safe (const LlkRoomState *state, const LlkRoomBoard *board)
{
  const LlkLinkField *field = board->field;

  g_assert_cmpint (MAX (field->width, field->height), <=, LLK_ROOM_MAX_SIDE);
  g_assert_cmpint (field->rule, <, LLK_LINK_N_RULES);
  g_assert_cmpint (llk_link_find_odd_kind (field), ==, LLK_LINK_EMPTY);
  for (int i = 0; i < field->width * field->height; i++)
    if (llk_link_is_tile (field->kinds[i]))
      {
        LlkCell cell;

        g_assert_cmpint (field->kinds[i], <=, state->n_faces > 0 ? state->n_faces : LLK_ROOM_MAX_FACES);
        g_assert_cmpint (field->ids[i], <=, LLK_ROOM_MAX_TILE_ID);
        g_assert_true (llk_link_field_find_tile (field, field->ids[i], &cell));
        g_assert_cmpint (llk_link_field_index (field, cell), ==, i);
      }
  if (board->hint[0] != LLK_ROOM_NO_TILE || board->hint[1] != LLK_ROOM_NO_TILE)
    g_assert_true (board->hint[0] != board->hint[1] && holds (field, board->hint[0])
                   && holds (field, board->hint[1]));
  g_array_unref (llk_link_list_moves (field));
}

/* The writer prints directly, so json-glib must print the same from what it parses. */
static char *
write_state (const LlkRoomState *state, guint64 since)
{
  char *text = llk_room_json_write_state (state, since);
  g_autofree char *again = llk_json_print (llk_json_parse (text, strlen (text), NULL));

  g_assert_cmpstr (text, ==, again);
  return text;
}

/* All that llk_room_json_read_state() promises. */
static void
check_state_is_safe (const LlkRoomState *state)
{
  g_assert_true (state->host == 0 || llk_room_state_get_seat (state, state->host) != NULL);
  g_assert_cmpint (state->round, <=, state->settings.n_rounds);
  for (int i = 0; i < state->n_faces; i++)
    g_assert_cmpuint (state->faces[i], <, g_strv_length ((char **) llk_room_faces_get ()));
  for (int i = 0; i < LLK_ROOM_MAX_SEATS; i++)
    {
      const LlkRoomSeat *seat = &state->seats[i];
      const LlkLinkField *field = seat->board != 0 ? state->boards[seat->board - 1].field : NULL;

      if (state->boards[i].field != NULL)
        check_board_is_safe (state, &state->boards[i]);
      if (seat->number == 0)
        continue;
      g_assert_cmpint (seat->number, ==, i + 1);
      g_assert_true (llk_room_name_is_valid (seat->name));
      g_assert_true (seat->board == 0 || (field != NULL && state->n_pairs > 0));
      g_assert_true (seat->selected == LLK_ROOM_NO_TILE || holds (field, seat->selected));
      g_assert_cmpint (seat->n_left, <=, state->n_pairs);
    }
  for (const LlkRoomEvent *event = state->events; event < state->events + state->n_events; event++)
    {
      g_assert_true (event->type == LLK_ROOM_EVENT_SHUFFLE
                         ? event->seat == 0
                         : llk_room_state_get_seat (state, event->seat) != NULL);
      g_assert_true (event->type == LLK_ROOM_EVENT_EMOTE
                         ? event->board == 0
                         : event->board > 0 && state->boards[event->board - 1].field != NULL);
      g_assert_true (event->type != LLK_ROOM_EVENT_LINK || event->tiles[0] != event->tiles[1]);
    }
  g_free (write_state (state, 1));
}

static void
read_state (const char *text, const LlkRoomState *before, LlkRoomState *state)
{
  g_autoptr (GError) error = NULL;

  llk_room_json_read_state (text, before, state, &error);
  g_assert_no_error (error);
  check_state_is_safe (state);
}

/* The message must name @member. */
static void
check_state_is_refused (const char *text, const LlkRoomState *before, const char *member)
{
  g_auto (LlkRoomState) state = { 0 };
  g_autoptr (GError) error = NULL;

  if (llk_room_json_read_state (text, before, &state, &error))
    g_error ("Accepted: %.500s", text);
  check_refusal (error);
  if (strstr (error->message, member) == NULL)
    g_error ("“%s” does not name “%s”", error->message, member);
}

static gboolean
read_action (const char *text, gsize length, LlkRoomAction *action)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) object = llk_json_parse (text, length, &error);

  if (object != NULL && llk_room_json_read_action (object, action, &error))
    return TRUE;
  check_refusal (error);
  return FALSE;
}

/* A round with something of everything. @first is its state at the start, and @since that revision. */
static Table *
play_round (char **first, guint64 *since)
{
  Table *table = table_new (llk_room_settings_default (), 1);
  LlkRoomJob *deal;
  int hint[2];

  table_join (table, "\"A\\n\" <b>/'#");
  table_join (table, "𠮷田 😀");
  table_act (table, 1, ACTION (ADD_COMPUTER, .what = LLK_LINK_SKILL_SHARP));
  table_act (table, 1, ACTION (HEAD_START, .seat = 3, .what = 1));
  table_send (table, 1, ACTION (START));
  deal = llk_room_take_job (table->room);
  deal_small_board (deal, 4, 3, 3);
  llk_room_finish_job (table->room, deal, table->now_ms);
  *first = llk_room_json_write_state (table->state, 0);
  *since = table->state->revision;
  table_wait (table, LLK_ROOM_COUNTDOWN_MS + 100);
  for (int i = 0; i < 2; i++)
    {
      table_give_prop (table, 1, LLK_PROP_HINT);
      table_act (table, 1, ACTION (PROP, .what = LLK_PROP_HINT));
      memcpy (hint, table_get_board (table, 1)->hint, sizeof hint);
      table_act (
          table, 1,
          (LlkRoomAction){ i == 0 ? LLK_ROOM_DO_LINK : LLK_ROOM_DO_SELECT, i + 1, { hint[0], hint[1] } });
    }
  table_give_prop (table, 1, LLK_PROP_BOMB);
  table_give_prop (table, 1, LLK_PROP_ICE);
  g_assert_cmpuint (table_act (table, 1, ACTION (PROP, .what = LLK_PROP_ICE)), ==, 200);
  table_act (table, 2, ACTION (EMOTE, .what = LLK_EMOTE_WOW));
  table_connect (table, 2, FALSE);
  return table;
}

static void
test_example (void)
{
  g_autofree char *text = quote (example);
  g_auto (LlkRoomState) state = { 0 };
  g_autofree char *rows = NULL;

  read_state (text, NULL, &state);
  rows = field_to_rows (state.boards[0].field);
  g_assert_cmpstr (rows, ==, "A.A/B*B");
  g_assert_cmpint (state.phase, ==, LLK_ROOM_PLAYING);
  g_assert_cmpint (state.boards[0].field->rule, ==, LLK_LINK_RULE_DOWN);
  g_assert_cmpint (state.boards[0].field->ids[5], ==, 3);
  g_assert_cmpstr (state.seats[0].name, ==, "小明");
  g_assert_cmpint (state.seats[0].n_left, ==, 2);
  g_assert_cmpint (state.seats[0].place, ==, 0);
  g_assert_cmpint (state.seats[0].n_props, ==, 1);
  g_assert_cmpint (state.seats[0].props[0], ==, LLK_PROP_ICE);
}

static void
test_state_round_trip (void)
{
  g_autofree char *first = NULL;
  guint64 since;
  g_autoptr (Table) table = play_round (&first, &since);
  g_autofree char *change = llk_room_json_write_state (table->state, since);
  g_autofree char *whole = llk_room_json_write_state (table->state, 0);
  g_autofree char *change_again = NULL;
  g_autofree char *whole_again = NULL;
  g_auto (LlkRoomState) before = { 0 };
  g_auto (LlkRoomState) state = { 0 };

  read_state (first, NULL, &before);
  read_state (change, &before, &state);
  g_assert_cmpint (state.n_events, ==, 5);
  g_assert_cmpuint (state.boards[0].revision, ==, state.revision);
  g_assert_cmpuint (state.boards[1].revision, ==, before.revision);
  g_assert_null (strchr (change, '\n'));
  change_again = llk_room_json_write_state (&state, before.revision);
  whole_again = llk_room_json_write_state (&state, 0);
  g_assert_cmpstr (change_again, ==, change);
  g_assert_cmpstr (whole_again, ==, whole);
  check_state_is_refused (change, NULL, "boards");
}

static void
test_written_text (void)
{
  g_auto (LlkRoomState) state = {
    .phase = LLK_ROOM_COUNTDOWN,
    .settings = { LLK_ROOM_TOGETHER, 2, LLK_LINK_RULE_DOWN, FALSE, 3, TRUE },
    .host = 2,
    .round = 1,
    .deal = 10,
    .n_pairs = 99,
    .time_ms = -2090,
    .limit_ms = 100,
    .combo = 9,
    .n_watchers = 3,
    .faces = { 0, 1 },
    .n_faces = 2,
    .seats = { [1] = { 2, "\"小\\/", LLK_ROOM_PERSON, .is_away = TRUE, .sits_out = TRUE,
                       .seq = LLK_ROOM_MAX_SEQ, .selected = LLK_ROOM_NO_TILE },
               [5] = { 6, "Bo", 3, .head_start = 1, .score = 2, .board = 3, .n_left = 4, .n_linked = 5,
                       .place = 6, .finish_ms = 7, .props = { LLK_PROP_ICE, LLK_PROP_HINT }, .n_props = 2 } },
    .boards = { [2] = { llk_link_shape_new (2, 2, LLK_LINK_RULE_DOWN), { 0, 3 }, 2 } },
    .events = { { LLK_ROOM_EVENT_LINK, 2, 3, { 10, 0 }, .revision = 2 },
                { LLK_ROOM_EVENT_PROP, 6, 3, .what = LLK_PROP_BOMB, .revision = 2 },
                { LLK_ROOM_EVENT_SHUFFLE, 0, 3, .revision = 2 },
                { LLK_ROOM_EVENT_EMOTE, 2, .what = LLK_EMOTE_WOW, .revision = 2 } },
    .n_events = 4,
  };
  LlkLinkField *field = state.boards[2].field;
  g_autofree char *text = NULL;
  g_autofree char *expected = g_strdup_printf (
      "{`phase`:`countdown`,`seats`:["
      "{`seat`:2,`name`:`\\`小\\\\/`,`board`:null,`left`:0,`place`:null,`props`:[],`seq`:4503599627370496,"
      "`computer`:null,`away`:true,`sits_out`:true,"
      "`linked`:0,`score`:0,`head_start`:0,`selected`:null,`finish_ms`:null},"
      "{`seat`:6,`name`:`Bo`,`board`:3,`left`:4,`place`:6,`props`:[`ice`,`hint`],`seq`:0,"
      "`computer`:`master`,`away`:false,`sits_out`:false,"
      "`linked`:5,`score`:2,`head_start`:1,`selected`:0,`finish_ms`:7}],"
      "`boards`:[{`board`:3,`width`:2,`height`:2,`rule`:`down`,`tiles`:[[0,0,1,1],[3,1,2,2]],`stones`:[],"
      "`ice`:[[1,2],[2,2]],`faces`:[`%s`,`%s`],`hint`:[0,3]}],"
      "`events`:[{`event`:`link`,`seat`:2,`board`:3,`tiles`:[10,0]},"
      "{`event`:`prop`,`seat`:6,`board`:3,`prop`:`bomb`},{`event`:`shuffle`,`seat`:null,`board`:3},"
      "{`event`:`emote`,`seat`:2,`board`:null,`emote`:`wow`}],"
      "`mode`:`together`,`difficulty`:`normal`,`rule`:`down`,`props`:false,`rounds`:3,`locked`:true,"
      "`host`:2,`round`:1,`deal`:10,`pairs`:99,`time_ms`:-2090,`limit_ms`:100,`combo`:9,`watchers`:3,`closed`:false}",
      llk_room_faces_get ()[0], llk_room_faces_get ()[1]);

  field->kinds[1] = field->kinds[2] = LLK_LINK_EMPTY;
  field->kinds[3] = 2;
  field->marks = g_new0 (LlkLinkMark, 4);
  field->marks[2] = field->marks[3] = LLK_LINK_ICE;
  text = write_state (&state, 1);
  g_assert_cmpstr (text, ==, g_strdelimit (expected, "`", '"'));
}

/* The writer escapes none of them. */
static void
test_faces_are_plain_words (void)
{
  for (const char *const *face = llk_room_faces_get (); *face != NULL; face++)
    g_assert_true (g_regex_match_simple ("^[a-z -]+$", *face, 0, 0));
}

static void
test_every_difficulty (void)
{
  for (int difficulty = 0; difficulty < LLK_LINK_N_DIFFICULTIES; difficulty++)
    {
      g_autoptr (Table) table = table_new ((LlkRoomSettings){ .difficulty = difficulty, .n_rounds = 1 }, 1);
      g_auto (LlkRoomState) state = { 0 };
      g_autofree char *text = NULL;

      table_join (table, "Ann");
      table_join (table, "Bo");
      table_start (table);
      text = llk_room_json_write_state (table->state, 0);
      read_state (text, NULL, &state);
      g_assert_true (fields_equal (state.boards[1].field, table->state->boards[1].field));
      g_assert_cmpmem (state.faces, state.n_faces, table->state->faces,
                       llk_link_difficulties[difficulty].n_kinds);
    }
}

static void
test_unsafe_states (void)
{
  static const struct
  {
    const char *old;
    const char *new;
    const char *member;
  } cases[] = {
    { "`playing`", "`paused`", "phase" },
    { "`phase`", "`host`: 2, `phase`", "host" },
    { "`phase`", "`round`: 2, `phase`", "round" },
    { "`phase`", "`time_ms`: 999999999999999999, `phase`", "time_ms" },
    { "`phase`", "`events`: [1], `phase`", "events" },
    { "`seats`", "`chairs`", "seats" },
    { "`seat`: 1", "`seat`: 7", "seat" },
    { "`seat`: 1", "`seat`: 4294967297", "seat" },
    { "`seat`: 1", "`seat`: 18446744073709551617", "" },
    { "`seat`: 1", "`seat`: -18446744073709551615", "" },
    { "`seat`: 1", "`seat`: 1e999", "seat" },
    { "`seat`: 1", "`seat`: 1, `name`: `A`}, {`seat`: 1", "seat" },
    { "小明", "", "name" },
    { "小明", "a\\nb", "name" },
    { "小明", "a\\u202eb", "name" },
    { "小明", "123456789012345678901234567890123", "name" },
    { "小明", "a\\u0000b", "JSON" },
    { "小明", "\\ud83d", "JSON" },
    { "小明", "\\ude00\\ud83d", "JSON" },
    { "小明", "\xe5\xb0", "JSON" },
    { "`board`: 1, `left`", "`board`: 2, `left`", "boards" },
    { "`left`: 2", "`left`: -1", "left" },
    { "`left`: 2", "`selected`: 4", "selected" },
    { "`board`: 1, `left`: 2", "`selected`: 0", "selected" },
    { "`place`: null", "`place`: 7", "place" },
    { "[`ice`]", "[`ice`, `ice`, `ice`, `ice`]", "props" },
    { "[`ice`]", "[`fog`]", "props" },
    { "`width`: 3", "`width`: 0", "width" },
    { "`width`: 3", "`width`: 25", "width" },
    { "`width`: 3", "`width`: 2", "tiles" },
    { "`down`", "`sideways`", "rule" },
    { "[1, 0, 3, 1]", "[0, 0, 3, 1]", "tiles" },
    { "[1, 0, 3, 1]", "[1, 0, 1, 1]", "tiles" },
    { "[1, 0, 3, 1]", "[1, 0, 0, 1]", "tiles" },
    { "[1, 0, 3, 1]", "[1, 0, 3]", "tiles" },
    { "[1, 0, 3, 1]", "[3600, 0, 3, 1]", "tiles" },
    { "[1, 0, 3, 1]", "[1, 1, 3, 1]", "tiles" },
    { "[0, 0, 1, 1], [1, 0, 3, 1]", "[0, 42, 1, 1], [1, 42, 3, 1]", "tiles" },
    { "[[2, 2]]", "[[1, 1]]", "stones" },
    { "`ice`: []", "`ice`: [[2, 2]]", "ice" },
    { "`ice`: []", "`ice`: [[4, 1]]", "ice" },
    { "`ice`: []", "`faces`: [`cat`]", "faces" },
    { "`ice`: []", "`hint`: [0, 4]", "hint" },
    { "`ice`: []", "`hint`: [0, 0]", "hint" },
    { "[]}", "[]}, {`board`: 1, `width`: 3, `height`: 2, `tiles`: []}", "board" },
    { "[]}", "[]}, {`board`: 2, `width`: 9, `height`: 2, `rule`: `down`, `tiles`: []}", "boards" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = change_example (cases[i].old, cases[i].new);

      check_state_is_refused (text, NULL, cases[i].member);
    }
}

static void
test_later_lines (void)
{
  g_autofree char *first = quote (example);
  g_autofree char *wider = change_example ("`width`: 3", "`width`: 4");
  g_autofree char *other_rule = change_example ("`down`", "`up`");
  g_autofree char *bare_deal = change_example ("`boards`", "`deal`: 2, `ignored`");
  g_autofree char *new_deal =
      change_example ("`boards`: [{`board`: 1, `width`: 3", "`deal`: 2, `boards`: [{`board`: 1, `width`: 4");
  g_auto (LlkRoomState) before = { 0 };
  g_auto (LlkRoomState) state = { 0 };

  read_state (first, NULL, &before);
  check_state_is_refused (wider, &before, "boards");
  check_state_is_refused (other_rule, &before, "boards");
  check_state_is_refused (bare_deal, &before, "boards");
  read_state (new_deal, &before, &state);
}

/* A later release may send more, and a seat may leave in the line that tells of its link. */
static void
test_what_is_passed_over (void)
{
  g_autofree char *text = change_example (
      "`ice`: []}]", "`faces`: [`no such face`], `new`: {}}], `events`: ["
                     "{`event`: `dance`, `seat`: 1}, {`event`: `emote`, `emote`: `yawn`, `seat`: 1},"
                     "{`event`: `link`, `seat`: 2, `board`: 1, `tiles`: [7, 8]},"
                     "{`event`: `link`, `seat`: 1, `board`: 1}, {`event`: `shuffle`, `board`: 2},"
                     "{`event`: `prop`, `prop`: `ice`, `board`: 1}, {`event`: `shuffle`, `board`: 1}]");
  g_auto (LlkRoomState) state = { 0 };

  read_state (text, NULL, &state);
  g_assert_cmpint (state.n_faces, ==, 0);
  g_assert_cmpint (state.n_events, ==, 1);
}

static void
test_action_round_trip (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autofree char *text = quote (actions[i]);
      g_autofree char *again = NULL;
      LlkRoomAction action;

      g_assert_true (read_action (text, strlen (text), &action));
      again = llk_room_json_write_action (&action);
      g_assert_cmpstr (again, ==, text);
    }
}

static void
test_bad_actions (void)
{
  static const char *const texts[] = {
    "",
    " ",
    "null",
    "[]",
    "{}",
    "{",
    "{`do`:`start`} {}",
    "{`do`:`start`}1",
    "[] {`do`:`start`}",
    "var a = {`do`:`start`};",
    "{'do':'start'}",
    "{`do`:`start`/**/}",
    "{`do`:`start`,}",
    "{`do`:start}",
    "{`do`:`start\\u0000x`}",
    "{`do`:`start`,`a`:`\\q`}",
    "{`do`:`start`,`a`:`\n`}",
    "{`do`:`START`}",
    "{`do`:1}",
    "{`do`:`link`}",
    "{`do`:`link`,`tiles`:[1]}",
    "{`do`:`link`,`tiles`:[1,2,3]}",
    "{`do`:`link`,`tiles`:[1,`2`]}",
    "{`do`:`link`,`tiles`:[1,-2]}",
    "{`do`:`link`,`tiles`:[1,2.5]}",
    "{`do`:`link`,`tiles`:[1,true]}",
    "{`do`:`link`,`tiles`:[1,0x10]}",
    "{`do`:`link`,`tiles`:[1,010]}",
    "{`do`:`link`,`tiles`:[1,4294967298]}",
    "{`do`:`link`,`tiles`:[1,-18446744073709551614]}",
    "{`do`:`start`,`seq`:-1}",
    "{`do`:`start`,`seq`:`1`}",
    "{`do`:`start`,`seq`:99999999999999999999}",
    "{`do`:`prop`}",
    "{`do`:`prop`,`prop`:`fog`}",
    "{`do`:`sit-out`}",
    "{`do`:`sit-out`,`out`:1}",
    "{`do`:`remove`}",
    "{`do`:`remove`,`seat`:0}",
    "{`do`:`remove`,`seat`:7}",
    "{`do`:`head-start`,`seat`:1,`sixths`:6}",
    "{`do`:`set`,`rounds`:2}",
    "{`do`:`set`,`difficulty`:`custom`}",
    "{`do`:`set`,`props`:1}",
  };
  LlkRoomAction action;

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *text = quote (texts[i]);

      if (read_action (text, strlen (text), &action))
        g_test_fail_printf ("Accepted: %s", text);
    }
  g_assert_false (read_action ("{\"do\":\"start\"}\0x", 16, &action));
}

static void
test_unusual_json (void)
{
  g_autofree char *text = quote (
      " \r\n{ `a`: [-0, 0.5, -1.25e-3, 10E+2, 0e0, true, null, {}, [], `\\ud83d\\ude00\\/\\\\\\`\\b`],\t`\\u0064o`: `start` }\n");
  LlkRoomAction action;

  g_assert_true (read_action (text, strlen (text), &action));
  g_assert_cmpint (action.verb, ==, LLK_ROOM_DO_START);
}

static void
test_deep_nesting (void)
{
  const char *const levels[][2] = {
    { "[", "]" }, { "{`a`:", "}" }, { "[`]`,", "]" }, { "[']',", "]" }, { "[/*]*/", "]" }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      g_autoptr (GString) nest = g_string_new ("`deep`: ");
      g_autofree char *text = NULL;

      for (int k = 0; k < 100000; k++)
        g_string_append (nest, levels[i][0]);
      g_string_append (nest, "1");
      for (int k = 0; k < 100000; k++)
        g_string_append (nest, levels[i][1]);
      g_string_append (nest, ", `phase`");
      text = change_example ("`phase`", nest->str);
      check_state_is_refused (text, NULL, "JSON");
    }
}

/* Half of the changes give a number another value, since those get past the parser. */
static void
mutate (GString *text, LlkRandom *random)
{
  static const char *const numbers[] = { "0",    "1",    "2",          "3",   "4",    "6",
                                         "7",    "11",   "24",         "42",  "-1",   "3599",
                                         "3600", "null", "2147483648", "1.5", "1e99", "[]" };
  static const char *const pieces[] = {
    "\"",   "\\",  "{",       "}",       "[",    "]",    ",",     ":",  "-", ".",  "e",
    "\xff", "\\u", "\\ud800", "\\udc00", "true", "\"\"", "\"\":", "/*", "'", "\n", "99999999999999999999"
  };
  gsize at = llk_random_below (random, text->len + 1);
  const gsize length = llk_random_below (random, MIN (text->len - at, 60) + 1);
  const guint chance = llk_random_below (random, 8);

  if (chance < 4)
    {
      at += strcspn (text->str + at, "0123456789");
      g_string_erase (text, (gssize) at, (gssize) strspn (text->str + at, "0123456789"));
      g_string_insert (text, (gssize) at, numbers[llk_random_below (random, G_N_ELEMENTS (numbers))]);
    }
  else if (chance == 4)
    g_string_insert (text, (gssize) at, pieces[llk_random_below (random, G_N_ELEMENTS (pieces))]);
  else if (chance == 5)
    g_string_erase (text, (gssize) at, (gssize) length);
  else if (chance == 6)
    g_string_insert_len (text, (gssize) at, text->str + at, (gssize) length);
  else if (at < text->len)
    text->str[at] = (char) (1 + llk_random_below (random, 127));
}

static GString *
make_mutant (const char *original, LlkRandom *random)
{
  GString *text = g_string_new (original);

  for (guint count = 1 + llk_random_below (random, 2); count > 0; count--)
    mutate (text, random);
  return text;
}

static void
test_mutated_states (void)
{
  const int n_rounds = g_test_thorough () ? 200000 : ROUNDS (3000);
  g_autofree char *first = NULL;
  guint64 since;
  g_autoptr (Table) table = play_round (&first, &since);
  g_autofree char *change = llk_room_json_write_state (table->state, since);
  g_autofree char *small = quote (example);
  LlkRandom random = llk_random_seeded (1);
  g_auto (LlkRoomState) before = { 0 };
  int n_accepted = 0;

  read_state (first, NULL, &before);
  for (int i = 0; i < n_rounds; i++)
    {
      const gboolean is_later = i % 2 == 0;
      g_autoptr (GString) text = make_mutant (is_later ? change : small, &random);
      g_auto (LlkRoomState) state = { 0 };
      g_autoptr (GError) error = NULL;

      if (!llk_room_json_read_state (text->str, is_later ? &before : NULL, &state, &error))
        {
          check_refusal (error);
          continue;
        }
      check_state_is_safe (&state);
      n_accepted++;
    }
  g_assert_cmpint (n_accepted, >, n_rounds / 20);
}

/* A room must bear every action that the reader lets through. */
static void
test_mutated_actions (void)
{
  const int n_rounds = g_test_thorough () ? 2000000 : ROUNDS (30000);
  LlkRandom random = llk_random_seeded (1);
  g_autoptr (Table) table = NULL;
  int n_accepted = 0;

  for (int i = 0; i < n_rounds; i++)
    {
      g_autofree char *original = quote (actions[i % G_N_ELEMENTS (actions)]);
      g_autoptr (GString) text = make_mutant (original, &random);
      LlkRoomAction action;

      if (!read_action (text->str, text->len, &action))
        continue;
      if (n_accepted++ % 20 == 0)
        {
          g_clear_pointer (&table, table_free);
          table = table_new (llk_room_settings_default (), i);
          table_join (table, "Ann");
          table_join (table, "Bo");
        }
      if (n_accepted % 40 == 1)
        table_start (table);
      table_act (table, 1, action);
      table_wait (table, 2000);
      g_free (llk_room_json_write_state (table->state, table->state->revision));
    }
  g_assert_cmpint (n_accepted, >, n_rounds / 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/room-json/state/example", test_example);
  g_test_add_func ("/room-json/state/round-trip", test_state_round_trip);
  g_test_add_func ("/room-json/state/written-text", test_written_text);
  g_test_add_func ("/room-json/state/plain-faces", test_faces_are_plain_words);
  g_test_add_func ("/room-json/state/every-difficulty", test_every_difficulty);
  g_test_add_func ("/room-json/state/unsafe", test_unsafe_states);
  g_test_add_func ("/room-json/state/later-lines", test_later_lines);
  g_test_add_func ("/room-json/state/what-is-passed-over", test_what_is_passed_over);
  g_test_add_func ("/room-json/state/deep-nesting", test_deep_nesting);
  g_test_add_func ("/room-json/state/mutated", test_mutated_states);
  g_test_add_func ("/room-json/action/round-trip", test_action_round_trip);
  g_test_add_func ("/room-json/action/bad", test_bad_actions);
  g_test_add_func ("/room-json/action/unusual", test_unusual_json);
  g_test_add_func ("/room-json/action/mutated", test_mutated_actions);
  return g_test_run ();
}
