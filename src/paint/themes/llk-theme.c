#include "paint/themes/llk-theme.h"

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

const LlkFace *
llk_theme_get_face (const LlkTheme *theme, guint face)
{
  return &g_array_index (theme->faces, LlkFace, face % theme->faces->len);
}

guint
llk_theme_get_number (const LlkTheme *theme, guint face)
{
  return face / theme->faces->len * (theme->most_copies + 1) + llk_theme_get_face (theme, face)->copy + 1;
}

char *
llk_theme_get_face_name (const LlkTheme *theme, guint face)
{
  const guint round = face / theme->faces->len + 1;
  const char *name = llk_theme_get_face (theme, face)->name;

  return round == 1 ? g_strdup (name) : g_strdup_printf ("%s %u", name, round);
}
