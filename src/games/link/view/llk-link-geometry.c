#include "games/link/view/llk-link-view.h"

LlkGrid
llk_link_view_get_grid (const LlkLinkView *self)
{
  const LlkLook *look = &self->parent.look;
  const LlkGridStyle style = { .min_aspect = 0.76 * self->theme->aspect,
                               .max_aspect = 0.5 + 0.55 * self->theme->aspect,
                               .max_cell = 220,
                               .ring = 0.3 };

  return llk_grid_fit (self->state->field->width, self->state->field->height,
                       llk_view_get_area (&self->parent), look->scale, &style);
}

LlkTiles *
llk_link_view_new_tiles (const LlkLinkView *self, double width, double height)
{
  return llk_tiles_new (self->theme, width, height, self->parent.look.scale, self->parent.look.contrast);
}
