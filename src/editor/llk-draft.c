#include "editor/llk-draft.h"

#include "games/link/board/llk-link-marks.h"

#include <string.h>

static gsize
count_cells (const LlkDraft *self)
{
  return (gsize) self->field->width * (gsize) self->field->height;
}

LlkDraft *
llk_draft_new (int width, int height)
{
  LlkDraft *self = g_new0 (LlkDraft, 1);

  self->field = llk_link_field_new (width, height);
  self->field->marks = g_new0 (LlkLinkMark, count_cells (self));
  self->is_fixed = g_new0 (guint8, count_cells (self));
  self->line = g_array_new (FALSE, FALSE, sizeof (LlkLinkPair));
  self->title = g_strdup ("");
  return self;
}

LlkDraft *
llk_draft_new_from_board (const LlkLinkField *field, const GArray *line)
{
  LlkDraft *self = llk_draft_new (field->width, field->height);

  self->field->rule = field->rule;
  self->field->outside = field->outside;
  memcpy (self->field->kinds, field->kinds, count_cells (self) * sizeof *field->kinds);
  if (field->marks != NULL)
    memcpy (self->field->marks, field->marks, count_cells (self) * sizeof *field->marks);
  if (line != NULL)
    g_array_append_vals (self->line, line->data, line->len);
  return self;
}

LlkDraft *
llk_draft_copy (const LlkDraft *self)
{
  LlkDraft *copy = llk_draft_new_from_board (self->field, self->line);

  memcpy (copy->is_fixed, self->is_fixed, count_cells (self));
  copy->number = self->number;
  g_free (copy->title);
  copy->title = g_strdup (self->title);
  return copy;
}

void
llk_draft_free (LlkDraft *self)
{
  llk_link_field_free (self->field);
  g_free (self->is_fixed);
  g_array_unref (self->line);
  g_free (self->title);
  g_free (self);
}

gboolean
llk_draft_equal (const LlkDraft *self, const LlkDraft *other)
{
  const LlkLinkField *one = self->field;
  const LlkLinkField *two = other->field;

  return one->width == two->width && one->height == two->height && one->rule == two->rule
         && one->outside == two->outside
         && memcmp (one->kinds, two->kinds, count_cells (self) * sizeof *one->kinds) == 0
         && memcmp (one->marks, two->marks, count_cells (self) * sizeof *one->marks) == 0
         && memcmp (self->is_fixed, other->is_fixed, count_cells (self)) == 0;
}

/* The corners of what is drawn. With nothing, the last lies before the first. */
static void
find_bounds (const LlkDraft *self, LlkCell *first, LlkCell *last)
{
  *first = LLK_CELL (self->field->width, self->field->height);
  *last = LLK_CELL (-1, -1);
  for (int i = 0; i < (int) count_cells (self); i++)
    if (llk_link_field_blocks_at (self->field, i))
      {
        const LlkCell cell = llk_link_field_cell (self->field, i);

        *first = LLK_CELL (MIN (first->column, cell.column), MIN (first->row, cell.row));
        *last = LLK_CELL (MAX (last->column, cell.column), MAX (last->row, cell.row));
      }
}

gboolean
llk_draft_is_empty (const LlkDraft *self)
{
  LlkCell first;
  LlkCell last;

  find_bounds (self, &first, &last);
  return last.row < 0;
}

LlkLinkMark
llk_brush_get_mark (LlkBrush brush)
{
  static const LlkLinkMark marks[LLK_N_TOOLS] = {
    [LLK_TOOL_ICE] = LLK_LINK_ICE, [LLK_TOOL_LOCK] = LLK_LINK_LOCK, [LLK_TOOL_KEY] = LLK_LINK_KEY
  };

  return brush.tool == LLK_TOOL_FUSE ? llk_link_fuse_of (brush.fuse) : marks[brush.tool];
}

gboolean
llk_draft_has (const LlkDraft *self, LlkCell cell, LlkBrush brush)
{
  const int index = llk_link_field_index (self->field, cell);
  const LlkLinkKind kind = self->field->kinds[index];

  switch (brush.tool)
    {
    case LLK_TOOL_TILE:
      return kind == LLK_DRAFT_BLANK && self->field->marks[index] == 0;
    case LLK_TOOL_PICTURE:
      return kind == brush.kind && self->is_fixed[index];
    case LLK_TOOL_STONE:
      return kind == LLK_LINK_STONE;
    case LLK_TOOL_ICE:
      return (self->field->marks[index] & LLK_LINK_ICE) != 0;
    case LLK_TOOL_ERASER:
      return FALSE;
    default:
      return (self->field->marks[index] & ~(LlkLinkMark) LLK_LINK_ICE) == llk_brush_get_mark (brush);
    }
}

static void
set_kind (LlkDraft *self, int index, LlkLinkKind kind, gboolean is_fixed)
{
  self->field->kinds[index] = kind;
  self->is_fixed[index] = is_fixed ? 1 : 0;
  if (!llk_link_is_tile (kind))
    self->field->marks[index] = 0;
}

void
llk_draft_draw (LlkDraft *self, LlkCell cell, LlkBrush brush)
{
  const int index = llk_link_field_index (self->field, cell);
  const LlkLinkKind kind = self->field->kinds[index];
  LlkLinkMark *mark = &self->field->marks[index];

  if (brush.tool == LLK_TOOL_PICTURE)
    set_kind (self, index, brush.kind, TRUE);
  else if (brush.tool == LLK_TOOL_STONE || brush.tool == LLK_TOOL_ERASER)
    set_kind (self, index, brush.tool == LLK_TOOL_STONE ? LLK_LINK_STONE : LLK_LINK_EMPTY, FALSE);
  else if (brush.tool == LLK_TOOL_ICE)
    *mark |= kind != LLK_LINK_STONE ? LLK_LINK_ICE : 0;
  else
    {
      if (!llk_link_is_tile (kind))
        set_kind (self, index, LLK_DRAFT_BLANK, FALSE);
      if (brush.tool != LLK_TOOL_TILE)
        *mark = (*mark & LLK_LINK_ICE) | llk_brush_get_mark (brush);
    }
}

void
llk_draft_take_away (LlkDraft *self, LlkCell cell, LlkBrush brush)
{
  const int index = llk_link_field_index (self->field, cell);

  if (!llk_draft_has (self, cell, brush))
    return;
  if (llk_brush_get_mark (brush) != 0)
    self->field->marks[index] &= ~llk_brush_get_mark (brush);
  else
    set_kind (self, index, brush.tool == LLK_TOOL_PICTURE ? LLK_DRAFT_BLANK : LLK_LINK_EMPTY, FALSE);
}

void
llk_draft_unfill (LlkDraft *self)
{
  for (gsize i = 0; i < count_cells (self); i++)
    if (llk_link_is_tile (self->field->kinds[i]) && !self->is_fixed[i])
      self->field->kinds[i] = LLK_DRAFT_BLANK;
}

/* Moves the drawing by @shift, on to a field of another size. */
static void
reframe (LlkDraft *self, int width, int height, LlkCell shift)
{
  g_autoptr (LlkDraft) other = llk_draft_new (width, height);
  LlkLinkField *old_field = self->field;
  guint8 *was_fixed = self->is_fixed;

  other->field->rule = old_field->rule;
  other->field->outside = old_field->outside;
  for (int i = 0; i < (int) count_cells (self); i++)
    {
      const LlkCell cell = llk_cell_add (llk_link_field_cell (old_field, i), shift);

      if (!llk_link_field_contains (other->field, cell))
        continue;
      set_kind (other, llk_link_field_index (other->field, cell), old_field->kinds[i], was_fixed[i]);
      other->field->marks[llk_link_field_index (other->field, cell)] = old_field->marks[i];
    }
  for (guint i = 0; i < self->line->len; i++)
    {
      LlkLinkPair *pair = &g_array_index (self->line, LlkLinkPair, i);

      *pair = (LlkLinkPair){ llk_cell_add (pair->from, shift), llk_cell_add (pair->to, shift) };
    }
  self->field = other->field;
  self->is_fixed = other->is_fixed;
  other->field = old_field;
  other->is_fixed = was_fixed;
}

/* How far a drawing from @first to @last moves when its side changes from @size to @wanted. Each line comes
 * where the margin is narrower, or goes where it is wider. */
static int
find_shift (int first, int last, int size, int wanted)
{
  int shift = 0;

  for (; size < wanted; size++)
    shift += first + shift < size - 1 - (last + shift);
  for (; size > wanted; size--)
    shift -= first + shift > size - 1 - (last + shift);
  return shift;
}

gboolean
llk_draft_resize (LlkDraft *self, int width, int height)
{
  LlkCell first;
  LlkCell last;

  find_bounds (self, &first, &last);
  reframe (self, width, height,
           LLK_CELL (find_shift (first.column, last.column, self->field->width, width),
                     find_shift (first.row, last.row, self->field->height, height)));
  return last.row >= 0 && (last.column - first.column >= width || last.row - first.row >= height);
}

/* Tiles that move would slide into the margins, and with a closed outside the margins are where lines go. */
void
llk_draft_trim (LlkDraft *self)
{
  LlkCell first;
  LlkCell last;

  find_bounds (self, &first, &last);
  if (last.row >= 0 && self->field->rule == LLK_LINK_RULE_STILL && self->field->outside)
    reframe (self, last.column - first.column + 1, last.row - first.row + 1,
             LLK_CELL (-first.column, -first.row));
}
