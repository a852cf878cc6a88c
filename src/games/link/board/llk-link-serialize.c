#include "games/link/board/llk-link-serialize.h"

#include "core/llk-error.h"
#include "games/link/board/llk-link-marks.h"

#include <glib/gi18n.h>

enum
{
  AT_WIDTH,
  AT_HEIGHT,
  AT_RULE,
  AT_OUTSIDE,
  AT_CELLS
};

#define HAS_MARKS 2

static gpointer
fail (GError **error)
{
  llk_file_fail (error, LLK_FILE_ERROR_SHAPE, _ ("These numbers do not describe a board"));
  return NULL;
}

void
llk_link_line_to_numbers (const LlkLinkField *field, const GArray *line, LlkNumbers *numbers)
{
  for (guint i = 0; i < line->len; i++)
    {
      const LlkLinkPair pair = g_array_index (line, LlkLinkPair, i);

      llk_numbers_add (numbers, llk_link_field_index (field, pair.from));
      llk_numbers_add (numbers, llk_link_field_index (field, pair.to));
    }
}

GArray *
llk_link_line_from_numbers (const LlkLinkField *field, const LlkNumbers *numbers, guint first, GError **error)
{
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (LlkLinkPair));
  const guint n_cells = field->width * field->height;

  if ((numbers->len - first) % 2 != 0)
    return fail (error);

  for (guint i = first; i < numbers->len; i += 2)
    {
      const guint32 from = llk_numbers_get (numbers, i);
      const guint32 to = llk_numbers_get (numbers, i + 1);
      LlkLinkPair pair;

      if (from >= n_cells || to >= n_cells)
        return fail (error);
      pair = (LlkLinkPair){ llk_link_field_cell (field, (int) from), llk_link_field_cell (field, (int) to) };
      g_array_append_val (line, pair);
    }
  return g_steal_pointer (&line);
}

LlkNumbers *
llk_link_board_to_numbers (const LlkLinkField *field, const GArray *line)
{
  const guint n_marks = llk_link_field_count_marks (field, G_MAXUINT32);
  LlkNumbers *numbers = llk_numbers_new ();

  llk_numbers_add (numbers, field->width);
  llk_numbers_add (numbers, field->height);
  llk_numbers_add (numbers, field->rule);
  llk_numbers_add (numbers, field->outside + (n_marks > 0 ? HAS_MARKS : 0));
  for (int i = 0; i < field->width * field->height; i++)
    {
      const LlkLinkKind kind = field->kinds[i];

      llk_numbers_add (numbers, llk_link_is_tile (kind) ? kind + 1 : kind == LLK_LINK_STONE);
    }
  if (n_marks > 0)
    llk_numbers_add (numbers, n_marks);
  for (int i = 0; n_marks > 0 && i < field->width * field->height; i++)
    if (field->marks[i] != 0)
      {
        llk_numbers_add (numbers, i);
        llk_numbers_add (numbers, field->marks[i]);
      }
  if (line != NULL)
    llk_link_line_to_numbers (field, line, numbers);
  return numbers;
}

/* Reads the marks at @at, and advances @at past them. */
static gboolean
read_marks (LlkLinkField *field, const LlkNumbers *numbers, guint *at)
{
  const guint32 n_marks = *at < numbers->len ? llk_numbers_get (numbers, (*at)++) : G_MAXUINT32;

  if (n_marks > (numbers->len - *at) / 2)
    return FALSE;
  for (guint i = 0; i < n_marks; i++, *at += 2)
    {
      const guint32 index = MIN (llk_numbers_get (numbers, *at), LLK_LINK_MAX_CELLS);
      const LlkLinkMark mark = llk_numbers_get (numbers, *at + 1);

      if (llk_link_mark_get_fuse (mark) > ((mark & LLK_LINK_FUSE) != 0 ? LLK_LINK_MAX_FUSE : 0)
          || llk_link_field_add_mark (field, llk_link_field_cell (field, (int) index), mark)
                 != LLK_LINK_MARK_FITS)
        return FALSE;
    }
  return llk_link_field_count_marks (field, LLK_LINK_LOCK) == 0
         || llk_link_field_count_marks (field, LLK_LINK_KEY) > 0;
}

LlkLinkField *
llk_link_board_from_numbers (const LlkNumbers *numbers, GArray **line, GError **error)
{
  g_autoptr (LlkLinkField) field = NULL;
  guint32 width;
  guint32 height;
  guint at;

  if (numbers->len < AT_CELLS)
    return fail (error);

  width = llk_numbers_get (numbers, AT_WIDTH);
  height = llk_numbers_get (numbers, AT_HEIGHT);
  if (width < 1 || width > LLK_LINK_MAX_SIDE || height < 1 || height > LLK_LINK_MAX_SIDE
      || llk_numbers_get (numbers, AT_RULE) >= LLK_LINK_N_RULES
      || llk_numbers_get (numbers, AT_OUTSIDE) > 1 + HAS_MARKS || numbers->len < AT_CELLS + width * height)
    return fail (error);

  field = llk_link_field_new ((int) width, (int) height);
  field->rule = llk_numbers_get (numbers, AT_RULE);
  field->outside = (llk_numbers_get (numbers, AT_OUTSIDE) & 1) != 0;
  for (guint i = 0; i < width * height; i++)
    {
      const guint32 number = llk_numbers_get (numbers, AT_CELLS + i);

      if (number > LLK_LINK_MAX_CELLS + 1)
        return fail (error);
      if (number > 0)
        field->kinds[i] = number == 1 ? LLK_LINK_STONE : (LlkLinkKind) (number - 1);
    }

  at = AT_CELLS + width * height;
  if ((llk_numbers_get (numbers, AT_OUTSIDE) & HAS_MARKS) != 0 && !read_marks (field, numbers, &at))
    return fail (error);
  *line = llk_link_line_from_numbers (field, numbers, at, error);
  return *line != NULL ? g_steal_pointer (&field) : NULL;
}
