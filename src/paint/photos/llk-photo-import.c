#include "paint/photos/llk-photo-import.h"

#include "core/llk-error.h"
#include "core/text/llk-text.h"

#include <glib/gi18n.h>
#include <pthread.h>
#include <sys/resource.h>
#include <time.h>

/* Of the thread's own processor time, so that a busy machine refuses nothing. */
#define SVG_SECONDS 3
#define RASTER_SECONDS 20

/* librsvg does a part of its work in other threads. */
#define WAITING_FACTOR 4

#define MAX_THREADS 6
#define LOOK_US (50 * G_TIME_SPAN_MILLISECOND)
#define NICENESS 10

/* Is shared by the caller and its thread. */
typedef struct
{
  GBytes *bytes;
  char *name;
  GMutex mutex;
  GCond done;
  gboolean is_done;
  gboolean has_clock;
  clockid_t clock;
  LlkPicture *picture;
  GError *error;
} Work;

static int n_threads;

static void
work_clear (gpointer data)
{
  Work *work = data;

  g_bytes_unref (work->bytes);
  g_free (work->name);
  g_mutex_clear (&work->mutex);
  g_cond_clear (&work->done);
  g_clear_pointer (&work->picture, llk_picture_free);
  g_clear_error (&work->error);
}

static gpointer
run (gpointer data)
{
  Work *work = data;
  GError *error = NULL;
  LlkPicture *picture;

  /* On Linux, this is for one thread alone. */
  setpriority (PRIO_PROCESS, 0, NICENESS);
  g_mutex_lock (&work->mutex);
  work->has_clock = pthread_getcpuclockid (pthread_self (), &work->clock) == 0;
  g_mutex_unlock (&work->mutex);
  picture = llk_picture_decode (work->bytes, work->name, &error);

  g_mutex_lock (&work->mutex);
  work->picture = picture;
  work->error = error;
  work->is_done = TRUE;
  g_atomic_int_add (&n_threads, -1);
  g_cond_signal (&work->done);
  g_mutex_unlock (&work->mutex);
  g_atomic_rc_box_release_full (work, work_clear);
  return NULL;
}

static LlkPicture *
wait_for (Work *work, int seconds, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&work->mutex);
  const gint64 end = g_get_monotonic_time () + G_TIME_SPAN_SECOND * seconds * WAITING_FACTOR;
  struct timespec used = { 0 };

  while (!work->is_done && used.tv_sec < seconds && g_get_monotonic_time () < end)
    if (!g_cond_wait_until (&work->done, &work->mutex, g_get_monotonic_time () + LOOK_US) && work->has_clock)
      clock_gettime (work->clock, &used);
  if (!work->is_done)
    llk_file_fail (error, LLK_FILE_ERROR_TOO_LARGE, _ ("It takes too long to draw"));
  else if (work->picture == NULL)
    g_propagate_error (error, g_steal_pointer (&work->error));
  return g_steal_pointer (&work->picture);
}

LlkPicture *
llk_photo_import_read (const char *path, GError **error)
{
  const gboolean is_svg = llk_picture_is_svg (path);
  GBytes *bytes = NULL;
  LlkPicture *picture;
  Work *work;

  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    llk_file_fail (error, LLK_FILE_ERROR_READ, _ ("It is not an ordinary file"));
  else if (is_svg && g_atomic_int_get (&n_threads) >= MAX_THREADS)
    llk_file_fail (error, LLK_FILE_ERROR_READ, _ ("Too many other drawings have taken too long"));
  else
    bytes = llk_file_read (path, is_svg ? LLK_PICTURE_MAX_SVG_BYTES : LLK_PICTURE_MAX_BYTES, error);
  if (bytes == NULL)
    return NULL;

  work = g_atomic_rc_box_new0 (Work);
  work->bytes = bytes;
  work->name = g_strdup (path);
  g_mutex_init (&work->mutex);
  g_cond_init (&work->done);
  g_atomic_int_inc (&n_threads);
  g_thread_unref (g_thread_new ("photo-import", run, g_atomic_rc_box_acquire (work)));
  picture = wait_for (work, is_svg ? SVG_SECONDS : RASTER_SECONDS, error);
  g_atomic_rc_box_release_full (work, work_clear);
  return picture;
}

gboolean
llk_photo_import_is_busy (void)
{
  return g_atomic_int_get (&n_threads) > 0;
}
