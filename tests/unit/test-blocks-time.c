/* Whole games: the clock, held keys, the modes and saves. */

#include "core/llk-log-text.h"
#include "games/blocks/play/llk-blocks-clock.h"
#include "games/blocks/play/llk-blocks-piece.h"
#include "llk-test-blocks.h"
#include "llk-test-match.h"
#include "model/match/llk-import-export.h"

static LlkMatch *
start (const char *options)
{
  LlkMatch *match = match_from_seed (&llk_blocks_rules, options, 1);

  BLOCKS (match)->piece = llk_blocks_piece_moved (llk_blocks_piece_new (LLK_BLOCKS_T), 0, -1);
  return match;
}

static int
column_at (LlkMatch *match, gint64 time_ms)
{
  llk_match_advance (match, time_ms);
  return llk_blocks_piece_get_middle (BLOCKS (match)->piece) + 1;
}

static guint
locked_at (LlkMatch *match, gint64 time_ms)
{
  llk_match_advance (match, time_ms);
  return BLOCKS (match)->n_locked;
}

static void
land (LlkMatch *match)
{
  while (llk_blocks_can_move (BLOCKS (match), 0, -1))
    blocks_tap (match, LLK_BLOCKS_KEY_SOFT_DROP);
}

static void
test_gravity (void)
{
  g_autoptr (LlkMatch) match = start ("difficulty=easy");

  for (guint speed = 1; speed <= 20; speed++)
    {
      double seconds = 1;

      for (guint i = 1; i < speed; i++)
        seconds *= 0.8 - 0.007 * (speed - 1);
      g_assert_cmpfloat_with_epsilon ((double) llk_blocks_get_gravity (speed),
                                      (double) LLK_BLOCKS_ONE_ROW / 60 / seconds, 1);
    }
  g_assert_cmpuint (llk_blocks_get_gravity (99), ==, llk_blocks_get_gravity (20));
  g_assert_cmpint (match->summary.wake_ms, ==, 1000);
  g_assert_false (llk_match_advance (match, 999));
  g_assert_true (llk_match_advance (match, 1000));
  blocks_send (match, LLK_BLOCKS_VERB_PRESS, LLK_BLOCKS_KEY_SOFT_DROP, 0);
  llk_match_advance (match, 1500);
  g_assert_cmpint (match->summary.score, ==, 1 + 10);
}

static void
test_lock_delay (void)
{
  for (int n_moves = 0; n_moves <= 16; n_moves++)
    {
      g_autoptr (LlkMatch) match = start ("difficulty=easy");
      const gint64 lock_ms = MIN (n_moves, 15) * 100 + 500;

      land (match);
      for (gint64 i = 1; i <= n_moves; i++)
        {
          llk_match_advance (match, i * 100);
          blocks_send (match, LLK_BLOCKS_VERB_POINT, 5 + (int) i % 2, 0);
        }
      g_assert_cmpuint (locked_at (match, lock_ms - 1), ==, 0);
      g_assert_cmpuint (locked_at (match, lock_ms), ==, 1);
    }
}

static void
test_a_lower_row_restores_resets (void)
{
  g_autoptr (LlkMatch) match = start ("difficulty=easy");

  BLOCKS (match)->cells[0][4] = LLK_BLOCKS_GIVEN;
  land (match);
  for (int i = 0; i < 20; i++)
    blocks_tap (match, i % 2);
  blocks_send (match, LLK_BLOCKS_VERB_POINT, 9, 0);
  land (match);
  llk_match_advance (match, 400);
  blocks_tap (match, LLK_BLOCKS_KEY_LEFT);
  g_assert_cmpuint (locked_at (match, 899), ==, 0);
  g_assert_cmpuint (locked_at (match, 900), ==, 1);
}

static void
test_newest_key_wins_and_release_stops (void)
{
  g_autoptr (LlkMatch) match = start ("difficulty=easy");

  blocks_send (match, LLK_BLOCKS_VERB_PRESS, LLK_BLOCKS_KEY_LEFT, 0);
  g_assert_cmpint (column_at (match, 166), ==, 4);
  g_assert_cmpint (column_at (match, 167), ==, 3);
  g_assert_cmpint (column_at (match, 199), ==, 3);
  g_assert_cmpint (column_at (match, 200), ==, 2);
  blocks_send (match, LLK_BLOCKS_VERB_PRESS, LLK_BLOCKS_KEY_RIGHT, 0);
  g_assert_cmpint (column_at (match, 400), ==, 5);
  blocks_send (match, LLK_BLOCKS_VERB_RELEASE, LLK_BLOCKS_KEY_RIGHT, 0);
  g_assert_cmpint (column_at (match, 417), ==, 4);
  blocks_send (match, LLK_BLOCKS_VERB_RELEASE, LLK_BLOCKS_KEY_LEFT, 0);
  g_assert_cmpint (column_at (match, 3000), ==, 4);
}

static void
test_charge_and_pointer_carry_over (void)
{
  g_autoptr (LlkMatch) match = start ("difficulty=easy");

  blocks_send (match, LLK_BLOCKS_VERB_REPEAT, 100, 0);
  blocks_send (match, LLK_BLOCKS_VERB_PRESS, LLK_BLOCKS_KEY_RIGHT, 0);
  g_assert_cmpint (column_at (match, 100), ==, 9);
  blocks_tap (match, LLK_BLOCKS_KEY_HARD_DROP);
  g_assert_cmpint (column_at (match, 117), >=, 8);
  blocks_send (match, LLK_BLOCKS_VERB_POINT, 3, 0);
  blocks_tap (match, LLK_BLOCKS_KEY_HARD_DROP);
  g_assert_cmpint (column_at (match, 500), ==, 3);
}

static void
test_modes (void)
{
  g_autoptr (LlkMatch) sprint = start ("mode=sprint difficulty=normal");
  g_autoptr (LlkMatch) ultra = start ("mode=ultra difficulty=hard");
  g_autoptr (LlkMatch) classic = start ("mode=classic");

  g_assert_cmpuint (BLOCKS (sprint)->speed, ==, 5);
  g_assert_cmpuint (BLOCKS (ultra)->speed, ==, 10);
  while (BLOCKS (sprint)->lines < 40)
    blocks_play_piece (sprint, 400);
  g_assert_cmpint (sprint->summary.status, ==, LLK_STATUS_WON);
  g_assert_cmpint (sprint->summary.ranking, ==, LLK_RANK_BY_TIME);
  while (ultra->summary.status == LLK_STATUS_PLAYING)
    blocks_play_piece (ultra, 450);
  g_assert_cmpint (ultra->summary.status, ==, LLK_STATUS_WON);
  g_assert_cmpint (ultra->time_ms, ==, 120000);
  blocks_tap (classic, LLK_BLOCKS_KEY_HOLD);
  g_assert_cmpint (BLOCKS (classic)->held, ==, LLK_BLOCKS_NONE);
  llk_match_advance (classic, (gint64) 365 * 24 * 3600 * 1000);
  g_assert_cmpint (classic->summary.status, ==, LLK_STATUS_LOST);
  g_assert_false (match_play (classic, (LlkMove){ .verb = LLK_BLOCKS_VERB_PRESS }));
}

static void
test_bags (void)
{
  for (int classic = 0; classic < 2; classic++)
    {
      g_autoptr (LlkMatch) match =
          match_from_seed (&llk_blocks_rules, classic ? "mode=classic" : "mode=marathon", 2);
      int n_whole = 0;

      for (int bag = 0; bag < 30; bag++)
        {
          guint seen = 0;

          for (int i = 0; i < 7; i++, blocks_play_piece (match, 0))
            seen |= 1U << BLOCKS (match)->piece.shape;
          n_whole += seen == 0xfe;
        }
      g_assert_true (classic ? n_whole < 5 : n_whole == 30);
    }
}

static void
assert_sound (const LlkBlocksState *state)
{
  guint n_cells = 0;

  for (int i = 0; i < LLK_BLOCKS_ROWS * LLK_BLOCKS_WIDTH; i++)
    n_cells += state->cells[i / LLK_BLOCKS_WIDTH][i % LLK_BLOCKS_WIDTH] != LLK_BLOCKS_NONE;
  g_assert_cmpuint (n_cells + 10 * state->lines, ==, 4 * state->n_locked);
  g_assert_cmpint (llk_blocks_fits (state, state->piece), ==, state->status == LLK_STATUS_PLAYING);
}

/* The game runs a millisecond at a time, and its save is loaded in long strides. */
static void
test_random_games (void)
{
  for (guint seed = 0; seed < 12; seed++)
    {
      g_autoptr (LlkMatch) match =
          match_from_seed (&llk_blocks_rules, seed % 2 ? "difficulty=hard" : "mode=classic", seed);
      LlkRandom random = llk_random_seeded (seed);

      for (guint i = 0; i < 4 * seed; i++)
        blocks_play_piece (match, 50);
      blocks_send (match, LLK_BLOCKS_VERB_REPEAT, (int) seed * 20, (int) seed * 5);
      blocks_send (match, LLK_BLOCKS_VERB_SOFT_DROP, (int) seed % 3 * 10, 0);
      while (match->summary.status == LLK_STATUS_PLAYING)
        {
          const LlkBlocksVerb verb = llk_random_below (&random, 5) % 3;
          g_autofree char *text = NULL;
          g_autoptr (GBytes) bytes = NULL;
          g_autoptr (LlkMatch) loaded = NULL;

          blocks_send (match, verb, (int) llk_random_below (&random, verb == LLK_BLOCKS_VERB_POINT ? 11 : 8),
                       0);
          for (guint wait = llk_random_below (&random, 400); wait > 0; wait--)
            {
              const gboolean due = match->time_ms + 1 == match->summary.wake_ms;

              g_assert_cmpint (llk_match_advance (match, match->time_ms + 1), ==, due);
            }
          assert_sound (BLOCKS (match));
          text = llk_log_to_text (match->log, match->time_ms);
          bytes = g_bytes_new (text, strlen (text));
          loaded = llk_import_log (bytes, NULL);
          g_assert_nonnull (loaded);
          g_assert_cmpmem (BLOCKS (loaded)->cells, 400, BLOCKS (match)->cells, 400);
          g_assert_cmpmem (&BLOCKS (loaded)->piece, sizeof (LlkBlocksPiece), &BLOCKS (match)->piece,
                           sizeof (LlkBlocksPiece));
          g_assert_cmpint (BLOCKS (loaded)->tick, ==, BLOCKS (match)->tick);
          g_assert_cmpuint (BLOCKS (loaded)->fall, ==, BLOCKS (match)->fall);
          g_assert_cmpint (loaded->summary.wake_ms, ==, match->summary.wake_ms);
          g_assert_cmpint (loaded->summary.score, ==, match->summary.score);
        }
    }
}

static void
test_version_1_still_opens (void)
{
  g_autoptr (LlkMatch) saved = llk_import_file (
      g_test_get_filename (G_TEST_DIST, "fixtures", "blocks-1.llk", NULL), &llk_blocks_rules, NULL, NULL);
  g_autoptr (LlkMatch) shared = NULL;
  g_autofree char *code = NULL;

  g_assert_nonnull (saved);
  g_assert_cmpint (saved->summary.score, ==, 3915);
  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "fixtures", "blocks-1.code", NULL),
                                      &code, NULL, NULL));
  shared = llk_import_code (code, NULL);
  g_assert_nonnull (shared);
  for (int i = 0; i < 5; i++)
    g_assert_cmpint (LLK_BLOCKS_LETTERS[BLOCKS (shared)->next[i]], ==, "SZTLJ"[i]);
}

/* At speed 1 a row takes a second, and the press itself drops one. */
static void
test_soft_drop_speeds (void)
{
  static const int speeds[][2] = { { 5, 1 + 2 }, { 20, 1 + 8 }, { 40, 1 + 16 }, { 0, 19 } };

  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    {
      g_autoptr (LlkMatch) match = start ("difficulty=easy");

      blocks_send (match, LLK_BLOCKS_VERB_SOFT_DROP, speeds[i][0], 0);
      g_assert_null (match->summary.variant);
      blocks_send (match, LLK_BLOCKS_VERB_PRESS, LLK_BLOCKS_KEY_SOFT_DROP, 0);
      llk_match_advance (match, 400);
      g_assert_cmpint (match->summary.score, ==, speeds[i][1]);
      g_assert_cmpuint (BLOCKS (match)->n_locked, ==, 0);
      g_assert_cmpstr (match->summary.variant, ==, speeds[i][0] == 20 ? NULL : "tuned");
    }
}

static void
test_only_new_sprints_keep_their_speed (void)
{
  g_autoptr (LlkMatch) old =
      match_from_log ("lianliankan 1\ngame blocks\norigin fresh\noption mode sprint\ndeal 0 1\nend\n");
  g_autoptr (LlkMatch) new =
      match_from_seed (&llk_blocks_rules, "mode=sprint difficulty=custom custom-level=7", 1);

  while (BLOCKS (old)->lines < 20)
    blocks_play_piece (old, 0);
  while (BLOCKS (new)->lines < 20)
    blocks_play_piece (new, 0);
  g_assert_cmpuint (BLOCKS (old)->speed, ==, 3);
  g_assert_cmpuint (BLOCKS (new)->speed, ==, 7);
}

static void
test_zen_waits_and_never_ends (void)
{
  g_autoptr (LlkMatch) match = start ("mode=zen");

  g_assert_false (llk_match_advance (match, (gint64) 300 * 24 * 3600 * 1000));
  land (match);
  g_assert_cmpuint (locked_at (match, match->time_ms + 60000), ==, 0);
  for (int i = 0; i < 100; i++)
    blocks_tap (match, LLK_BLOCKS_KEY_HARD_DROP);
  g_assert_cmpint (match->summary.status, ==, LLK_STATUS_PLAYING);
  g_assert_true (llk_blocks_fits (BLOCKS (match), BLOCKS (match)->piece));
}

static void
test_zen_takes_back_fifty_pieces (void)
{
  g_autoptr (LlkMatch) match = match_from_seed (&llk_blocks_rules, "mode=zen", 1);
  g_autofree LlkBlocksState *before = g_new (LlkBlocksState, 60);

  for (int i = 0; i < 60; i++)
    {
      before[i] = *BLOCKS (match);
      blocks_play_piece (match, 0);
    }
  for (int i = 59; i >= 10; i--)
    {
      g_assert_true (match->summary.can_take_back);
      blocks_send (match, LLK_BLOCKS_VERB_TAKE_BACK, 0, 0);
      g_assert_cmpmem (BLOCKS (match)->cells, 400, before[i].cells, 400);
      g_assert_cmpmem (BLOCKS (match)->next, sizeof before->next, before[i].next, sizeof before->next);
      g_assert_cmpint (BLOCKS (match)->piece.shape, ==, before[i].piece.shape);
      g_assert_cmpint (BLOCKS (match)->score, ==, before[i].score);
    }
  g_assert_false (match->summary.can_take_back);
  g_assert_false (match_play (match, (LlkMove){ .verb = LLK_BLOCKS_VERB_TAKE_BACK }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/blocks-time/gravity", test_gravity);
  g_test_add_func ("/blocks-time/lock-delay", test_lock_delay);
  g_test_add_func ("/blocks-time/a-lower-row-restores-resets", test_a_lower_row_restores_resets);
  g_test_add_func ("/blocks-time/newest-key-wins-and-release-stops", test_newest_key_wins_and_release_stops);
  g_test_add_func ("/blocks-time/charge-and-pointer-carry-over", test_charge_and_pointer_carry_over);
  g_test_add_func ("/blocks-time/modes", test_modes);
  g_test_add_func ("/blocks-time/bags", test_bags);
  g_test_add_func ("/blocks-time/random-games", test_random_games);
  g_test_add_func ("/blocks-time/version-1-still-opens", test_version_1_still_opens);
  g_test_add_func ("/blocks-time/soft-drop-speeds", test_soft_drop_speeds);
  g_test_add_func ("/blocks-time/only-new-sprints-keep-their-speed", test_only_new_sprints_keep_their_speed);
  g_test_add_func ("/blocks-time/zen-waits-and-never-ends", test_zen_waits_and_never_ends);
  g_test_add_func ("/blocks-time/zen-takes-back-fifty-pieces", test_zen_takes_back_fifty_pieces);
  return g_test_run ();
}
