/* Whole arcade runs by simulated players. An argument overrides the time a pair, in milliseconds. */

#include "games/link/board/llk-link-path.h"
#include "games/link/play/llk-link-computer-pace.h"
#include "games/link/play/llk-link-rules.h"

#define N_RUNS 100
#define N_DEALS 6 /* for each stage; the runs draw from these, since dealing is the slow part */

#define CLICKS_MS 800
#define MOVEMENT_MS 300   /* to find one's place after the tiles have slid */
#define PATIENCE_MS 12000 /* before asking for a hint */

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
  int n_stages;
  int n_rescues;
  int n_close_calls; /* runs that were finished after a stage cleared with under a tenth of the bar */
  gint64 n_pairs;
  gint64 time_ms;
} Tally;

/* A hint saves the player time, but is given no credit for being the better move. */
static void
play_pair (LlkLinkState *state, int look_ms, LlkRandom *random)
{
  g_autoptr (GArray) moves = llk_link_list_moves (state->field);
  LlkMove move = llk_link_move_new (
      LLK_LINK_VERB_GUESS, g_array_index (moves, LlkLinkPair, llk_random_below (random, moves->len)));
  gint64 ms = (gint64) look_ms * llk_link_pace_count_looks (state->field, random);

  if (ms > PATIENCE_MS && llk_link_rules.apply (&state->parent, &move, NULL) == LLK_OUTCOME_ACCEPTED)
    ms = PATIENCE_MS;
  ms += CLICKS_MS + (state->field->rule != LLK_LINK_RULE_STILL ? MOVEMENT_MS : 0);
  move.verb = LLK_LINK_VERB_LINK;
  if (!llk_link_rules.advance (&state->parent, state->arcade.now_ms + ms))
    llk_link_rules.apply (&state->parent, &move, NULL);
}

static void
rescue (LlkState *state, LlkRandom *random)
{
  g_auto (LlkMove) move = { .verb = LLK_LINK_VERB_RESCUE };

  move.data = llk_link_rules.prepare (state, &move, llk_random_next (random), NULL, NULL);
  if (llk_link_rules.apply (state, &move, NULL) != LLK_OUTCOME_ACCEPTED)
    g_error ("A stuck board could not be shuffled");
}

static LlkNumbers *
draw_deal (const GPtrArray *deals, int stage, LlkRandom *random)
{
  return deals->pdata[(stage - 1) * N_DEALS + llk_random_below (random, N_DEALS)];
}

static void
run (const LlkOptions *options, const GPtrArray *deals, int look_ms, LlkRandom *random, Tally *tally)
{
  g_autoptr (LlkState) state = llk_link_rules.start (options, draw_deal (deals, 1, random), NULL);
  const LlkLinkArcade *arcade = &((LlkLinkState *) state)->arcade;
  gboolean was_close = FALSE;
  LlkSummary summary = llk_link_rules.summarize (state);

  while (!llk_status_is_over (summary.status))
    {
      if (summary.status == LLK_STATUS_PLAYING)
        play_pair ((LlkLinkState *) state, look_ms, random);
      else if (summary.status == LLK_STATUS_STUCK)
        rescue (state, random);
      else
        llk_link_rules.apply (
            state,
            &(LlkMove){ .verb = LLK_LINK_VERB_STAGE, .data = draw_deal (deals, arcade->stage + 1, random) },
            NULL);
      tally->n_pairs += summary.status == LLK_STATUS_PLAYING;
      tally->n_rescues += summary.status == LLK_STATUS_STUCK;
      summary = llk_link_rules.summarize (state);
      was_close |= (arcade->deadline_ms - arcade->now_ms) * 10 < summary.allowance_ms;
    }

  tally->n_finished += summary.status == LLK_STATUS_WON;
  tally->n_close_calls += summary.status == LLK_STATUS_WON && was_close;
  tally->n_late += llk_link_arcade_is_out_of_time (arcade);
  tally->n_stages += arcade->stage;
  tally->time_ms += arcade->now_ms;
}

static void
measure (const LlkLinkDifficulty *difficulty, const char *pair_ms)
{
  g_autoptr (LlkOptions) options = llk_options_new ();
  g_autoptr (GPtrArray) deals = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  LlkLinkArcade arcade;

  llk_options_set (options, "mode", "arcade");
  llk_options_set (options, "difficulty", difficulty->id);
  llk_link_arcade_tune (options, difficulty);
  if (pair_ms != NULL)
    llk_options_set (options, "pair-ms", pair_ms);
  if (!llk_link_arcade_init (&arcade, options, NULL))
    g_error ("The time a pair is out of range");
  for (int i = 0; i < LLK_LINK_N_STAGES * N_DEALS; i++)
    g_ptr_array_add (deals, llk_link_arcade_deal (&arcade, i / N_DEALS + 1, i, NULL, NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (players); i++)
    {
      LlkRandom random = llk_random_seeded (i);
      Tally tally = { 0 };

      for (int each = 0; each < N_RUNS; each++)
        run (options, deals, players[i].look_ms, &random, &tally);
      g_print ("| %s | %s | %.1f | %d | %d | %d | %d | %.1f | %.1f |\n", difficulty->id, players[i].name,
               (double) tally.time_ms / 1000 / (double) tally.n_pairs, tally.n_finished, tally.n_close_calls,
               tally.n_late, N_RUNS - tally.n_finished - tally.n_late, (double) tally.n_stages / N_RUNS,
               (double) tally.n_rescues / N_RUNS);
    }
}

int
main (int argc, char **argv)
{
  g_print (
      "| level | player | s a pair | finished | of them, narrowly | out of time | out of lives | mean last stage | lives spent |\n|---|---|---|---|---|---|---|---|---|\n");
  for (gsize i = 0; i < LLK_LINK_N_DIFFICULTIES; i++)
    measure (&llk_link_difficulties[i], argc > 1 ? argv[1] : NULL);
  return 0;
}
