/* How long the editor's verdict and its fill take, on each built-in layout under each movement. */

#include "editor/llk-draft-check.h"
#include "games/link/formats/llk-link-layout.h"
#include "llk-bench.h"

static void
report (const char *name, GArray *samples, double deal_ms)
{
  g_print ("%s: median %.1f ms (%.1f deals), 90%% within %.0f ms, slowest %.0f ms\n", name,
           llk_bench_percentile (samples, 50), llk_bench_percentile (samples, 50) / deal_ms,
           llk_bench_percentile (samples, 90), llk_bench_percentile (samples, 100));
}

static void
add_time (GArray *samples, double start)
{
  g_array_append_vals (samples, &(double){ llk_bench_now () - start }, 1);
}

int
main (void)
{
  const LlkLinkDifficulty *hard = llk_link_difficulty_find ("hard");
  const LlkBudget unlimited = llk_budget_of_nodes (G_MAXINT64);
  g_autoptr (GArray) deals = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) blank = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) fills = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) solved = g_array_new (FALSE, FALSE, sizeof (double));
  LlkRandom random = llk_random_seeded (1);
  guint n_hard = 0;
  guint n_unknown = 0;

  for (const char *const *id = llk_link_layout_list_builtin (); *id != NULL; id++)
    for (LlkLinkRule rule = 0; rule < LLK_LINK_N_RULES; rule++)
      {
        g_autoptr (LlkLinkField) rectangle =
            llk_link_shape_new (hard->width, hard->height, LLK_LINK_RULE_STILL);
        g_autoptr (LlkLinkField) shape = llk_link_layout_load (*id, NULL, NULL);
        g_autoptr (LlkDraft) draft = llk_draft_new_from_board (shape, NULL);
        LlkDraftCheck *checks[3];
        double start = llk_bench_now ();

        g_array_unref (llk_link_deal (rectangle, hard->n_kinds, hard, &random, NULL, NULL));
        add_time (deals, start);
        draft->field->rule = rule;
        llk_draft_unfill (draft);
        start = llk_bench_now ();
        checks[0] = llk_draft_check (draft, llk_link_difficulty_find ("normal"), LLK_CELL (0, 0), &unlimited);
        add_time (blank, start);
        start = llk_bench_now ();
        checks[1] = llk_draft_fill (draft, hard, LLK_CELL (0, 0), llk_random_next (&random), &unlimited);
        add_time (fills, start);
        g_assert_nonnull (checks[1]->filled);
        n_hard += llk_draft_rate (checks[1]->wins) == hard;
        g_array_set_size (checks[1]->filled->line, 0);
        start = llk_bench_now ();
        checks[2] = llk_draft_check (checks[1]->filled, hard, LLK_CELL (0, 0), &unlimited);
        add_time (solved, start);
        for (gsize i = 0; i < G_N_ELEMENTS (checks); i++)
          {
            n_unknown += checks[i]->verdict != LLK_VERDICT_WINNABLE;
            llk_draft_check_free (checks[i]);
          }
      }
  report ("a verdict on blank tiles", blank, llk_bench_percentile (deals, 50));
  report ("a verdict on a filled board", solved, llk_bench_percentile (deals, 50));
  report ("a fill for hard", fills, llk_bench_percentile (deals, 50));
  g_print ("%u of %u fills are rated hard; %u verdicts are not winnable\n", n_hard, fills->len, n_unknown);
  return 0;
}
