/* The keys that find cells and read them out, for a player who cannot take in the board at a glance. */

#include "games/mines/view/llk-mines-view.h"

#include <glib/gi18n.h>

void
llk_mines_view_read_neighbors (const LlkMinesView *self)
{
  static const char *const sides[3][3] = {
    { N_ ("above left"), N_ ("above"), N_ ("above right") },
    { N_ ("left"), NULL, N_ ("right") },
    { N_ ("below left"), N_ ("below"), N_ ("below right") },
  };
  const LlkView *view = &self->parent;
  const LlkMinesPosition *seen = self->state->seen;
  int neighbors[8];
  const int n =
      llk_mines_map_list_neighbors (seen, llk_mines_map_index (seen, self->parent.cursor), neighbors);
  g_autoptr (GPtrArray) faces = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < n; i++)
    g_ptr_array_add (faces,
                     llk_mines_view_describe_cell (view, llk_mines_map_cell (seen, neighbors[i])).face);

  /* Equal cells are named together, and the unopened ones first, as those are what the player must count. */
  for (int turn = 0; turn < 2 * n; turn++)
    {
      const int first = turn % n;
      guint earliest = 0;

      g_ptr_array_find_with_equal_func (faces, faces->pdata[first], g_str_equal, &earliest);
      if ((int) earliest < first || llk_mines_is_covered (self->state, neighbors[first]) != (turn < n))
        continue;
      g_string_append_printf (text, "%s%s:", text->len > 0 ? ".\n" : "", (const char *) faces->pdata[first]);
      for (int i = first; i < n; i++)
        {
          const LlkCell cell = llk_mines_map_cell (seen, neighbors[i]);

          if (g_str_equal (faces->pdata[i], faces->pdata[first]))
            g_string_append_printf (text, "%s %s", i > first ? "," : "",
                                    _ (sides[cell.row - self->parent.cursor.row + 1]
                                            [cell.column - self->parent.cursor.column + 1]));
        }
    }
  llk_view_say (view, LLK_VOICE_SPOKEN, "%s.", text->str);
}

static gboolean
is_unfinished (const LlkMinesState *state, int index)
{
  int neighbors[8];
  const int n =
      llk_mines_is_covered (state, index) ? 0 : llk_mines_map_list_neighbors (state->seen, index, neighbors);

  for (int i = 0; i < n; i++)
    if (llk_mines_can_open (state, neighbors[i]))
      return TRUE;
  return FALSE;
}

/* Where no number has a cell left to settle, any cell that is left will do. */
void
llk_mines_view_go_to_next (LlkMinesView *self)
{
  const LlkMinesState *state = self->state;
  const int n_cells = llk_mines_count_cells (state);
  const int start = llk_mines_map_index (state->seen, self->parent.cursor);

  for (int offset = 1; offset <= 2 * n_cells; offset++)
    {
      const int index = (start + offset) % n_cells;

      if (offset <= n_cells ? is_unfinished (state, index) : llk_mines_can_open (state, index))
        {
          llk_view_move_cursor (&self->parent, llk_mines_map_cell (state->seen, index));
          return;
        }
    }
}

char *
llk_mines_view_describe_status (const LlkView *view)
{
  const LlkMinesState *state = ((const LlkMinesView *) view)->state;
  g_autofree char *size = llk_view_describe_size (view);
  g_autofree char *covered = NULL;
  guint n_covered = 0;

  for (int i = 0; i < llk_mines_count_cells (state); i++)
    n_covered += llk_mines_can_open (state, i) ? 1 : 0;
  covered = g_strdup_printf (ngettext ("%u cell is covered.", "%u cells are covered.", n_covered), n_covered);
  return g_strjoin (" ", covered, size, NULL);
}
