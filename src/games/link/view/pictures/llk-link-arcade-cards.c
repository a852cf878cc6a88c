#include "games/link/view/llk-link-view.h"

#include <math.h>

/* Draws the card before each stage of Arcade. */

#define CARD_COLUMNS 6
#define CARD_ROWS 4

/* A dot for each stage: gold once it is cleared, and ringed for the one to play. */
static void
draw_track (cairo_t *cr, int stage, LlkPoint center, double pitch)
{
  for (int each = 1; each <= LLK_LINK_N_STAGES; each++)
    {
      const LlkPoint at = { center.x + (each - (LLK_LINK_N_STAGES + 1) / 2.0) * pitch, center.y };

      llk_draw_circle (cr, at, pitch * (each == stage ? 0.3 : 0.22));
      llk_draw_set_color (cr, each < stage ? 0xffd84d : 0xffffff, each > stage ? 0.25 : 1);
      cairo_set_line_width (cr, pitch * 0.13);
      if (each == stage)
        cairo_stroke (cr);
      else
        cairo_fill (cr);
    }
}

static LlkGrid
fit_card (LlkRect area)
{
  const double unit =
      fmax (4, floor (fmin (area.width / (CARD_COLUMNS + 1), area.height / (CARD_ROWS + 1.3))));
  const LlkPoint center = llk_rect_center (area);

  return (LlkGrid){ CARD_COLUMNS,
                    CARD_ROWS,
                    round (center.x - unit * CARD_COLUMNS / 2),
                    round (center.y - unit * (CARD_ROWS + 0.8) / 2),
                    unit,
                    unit };
}

void
llk_link_view_draw_stage (const LlkLinkView *self, int stage, cairo_t *cr, LlkRect area)
{
  const LlkGrid grid = fit_card (area);
  const LlkRect bounds = llk_grid_bounds (&grid);
  const LlkLinkRule rule = llk_link_stage_get_rule (stage);
  const double alpha = rule == LLK_LINK_RULE_STILL ? 1 : 0.55;
  const double unit = grid.cell_width;
  g_autoptr (LlkTiles) tiles = llk_link_view_new_tiles (self, unit, unit);

  llk_draw_fill_rounded (cr, llk_rect_inset (bounds, -unit * 0.2), unit * 0.32, 0x000000, 0.2);
  for (int row = 0; row < CARD_ROWS; row++)
    for (int column = 0; column < CARD_COLUMNS; column++)
      {
        const LlkPoint corner = llk_grid_corner (&grid, column, row);

        llk_stamp_draw (llk_tiles_get_stamp (
                            tiles, llk_link_view_get_face (self, (row * CARD_COLUMNS + column) * 5 % 12 + 1),
                            LLK_TILE_PLAIN, corner, alpha),
                        cr);
      }
  llk_link_draw_arrows (cr, rule, bounds);
  if (self->state->mode->stages == LLK_LINK_STAGES_ALL)
    draw_track (cr, stage, (LlkPoint){ bounds.x + bounds.width / 2, bounds.y + bounds.height + unit * 0.7 },
                unit * 0.56);
}
