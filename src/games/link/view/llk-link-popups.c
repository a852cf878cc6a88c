#include "games/link/view/llk-link-view.h"

#include <glib/gi18n.h>
#include <math.h>

#define POPUP_MS 950
#define TOP_COMBO 10

void
llk_link_view_add_popup (LlkLinkView *self, LlkCell cell, const LlkLinkArcade *arcade)
{
  const double pace = self->parent.look.pace;

  self->popups[self->next_popup++ % LLK_LINK_N_POPUPS] =
      (LlkLinkPopup){ cell, arcade->points, arcade->combo,
                      llk_span_new (self->parent.now, 0, POPUP_MS, pace > 0 ? pace : 0.6) };
}

/* Outlined, to be read over any tile. */
static void
draw_text (cairo_t *cr, const char *text, LlkPoint center, double size, LlkColor color)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Heavy");
  int width;
  int height;

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, center.x - width / 2.0, center.y - height / 2.0);
  pango_cairo_layout_path (cr, layout);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  llk_draw_stroke_preserve (cr, size * 0.26, 0x2a1608, 1);
  llk_draw_fill (cr, color, 1);
}

static void
draw_popup (const LlkLinkView *self, cairo_t *cr, const LlkGrid *grid, const LlkLinkPopup *popup)
{
  const double t = self->parent.look.pace > 0 ? llk_span_progress (popup->span, self->parent.now) : 0.3;
  const double heat = (double) MIN (popup->combo, TOP_COMBO) / TOP_COMBO;
  const double size = CLAMP (grid->cell_width * 0.36, 13, 30) * (1 + 0.3 * heat);
  g_autofree char *points = g_strdup_printf ("+%d", popup->points);
  /* Translators: quick links in a row multiply the points by %d. Keep it short. */
  g_autofree char *combo = g_strdup_printf (_ ("Combo ×%d"), popup->combo);
  LlkPoint at = llk_rect_center (llk_grid_rect (grid, popup->cell.column, popup->cell.row));
  LlkRect room;

  at.x = fmax (size * 2.4, fmin (at.x, self->parent.look.width - size * 2.4));
  at.y = fmax (size * 1.7, at.y) - size * llk_ease_out (t);
  room = (LlkRect){ floor (at.x - size * 4), floor (at.y - size), ceil (size * 8), ceil (size * 2.6) };
  cairo_rectangle (cr, room.x, room.y, room.width, room.height);
  cairo_clip (cr);
  cairo_push_group (cr);
  draw_text (cr, points, at, size, popup->combo > 1 ? llk_color_mix (0xffe680, 0xff9440, heat) : 0xffffff);
  if (popup->combo > 1)
    draw_text (cr, combo, (LlkPoint){ at.x, at.y + size * 0.95 }, size * 0.62, 0xffffff);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, fmin (1, 3 * (1 - t)));
}

gint64
llk_link_view_draw_popups (const LlkLinkView *self, LlkCollage *collage, const LlkGrid *grid)
{
  gint64 next = LLK_NEVER;

  for (guint i = 0; i < LLK_LINK_N_POPUPS; i++)
    {
      const LlkLinkPopup *popup = &self->popups[(self->next_popup + i) % LLK_LINK_N_POPUPS];
      const gint64 end = llk_span_end (popup->span);

      if (self->parent.now >= end)
        continue;
      draw_popup (self, llk_collage_add_drawing (collage), grid, popup);
      next = MIN (next, self->parent.look.pace > 0 ? self->parent.now : end);
    }
  return next;
}
