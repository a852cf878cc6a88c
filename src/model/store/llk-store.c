#include "model/store/llk-store.h"

#include <errno.h>

typedef struct
{
  LlkStoreFunc func;
  gpointer data;
  GDestroyNotify free_data;
} Chore;

static GThreadPool *pool;
static gint pending; /* orders each hand-over for ThreadSanitizer, which cannot see GLib's own locks */
static gint has_failed;
static void (*reporter) (gpointer data, const GError *error);
static gpointer reporter_data;

static void
report (gpointer data)
{
  g_autoptr (GError) error = data;

  if (reporter != NULL)
    reporter (reporter_data, error);
}

static void
do_chore (gpointer data, gpointer unused)
{
  g_autofree Chore *chore = data;
  g_autoptr (GError) error = NULL;

  g_warn_if_fail (g_atomic_int_get (&pending) > 0);
  if (!chore->func (chore->data, &error) && g_atomic_int_compare_and_exchange (&has_failed, FALSE, TRUE))
    g_idle_add_once (report, g_steal_pointer (&error));
  chore->free_data (chore->data);
  g_atomic_int_add (&pending, -1);
}

void
llk_store_run (LlkStoreFunc func, gpointer data, GDestroyNotify free_data)
{
  Chore *chore = g_memdup2 (&(Chore){ func, data, free_data }, sizeof (Chore));

  /* A thread of its own sleeps for good when idle; a shared one wakes up to retire. */
  if (pool == NULL)
    pool = g_thread_pool_new (do_chore, NULL, 1, TRUE, NULL);
  g_atomic_int_inc (&pending);
  g_thread_pool_push (pool, chore, NULL);
}

gboolean
llk_store_write_now (const char *path, const char *text, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    {
      const int code = errno;
      g_autofree char *name = g_filename_display_name (folder);

      g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), "%s: %s", name, g_strerror (code));
      return FALSE;
    }
  return g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
}

void
llk_store_flush (void)
{
  if (pool != NULL)
    g_thread_pool_free (g_steal_pointer (&pool), FALSE, TRUE);
  g_warn_if_fail (g_atomic_int_get (&pending) == 0);
}

void
llk_store_set_reporter (void (*report_func) (gpointer data, const GError *error), gpointer data)
{
  reporter = report_func;
  reporter_data = data;
}
