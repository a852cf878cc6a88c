#include "games/link/deal/llk-link-deal.h"
#include "games/link/view/llk-link-view.h"

#include <glib/gi18n.h>

/* The fields and limits of the Custom Board dialog. */

enum
{
  WIDTH,
  HEIGHT,
  KINDS
};

static const char *
adjust (LlkCustomValue values[LLK_MAX_CUSTOM_FIELDS], int changed)
{
  const int n_cells = values[WIDTH].value * values[HEIGHT].value;

  values[WIDTH] = (LlkCustomValue){ values[WIDTH].value, 2, LLK_LINK_CUSTOM_MAX_WIDTH };
  values[HEIGHT] = (LlkCustomValue){ values[HEIGHT].value, 2, LLK_LINK_CUSTOM_MAX_HEIGHT };
  values[KINDS] = (LlkCustomValue){ values[KINDS].value, 2, MAX (2, n_cells / 2) };
  if (changed == WIDTH || changed == HEIGHT)
    values[KINDS].value = (int) llk_link_default_kinds (n_cells);

  return n_cells % 2 != 0 ? _ ("Tiles come in pairs, so the width or the height must be even") : NULL;
}

const LlkCustomForm llk_link_custom_form = {
  .key = "difficulty",
  .value = "custom",
  .title = N_ ("Custom Board"),
  .fields = { { "custom-width", N_ ("Width") },
              { "custom-height", N_ ("Height") },
              { "custom-kinds", N_ ("Kinds of Tile") } },
  .presets = { { 18, 8 }, { 24, 12 }, { 30, 16 } },
  .adjust = adjust,
};
