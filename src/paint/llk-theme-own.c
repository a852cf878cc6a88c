#include "paint/llk-theme-own.h"

#include "core/llk-error.h"
#include "core/llk-own-files.h"
#include "core/llk-text.h"
#include "paint/llk-theme-image.h"

#include <glib/gi18n.h>

#define MAX_PROBLEMS_SHOWN 5

GStrv
llk_theme_list_own (void)
{
  g_autofree char *folder = llk_own_files_path ("themes", NULL);

  return llk_own_files_list (folder, G_FILE_TEST_IS_DIR, LLK_THEME_MAX_OWN, NULL);
}

/* A licence or a note may lie among the faces unremarked, but a picture may not. */
static gboolean
is_picture (const char *file)
{
  return g_regex_match_simple ("\\.(svgz?|png|jpe?g|gif|webp|bmp|avif|heic|tiff?)$", file, G_REGEX_CASELESS,
                               0);
}

static gboolean
has_face (const LlkTheme *theme, const char *name)
{
  for (guint i = 0; i < theme->faces->len; i++)
    if (g_str_equal (g_array_index (theme->faces, LlkFace, i).name, name))
      return TRUE;
  return FALSE;
}

static gboolean
read_face (LlkTheme *theme, const char *folder, const char *file, GError **error)
{
  g_autofree char *path = g_build_filename (folder, file, NULL);
  g_autofree char *name = llk_own_files_get_stem (file);
  g_autofree char *lower = g_ascii_strdown (file, -1);
  const gboolean is_png = g_str_has_suffix (lower, ".png");
  g_autoptr (GBytes) bytes = NULL;
  LlkFaceLayer layer = { 0 };

  if (!is_png && !g_str_has_suffix (lower, ".svg"))
    llk_file_fail (error, LLK_FILE_ERROR_READ, _ ("Only SVG and PNG images can be faces"));
  else if (has_face (theme, name))
    llk_file_fail (error, LLK_FILE_ERROR_READ, _ ("Another face has the same name"));
  else
    bytes = llk_file_read (path, LLK_THEME_MAX_BYTES, error);
  if (bytes == NULL || !(is_png ? llk_theme_read_png : llk_theme_read_svg) (bytes, &layer, error))
    return FALSE;

  g_array_append_vals (llk_theme_add_face (theme, name), &layer, 1);
  return TRUE;
}

/* The first few problems, each on a line that it ends. */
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
  g_autofree char *themes = llk_own_files_path ("themes", NULL);
  g_autofree char *folder = g_build_filename (themes, name, NULL);
  g_auto (GStrv) names = llk_theme_list_own ();
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (LlkTheme) theme = llk_theme_new ();
  g_auto (GStrv) files = NULL;
  g_autofree char *summary = NULL;

  if (!g_strv_contains ((const char *const *) names, name))
    {
      llk_file_fail (error, LLK_FILE_ERROR_READ, _ ("The folder of the “%s” theme is gone"), name);
      return NULL;
    }
  files = llk_own_files_list (folder, G_FILE_TEST_IS_REGULAR, LLK_THEME_MAX_FILES, problems);
  for (char **file = files; *file != NULL; file++)
    {
      g_autoptr (GError) cause = NULL;

      if (is_picture (*file) && !read_face (theme, folder, *file, &cause))
        /* Translators: a file's name, then a sentence that says why. */
        g_ptr_array_add (problems, g_strdup_printf (_ ("“%s” was skipped. %s"), *file, cause->message));
    }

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
