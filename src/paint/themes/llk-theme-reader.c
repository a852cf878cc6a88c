#include "paint/themes/llk-theme.h"

#include "core/llk-error.h"

#include <glib/gi18n.h>
#include <string.h>

#define THEMES_PATH "/com/example/Lianliankan/themes/"
#define OPTIONAL (G_MARKUP_COLLECT_STRING | G_MARKUP_COLLECT_OPTIONAL)

typedef struct
{
  const char *id;
  LlkTheme *theme;
} Reader;

static GArray *
last_layers (const LlkTheme *theme)
{
  return g_array_index (theme->faces, LlkFace, theme->faces->len - 1).layers;
}

static GBytes *
look_up (const char *id, const char *file, GError **error)
{
  g_autofree char *path = g_strconcat (THEMES_PATH, id, "/", file, NULL);

  return g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
}

static double
number_or (const char *text, double fallback)
{
  return text != NULL ? g_ascii_strtod (text, NULL) : fallback;
}

static void
read_theme (Reader *reader, const char **names, const char **values, GError **error)
{
  const char *name;
  const char *font;
  const char *aspect;

  if (!g_markup_collect_attributes ("theme", names, values, error, G_MARKUP_COLLECT_STRING, "name", &name,
                                    OPTIONAL, "font", &font, OPTIONAL, "aspect", &aspect,
                                    G_MARKUP_COLLECT_INVALID))
    return;
  reader->theme->name = g_strdup (_ (name));
  reader->theme->font = font != NULL ? pango_font_description_from_string (font) : NULL;
  reader->theme->aspect = number_or (aspect, 1);
}

static void
read_face (Reader *reader, const char **names, const char **values, GError **error)
{
  const GArray *faces = reader->theme->faces;
  const char *name;
  const char *numeral;

  if (!g_markup_collect_attributes ("face", names, values, error, G_MARKUP_COLLECT_STRING, "name", &name,
                                    OPTIONAL, "numeral", &numeral, G_MARKUP_COLLECT_INVALID))
    return;
  llk_theme_add_face (reader->theme, _ (name));
  g_array_index (faces, LlkFace, faces->len - 1).numeral = g_strdup (numeral);
}

static void
read_image (Reader *reader, const char **names, const char **values, GError **error)
{
  LlkFaceLayer layer = { 0 };
  const char *file;

  if (g_markup_collect_attributes ("image", names, values, error, G_MARKUP_COLLECT_STRING, "file", &file,
                                   G_MARKUP_COLLECT_INVALID))
    layer.image = look_up (reader->id, file, error);
  if (layer.image == NULL)
    return;
  layer.path = g_strconcat (THEMES_PATH, reader->id, "/", file, NULL);
  g_array_append_val (last_layers (reader->theme), layer);
}

static void
read_text (Reader *reader, const char **names, const char **values, GError **error)
{
  LlkFaceLayer layer = { 0 };
  const char *x;
  const char *y;
  const char *size;
  const char *color;

  if (!g_markup_collect_attributes ("text", names, values, error, OPTIONAL, "x", &x, OPTIONAL, "y", &y,
                                    OPTIONAL, "size", &size, OPTIONAL, "color", &color,
                                    G_MARKUP_COLLECT_INVALID))
    return;
  layer.center = (LlkPoint){ number_or (x, 0.5), number_or (y, 0.5) };
  layer.size = number_or (size, 0.92);
  layer.color =
      color != NULL && color[0] == '#' ? (LlkColor) g_ascii_strtoull (color + 1, NULL, 16) : 0x222222;
  layer.text = g_strdup ("");
  g_array_append_val (last_layers (reader->theme), layer);
}

static void
on_element (GMarkupParseContext *context, const char *element, const char **names, const char **values,
            gpointer data, GError **error)
{
  static const struct
  {
    const char *element;
    const char *parent;
    void (*read) (Reader *, const char **, const char **, GError **);
  } elements[] = {
    { "theme", NULL, read_theme },
    { "face", "theme", read_face },
    { "image", "face", read_image },
    { "text", "face", read_text },
  };
  const GSList *parent = g_markup_parse_context_get_element_stack (context)->next;

  for (guint i = 0; i < G_N_ELEMENTS (elements); i++)
    if (g_str_equal (element, elements[i].element)
        && g_strcmp0 (parent != NULL ? parent->data : NULL, elements[i].parent) == 0)
      {
        elements[i].read (data, names, values, error);
        return;
      }
  g_set_error (error, G_MARKUP_ERROR, G_MARKUP_ERROR_UNKNOWN_ELEMENT, "<%s>", element);
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  const Reader *reader = data;

  if (g_str_equal (g_markup_parse_context_get_element (context), "text"))
    {
      const GArray *layers = last_layers (reader->theme);
      LlkFaceLayer *layer = &g_array_index (layers, LlkFaceLayer, layers->len - 1);

      g_free (layer->text);
      layer->text = g_strndup (text, length);
    }
}

static void
read_distances (LlkTheme *theme, const char *id)
{
  g_autoptr (GBytes) bytes = look_up (id, "distances.txt", NULL);

  if (bytes != NULL)
    llk_face_distances_parse (g_bytes_get_data (bytes, NULL), theme->distances, NULL);
}

LlkTheme *
llk_theme_read_builtin (const char *id, GError **error)
{
  static const GMarkupParser parser = { .start_element = on_element, .text = on_text };
  g_autoptr (LlkTheme) theme = llk_theme_new ();
  g_autoptr (GBytes) bytes = look_up (id, "theme.xml", NULL);
  Reader reader = { id, theme };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_PREFIX_ERROR_POSITION, &reader, NULL);

  if (bytes == NULL)
    {
      llk_file_fail (error, LLK_FILE_ERROR_READ, _ ("There is no theme called “%s”"), id);
      return NULL;
    }
  if (!g_markup_parse_context_parse (context, g_bytes_get_data (bytes, NULL),
                                     (gssize) g_bytes_get_size (bytes), error)
      || !g_markup_parse_context_end_parse (context, error))
    return NULL;
  read_distances (theme, id);
  return g_steal_pointer (&theme);
}
