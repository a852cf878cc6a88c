/* What the model relies on, checked for every game. */

#include "core/llk-log-text.h"
#include "games/blocks/play/llk-blocks-rules.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/play/llk-link-rules.h"
#include "games/llk-games.h"
#include "games/mines/play/llk-mines-rules.h"
#include "llk-test-match.h"
#include "model/match/llk-import-export.h"

#define N_SEEDS 6
#define N_MOVES 30

typedef struct
{
  const LlkRules *rules;
  const char *options;
  LlkMove (*pick) (const LlkState *state, LlkRandom *random); /* often legal, and sometimes not */
} Player;

static int
roll (LlkRandom *random, guint limit)
{
  return (int) llk_random_below (random, limit);
}

static LlkMove
pick_link (const LlkState *state, LlkRandom *random)
{
  g_autoptr (GArray) moves = llk_link_list_moves (((const LlkLinkState *) state)->field);

  if (moves->len == 0 || roll (random, 20) == 0)
    return (LlkMove){ .verb = LLK_LINK_VERB_SHUFFLE };
  return llk_link_move_new (LLK_LINK_VERB_LINK,
                            g_array_index (moves, LlkLinkPair, roll (random, moves->len)));
}

static LlkMove
pick_mines (const LlkState *state, LlkRandom *random)
{
  const LlkMinesState *mines = (const LlkMinesState *) state;
  const int index = roll (random, mines->seen->width * mines->seen->height);
  const LlkCell cell = llk_mines_map_cell (mines->seen, index);
  const gboolean is_mine = mines->board != NULL && mines->board->cells[index] == LLK_MINES_MINE;

  if (mines->seen->cells[index] != LLK_MINES_COVERED)
    return llk_mines_move_new (LLK_MINES_VERB_CHORD, cell, 0);
  if (roll (random, 8) < (is_mine ? 7 : 1))
    return llk_mines_move_new (LLK_MINES_VERB_MARK, cell, roll (random, 3));
  return llk_mines_move_new (LLK_MINES_VERB_OPEN, cell, 0);
}

static LlkMove
pick_blocks (const LlkState *state, LlkRandom *random)
{
  return (LlkMove){ .verb = roll (random, 4) == 0 ? LLK_BLOCKS_VERB_RELEASE : LLK_BLOCKS_VERB_PRESS,
                    .args = { roll (random, LLK_BLOCKS_N_KEYS + 1) } };
}

static const Player players[] = {
  { &llk_link_rules, "difficulty=beginner rule=down", pick_link },
  { &llk_mines_rules, "difficulty=intermediate", pick_mines },
  { &llk_blocks_rules, "mode=marathon difficulty=hard", pick_blocks },
};

static LlkOutcome
apply (LlkState *state, LlkMove *move)
{
  LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);
  const LlkOutcome outcome = state->rules->apply (state, move, NULL);

  if (outcome != LLK_OUTCOME_NEEDS_DATA)
    return outcome;
  move->data = state->rules->prepare (state, move, 1, &budget, NULL);
  return state->rules->apply (state, move, NULL);
}

/* Positions are opaque, so they are compared by how each plays on. */
static char *
play_on (const Player *player, LlkState *state)
{
  LlkRandom random = llk_random_seeded (99);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < 2 * N_MOVES; i++)
    {
      const LlkSummary summary = player->rules->summarize (state);
      g_auto (LlkMove) move = { 0 };

      g_string_append_printf (text, "(%d %d %d)", summary.status, summary.assisted, summary.score);
      if (llk_status_is_over (summary.status))
        break;
      move = player->pick (state, &random);
      g_string_append_printf (text, "%u %d %d %d", move.verb, move.args[0], move.args[1],
                              apply (state, &move));
    }
  return g_string_free (text, FALSE);
}

static char *
describe (const Player *player, const LlkState *state)
{
  g_autoptr (LlkState) copy = player->rules->copy (state);

  return play_on (player, copy);
}

static void
assert_described (const Player *player, const LlkState *state, const char *expected)
{
  g_autofree char *actual = describe (player, state);

  g_assert_cmpstr (actual, ==, expected);
}

static gboolean
play (const Player *player, LlkMatch *match, LlkRandom *random)
{
  llk_match_advance (match, match->time_ms + 100);
  return !llk_status_is_over (match->summary.status)
         && match_play (match, player->pick (match->state, random));
}

static LlkMatch *
play_some (const Player *player, guint64 seed, int n_moves)
{
  LlkMatch *match = match_from_seed (player->rules, player->options, seed);
  LlkRandom random = llk_random_seeded (seed);

  for (int i = 0; i < n_moves; i++)
    play (player, match, &random);
  return match;
}

static void
check_seeds (gconstpointer player)
{
  g_autoptr (GHashTable) saves = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; i < 2 * N_SEEDS; i++)
    {
      g_autoptr (LlkMatch) match = play_some (player, i % N_SEEDS, N_MOVES);

      g_assert_cmpint (g_hash_table_add (saves, llk_log_to_text (match->log, 0)), ==, i < N_SEEDS);
    }
}

static void
check_copies (gconstpointer data)
{
  const Player *player = data;

  for (int n_moves = 0; n_moves < N_MOVES; n_moves++)
    {
      g_autoptr (LlkMatch) match = play_some (player, n_moves, n_moves);
      g_autoptr (LlkState) copy = player->rules->copy (match->state);
      g_autofree char *expected = play_on (player, match->state);

      g_clear_pointer (&match, llk_match_free);
      assert_described (player, copy, expected);
    }
}

static void
check_saves (gconstpointer player)
{
  for (int n_moves = 0; n_moves < N_MOVES; n_moves++)
    {
      g_autoptr (LlkMatch) match = play_some (player, n_moves % N_SEEDS, n_moves);
      g_autofree char *expected = describe (player, match->state);
      g_autofree char *text = llk_log_to_text (match->log, match->time_ms);
      g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
      g_autoptr (LlkMatch) loaded = llk_import_log (bytes, NULL);

      g_assert_nonnull (loaded);
      g_assert_cmpuint (loaded->n_moves, ==, match->n_moves);
      g_assert_cmpint (loaded->time_ms, ==, match->time_ms);
      assert_described (player, loaded->state, expected);
    }
}

static void
check_codes (gconstpointer player)
{
  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (LlkMatch) match = play_some (player, seed, N_MOVES);
      g_autoptr (LlkMatch) restarted = llk_match_new_restart (match, LLK_ORIGIN_RESTART);
      g_autofree char *expected = describe (player, restarted->state);
      g_autofree char *code = llk_export_code (match, NULL);
      g_autoptr (LlkMatch) shared = llk_import_code (code, NULL);
      g_autofree char *again = llk_export_code (shared, NULL);

      g_assert_cmpstr (again, ==, code);
      g_assert_true (shared->assisted);
      assert_described (player, shared->state, expected);
    }
}

static void
check_undo (gconstpointer player)
{
  g_autoptr (LlkMatch) match = play_some (player, 3, 0);
  LlkRandom random = llk_random_seeded (3);

  for (int i = 0; i < N_MOVES; i++)
    {
      g_autofree char *before = describe (player, match->state);
      const gboolean played = play (player, match, &random);
      g_autofree char *after = describe (player, match->state);

      if (!played)
        continue;
      g_assert_cmpint (match_step (match, LLK_EVENT_UNDO), ==, match->summary.allows_undo);
      if (!match->summary.allows_undo)
        continue;
      g_assert_true (match->assisted);
      assert_described (player, match->state, before);
      g_assert_true (match_step (match, LLK_EVENT_REDO));
      assert_described (player, match->state, after);
    }
}

static guint32
pick_number (LlkRandom *random)
{
  static const guint32 extremes[] = { 0, 101, 10000, G_MAXINT, (guint32) G_MININT, G_MAXUINT32 };

  return roll (random, 5) == 0 ? extremes[roll (random, G_N_ELEMENTS (extremes))]
                               : (guint32) roll (random, 12);
}

static void
check_garbage_moves (gconstpointer data)
{
  const Player *player = data;
  LlkRandom random = llk_random_seeded (4);
  guint n_verbs = 0;
  int n_refused = 0;

  while (player->rules->verbs[n_verbs].name != NULL)
    n_verbs++;
  for (int i = 0; i < 300; i++)
    {
      g_autoptr (LlkMatch) match = play_some (player, i % N_SEEDS, i % 5);
      g_autofree char *before = describe (player, match->state);
      g_auto (LlkMove) move = { .verb = roll (&random, n_verbs), .data = i % 2 ? llk_numbers_new () : NULL };
      g_autoptr (GError) error = NULL;
      LlkOutcome outcome;

      for (guint k = 0; k < player->rules->verbs[move.verb].n_args; k++)
        move.args[k] = (int) pick_number (&random);
      for (int k = roll (&random, 50); move.data != NULL && k > 0; k--)
        llk_numbers_add (move.data, pick_number (&random));
      outcome = player->rules->apply (match->state, &move, &error);
      g_assert_cmpint (error != NULL, ==, outcome == LLK_OUTCOME_REFUSED);
      n_refused += outcome == LLK_OUTCOME_REFUSED;
      if (outcome != LLK_OUTCOME_ACCEPTED)
        assert_described (player, match->state, before);
    }
  g_assert_cmpint (n_refused, >, 100);
}

static void
check_garbage_deals (gconstpointer data)
{
  const Player *player = data;
  g_autoptr (LlkMatch) played = play_some (player, 5, N_MOVES);
  g_autoptr (LlkMatch) match = llk_match_new_restart (played, LLK_ORIGIN_RESTART);
  LlkRandom random = llk_random_seeded (5);
  int n_refused = 0;

  for (guint i = 0; i < 1000; i++)
    {
      g_autoptr (LlkNumbers) deal = g_array_copy (match->log->deal);
      g_autoptr (GError) error = NULL;
      g_autoptr (LlkState) state = NULL;

      if (i < deal->len)
        g_array_set_size (deal, i);
      else
        g_array_index (deal, guint32, roll (&random, i % 2 ? deal->len : MIN (deal->len, 4))) =
            pick_number (&random);
      state = player->rules->start (match->log->options, deal, &error);
      g_assert_cmpint (error != NULL, ==, state == NULL);
      n_refused += state == NULL;
      if (state != NULL)
        g_free (describe (player, state));
    }
  g_assert_cmpint (n_refused, >, 0);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    GTestDataFunc run;
  } checks[] = {
    { "seeds", check_seeds },
    { "copies", check_copies },
    { "saves", check_saves },
    { "codes", check_codes },
    { "undo", check_undo },
    { "garbage-moves", check_garbage_moves },
    { "garbage-deals", check_garbage_deals },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize game = 0; llk_games[game] != NULL; game++)
    {
      g_assert_cmpuint (game, <, G_N_ELEMENTS (players));
      g_assert_true (players[game].rules == llk_games[game]);
      for (gsize i = 0; i < G_N_ELEMENTS (checks); i++)
        {
          g_autofree char *path = g_strdup_printf ("/contract/%s/%s", llk_games[game]->id, checks[i].name);

          g_test_add_data_func (path, &players[game], checks[i].run);
        }
    }
  return g_test_run ();
}
