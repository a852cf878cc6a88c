#include "games/link/play/llk-link-stages.h"

#include "games/link/board/llk-link-marks.h"
#include "games/link/deal/llk-link-deal.h"
#include "games/link/llk-link-stage-text.h"

static const LlkLinkRule stage_rules[LLK_LINK_N_STAGES] = {
  LLK_LINK_RULE_STILL,   LLK_LINK_RULE_DOWN,       LLK_LINK_RULE_LEFT,       LLK_LINK_RULE_APART_V,
  LLK_LINK_RULE_APART_H, LLK_LINK_RULE_TOGETHER_V, LLK_LINK_RULE_TOGETHER_H, LLK_LINK_RULE_SHEAR_H,
  LLK_LINK_RULE_SHEAR_V, LLK_LINK_RULE_OUTWARD,    LLK_LINK_RULE_INWARD,
};

static const char drawings[] = LLK_STAGE_DRAWINGS;

LlkLinkRule
llk_link_stage_get_rule (int stage)
{
  g_return_val_if_fail (stage >= 1 && stage <= LLK_LINK_N_STAGES, LLK_LINK_RULE_STILL);

  return stage_rules[stage - 1];
}

/* A digit is a fuse that lasts for so many tenths of the pairs. */
static LlkLinkMark
read_mark (char symbol, guint n_pairs)
{
  switch (symbol)
    {
    case 'I':
      return LLK_LINK_ICE;
    case 'L':
      return LLK_LINK_LOCK;
    case 'K':
      return LLK_LINK_KEY;
    default:
      return g_ascii_isdigit (symbol) ? llk_link_fuse_of (n_pairs * g_ascii_digit_value (symbol) / 10) : 0;
    }
}

/* The drawing ends with a blank line or with the text. */
static LlkLinkField *
read_drawing (const char *text, LlkLinkRule rule)
{
  const char *end = strstr (text, "\n\n");
  const int width = (int) strcspn (text, "\n");
  const int height = (int) (end != NULL ? end + 1 - text : (gssize) strlen (text)) / (width + 1);
  LlkLinkField *shape = llk_link_shape_new (width, height, rule);
  guint n_pairs;

  for (int i = 0; i < width * height; i++)
    if (text[i + i / width] == '.')
      shape->kinds[i] = LLK_LINK_EMPTY;
    else if (text[i + i / width] == '*')
      shape->kinds[i] = LLK_LINK_STONE;

  n_pairs = llk_link_field_count_tiles (shape) / 2;
  for (int i = 0; i < width * height; i++)
    {
      const LlkLinkMark mark = read_mark (text[i + i / width], n_pairs);

      if (mark != 0)
        llk_link_field_add_mark (shape, llk_link_field_cell (shape, i), mark);
    }
  return shape;
}

LlkLinkField *
llk_link_stage_load (LlkLinkDesign design, int columns, int rows, int stage, int *n_kinds)
{
  g_autofree char *heading = g_strdup_printf ("\nstage=%d size=%dx%d kinds=", stage, columns, rows);
  const char *found = design == LLK_LINK_DESIGN_SHAPES ? strstr (drawings, heading) : NULL;

  if (n_kinds != NULL)
    *n_kinds = found != NULL ? (int) g_ascii_strtoll (found + strlen (heading), NULL, 10) : 0;
  if (design == LLK_LINK_DESIGN_RECTANGLES)
    return llk_link_shape_new (columns, rows, llk_link_stage_get_rule (stage));
  return found != NULL ? read_drawing (strchr (found + 1, '\n') + 1, llk_link_stage_get_rule (stage)) : NULL;
}
