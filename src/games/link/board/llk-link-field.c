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
