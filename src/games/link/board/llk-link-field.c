#include "games/link/board/llk-link-field.h"

static gsize
count_cells (const LlkLinkField *field)
{
  return (gsize) field->width * (gsize) field->height;
}

LlkLinkField *
llk_link_field_new (int width, int height)
{
  LlkLinkField *field;

  g_assert (width >= 1 && width <= LLK_LINK_MAX_SIDE && height >= 1 && height <= LLK_LINK_MAX_SIDE);

  field = g_new (LlkLinkField, 1);
  *field = (LlkLinkField){ .width = width, .height = height, .rule = LLK_LINK_RULE_STILL, .outside = TRUE };
  field->kinds = g_new0 (LlkLinkKind, count_cells (field));
  field->ids = g_new (guint16, count_cells (field));
  for (gsize i = 0; i < count_cells (field); i++)
    field->ids[i] = (guint16) i;
  return field;
}

LlkLinkField *
llk_link_field_copy (const LlkLinkField *field)
{
  LlkLinkField *copy = g_memdup2 (field, sizeof *field);

  copy->kinds = g_memdup2 (field->kinds, count_cells (field) * sizeof *field->kinds);
  copy->ids = g_memdup2 (field->ids, count_cells (field) * sizeof *field->ids);
  copy->marks = g_memdup2 (field->marks, count_cells (field) * sizeof *field->marks);
  return copy;
}

void
llk_link_field_free (LlkLinkField *field)
{
  if (field == NULL)
    return;
  g_free (field->kinds);
  g_free (field->ids);
  g_free (field->marks);
  g_free (field);
}

guint
llk_link_field_count_tiles (const LlkLinkField *field)
{
  guint n_tiles = 0;

  for (gsize i = 0; i < count_cells (field); i++)
    n_tiles += llk_link_is_tile (field->kinds[i]);
  return n_tiles;
}

gboolean
llk_link_field_carry_ids (const LlkLinkField *before, LlkLinkField *after)
{
  const int n_cells = before->width * before->height;
  guint16 first_of_kind[LLK_LINK_MAX_CELLS + 1] = { 0 }; /* both hold a cell's index plus 1, or 0 */
  guint16 next_of_cell[LLK_LINK_MAX_CELLS];

  if (after->width != before->width || after->height != before->height || after->rule != before->rule
      || after->outside != before->outside
      || llk_link_field_count_tiles (after) != llk_link_field_count_tiles (before))
    return FALSE;

  for (int i = n_cells - 1; i >= 0; i--)
    if (llk_link_is_tile (before->kinds[i]))
      {
        next_of_cell[i] = first_of_kind[before->kinds[i]];
        first_of_kind[before->kinds[i]] = (guint16) (i + 1);
      }
  for (int i = 0; i < n_cells; i++)
    {
      const LlkLinkKind kind = after->kinds[i];
      const LlkLinkMark mark = llk_link_field_get_mark (after, llk_link_field_cell (after, i));

      if ((kind == LLK_LINK_STONE) != (before->kinds[i] == LLK_LINK_STONE)
          || mark != llk_link_field_get_mark (before, llk_link_field_cell (before, i))
          || (mark != 0 && llk_link_is_tile (kind) != llk_link_is_tile (before->kinds[i])))
        return FALSE;
      if (!llk_link_is_tile (kind))
        continue;
      if (first_of_kind[kind] == 0)
        return FALSE;
      after->ids[i] = before->ids[first_of_kind[kind] - 1];
      first_of_kind[kind] = next_of_cell[first_of_kind[kind] - 1];
    }
  return TRUE;
}

gboolean
llk_link_field_find_tile (const LlkLinkField *field, int id, LlkCell *cell)
{
  for (int i = 0; i < field->width * field->height; i++)
    if (field->ids[i] == id && llk_link_is_tile (field->kinds[i]))
      {
        *cell = llk_link_field_cell (field, i);
        return TRUE;
      }
  return FALSE;
}
