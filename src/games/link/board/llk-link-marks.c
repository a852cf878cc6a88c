#include "games/link/board/llk-link-marks.h"

#define CARRIED (LLK_LINK_LOCK | LLK_LINK_KEY | LLK_LINK_FUSE)

LlkLinkMarkFit
llk_link_field_add_mark (LlkLinkField *field, LlkCell cell, LlkLinkMark mark)
{
  const LlkLinkKind kind = llk_link_field_get (field, cell);

  if (!llk_link_field_contains (field, cell))
    return LLK_LINK_MARK_OFF_BOARD;
  if ((mark & CARRIED) != 0 && !llk_link_is_tile (kind))
    return LLK_LINK_MARK_NEEDS_TILE;
  if (kind == LLK_LINK_STONE)
    return LLK_LINK_MARK_ON_STONE;
  if (__builtin_popcount (mark & CARRIED)
          + __builtin_popcount (llk_link_field_get_mark (field, cell) & CARRIED)
      > 1)
    return LLK_LINK_MARK_CROWDED;

  if (field->marks == NULL)
    field->marks = g_new0 (LlkLinkMark, (gsize) field->width * (gsize) field->height);
  field->marks[llk_link_field_index (field, cell)] |= mark;
  return LLK_LINK_MARK_FITS;
}

guint
llk_link_field_count_marks (const LlkLinkField *field, LlkLinkMark flags)
{
  guint count = 0;

  for (int i = 0; field->marks != NULL && i < field->width * field->height; i++)
    count += (field->marks[i] & flags) != 0;
  return count;
}

gboolean
llk_link_field_is_burnt (const LlkLinkField *field)
{
  for (int i = 0; field->marks != NULL && i < field->width * field->height; i++)
    if (llk_link_mark_is_burnt (field->marks[i]))
      return TRUE;
  return FALSE;
}

void
llk_link_field_put_out_fuses (LlkLinkField *field)
{
  for (int i = 0; field->marks != NULL && i < field->width * field->height; i++)
    field->marks[i] &= LLK_LINK_ICE | LLK_LINK_LOCK | LLK_LINK_KEY;
}

gboolean
llk_link_field_can_pick (const LlkLinkField *field, LlkCell cell)
{
  return llk_link_is_tile (llk_link_field_get (field, cell))
         && !llk_link_mark_holds (llk_link_field_get_mark (field, cell));
}

static void
melt_beside (LlkLinkField *field, LlkCell cell)
{
  const LlkCell sides[] = { { cell.column - 1, cell.row },
                            { cell.column + 1, cell.row },
                            { cell.column, cell.row - 1 },
                            { cell.column, cell.row + 1 } };

  field->marks[llk_link_field_index (field, cell)] = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (llk_link_field_contains (field, sides[i]))
      field->marks[llk_link_field_index (field, sides[i])] &= ~(LlkLinkMark) LLK_LINK_ICE;
}

void
llk_link_field_update_marks (LlkLinkField *field, LlkLinkPair pair)
{
  LlkLinkMark kept;

  if (field->marks == NULL)
    return;
  melt_beside (field, pair.from);
  melt_beside (field, pair.to);
  kept = llk_link_field_count_marks (field, LLK_LINK_KEY) > 0 ? G_MAXUINT32 : ~(LlkLinkMark) LLK_LINK_LOCK;
  for (int i = 0; i < field->width * field->height; i++)
    field->marks[i] =
        (field->marks[i] & kept) - (llk_link_mark_get_fuse (field->marks[i]) > 0 ? LLK_LINK_FUSE_MOVE : 0);
}
