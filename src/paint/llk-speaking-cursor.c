#include "paint/llk-speaking-cursor.h"

#include <glib/gi18n.h>

/* Shorter runs of equal cells are read out cell by cell. */
#define SHORTEST_RUN 3

static const LlkCell directions[] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };

char *
llk_view_name_cell (const LlkView *view, LlkCell cell)
{
  g_auto (LlkCellInfo) info = view->klass->describe_cell (view, cell);

  return llk_cell_name (info.face, cell);
}

char *
llk_view_describe_size (const LlkView *view)
{
  const LlkGrid grid = view->klass->get_grid (view);

  /* Translators: the size of a board, in columns and rows. */
  return g_strdup_printf (_ ("%d wide, %d high."), grid.columns, grid.rows);
}

void
llk_view_move_cursor (LlkView *view, LlkCell cell)
{
  g_autofree char *name = llk_view_name_cell (view, cell);

  if (llk_cell_equal (view->cursor, cell))
    llk_view_say (view, LLK_VOICE_SPOKEN, "%s", name);
  view->cursor = cell;
}

static void
move (LlkView *view, LlkCell seen, gboolean jumps)
{
  const LlkGrid grid = view->klass->get_grid (view);
  const LlkCell direction = grid.is_turned ? LLK_CELL (seen.row, seen.column) : seen;
  LlkCell cell = llk_cell_add (view->cursor, direction);

  if (!llk_grid_contains (&grid, cell))
    {
      llk_view_say (view, LLK_VOICE_SPOKEN, "%s", _ ("Edge of the board"));
      return;
    }
  for (; llk_grid_contains (&grid, cell); cell = llk_cell_add (cell, direction))
    {
      g_auto (LlkCellInfo) info = view->klass->describe_cell (view, cell);

      if (!jumps || !info.is_empty)
        {
          view->cursor = cell;
          return;
        }
    }
  llk_view_say (view, LLK_VOICE_SPOKEN, "%s", _ ("Empty up to the edge"));
}

static char *
list_faces (const LlkView *view, LlkCell cell, LlkCell direction)
{
  const LlkGrid grid = view->klass->get_grid (view);
  g_autoptr (GPtrArray) faces = g_ptr_array_new_with_free_func (g_free);
  GString *text = g_string_new (NULL);

  for (; llk_grid_contains (&grid, cell); cell = llk_cell_add (cell, direction))
    g_ptr_array_add (faces, view->klass->describe_cell (view, cell).face);
  for (guint i = 0, length = 1; i < faces->len; i += length)
    {
      const char *face = faces->pdata[i];

      for (length = 1; i + length < faces->len && g_str_equal (face, faces->pdata[i + length]);)
        length++;
      g_string_append (text, i > 0 ? ", " : "");
      if (length >= SHORTEST_RUN)
        /* Translators: a run of equal cells, such as "Empty 4 times". */
        g_string_append_printf (text, ngettext ("%s %u time", "%s %u times", length), face, length);
      else
        {
          g_string_append (text, face);
          length = 1;
        }
    }
  return g_string_free (text, FALSE);
}

void
llk_speaking_cursor_run (LlkView *view, LlkReaderControl control)
{
  g_autofree char *faces = NULL;

  if (control == LLK_READER_ROW)
    {
      faces = list_faces (view, LLK_CELL (0, view->cursor.row), directions[LLK_READER_RIGHT]);
      /* Translators: %s lists its cells. */
      llk_view_say (view, LLK_VOICE_SPOKEN, _ ("Row %d: %s"), view->cursor.row + 1, faces);
    }
  else if (control == LLK_READER_COLUMN)
    {
      faces = list_faces (view, LLK_CELL (view->cursor.column, 0), directions[LLK_READER_DOWN]);
      /* Translators: %s lists its cells. */
      llk_view_say (view, LLK_VOICE_SPOKEN, _ ("Column %d: %s"), view->cursor.column + 1, faces);
    }
  else
    move (view, directions[control % G_N_ELEMENTS (directions)], control >= LLK_READER_JUMP_LEFT);
}
