/* The avatar of a seat. */

#include "core/text/llk-grapheme.h"
#include "paint/llk-room-art.h"
#include "paint/room/llk-room-parts.h"

#include <math.h>

/* The first grapheme that shows, as a capital. */
static char *
get_initial (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  const char *at = valid;
  const char *rest;
  GString *initial;

  while (*at != '\0'
         && (!g_unichar_isgraph (g_utf8_get_char (at)) || g_unichar_isspace (g_utf8_get_char (at))))
    at = g_utf8_next_char (at);
  if (*at == '\0')
    return g_strdup ("?");

  rest = g_utf8_next_char (at);
  initial = g_string_new_len (rest, llk_grapheme_end (at) - rest);
  g_string_prepend_unichar (initial, g_unichar_totitle (g_utf8_get_char (at)));
  return g_string_free (initial, FALSE);
}

/* Centres the ink, since scripts stand differently on their lines, and shrinks what would leave the disc. */
static void
draw_initial (cairo_t *cr, LlkPoint center, double radius, const char *name)
{
  g_autofree char *initial = get_initial (name);
  g_autoptr (PangoLayout) layout =
      llk_room_new_text (cr, initial, radius * (radius < 12 ? 1.35 : 1.15), TRUE);
  PangoRectangle ink;

  pango_layout_get_extents (layout, &ink, NULL);
  llk_draw_enter (cr, center, fmin (1, 1.6 * radius * PANGO_SCALE / fmax (1, hypot (ink.width, ink.height))));
  cairo_move_to (cr, -(ink.x + ink.width / 2.0) / PANGO_SCALE, -(ink.y + ink.height / 2.0) / PANGO_SCALE);
  llk_draw_set_color (cr, 0x2a1c18, 1);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}

void
llk_room_art_avatar (cairo_t *cr, LlkPoint center, double radius, LlkColor color, const char *name)
{
  radius = fmax (radius, LLK_ROOM_MIN_RADIUS);
  cairo_new_path (cr);
  llk_draw_enter (cr, center, radius);
  llk_draw_circle (cr, (LlkPoint){ 0, 0 }, 1);
  llk_draw_fill (cr, llk_color_mix (color, LLK_ROOM_INK, 0.35), 1);
  llk_draw_circle (cr, (LlkPoint){ 0, -0.025 }, 0.94);
  llk_draw_fill_gradient (cr, (LlkRect){ -1, -1, 2, 1.3 }, llk_color_mix (color, 0xffffff, 0.35), color);
  if (radius >= 14)
    {
      llk_draw_circle (cr, (LlkPoint){ 0, -0.025 }, 0.87);
      llk_draw_stroke (cr, 0.045, 0xffffff, 0.55);
    }
  if (name == NULL)
    llk_room_draw_robot_head (cr, (LlkPoint){ 0, -0.02 }, radius < 14 ? 0.82 : 0.72, color);
  cairo_restore (cr);
  if (name != NULL)
    draw_initial (cr, (LlkPoint){ center.x, center.y - 0.025 * radius }, radius, name);
}

void
llk_room_art_name (cairo_t *cr, const char *text, LlkRect box, double size, gboolean is_bold)
{
  g_autoptr (PangoLayout) layout = NULL;
  PangoRectangle extents;

  layout = llk_room_new_text (cr, text, size, is_bold);
  pango_layout_get_pixel_extents (layout, NULL, &extents);
  if (extents.width > box.width)
    {
      g_object_unref (layout);
      layout = llk_room_new_text (
          cr, text,
          fmax (fmax (LLK_ROOM_MIN_TEXT_SIZE, size * 0.75), floor (size * box.width / extents.width)),
          is_bold);
      pango_layout_set_width (layout, (int) (fmax (1, box.width) * PANGO_SCALE));
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
      pango_layout_get_pixel_extents (layout, NULL, &extents);
    }

  /* Marks can be stacked on a letter to any height. */
  cairo_save (cr);
  cairo_rectangle (cr, floor (box.x), floor (box.y) - 1, ceil (box.width), ceil (box.height) + 2);
  cairo_clip (cr);
  cairo_move_to (cr, round (box.x + (box.width - extents.width) / 2 - extents.x),
                 round (box.y + box.height / 2 + size * 0.35
                        - (double) pango_layout_get_baseline (layout) / PANGO_SCALE));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}
