/* Whole arcade runs by simulated players. The arguments are options such as pair-ms=4000, which override the
 * tuning; difficulty=ID, which leaves out the others; and runs=N and deals=N. */

#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/play/llk-link-rules.h"
#include "games/link/solve/llk-link-computer-pace.h"
#include "llk-bench.h"

#define N_RUNS 200
#define N_DEALS 12 /* for each stage; the runs draw from these, since dealing is the slow part */

#define CLICKS_MS 800
#define MOVEMENT_MS 300   /* to find one's place after the tiles have slid */
#define PATIENCE_MS 12000 /* before asking for a hint */
#define URGENT_FUSE 10    /* moves; from then on, the player takes its tile as soon as that links */

/* A player looks at tiles at random until one has a partner that links, and plays that pair. */
static const struct
{
  const char *name;
  int look_ms;
} players[] = { { "fast", 300 }, { "quick", 450 }, { "slow", 650 } };

typedef struct
{
  int n_finished;
  int n_late;
  int n_rescues;
  int n_burnt;    /* of those rescues, for a fuse */
  int n_stripped; /* and those that had to take the marks away */
  int n_ended[LLK_LINK_N_STAGES];
  int n_played[LLK_LINK_N_STAGES];
  double bar_used[LLK_LINK_N_STAGES];
  gint64 n_pairs;
  gint64 time_ms;
  gint64 score; /* of the finished runs */
  gint64 spare_points;
  double slowest_rescue_ms;
} Tally;

static gboolean
is_urgent (const LlkLinkField *field, LlkCell cell)
{
  const LlkLinkMark mark = llk_link_field_get_mark (field, cell);

  return (mark & LLK_LINK_FUSE) != 0 && llk_link_mark_get_fuse (mark) <= URGENT_FUSE;
}

static LlkLinkPair
choose_pair (const LlkLinkField *field, LlkRandom *random)
{
  g_autoptr (GArray) moves = llk_link_list_moves (field);

  for (guint i = 0; i < moves->len; i++)
    {
      const LlkLinkPair pair = g_array_index (moves, LlkLinkPair, i);

      if (is_urgent (field, pair.from) || is_urgent (field, pair.to))
        return pair;
    }
  return g_array_index (moves, LlkLinkPair, llk_random_below (random, moves->len));
}

/* A hint saves the player time, but is given no credit for being the better move. */
static void
play_pair (LlkLinkState *state, int look_ms, LlkRandom *random)
{
  LlkMove move = llk_link_move_new (LLK_LINK_VERB_GUESS, choose_pair (state->field, random));
  gint64 ms = (gint64) look_ms * llk_link_pace_count_looks (state->field, random);

  if (ms > PATIENCE_MS && llk_link_rules.apply (&state->parent, &move, NULL) == LLK_OUTCOME_ACCEPTED)
    ms = PATIENCE_MS;
  ms += CLICKS_MS + (state->field->rule != LLK_LINK_RULE_STILL ? MOVEMENT_MS : 0);
  move.verb = LLK_LINK_VERB_LINK;
  if (!llk_link_rules.advance (&state->parent, state->arcade.now_ms + ms))
    llk_link_rules.apply (&state->parent, &move, NULL);
}

static void
rescue (LlkLinkState *state, LlkRandom *random, Tally *tally)
{
  const double start = llk_bench_now ();
  const gboolean had_marks = llk_link_field_count_marks (state->field, LLK_LINK_ICE | LLK_LINK_LOCK) > 0;
  g_auto (LlkMove) move = { .verb = LLK_LINK_VERB_RESCUE };

  tally->n_rescues++;
  tally->n_burnt += llk_link_field_is_burnt (state->field);
  move.data = llk_link_rules.prepare (&state->parent, &move, llk_random_next (random), NULL, NULL);
  if (llk_link_rules.apply (&state->parent, &move, NULL) != LLK_OUTCOME_ACCEPTED)
    g_error ("A stuck board could not be shuffled");
  tally->n_stripped += had_marks && state->field->marks == NULL;
  tally->slowest_rescue_ms = MAX (tally->slowest_rescue_ms, llk_bench_now () - start);
}

static LlkNumbers *
draw_deal (const GPtrArray *deals, int stage, LlkRandom *random)
{
  const guint n_deals = deals->len / LLK_LINK_N_STAGES;

  return deals->pdata[(stage - 1) * n_deals + llk_random_below (random, n_deals)];
}

static LlkStatus
play_stage (LlkLinkState *state, int look_ms, LlkRandom *random, Tally *tally)
{
  const LlkLinkArcade *arcade = &state->arcade;
  LlkStatus status = LLK_STATUS_PLAYING;

  while (status == LLK_STATUS_PLAYING || status == LLK_STATUS_STUCK)
    {
      if (status == LLK_STATUS_PLAYING)
        play_pair (state, look_ms, random);
      else
        rescue (state, random, tally);
      tally->n_pairs += status == LLK_STATUS_PLAYING;
      status = llk_link_rules.summarize (&state->parent).status;
    }
  tally->n_played[arcade->stage - 1]++;
  tally->n_ended[arcade->stage - 1] += status == LLK_STATUS_LOST;
  tally->bar_used[arcade->stage - 1] +=
      1 - (double) MAX (0, arcade->deadline_ms - arcade->now_ms) / (double) arcade->allowance_ms;
  return status;
}

static void
run (const LlkOptions *options, const GPtrArray *deals, int look_ms, LlkRandom *random, Tally *tally)
{
  g_autoptr (LlkState) state = llk_link_rules.start (options, draw_deal (deals, 1, random), NULL);
  const LlkLinkArcade *arcade = &((LlkLinkState *) state)->arcade;
  LlkStatus status;

  while ((status = play_stage ((LlkLinkState *) state, look_ms, random, tally)) == LLK_STATUS_BETWEEN)
    {
      const LlkMove next = { .verb = LLK_LINK_VERB_STAGE,
                             .data = draw_deal (deals, arcade->stage + 1, random) };

      if (llk_link_rules.apply (state, &next, NULL) != LLK_OUTCOME_ACCEPTED)
        g_error ("A stage's board was refused");
    }
  tally->n_late += llk_link_arcade_is_out_of_time (arcade);
  tally->time_ms += arcade->now_ms;
  if (status != LLK_STATUS_WON)
    return;
  tally->n_finished++;
  tally->score += arcade->score;
  tally->spare_points +=
      arcade->lives * arcade->tuning.life_points + arcade->hints * arcade->tuning.hint_points;
}

static void
report (const char *difficulty, const char *player, const Tally *tally)
{
  const double n_runs = tally->n_played[0];

  g_print ("| %s | %s | %.1f | %.0f | %.0f | %.0f | %.1f | %.2f | %.2f | %.0f | %.0f |", difficulty, player,
           (double) tally->time_ms / 1000 / (double) tally->n_pairs, 100 * tally->n_finished / n_runs,
           100 * tally->n_late / n_runs, 100 * (n_runs - tally->n_finished - tally->n_late) / n_runs,
           tally->n_rescues / n_runs, tally->n_burnt / n_runs, tally->n_stripped / n_runs,
           tally->slowest_rescue_ms, 100 * (double) tally->spare_points / (double) MAX (tally->score, 1));
  for (int i = 0; i < LLK_LINK_N_STAGES; i++)
    g_print (" %.0f", 100 * tally->n_ended[i] / n_runs);
  g_print (" |");
  for (int i = 0; i < LLK_LINK_N_STAGES && tally->n_played[i] > 0; i++)
    g_print (" %.0f", 100 * tally->bar_used[i] / tally->n_played[i]);
  g_print (" |\n");
}

static void
measure (const LlkLinkDifficulty *difficulty, const LlkOptions *overrides, double *slowest_deal_ms)
{
  const int n_deals = MAX (1, llk_options_get_int (overrides, "deals", N_DEALS));
  const int n_runs = MAX (1, llk_options_get_int (overrides, "runs", N_RUNS));
  g_autoptr (LlkOptions) options = llk_options_new ();
  g_autoptr (GPtrArray) deals = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GError) error = NULL;
  LlkLinkArcade arcade;

  llk_options_set (options, "mode", "arcade");
  llk_options_set (options, "difficulty", difficulty->id);
  llk_link_arcade_tune (options, difficulty);
  llk_options_merge (options, overrides);
  if (!llk_link_arcade_init (&arcade, options, &error))
    g_error ("%s", error->message);
  for (int i = 0; i < LLK_LINK_N_STAGES * n_deals; i++)
    {
      const double start = llk_bench_now ();

      g_ptr_array_add (deals, llk_link_arcade_deal (&arcade, i / n_deals + 1, i, NULL, &error));
      if (error != NULL)
        g_error ("Seed %d: %s", i, error->message);
      *slowest_deal_ms = MAX (*slowest_deal_ms, llk_bench_now () - start);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (players); i++)
    {
      LlkRandom random = llk_random_seeded (i);
      Tally tally = { 0 };

      for (int each = 0; each < n_runs; each++)
        run (options, deals, players[i].look_ms, &random, &tally);
      report (difficulty->id, players[i].name, &tally);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (LlkOptions) overrides = llk_options_new ();
  double slowest_deal_ms = 0;

  for (int i = 1; i < argc; i++)
    {
      g_auto (GStrv) parts = g_strsplit (argv[i], "=", 2);

      if (g_strv_length (parts) != 2)
        g_error ("Expected KEY=VALUE, not “%s”", argv[i]);
      llk_options_set (overrides, parts[0], parts[1]);
    }
  g_print (
      "| difficulty | player | s a pair | won, %% | out of time, %% | out of lives, %% | lives spent | on fuses | with marks taken away | slowest rescue, ms | spares, %% of score | runs ended in each stage, %% | bar used in each stage, %% |\n|---|---|---|---|---|---|---|---|---|---|---|---|---|\n");
  for (gsize i = 0; i < LLK_LINK_N_DIFFICULTIES; i++)
    {
      const LlkLinkDifficulty *difficulty = &llk_link_difficulties[i];

      if (g_str_equal (llk_options_get (overrides, "difficulty", difficulty->id), difficulty->id))
        measure (difficulty, overrides, &slowest_deal_ms);
    }
  g_print ("\nThe slowest deal took %.0f ms.\n", slowest_deal_ms);
  return 0;
}
