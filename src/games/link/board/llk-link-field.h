#pragma once

#include "core/llk-cell.h"

/* A Lianliankan board: its tiles, stones, marks and movement rule. */

#define LLK_LINK_MAX_SIDE 60
#define LLK_LINK_MAX_CELLS (LLK_LINK_MAX_SIDE * LLK_LINK_MAX_SIDE)

/* What a cell holds: nothing, a stone, or a tile of a kind from 1 to LLK_LINK_MAX_CELLS. */
typedef guint16 LlkLinkKind;

#define LLK_LINK_EMPTY ((LlkLinkKind) 0)
#define LLK_LINK_STONE ((LlkLinkKind) 0xffff)

/* How tiles move after each removal. Saves and deal codes hold these numbers, so they never change. */
typedef enum
{
  LLK_LINK_RULE_STILL,
  LLK_LINK_RULE_DOWN,
  LLK_LINK_RULE_UP,
  LLK_LINK_RULE_LEFT,
  LLK_LINK_RULE_RIGHT,
  LLK_LINK_RULE_APART_V,
  LLK_LINK_RULE_APART_H,
  LLK_LINK_RULE_TOGETHER_V,
  LLK_LINK_RULE_TOGETHER_H,
  LLK_LINK_RULE_SHEAR_H,
  LLK_LINK_RULE_SHEAR_V,
  LLK_LINK_RULE_OUTWARD,
  LLK_LINK_RULE_INWARD,
  LLK_LINK_N_RULES,
} LlkLinkRule;

/* What lies on a cell: flags, and above them the moves that a fuse has left. Ice belongs to the cell; the
 * others, one at most, travel with its tile. Saves and deal codes hold these numbers too. */
typedef guint32 LlkLinkMark;

enum
{
  LLK_LINK_ICE = 1 << 0,
  LLK_LINK_LOCK = 1 << 1,
  LLK_LINK_KEY = 1 << 2,
  LLK_LINK_FUSE = 1 << 3,
  LLK_LINK_FUSE_MOVE = 1 << 4,
};

#define LLK_LINK_MAX_FUSE 9999

/* A link within this time of the last one extends a combo. */
#define LLK_LINK_COMBO_MS 3000

typedef struct
{
  LlkCell from;
  LlkCell to;
} LlkLinkPair;

typedef struct
{
  int width;
  int height;
  LlkLinkRule rule;
  gboolean outside;   /* whether a link may use the ring of cells around the field */
  LlkLinkKind *kinds; /* row by row */
  guint16 *ids;       /* the index of the cell where each tile started; it travels with the tile */
  LlkLinkMark *marks; /* row by row; NULL on a field that never had one */
} LlkLinkField;

/* An empty field under the `still` rule, with the outside open and ids[i] == i. */
LlkLinkField *llk_link_field_new (int width, int height);
LlkLinkField *llk_link_field_copy (const LlkLinkField *field);
void llk_link_field_free (LlkLinkField *field);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkLinkField, llk_link_field_free)

guint llk_link_field_count_tiles (const LlkLinkField *field);

/* Gives each tile of @after the id of a tile of its kind in @before. Fails unless both hold the same
 * tiles, the same stones and the same marks. */
gboolean llk_link_field_carry_ids (const LlkLinkField *before, LlkLinkField *after);

/* Finds the tile with @id. */
gboolean llk_link_field_find_tile (const LlkLinkField *field, int id, LlkCell *cell);

static inline gboolean
llk_link_is_tile (LlkLinkKind kind)
{
  return kind != LLK_LINK_EMPTY && kind != LLK_LINK_STONE;
}

static inline gboolean
llk_link_pair_holds (LlkLinkPair pair, LlkCell cell)
{
  return llk_cell_equal (pair.from, cell) || llk_cell_equal (pair.to, cell);
}

static inline gboolean
llk_link_field_contains (const LlkLinkField *field, LlkCell cell)
{
  return llk_cell_is_within (cell, field->width, field->height);
}

static inline int
llk_link_field_index (const LlkLinkField *field, LlkCell cell)
{
  return cell.row * field->width + cell.column;
}

static inline LlkCell
llk_link_field_cell (const LlkLinkField *field, int index)
{
  return LLK_CELL (index % field->width, index / field->width);
}

/* Cells beyond the field are empty. */
static inline LlkLinkKind
llk_link_field_get (const LlkLinkField *field, LlkCell cell)
{
  return llk_link_field_contains (field, cell) ? field->kinds[llk_link_field_index (field, cell)]
                                               : LLK_LINK_EMPTY;
}

static inline LlkLinkMark
llk_link_field_get_mark (const LlkLinkField *field, LlkCell cell)
{
  return field->marks != NULL && llk_link_field_contains (field, cell)
             ? field->marks[llk_link_field_index (field, cell)]
             : 0;
}

/* Whether a line is stopped by what is in the cell at @index. */
static inline gboolean
llk_link_field_blocks_at (const LlkLinkField *field, int index)
{
  return field->kinds[index] != LLK_LINK_EMPTY
         || (field->marks != NULL && (field->marks[index] & LLK_LINK_ICE) != 0);
}

static inline gboolean
llk_link_field_blocks (const LlkLinkField *field, LlkCell cell)
{
  return llk_link_field_contains (field, cell)
         && llk_link_field_blocks_at (field, llk_link_field_index (field, cell));
}
