/* Checking, seeking in and saving an hour of Blocks; and saving a day of zen. */

#include "../unit/llk-test-blocks.h"
#include "../unit/llk-test-match.h"
#include "core/llk-log-text.h"
#include "llk-bench.h"
#include "model/match/llk-replay.h"

#define HOUR_MS 3600000
#define N_SEEKS 100
#define ZEN_HOURS 20

static void
report (const char *what, double ms)
{
  g_print ("%s: %.2f ms, %.0f times real time\n", what, ms, HOUR_MS / ms);
}

static void
measure_zen (void)
{
  g_autoptr (LlkMatch) match = match_from_seed (&llk_blocks_rules, "mode=zen", 1);
  gsize largest = 0;
  gsize total = 0;
  double worst = 0;

  while (match->time_ms < (gint64) ZEN_HOURS * HOUR_MS)
    {
      const double start = llk_bench_now ();
      g_autofree char *text = NULL;

      g_assert_true (llk_match_make_room (match, NULL));
      worst = MAX (worst, llk_bench_now () - start);
      blocks_play_piece (match, 1000);
      text = llk_log_to_text (match->log, match->time_ms);
      largest = MAX (largest, strlen (text));
      total += strlen (text);
    }
  g_print (
      "%d hours of zen, %u pieces: the largest save %zu bytes, the mean %zu, the slowest checkpoint %.2f ms\n",
      ZEN_HOURS, BLOCKS (match)->n_locked, largest, total / BLOCKS (match)->n_locked, worst);
}

int
main (void)
{
  g_autoptr (LlkMatch) match = match_from_seed (&llk_blocks_rules, "mode=marathon", 1);
  g_autoptr (LlkMatch) idle = match_from_seed (&llk_blocks_rules, "mode=marathon", 1);
  g_autoptr (LlkMatch) checked = NULL;
  g_autoptr (LlkReplay) replay = NULL;
  g_autofree char *text = NULL;
  LlkRandom random = llk_random_seeded (1);
  double worst = 0;
  double start;

  while (match->time_ms < HOUR_MS)
    blocks_play_piece (match, 400);
  g_print ("an hour: %u pieces, %u lines, %u events\n", BLOCKS (match)->n_locked, BLOCKS (match)->lines,
           match->log->events->len);

  start = llk_bench_now ();
  checked = llk_match_new_from_log (match->log, NULL);
  report ("checking", llk_bench_now () - start);
  g_assert_cmpint (checked->summary.score, ==, match->summary.score);

  start = llk_bench_now ();
  replay = llk_replay_new (match);
  report ("opening the replay", llk_bench_now () - start);
  for (int i = 0; i < N_SEEKS; i++)
    {
      double ms;

      start = llk_bench_now ();
      llk_replay_seek (replay, llk_random_below (&random, HOUR_MS));
      ms = llk_bench_now () - start;
      worst = MAX (worst, ms);
    }
  report ("the worst seek", worst);

  start = llk_bench_now ();
  text = llk_log_to_text (match->log, match->time_ms);
  g_print ("writing %zu bytes: %.2f ms\n", strlen (text), llk_bench_now () - start);

  start = llk_bench_now ();
  llk_match_advance (idle, (gint64) HOUR_MS * 24 * 365);
  g_print ("a year with no key: %.2f ms\n", llk_bench_now () - start);
  measure_zen ();
  return 0;
}
