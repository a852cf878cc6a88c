/* Times the frames of combos and wins against those of plain links on the same boards, and a click until its
 * first frame. */

#include "games/link/view/llk-link-view.h"
#include "llk-bench-window.h"

#define N_GAMES 6
#define N_IN_TURN 7 /* plain links, and then as many of a combo */

typedef enum
{
  PLAIN,
  COMBO,
  WIN,
  GRAND_WIN,
  SELECTION,
  PLAIN_CLICK,
  COMBO_CLICK,
  N_CASES
} Case;

static const char *const names[] = { "A plain link",   "A combo of 10",       "A win",
                                     "A grand win",    "A selection's click", "A plain link's click",
                                     "A combo's click" };

static LlkLinkView *
get_view (const Bench *bench)
{
  return (LlkLinkView *) llk_board_area_get_view (window_get_area (bench->window));
}

/* A board of the default size, played as a daily one, since Free Play's effects are gentler. */
static void
deal (Bench *bench, guint64 seed)
{
  g_autoptr (LlkOptions) options = llk_options_new ();
  g_autoptr (LlkNumbers) numbers = NULL;

  llk_options_set (options, "difficulty", "normal");
  numbers = llk_link_mode_deal (options, seed, NULL, NULL);
  llk_options_set (options, "mode", "daily");
  llk_options_set (options, LLK_OPTION_DATE, "2026-01-05");
  llk_session_start (window_get_session (bench->window),
                     llk_match_new (&llk_link_rules, options, numbers, LLK_ORIGIN_FRESH, NULL));
  wait_for_play (bench);
}

/* Leaves the frames from the click on. Adds the cost of the click and its first frame to @costs. */
static void
time_click (Bench *bench, LlkCell cell, guint wait_ms, GArray *costs)
{
  const Cost before = read_clocks (bench);
  Cost cost;

  g_array_set_size (bench->times, 0);
  click (window_get_area (bench->window), cell);
  while (bench->times->len == 0)
    g_main_context_iteration (NULL, TRUE);
  cost = read_clocks (bench);
  for (Clock clock = 0; clock < N_CLOCKS; clock++)
    cost.ms[clock] -= before.ms[clock];
  g_array_append_val (costs, cost);
  run_for (wait_ms);
}

/* The games get quicker and slower in turn, so that some set a record. */
static void
play (Bench *bench, int game, GArray **costs)
{
  const LlkLinkState *state = (const LlkLinkState *) get_match (bench)->state;
  g_autoptr (GArray) line = llk_link_proof_follow (state->proof, state->field);
  const LlkLinkPair last = g_array_index (line, LlkLinkPair, line->len - 1);
  Case ending;

  for (guint i = 0; i < line->len - 1; i++)
    {
      const LlkLinkPair pair = g_array_index (line, LlkLinkPair, i);
      const gboolean is_plain = i / N_IN_TURN % 3 == 0;

      if (i / N_IN_TURN % 3 == 2)
        {
          click (window_get_area (bench->window), pair.from);
          click (window_get_area (bench->window), pair.to);
          run_for (i % N_IN_TURN == N_IN_TURN - 1 ? 1000 : 0);
          continue;
        }
      get_view (bench)->combo.count = is_plain ? 0 : LLK_LINK_TOP_COMBO - 1 + (int) (i % N_IN_TURN);
      time_click (bench, pair.from, 80, costs[SELECTION]);
      time_click (bench, pair.to, is_plain ? 450 : 320, costs[is_plain ? PLAIN_CLICK : COMBO_CLICK]);
      g_array_append_vals (costs[is_plain ? PLAIN : COMBO], bench->times->data, bench->times->len);
    }
  run_for (game % 2 == 0 ? 2500 : 2000 - 300 * (guint) game);
  time_click (bench, last.from, 80, costs[SELECTION]);
  time_click (bench, last.to, 700, costs[PLAIN_CLICK]);
  ending = get_view (bench)->parent.ending.size == LLK_ENDING_GRAND ? GRAND_WIN : WIN;
  run_for (2200);
  g_array_append_vals (costs[ending], bench->times->data, bench->times->len);
}

int
main (int argc, char **argv)
{
  g_autoptr (LlkApplication) application = llk_application_new ();
  Bench bench = { 0 };
  GArray *costs[N_CASES];

  if (!bench_open (&bench, application, argc, argv))
    return EXIT_FAILURE;
  for (Case i = 0; i < N_CASES; i++)
    costs[i] = g_array_new (FALSE, FALSE, sizeof (Cost));
  start_game (&bench);
  for (int game = 0; game < N_GAMES; game++)
    {
      deal (&bench, (guint64) game + 1);
      play (&bench, game, costs);
    }
  for (Case i = 0; i < N_CASES; i++)
    report (names[i], costs[i], 16);
  for (Case i = COMBO; i <= GRAND_WIN; i++)
    g_print ("%s: the 99th percentile is %.2f times a plain link's\n", names[i],
             get_percentile (costs[i], 99) / get_percentile (costs[PLAIN], 99));
  return EXIT_SUCCESS;
}
