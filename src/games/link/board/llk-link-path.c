#include "games/link/board/llk-link-path.h"

#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-reach.h"

#define RING_SIDE (LLK_LINK_MAX_SIDE + 2)

/* The best route found to a cell. n_strokes is 0 until the cell is reached. */
typedef struct
{
  int n_strokes;
  int length;
  LlkCell corner;
} Visit;

static const LlkCell directions[] = { { 0, -1 }, { -1, 0 }, { 1, 0 }, { 0, 1 } };

static gboolean
is_open (const LlkLinkField *field, LlkCell cell)
{
  if (llk_link_field_contains (field, cell))
    return !llk_link_field_blocks (field, cell);
  return field->outside && cell.column >= -1 && cell.column <= field->width && cell.row >= -1
         && cell.row <= field->height;
}

/* Adds a stroke to @path, if the way to @end is open. Only the link's @target may be occupied. */
static gboolean
extend (const LlkLinkField *field, LlkLinkPath *path, LlkCell end, LlkCell target)
{
  LlkCell cell = path->points[path->n_points - 1];
  const LlkCell direction = { CLAMP (end.column - cell.column, -1, 1), CLAMP (end.row - cell.row, -1, 1) };

  if (llk_cell_equal (cell, end))
    return TRUE;
  do
    {
      cell = llk_cell_add (cell, direction);
      if (!is_open (field, cell) && !llk_cell_equal (cell, target))
        return FALSE;
    }
  while (!llk_cell_equal (cell, end));
  path->points[path->n_points++] = end;
  return TRUE;
}

static int
path_length (const LlkLinkPath *path)
{
  int length = 0;

  for (guint i = 1; i < path->n_points; i++)
    length += llk_cell_distance (path->points[i - 1], path->points[i]);
  return length;
}

/* Keeps in @best the link whose middle stroke runs from @first to @second, if it is open and better. */
static void
try_middle (const LlkLinkField *field, LlkLinkPair pair, LlkCell first, LlkCell second, LlkLinkPath *best)
{
  LlkLinkPath path = { 1, { pair.from } };

  if (llk_cell_equal (first, second) || !extend (field, &path, first, pair.to)
      || !extend (field, &path, second, pair.to) || !extend (field, &path, pair.to, pair.to))
    return;
  if (best->n_points == 0 || path.n_points < best->n_points
      || (path.n_points == best->n_points && path_length (&path) < path_length (best)))
    *best = path;
}

gboolean
llk_link_find_path (const LlkLinkField *field, LlkCell from, LlkCell to, LlkLinkPath *path)
{
  const LlkLinkKind kind = llk_link_field_get (field, from);
  const LlkLinkPair pair = { from, to };
  LlkLinkPath best = { 0 };

  if (!llk_link_field_can_pick (field, from) || !llk_link_field_can_pick (field, to)
      || llk_link_field_get (field, to) != kind || llk_cell_equal (from, to)
      || llk_link_field_is_burnt (field))
    return FALSE;

  /* If the caller wants no path, any link will do. */
  for (int row = -1; row <= field->height && (path != NULL || best.n_points == 0); row++)
    try_middle (field, pair, LLK_CELL (from.column, row), LLK_CELL (to.column, row), &best);
  for (int column = -1; column <= field->width && (path != NULL || best.n_points == 0); column++)
    try_middle (field, pair, LLK_CELL (column, from.row), LLK_CELL (column, to.row), &best);

  if (path != NULL && best.n_points > 0)
    *path = best;
  return best.n_points > 0;
}

static Visit *
visit_at (Visit *visits, LlkCell cell)
{
  return &visits[(cell.row + 1) * RING_SIDE + cell.column + 1];
}

/* Draws one more stroke from @corner, and queues the cells that it is the first to reach. */
static void
cast_stroke (const LlkLinkField *field, LlkCell corner, LlkCell direction, LlkCell target, Visit *visits,
             GArray *queue)
{
  const Visit start = *visit_at (visits, corner);

  for (LlkCell cell = llk_cell_add (corner, direction);
       is_open (field, cell) || llk_cell_equal (cell, target); cell = llk_cell_add (cell, direction))
    {
      const Visit next = { start.n_strokes + 1, start.length + llk_cell_distance (corner, cell), corner };
      Visit *visit = visit_at (visits, cell);
      const gboolean is_new = visit->n_strokes == 0;

      if (is_new || (next.n_strokes == visit->n_strokes && next.length < visit->length))
        *visit = next;
      if (llk_cell_equal (cell, target))
        return;
      if (is_new)
        g_array_append_val (queue, cell);
    }
}

GArray *
llk_link_find_route (const LlkLinkField *field, LlkCell from, LlkCell to)
{
  g_autofree Visit *visits = g_new0 (Visit, (gsize) RING_SIDE * RING_SIDE);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (LlkCell));
  GArray *route;

  if (!llk_link_field_contains (field, from) || !llk_link_field_contains (field, to)
      || llk_cell_equal (from, to))
    return NULL;

  /* Breadth first by strokes, so a cell's length is final before any stroke starts from it. */
  g_array_append_val (queue, from);
  for (guint i = 0; i < queue->len; i++)
    for (gsize d = 0; d < G_N_ELEMENTS (directions); d++)
      cast_stroke (field, g_array_index (queue, LlkCell, i), directions[d], to, visits, queue);
  if (visit_at (visits, to)->n_strokes == 0)
    return NULL;

  route = g_array_new (FALSE, FALSE, sizeof (LlkCell));
  for (LlkCell cell = to; !llk_cell_equal (cell, from); cell = visit_at (visits, cell)->corner)
    g_array_prepend_val (route, cell);
  g_array_prepend_val (route, from);
  return route;
}

/* It stops at the first cell that brings their number to @enough. */
static GArray *
list_moves (const LlkLinkField *field, guint enough)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (LlkLinkPair));
  guint16 reached[LLK_LINK_MAX_CELLS];
  LlkLinkObstacles obstacles;

  if (llk_link_field_is_burnt (field))
    return moves;
  llk_link_obstacles_init (&obstacles, field);
  for (int index = 0; index < field->width * field->height && moves->len < enough; index++)
    {
      const LlkCell from = llk_link_field_cell (field, index);
      const guint n_reached = llk_link_field_can_pick (field, from)
                                  ? llk_link_obstacles_reach (&obstacles, field, from, reached)
                                  : 0;

      for (guint i = 0; i < n_reached; i++)
        if (reached[i] > index && field->kinds[reached[i]] == field->kinds[index]
            && llk_link_field_can_pick (field, llk_link_field_cell (field, reached[i])))
          {
            const LlkLinkPair pair = { from, llk_link_field_cell (field, reached[i]) };

            g_array_append_val (moves, pair);
          }
    }
  return moves;
}

GArray *
llk_link_list_moves (const LlkLinkField *field)
{
  return list_moves (field, G_MAXUINT);
}

gboolean
llk_link_has_move (const LlkLinkField *field)
{
  g_autoptr (GArray) moves = list_moves (field, 1);

  return moves->len > 0;
}
