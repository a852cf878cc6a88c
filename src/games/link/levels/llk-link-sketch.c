#include "games/link/levels/llk-link-sketch.h"

#include "games/link/board/llk-link-marks.h"

#include <string.h>

#define SIDE LLK_LINK_SKETCH_SIDE

/* The digits up to this one are a tile or nothing, and the others a stone or a tile. */
#define LAST_TILE_SWITCH '4'

static gboolean
draw_row (LlkLinkSketch *sketch, const char *word)
{
  const int width = (int) strlen (word);

  if (sketch->height == SIDE || width > SIDE || (sketch->height > 0 && width != sketch->width))
    return FALSE;
  sketch->width = width;
  memcpy (sketch->cells[sketch->height++], word, width);
  return TRUE;
}

static gboolean
repeat_row (LlkLinkSketch *sketch)
{
  if (sketch->height == 0 || sketch->height == SIDE)
    return FALSE;
  memcpy (sketch->cells[sketch->height], sketch->cells[sketch->height - 1], SIDE);
  sketch->height++;
  return TRUE;
}

/* Columns count from 1. */
static gboolean
repeat_column (LlkLinkSketch *sketch, int column)
{
  if (column < 1 || column > sketch->width || sketch->width == SIDE)
    return FALSE;
  for (int y = 0; y < sketch->height; y++)
    memmove (sketch->cells[y] + column, sketch->cells[y] + column - 1, sketch->width - column + 1);
  sketch->width++;
  return TRUE;
}

static gboolean
drop_column (LlkLinkSketch *sketch, int column)
{
  if (column < 1 || column > sketch->width || sketch->width == 1)
    return FALSE;
  for (int y = 0; y < sketch->height; y++)
    memmove (sketch->cells[y] + column - 1, sketch->cells[y] + column, sketch->width - column);
  sketch->width--;
  return TRUE;
}

static gboolean
flip (LlkLinkSketch *sketch)
{
  const LlkLinkSketch old = *sketch;

  for (int y = 0; y < old.height; y++)
    memcpy (sketch->cells[y], old.cells[old.height - 1 - y], SIDE);
  return TRUE;
}

static gboolean
mirror (LlkLinkSketch *sketch)
{
  const LlkLinkSketch old = *sketch;

  for (int y = 0; y < old.height; y++)
    for (int x = 0; x < old.width; x++)
      sketch->cells[y][x] = old.cells[y][old.width - 1 - x];
  return TRUE;
}

static gboolean
transpose (LlkLinkSketch *sketch)
{
  const LlkLinkSketch old = *sketch;

  sketch->width = old.height;
  sketch->height = old.width;
  for (int y = 0; y < old.height; y++)
    for (int x = 0; x < old.width; x++)
      sketch->cells[x][y] = old.cells[y][x];
  return TRUE;
}

/* An operation that doubles the drawing, with a reversed copy below it. */
typedef struct
{
  const char *word;
  gboolean shares_edge; /* the last row is not repeated */
  gboolean is_turned;   /* the copy is mirrored too, which makes half a turn */
  gboolean is_sideways; /* the copy goes to the right instead */
} Doubling;

static gboolean
add_copy (LlkLinkSketch *sketch, const Doubling *doubling)
{
  LlkLinkSketch copy;

  if (doubling->is_sideways)
    transpose (sketch);
  copy = *sketch;
  flip (&copy);
  if (doubling->is_turned)
    mirror (&copy);
  if (2 * sketch->height - doubling->shares_edge > SIDE)
    return FALSE;
  for (int y = doubling->shares_edge; y < copy.height; y++)
    memcpy (sketch->cells[sketch->height++], copy.cells[y], SIDE);
  return !doubling->is_sideways || transpose (sketch);
}

static const Doubling doublings[] = {
  { "@reflect" },
  { "@fold", .shares_edge = TRUE },
  { "@spin", .is_turned = TRUE },
  { "@pivot", .shares_edge = TRUE, .is_turned = TRUE },
  { "@pair", .is_sideways = TRUE },
  { "@hinge", .shares_edge = TRUE, .is_sideways = TRUE },
};

static const struct
{
  const char *word;
  gboolean (*apply) (LlkLinkSketch *sketch);
} operations[] = {
  { "=", repeat_row }, { "@flip", flip }, { "@mirror", mirror }, { "@transpose", transpose }
};

gboolean
llk_link_sketch_draw (LlkLinkSketch *sketch, const char *word)
{
  if (word[0] == '+')
    return repeat_column (sketch, (int) g_ascii_strtoll (word + 1, NULL, 10));
  if (word[0] == '-')
    return drop_column (sketch, (int) g_ascii_strtoll (word + 1, NULL, 10));
  if (word[0] != '@' && word[0] != '=')
    return draw_row (sketch, word);
  for (gsize i = 0; i < G_N_ELEMENTS (operations); i++)
    if (g_str_equal (word, operations[i].word))
      return operations[i].apply (sketch);
  for (gsize i = 0; i < G_N_ELEMENTS (doublings); i++)
    if (g_str_equal (word, doublings[i].word))
      return add_copy (sketch, &doublings[i]);
  g_error ("The grammar of shapes has no operation %s", word);
}

/* A letter takes the first of its marks that the level has, or else is what it is when bare. */
static const struct
{
  char letter;
  LlkLinkKind bare;
  LlkLinkMark marks[2];
} parts[] = {
  { 'X', 1, { 0 } },
  { '.', LLK_LINK_EMPTY, { 0 } },
  { 'O', LLK_LINK_STONE, { 0 } },
  { 'I', 1, { LLK_LINK_ICE } },
  { 'L', 1, { LLK_LINK_LOCK } },
  { 'M', 1, { LLK_LINK_LOCK, LLK_LINK_ICE } },
  { 'W', LLK_LINK_EMPTY, { LLK_LINK_ICE, LLK_LINK_LOCK } },
  { 'H', LLK_LINK_STONE, { LLK_LINK_LOCK, LLK_LINK_ICE } },
  { 'G', LLK_LINK_STONE, { LLK_LINK_ICE } },
  { '~', LLK_LINK_EMPTY, { LLK_LINK_ICE } },
  { 'K', 1, { LLK_LINK_KEY } },
  { 'F', 1, { LLK_LINK_FUSE } },
  { 'P', 1, { LLK_LINK_KEY, LLK_LINK_FUSE } },
};

static LlkLinkKind
read_letter (char letter, LlkLinkSketchStyle style, LlkLinkMark *mark)
{
  const LlkLinkMark marks = style.marks | ((style.marks & LLK_LINK_LOCK) != 0 ? LLK_LINK_KEY : 0);

  *mark = 0;
  if (g_ascii_isdigit (letter))
    {
      const gboolean is_on = (style.switches << 1 >> (letter - '0') & 1) != 0;

      if (letter <= LAST_TILE_SWITCH)
        return is_on ? 1 : LLK_LINK_EMPTY;
      return is_on ? LLK_LINK_STONE : 1;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i].letter == letter)
      {
        *mark = marks & parts[i].marks[(marks & parts[i].marks[0]) == 0];
        return *mark != 0 && letter != '~' ? 1 : parts[i].bare;
      }
  g_error ("The grammar of shapes has no letter %c", letter);
}

/* Repeats and mirror images multiply keys and fuses. One stays of those in a column, or side by side. */
static LlkLinkMark
thin_out (const LlkLinkSketch *sketch, LlkCell cell, LlkLinkMark mark)
{
  const char letter = sketch->cells[cell.row][cell.column];
  gboolean is_copy = cell.column > 0 && sketch->cells[cell.row][cell.column - 1] == letter;

  for (int y = 0; y < cell.row; y++)
    is_copy |= sketch->cells[y][cell.column] == letter;
  return is_copy ? mark & ~(LlkLinkMark) (LLK_LINK_KEY | LLK_LINK_FUSE) : mark;
}

LlkLinkField *
llk_link_sketch_to_field (const LlkLinkSketch *sketch, LlkLinkSketchStyle style)
{
  LlkLinkKind kinds[SIDE][SIDE];
  LlkLinkMark marks[SIDE][SIDE];
  LlkCell first = { SIDE, SIDE };
  LlkCell last = { -1, -1 };
  LlkLinkField *field;

  for (int y = 0; y < sketch->height; y++)
    for (int x = 0; x < sketch->width; x++)
      {
        kinds[y][x] = read_letter (sketch->cells[y][x], style, &marks[y][x]);
        if (kinds[y][x] == LLK_LINK_EMPTY && marks[y][x] == 0)
          continue;
        first = LLK_CELL (MIN (first.column, x), MIN (first.row, y));
        last = LLK_CELL (MAX (last.column, x), y);
      }
  g_return_val_if_fail (last.row >= 0, NULL);

  field = llk_link_field_new (last.column - first.column + 1, last.row - first.row + 1);
  for (int y = first.row; y <= last.row; y++)
    for (int x = first.column; x <= last.column; x++)
      {
        const LlkCell cell = { x - first.column, y - first.row };
        const LlkLinkMark mark = marks[y][x] != 0 ? thin_out (sketch, LLK_CELL (x, y), marks[y][x]) : 0;

        field->kinds[llk_link_field_index (field, cell)] = kinds[y][x];
        if (mark != 0)
          llk_link_field_add_mark (field, cell, mark);
      }
  return field;
}
