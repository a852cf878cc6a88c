#include "paint/themes/llk-theme-own.h"

#include "core/llk-data-folder.h"
#include "core/llk-error.h"
#include "core/llk-file.h"
#include "paint/photos/llk-picture-face.h"
#include "paint/themes/llk-picture-cache.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#define MAX_PROBLEMS_SHOWN 5

char *
llk_theme_get_folder (const char *name)
{
  return llk_data_folder_path ("themes", name, NULL);
}

char *
llk_theme_describe_skipped (const char *file, const char *cause)
{
  /* Translators: a file's name, then a sentence that says why. */
  return g_strdup_printf (_ ("“%s” was skipped. %s"), file, cause);
}

GStrv
llk_theme_list_own (void)
{
  g_autofree char *folder = llk_theme_get_folder (NULL);

  return llk_folder_list (folder, G_FILE_TEST_IS_DIR, LLK_THEME_MAX_OWN, NULL);
}

static gboolean
has_face (const LlkTheme *theme, const char *name)
{
  for (guint i = 0; i < theme->faces->len; i++)
    if (g_str_equal (g_array_index (theme->faces, LlkFace, i).name, name))
      return TRUE;
  return FALSE;
}

typedef struct
{
  LlkTheme *theme;
  GPtrArray *fingerprints; /* of each face; borrowed from the entries */
  GPtrArray *problems;
  guint n_blanks;
} Reader;

/* Takes @pixels. */
static void
add_face (Reader *reader, const char *stem, LlkPictureTraits traits, const guint32 *fingerprint,
          GVariant *pixels)
{
  static const cairo_user_data_key_t key;
  LlkTheme *theme = reader->theme;
  g_autofree char *name = g_strdup (stem);
  cairo_surface_t *bitmap =
      cairo_image_surface_create_for_data ((guchar *) g_variant_get_data (pixels), CAIRO_FORMAT_ARGB32,
                                           LLK_PICTURE_SIDE, LLK_PICTURE_SIDE, 4 * LLK_PICTURE_SIDE);
  LlkFace *face;

  cairo_surface_set_user_data (bitmap, &key, pixels, (cairo_destroy_func_t) g_variant_unref);
  for (guint number = 2; has_face (theme, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s (%u)", stem, number);
    }
  g_array_append_vals (llk_theme_add_face (theme, name), &(LlkFaceLayer){ .bitmap = bitmap }, 1);
  face = &g_array_index (theme->faces, LlkFace, theme->faces->len - 1);
  face->is_photo = (traits & LLK_PICTURE_PHOTO) != 0;
  face->copy = (traits & LLK_PICTURE_BLANK) != 0 ? ++reader->n_blanks : 0;
  for (guint i = 0; i < reader->fingerprints->len && (traits & LLK_PICTURE_BLANK) == 0; i++)
    face->copy += llk_picture_fingerprints_match (reader->fingerprints->pdata[i], fingerprint);
  theme->most_copies = MAX (theme->most_copies, face->copy);
  g_ptr_array_add (reader->fingerprints, (gpointer) fingerprint);
}

/* The @first pass takes the plain pictures at the top of the folder, so that adding other pictures changes no
 * saved game's faces. Returns FALSE if the entry is left for the second pass. */
static gboolean
read_entry (Reader *reader, GVariant *entry, gboolean first)
{
  g_autoptr (GVariant) fingerprint = NULL;
  g_autoptr (GVariant) pixels = NULL;
  g_autofree char *base = NULL;
  g_autofree char *stem = NULL;
  const char *file;
  const char *problem;
  guint traits;

  g_variant_get (entry, "(&s&s&su@au@au)", &file, NULL, &problem, &traits, &fingerprint, &pixels);
  base = g_path_get_basename (file);
  stem = llk_file_get_stem (base);
  if (g_variant_n_children (pixels) != (gsize) LLK_PICTURE_SIDE * LLK_PICTURE_SIDE
      || g_variant_n_children (fingerprint)
             != (gsize) LLK_PICTURE_FINGERPRINT_SIDE * LLK_PICTURE_FINGERPRINT_SIDE)
    g_ptr_array_add (reader->problems, llk_theme_describe_skipped (file, problem));
  else if (first
           && ((traits & LLK_PICTURE_PLAIN) == 0 || !g_str_equal (base, file)
               || has_face (reader->theme, stem)))
    return FALSE;
  else if (!first && (traits & LLK_PICTURE_BLANK) != 0)
    g_ptr_array_add (reader->problems, llk_theme_describe_skipped (file, _ ("It is blank")));
  else
    add_face (reader, stem, traits, g_variant_get_data (fingerprint), g_steal_pointer (&pixels));
  return TRUE;
}

static void
read_entries (Reader *reader, GVariant *entries)
{
  g_autoptr (GPtrArray) rest = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);

  for (gsize i = 0; i < g_variant_n_children (entries); i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (entries, i);

      if (!read_entry (reader, entry, TRUE))
        g_ptr_array_add (rest, g_steal_pointer (&entry));
    }
  for (guint i = 0; i < rest->len; i++)
    read_entry (reader, rest->pdata[i], FALSE);
}

/* The first few problems, each followed by a newline. */
static char *
summarize (const GPtrArray *problems)
{
  const guint n_shown = MIN (problems->len, MAX_PROBLEMS_SHOWN);
  const guint n_more = problems->len - n_shown;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_shown; i++)
    g_string_append_printf (text, "%s\n", (const char *) problems->pdata[i]);
  if (n_more > 0)
    {
      g_string_append_printf (
          text, ngettext ("%u more file was skipped", "%u more files were skipped", n_more), n_more);
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

LlkTheme *
llk_theme_read_own (const char *name, GError **error)
{
  g_autofree char *folder = llk_theme_get_folder (name);
  g_auto (GStrv) names = llk_theme_list_own ();
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (LlkTheme) theme = llk_theme_new ();
  g_autoptr (GPtrArray) fingerprints = g_ptr_array_new ();
  g_autoptr (GVariant) entries = NULL;
  g_autofree char *summary = NULL;

  if (!g_strv_contains ((const char *const *) names, name))
    {
      llk_file_fail (error, LLK_FILE_ERROR_READ, _ ("The folder of the “%s” theme is gone"), name);
      return NULL;
    }
  entries = llk_picture_cache_get (folder, problems);
  if (entries == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_PENDING, _ ("Preparing the pictures of “%s”…"), name);
      return NULL;
    }
  read_entries (&(Reader){ theme, fingerprints, problems }, entries);

  summary = summarize (problems);
  if (theme->faces->len < LLK_THEME_MIN_FACES)
    {
      llk_file_fail (error, LLK_FILE_ERROR_SHAPE,
                     ngettext ("The “%s” theme has %u usable face, but needs at least %d",
                               "The “%s” theme has %u usable faces, but needs at least %d",
                               theme->faces->len),
                     name, theme->faces->len, LLK_THEME_MIN_FACES);
      g_prefix_error (error, "%s", summary);
      return NULL;
    }
  theme->name = g_strdup (name);
  theme->problems = problems->len > 0 ? g_strdup (g_strchomp (summary)) : NULL;
  return g_steal_pointer (&theme);
}
