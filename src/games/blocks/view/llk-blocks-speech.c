/* What a screen reader hears of the field and the piece. */

#include "games/blocks/view/llk-blocks-view.h"

#include <glib/gi18n.h>

static const char *
name_shape (LlkBlocksShape shape)
{
  static const char *const names[] = { N_ ("Empty"),   N_ ("I piece"), N_ ("O piece"),
                                       N_ ("T piece"), N_ ("S piece"), N_ ("Z piece"),
                                       N_ ("J piece"), N_ ("L piece"), N_ ("Block") };

  return _ (names[shape]);
}

static guint
get_columns (LlkBlocksPiece piece)
{
  LlkCell cells[4];
  guint columns = 0;

  if (piece.shape == LLK_BLOCKS_NONE)
    return 0;
  llk_blocks_piece_get_cells (piece, cells);
  for (guint i = 0; i < 4; i++)
    columns |= 1U << cells[i].column;
  return columns;
}

static char *
name_columns (guint columns)
{
  const int first = g_bit_nth_lsf (columns, -1) + 1;
  const int last = g_bit_nth_msf (columns, -1) + 1;

  return first == last ? g_strdup_printf (_ ("column %d"), first)
                       : g_strdup_printf (_ ("columns %d to %d"), first, last);
}

static char *
describe_pieces (const LlkBlocksState *state)
{
  g_autofree char *columns = name_columns (get_columns (state->piece));

  /* Translators: such as "T piece, columns 4 to 6. Next: I piece." */
  return g_strdup_printf (_ ("%s, %s. Next: %s."), name_shape (state->piece.shape), columns,
                          name_shape (state->next[0]));
}

void
llk_blocks_view_say_heights (const LlkBlocksView *self)
{
  g_autoptr (GString) heights = g_string_new (NULL);

  for (int column = 0; column < LLK_BLOCKS_WIDTH; column++)
    g_string_append_printf (heights, "%s%d", column > 0 ? ", " : "",
                            llk_blocks_get_height (self->state, column));
  /* Translators: %s is ten numbers, one for each column from the left. */
  llk_view_say (&self->parent, LLK_VOICE_SPOKEN, _ ("Heights: %s."), heights->str);
}

/* The piece's place is told as the heights that its columns would have. */
void
llk_blocks_view_say_landing (const LlkBlocksView *self)
{
  const LlkView *view = &self->parent;
  g_autoptr (GString) heights = g_string_new (NULL);
  LlkBlocksState after = *self->state;
  const guint columns = get_columns (after.piece);
  int n_gaps = 0;
  guint n_lines = 0;
  LlkCell cells[4];

  if (columns == 0)
    return;
  llk_blocks_piece_get_cells (llk_blocks_find_ghost (self->state), cells);
  for (guint i = 0; i < 4; i++)
    after.cells[cells[i].row][cells[i].column] = LLK_BLOCKS_GIVEN;
  for (int column = g_bit_nth_lsf (columns, -1); column >= 0; column = g_bit_nth_lsf (columns, column))
    {
      const int height = llk_blocks_get_height (&after, column);

      g_string_append_printf (heights, "%s%d", heights->len > 0 ? ", " : "", height);
      for (int row = llk_blocks_get_height (self->state, column); row < height; row++)
        n_gaps += after.cells[row][column] == LLK_BLOCKS_NONE;
    }
  for (int row = 0; row < LLK_BLOCKS_ROWS; row++)
    n_lines += memchr (after.cells[row], LLK_BLOCKS_NONE, LLK_BLOCKS_WIDTH) == NULL;

  /* Translators: %s is the heights of the piece's columns once it has landed, such as "3, 4, 3". */
  llk_view_say (view, LLK_VOICE_SPOKEN, _ ("Lands at heights %s."), heights->str);
  if (n_gaps > 0)
    llk_view_say (view, LLK_VOICE_SPOKEN, ngettext ("Covers %d gap.", "Covers %d gaps.", n_gaps), n_gaps);
  if (n_lines > 0)
    llk_view_say (view, LLK_VOICE_SPOKEN, ngettext ("Clears %u line.", "Clears %u lines.", n_lines), n_lines);
}

void
llk_blocks_view_announce (LlkBlocksView *self, gboolean with_banners)
{
  g_autofree char *pieces = describe_pieces (self->state);

  for (guint i = 0; with_banners && i < self->n_banners; i++)
    llk_view_say (&self->parent, LLK_VOICE_SPOKEN, "%s", self->banners[i].text);
  self->said_columns = get_columns (self->state->piece);
  if (self->said_columns != 0)
    llk_view_say (&self->parent, LLK_VOICE_SPOKEN, "%s", pieces);
}

void
llk_blocks_view_say_columns (LlkBlocksView *self)
{
  const guint columns = get_columns (self->state->piece);
  g_autofree char *name = name_columns (columns);

  if (columns != 0 && columns != self->said_columns)
    llk_view_say (&self->parent, LLK_VOICE_SPOKEN, "%s", name);
  self->said_columns = columns;
}

char *
llk_blocks_view_describe_status (const LlkView *view)
{
  const LlkBlocksState *state = ((const LlkBlocksView *) view)->state;
  g_autofree char *pieces = state->piece.shape != LLK_BLOCKS_NONE ? describe_pieces (state) : g_strdup ("");
  /* Translators: %s is a piece, such as "T piece". */
  g_autofree char *held =
      state->held != LLK_BLOCKS_NONE ? g_strdup_printf (_ ("Held: %s."), name_shape (state->held)) : NULL;

  return g_strjoin (" ", pieces, held, NULL);
}

static gboolean
covers (LlkBlocksPiece piece, LlkCell cell)
{
  LlkCell cells[4];

  if (piece.shape == LLK_BLOCKS_NONE)
    return FALSE;
  llk_blocks_piece_get_cells (piece, cells);
  for (guint i = 0; i < 4; i++)
    if (llk_cell_equal (cells[i], cell))
      return TRUE;
  return FALSE;
}

LlkCellInfo
llk_blocks_view_describe_cell (const LlkView *view, LlkCell cell)
{
  const LlkBlocksState *state = ((const LlkBlocksView *) view)->state;
  const LlkCell place = LLK_CELL (cell.column, LLK_BLOCKS_HEIGHT - 1 - cell.row);
  const gboolean is_filled = state->cells[place.row][place.column] != LLK_BLOCKS_NONE;
  const LlkBlocksShape face = covers (state->piece, place) ? state->piece.shape
                              : is_filled                  ? LLK_BLOCKS_GIVEN
                                                           : LLK_BLOCKS_NONE;

  return (LlkCellInfo){ .face = g_strdup (name_shape (face)) };
}
