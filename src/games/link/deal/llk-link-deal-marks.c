#include "games/link/deal/llk-link-deal-marks.h"

#include "core/llk-error.h"
#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/solve/llk-link-solver.h"

#include <glib/gi18n.h>

#define SOLVER_NODES 20000
#define SOLVER_NODES_A_CELL 400
#define MAX_RELOCATIONS 24
#define MAX_SCATTERINGS 12

#define TILES_AN_ICE_CELL 7
#define TILES_A_LOCK 9
#define TILES_A_KEY 60
#define TILES_A_FUSE 45

static GArray *
solve_blank (const LlkLinkField *field, LlkRandom *random, const LlkBudget *budget)
{
  const int n_cells = field->width * field->height;
  g_autoptr (LlkLinkField) blank = llk_link_field_copy (field);
  LlkBudget share = { SOLVER_NODES + n_cells * SOLVER_NODES_A_CELL, budget->deadline, budget->cancelled };
  GArray *line = NULL;

  for (int i = 0; i < n_cells; i++)
    if (llk_link_is_tile (blank->kinds[i]))
      blank->kinds[i] = 1;
  llk_link_solve (blank, llk_random_next (random), &share, &line);
  return line;
}

static void
relocate (LlkLinkField *field, LlkRandom *random)
{
  LlkLinkKind kinds[LLK_LINK_MAX_CELLS] = { 0 };
  guint n_free = 0;

  for (int i = 0; i < field->width * field->height; i++)
    if (field->marks[i] == 0 && field->kinds[i] != LLK_LINK_STONE)
      kinds[n_free++] = field->kinds[i];
  llk_random_shuffle (random, kinds, n_free, sizeof *kinds);
  for (int i = 0, next = 0; i < field->width * field->height; i++)
    if (field->marks[i] == 0 && field->kinds[i] != LLK_LINK_STONE)
      field->kinds[i] = kinds[next++];
}

GArray *
llk_link_construct_marked (LlkLinkField *field, const GArray *pair_kinds, gboolean may_move,
                           LlkRandom *random, LlkBudget *budget, GError **error)
{
  g_autoptr (LlkLinkField) rest = llk_link_field_copy (field);
  GArray *line = solve_blank (rest, random, budget);

  for (int i = 0; line == NULL && may_move && i < MAX_RELOCATIONS && llk_budget_check (budget); i++)
    {
      relocate (rest, random);
      line = solve_blank (rest, random, budget);
    }
  if (line == NULL)
    {
      llk_impossible (error, _ ("No arrangement of the tiles was found that can be cleared"));
      return NULL;
    }

  for (int i = 0; i < field->width * field->height; i++)
    {
      field->kinds[i] = rest->kinds[i];
      rest->ids[i] = (guint16) i;
    }
  for (guint i = 0; i < line->len; i++)
    {
      const LlkLinkPair pair = g_array_index (line, LlkLinkPair, i);

      field->kinds[rest->ids[llk_link_field_index (rest, pair.from)]] =
          g_array_index (pair_kinds, LlkLinkKind, i);
      field->kinds[rest->ids[llk_link_field_index (rest, pair.to)]] =
          g_array_index (pair_kinds, LlkLinkKind, i);
      llk_link_field_remove (rest, pair);
    }
  llk_budget_spend (budget, line->len);
  return line;
}

/* Marks @count tiles that have no mark yet, in pairs that mirror each other where the shape allows. */
static void
scatter (LlkLinkField *shape, LlkLinkMark flag, guint count, LlkRandom *random)
{
  const int n_cells = shape->width * shape->height;
  const guint n_pairs = llk_link_field_count_tiles (shape) / 2;
  LlkCell cell = { 0 };

  for (int i = 0; i < n_cells * 4 && count > 0; i++)
    {
      LlkLinkMark mark = flag;

      if (i % 2 == 0 || flag == LLK_LINK_FUSE)
        cell = llk_link_field_cell (shape, (int) llk_random_below (random, n_cells));
      else
        cell.column = shape->width - 1 - cell.column;
      if (flag == LLK_LINK_FUSE)
        mark = llk_link_fuse_of (n_pairs / 2 + 1 + llk_random_below (random, n_pairs / 4 + 1));
      if (llk_link_is_tile (llk_link_field_get (shape, cell)) && llk_link_field_get_mark (shape, cell) == 0)
        count -= llk_link_field_add_mark (shape, cell, mark) == LLK_LINK_MARK_FITS;
    }
}

void
llk_link_scatter_marks (LlkLinkField *shape, LlkLinkMark flags, LlkRandom *random, const LlkBudget *budget)
{
  for (guint n_tiles = llk_link_field_count_tiles (shape), i = 0; i < MAX_SCATTERINGS;
       i++, n_tiles -= n_tiles / 4)
    {
      g_autoptr (GArray) line = NULL;

      if ((flags & LLK_LINK_LOCK) != 0)
        scatter (shape, LLK_LINK_KEY, 1 + n_tiles / TILES_A_KEY, random);
      if (llk_link_field_count_marks (shape, LLK_LINK_KEY) > 0)
        scatter (shape, LLK_LINK_LOCK, 1 + n_tiles / TILES_A_LOCK, random);
      if ((flags & LLK_LINK_FUSE) != 0)
        scatter (shape, LLK_LINK_FUSE, 1 + n_tiles / TILES_A_FUSE, random);
      if ((flags & LLK_LINK_ICE) != 0)
        scatter (shape, LLK_LINK_ICE, 1 + n_tiles / TILES_AN_ICE_CELL, random);
      line = solve_blank (shape, random, budget);
      if (line != NULL)
        return;
      g_clear_pointer (&shape->marks, g_free);
    }
}
