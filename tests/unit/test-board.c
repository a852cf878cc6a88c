#include "core/llk-error.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/play/llk-link-rules.h"
#include "llk-test-link.h"
#include "llk-test-match.h"

#define LINK(c1, r1, c2, r2) ((LlkMove){ LLK_LINK_VERB_LINK, { (c1), (r1), (c2), (r2) } })
#define SHUFFLE ((LlkMove){ LLK_LINK_VERB_SHUFFLE })

static const LlkLinkState *
state_of (const LlkMatch *match)
{
  return (const LlkLinkState *) match->state;
}

static LlkBoard *
board_from_text (const char *text)
{
  LlkBoard *board = llk_board_new (&llk_link_rules, test_clock ());

  llk_board_start (board, match_from_text (&llk_link_rules, text));
  return board;
}

static void
count (int *counter)
{
  (*counter)++;
}

static void
wait_for_clock (LlkBoard *board, gint64 time_ms)
{
  g_assert_true (llk_board_is_running (board));
  while (llk_board_get_time_ms (board) < time_ms)
    g_thread_yield ();
}

/* Far enough back and forth to cross the thinned-out snapshots. */
static void
test_undo_and_redo_retrace_every_position (void)
{
  g_autoptr (LlkMatch) match = match_from_seed (
      &llk_link_rules, "difficulty=custom custom-width=20 custom-height=12 custom-kinds=12 rule=inward", 3);
  g_autoptr (GPtrArray) fields = g_ptr_array_new_with_free_func ((GDestroyNotify) llk_link_field_free);
  LlkRandom random = llk_random_seeded (5);

  for (int i = 0; i < 100; i++)
    {
      g_autoptr (GArray) moves = llk_link_list_moves (state_of (match)->field);

      g_ptr_array_add (fields, llk_link_field_copy (state_of (match)->field));
      g_assert_true (match_play (
          match, i % 17 == 9 || moves->len == 0
                     ? SHUFFLE
                     : llk_link_move_new (LLK_LINK_VERB_LINK, g_array_index (moves, LlkLinkPair, 0))));
    }
  g_ptr_array_add (fields, llk_link_field_copy (state_of (match)->field));

  for (int trip = 0; trip < 30; trip++)
    {
      const guint target = llk_random_below (&random, fields->len);

      while (match->n_moves != target)
        {
          g_assert_true (match_step (match, match->n_moves > target ? LLK_EVENT_UNDO : LLK_EVENT_REDO));
          g_assert_true (fields_equal (state_of (match)->field, fields->pdata[match->n_moves]));
        }
    }
}

static void
test_a_new_move_ends_redo (void)
{
  g_autoptr (LlkMatch) match = match_from_text (&llk_link_rules, "A A B B C C");

  g_assert_false (match_step (match, LLK_EVENT_UNDO));
  g_assert_true (match_play (match, LINK (1, 1, 2, 1)));
  g_assert_false (match->assisted);
  g_assert_true (match_step (match, LLK_EVENT_UNDO));
  g_assert_true (match->assisted);
  g_assert_true (llk_match_can_redo (match));
  g_assert_true (match_play (match, LINK (3, 1, 4, 1)));
  g_assert_false (match_step (match, LLK_EVENT_REDO));
  g_assert_cmpuint (match->log->events->len, ==, 3);
}

static void
test_a_deal_keeps_its_winning_line (void)
{
  g_autoptr (LlkMatch) match = match_from_seed (&llk_link_rules, "difficulty=normal rule=shear-v", 1);
  g_autoptr (GArray) line = llk_link_proof_follow (state_of (match)->proof, state_of (match)->field);

  for (guint i = 0; i < line->len; i++)
    g_assert_true (
        match_play (match, llk_link_move_new (LLK_LINK_VERB_LINK, g_array_index (line, LlkLinkPair, i))));
  g_assert_cmpint (match->summary.status, ==, LLK_STATUS_WON);
}

static void
test_a_refused_move_changes_nothing (void)
{
  g_autoptr (LlkBoard) board = board_from_text ("A B\nB A\nC C");
  int n_changed = 0;
  int n_rejected = 0;

  g_signal_connect_swapped (board, "changed", G_CALLBACK (count), &n_changed);
  g_signal_connect_swapped (board, "rejected", G_CALLBACK (count), &n_rejected);
  llk_board_play (board, &LINK (1, 1, 2, 2));
  llk_board_play (board, &LINK (0, -5, 99, 1));
  g_assert_cmpint (n_rejected, ==, 2);
  g_assert_cmpint (n_changed, ==, 0);
  g_assert_cmpuint (llk_board_get_match (board)->log->events->len, ==, 0);
}

static void
test_the_clock_stops_when_stuck_or_paused (void)
{
  g_autoptr (LlkBoard) board = board_from_text ("A B . C C\nB A . . .");

  wait_for_clock (board, 2);
  llk_board_set_paused (board, TRUE);
  g_assert_false (llk_board_is_running (board));
  g_assert_cmpint (llk_board_get_time_ms (board), >=, 2);
  llk_board_set_paused (board, FALSE);

  llk_board_play (board, &LINK (4, 1, 5, 1));
  g_assert_cmpint (llk_board_get_match (board)->summary.status, ==, LLK_STATUS_STUCK);
  g_assert_false (llk_board_is_running (board));
  llk_board_undo (board);
  g_assert_true (llk_board_is_running (board));
}

static void
test_a_failed_deal_keeps_the_game (void)
{
  g_autoptr (LlkBoard) board = board_from_text ("A A B B");
  g_autoptr (LlkOptions) options = llk_options_new ();
  int n_failed = 0;

  llk_options_set (options, "difficulty", "custom");
  llk_options_set_int (options, "custom-width", 3);
  llk_options_set_int (options, "custom-height", 3);
  g_signal_connect_swapped (board, "failed", G_CALLBACK (count), &n_failed);
  llk_board_deal (board, llk_match_deal, options, 1);
  board_settle (board);
  g_assert_cmpint (n_failed, ==, 1);
  g_assert_cmpuint (state_of (llk_board_get_match (board))->n_tiles, ==, 4);
}

static void
test_a_busy_board_takes_no_move (void)
{
  g_autoptr (LlkBoard) board = board_from_text ("A A A A");

  llk_board_play (board, &SHUFFLE);
  g_assert_true (llk_board_get_busy (board));
  llk_board_play (board, &LINK (1, 1, 2, 1));
  board_settle (board);
  g_assert_cmpuint (llk_board_get_match (board)->n_moves, ==, 1);
  g_assert_cmpuint (state_of (llk_board_get_match (board))->n_tiles, ==, 4);
}

static void
test_a_shuffle_cannot_change_the_tiles (void)
{
  g_autoptr (LlkMatch) match = match_from_text (&llk_link_rules, "A B\nB A");
  g_autoptr (LlkMatch) other = match_from_text (&llk_link_rules, "A A\nA A");
  g_autoptr (LlkMatch) same = match_from_text (&llk_link_rules, "A A\nB B");

  g_assert_false (match_play (match, (LlkMove){ LLK_LINK_VERB_SHUFFLE, { 0 }, other->log->deal }));
  g_assert_true (match_play (match, (LlkMove){ LLK_LINK_VERB_SHUFFLE, { 0 }, same->log->deal }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/board/undo-and-redo-retrace-every-position", test_undo_and_redo_retrace_every_position);
  g_test_add_func ("/board/a-new-move-ends-redo", test_a_new_move_ends_redo);
  g_test_add_func ("/board/a-deal-keeps-its-winning-line", test_a_deal_keeps_its_winning_line);
  g_test_add_func ("/board/a-refused-move-changes-nothing", test_a_refused_move_changes_nothing);
  g_test_add_func ("/board/the-clock-stops-when-stuck-or-paused", test_the_clock_stops_when_stuck_or_paused);
  g_test_add_func ("/board/a-failed-deal-keeps-the-game", test_a_failed_deal_keeps_the_game);
  g_test_add_func ("/board/a-busy-board-takes-no-move", test_a_busy_board_takes_no_move);
  g_test_add_func ("/board/a-shuffle-cannot-change-the-tiles", test_a_shuffle_cannot_change_the_tiles);
  return g_test_run ();
}
