#include "games/link/levels/llk-link-sketch.h"

#include <string.h>

#define SIDE LLK_LINK_SKETCH_SIDE

/* Repeats the part of @pattern that is in brackets until @length cells are filled. */
static gboolean
stretch (const char *pattern, int length, char *cells)
{
  const char *open = strchr (pattern, '(');
  const char *close = strchr (pattern, ')');
  int n_before;
  int n_after;

  if (open == NULL)
    {
      if ((int) strlen (pattern) != length)
        return FALSE;
      memcpy (cells, pattern, length);
      return TRUE;
    }
  n_before = (int) (open - pattern);
  n_after = (int) strlen (close + 1);
  if (n_before + n_after > length)
    return FALSE;
  memcpy (cells, pattern, n_before);
  for (int i = 0; i < length - n_before - n_after; i++)
    cells[n_before + i] = open[1 + i % (close - open - 1)];
  memcpy (cells + length - n_after, close + 1, n_after);
  return TRUE;
}

static gboolean
draw_row (LlkLinkSketch *sketch, const char *word)
{
  char *row = sketch->cells[sketch->height++];

  if (word[0] == '/')
    return stretch (word + 1, sketch->width, row);
  if (!stretch (word, (sketch->width + 1) / 2, row))
    return FALSE;
  for (int x = 0; x < sketch->width / 2; x++)
    row[sketch->width - 1 - x] = row[x];
  return TRUE;
}

/* Copies the last row. Each > of @word widens its runs by a cell at both ends, and each < narrows them. */
static gboolean
draw_next_row (LlkLinkSketch *sketch, const char *word)
{
  char *row = sketch->cells[sketch->height];

  if (sketch->height == 0)
    return FALSE;
  memcpy (row, sketch->cells[sketch->height - 1], SIDE);
  sketch->height++;
  for (; *word == '>' || *word == '<'; word++)
    {
      gboolean filled[SIDE + 2] = { FALSE };

      for (int x = 0; x < sketch->width; x++)
        filled[x + 1] = row[x] != '.';
      for (int x = 0; x < sketch->width; x++)
        row[x] = filled[x] + filled[x + 1] + filled[x + 2] >= (*word == '>' ? 1 : 3) ? 'X' : '.';
    }
  return TRUE;
}

static gboolean
flip (LlkLinkSketch *sketch, LlkRandom *random)
{
  const LlkLinkSketch old = *sketch;

  for (int y = 0; y < old.height; y++)
    memcpy (sketch->cells[y], old.cells[old.height - 1 - y], SIDE);
  return TRUE;
}

static gboolean
mirror (LlkLinkSketch *sketch, LlkRandom *random)
{
  const LlkLinkSketch old = *sketch;

  for (int y = 0; y < old.height; y++)
    for (int x = 0; x < old.width; x++)
      sketch->cells[y][x] = old.cells[y][old.width - 1 - x];
  return TRUE;
}

static gboolean
transpose (LlkLinkSketch *sketch, LlkRandom *random)
{
  const LlkLinkSketch old = *sketch;

  sketch->width = old.height;
  sketch->height = old.width;
  for (int y = 0; y < old.height; y++)
    for (int x = 0; x < old.width; x++)
      sketch->cells[x][y] = old.cells[y][x];
  return TRUE;
}

/* Adds the rows of @other, from @first on, below those of @sketch. */
static gboolean
append (LlkLinkSketch *sketch, const LlkLinkSketch *other, int first)
{
  if (sketch->height + other->height - first > SIDE)
    return FALSE;
  for (int y = first; y < other->height; y++)
    memcpy (sketch->cells[sketch->height++], other->cells[y], SIDE);
  return TRUE;
}

static gboolean
repeat (LlkLinkSketch *sketch, LlkRandom *random)
{
  const LlkLinkSketch copy = *sketch;

  return append (sketch, &copy, 0);
}

static gboolean
reflect (LlkLinkSketch *sketch, LlkRandom *random)
{
  LlkLinkSketch copy = *sketch;

  flip (&copy, random);
  return append (sketch, &copy, 0);
}

static gboolean
fold (LlkLinkSketch *sketch, LlkRandom *random)
{
  LlkLinkSketch copy = *sketch;

  flip (&copy, random);
  return append (sketch, &copy, 1);
}

static gboolean
spin (LlkLinkSketch *sketch, LlkRandom *random)
{
  LlkLinkSketch copy = *sketch;

  flip (&copy, random);
  mirror (&copy, random);
  return append (sketch, &copy, 0);
}

static gboolean
pivot (LlkLinkSketch *sketch, LlkRandom *random)
{
  LlkLinkSketch copy = *sketch;

  flip (&copy, random);
  mirror (&copy, random);
  return append (sketch, &copy, 1);
}

/* Puts a mirror image on the right, beyond a gap of two cells. */
static gboolean
draw_twin (LlkLinkSketch *sketch, LlkRandom *random)
{
  if (sketch->height == SIDE)
    return FALSE;
  transpose (sketch, random);
  if (sketch->height == SIDE || !draw_row (sketch, "(.)") || !reflect (sketch, random))
    return FALSE;
  return transpose (sketch, random);
}

/* Joins the tiles nearest to the middle of row @y. */
static void
span_row (LlkLinkSketch *sketch, int y)
{
  char *row = sketch->cells[y];

  for (int x = (sketch->width - 1) / 2; x >= 0 && row[x] == '.'; x--)
    row[x] = row[sketch->width - 1 - x] = 'X';
}

/* Spans the gap in the middle at a row, and at the one as far from the bottom as that is from the top. */
static gboolean
bridge (LlkLinkSketch *sketch, LlkRandom *random)
{
  int y;

  if (sketch->height < 4)
    return FALSE;
  y = 1 + (int) llk_random_below (random, sketch->height - 2);
  span_row (sketch, y);
  span_row (sketch, sketch->height - 1 - y);
  return TRUE;
}

/* Leaves a ring of empty cells round the shape. */
static gboolean
add_margin (LlkLinkSketch *sketch, LlkRandom *random)
{
  const LlkLinkSketch old = *sketch;

  if (MAX (old.width, old.height) + 2 > SIDE)
    return FALSE;
  sketch->width += 2;
  sketch->height += 2;
  memset (sketch->cells, '.', sizeof sketch->cells);
  for (int y = 0; y < old.height; y++)
    memcpy (sketch->cells[y + 1] + 1, old.cells[y], old.width);
  return TRUE;
}

static gboolean
allow_stones (LlkLinkSketch *sketch, LlkRandom *random)
{
  sketch->takes_stones = TRUE;
  return TRUE;
}

static const struct
{
  const char *word;
  gboolean (*apply) (LlkLinkSketch *sketch, LlkRandom *random);
} operations[] = {
  { "@flip", flip },        { "@mirror", mirror }, { "@transpose", transpose }, { "@repeat", repeat },
  { "@reflect", reflect },  { "@fold", fold },     { "@spin", spin },           { "@pivot", pivot },
  { "@double", draw_twin }, { "@bridge", bridge }, { "@margin", add_margin },   { "@stones", allow_stones },
};

gboolean
llk_link_sketch_draw (LlkLinkSketch *sketch, const char *word, LlkRandom *random)
{
  if (g_ascii_isdigit (word[0]))
    {
      sketch->width = (int) g_ascii_strtoll (word, NULL, 10);
      return sketch->width <= SIDE;
    }
  if (word[0] == '@')
    {
      for (gsize i = 0; i < G_N_ELEMENTS (operations); i++)
        if (g_str_equal (word, operations[i].word))
          return operations[i].apply (sketch, random);
      g_error ("The grammar of shapes has no operation %s", word);
    }
  if (sketch->height == SIDE)
    return FALSE;
  return strchr ("<=>", word[0]) != NULL ? draw_next_row (sketch, word) : draw_row (sketch, word);
}

LlkLinkField *
llk_link_sketch_to_field (const LlkLinkSketch *sketch, gboolean all_stones)
{
  LlkLinkField *field = llk_link_field_new (sketch->width, sketch->height);

  for (int y = 0; y < sketch->height; y++)
    for (int x = 0; x < sketch->width; x++)
      {
        const char symbol = sketch->cells[y][x];

        if (symbol == 'O' || (symbol == '*' && all_stones))
          field->kinds[y * sketch->width + x] = LLK_LINK_STONE;
        else if (symbol != '.')
          field->kinds[y * sketch->width + x] = 1;
      }
  return field;
}
