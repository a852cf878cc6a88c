#include "games/link/board/llk-link-movement.h"

#include "core/llk-error.h"
#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-path.h"

#include <glib/gi18n.h>

/* How the columns, or the rows, pack. A line starts at the top or the left. */
typedef enum
{
  PACK_NONE,
  PACK_TO_START,
  PACK_TO_END,
  PACK_APART,
  PACK_TOGETHER,
  PACK_FIRST_LINES_TO_START, /* and the other lines the other way */
  PACK_FIRST_LINES_TO_END,
} Packing;

static const struct
{
  const char *id;
  Packing columns;
  Packing rows;
} rules[LLK_LINK_N_RULES] = {
  [LLK_LINK_RULE_STILL] = { "still", PACK_NONE, PACK_NONE },
  [LLK_LINK_RULE_DOWN] = { "down", PACK_TO_END, PACK_NONE },
  [LLK_LINK_RULE_UP] = { "up", PACK_TO_START, PACK_NONE },
  [LLK_LINK_RULE_LEFT] = { "left", PACK_NONE, PACK_TO_START },
  [LLK_LINK_RULE_RIGHT] = { "right", PACK_NONE, PACK_TO_END },
  [LLK_LINK_RULE_APART_V] = { "apart-v", PACK_APART, PACK_NONE },
  [LLK_LINK_RULE_APART_H] = { "apart-h", PACK_NONE, PACK_APART },
  [LLK_LINK_RULE_TOGETHER_V] = { "together-v", PACK_TOGETHER, PACK_NONE },
  [LLK_LINK_RULE_TOGETHER_H] = { "together-h", PACK_NONE, PACK_TOGETHER },
  [LLK_LINK_RULE_SHEAR_H] = { "shear-h", PACK_NONE, PACK_FIRST_LINES_TO_START },
  [LLK_LINK_RULE_SHEAR_V] = { "shear-v", PACK_FIRST_LINES_TO_END, PACK_NONE },
  [LLK_LINK_RULE_OUTWARD] = { "outward", PACK_APART, PACK_APART },
  [LLK_LINK_RULE_INWARD] = { "inward", PACK_TOGETHER, PACK_TOGETHER },
};

const char *
llk_link_rule_to_id (LlkLinkRule rule)
{
  g_return_val_if_fail (rule < LLK_LINK_N_RULES, NULL);

  return rules[rule].id;
}

gboolean
llk_link_rule_from_id (const char *id, LlkLinkRule *rule)
{
  for (LlkLinkRule each = 0; each < LLK_LINK_N_RULES; each++)
    if (g_ascii_strcasecmp (id, rules[each].id) == 0)
      {
        *rule = each;
        return TRUE;
      }
  return FALSE;
}

char *
llk_link_list_rule_ids (void)
{
  const char *ids[LLK_LINK_N_RULES + 1] = { NULL };

  for (LlkLinkRule each = 0; each < LLK_LINK_N_RULES; each++)
    ids[each] = rules[each].id;
  return g_strjoinv (", ", (char **) ids);
}

/* Packs @length cells, @stride apart from index @start on. Cells swap, so that the ids stay all different. */
static void
pack (LlkLinkField *field, int start, int stride, int length, gboolean to_start)
{
  const int step = to_start ? stride : -stride;
  int index = to_start ? start : start + (length - 1) * stride;
  int hole = index;

  for (int i = 0; i < length; i++, index += step)
    {
      const LlkLinkKind kind = field->kinds[index];

      if (!llk_link_field_blocks_at (field, index))
        continue;
      if (kind == LLK_LINK_STONE || (field->marks != NULL && (field->marks[index] & LLK_LINK_ICE) != 0))
        hole = index;
      if (hole != index)
        {
          const guint16 id = field->ids[index];

          field->kinds[index] = LLK_LINK_EMPTY;
          field->ids[index] = field->ids[hole];
          field->kinds[hole] = kind;
          field->ids[hole] = id;
          if (field->marks != NULL)
            {
              field->marks[hole] = field->marks[index];
              field->marks[index] = 0;
            }
        }
      hole += step;
    }
}

LlkLinkPacking
llk_link_field_get_packing (const LlkLinkField *field, gboolean vertical, int line)
{
  const int length = vertical ? field->height : field->width;
  const gboolean is_first = line < (vertical ? field->width : field->height) / 2;
  const guint64 all = (G_GUINT64_CONSTANT (1) << length) - 1;
  const guint64 half = (G_GUINT64_CONSTANT (1) << length / 2) - 1;
  const Packing packing = vertical ? rules[field->rule].columns : rules[field->rule].rows;
  const guint64 to_start[] = {
    [PACK_TO_START] = all,
    [PACK_TO_END] = 0,
    [PACK_APART] = half,
    [PACK_TOGETHER] = all ^ half,
    [PACK_FIRST_LINES_TO_START] = is_first ? all : 0,
    [PACK_FIRST_LINES_TO_END] = is_first ? 0 : all,
  };

  return (LlkLinkPacking){ to_start[packing], packing == PACK_NONE ? 0 : all ^ to_start[packing] };
}

static void
pack_lines (LlkLinkField *field, gboolean vertical)
{
  const int stride = vertical ? field->width : 1;

  for (int line = 0; line < (vertical ? field->width : field->height); line++)
    {
      const LlkLinkPacking packing = llk_link_field_get_packing (field, vertical, line);
      const int start = vertical ? line : line * field->width;

      for (gboolean to_start = FALSE; to_start <= TRUE; to_start++)
        {
          const guint64 cells = to_start ? packing.to_start : packing.to_end;

          if (cells != 0)
            pack (field, start + __builtin_ctzll (cells) * stride, stride, __builtin_popcountll (cells),
                  to_start);
        }
    }
}

void
llk_link_field_move (LlkLinkField *field)
{
  pack_lines (field, TRUE);
  pack_lines (field, FALSE);
}

gboolean
llk_link_field_is_at_rest (const LlkLinkField *field)
{
  g_autoptr (LlkLinkField) moved = llk_link_field_copy (field);

  llk_link_field_move (moved);
  return memcmp (moved->kinds, field->kinds, sizeof *field->kinds * field->width * field->height) == 0;
}

void
llk_link_field_remove (LlkLinkField *field, LlkLinkPair pair)
{
  field->kinds[llk_link_field_index (field, pair.from)] = LLK_LINK_EMPTY;
  field->kinds[llk_link_field_index (field, pair.to)] = LLK_LINK_EMPTY;
  llk_link_field_update_marks (field, pair);
  llk_link_field_move (field);
}

const char *
llk_link_field_find_refusal (const LlkLinkField *field, LlkLinkPair pair)
{
  const LlkLinkKind from = llk_link_field_get (field, pair.from);
  const LlkLinkKind to = llk_link_field_get (field, pair.to);

  if (!llk_link_field_contains (field, pair.from) || !llk_link_field_contains (field, pair.to))
    return N_ ("One of the cells is off the board");
  if (from == LLK_LINK_EMPTY || to == LLK_LINK_EMPTY)
    return N_ ("One of the cells is empty");
  if (from == LLK_LINK_STONE || to == LLK_LINK_STONE)
    return N_ ("Stones cannot be removed");
  if (llk_cell_equal (pair.from, pair.to))
    return N_ ("A tile cannot be linked to itself");
  if (from != to)
    return N_ ("The tiles are of different kinds");
  if (llk_link_field_is_burnt (field))
    return N_ ("A fuse has burnt down");
  if (!llk_link_field_can_pick (field, pair.from) || !llk_link_field_can_pick (field, pair.to))
    return N_ ("One of the tiles is frozen or locked");
  if (!llk_link_find_path (field, pair.from, pair.to, NULL))
    return N_ ("No line with at most two turns joins the tiles");
  return NULL;
}

gboolean
llk_link_field_play (LlkLinkField *field, LlkLinkPair pair, GError **error)
{
  const char *refusal = llk_link_field_find_refusal (field, pair);

  if (refusal != NULL)
    {
      g_set_error_literal (error, LLK_GAME_ERROR, LLK_GAME_ERROR_ILLEGAL, _ (refusal));
      return FALSE;
    }
  llk_link_field_remove (field, pair);
  return TRUE;
}
