#include "model/store/llk-write-queue.h"

#include "core/llk-data-folder.h"

#include <glib/gi18n.h>
#include <pthread.h>
#include <unistd.h>

#define RETRY_SECONDS 3

typedef struct
{
  const LlkWriteTaskKind *kind;
  const LlkRules *game;
  gpointer data;
} WriteTask;

/* The locks are pthread's, because ThreadSanitizer cannot see GLib's. */
static pthread_mutex_t inbox_lock = PTHREAD_MUTEX_INITIALIZER;
static GQueue inbox;
static gboolean needs_pass;

static pthread_mutex_t pass_lock = PTHREAD_MUTEX_INITIALIZER;
static GQueue undone;
static gint failing;

static guint retry_id;
static void (*reporter) (gpointer data, const char *cause);
static gpointer reporter_data;

static void request_pass (WriteTask *task);

static gboolean
retry (gpointer data)
{
  request_pass (NULL);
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

/* Tries each write task that need not wait for an earlier one. */
static void
try_all (void)
{
  const int lock = llk_store_lock ();
  g_autoptr (GError) cause = NULL;

  for (GList *link = undone.head, *next; link != NULL; link = next)
    {
      const WriteTask *task = link->data;
      const WriteTask *later = task->kind->gives_way ? find_neighbor (link, TRUE) : NULL;
      const gboolean may_run = task->kind->what == NULL || find_neighbor (link, FALSE) == NULL;
      gboolean is_done = later != NULL && later->kind == task->kind;

      next = link->next;
      if (!is_done && may_run)
        is_done = task->kind->run (task->data, cause == NULL ? &cause : NULL);
      if (is_done)
        drop (link);
    }

  llk_store_unlock (lock);
  if (g_atomic_int_exchange (&failing, cause != NULL) || cause != NULL)
    g_idle_add_once (report, cause != NULL ? g_strdup (cause->message) : NULL);
}

/* Only one pass runs at a time, so the write tasks keep their order. */
static void
run_pass (GTask *gtask, gpointer source, gpointer data, GCancellable *cancellable)
{
  gboolean is_needed;

  pthread_mutex_lock (&pass_lock);
  pthread_mutex_lock (&inbox_lock);
  is_needed = needs_pass;
  needs_pass = FALSE;
  while (inbox.head != NULL)
    g_queue_push_tail (&undone, g_queue_pop_head (&inbox));
  pthread_mutex_unlock (&inbox_lock);
  if (is_needed)
    try_all ();
  pthread_mutex_unlock (&pass_lock);
  g_task_return_boolean (gtask, TRUE);
}

/* Takes @task, which may be NULL. */
static void
request_pass (WriteTask *task)
{
  g_autoptr (GTask) gtask = NULL;

  pthread_mutex_lock (&inbox_lock);
  if (task != NULL)
    g_queue_push_tail (&inbox, task);
  if (!needs_pass)
    gtask = g_task_new (NULL, NULL, NULL, NULL);
  needs_pass = TRUE;
  pthread_mutex_unlock (&inbox_lock);
  if (gtask != NULL)
    g_task_run_in_thread (gtask, run_pass);
}

void
llk_write_queue_run (const LlkWriteTaskKind *kind, const LlkRules *game, gpointer data)
{
  request_pass (g_memdup2 (&(WriteTask){ kind, game, data }, sizeof (WriteTask)));
}

/* Gives what has failed one more try, and waits for every write task. Returns with pass_lock held. */
static void
finish_and_lock (void)
{
  g_autoptr (GTask) gtask = g_task_new (NULL, NULL, NULL, NULL);

  /* A pass that is running may have failed already, and says so only at its end. */
  pthread_mutex_lock (&pass_lock);
  if (llk_write_queue_is_failing ())
    request_pass (NULL);
  pthread_mutex_unlock (&pass_lock);
  g_task_run_in_thread_sync (gtask, run_pass);
  pthread_mutex_lock (&pass_lock);
}

static gboolean
sweep (gpointer path, GError **error)
{
  llk_store_sweep (path);
  return TRUE;
}

void
llk_write_queue_sweep (const LlkRules *game)
{
  static const LlkWriteTaskKind kind = { "", .run = sweep, .free = g_free };
  static const char *const names[] = { "saves", "progress", "records", "packs", "editor" };
  g_autofree char *folder = llk_data_folder_path ("", NULL);

  /* With no folder there is no lock either, and a sweep could take a file that is being written. */
  if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    llk_write_queue_run (&kind, game, llk_data_folder_path (names[i], NULL));
  llk_write_queue_run (&kind, game, llk_data_folder_path ("replays", game->id, NULL));
}

char *
llk_write_queue_flush (void)
{
  g_autoptr (GString) lost = g_string_new (NULL);

  finish_and_lock ();
  for (const GList *link = undone.head; link != NULL; link = link->next)
    {
      const WriteTask *task = link->data;
      g_autofree char *line = g_strdup_printf ("%s · %s", _ (task->game->title), _ (task->kind->what));

      if (strstr (lost->str, line) == NULL)
        g_string_append_printf (lost, "%s%s", lost->len > 0 ? "\n" : "", line);
    }
  pthread_mutex_unlock (&pass_lock);
  return lost->len > 0 ? g_strdup (lost->str) : NULL;
}

GPtrArray *
llk_write_queue_list_unsaved_games (const LlkRules *game)
{
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);

  finish_and_lock ();
  for (const GList *link = undone.head; link != NULL; link = link->next)
    {
      const WriteTask *task = link->data;

      if (task->game == game && task->kind->list_games != NULL)
        task->kind->list_games (task->data, texts);
    }
  pthread_mutex_unlock (&pass_lock);
  return texts;
}

void
llk_write_queue_abandon (const LlkRules *game)
{
  finish_and_lock ();
  for (GList *link = undone.head, *next; link != NULL; link = next)
    {
      next = link->next;
      if (((WriteTask *) link->data)->game == game)
        drop (link);
    }
  pthread_mutex_unlock (&pass_lock);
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
