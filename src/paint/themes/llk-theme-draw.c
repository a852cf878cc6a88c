#include "paint/llk-bitmap.h"
#include "paint/themes/llk-face-image.h"
#include "paint/themes/llk-theme.h"

#include <hb-ot.h>
#include <math.h>

/* Text is laid out at one size and scaled, so that a new tile size loads no new font. */
#define TEXT_SIZE 128

/* In device pixels. A larger face would look soft if it came from the build's bitmap. */
#define MAX_SMALL_SIDE 96

static PangoLayout *
lay_out (const LlkTheme *theme, const char *text)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font = pango_font_description_copy (theme->font);
  cairo_font_options_t *options = cairo_font_options_create ();
  PangoLayout *layout;

  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);

  layout = pango_layout_new (context);
  g_object_unref (context);
  pango_font_description_set_absolute_size (font, TEXT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

/* Where an emoji font holds images, Pango would decode each once to measure it and again to draw it. */
static void
take_glyph_image (hb_font_t *font, LlkFaceLayer *layer)
{
  hb_codepoint_t glyph;
  hb_glyph_extents_t extents;
  hb_blob_t *png;
  unsigned int size;
  const char *data;
  int em;

  if (g_utf8_strlen (layer->text, -1) != 1 || !hb_ot_color_has_png (hb_font_get_face (font))
      || !hb_font_get_nominal_glyph (font, g_utf8_get_char (layer->text), &glyph)
      || !hb_font_get_glyph_extents (font, glyph, &extents))
    return;
  png = hb_ot_color_glyph_reference_png (font, glyph);
  data = hb_blob_get_data (png, &size);
  hb_font_get_scale (font, &em, NULL);
  if (size > 0 && em > 0)
    {
      layer->glyph = g_bytes_new (data, size);
      layer->size *= (double) MAX (ABS (extents.width), ABS (extents.height)) / em;
    }
  hb_blob_destroy (png);
}

gboolean
llk_theme_find_glyphs (LlkTheme *theme)
{
  g_autoptr (GString) rest = g_string_new (NULL);
  g_autoptr (PangoLayout) layout = lay_out (theme, "");
  g_autoptr (PangoFont) font =
      pango_context_load_font (pango_layout_get_context (layout), pango_layout_get_font_description (layout));

  for (guint i = 0; i < theme->faces->len; i++)
    {
      const GArray *layers = llk_theme_get_face (theme, i)->layers;

      for (guint k = 0; k < layers->len; k++)
        {
          LlkFaceLayer *layer = &g_array_index (layers, LlkFaceLayer, k);

          if (layer->text != NULL && font != NULL)
            take_glyph_image (pango_font_get_hb_font (font), layer);
          if (layer->text != NULL && layer->glyph == NULL)
            g_string_append (rest, layer->text);
        }
    }
  pango_layout_set_text (layout, rest->str, -1);
  return rest->len == 0 || pango_layout_get_unknown_glyphs_count (layout) == 0;
}

static void
draw_text (const LlkTheme *theme, cairo_t *cr, const LlkFaceLayer *layer, LlkRect box)
{
  g_autoptr (PangoLayout) layout = lay_out (theme, layer->text);
  const double zoom = layer->size * box.height / TEXT_SIZE;
  PangoRectangle ink;

  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_save (cr);
  cairo_translate (cr, box.x + layer->center.x * box.width, box.y + layer->center.y * box.height);
  cairo_scale (cr, zoom, zoom);
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  llk_draw_set_color (cr, layer->color, 1);
  pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);
  cairo_new_path (cr);
}

static void
draw_glyph_image (cairo_t *cr, const LlkFaceLayer *layer, LlkRect box)
{
  g_autoptr (cairo_surface_t) bitmap = llk_bitmap_decode (layer->glyph);
  const double side = layer->size * box.height;

  if (bitmap != NULL)
    llk_bitmap_draw (cr, bitmap,
                     (LlkRect){ box.x + layer->center.x * box.width - side / 2,
                                box.y + layer->center.y * box.height - side / 2, side, side });
}

/* Returns FALSE if there is none, or it is too small for @box. */
static gboolean
draw_small_image (cairo_t *cr, const LlkFaceLayer *layer, LlkRect box, gboolean is_selected)
{
  g_autofree char *path = NULL;
  g_autoptr (GBytes) pixels = NULL;
  g_autoptr (cairo_surface_t) bitmap = NULL;
  LlkPoint size = { box.width, box.height };
  LlkPoint scale;
  int side;

  cairo_surface_get_device_scale (cairo_get_target (cr), &scale.x, &scale.y);
  cairo_user_to_device_distance (cr, &size.x, &size.y);
  if (layer->path == NULL || size.y * scale.y > MAX_SMALL_SIDE)
    return FALSE;
  path = g_strconcat (layer->path, llk_face_image_get_suffix (is_selected), NULL);
  pixels = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  if (pixels == NULL)
    return FALSE;
  side = (int) sqrt ((double) g_bytes_get_size (pixels) / 4);
  bitmap = cairo_image_surface_create_for_data ((guchar *) g_bytes_get_data (pixels, NULL),
                                                CAIRO_FORMAT_ARGB32, side, side, 4 * side);
  llk_bitmap_draw (cr, bitmap, box);
  return TRUE;
}

static void
draw_layers (const LlkTheme *theme, cairo_t *cr, guint face, LlkRect area, gboolean is_selected)
{
  const GArray *layers = llk_theme_get_face (theme, face)->layers;
  const double height = fmin (area.height, area.width / theme->aspect);
  const double width = height * theme->aspect;
  const LlkRect box = { area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                        height };

  for (guint i = 0; i < layers->len && height >= 1; i++)
    {
      const LlkFaceLayer *layer = &g_array_index (layers, LlkFaceLayer, i);

      if (layer->glyph != NULL)
        draw_glyph_image (cr, layer, box);
      else if (layer->text != NULL)
        draw_text (theme, cr, layer, box);
      else if (layer->bitmap != NULL)
        llk_bitmap_draw (cr, layer->bitmap, box);
      else if (!draw_small_image (cr, layer, box, is_selected))
        llk_face_image_draw (cr, layer->image, &(RsvgRectangle){ box.x, box.y, box.width, box.height },
                             is_selected, NULL);
    }
}

void
llk_theme_draw_face (const LlkTheme *theme, cairo_t *cr, guint face, LlkRect area, gboolean is_selected)
{
  const char *numeral = theme->shows_numerals ? llk_theme_get_face (theme, face)->numeral : NULL;
  const double size = fmax (8, area.height * 0.24);
  const double gap = numeral != NULL ? size * 0.62 : 0;

  draw_layers (theme, cr, face,
               (LlkRect){ area.x + gap, area.y + gap / 2, area.width - gap, area.height - gap / 2 },
               is_selected);
  if (numeral == NULL)
    return;
  llk_draw_set_color (cr, 0x16244f, 1);
  llk_draw_label (cr, numeral, (LlkPoint){ area.x + size * 0.22, area.y + size * 0.3 }, size, size);
}
