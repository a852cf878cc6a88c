#include "games/link/coach/llk-link-odd-tiles.h"

#include <string.h>

/* The cells that tiles and lines can move between. */
typedef struct
{
  guint16 cells[LLK_LINK_MAX_CELLS];
  guint n_cells;
} Region;

static void
add_cell (const LlkLinkField *field, LlkCell cell, guint8 *is_seen, Region *region)
{
  const int index = llk_link_field_index (field, cell);

  if (!llk_link_field_contains (field, cell) || is_seen[index] || field->kinds[index] == LLK_LINK_STONE)
    return;
  is_seen[index] = TRUE;
  region->cells[region->n_cells++] = (guint16) index;
}

static void
spread (const LlkLinkField *field, guint8 *is_seen, Region *region)
{
  for (guint i = 0; i < region->n_cells; i++)
    {
      const LlkCell cell = llk_link_field_cell (field, region->cells[i]);

      add_cell (field, LLK_CELL (cell.column - 1, cell.row), is_seen, region);
      add_cell (field, LLK_CELL (cell.column + 1, cell.row), is_seen, region);
      add_cell (field, LLK_CELL (cell.column, cell.row - 1), is_seen, region);
      add_cell (field, LLK_CELL (cell.column, cell.row + 1), is_seen, region);
    }
}

/* Lists the tiles of @region that cannot all be paired within it, and returns how many they are. They are
 * those of its odd kinds, or else its blanks. */
static guint
list_odd (const LlkLinkField *field, const Region *region, LlkLinkKind blank, guint16 *odd)
{
  guint8 is_odd_kind[LLK_LINK_MAX_CELLS + 1] = { 0 };
  guint n_odd_kinds = 0;
  guint n_blanks = 0;
  guint n_odd = 0;

  for (guint i = 0; i < region->n_cells; i++)
    {
      const LlkLinkKind kind = field->kinds[region->cells[i]];

      if (kind != LLK_LINK_EMPTY && kind == blank)
        n_blanks++;
      else if (kind != LLK_LINK_EMPTY)
        {
          is_odd_kind[kind] ^= 1;
          n_odd_kinds = is_odd_kind[kind] ? n_odd_kinds + 1 : n_odd_kinds - 1;
        }
    }
  if (n_blanks >= n_odd_kinds && (n_blanks - n_odd_kinds) % 2 == 0)
    return 0;
  for (guint i = 0; i < region->n_cells; i++)
    if (n_blanks > n_odd_kinds ? field->kinds[region->cells[i]] == blank
                               : is_odd_kind[field->kinds[region->cells[i]]])
      odd[n_odd++] = region->cells[i];
  return n_odd;
}

static gboolean
is_on_border (const LlkLinkField *field, LlkCell cell)
{
  return cell.column == 0 || cell.row == 0 || cell.column == field->width - 1
         || cell.row == field->height - 1;
}

static guint
count_tiles (const LlkLinkField *field, const Region *region)
{
  guint n_tiles = 0;

  for (guint i = 0; i < region->n_cells; i++)
    n_tiles += field->kinds[region->cells[i]] != LLK_LINK_EMPTY;
  return n_tiles;
}

/* The odd tiles of the smallest region that has some, unless that region has most of the board. */
static guint
list_walled_in (const LlkLinkField *field, LlkLinkKind blank, guint16 *odd)
{
  guint8 is_seen[LLK_LINK_MAX_CELLS] = { 0 };
  guint16 found[LLK_LINK_MAX_CELLS];
  guint fewest = llk_link_field_count_tiles (field) / 2 + 1;
  Region region = { .n_cells = 0 };
  guint n_odd = 0;

  for (int i = 0; field->outside && i < field->width * field->height; i++)
    if (is_on_border (field, llk_link_field_cell (field, i)))
      add_cell (field, llk_link_field_cell (field, i), is_seen, &region);
  for (int i = 0; i <= field->width * field->height; i++)
    {
      guint n_found;

      spread (field, is_seen, &region);
      n_found = region.n_cells > 0 ? list_odd (field, &region, blank, found) : 0;
      if (n_found > 0 && count_tiles (field, &region) < fewest)
        {
          fewest = count_tiles (field, &region);
          n_odd = n_found;
          memcpy (odd, found, n_odd * sizeof *odd);
        }
      region.n_cells = 0;
      add_cell (field, llk_link_field_cell (field, i), is_seen, &region);
    }
  return n_odd;
}

LlkLinkOddity
llk_link_find_odd_tiles (const LlkLinkField *field, LlkLinkKind blank, guint8 *is_odd)
{
  guint16 odd[LLK_LINK_MAX_CELLS];
  guint n_odd = list_walled_in (field, blank, odd);
  LlkLinkOddity oddity = LLK_LINK_ODD_WALLED_IN;
  Region all = { .n_cells = 0 };

  for (int i = 0; i < field->width * field->height; i++)
    if (llk_link_is_tile (field->kinds[i]))
      all.cells[all.n_cells++] = (guint16) i;
  if (n_odd == 0)
    {
      n_odd = list_odd (field, &all, blank, odd);
      if (n_odd == 0)
        return LLK_LINK_ODD_NONE;
      oddity = field->kinds[odd[0]] == blank ? LLK_LINK_ODD_COUNT : LLK_LINK_ODD_KIND;
    }
  for (guint i = 0; is_odd != NULL && i < n_odd; i++)
    is_odd[odd[i]] = TRUE;
  return oddity;
}
