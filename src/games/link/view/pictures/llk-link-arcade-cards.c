#include "games/link/view/llk-link-view.h"

#include <math.h>

/* Draws the card before each stage of Arcade. */

#define N_CARD_KINDS 11
#define TRACK_SHARE 0.14  /* of the height */
#define ARROWS_SHARE 0.22 /* of the width */

/* A dot for each stage: gold once it is cleared, and ringed for the one to play. The last is a star. */
static void
draw_track (cairo_t *cr, int stage, LlkPoint center, double pitch)
{
  for (int each = 1; each <= LLK_LINK_N_STAGES; each++)
    {
      const LlkPoint at = { center.x + (each - (LLK_LINK_N_STAGES + 1) / 2.0) * pitch, center.y };

      if (each == LLK_LINK_N_STAGES)
        llk_draw_star (cr, at, pitch * 0.46, pitch * 0.22, 5, 0);
      else
        llk_draw_circle (cr, at, pitch * (each == stage ? 0.3 : 0.22));
      llk_draw_set_color (cr, each < stage ? 0xffd84d : 0xffffff, each > stage ? 0.25 : 1);
      cairo_set_line_width (cr, pitch * 0.13);
      if (each == stage)
        cairo_stroke (cr);
      else
        cairo_fill (cr);
    }
}

/* The arrows stand beside the shape, since they would hide its marks. */
void
llk_link_view_draw_stage (const LlkLinkView *self, int stage, cairo_t *cr, LlkRect area)
{
  g_autoptr (LlkLinkField) shape = llk_link_arcade_load_shape (&self->state->arcade, stage);
  const double track = self->state->mode->stages == LLK_LINK_STAGES_ALL ? area.height * TRACK_SHARE : 0;
  const double arrows =
      shape->rule != LLK_LINK_RULE_STILL ? fmin (area.width * ARROWS_SHARE, area.height * 0.5) : 0;
  const double unit = fmax (2, floor (fmin ((area.width - arrows) / (shape->width + 1),
                                            (area.height - track) / (shape->height + 0.7))));
  const LlkPoint center = llk_rect_center (area);
  const LlkGrid grid = { shape->width,
                         shape->height,
                         round (center.x - (unit * shape->width + arrows) / 2),
                         round (center.y - (unit * shape->height + track) / 2),
                         unit,
                         unit };
  const LlkRect board = llk_rect_inset (llk_grid_bounds (&grid), -unit * 0.3);
  LlkRandom random = llk_random_seeded (stage);

  for (int i = 0; i < shape->width * shape->height; i++)
    if (llk_link_is_tile (shape->kinds[i]))
      shape->kinds[i] = (LlkLinkKind) (1 + llk_random_below (&random, N_CARD_KINDS));
  llk_draw_fill_rounded (cr, board, unit * 0.4, 0x000000, 0.2);
  llk_link_view_draw_example (self, cr, shape, &grid, LLK_LINK_EMPTY);
  llk_link_draw_arrows (
      cr, shape->rule,
      (LlkRect){ board.x + board.width, board.y + (board.height - arrows) / 2, arrows, arrows });
  if (track > 0)
    draw_track (cr, stage, (LlkPoint){ center.x, board.y + board.height + track * 0.6 },
                fmin (track, area.width / LLK_LINK_N_STAGES));
}
