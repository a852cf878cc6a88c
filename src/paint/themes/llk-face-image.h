#pragma once

#include <librsvg/rsvg.h>

/* What the game and the build's render-faces share: how a face's SVG is drawn, and what its bitmaps are
 * called.
 */

/* No handle is kept: tiles cache what is drawn, and a stylesheet's effect would stay with the handle. */
static inline gboolean
llk_face_image_draw (cairo_t *cr, GBytes *svg, const RsvgRectangle *box, gboolean is_selected, GError **error)
{
  static const char reaction[] =
      "#calm { display: none !important } #selected { display: inline !important }";
  RsvgHandle *handle =
      rsvg_handle_new_from_data (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg), error);
  gboolean is_drawn;

  if (handle == NULL)
    return FALSE;
  if (is_selected && rsvg_handle_has_sub (handle, "#calm") && rsvg_handle_has_sub (handle, "#selected"))
    rsvg_handle_set_stylesheet (handle, (const guint8 *) reaction, sizeof reaction - 1, NULL);
  is_drawn = rsvg_handle_render_document (handle, cr, box, error);
  g_object_unref (handle);
  return is_drawn;
}

/* It follows the name of the SVG file. */
static inline const char *
llk_face_image_get_suffix (gboolean is_selected)
{
  return is_selected ? ".selected.argb" : ".argb";
}
