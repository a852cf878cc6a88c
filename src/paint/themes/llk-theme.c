#include "paint/themes/llk-theme.h"

static void
clear_layer (gpointer data)
{
  LlkFaceLayer *layer = data;

  g_clear_pointer (&layer->image, g_bytes_unref);
  g_free (layer->path);
  g_clear_pointer (&layer->bitmap, cairo_surface_destroy);
  g_free (layer->text);
  g_clear_pointer (&layer->glyph, g_bytes_unref);
}

static void
clear_face (gpointer data)
{
  LlkFace *face = data;

  g_free (face->name);
  g_free (face->numeral);
  g_array_unref (face->layers);
}

LlkTheme *
llk_theme_new (void)
{
  LlkTheme *theme = g_new0 (LlkTheme, 1);

  theme->aspect = 1;
  theme->faces = g_array_new (FALSE, FALSE, sizeof (LlkFace));
  g_array_set_clear_func (theme->faces, clear_face);
  theme->distances = g_byte_array_new ();
  theme->loans = g_new0 (LlkThemeLoans, 1);
  theme->loans->lenders = g_ptr_array_new_with_free_func ((GDestroyNotify) llk_theme_free);
  theme->loans->faces = g_array_new (FALSE, FALSE, sizeof (LlkThemeFace));
  return theme;
}

void
llk_theme_free (LlkTheme *theme)
{
  g_free (theme->name);
  g_free (theme->problems);
  g_clear_pointer (&theme->font, pango_font_description_free);
  g_array_unref (theme->faces);
  g_byte_array_unref (theme->distances);
  g_ptr_array_unref (theme->loans->lenders);
  g_array_unref (theme->loans->faces);
  g_clear_pointer (&theme->loans->drawings, g_ptr_array_unref);
  g_free (theme->loans);
  g_free (theme);
}

GArray *
llk_theme_add_face (LlkTheme *theme, const char *name)
{
  const LlkFace face = { g_strdup (name), NULL, g_array_new (FALSE, FALSE, sizeof (LlkFaceLayer)) };

  g_array_set_clear_func (face.layers, clear_layer);
  g_array_append_val (theme->faces, face);
  return face.layers;
}

void
llk_theme_add_bitmap (LlkTheme *theme, const char *name, cairo_surface_t *bitmap, gboolean is_photo)
{
  const LlkFaceLayer layer = { .bitmap = cairo_surface_reference (bitmap) };

  g_array_append_vals (llk_theme_add_face (theme, name), &layer, 1);
  g_array_index (theme->faces, LlkFace, theme->faces->len - 1).is_photo = is_photo;
}

const LlkFace *
llk_theme_get_face (const LlkTheme *theme, guint face)
{
  return &g_array_index (theme->faces, LlkFace, face % theme->faces->len);
}
