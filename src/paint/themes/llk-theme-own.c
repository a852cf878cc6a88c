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

char *
llk_theme_describe_twin (const char *file, const char *other)
{
  /* Translators: both are the names of pictures. */
  return g_strdup_printf (_ ("“%s” is left out, because it looks too much like “%s”"), file, other);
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
  GPtrArray *problems;
  const char *used[LLK_THEME_FOLDER_MAX_PICTURES]; /* the file of each entry that has become a face */
  gsize sources[LLK_THEME_FOLDER_MAX_PICTURES];    /* the entry of each face */
  guint n_twins;
} Reader;

static void
add_face (LlkTheme *theme, const char *stem, LlkPictureTraits traits, cairo_surface_t *bitmap)
{
  g_autofree char *name = g_strdup (stem);

  for (guint number = 2; has_face (theme, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s (%u)", stem, number);
    }
  llk_theme_add_bitmap (theme, name, bitmap, (traits & LLK_PICTURE_PHOTO) != 0);
}

/* The file of one of @twins that has become a face, or NULL. */
static const char *
find_used_twin (const Reader *reader, GVariant *twins)
{
  gsize count;
  const guint32 *indices = g_variant_get_fixed_array (twins, &count, sizeof *indices);

  for (gsize i = 0; i < count; i++)
    if (indices[i] < G_N_ELEMENTS (reader->used) && reader->used[indices[i]] != NULL)
      return reader->used[indices[i]];
  return NULL;
}

/* The @first pass takes the plain pictures at the top of the folder, so that adding other pictures moves none
 * of those. Returns FALSE if the entry is left for the second pass. */
static gboolean
read_entry (Reader *reader, GVariant *entries, gsize index, gboolean first)
{
  g_autoptr (GVariant) entry = g_variant_get_child_value (entries, index);
  g_autoptr (cairo_surface_t) bitmap = llk_picture_cache_get_face (entry);
  g_autoptr (GVariant) twins = NULL;
  g_autofree char *base = NULL;
  g_autofree char *stem = NULL;
  const char *file;
  const char *problem;
  const char *twin;
  guint traits;

  g_variant_get (entry, "(&s&s&suu@au@au@ay)", &file, NULL, &problem, &traits, NULL, NULL, &twins, NULL);
  base = g_path_get_basename (file);
  stem = llk_file_get_stem (base);
  twin = find_used_twin (reader, twins);
  if (bitmap == NULL)
    g_ptr_array_add (reader->problems, llk_theme_describe_skipped (file, problem));
  else if (first
           && ((traits & LLK_PICTURE_PLAIN) == 0 || !g_str_equal (base, file)
               || has_face (reader->theme, stem)))
    return FALSE;
  else if (!first && (traits & LLK_PICTURE_BLANK) != 0)
    g_ptr_array_add (reader->problems, llk_theme_describe_skipped (file, _ ("It is blank")));
  else if (twin != NULL)
    {
      g_ptr_array_add (reader->problems, llk_theme_describe_twin (file, twin));
      reader->n_twins++;
    }
  else
    {
      reader->sources[reader->theme->faces->len] = index;
      add_face (reader->theme, stem, traits, bitmap);
      reader->used[index] = file;
    }
  return TRUE;
}

static void
read_distances (const Reader *reader, GVariant *entries)
{
  const guint n_faces = reader->theme->faces->len;
  guint8 by_entry[LLK_THEME_FOLDER_MAX_PICTURES][LLK_THEME_FOLDER_MAX_PICTURES] = { 0 };

  for (guint face = 0; face < n_faces; face++)
    {
      const gsize source = reader->sources[face];
      g_autoptr (GVariant) entry = g_variant_get_child_value (entries, source);
      g_autoptr (GVariant) row = g_variant_get_child_value (entry, g_variant_n_children (entry) - 1);
      gsize count;
      const guint8 *distances = g_variant_get_fixed_array (row, &count, 1);

      for (gsize earlier = 0; earlier < MIN (count, source); earlier++)
        by_entry[source][earlier] = by_entry[earlier][source] = distances[earlier];
    }
  for (guint face = 0; face < n_faces; face++)
    for (guint earlier = 0; earlier < face; earlier++)
      g_byte_array_append (reader->theme->distances,
                           &by_entry[reader->sources[face]][reader->sources[earlier]], 1);
}

static void
read_entries (Reader *reader, GVariant *entries)
{
  const gsize count = MIN (g_variant_n_children (entries), LLK_THEME_FOLDER_MAX_PICTURES);
  gboolean is_read[LLK_THEME_FOLDER_MAX_PICTURES];

  for (gsize i = 0; i < count; i++)
    is_read[i] = read_entry (reader, entries, i, TRUE);
  for (gsize i = 0; i < count; i++)
    if (!is_read[i])
      read_entry (reader, entries, i, FALSE);
  read_distances (reader, entries);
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
  g_autoptr (GVariant) entries = NULL;
  g_autofree char *summary = NULL;
  Reader reader = { theme, problems };
  guint n_usable;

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
  read_entries (&reader, entries);

  summary = summarize (problems);
  /* Twins count, so that leaving them out never costs the player the whole theme. */
  n_usable = theme->faces->len + reader.n_twins;
  if (n_usable < LLK_THEME_MIN_FACES)
    {
      llk_file_fail (error, LLK_FILE_ERROR_SHAPE,
                     ngettext ("The “%s” theme has %u usable picture, but needs at least %d",
                               "The “%s” theme has %u usable pictures, but needs at least %d", n_usable),
                     name, n_usable, LLK_THEME_MIN_FACES);
      g_prefix_error (error, "%s", summary);
      return NULL;
    }
  theme->name = g_strdup (name);
  theme->problems = problems->len > 0 ? g_strdup (g_strchomp (summary)) : NULL;
  return g_steal_pointer (&theme);
}
