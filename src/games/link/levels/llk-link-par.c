#include "games/link/levels/llk-link-par.h"

#include "games/link/board/llk-link-movement.h"
#include "games/link/levels/llk-link-careless.h"
#include "games/link/solve/llk-link-computer-pace.h"

#define MAX_GAMES 24
#define PLAYOUT_NODES 8000
#define STEP_S 5

/* Timing a move lists every legal pair. This many cells are looked at in all, so on a large board only some
 * of the moves are timed. */
#define TIMED_CELLS 100000

/* On a board with more tiles, one playout could overrun the nodes by far. */
#define MAX_TILES_FOR_PLAYOUTS 400

/* Lines that careless play wins with. Where it finds none, the known @line stands in. */
static GPtrArray *
collect_wins (const LlkLinkField *field, const GArray *line, LlkRandom *random)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  if (2 * line->len <= MAX_TILES_FOR_PLAYOUTS)
    {
      LlkBudget budget = llk_budget_of_nodes (PLAYOUT_NODES);
      g_autoptr (LlkLinkPlayer) player = llk_link_careless_start (field, &budget);

      while (lines->len < MAX_GAMES && budget.nodes > 0)
        if (llk_link_careless_play (player, field, random, &budget).won)
          g_ptr_array_add (lines, llk_link_player_get_line (player));
    }
  if (lines->len == 0)
    g_ptr_array_add (lines, g_array_copy ((GArray *) line));
  return lines;
}

/* Times one move in every @stride, and scales the sum up to the whole line. */
static gint64
time_game (const LlkLinkField *field, const GArray *line, guint stride, LlkRandom *random)
{
  g_autoptr (LlkLinkField) rest = llk_link_field_copy (field);
  gint64 ms = 0;
  gint64 n_timed = 0;

  for (guint i = 0; i < line->len; i++)
    {
      if (i % stride == stride / 2)
        {
          ms += llk_link_pace_time_move (rest, LLK_LINK_SKILL_STEADY, random);
          n_timed++;
        }
      llk_link_field_remove (rest, g_array_index (line, LlkLinkPair, i));
    }
  return ms * line->len / MAX (n_timed, 1);
}

int
llk_link_measure_par (const LlkLinkField *field, const GArray *line)
{
  const guint cells_a_game = MAX (line->len, 1) * (guint) (field->width * field->height);
  const guint n_games = CLAMP (TIMED_CELLS / cells_a_game, 1, MAX_GAMES);
  const guint stride = 1 + cells_a_game / (2 * TIMED_CELLS);
  LlkRandom random = llk_random_seeded (0);
  g_autoptr (GPtrArray) lines = collect_wins (field, line, &random);
  gint64 ms = 0;

  for (guint game = 0; game < n_games; game++)
    ms += time_game (field, g_ptr_array_index (lines, game % lines->len), stride, &random);
  return (int) (ms / n_games / 1000 / STEP_S + 1) * STEP_S;
}
