#include "model/store/llk-store-io.h"

#include "core/llk-data-folder.h"
#include "core/llk-error.h"
#include "core/llk-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

/* An instance that is stopped while it holds the lock must not stop this one. */
#define LOCK_TRIES 200
#define LOCK_WAIT_US 10000

/* In characters, of up to four bytes each. */
#define MAX_NAME_LENGTH 50

int
llk_store_lock (void)
{
  g_autofree char *folder = llk_data_folder_path ("", NULL);
  const int fd = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  for (int i = 0; i < LOCK_TRIES && flock (fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; i++)
    g_usleep (LOCK_WAIT_US);
  return fd;
}

void
llk_store_unlock (int lock)
{
  if (lock >= 0)
    g_close (lock, NULL);
}

char *
llk_store_clean_name (const char *text)
{
  g_autoptr (GRegex) unfit = g_regex_new ("^[\\s./]+|[\\s/\\p{Cc}]+", 0, 0, NULL);
  g_autofree char *name = g_strstrip (g_regex_replace_literal (unfit, text, -1, 0, " ", 0, NULL));

  return g_strchomp (g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_NAME_LENGTH)));
}

static gboolean
check (int result, const char *path, GError **error)
{
  const int code = errno;
  g_autofree char *name = result != 0 ? g_filename_display_name (path) : NULL;

  if (result != 0)
    g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), "%s: %s", name, g_strerror (code));
  return result == 0;
}

gboolean
llk_store_write_bytes (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  /* A symbolic link stays, and its file is replaced. */
  g_autofree char *real = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? realpath (path, NULL) : NULL;

  return check (g_mkdir_with_parents (folder, 0700), folder, error)
         && llk_file_replace (real != NULL ? real : path, g_bytes_get_data (bytes, NULL),
                              g_bytes_get_size (bytes), 0600, error);
}

gboolean
llk_store_write (const char *path, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return llk_store_write_bytes (path, bytes, error);
}

gboolean
llk_store_move (const char *from, const char *to, GError **error)
{
  return check (g_rename (from, to), to, error);
}

char *
llk_store_check_folders (void)
{
  static const char *const names[] = { "", "saves", "records", "progress" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = llk_data_folder_path (names[i], NULL);
      g_autoptr (GError) cause = NULL;
      g_autoptr (GDir) folder = g_dir_open (path, 0, &cause);

      if (folder == NULL && cause->code != G_FILE_ERROR_NOENT && cause->code != G_FILE_ERROR_NOTDIR)
        return g_strjoin ("\n", _ ("Some of your games and progress cannot be read."), cause->message, NULL);
    }
  return NULL;
}

GBytes *
llk_store_read (const char *path, gsize limit, GError **error)
{
  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return llk_file_read (path, limit, error);
  llk_file_fail (error, LLK_FILE_ERROR_READ, "%s", _ ("It is not an ordinary file"));
  return NULL;
}

char *
llk_store_describe_unreadable (const char *kept_as, const GError *cause)
{
  g_autofree char *shown = g_filename_display_name (kept_as);

  /* Translators: the first %s is why a file cannot be read, and the second is the file. */
  return g_strdup_printf (_ ("%s. It is kept as “%s”."),
                          g_error_matches (cause, LLK_FILE_ERROR, LLK_FILE_ERROR_NOT_TEXT)
                              ? _ ("The file is damaged, or is not UTF-8")
                              : cause->message,
                          shown);
}

char *
llk_store_put_aside (const char *stem, const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  for (guint n = 1;; n++)
    {
      g_autofree char *aside =
          g_strdup_printf ("%s/%s-unreadable-%u%s", folder, stem, n, strrchr (path, '.'));

      if (!g_file_test (aside, G_FILE_TEST_EXISTS))
        return llk_store_move (path, aside, error) ? g_steal_pointer (&aside) : NULL;
    }
}

void
llk_store_sweep (const char *path)
{
  /* GLib ends a temporary file's name with six random capitals and digits. A word, a number, or a word and
   * then a number, may be the player's own copy. */
  g_autoptr (GRegex) litter =
      g_regex_new ("\\.(ini|llk|tsv|txt)\\.(?![A-Z]*[0-9]*$)[A-Z0-9]{6}$", G_REGEX_RAW, 0, NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    if (g_regex_match (litter, name, 0, NULL))
      {
        g_autofree char *file = g_build_filename (path, name, NULL);

        (void) g_unlink (file);
      }
}
