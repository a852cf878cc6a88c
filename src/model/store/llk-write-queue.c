#include "model/store/llk-write-queue.h"

#include "core/llk-error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define RETRY_SECONDS 3

/* An instance that is stopped while it holds the lock must not stop this one. */
#define LOCK_TRIES 200
#define LOCK_WAIT_US 10000

typedef struct
{
  const LlkWriteTaskKind *kind; /* NULL only asks for another try */
  const LlkRules *game;
  gpointer data;
} WriteTask;

static GThreadPool *pool;
static gint pending; /* orders each hand-over for ThreadSanitizer, which cannot see GLib's own locks */
static gint failing;
static GQueue undone; /* Write task; the writing thread's, for as long as there is one */
static guint retry_id;
static void (*reporter) (gpointer data, const char *cause);
static gpointer reporter_data;

static gboolean
retry (gpointer data)
{
  llk_write_queue_run (NULL, NULL, NULL);
  return G_SOURCE_CONTINUE;
}

static void
report (gpointer data)
{
  g_autofree char *cause = data;

  if (cause == NULL)
    g_clear_handle_id (&retry_id, g_source_remove);
  else if (retry_id == 0)
    retry_id = g_timeout_add_seconds (RETRY_SECONDS, retry, NULL);
  if (reporter != NULL)
    reporter (reporter_data, cause);
}

int
llk_store_lock (void)
{
  g_autofree char *folder = llk_data_folder_path ("", NULL);
  const int fd = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  for (int i = 0; i < LOCK_TRIES && flock (fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; i++)
    g_usleep (LOCK_WAIT_US);
  return fd;
}

/* The nearest write task before or after that of @link, for the same game and folder. */
static const WriteTask *
find_neighbor (const GList *link, gboolean after)
{
  const WriteTask *task = link->data;

  while ((link = after ? link->next : link->prev) != NULL)
    {
      const WriteTask *other = link->data;

      if (other->game == task->game && g_str_equal (other->kind->folder, task->kind->folder))
        return other;
    }
  return NULL;
}

static void
drop (GList *link)
{
  WriteTask *task = link->data;

  task->kind->free (task->data);
  g_free (task);
  g_queue_delete_link (&undone, link);
}

static void
work (gpointer data, gpointer unused)
{
  const int lock = llk_store_lock ();
  g_autoptr (GError) cause = NULL;

  g_warn_if_fail (g_atomic_int_get (&pending) > 0);
  if (((WriteTask *) data)->kind != NULL)
    g_queue_push_tail (&undone, data);
  else
    g_free (data);

  for (GList *link = undone.head, *next; link != NULL; link = next)
    {
      const WriteTask *task = link->data;
      const WriteTask *later = task->kind->gives_way ? find_neighbor (link, TRUE) : NULL;
      const gboolean may_run = task->kind->what == NULL || find_neighbor (link, FALSE) == NULL;

      next = link->next;
      if ((later != NULL && later->kind == task->kind)
          || (may_run && task->kind->run (task->data, cause == NULL ? &cause : NULL)))
        drop (link);
    }

  if (lock >= 0)
    close (lock);
  if (g_atomic_int_exchange (&failing, cause != NULL) || cause != NULL)
    g_idle_add_once (report, cause != NULL ? g_strdup (cause->message) : NULL);
  g_atomic_int_add (&pending, -1);
}

void
llk_write_queue_run (const LlkWriteTaskKind *kind, const LlkRules *game, gpointer data)
{
  WriteTask *task = g_memdup2 (&(WriteTask){ kind, game, data }, sizeof (WriteTask));

  /* A thread of its own sleeps for good when idle; a shared one wakes up to retire. */
  if (pool == NULL)
    pool = g_thread_pool_new (work, NULL, 1, TRUE, NULL);
  g_atomic_int_inc (&pending);
  g_thread_pool_push (pool, task, NULL);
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
llk_store_write_bytes_now (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  /* A symbolic link stays, and its file is replaced. */
  g_autofree char *real = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? realpath (path, NULL) : NULL;

  return check (g_mkdir_with_parents (folder, 0700), folder, error)
         && llk_file_replace (real != NULL ? real : path, g_bytes_get_data (bytes, NULL),
                              g_bytes_get_size (bytes), 0600, error);
}

gboolean
llk_store_write_now (const char *path, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return llk_store_write_bytes_now (path, bytes, error);
}

gboolean
llk_store_move_now (const char *from, const char *to, GError **error)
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
llk_store_put_aside_now (const LlkRules *game, const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  for (guint n = 1;; n++)
    {
      g_autofree char *aside =
          g_strdup_printf ("%s/%s-unreadable-%u%s", folder, game->id, n, strrchr (path, '.'));

      if (!g_file_test (aside, G_FILE_TEST_EXISTS))
        return llk_store_move_now (path, aside, error) ? g_steal_pointer (&aside) : NULL;
    }
}

static gboolean
sweep (gpointer path, GError **error)
{
  /* GLib ends a temporary file's name with six random capitals and digits. A word, a number, or a word and
   * then a number, may be the player's own copy. */
  g_autoptr (GRegex) litter =
      g_regex_new ("\\.(llk|tsv|txt)\\.(?![A-Z]*[0-9]*$)[A-Z0-9]{6}$", G_REGEX_RAW, 0, NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    if (g_regex_match (litter, name, 0, NULL))
      {
        g_autofree char *file = g_build_filename (path, name, NULL);

        (void) g_unlink (file);
      }
  return TRUE;
}

void
llk_store_sweep (const LlkRules *game)
{
  static const LlkWriteTaskKind kind = { "", .run = sweep, .free = g_free };

  llk_write_queue_run (&kind, game, llk_data_folder_path ("saves", NULL));
  llk_write_queue_run (&kind, game, llk_data_folder_path ("progress", NULL));
  llk_write_queue_run (&kind, game, llk_data_folder_path ("records", NULL));
  llk_write_queue_run (&kind, game, llk_data_folder_path ("replays", game->id, NULL));
}

char *
llk_write_queue_flush (void)
{
  g_autoptr (GString) lost = g_string_new (NULL);

  if (llk_write_queue_is_failing ())
    retry (NULL);
  if (pool != NULL)
    g_thread_pool_free (g_steal_pointer (&pool), FALSE, TRUE);
  g_warn_if_fail (g_atomic_int_get (&pending) == 0);

  for (const GList *link = undone.head; link != NULL; link = link->next)
    {
      const WriteTask *task = link->data;
      g_autofree char *line = g_strdup_printf ("%s · %s", _ (task->game->title), _ (task->kind->what));

      if (strstr (lost->str, line) == NULL)
        g_string_append_printf (lost, "%s%s", lost->len > 0 ? "\n" : "", line);
    }
  return lost->len > 0 ? g_strdup (lost->str) : NULL;
}

GPtrArray *
llk_write_queue_list_unsaved_games (const LlkRules *game)
{
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);

  g_free (llk_write_queue_flush ());
  for (const GList *link = undone.head; link != NULL; link = link->next)
    {
      const WriteTask *task = link->data;

      if (task->game == game && task->kind->list_games != NULL)
        task->kind->list_games (task->data, texts);
    }
  return texts;
}

void
llk_write_queue_abandon (const LlkRules *game)
{
  g_free (llk_write_queue_flush ());
  for (GList *link = undone.head, *next; link != NULL; link = next)
    {
      next = link->next;
      if (((WriteTask *) link->data)->game == game)
        drop (link);
    }
}

gboolean
llk_write_queue_is_failing (void)
{
  return g_atomic_int_get (&failing);
}

void
llk_write_queue_set_reporter (void (*report_func) (gpointer data, const char *cause), gpointer data)
{
  reporter = report_func;
  reporter_data = data;
}
