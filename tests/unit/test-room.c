/* The rules of a room, one by one. */

#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/deal/llk-link-deal.h"
#include "games/link/solve/llk-link-computer-pace.h"
#include "games/link/solve/llk-link-solver.h"
#include "llk-test-link.h"
#include "llk-test-room.h"
#include "room/llk-room-json.h"
#include "room/llk-room-runner.h"

#include <string.h>

#define SEAT(number) table_get_seat (table, number)
#define FIELD(number) (table_get_board (table, number)->field)
#define LINK(first, second) ACTION (LINK, .tiles = { first, second })
#define PROP(name) ACTION (PROP, .what = LLK_PROP_##name)

#define ASSERT_ACT(seat, action, status) g_assert_cmpuint (table_act (table, seat, action), ==, status)
#define ASSERT_ANSWER(ticket, code) g_assert_cmpuint (table_get_answer (table, ticket).status, ==, code)
#define ASSERT_PHASE(name) g_assert_cmpint (table->state->phase, ==, LLK_ROOM_##name)

#define SLOW_MS (LLK_LINK_COMBO_MS + 1)
#define LOST "AB.CC/BA..." /* it has one move */

static Table *
seat_people (LlkRoomMode mode, int count, guint64 seed)
{
  LlkRoomSettings settings = llk_room_settings_default ();
  Table *table;

  settings.mode = mode;
  table = table_new (settings, seed);
  for (int seat = 1; seat <= count; seat++)
    g_assert_cmpint (table_join (table, "小明"), ==, seat);
  return table;
}

static Table *
start_round (LlkRoomMode mode, int count, guint64 seed)
{
  Table *table = seat_people (mode, count, seed);

  table_start (table);
  return table;
}

static void
set_rows (Table *table, int seat, const char *rows)
{
  table_set_board (table, seat, field_from_rows (rows, NULL));
}

/* NULL unless the field is proved winnable. */
static GArray *
solve (const LlkLinkField *field)
{
  LlkBudget budget = llk_budget_of_nodes (20000000);
  GArray *line = NULL;

  llk_link_solve (field, 1, &budget, &line);
  return line;
}

static gboolean
is_winnable (const LlkLinkField *field)
{
  g_autoptr (GArray) line = solve (field);

  return line != NULL;
}

/* Makes @count links of a winning line, each after @ms. */
static void
play (Table *table, int seat, int count, gint64 ms)
{
  g_autoptr (GArray) line = solve (FIELD (seat));

  for (int i = 0; i < count; i++)
    {
      table_wait (table, ms);
      ASSERT_ACT (seat, table_make_link (table, seat, g_array_index (line, LlkLinkPair, i)), 200);
    }
}

static void
clear (Table *table, int seat)
{
  play (table, seat, SEAT (seat)->n_left, 0);
}

static LlkRoomAction
numbered (LlkRoomAction action, gint64 seq)
{
  action.seq = seq;
  return action;
}

static const LlkRoomEvent *
get_last_event (const Table *table)
{
  g_assert_cmpint (table->state->n_events, >, 0);
  return &table->state->events[table->state->n_events - 1];
}

static guint
count_ice (const LlkLinkField *field)
{
  return llk_link_field_count_marks (field, LLK_LINK_ICE);
}

static void
test_seats (void)
{
  g_autoptr (Table) table = seat_people (LLK_ROOM_VERSUS, 1, 1);
  const char *bad_names[] = { "", "  ", "a\nb", "\xff", "a\u2028b", "123456789012345678901234567890123" };
  const LlkRoomAction lock = ACTION (SET, .settings.is_locked = TRUE, .sets = LLK_ROOM_SETS_LOCKED);
  guint member;

  for (gsize i = 0; i < G_N_ELEMENTS (bad_names); i++)
    g_assert_cmpuint (llk_room_join (table->room, bad_names[i], table->now_ms, &member).status, ==, 400);
  ASSERT_ACT (1, ACTION (START), 409);
  g_assert_cmpint (table_join (table, " Ann "), ==, 2);
  g_assert_cmpstr (SEAT (2)->name, ==, "Ann");
  for (int skill = 0; skill < LLK_LINK_N_SKILLS; skill++)
    ASSERT_ACT (1, ACTION (ADD_COMPUTER, .what = skill), 200);
  ASSERT_ACT (1, ACTION (ADD_COMPUTER), 409);
  g_assert_cmpint (table_join (table, "Bo"), ==, 0);

  ASSERT_ACT (1, ACTION (SKILL, .seat = 3, .what = LLK_LINK_SKILL_SHARP), 200);
  g_assert_cmpint (SEAT (3)->skill, ==, LLK_LINK_SKILL_SHARP);
  ASSERT_ACT (1, ACTION (SKILL, .seat = 2), 409);
  ASSERT_ACT (1, ACTION (REMOVE, .seat = 1), 409);
  ASSERT_ACT (1, ACTION (REMOVE, .seat = 2), 200);
  ASSERT_ACT (1, ACTION (REMOVE, .seat = 2), 409);
  ASSERT_ACT (2, ACTION (EMOTE), 401);

  ASSERT_ACT (1, lock, 200);
  g_assert_cmpint (table_join (table, "Bo"), ==, 0);
  ASSERT_ACT (1, ACTION (SET, .sets = LLK_ROOM_SETS_LOCKED), 200);
  member = table->members[2];
  g_assert_cmpint (table_join (table, "Bo"), ==, 2);
  g_assert_cmpint (llk_room_find_seat (table->room, member), ==, 0);
}

static void
test_only_the_host_chooses (void)
{
  g_autoptr (Table) table = seat_people (LLK_ROOM_VERSUS, 2, 1);
  const guint64 revision = table->state->revision;

  g_assert_cmpint (table->state->host, ==, 1);
  for (LlkRoomVerb verb = LLK_ROOM_DO_START; verb <= LLK_ROOM_DO_REMOVE; verb++)
    ASSERT_ACT (2, ((LlkRoomAction){ verb, LLK_ROOM_NO_SEQ, .seat = 1 }), 403);
  g_assert_cmpuint (table->state->revision, ==, revision);

  table_start (table);
  ASSERT_ACT (1, ACTION (START), 409);
  ASSERT_ACT (1, ACTION (SET, .sets = LLK_ROOM_SETS_RULE), 409);
  ASSERT_ACT (1, ACTION (HEAD_START, .seat = 2, .what = 1), 409);
  ASSERT_ACT (1, ACTION (SET, .settings.is_locked = TRUE, .sets = LLK_ROOM_SETS_LOCKED), 200);
  ASSERT_ACT (1, ACTION (REMOVE, .seat = 2), 200);
  g_assert_null (table->state->boards[1].field);
}

static void
test_sitting_out (void)
{
  for (LlkRoomMode mode = LLK_ROOM_VERSUS; mode <= LLK_ROOM_TOGETHER; mode++)
    {
      g_autoptr (Table) table = seat_people (mode, 3, 1);

      ASSERT_ACT (1, ACTION (SIT_OUT, .what = TRUE), 200);
      table_start (table);
      g_assert_cmpint (SEAT (1)->board, ==, 0);
      ASSERT_ACT (1, ACTION (SELECT), 409);
      ASSERT_ACT (1, ACTION (SIT_OUT, .what = FALSE), 409);
      ASSERT_ACT (2, ACTION (SIT_OUT, .what = TRUE), 409);
      clear (table, 2);
      clear (table, 3);
      ASSERT_PHASE (OVER);
      g_assert_cmpint (SEAT (1)->place + SEAT (1)->score, ==, 0);
      g_assert_cmpint (SEAT (2)->score, ==, mode == LLK_ROOM_VERSUS);

      ASSERT_ACT (1, ACTION (SIT_OUT, .what = FALSE), 200);
      ASSERT_ACT (2, ACTION (SIT_OUT, .what = TRUE), 200);
      g_assert_cmpint (SEAT (2)->place, ==, 1);
      table_start (table);
      g_assert_cmpint (SEAT (1)->board, ==, 1);
      g_assert_cmpint (SEAT (2)->board, ==, 0);
    }
}

static void
test_a_round_needs_players (void)
{
  g_autoptr (Table) table = seat_people (LLK_ROOM_VERSUS, 2, 1);
  guint start;

  ASSERT_ACT (1, ACTION (SIT_OUT, .what = TRUE), 200);
  ASSERT_ACT (1, ACTION (START), 409);
  ASSERT_ACT (1, ACTION (ADD_COMPUTER), 200);
  ASSERT_ACT (1, ACTION (ADD_COMPUTER), 200);

  /* The last person sits out while the board is dealt. */
  start = table_send (table, 1, ACTION (START));
  ASSERT_ACT (2, ACTION (SIT_OUT, .what = TRUE), 200);
  ASSERT_ANSWER (start, 409);
  ASSERT_ACT (1, ACTION (START), 409);
  ASSERT_ACT (2, ACTION (SIT_OUT, .what = FALSE), 200);
  ASSERT_ACT (1, ACTION (START), 200);
}

static void
test_hand_over (void)
{
  g_autoptr (Table) table = seat_people (LLK_ROOM_VERSUS, 3, 1);

  ASSERT_ACT (1, ACTION (ADD_COMPUTER), 200);
  ASSERT_ACT (1, ACTION (LEAVE), 200);
  g_assert_cmpint (table->state->host, ==, 2);

  /* The next is the earliest to arrive, whatever the seat. */
  g_assert_cmpint (table_join (table, "Ann"), ==, 1);
  table_connect (table, 2, FALSE);
  table_wait (table, 29999);
  g_assert_cmpint (table->state->host, ==, 2);
  table_wait (table, 1);
  g_assert_cmpint (table->state->host, ==, 3);
  table_connect (table, 2, TRUE);
  g_assert_cmpint (table->state->host, ==, 3);

  for (int seat = 1; seat <= 3; seat++)
    ASSERT_ACT (seat, ACTION (LEAVE), 200);
  g_assert_cmpint (table->state->host, ==, 0);
}

static void
test_host_leaves_while_dealing (void)
{
  g_autoptr (Table) table = seat_people (LLK_ROOM_VERSUS, 3, 1);
  const guint start = table_send (table, 1, ACTION (START));
  LlkRoomJob *deal = llk_room_take_job (table->room);

  table_connect (table, 1, FALSE);
  table_wait (table, 30000);
  ASSERT_ACT (2, ACTION (START), 409);
  ASSERT_ACT (2, ACTION (REMOVE, .seat = 1), 200);
  ASSERT_ANSWER (start, 401);
  table_finish_job (table, deal);
  ASSERT_PHASE (WAITING);
  table_start (table);
}

static void
test_countdown (void)
{
  g_autoptr (Table) table = seat_people (LLK_ROOM_VERSUS, 2, 1);
  g_autoptr (GArray) line = NULL;
  LlkRoomAction link;

  ASSERT_ACT (1, LINK (0, 1), 409);
  ASSERT_ACT (1, ACTION (START), 200);
  g_assert_cmpint (table->state->time_ms, ==, -3000);
  g_assert_true (FIELD (1) != FIELD (2) && fields_equal (FIELD (1), FIELD (2)));
  line = solve (FIELD (1));
  link = table_make_link (table, 1, g_array_index (line, LlkLinkPair, 0));
  table_wait (table, 2999);
  ASSERT_PHASE (COUNTDOWN);
  ASSERT_ACT (1, link, 409);
  table_wait (table, 1);
  ASSERT_PHASE (PLAYING);
  ASSERT_ACT (1, link, 200);
  g_assert_cmpint (SEAT (1)->n_left, ==, 41);
  g_assert_cmpint (SEAT (2)->n_left, ==, 42);
}

static void
test_illegal_links (void)
{
  g_autoptr (Table) table = start_round (LLK_ROOM_VERSUS, 2, 1);
  const int pairs[][2] = { { 0, 0 }, { 0, 1 }, { 0, 6 }, { 0, 2 }, { 0, G_MAXINT }, { 3, 4 + 65536 } };
  guint64 revision;

  set_rows (table, 1, LOST);
  revision = table->state->revision;
  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    ASSERT_ACT (1, LINK (pairs[i][0], pairs[i][1]), 409);
  ASSERT_ACT (1, ACTION (SELECT, .tiles = { 2 }), 409);
  g_assert_cmpuint (table->state->revision, ==, revision);
}

static void
test_limit_and_places (void)
{
  g_autoptr (Table) table = start_round (LLK_ROOM_VERSUS, 5, 1);
  const int places[] = { 3, 1, 3, 5, 2 };
  const int scores[] = { 1, 4, 1, 0, 3 };

  play (table, 1, 5, 100);
  play (table, 3, 5, 100);
  clear (table, 2);
  g_assert_cmpint (SEAT (2)->place, ==, 1);
  g_assert_cmpint (SEAT (2)->finish_ms, ==, 1000);
  g_assert_cmpint (SEAT (1)->place, ==, 0);
  table_wait (table, 44999);
  clear (table, 5);
  g_assert_cmpint (table->state->limit_ms, ==, 46000);
  ASSERT_PHASE (PLAYING);

  /* A room that is woken late still ends on time. */
  llk_room_advance (table->room, table->now_ms += 700);
  ASSERT_PHASE (OVER);
  g_assert_cmpint (table->state->time_ms, ==, 46000);
  for (int seat = 1; seat <= 5; seat++)
    {
      g_assert_cmpint (SEAT (seat)->place, ==, places[seat - 1]);
      g_assert_cmpint (SEAT (seat)->score, ==, scores[seat - 1]);
    }
}

static void
test_ends_without_people (void)
{
  g_autoptr (Table) table = seat_people (LLK_ROOM_VERSUS, 2, 1);

  ASSERT_ACT (1, ACTION (ADD_COMPUTER), 200);
  table_start (table);
  clear (table, 1);
  ASSERT_PHASE (PLAYING);
  ASSERT_ACT (2, ACTION (LEAVE), 200);
  ASSERT_PHASE (OVER);
  g_assert_cmpint (SEAT (3)->place, ==, 2);
}

static void
test_winner_leaves (void)
{
  g_autoptr (Table) table = start_round (LLK_ROOM_VERSUS, 3, 1);

  clear (table, 1);
  clear (table, 2);
  ASSERT_ACT (1, ACTION (LEAVE), 200);
  table_wait (table, 45000);
  g_assert_cmpint (SEAT (2)->place, ==, 2);
  g_assert_cmpint (SEAT (3)->place, ==, 3);
}

static void
test_a_seat_that_never_connects_is_away (void)
{
  g_autoptr (Table) table = seat_people (LLK_ROOM_VERSUS, 1, 1);
  guint member;

  llk_room_join (table->room, "Gone", table->now_ms, &member);
  table_wait (table, 4999);
  g_assert_false (SEAT (2)->is_away);
  table_wait (table, 1);
  g_assert_true (SEAT (2)->is_away);
  g_assert_false (SEAT (1)->is_away);
}

static void
test_match (void)
{
  g_autoptr (Table) table = seat_people (LLK_ROOM_VERSUS, 2, 1);
  const int winners[] = { 1, 2, 2 };

  ASSERT_ACT (1, ACTION (SET, .settings.n_rounds = 3, .sets = LLK_ROOM_SETS_ROUNDS), 200);
  for (int round = 1; round <= 3; round++)
    {
      table_start (table);
      g_assert_cmpint (table->state->round, ==, round);
      g_assert_cmpint (SEAT (1)->n_props + SEAT (1)->place + SEAT (1)->n_linked, ==, 0);
      clear (table, winners[round - 1]);
      clear (table, 3 - winners[round - 1]);
      g_assert_cmpint (llk_room_state_is_in_match (table->state), ==, round < 3);
    }
  g_assert_cmpint (SEAT (1)->score, ==, 1);
  g_assert_cmpint (SEAT (2)->score, ==, 2);

  table_start (table);
  g_assert_cmpint (table->state->round, ==, 1);
  g_assert_cmpint (table->state->deal, ==, 4);
  g_assert_cmpint (SEAT (2)->score, ==, 0);

  /* Another choice of game ends the match. */
  clear (table, 1);
  clear (table, 2);
  ASSERT_ACT (1, ACTION (SET, .settings.rule = LLK_LINK_RULE_UP, .sets = LLK_ROOM_SETS_RULE), 200);
  ASSERT_PHASE (WAITING);
  g_assert_cmpint (SEAT (1)->score + SEAT (1)->board, ==, 0);
}

static void
test_head_starts (void)
{
  for (LlkLinkRule rule = LLK_LINK_RULE_STILL; rule <= LLK_LINK_RULE_DOWN; rule++)
    {
      g_autoptr (Table) table = seat_people (LLK_ROOM_VERSUS, 4, 1);

      ASSERT_ACT (1, ACTION (SET, .settings.rule = rule, .sets = LLK_ROOM_SETS_RULE), 200);
      for (int seat = 1; seat <= 4; seat++)
        ASSERT_ACT (1, ACTION (HEAD_START, .seat = seat, .what = seat - 1), 200);
      table_start (table);
      for (int seat = 1; seat <= 4; seat++)
        {
          g_assert_cmpint (SEAT (seat)->n_left, ==, 42 - 7 * (seat - 1));
          g_assert_true (is_winnable (FIELD (seat)));
        }

      /* A head start is no lead. */
      play (table, 2, 1, 0);
      g_assert_true (llk_room_state_find_target (table->state, SEAT (1)) == SEAT (2));
      g_assert_cmpint (SEAT (1)->n_props, ==, 0);
    }
}

static void
test_together (void)
{
  g_autoptr (Table) table = seat_people (LLK_ROOM_TOGETHER, 2, 1);

  ASSERT_ACT (1, ACTION (HEAD_START, .seat = 1, .what = 3), 200);
  table_start (table);
  g_assert_true (FIELD (1) == FIELD (2));
  g_assert_cmpint (SEAT (1)->n_left, ==, 42);
  play (table, 1, 1, 100);
  play (table, 2, 1, LLK_LINK_COMBO_MS);
  play (table, 1, 1, LLK_LINK_COMBO_MS);
  g_assert_cmpint (table->state->combo, ==, 3);
  play (table, 2, 1, SLOW_MS);
  g_assert_cmpint (table->state->combo, ==, 1);
  clear (table, 1);
  ASSERT_PHASE (OVER);
  g_assert_cmpint (SEAT (1)->n_linked, ==, 40);
  g_assert_cmpint (SEAT (2)->n_linked, ==, 2);
  for (int seat = 1; seat <= 2; seat++)
    {
      g_assert_cmpint (SEAT (seat)->finish_ms, ==, table->state->time_ms);
      g_assert_cmpint (SEAT (seat)->place, ==, 1);
      g_assert_cmpint (SEAT (seat)->n_props + SEAT (seat)->score, ==, 0);
    }
}

static void
test_together_crossing_links (void)
{
  g_autoptr (Table) table = start_round (LLK_ROOM_TOGETHER, 3, 1);
  LlkLinkField *field = field_from_rows ("AACC", "BBBB", NULL);
  guint64 revision;

  field->rule = LLK_LINK_RULE_DOWN;
  table_set_board (table, 1, field);
  ASSERT_ACT (2, ACTION (SELECT, .tiles = { 5 }), 200);
  ASSERT_ACT (3, ACTION (SELECT, .tiles = { 0 }), 200);
  ASSERT_ACT (1, LINK (4, 5), 200);
  g_assert_cmpint (SEAT (2)->selected, ==, LLK_ROOM_NO_TILE);
  g_assert_cmpint (SEAT (3)->selected, ==, 0);

  revision = table->state->revision;
  ASSERT_ACT (2, LINK (5, 6), 409);
  g_assert_cmpuint (table->state->revision, ==, revision);

  /* These two have slid. */
  ASSERT_ACT (3, LINK (0, 1), 200);
  g_assert_cmpint (table->state->combo, ==, 2);
}

static void
test_stuck (void)
{
  g_autoptr (Table) table = start_round (LLK_ROOM_VERSUS, 2, 1);
  const int kinds[] = { 1, 2, 0, 0, 0, 2, 1 };
  guint64 revision;
  LlkCell cell;

  set_rows (table, 1, LOST);
  table_wait (table, 5000);
  ASSERT_ACT (1, LINK (3, 4), 200);
  revision = table_get_board (table, 1)->revision;
  table_wait (table, 1999);
  g_assert_cmpuint (table_get_board (table, 1)->revision, ==, revision);
  table_wait (table, 1);
  g_assert_cmpint (get_last_event (table)->type, ==, LLK_ROOM_EVENT_SHUFFLE);
  g_assert_true (is_winnable (FIELD (1)));
  for (int id = 0; id < (int) G_N_ELEMENTS (kinds); id++)
    if (llk_link_field_find_tile (FIELD (1), id, &cell))
      g_assert_cmpint (llk_link_field_get (FIELD (1), cell), ==, kinds[id]);
    else
      g_assert_cmpint (kinds[id], ==, 0);
}

static void
test_melting (void)
{
  g_autoptr (Table) table = start_round (LLK_ROOM_VERSUS, 2, 1);
  LlkLinkField *mendable = field_from_rows ("AABB", NULL);
  LlkLinkField *frozen = field_from_rows ("AA", NULL);

  llk_link_field_add_mark (mendable, CELL (0, 0), LLK_LINK_ICE);
  llk_link_field_add_mark (mendable, CELL (3, 0), LLK_LINK_ICE);
  llk_link_field_add_mark (frozen, CELL (0, 0), LLK_LINK_ICE);
  table_set_board (table, 1, mendable);
  table_set_board (table, 2, frozen);
  table_wait (table, 2000);
  g_assert_cmpuint (count_ice (FIELD (1)), ==, 2);
  g_assert_cmpuint (count_ice (FIELD (2)), ==, 0);
  g_assert_true (is_winnable (FIELD (1)));
  g_assert_true (is_winnable (FIELD (2)));
}

static void
test_away (void)
{
  g_autoptr (Table) table = seat_people (LLK_ROOM_VERSUS, 2, 1);

  ASSERT_ACT (1, ACTION (SET, .settings.n_rounds = 3, .sets = LLK_ROOM_SETS_ROUNDS), 200);
  table_start (table);
  play (table, 2, 3, 0);
  table_connect (table, 2, FALSE);
  g_assert_true (SEAT (2)->is_away);
  play (table, 1, 10, 20000);
  table_connect (table, 2, TRUE);
  g_assert_false (SEAT (2)->is_away);
  g_assert_cmpint (SEAT (2)->n_left, ==, 39);
  play (table, 2, 1, 0);
  table_connect (table, 2, FALSE);
  play (table, 1, 2, 30000);
  clear (table, 1);
  ASSERT_PHASE (OVER);

  for (int round = 2; round <= 3; round++)
    {
      table_wait (table, 600000);
      g_assert_nonnull (llk_room_state_get_seat (table->state, 2));
      table_start (table);
      clear (table, 1);
    }
  ASSERT_PHASE (OVER);

  /* The last result shows every seat that played. */
  g_assert_cmpint (SEAT (2)->place, ==, 2);
  g_assert_cmpint (SEAT (1)->score, ==, 3);
  table_wait (table, 120000);
  g_assert_null (llk_room_state_get_seat (table->state, 2));
}

static void
test_idle (void)
{
  g_autoptr (Table) table = start_round (LLK_ROOM_VERSUS, 2, 1);

  play (table, 2, 1, 59999);
  table_wait (table, 59999);
  ASSERT_ACT (2, ACTION (EMOTE), 200);
  ASSERT_PHASE (PLAYING);
  table_wait (table, 1);
  ASSERT_PHASE (OVER);
  g_assert_cmpint (SEAT (2)->place, ==, 1);
  g_assert_cmpint (llk_room_get_wake_ms (table->room), ==, G_MAXINT64);
}

static void
test_late_arrival (void)
{
  g_autoptr (Table) table = start_round (LLK_ROOM_VERSUS, 2, 1);

  g_assert_cmpint (table_join (table, "Late"), ==, 3);
  g_assert_cmpint (SEAT (3)->board, ==, 0);
  ASSERT_ACT (3, LINK (0, 1), 409);
  clear (table, 1);
  clear (table, 2);
  ASSERT_PHASE (OVER);
  g_assert_cmpint (SEAT (3)->place + SEAT (3)->n_props + SEAT (3)->score, ==, 0);
  g_assert_cmpint (SEAT (1)->score, ==, 1);
  table_start (table);
  play (table, 3, 1, 0);
}

static void
test_earning (void)
{
  g_autoptr (Table) table = start_round (LLK_ROOM_VERSUS, 3, 1);

  /* The leader's combo counts for nothing. */
  play (table, 1, 5, 0);
  g_assert_cmpint (SEAT (1)->n_props, ==, 0);
  play (table, 1, 1, 0);
  g_assert_cmpint (SEAT (1)->n_props, ==, 1);

  /* The first link is in no combo: 1 + 2 + 2 + 2. */
  play (table, 2, 3, 0);
  g_assert_cmpint (SEAT (2)->n_props, ==, 0);
  play (table, 2, 1, 0);
  g_assert_cmpint (SEAT (2)->n_props, ==, 1);

  play (table, 3, 5, SLOW_MS);
  g_assert_cmpint (SEAT (3)->n_props, ==, 0);
  play (table, 3, 1, SLOW_MS);
  g_assert_cmpint (SEAT (3)->n_props, ==, 1);

  play (table, 1, 30, 0);
  g_assert_cmpint (SEAT (1)->n_props, ==, 3);
}

static void
test_falling_behind (void)
{
  g_autoptr (Table) table = start_round (LLK_ROOM_VERSUS, 2, 1);

  play (table, 1, 7, 0);
  g_assert_cmpint (SEAT (2)->n_props, ==, 0);
  play (table, 1, 1, 0);
  g_assert_cmpint (SEAT (2)->n_props, ==, 1);
  play (table, 2, 1, 0);
  play (table, 1, 20, 0);
  g_assert_cmpint (SEAT (2)->n_props, ==, 1);
}

static void
test_chasers_get_more (void)
{
  int n_hints[2] = { 0 };

  for (guint64 seed = 0; seed < 10; seed++)
    {
      g_autoptr (Table) table = start_round (LLK_ROOM_VERSUS, 2, seed);

      play (table, 1, 18, 0);
      play (table, 2, 8, 0);
      for (int seat = 1; seat <= 2; seat++)
        for (int i = 0; i < SEAT (seat)->n_props; i++)
          n_hints[seat - 1] += SEAT (seat)->props[i] == LLK_PROP_HINT;
    }
  g_assert_cmpint (n_hints[0], >, 10);
  g_assert_cmpint (n_hints[1], ==, 0);
}

static void
test_props_off (void)
{
  g_autoptr (Table) table = seat_people (LLK_ROOM_VERSUS, 2, 1);

  ASSERT_ACT (1, ACTION (SET, .sets = LLK_ROOM_SETS_PROPS), 200);
  table_start (table);
  play (table, 1, 20, 0);
  g_assert_cmpint (SEAT (1)->n_props + SEAT (2)->n_props, ==, 0);
  ASSERT_ACT (1, PROP (BOMB), 409);
}

/* Returns the board that the prop changed. */
static int
use (Table *table, int seat, LlkProp prop)
{
  const int n_props = SEAT (seat)->n_props;

  table_give_prop (table, seat, prop);
  ASSERT_ACT (seat, ACTION (PROP, .what = (int) prop), 200);
  g_assert_cmpint (SEAT (seat)->n_props, ==, n_props);
  g_assert_cmpint (get_last_event (table)->type, ==, LLK_ROOM_EVENT_PROP);
  g_assert_cmpint (get_last_event (table)->seat, ==, seat);
  g_assert_cmpint (get_last_event (table)->what, ==, prop);
  return get_last_event (table)->board;
}

static void
test_targets (void)
{
  g_autoptr (Table) table = start_round (LLK_ROOM_VERSUS, 3, 1);

  play (table, 2, 5, 0);
  play (table, 3, 3, 0);
  g_assert_cmpint (use (table, 1, LLK_PROP_ICE), ==, 2);
  g_assert_cmpint (use (table, 3, LLK_PROP_PAIRS), ==, 2);
  g_assert_cmpint (use (table, 2, LLK_PROP_ICE), ==, 3);
  clear (table, 2);
  g_assert_cmpint (use (table, 1, LLK_PROP_ICE), ==, 3);
  clear (table, 3);
  table_give_prop (table, 1, LLK_PROP_ICE);
  ASSERT_ACT (1, PROP (ICE), 409);
}

static void
test_effects (void)
{
  g_autoptr (Table) table = start_round (LLK_ROOM_VERSUS, 2, 1);
  const int *hint = table_get_board (table, 1)->hint;

  play (table, 1, 5, 0);
  g_assert_cmpint (use (table, 1, LLK_PROP_BOMB), ==, 1);
  g_assert_cmpint (SEAT (1)->n_left, ==, 36);
  g_assert_cmpint (SEAT (1)->n_linked, ==, 5);
  use (table, 2, LLK_PROP_PAIRS);
  g_assert_cmpint (SEAT (1)->n_left, ==, 38);
  use (table, 2, LLK_PROP_ICE);
  g_assert_cmpuint (count_ice (FIELD (1)), ==, 4);

  g_assert_cmpint (use (table, 1, LLK_PROP_HINT), ==, 1);
  table_give_prop (table, 1, LLK_PROP_HINT);
  ASSERT_ACT (1, PROP (HINT), 409);
  ASSERT_ACT (1, LINK (hint[0], hint[1]), 200);
  g_assert_cmpint (hint[0], ==, LLK_ROOM_NO_TILE);
  g_assert_true (is_winnable (FIELD (1)));

  set_rows (table, 1, "A.A");
  use (table, 1, LLK_PROP_BOMB);
  g_assert_cmpint (SEAT (1)->place, ==, 1);
}

static void
test_bomb_melts_ice (void)
{
  g_autoptr (Table) table = start_round (LLK_ROOM_VERSUS, 2, 1);
  LlkLinkField *field = field_from_rows ("AABB", NULL);

  llk_link_field_add_mark (field, CELL (1, 0), LLK_LINK_ICE);
  table_set_board (table, 1, field);
  use (table, 1, LLK_PROP_BOMB);
  g_assert_cmpuint (count_ice (FIELD (1)), ==, 0);
  field = field_from_rows ("AABB", NULL);
  llk_link_field_add_mark (field, CELL (1, 0), LLK_LINK_ICE);
  table_set_board (table, 1, field);
  ASSERT_ACT (1, ACTION (SELECT, .tiles = { 0 }), 200);
  use (table, 1, LLK_PROP_BOMB);
  ASSERT_ACT (1, LINK (0, 1), 200);
}

static void
test_fewer_tiles_or_refusal (void)
{
  g_autoptr (Table) table = start_round (LLK_ROOM_VERSUS, 2, 1);
  guint64 revision;

  set_rows (table, 2, "AABB");
  use (table, 1, LLK_PROP_ICE);
  g_assert_cmpuint (count_ice (FIELD (2)), ==, 1);
  set_rows (table, 2, "AA...");
  use (table, 1, LLK_PROP_PAIRS);
  g_assert_cmpint (SEAT (2)->n_left, ==, 2);

  set_rows (table, 2, "AA");
  table_give_prop (table, 1, LLK_PROP_ICE);
  table_give_prop (table, 1, LLK_PROP_PAIRS);
  revision = table->state->revision;
  ASSERT_ACT (1, PROP (ICE), 409);
  ASSERT_ACT (1, PROP (PAIRS), 409);
  g_assert_cmpint (SEAT (1)->n_props, ==, 2);
  g_assert_cmpuint (table->state->revision, ==, revision);
}

static void
test_lost_board (void)
{
  g_autoptr (Table) table = start_round (LLK_ROOM_VERSUS, 2, 1);

  set_rows (table, 2, LOST);
  use (table, 1, LLK_PROP_ICE);
  g_assert_cmpuint (count_ice (FIELD (2)), ==, 4);
  for (LlkProp prop = LLK_PROP_HINT; prop <= LLK_PROP_BOMB; prop++)
    {
      set_rows (table, 1, LOST);
      table_give_prop (table, 1, prop);
      ASSERT_ACT (1, ACTION (PROP, .what = (int) prop), 200);
      g_assert_cmpint (get_last_event (table)->type, ==, LLK_ROOM_EVENT_SHUFFLE);
      g_assert_true (is_winnable (FIELD (1)));
    }
}

static void
test_selection_is_spared (void)
{
  g_autoptr (Table) table = start_round (LLK_ROOM_VERSUS, 2, 1);

  for (int i = 0; i < 60; i++)
    {
      const int tile = i % 8;
      guint ticket;

      /* In every second turn, it is selected while the proof is made. */
      set_rows (table, 2, "AABB/CCDD");
      ASSERT_ACT (2, ACTION (SELECT, .tiles = { i % 2 == 0 ? tile : LLK_ROOM_NO_TILE }), 200);
      table_give_prop (table, 1, LLK_PROP_ICE);
      ticket = table_send (table, 1, PROP (ICE));
      ASSERT_ACT (2, ACTION (SELECT, .tiles = { tile }), 200);
      ASSERT_ANSWER (ticket, 200);
      g_assert_cmpint (SEAT (2)->selected, ==, tile);
      use (table, 2, LLK_PROP_BOMB);
      g_assert_cmpint (SEAT (2)->selected, ==, tile);
    }
}

static void
test_stale_proof (void)
{
  g_autoptr (Table) table = start_round (LLK_ROOM_VERSUS, 3, 1);
  LlkRoomJob *job;
  guint ticket;

  /* The victim links. */
  play (table, 2, 1, 0);
  table_give_prop (table, 1, LLK_PROP_ICE);
  ticket = table_send (table, 1, PROP (ICE));
  job = llk_room_take_job (table->room);
  play (table, 2, 1, 0);
  table_finish_job (table, job);
  ASSERT_ANSWER (ticket, 0);
  g_assert_cmpuint (count_ice (FIELD (2)), ==, 0);
  g_assert_cmpint (SEAT (2)->n_left, ==, 40);

  /* Another seat takes the lead. */
  job = llk_room_take_job (table->room);
  play (table, 3, 3, 0);
  table_finish_job (table, job);
  table_run_jobs (table);
  ASSERT_ANSWER (ticket, 200);
  g_assert_cmpuint (count_ice (FIELD (2)), ==, 0);
  g_assert_cmpuint (count_ice (FIELD (3)), ==, 4);

  /* The board never rests. */
  table_give_prop (table, 1, LLK_PROP_PAIRS);
  ticket = table_send (table, 1, PROP (PAIRS));
  for (job = llk_room_take_job (table->room); job != NULL; job = llk_room_take_job (table->room))
    {
      play (table, 3, 1, 0);
      table_finish_job (table, job);
    }
  ASSERT_ANSWER (ticket, 409);
  g_assert_cmpint (SEAT (1)->props[0], ==, LLK_PROP_PAIRS);

  /* The round ends. */
  ticket = table_send (table, 1, PROP (PAIRS));
  job = llk_room_take_job (table->room);
  table_wait (table, LLK_ROOM_IDLE_MS);
  table_finish_job (table, job);
  ASSERT_ANSWER (ticket, 409);
}

static void
test_numbered_actions (void)
{
  g_autoptr (Table) table = start_round (LLK_ROOM_VERSUS, 2, 1);
  LlkRoomAction stale;
  guint tickets[3];

  set_rows (table, 1, "AABBCCDDEEFF");
  tickets[0] = table_send (table, 1, numbered (LINK (1, 0), 2));
  ASSERT_ANSWER (tickets[0], 0);
  ASSERT_ACT (1, numbered (LINK (0, 1), 1), 200);
  ASSERT_ANSWER (tickets[0], 409);
  g_assert_cmpint (SEAT (1)->seq, ==, 2);

  /* A repeat gets the first answer, whatever it asks. */
  ASSERT_ACT (1, numbered (LINK (0, 1), 1), 200);
  ASSERT_ACT (1, numbered (LINK (2, 3), 2), 409);
  g_assert_cmpint (SEAT (1)->n_linked, ==, 1);

  /* An action that never comes holds up the next for a while, and is then too late. */
  tickets[0] = table_send (table, 1, numbered (LINK (2, 3), 4));
  table_wait (table, 1999);
  ASSERT_ANSWER (tickets[0], 0);
  table_wait (table, 1);
  ASSERT_ANSWER (tickets[0], 200);
  ASSERT_ACT (1, numbered (LINK (4, 5), 3), 409);

  /* Ids repeat from round to round. */
  stale = LINK (4, 5);
  stale.deal = table->state->deal + 1;
  ASSERT_ACT (1, stale, 409);

  /* A prop that is sent twice during its proof is used once, and what follows it waits. */
  table_give_prop (table, 1, LLK_PROP_BOMB);
  table_give_prop (table, 1, LLK_PROP_BOMB);
  tickets[0] = table_send (table, 1, numbered (PROP (BOMB), 5));
  tickets[1] = table_send (table, 1, numbered (PROP (BOMB), 5));
  tickets[2] = table_send (table, 1, numbered (ACTION (EMOTE), 6));
  ASSERT_ANSWER (tickets[2], 0);
  table_run_jobs (table);
  for (int i = 0; i < 3; i++)
    ASSERT_ANSWER (tickets[i], 200);
  g_assert_cmpint (SEAT (1)->n_props, ==, 1);
  g_assert_cmpint (SEAT (1)->seq, ==, 6);
}

static void
test_waiting_actions (void)
{
  g_autoptr (Table) table = seat_people (LLK_ROOM_VERSUS, 2, 1);
  const guint first = table_send (table, 1, ACTION (START));
  guint last = first;

  for (int i = 0; i < 100; i++)
    last = table_send (table, 1, ACTION (EMOTE));
  ASSERT_ANSWER (last, 429);
  llk_room_close (table->room);
  ASSERT_ANSWER (first, 409);
  table_run_jobs (table);
  for (guint ticket = first; ticket <= last; ticket++)
    g_assert_cmpuint (table_get_answer (table, ticket).status, >=, 409);
  ASSERT_PHASE (WAITING);
  ASSERT_ACT (2, ACTION (EMOTE), 409);
  g_assert_cmpint (table_join (table, "Ann"), ==, 0);
}

static void
test_emotes (void)
{
  g_autoptr (Table) table = seat_people (LLK_ROOM_VERSUS, 2, 1);

  for (int i = 0; i < 2 * LLK_ROOM_MAX_EVENTS; i++)
    {
      ASSERT_ACT (2, ACTION (EMOTE, .what = i % LLK_N_EMOTES), 200);
      ASSERT_ACT (2, ACTION (EMOTE), 409);
      g_assert_cmpint (get_last_event (table)->what, ==, i % LLK_N_EMOTES);
      table_wait (table, 1000);
    }
  g_assert_cmpint (table->state->n_events, ==, LLK_ROOM_MAX_EVENTS);
}

/* Seat 1 makes a link now and then, which holds the round open. Counts the props that others use. */
static void
watch_computers (Table *table, int n_used[LLK_N_PROPS])
{
  while (table->state->phase == LLK_ROOM_PLAYING)
    {
      const guint64 revision = table->state->revision;
      g_autoptr (GArray) moves = llk_link_list_moves (FIELD (1));

      if (moves->len > 0)
        ASSERT_ACT (1, table_make_link (table, 1, g_array_index (moves, LlkLinkPair, 0)), 200);
      table_wait (table, 10000);
      for (int i = 0; i < table->state->n_events; i++)
        if (table->state->events[i].revision > revision
            && table->state->events[i].type == LLK_ROOM_EVENT_PROP)
          n_used[table->state->events[i].what]++;
    }
}

static void
test_computers_in_versus (void)
{
  int n_used[LLK_N_PROPS] = { 0 };

  for (guint64 seed = 0; seed < 3; seed++)
    {
      g_autoptr (Table) table = seat_people (LLK_ROOM_VERSUS, 1, seed);

      ASSERT_ACT (1, ACTION (ADD_COMPUTER, .what = LLK_LINK_SKILL_STEADY), 200);
      ASSERT_ACT (1, ACTION (ADD_COMPUTER, .what = LLK_LINK_SKILL_MASTER), 200);
      table_start (table);
      watch_computers (table, n_used);
      g_assert_cmpint (SEAT (3)->n_left, ==, 0);
      for (int seat = 1; seat <= 3; seat++)
        g_assert_cmpint (SEAT (seat)->place, ==, 4 - seat);
    }
  for (LlkProp prop = 0; prop < LLK_N_PROPS; prop++)
    g_assert_cmpint (n_used[prop], >, 0);
}

static void
test_computer_takes_its_hint (void)
{
  g_autoptr (Table) table = seat_people (LLK_ROOM_VERSUS, 1, 1);
  int hint[2];

  ASSERT_ACT (1, ACTION (ADD_COMPUTER), 200);
  table_start (table);
  table_give_prop (table, 2, LLK_PROP_HINT);
  while (SEAT (2)->n_props > 0)
    table_wait (table, 10);
  memcpy (hint, table_get_board (table, 2)->hint, sizeof hint);
  table_wait (table, 1000);
  g_assert_cmpint (get_last_event (table)->type, ==, LLK_ROOM_EVENT_LINK);
  g_assert_cmpmem (get_last_event (table)->tiles, sizeof hint, hint, sizeof hint);
}

static void
test_computers_in_together (void)
{
  g_autoptr (Table) table = seat_people (LLK_ROOM_TOGETHER, 1, 1);
  int n_used[LLK_N_PROPS] = { 0 };

  ASSERT_ACT (1, ACTION (ADD_COMPUTER, .what = LLK_LINK_SKILL_GENTLE), 200);
  ASSERT_ACT (1, ACTION (ADD_COMPUTER, .what = LLK_LINK_SKILL_MASTER), 200);
  table_start (table);
  watch_computers (table, n_used);
  g_assert_cmpint (SEAT (1)->n_left, ==, 0);
  g_assert_cmpint (SEAT (1)->n_linked + SEAT (2)->n_linked + SEAT (3)->n_linked, ==, 42);
  g_assert_cmpint (SEAT (2)->n_linked, >, 0);
  g_assert_cmpint (SEAT (3)->n_linked, >, SEAT (2)->n_linked);
  for (LlkProp prop = 0; prop < LLK_N_PROPS; prop++)
    g_assert_cmpint (n_used[prop], ==, 0);
}

/* Others see a computer's first tile, so its link must hold that tile, whatever they link meanwhile. */
static void
test_computer_links_its_selection (void)
{
  g_autoptr (Table) table = seat_people (LLK_ROOM_TOGETHER, 1, 1);

  ASSERT_ACT (1, ACTION (ADD_COMPUTER, .what = LLK_LINK_SKILL_MASTER), 200);
  table_start (table);
  for (int i = 0; i < 12; i++)
    {
      const int n_linked = SEAT (2)->n_linked;
      int selected = LLK_ROOM_NO_TILE;

      while (SEAT (2)->selected == LLK_ROOM_NO_TILE)
        table_wait (table, 10);
      play (table, 1, 1, 0);
      while (SEAT (2)->n_linked == n_linked)
        {
          selected = SEAT (2)->selected;
          table_wait (table, 10);
        }
      g_assert_cmpint (get_last_event (table)->tiles[0], ==, selected);
    }
}

static void
test_computer_gives_way (void)
{
  g_autoptr (Table) table = seat_people (LLK_ROOM_TOGETHER, 1, 1);

  ASSERT_ACT (1, ACTION (ADD_COMPUTER, .what = LLK_LINK_SKILL_MASTER), 200);
  table_start (table);
  set_rows (table, 1, "AA");
  ASSERT_ACT (1, ACTION (SELECT, .tiles = { 0 }), 200);
  table_wait (table, 3000);
  ASSERT_PHASE (PLAYING);
  table_wait (table, 10000);
  g_assert_cmpint (SEAT (2)->n_linked, ==, 1);
}

typedef struct
{
  int n_changes;
  int n_changes_at_answer;
  guint status;
} Heard;

static void
on_changed (gpointer data)
{
  ((Heard *) data)->n_changes++;
}

static void
on_answered (gpointer data, guint64 ticket, LlkRoomAnswer answer)
{
  Heard *heard = data;

  heard->n_changes_at_answer = heard->n_changes;
  heard->status = answer.status;
}

static void
test_runner (void)
{
  const LlkRoomSettings settings = llk_room_settings_default ();
  const LlkRoomListener listener = { on_changed, on_answered };
  Heard heard = { 0 };
  LlkRoomRunner *runner = llk_room_runner_new (&settings, &listener, &heard);
  g_auto (LlkRoomState) state = { 0 };
  g_autofree char *text = NULL;
  guint member;

  g_assert_cmpuint (llk_room_runner_join (runner, "Ann", &member).status, ==, 200);
  llk_room_runner_set_connected (runner, member, TRUE);
  llk_room_runner_act (runner, member, &ACTION (ADD_COMPUTER), 1);
  heard = (Heard){ 0 };
  llk_room_runner_act (runner, member, &ACTION (START), 2);
  while (heard.status == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (heard.status, ==, 200);
  g_assert_cmpint (heard.n_changes_at_answer, ==, 1);
  text = llk_room_runner_write_state (runner, 0);
  g_assert_true (llk_room_json_read_state (text, NULL, &state, NULL));
  g_assert_true (llk_room_state_is_in_round (&state));
  llk_room_runner_free (runner);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/room/seats", test_seats);
  g_test_add_func ("/room/host/only-the-host-chooses", test_only_the_host_chooses);
  g_test_add_func ("/room/host/hand-over", test_hand_over);
  g_test_add_func ("/room/host/leaves-while-dealing", test_host_leaves_while_dealing);
  g_test_add_func ("/room/sitting-out/no-board-or-score", test_sitting_out);
  g_test_add_func ("/room/sitting-out/a-round-needs-players", test_a_round_needs_players);
  g_test_add_func ("/room/round/countdown", test_countdown);
  g_test_add_func ("/room/round/illegal-links", test_illegal_links);
  g_test_add_func ("/room/round/stuck", test_stuck);
  g_test_add_func ("/room/round/melting", test_melting);
  g_test_add_func ("/room/round/away", test_away);
  g_test_add_func ("/room/round/idle", test_idle);
  g_test_add_func ("/room/round/late-arrival", test_late_arrival);
  g_test_add_func ("/room/versus/limit-and-places", test_limit_and_places);
  g_test_add_func ("/room/versus/ends-without-people", test_ends_without_people);
  g_test_add_func ("/room/versus/winner-leaves", test_winner_leaves);
  g_test_add_func ("/room/versus/never-connects", test_a_seat_that_never_connects_is_away);
  g_test_add_func ("/room/versus/match", test_match);
  g_test_add_func ("/room/versus/head-starts", test_head_starts);
  g_test_add_func ("/room/together/combo-and-result", test_together);
  g_test_add_func ("/room/together/crossing-links", test_together_crossing_links);
  g_test_add_func ("/room/props/earning", test_earning);
  g_test_add_func ("/room/props/falling-behind", test_falling_behind);
  g_test_add_func ("/room/props/chasers-get-more", test_chasers_get_more);
  g_test_add_func ("/room/props/off", test_props_off);
  g_test_add_func ("/room/props/targets", test_targets);
  g_test_add_func ("/room/props/effects", test_effects);
  g_test_add_func ("/room/props/bomb-melts-ice", test_bomb_melts_ice);
  g_test_add_func ("/room/props/fewer-tiles-or-refusal", test_fewer_tiles_or_refusal);
  g_test_add_func ("/room/props/lost-board", test_lost_board);
  g_test_add_func ("/room/props/selection-is-spared", test_selection_is_spared);
  g_test_add_func ("/room/props/stale-proof", test_stale_proof);
  g_test_add_func ("/room/actions/numbered", test_numbered_actions);
  g_test_add_func ("/room/actions/waiting", test_waiting_actions);
  g_test_add_func ("/room/actions/emotes", test_emotes);
  g_test_add_func ("/room/computers/in-versus", test_computers_in_versus);
  g_test_add_func ("/room/computers/in-together", test_computers_in_together);
  g_test_add_func ("/room/computers/takes-its-hint", test_computer_takes_its_hint);
  g_test_add_func ("/room/computers/links-its-selection", test_computer_links_its_selection);
  g_test_add_func ("/room/computers/gives-way", test_computer_gives_way);
  g_test_add_func ("/room/runner", test_runner);
  return g_test_run ();
}
