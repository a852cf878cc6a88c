#include "games/link/view/llk-link-view.h"

#include <math.h>

/* A board with movement is never transposed, since its rule names a direction; nor is a layout. Movement also
 * needs a wider margin, for the arrows. */
LlkGrid
llk_link_view_get_grid (const LlkView *view)
{
  const LlkLinkView *self = (const LlkLinkView *) view;
  const gboolean is_still = self->state->field->rule == LLK_LINK_RULE_STILL;
  const LlkGridStyle style = { .min_aspect = LLK_TILE_MIN_ASPECT * self->theme->aspect,
                               .max_aspect = fmax (1, 0.5 + 0.55 * self->theme->aspect),
                               .max_cell = 220,
                               .ring = is_still ? 0.3 : 0.42,
                               .may_turn = is_still && self->is_rectangle };

  return llk_view_fit_grid (view, self->state->field->width, self->state->field->height, &style);
}

/* The ring is much thinner than a cell, so a line that uses it runs close along the board's edge. */
LlkPoint
llk_link_view_get_middle (const LlkLinkView *self, const LlkGrid *grid, LlkCell cell)
{
  const LlkRect bounds = llk_grid_bounds (grid);
  const double reach = fmin (grid->cell_width, grid->cell_height) * 0.2;
  const LlkPoint corner = llk_grid_corner (grid, cell.column, cell.row);
  const LlkPoint middle = llk_rect_center (llk_tiles_get_top (self->tiles, corner, NULL));

  return (LlkPoint){ fmax (bounds.x - reach, fmin (middle.x, bounds.x + bounds.width + reach)),
                     fmax (bounds.y - reach, fmin (middle.y, bounds.y + bounds.height + reach)) };
}
