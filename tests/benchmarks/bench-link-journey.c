/* Hints in the Journey, from positions of careless play; and the rhythm that sets its par times. */

#include "games/link/board/llk-link-movement.h"
#include "games/link/play/llk-link-journey.h"
#include "games/link/play/llk-link-rules.h"
#include "games/link/solve/llk-link-computer-pace.h"
#include "games/link/solve/llk-link-playout.h"
#include "llk-bench.h"

#define N_GAMES 6
#define N_RATINGS 2000
#define HINT_MS 200
#define N_DEALS 200

static LlkState *
start_level (int level)
{
  g_autoptr (LlkOptions) options = llk_options_new ();
  g_autoptr (LlkNumbers) deal = NULL;

  llk_options_set (options, "mode", "journey");
  llk_options_set_int (options, LLK_OPTION_LEVEL, level);
  deal = llk_link_rules.deal (options, 0, NULL, NULL);
  return llk_link_rules.start (options, deal, NULL);
}

/* Returns how many of the positions were left undecided. */
static guint
ask_along (int level, const GArray *line, GArray *times)
{
  g_autoptr (LlkState) state = start_level (level);
  guint n_undecided = 0;

  for (guint i = 0; i < line->len; i++)
    {
      const LlkMove move = llk_link_move_new (LLK_LINK_VERB_LINK, g_array_index (line, LlkLinkPair, i));
      const double start = llk_bench_now ();
      LlkBudget budget = llk_budget_of_ms (HINT_MS);
      g_auto (LlkAnswer) answer = llk_link_rules.solver->think (state, LLK_QUESTION_HINT, &budget);
      const double ms = llk_bench_now () - start;

      g_array_append_val (times, ms);
      n_undecided += answer.verdict == LLK_VERDICT_UNKNOWN;
      llk_link_rules.apply (state, &move, NULL);
    }
  return n_undecided;
}

static void
measure_chapter (int chapter, guint totals[2])
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  LlkRandom random = llk_random_seeded (chapter);
  guint n_undecided = 0;
  guint n_wins = 0;

  for (int i = 0; i < LLK_CHAPTER_MAX_LEVELS; i++)
    {
      const int level = llk_link_journey_get ()->chapters[chapter].first_level + i;
      g_autoptr (LlkLinkField) field = llk_link_journey_load (level, NULL);
      g_autoptr (LlkLinkPlayer) player = llk_link_player_new (field);

      for (int game = 0; game < N_RATINGS; game++)
        {
          g_autoptr (GArray) line = NULL;

          n_wins += llk_link_player_play (player, &random).won;
          line = game < N_GAMES ? llk_link_player_get_line (player) : NULL;
          n_undecided += line != NULL ? ask_along (level, line, times) : 0;
        }
    }
  g_print ("| %s | %.0f%% | %u | %.2f%% | %.2f |\n", llk_link_journey_get ()->chapters[chapter].id,
           100.0 * n_wins / N_RATINGS / LLK_CHAPTER_MAX_LEVELS, times->len,
           100 - 100.0 * n_undecided / times->len, llk_bench_percentile (times, 99));
  totals[0] += times->len;
  totals[1] += n_undecided;
}

static void
measure_rhythm (void)
{
  const LlkLinkDifficulty *easy = llk_link_difficulty_find ("easy");
  LlkRandom random = llk_random_seeded (1);
  gint64 ms[LLK_LINK_N_SKILLS] = { 0 };
  guint n_pairs = 0;

  for (int deal = 0; deal < N_DEALS; deal++)
    {
      g_autoptr (LlkLinkField) field = llk_link_shape_new (easy->width, easy->height, LLK_LINK_RULE_STILL);
      g_autoptr (GArray) line = llk_link_deal (field, easy->n_kinds, easy, &random, NULL, NULL);

      for (guint i = 0; i < line->len; i++, n_pairs++)
        {
          for (LlkLinkSkill skill = 0; skill < LLK_LINK_N_SKILLS; skill++)
            ms[skill] += llk_link_pace_time_move (field, skill, &random);
          llk_link_field_remove (field, g_array_index (line, LlkLinkPair, i));
        }
    }
  g_print ("Seconds a pair on easy, from gentle to master:");
  for (LlkLinkSkill skill = 0; skill < LLK_LINK_N_SKILLS; skill++)
    g_print (" %.1f", (double) ms[skill] / 1000 / n_pairs);
  g_print ("\n");
}

int
main (void)
{
  guint totals[2] = { 0 };

  g_print (
      "| chapter | careless wins | positions | proved in %d ms | 99%% within, ms |\n|---|---|---|---|---|\n",
      HINT_MS);
  for (int chapter = 0; chapter < llk_link_journey_get ()->n_chapters; chapter++)
    measure_chapter (chapter, totals);
  g_print ("In all, %.2f%% of %u positions\n", 100 - 100.0 * totals[1] / totals[0], totals[0]);
  measure_rhythm ();
  return 0;
}
