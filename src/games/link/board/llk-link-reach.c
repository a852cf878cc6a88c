#include "games/link/board/llk-link-reach.h"

#define MARGIN LLK_LINK_OBSTACLES_MARGIN
#define SIDE LLK_LINK_OBSTACLES_SIDE
#define BIT(n) (G_GUINT64_CONSTANT (1) << (n))

void
llk_link_obstacles_init (LlkLinkObstacles *obstacles, const LlkLinkField *field)
{
  const int ring = field->outside ? 1 : 0;
  const guint64 open_row = (BIT (field->width + 2 * ring) - 1) << (MARGIN - ring);
  const guint64 open_column = (BIT (field->height + 2 * ring) - 1) << (MARGIN - ring);

  for (int i = 0; i < SIDE; i++)
    {
      obstacles->rows[i] = (open_column & BIT (i)) != 0 ? ~open_row : G_MAXUINT64;
      obstacles->columns[i] = (open_row & BIT (i)) != 0 ? ~open_column : G_MAXUINT64;
    }
  for (int y = MARGIN, i = 0; y < field->height + MARGIN; y++)
    for (int x = MARGIN; x < field->width + MARGIN; x++, i++)
      {
        const guint64 blocked = (guint64) llk_link_field_blocks_at (field, i);

        obstacles->rows[y] |= blocked << x;
        obstacles->columns[x] |= blocked << y;
      }
}

/* The nearest blocked bits on either side of @at. The wall makes sure that they exist. */
static inline int
stop_before (guint64 line, int at)
{
  return SIDE - 1 - __builtin_clzll (line & (BIT (at) - 1));
}

static inline int
stop_after (guint64 line, int at)
{
  return at + 1 + __builtin_ctzll (line >> (at + 1));
}

/* Sets in @hits the obstacles that end the links from bit @at of line @start whose middle stroke runs along
 * one of @lines. All the final strokes advance together, a line at a time. */
static void
sweep (const guint64 *lines, guint64 across, int start, int at, guint64 *hits)
{
  const int first = stop_before (across, start) + 1;
  const int last = stop_after (across, start) - 1;
  guint64 middles[SIDE];
  guint64 strokes = 0;

  for (int i = first; i <= last; i++)
    {
      const int before = stop_before (lines[i], at);
      const int after = stop_after (lines[i], at);

      middles[i] = BIT (after) - BIT (before + 1);
      hits[i] |= BIT (before) | BIT (after);
    }
  for (int i = first; i <= last || strokes != 0; i++)
    {
      hits[i] |= strokes & lines[i];
      strokes = (strokes & ~lines[i]) | (i <= last ? middles[i] : 0);
    }
  for (int i = last; i >= first || strokes != 0; i--)
    {
      hits[i] |= strokes & lines[i];
      strokes = (strokes & ~lines[i]) | (i >= first ? middles[i] : 0);
    }
}

guint
llk_link_obstacles_reach (const LlkLinkObstacles *obstacles, const LlkLinkField *field, LlkCell from,
                          guint16 *indices)
{
  const int x = from.column + MARGIN;
  const int y = from.row + MARGIN;
  guint64 by_row[SIDE] = { 0 };
  guint64 by_column[SIDE] = { 0 };
  guint n_found = 0;

  sweep (obstacles->rows, obstacles->columns[x], y, x, by_row);
  sweep (obstacles->columns, obstacles->rows[y], x, y, by_column);
  for (int column = MARGIN; column < field->width + MARGIN; column++)
    for (guint64 bits = by_column[column]; bits != 0; bits &= bits - 1)
      by_row[__builtin_ctzll (bits)] |= BIT (column);
  by_row[y] &= ~BIT (x);

  for (int row = 0; row < field->height; row++)
    for (guint64 bits = (by_row[row + MARGIN] >> MARGIN) & (BIT (field->width) - 1); bits != 0;
         bits &= bits - 1)
      {
        const int index = row * field->width + __builtin_ctzll (bits);

        if (llk_link_is_tile (field->kinds[index]))
          indices[n_found++] = (guint16) index;
      }
  return n_found;
}
