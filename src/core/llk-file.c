#include "core/llk-file.h"

#include "core/llk-error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A folder is read no further than this, so that a huge one cannot stall a menu. */
#define MAX_ENTRIES 5000
#define DIGITS "0123456789"

static void
set_read_error (GError **error, int code)
{
  g_set_error_literal (error, LLK_FILE_ERROR, LLK_FILE_ERROR_READ,
                       code == EISDIR ? _ ("This is a folder, not a file") : g_strerror (code));
}

static GBytes *
read_all (int fd, gsize limit, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  guint8 buffer[16384];
  ssize_t n_read;

  while ((n_read = read (fd, buffer, sizeof buffer)) != 0)
    {
      if (n_read < 0 && errno == EINTR)
        continue;
      if (n_read < 0)
        {
          set_read_error (error, errno);
          return NULL;
        }
      g_byte_array_append (contents, buffer, (guint) n_read);
      if (contents->len > limit)
        {
          llk_set_too_large_error (error, limit);
          return NULL;
        }
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
}

void
llk_set_too_large_error (GError **error, gsize limit)
{
  g_autofree char *size = g_format_size_full (limit, G_FORMAT_SIZE_IEC_UNITS);

  llk_file_fail (error, LLK_FILE_ERROR_TOO_LARGE, _ ("The file is larger than the limit of %s"), size);
}

GBytes *
llk_file_read (const char *path, gsize limit, GError **error)
{
  GBytes *bytes = NULL;
  struct stat info;
  int fd;

  if (g_str_equal (path, "-"))
    return read_all (STDIN_FILENO, limit, error);

  fd = open (path, O_RDONLY | O_CLOEXEC);
  if (fd < 0)
    {
      set_read_error (error, errno);
      return NULL;
    }
  if (fstat (fd, &info) == 0 && S_ISREG (info.st_mode) && (guint64) info.st_size > limit)
    llk_set_too_large_error (error, limit);
  else
    bytes = read_all (fd, limit, error);
  close (fd);
  return bytes;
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
