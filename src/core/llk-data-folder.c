#include "core/llk-data-folder.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

/* A folder is read no further than this, so that a huge one cannot stall a menu. */
#define MAX_ENTRIES 5000
#define DIGITS "0123456789"

char *
llk_data_folder_path (const char *first, ...)
{
  g_autofree char *rest = NULL;
  va_list parts;

  va_start (parts, first);
  rest = g_build_filename_valist (first, &parts);
  va_end (parts);
  return g_build_filename (g_get_user_data_dir (), "lianliankan", rest, NULL);
}

/* Unlike collation, this gives the same order in every locale, so a theme's faces keep their numbers. */
static int
compare_naturally (gconstpointer first, gconstpointer second)
{
  const char *a = *(const char *const *) first;
  const char *b = *(const char *const *) second;
  const int tie = strcmp (a, b);
  int order = 0;

  while (order == 0 && (*a != '\0' || *b != '\0'))
    if (g_ascii_isdigit (*a) && g_ascii_isdigit (*b))
      {
        gsize length;

        a += strspn (a, "0");
        b += strspn (b, "0");
        length = strspn (a, DIGITS);
        order = (int) length - (int) strspn (b, DIGITS);
        if (order != 0)
          break;
        order = strncmp (a, b, length);
        a += length;
        b += length;
      }
    else
      {
        /* The dot comes first, so that “cat.png” precedes “cat 2.png”. */
        order =
            (*a == '.' ? 1 : (guchar) g_ascii_tolower (*a)) - (*b == '.' ? 1 : (guchar) g_ascii_tolower (*b));
        a++;
        b++;
      }
  return order != 0 ? order : tie;
}

static gboolean
is_text (const char *name)
{
  if (!g_utf8_validate (name, -1, NULL))
    return FALSE;
  for (const char *c = name; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c))
      return FALSE;
  return TRUE;
}

static gboolean
is_wanted (const char *folder, const char *name, GFileTest test, GPtrArray *problems)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *shown = NULL;

  if (*name == '.' || g_str_has_suffix (name, "~") || !g_file_test (path, test))
    return FALSE;
  if (is_text (name))
    return TRUE;
  shown = g_strescape (name, NULL);
  g_ptr_array_add (problems,
                   g_strdup_printf (_ ("“%s” was skipped, because its name is not plain UTF-8 text"), shown));
  return FALSE;
}

GStrv
llk_folder_list (const char *folder, GFileTest test, guint limit, GPtrArray *problems)
{
  g_autoptr (GPtrArray) unwanted = g_ptr_array_new_with_free_func (g_free);
  GPtrArray *report = problems != NULL ? problems : unwanted;
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) dir = g_dir_open (folder, 0, &error);
  const char *name = dir != NULL ? g_dir_read_name (dir) : NULL;

  if (dir == NULL && !g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    g_ptr_array_add (report, g_strdup (error->message));
  for (guint i = 0; name != NULL && i < MAX_ENTRIES; i++, name = g_dir_read_name (dir))
    if (is_wanted (folder, name, test, report))
      g_ptr_array_add (names, g_strdup (name));

  g_ptr_array_sort (names, compare_naturally);
  if (name != NULL || names->len > limit)
    {
      g_autofree char *shown = g_filename_display_basename (folder);

      g_ptr_array_set_size (names, (int) MIN (names->len, limit));
      g_ptr_array_add (
          report,
          g_strdup_printf (_ ("The folder “%s” holds too much; the limit is %u, and the rest was skipped"),
                           shown, limit));
    }
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

char *
llk_file_get_stem (const char *name)
{
  const char *dot = strrchr (name, '.');

  return dot != NULL && dot != name ? g_strndup (name, (gsize) (dot - name)) : g_strdup (name);
}

/* GLib's own message names a temporary file and a system call. */
gboolean
llk_file_replace (const char *path, const void *data, gsize size, int mode, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *name = NULL;
  int code;

  if (g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_CONSISTENT, mode, &cause))
    return TRUE;
  code = errno;
  name = g_filename_display_name (path);
  g_set_error (error, cause->domain, cause->code, _ ("Cannot write to %s: %s"), name,
               cause->code == (int) g_file_error_from_errno (code) ? g_strerror (code) : cause->message);
  return FALSE;
}
