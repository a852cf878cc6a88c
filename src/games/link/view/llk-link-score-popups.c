#include "games/link/view/llk-link-view.h"

#include <math.h>

/* The points that float up after a link in a timed game. */

#define POPUP_MS 950
#define TOP_COMBO 10

/* Tiles may slide into the pair's cells, so this finds the nearest empty one. */
static LlkCell
find_free_cell (const LlkLinkField *field, LlkCell near)
{
  LlkCell best = near;
  int least = G_MAXINT;

  for (int i = 0; i < field->width * field->height; i++)
    {
      const LlkCell cell = llk_link_field_cell (field, i);
      const int distance = llk_cell_distance (cell, near);

      if (field->kinds[i] == LLK_LINK_EMPTY && distance < least)
        {
          least = distance;
          best = cell;
        }
    }
  return best;
}

void
llk_link_view_add_popup (LlkLinkView *self, LlkCell near, const LlkLinkState *after)
{
  const double pace = self->parent.look.pace;

  self->popups[self->next_popup++ % LLK_LINK_N_POPUPS] =
      (LlkLinkPopup){ find_free_cell (after->field, near), after->arcade.points, after->arcade.combo,
                      llk_span_new (self->parent.now, 0, POPUP_MS, pace > 0 ? pace : 0.6) };
}

/* A popup stays within its cell, and under any tile that slides there. */
static void
draw_popup (const LlkLinkView *self, cairo_t *cr, const LlkGrid *grid, const LlkLinkPopup *popup)
{
  const double t = self->parent.look.pace > 0 ? llk_span_progress (popup->span, self->parent.now) : 0.5;
  const double heat = (double) MIN (popup->combo, TOP_COMBO) / TOP_COMBO;
  const LlkRect cell = llk_grid_rect (grid, popup->cell.column, popup->cell.row);
  const LlkPoint at = { cell.x + cell.width / 2, cell.y + cell.height * (0.66 - 0.3 * llk_ease_out (t)) };
  g_autofree char *points = g_strdup_printf ("+%d", popup->points);

  llk_draw_set_color (cr, popup->combo > 1 ? llk_color_mix (0xffe680, 0xffa850, heat) : 0xffffff,
                      fmin (1, 3 * (1 - t)));
  llk_draw_label (cr, points, at, cell.height * (0.36 + 0.1 * heat), cell.width * 0.94);
}

gint64
llk_link_view_draw_popups (const LlkLinkView *self, LlkDisplayList *display_list, const LlkGrid *grid)
{
  gint64 next = LLK_NEVER;

  for (guint i = 0; i < LLK_LINK_N_POPUPS; i++)
    {
      const LlkLinkPopup *popup = &self->popups[(self->next_popup + i) % LLK_LINK_N_POPUPS];
      const gint64 end = llk_span_end (popup->span);

      if (self->parent.now >= end)
        continue;
      draw_popup (self, llk_display_list_add_drawing (display_list), grid, popup);
      next = MIN (next, self->parent.look.pace > 0 ? self->parent.now : end);
    }
  return next;
}
