/* bench-link-trail [COUNT [FIRST]] makes levels of the Trail in a row, and plays each one's winning line. It
 * fails if a level is not won, breaks its plan or its limits, or if some 60 in a row are too much alike. */

#include "../unit/llk-test-link.h"
#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/deal/llk-link-deal.h"
#include "games/link/levels/llk-link-par.h"
#include "games/link/levels/llk-link-trail-plan.h"
#include "games/link/levels/llk-link-trail.h"
#include "games/link/solve/llk-link-playout.h"
#include "llk-bench.h"

#include <stdlib.h>

#define N_LEVELS 10000
#define N_RATINGS 200
#define LEVELS_A_DEAL 20
#define WINDOW 60
#define LEAST_SHAPES 54
#define LEAST_MOVEMENTS 8

/* How much of a board is compared. */
typedef enum
{
  DETAIL_OUTLINE,
  DETAIL_SHAPE, /* with its stones */
  DETAIL_WHOLE, /* with its marks, movement and outside too */
  N_DETAILS,
} Detail;

typedef struct
{
  LlkLinkRule rule;
  int since[N_DETAILS]; /* how many levels back it was last seen, or G_MAXINT */
} Level;

typedef struct
{
  GArray *levels;
  GHashTable *seen[N_DETAILS]; /* maps a description to the number of levels made by then */
  GArray *times;
  GArray *deal_times;
  GArray *pars;
  GArray *misses;
  double wins[LLK_LINK_STRETCH_LENGTH];
  int n_marked;
  int n_failed;
} Survey;

static void
add_sample (GArray *samples, double value)
{
  g_array_append_val (samples, value);
}

static char *
describe (const LlkLinkField *field, Detail detail)
{
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%d ", field->width);
  for (int i = 0; i < field->width * field->height; i++)
    {
      const LlkCell cell = llk_link_field_cell (field, i);

      g_string_append_c (text, llk_link_field_blocks (field, cell) ? 'X' : '.');
      if (detail >= DETAIL_SHAPE && field->kinds[i] == LLK_LINK_STONE)
        g_string_append_c (text, '*');
      if (detail == DETAIL_WHOLE)
        g_string_append_printf (text, "%x", llk_link_field_get_mark (field, cell) % LLK_LINK_FUSE_MOVE);
    }
  if (detail == DETAIL_WHOLE)
    g_string_append_printf (text, " %u %d", field->rule, field->outside);
  return g_string_free (text, FALSE);
}

/* The plain rectangle that is the last resort does not. */
static gboolean
follows_plan (const LlkLinkField *field, LlkLinkTrailPlan plan)
{
  return field->outside == !plan.is_closed && (field->marks != NULL) == (plan.marks != 0);
}

static double
measure_wins (const LlkLinkField *field)
{
  LlkRandom random = llk_random_seeded (1);

  return 100.0 * llk_link_count_wins (field, N_RATINGS, &random) / N_RATINGS;
}

static void
survey_level (Survey *survey, int number)
{
  const LlkLinkTrailPlan plan = llk_link_trail_plan (number);
  const double start = llk_bench_now ();
  g_autoptr (GArray) line = NULL;
  g_autoptr (LlkLinkField) field = llk_link_trail_make (number, &line, NULL);
  const double ms = llk_bench_now () - start;
  const double wins = measure_wins (field);
  const int par = llk_link_measure_par (field, line);
  const int count = (int) survey->levels->len + 1;
  Level level = { field->rule };

  if (!line_wins (field, line) || !follows_plan (field, plan) || par < 60 || par > 240)
    {
      g_print ("Level %d fails\n", number);
      survey->n_failed++;
    }
  add_sample (survey->times, ms);
  add_sample (survey->pars, par);
  add_sample (survey->misses, ABS (wins - plan.wins));
  survey->wins[(number - LLK_LINK_TRAIL_FIRST) % LLK_LINK_STRETCH_LENGTH] += wins;
  survey->n_marked += field->marks != NULL;
  for (Detail detail = 0; detail < N_DETAILS; detail++)
    {
      char *text = describe (field, detail);
      const int last = GPOINTER_TO_INT (g_hash_table_lookup (survey->seen[detail], text));

      level.since[detail] = last > 0 ? count - last : G_MAXINT;
      g_hash_table_insert (survey->seen[detail], text, GINT_TO_POINTER (count));
    }
  g_array_append_val (survey->levels, level);
}

/* The yardstick for speed. */
static void
time_deal (Survey *survey, int seed)
{
  const LlkLinkDifficulty *hard = llk_link_difficulty_find ("hard");
  LlkRandom random = llk_random_seeded (seed);
  g_autoptr (LlkLinkField) field = llk_link_shape_new (hard->width, hard->height, LLK_LINK_RULE_STILL);
  const double start = llk_bench_now ();

  g_array_unref (llk_link_deal (field, hard->n_kinds, hard, &random, NULL, NULL));
  add_sample (survey->deal_times, llk_bench_now () - start);
}

/* The fewest different boards in any @length levels in a row. */
static int
count_least_different (const Survey *survey, Detail detail, int length)
{
  const Level *levels = (const Level *) survey->levels->data;
  int least = length;

  for (int first = 0; first + length <= (int) survey->levels->len; first++)
    {
      int n_different = 0;

      for (int i = 0; i < length; i++)
        n_different += levels[first + i].since[detail] > i;
      least = MIN (least, n_different);
    }
  return least;
}

static int
count_least_movements (const Survey *survey)
{
  int least = LLK_LINK_N_RULES;

  for (guint first = 0; first + WINDOW <= survey->levels->len; first++)
    {
      guint rules = 0;

      for (guint i = first; i < first + WINDOW; i++)
        rules |= 1U << g_array_index (survey->levels, Level, i).rule;
      least = MIN (least, __builtin_popcount (rules));
    }
  return least;
}

static void
print_spread (const char *what, GArray *samples)
{
  static const double percents[] = { 0.001, 50, 90, 99, 100 };

  g_print ("| %s |", what);
  for (gsize i = 0; i < G_N_ELEMENTS (percents); i++)
    g_print (" %.1f |", llk_bench_percentile (samples, percents[i]));
  g_print ("\n");
}

static void
print_survey (const Survey *survey)
{
  static const char *const details[N_DETAILS] = { "outlines", "shapes", "with marks and rules" };
  const int n_levels = (int) survey->levels->len;

  g_print ("%d levels, of which %d failed and %.1f%% have marks\n", n_levels, survey->n_failed,
           100.0 * survey->n_marked / n_levels);
  g_print ("| | least | median | 90%% | 99%% | most |\n|---|---|---|---|---|---|\n");
  print_spread ("a level, ms", survey->times);
  print_spread ("a hard deal, ms", survey->deal_times);
  print_spread ("par, s", survey->pars);
  print_spread ("points from the target", survey->misses);
  g_print ("The median level takes %.1f hard deals\nCareless wins along a stretch:",
           llk_bench_percentile (survey->times, 50) / llk_bench_percentile (survey->deal_times, 50));
  for (int i = 0; i < LLK_LINK_STRETCH_LENGTH; i++)
    g_print (" %.0f", survey->wins[i] * LLK_LINK_STRETCH_LENGTH / n_levels);
  g_print ("\n| fewest different in a row of | %d | 200 | 1000 | all |\n|---|---|---|---|---|\n", WINDOW);
  for (Detail detail = 0; detail < N_DETAILS; detail++)
    g_print ("| %s | %d | %d | %d | %u |\n", details[detail], count_least_different (survey, detail, WINDOW),
             count_least_different (survey, detail, 200), count_least_different (survey, detail, 1000),
             g_hash_table_size (survey->seen[detail]));
  g_print ("Fewest movements in a row of %d: %d\n", WINDOW, count_least_movements (survey));
}

static GArray *
samples_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (double));
}

int
main (int argc, char **argv)
{
  const gint64 count = argc > 1 ? g_ascii_strtoll (argv[1], NULL, 10) : N_LEVELS;
  const gint64 first = argc > 2 ? g_ascii_strtoll (argv[2], NULL, 10) : LLK_LINK_TRAIL_FIRST;
  static Survey survey;

  if (count < 1000 || first < LLK_LINK_TRAIL_FIRST || count > LLK_LINK_TRAIL_LAST - first + 1)
    {
      g_printerr ("Usage: bench-link-trail [COUNT [FIRST]], for 1000 or more of the Trail's levels\n");
      return EXIT_FAILURE;
    }
  survey.levels = g_array_new (FALSE, FALSE, sizeof (Level));
  survey.times = samples_new ();
  survey.deal_times = samples_new ();
  survey.pars = samples_new ();
  survey.misses = samples_new ();
  for (Detail detail = 0; detail < N_DETAILS; detail++)
    survey.seen[detail] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; i < count; i++)
    {
      survey_level (&survey, (int) first + i);
      if (i % LEVELS_A_DEAL == 0)
        time_deal (&survey, i);
    }
  print_survey (&survey);
  if (survey.n_failed > 0 || count_least_different (&survey, DETAIL_SHAPE, WINDOW) < LEAST_SHAPES
      || count_least_movements (&survey) < LEAST_MOVEMENTS)
    return EXIT_FAILURE;
  return EXIT_SUCCESS;
}
