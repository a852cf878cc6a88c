#include "paint/themes/llk-theme.h"

/* Creates and frees a theme and its faces, for the built-in and the folder readers. */

static void
clear_layer (gpointer data)
{
  LlkFaceLayer *layer = data;

  g_clear_object (&layer->image);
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
  return theme;
}

void
llk_theme_free (LlkTheme *theme)
{
  g_free (theme->name);
  g_free (theme->problems);
  g_clear_pointer (&theme->font, pango_font_description_free);
  g_array_unref (theme->faces);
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
