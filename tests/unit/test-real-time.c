#include "games/blocks/play/llk-blocks-rules.h"
#include "llk-test-match.h"

static const LlkBlocksState *
state_of (LlkBoard *board)
{
  return (const LlkBlocksState *) llk_board_get_match (board)->state;
}

static LlkBoard *
start (void)
{
  LlkBoard *board = llk_board_new (&llk_blocks_rules, test_clock ());

  llk_board_start (board, match_from_seed (&llk_blocks_rules, "mode=marathon difficulty=hard", 1));
  return board;
}

static void
test_the_game_runs_with_no_frames_at_all (void)
{
  g_autoptr (LlkBoard) board = start ();
  g_autoptr (LlkMatch) replayed = match_from_seed (&llk_blocks_rules, "mode=marathon difficulty=hard", 1);
  const int first_row = state_of (board)->piece.origin.row;

  while (state_of (board)->piece.origin.row > first_row - 5)
    g_main_context_iteration (NULL, TRUE);
  llk_match_advance (replayed, llk_board_get_match (board)->time_ms);
  g_assert_cmpint (((const LlkBlocksState *) replayed->state)->piece.origin.row, ==,
                   state_of (board)->piece.origin.row);
}

/* The sleep is the stall. At this level, it would be nine rows. */
static void
test_a_stall_is_not_caught_up (void)
{
  g_autoptr (LlkBoard) board = start ();
  const int first_row = state_of (board)->piece.origin.row;

  g_usleep (600 * G_TIME_SPAN_MILLISECOND);
  g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (first_row - state_of (board)->piece.origin.row, >=, 1);
  g_assert_cmpint (first_row - state_of (board)->piece.origin.row, <=, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/real-time/the-game-runs-with-no-frames-at-all",
                   test_the_game_runs_with_no_frames_at_all);
  g_test_add_func ("/real-time/a-stall-is-not-caught-up", test_a_stall_is_not_caught_up);
  return g_test_run ();
}
