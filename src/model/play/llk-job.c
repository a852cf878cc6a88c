#include "model/play/llk-job.h"

#include <gio/gio.h>

struct _LlkJob
{
  const LlkJobSteps *steps;
  gpointer data;
  gpointer owner;
  LlkJob **slot;
  gint cancelled;
  gint worked; /* orders the thread's writes before done() where GLib's own locks cannot be seen */
};

static void
work (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  LlkJob *job = task_data;
  LlkBudget budget = { .nodes = G_MAXINT64, .cancelled = &job->cancelled };

  if (!g_atomic_int_get (&job->cancelled))
    job->steps->work (job->data, &budget);
  g_atomic_int_set (&job->worked, TRUE);
  g_task_return_boolean (task, TRUE);
}

static void
finish (GObject *source, GAsyncResult *result, gpointer user_data)
{
  LlkJob *job = user_data;

  if (g_atomic_int_get (&job->worked) && !g_atomic_int_get (&job->cancelled))
    {
      *job->slot = NULL;
      job->steps->done (job->data, job->owner);
    }
  job->steps->free (job->data);
  g_free (job);
}

void
llk_job_start (LlkJob **slot, const LlkJobSteps *steps, gpointer data, gpointer owner)
{
  LlkJob *job = g_new (LlkJob, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, finish, job);

  llk_job_cancel (slot);
  *job = (LlkJob){ .steps = steps, .data = data, .owner = owner, .slot = slot };
  g_atomic_int_set (&job->cancelled, FALSE);
  *slot = job;
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, work);
}

void
llk_job_cancel (LlkJob **slot)
{
  if (*slot != NULL)
    g_atomic_int_set (&(*slot)->cancelled, TRUE);
  *slot = NULL;
}
