#include "games/link/llk-link-movement.h"

#include "core/llk-error.h"
#include "games/link/llk-link-path.h"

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

      if (kind == LLK_LINK_EMPTY)
        continue;
      if (kind == LLK_LINK_STONE)
        hole = index;
      if (hole != index)
        {
          const guint16 id = field->ids[index];

          field->kinds[index] = LLK_LINK_EMPTY;
          field->ids[index] = field->ids[hole];
          field->kinds[hole] = kind;
          field->ids[hole] = id;
        }
      hole += step;
    }
}

static void
pack_lines (LlkLinkField *field, Packing packing, gboolean vertical)
{
  const int n_lines = vertical ? field->width : field->height;
  const int length = vertical ? field->height : field->width;
  const int stride = vertical ? field->width : 1;
  const int half = length / 2;

  for (int line = 0; line < n_lines; line++)
    {
      const int start = vertical ? line : line * field->width;

      switch (packing)
        {
        case PACK_NONE:
          return;
        case PACK_TO_START:
        case PACK_TO_END:
          pack (field, start, stride, length, packing == PACK_TO_START);
          break;
        case PACK_APART:
        case PACK_TOGETHER:
          pack (field, start, stride, half, packing == PACK_APART);
          pack (field, start + half * stride, stride, length - half, packing == PACK_TOGETHER);
          break;
        case PACK_FIRST_LINES_TO_START:
        case PACK_FIRST_LINES_TO_END:
          pack (field, start, stride, length, (line < n_lines / 2) == (packing == PACK_FIRST_LINES_TO_START));
          break;
        }
    }
}

void
llk_link_field_move (LlkLinkField *field)
{
  pack_lines (field, rules[field->rule].columns, TRUE);
  pack_lines (field, rules[field->rule].rows, FALSE);
}

void
llk_link_field_remove (LlkLinkField *field, LlkLinkPair pair)
{
  field->kinds[llk_link_field_index (field, pair.from)] = LLK_LINK_EMPTY;
  field->kinds[llk_link_field_index (field, pair.to)] = LLK_LINK_EMPTY;
  llk_link_field_move (field);
}

/* Why @pair cannot be removed, or NULL if it can. */
static const char *
find_refusal (const LlkLinkField *field, LlkLinkPair pair)
{
  const LlkLinkKind from = llk_link_field_get (field, pair.from);
  const LlkLinkKind to = llk_link_field_get (field, pair.to);

  if (!llk_link_field_contains (field, pair.from) || !llk_link_field_contains (field, pair.to))
    return _ ("One of the cells is off the board");
  if (from == LLK_LINK_EMPTY || to == LLK_LINK_EMPTY)
    return _ ("One of the cells is empty");
  if (from == LLK_LINK_STONE || to == LLK_LINK_STONE)
    return _ ("Stones cannot be removed");
  if (llk_cell_equal (pair.from, pair.to))
    return _ ("A tile cannot be linked to itself");
  if (from != to)
    return _ ("The tiles are of different kinds");
  if (!llk_link_find_path (field, pair.from, pair.to, NULL))
    return _ ("No line with at most two turns joins the tiles");
  return NULL;
}

gboolean
llk_link_field_play (LlkLinkField *field, LlkLinkPair pair, GError **error)
{
  const char *refusal = find_refusal (field, pair);

  if (refusal != NULL)
    {
      g_set_error_literal (error, LLK_GAME_ERROR, LLK_GAME_ERROR_ILLEGAL, refusal);
      return FALSE;
    }
  llk_link_field_remove (field, pair);
  return TRUE;
}

gboolean
llk_link_line_wins (const LlkLinkField *field, const GArray *line)
{
  g_autoptr (LlkLinkField) copy = llk_link_field_copy (field);

  for (guint i = 0; i < line->len; i++)
    if (!llk_link_field_play (copy, g_array_index (line, LlkLinkPair, i), NULL))
      return FALSE;
  return llk_link_field_count_tiles (copy) == 0;
}
