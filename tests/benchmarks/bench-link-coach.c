/* The coach, puzzles, rivals and challenges. Usage: bench-link-coach [GAMES] */

#include "core/llk-turning-point.h"
#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/coach/llk-link-losing-move.h"
#include "games/link/coach/llk-link-puzzle.h"
#include "games/link/play/llk-link-rules.h"
#include "games/link/solve/llk-link-playout.h"
#include "games/link/solve/llk-link-solver.h"
#include "llk-bench.h"
#include "model/match/llk-challenge.h"
#include "model/match/llk-rival-game.h"

#define N_GAMES 20 /* for each rule and level */
#define DECIDE_MS 100
#define REVIEW_MS 1000
#define LOST_GAMES_A_GAME 3
#define N_PUZZLES 200
#define N_RIVALS 20

typedef struct
{
  guint n_positions;
  guint n_decided;
  guint n_reviews;
  guint n_quick;
  guint n_blamed;
  guint n_named;
} Tally;

static GArray *
make_samples (void)
{
  return g_array_new (FALSE, FALSE, sizeof (double));
}

static void
add_since (GArray *samples, double start)
{
  g_array_append_vals (samples, (double[]){ llk_bench_now () - start }, 1);
}

static LlkMatch *
deal (const char *level, LlkLinkRule rule, const char *marks, guint64 seed)
{
  g_autoptr (LlkOptions) options = llk_options_new ();
  g_autoptr (LlkNumbers) numbers = NULL;

  llk_options_set (options, "mode", "relaxed");
  llk_options_set (options, "difficulty", level);
  llk_options_set (options, "rule", llk_link_rule_to_id (rule));
  llk_options_set (options, "marks", marks);
  numbers = llk_link_rules.deal (options, seed, NULL, NULL);
  return llk_match_new (&llk_link_rules, options, numbers, LLK_ORIGIN_FRESH, NULL);
}

static const LlkLinkField *
get_field (const LlkState *state)
{
  return ((const LlkLinkState *) state)->field;
}

/* The positions of a careless game, and its @line. */
static GPtrArray *
play_carelessly (const LlkMatch *match, LlkRandom *random, GArray **line)
{
  g_autoptr (LlkLinkPlayer) player = llk_link_player_new (get_field (match->state));
  GPtrArray *states = g_ptr_array_new_with_free_func ((GDestroyNotify) llk_state_free);

  llk_link_player_play (player, random);
  *line = llk_link_player_get_line (player);
  g_ptr_array_add (states, llk_link_rules.copy (match->state));
  for (guint i = 0; i < (*line)->len; i++)
    {
      const LlkMove move = llk_link_move_new (LLK_LINK_VERB_LINK, g_array_index (*line, LlkLinkPair, i));

      g_ptr_array_add (states, llk_link_rules.copy (states->pdata[i]));
      llk_link_rules.apply (states->pdata[i + 1], &move, NULL);
    }
  return states;
}

/* The solver alone, with no help from the deal's winning line. */
static void
decide (const GPtrArray *states, Tally *tally)
{
  for (guint i = 0; i < states->len; i++)
    {
      LlkBudget budget = llk_budget_of_ms (DECIDE_MS);

      tally->n_positions++;
      tally->n_decided +=
          llk_link_solve (get_field (states->pdata[i]), i, &budget, NULL) != LLK_VERDICT_UNKNOWN;
    }
}

/* Returns whether it was done in time. */
static gboolean
review (const GPtrArray *states, const GArray *line, Tally *tally)
{
  const double start = llk_bench_now ();
  LlkBudget budget = llk_budget_of_ms (REVIEW_MS);
  const LlkTurningPoint turn = llk_turning_point_find (states, &budget);

  if (llk_turning_point_is_proved (turn, states))
    {
      const LlkMove move =
          llk_link_move_new (LLK_LINK_VERB_LINK, g_array_index (line, LlkLinkPair, turn.last_winnable));
      LlkBudget unlimited = llk_budget_of_nodes (G_MAXINT64);
      g_autoptr (LlkNumbers) roles =
          llk_link_rules.coach->blame (states->pdata[turn.last_winnable], &move, NULL, &unlimited);

      tally->n_blamed++;
      tally->n_named += llk_link_count_role (roles, LLK_LINK_ROLE_STRANDED) > 0;
    }
  return turn.first_lost == turn.last_winnable + 1 && llk_bench_now () - start <= REVIEW_MS;
}

static void
measure_game (const char *level, LlkLinkRule rule, guint seed, gboolean decides, Tally *tally)
{
  LlkRandom random = llk_random_seeded (seed);
  g_autoptr (LlkMatch) match = deal (level, rule, "none", seed * LLK_LINK_N_RULES + rule);
  g_autoptr (GArray) line = NULL;
  g_autoptr (GPtrArray) states = play_carelessly (match, &random, &line);
  const gboolean is_quick = review (states, line, tally);

  if (decides)
    decide (states, tally);
  tally->n_reviews += g_str_equal (level, "expert");
  tally->n_quick += g_str_equal (level, "expert") && is_quick;
}

static void
print_row (const char *name, const Tally *tally)
{
  g_print ("| %s | %.2f%% of %u | %.1f%% of %u | %.0f%% of %u |\n", name,
           100.0 * tally->n_decided / tally->n_positions, tally->n_positions,
           100.0 * tally->n_quick / tally->n_reviews, tally->n_reviews,
           100.0 * tally->n_named / tally->n_blamed, tally->n_blamed);
}

static void
measure_coach (guint n_games)
{
  Tally all = { 0 };

  g_print (
      "| rule | positions decided in %d ms | expert games reviewed in %d ms | stranded tiles named |\n|---|---|---|---|\n",
      DECIDE_MS, REVIEW_MS);
  for (LlkLinkRule rule = 0; rule < LLK_LINK_N_RULES; rule++)
    {
      Tally tally = { 0 };

      for (guint game = 0; game < n_games * LOST_GAMES_A_GAME; game++)
        {
          measure_game ("hard", rule, game, game < n_games, &tally);
          measure_game ("expert", rule, game, game < n_games, &tally);
        }
      print_row (llk_link_rule_to_id (rule), &tally);
      all = (Tally){ all.n_positions + tally.n_positions, all.n_decided + tally.n_decided,
                     all.n_reviews + tally.n_reviews,     all.n_quick + tally.n_quick,
                     all.n_blamed + tally.n_blamed,       all.n_named + tally.n_named };
    }
  print_row ("all", &all);
}

static void
measure_puzzles (const LlkLinkGrade *grade)
{
  g_autoptr (GArray) times = make_samples ();
  guint n_marked = 0;

  for (guint seed = 0; seed < N_PUZZLES; seed++)
    {
      const double start = llk_bench_now ();
      g_autoptr (LlkLinkField) field =
          llk_link_puzzle_make (grade, (LlkLinkPuzzleBans){ 0 }, seed, NULL, NULL);

      add_since (times, start);
      n_marked += field->marks != NULL;
    }
  g_print ("A puzzle, %s: median %.1f ms, 99%% within %.0f ms; %.0f%% have marks\n", grade->id,
           llk_bench_percentile (times, 50), llk_bench_percentile (times, 99), 100.0 * n_marked / N_PUZZLES);
}

static void
measure_rivals (const char *level, const char *marks)
{
  g_autoptr (GArray) times = make_samples ();
  g_autoptr (GArray) lengths = make_samples ();

  for (guint seed = 0; seed < N_RIVALS * LLK_LINK_N_RULES; seed++)
    {
      g_autoptr (LlkMatch) match = deal (level, seed % LLK_LINK_N_RULES, marks, seed);
      LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);
      const double start = llk_bench_now ();
      g_autoptr (LlkMatch) rival =
          llk_rival_game_make (match->log, llk_link_rules.racing->skills, seed, &budget, NULL);
      g_autoptr (LlkMatch) race = llk_rival_game_race (rival, "gentle", "", LLK_ORIGIN_FRESH, NULL);
      g_autofree char *code = NULL;

      add_since (times, start);
      code = llk_challenge_abridge (rival, "Wilhelmina Featherstonehaugh");
      g_array_append_vals (lengths, (double[]){ (double) strlen (code) }, 1);
    }
  g_print (
      "A rival, %s, marks %s: median %.1f ms, slowest %.1f ms; its challenge has %.0f to %.0f characters\n",
      level, marks, llk_bench_percentile (times, 50), llk_bench_percentile (times, 100),
      llk_bench_percentile (lengths, 1), llk_bench_percentile (lengths, 100));
}

int
main (int argc, char **argv)
{
  const guint n_games = argc > 1 ? (guint) g_ascii_strtoull (argv[1], NULL, 10) : N_GAMES;

  for (int i = 0; i < LLK_LINK_N_GRADES; i++)
    measure_puzzles (&llk_link_grades[i]);
  measure_rivals ("easy", "none");
  measure_rivals ("easy", "all");
  measure_rivals ("expert", "none");
  if (n_games > 0)
    measure_coach (n_games);
  return 0;
}
