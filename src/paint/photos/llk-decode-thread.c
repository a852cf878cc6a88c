#include "paint/photos/llk-decode-thread.h"

#include "core/llk-error.h"
#include "core/llk-file.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <pthread.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* Limits on the decoding thread's processor time, so that a busy machine refuses no picture. */
#define SVG_SECONDS 3
#define RASTER_SECONDS 20

/* librsvg does some work in other threads, so the elapsed time has a limit too, this many times as long. */
#define ELAPSED_FACTOR 4

#define MAX_THREADS 6
#define WATCHDOG_MS 50
#define ABANDONED_NICENESS 10

typedef struct
{
  GBytes *bytes;
  char *name;
  int seconds;
  gint64 deadline;

  /* The decoding thread sets these, and then has_clock. */
  id_t thread_id;
  clockid_t clock;
  gint64 used_before; /* by earlier tasks in the same thread */
  gint has_clock;
} Decoding;

static int n_threads;

static void
decoding_free (gpointer data)
{
  Decoding *decoding = data;

  g_bytes_unref (decoding->bytes);
  g_free (decoding->name);
  g_free (decoding);
}

/* In microseconds. */
static gint64
read_clock (clockid_t clock)
{
  struct timespec time = { 0 };

  clock_gettime (clock, &time);
  return time.tv_sec * G_TIME_SPAN_SECOND + time.tv_nsec / 1000;
}

static void
decode_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Decoding *decoding = data;
  GError *error = NULL;
  LlkPicture *picture;

  if (pthread_getcpuclockid (pthread_self (), &decoding->clock) == 0)
    {
      decoding->thread_id = (id_t) syscall (SYS_gettid);
      decoding->used_before = read_clock (decoding->clock);
      g_atomic_int_set (&decoding->has_clock, TRUE);
    }
  picture = llk_picture_decode (decoding->bytes, decoding->name, &error);
  g_atomic_int_add (&n_threads, -1);
  if (picture != NULL)
    g_task_return_pointer (task, picture, (GDestroyNotify) llk_picture_free);
  else
    g_task_return_error (task, error);
}

/* Nothing can stop a loader, so one that overruns is abandoned at a low priority. If it ever ends, its thread
 * keeps that priority until the pool retires it. */
static gboolean
check_time_limits (gpointer task)
{
  Decoding *decoding = g_task_get_task_data (task);
  const gboolean has_clock = g_atomic_int_get (&decoding->has_clock);
  const gint64 used = has_clock ? read_clock (decoding->clock) - decoding->used_before : 0;

  if (used < decoding->seconds * G_TIME_SPAN_SECOND && g_get_monotonic_time () < decoding->deadline)
    return G_SOURCE_CONTINUE;
  if (has_clock)
    setpriority (PRIO_PROCESS, decoding->thread_id, ABANDONED_NICENESS);
  g_cancellable_cancel (g_task_get_cancellable (task));
  return G_SOURCE_REMOVE;
}

static LlkPicture *
decode (GBytes *bytes, const char *name, int seconds, GError **error)
{
  const gint64 deadline = g_get_monotonic_time () + G_TIME_SPAN_SECOND * seconds * ELAPSED_FACTOR;
  const Decoding decoding = { g_bytes_ref (bytes), g_strdup (name), seconds, deadline };
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, NULL, NULL);
  g_autoptr (GSource) watchdog = g_timeout_source_new (WATCHDOG_MS);
  g_autoptr (GError) cause = NULL;
  LlkPicture *picture;

  g_task_set_task_data (task, g_memdup2 (&decoding, sizeof decoding), decoding_free);
  g_task_set_return_on_cancel (task, TRUE);
  g_source_set_callback (watchdog, check_time_limits, g_object_ref (task), g_object_unref);
  g_source_attach (watchdog, NULL);
  g_atomic_int_inc (&n_threads);
  g_task_run_in_thread_sync (task, decode_in_thread);
  g_source_destroy (watchdog);

  picture = g_task_propagate_pointer (task, &cause);
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    llk_file_fail (error, LLK_FILE_ERROR_TOO_LARGE, _ ("It takes too long to draw"));
  else if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  return picture;
}

LlkPicture *
llk_decode_thread_read (const char *path, GError **error)
{
  const gboolean is_svg = llk_picture_is_svg (path);
  g_autoptr (GBytes) bytes = NULL;

  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    llk_file_fail (error, LLK_FILE_ERROR_READ, _ ("It is not an ordinary file"));
  else if (is_svg && g_atomic_int_get (&n_threads) >= MAX_THREADS)
    llk_file_fail (error, LLK_FILE_ERROR_READ, _ ("Too many other drawings have taken too long"));
  else
    bytes = llk_file_read (path, is_svg ? LLK_PICTURE_MAX_SVG_BYTES : LLK_PICTURE_MAX_BYTES, error);
  if (bytes == NULL)
    return NULL;
  return decode (bytes, path, is_svg ? SVG_SECONDS : RASTER_SECONDS, error);
}

gboolean
llk_decode_thread_is_busy (void)
{
  return g_atomic_int_get (&n_threads) > 0;
}
