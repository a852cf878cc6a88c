#include "model/play/llk-task.h"

#include <gio/gio.h>

struct _LlkTask
{
  const LlkTaskFuncs *steps;
  gpointer data;
  gpointer owner;
  LlkTask **slot;
  gint cancelled;
  gint worked; /* orders the thread's writes before done() where GLib's own locks cannot be seen */
};

static void
work (GTask *gtask, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  LlkTask *task = task_data;
  LlkBudget budget = { .nodes = G_MAXINT64, .cancelled = &task->cancelled };

  if (!g_atomic_int_get (&task->cancelled))
    task->steps->work (task->data, &budget);
  g_atomic_int_set (&task->worked, TRUE);
  g_task_return_boolean (gtask, TRUE);
}

static void
finish (GObject *source, GAsyncResult *result, gpointer user_data)
{
  LlkTask *task = user_data;

  if (g_atomic_int_get (&task->worked) && !g_atomic_int_get (&task->cancelled))
    {
      *task->slot = NULL;
      task->steps->done (task->data, task->owner);
    }
  task->steps->free (task->data);
  g_free (task);
}

void
llk_task_start (LlkTask **slot, const LlkTaskFuncs *steps, gpointer data, gpointer owner)
{
  LlkTask *task = g_new (LlkTask, 1);
  g_autoptr (GTask) gtask = g_task_new (NULL, NULL, finish, task);

  llk_task_cancel (slot);
  *task = (LlkTask){ .steps = steps, .data = data, .owner = owner, .slot = slot };
  g_atomic_int_set (&task->cancelled, FALSE);
  *slot = task;
  g_task_set_task_data (gtask, task, NULL);
  g_task_run_in_thread (gtask, work);
}

void
llk_task_cancel (LlkTask **slot)
{
  if (*slot != NULL)
    g_atomic_int_set (&(*slot)->cancelled, TRUE);
  *slot = NULL;
}
