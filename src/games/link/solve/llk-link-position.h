#pragma once

#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"

/* A compact copy of a field, for fast search. */

/* Two tiles of a kind, by number. */
typedef struct
{
  guint16 first;
  guint16 second;
} LlkLinkCouple;

/* Where a tile is, counted from the ring: its column and row plus 1. Both are 0 once it is removed. */
typedef struct
{
  guint8 x;
  guint8 y;
} LlkLinkPlace;

/* Members may be read, but only the functions below change them. Tiles are numbered from 0, kind by kind, and
 * keep their numbers as they move. */
typedef struct
{
  LlkLinkField field;   /* its ids are the numbers of the tiles, and mean nothing in other cells */
  guint n_tiles;        /* how many are left */
  guint n_numbers;      /* how many there were at first */
  guint64 *rows;        /* bit x of rows[y] says that a place blocks links, as does all beyond the ring */
  guint64 *columns;     /* the same, as bit y of columns[x] */
  LlkLinkPlace *places; /* by number */
  guint16 *kind_ends;   /* by number: the first number of the next kind */
  guint64 loose[2];     /* the rows, then the columns, that the next movement may change */
  LlkLinkPacking *packings[2]; /* by row, then by column */
  guint8 *held;                /* by number, on a marked field: whether a tile cannot be picked; else NULL */
  LlkLinkMark flags;           /* those of all its marks together */
  gsize state_size;            /* the bytes from @rows on that a move can change */
} LlkLinkPosition;

LlkLinkPosition *llk_link_position_new (const LlkLinkField *field);
LlkLinkPosition *llk_link_position_copy (const LlkLinkPosition *position);
void llk_link_position_free (LlkLinkPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkLinkPosition, llk_link_position_free)

/* Overwrites @position, without allocating. Both must stem from the same field. */
void llk_link_position_assign (LlkLinkPosition *position, const LlkLinkPosition *source);

/* Removes two tiles, given by number, whether or not they link, and moves the board by its rule. */
void llk_link_position_remove (LlkLinkPosition *position, guint first, guint second);

/* Whether a tile is still there, and may be picked. */
static inline gboolean
llk_link_position_can_pick (const LlkLinkPosition *position, guint number)
{
  return position->places[number].x != 0 && (position->held == NULL || !position->held[number]);
}

static inline guint16
llk_link_position_index (const LlkLinkPosition *position, LlkLinkPlace place)
{
  return (guint16) ((place.y - 1) * position->field.width + place.x - 1);
}

/* The cells of two places, in reading order. */
static inline LlkLinkPair
llk_link_position_get_pair (const LlkLinkPosition *position, LlkLinkPlace a, LlkLinkPlace b)
{
  const guint16 first = llk_link_position_index (position, a);
  const guint16 second = llk_link_position_index (position, b);

  return (LlkLinkPair){ llk_link_field_cell (&position->field, MIN (first, second)),
                        llk_link_field_cell (&position->field, MAX (first, second)) };
}

static inline LlkLinkMark
llk_link_position_get_mark (const LlkLinkPosition *position, guint number)
{
  return position->flags != 0
             ? position->field.marks[llk_link_position_index (position, position->places[number])]
             : 0;
}

/* Bit @at of @line, and the free bits that adjoin it on both sides. */
static inline guint64
llk_link_span (guint64 line, guint at)
{
  const guint64 bit = G_GUINT64_CONSTANT (1) << at;
  const guint64 after = line & -(bit << 1);
  const guint64 before = (line & (bit - 1)) << 1 | 1;

  return (after & -after) - (G_GUINT64_CONSTANT (1) << (63 ^ __builtin_clzll (before)));
}

/* Whether one of the @candidates among @lines is free strictly between bits @a and @b. */
static inline gboolean
llk_link_lines_cross (const guint64 *lines, guint64 candidates, guint a, guint b)
{
  const guint64 ends = G_GUINT64_CONSTANT (1) << a | G_GUINT64_CONSTANT (1) << b;
  const guint64 between = (((G_GUINT64_CONSTANT (1) << a) - 1) ^ ((G_GUINT64_CONSTANT (1) << b) - 1)) & ~ends;

  for (; candidates != 0; candidates &= candidates - 1)
    if ((lines[__builtin_ctzll (candidates)] & between) == 0)
      return TRUE;
  return FALSE;
}

/* Whether a link joins two different places, whatever their kinds: its middle stroke runs along a row or a
 * column that both can reach. */
static inline gboolean
llk_link_position_links (const LlkLinkPosition *position, LlkLinkPlace a, LlkLinkPlace b)
{
  const guint64 *rows = position->rows;
  const guint64 *columns = position->columns;
  const guint64 shared_rows = llk_link_span (columns[a.x], a.y) & llk_link_span (columns[b.x], b.y);
  const guint64 shared_columns = llk_link_span (rows[a.y], a.x) & llk_link_span (rows[b.y], b.x);

  return llk_link_lines_cross (rows, shared_rows, a.x, b.x)
         || llk_link_lines_cross (columns, shared_columns, a.y, b.y);
}

/* Whether both tiles, given by number, may be picked, and a link joins them. */
static inline gboolean
llk_link_position_can_link (const LlkLinkPosition *position, guint first, guint second)
{
  return llk_link_position_can_pick (position, first) && llk_link_position_can_pick (position, second)
         && llk_link_position_links (position, position->places[first], position->places[second]);
}
