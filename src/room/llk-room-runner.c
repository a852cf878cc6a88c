#include "room/llk-room-runner.h"

#include "core/llk-random.h"
#include "room/llk-alarm.h"
#include "room/llk-room-json.h"

#include <gio/gio.h>

struct _LlkRoomRunner
{
  LlkRoom *room;
  const LlkRoomListener *listener;
  gpointer data;
  guint64 reported; /* the revision */
  LlkAlarm *alarm;
  GCancellable *freed;
};

static gint64
get_now_ms (void)
{
  return g_get_monotonic_time () / G_TIME_SPAN_MILLISECOND;
}

static void follow_up (LlkRoomRunner *runner);

static void
run_job (GTask *task, gpointer source, gpointer job, GCancellable *freed)
{
  if (!g_cancellable_is_cancelled (freed))
    llk_room_job_run (job);
  g_task_return_boolean (task, TRUE);
}

static void
on_job_done (GObject *source, GAsyncResult *result, gpointer data)
{
  LlkRoomJob *job = g_task_get_task_data (G_TASK (result));
  LlkRoomRunner *runner = data;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    {
      llk_room_job_free (job);
      return;
    }
  llk_room_finish_job (runner->room, job, get_now_ms ());
  follow_up (runner);
}

/* The listener may call the runner again, so each step asks the room afresh. */
static void
follow_up (LlkRoomRunner *runner)
{
  const LlkRoomState *state = llk_room_get_state (runner->room);
  LlkRoomAnswer answer;
  guint64 ticket;

  llk_alarm_set (runner->alarm, llk_room_get_wake_ms (runner->room));
  for (LlkRoomJob *job = llk_room_take_job (runner->room); job != NULL;
       job = llk_room_take_job (runner->room))
    {
      g_autoptr (GTask) task = g_task_new (NULL, runner->freed, on_job_done, runner);

      g_task_set_task_data (task, job, NULL);
      g_task_run_in_thread (task, run_job);
    }
  if (runner->reported != state->revision)
    {
      runner->reported = state->revision;
      runner->listener->changed (runner->data);
    }
  while (llk_room_take_answer (runner->room, &ticket, &answer))
    runner->listener->answered (runner->data, ticket, answer);
}

static void
on_alarm (gpointer data)
{
  LlkRoomRunner *runner = data;

  llk_room_advance (runner->room, get_now_ms ());
  follow_up (runner);
}

LlkRoomRunner *
llk_room_runner_new (const LlkRoomSettings *settings, const LlkRoomListener *listener, gpointer data)
{
  LlkRoomRunner *runner = g_new0 (LlkRoomRunner, 1);

  *runner = (LlkRoomRunner){ llk_room_new (settings, llk_random_fresh_seed ()), listener, data,
                             .alarm = llk_alarm_new (on_alarm, runner), .freed = g_cancellable_new () };
  runner->reported = llk_room_get_state (runner->room)->revision;
  return runner;
}

void
llk_room_runner_free (LlkRoomRunner *runner)
{
  g_cancellable_cancel (runner->freed);
  g_object_unref (runner->freed);
  llk_alarm_free (runner->alarm);
  llk_room_free (runner->room);
  g_free (runner);
}

const LlkRoom *
llk_room_runner_get_room (const LlkRoomRunner *runner)
{
  return runner->room;
}

/* Advancing moves only the time, as long as nothing is due. */
char *
llk_room_runner_write_state (LlkRoomRunner *runner, guint64 since)
{
  const gint64 now_ms = get_now_ms ();

  if (now_ms < llk_room_get_wake_ms (runner->room))
    llk_room_advance (runner->room, now_ms);
  return llk_room_json_write_state (llk_room_get_state (runner->room), since);
}

LlkRoomAnswer
llk_room_runner_join (LlkRoomRunner *runner, const char *name, guint *member)
{
  const LlkRoomAnswer answer = llk_room_join (runner->room, name, get_now_ms (), member);

  follow_up (runner);
  return answer;
}

void
llk_room_runner_set_connected (LlkRoomRunner *runner, guint member, gboolean is_connected)
{
  llk_room_set_connected (runner->room, member, is_connected, get_now_ms ());
  follow_up (runner);
}

void
llk_room_runner_set_watchers (LlkRoomRunner *runner, int count)
{
  llk_room_set_watchers (runner->room, count);
  follow_up (runner);
}

void
llk_room_runner_act (LlkRoomRunner *runner, guint member, const LlkRoomAction *action, guint64 ticket)
{
  llk_room_act (runner->room, member, action, ticket, get_now_ms ());
  follow_up (runner);
}

void
llk_room_runner_close (LlkRoomRunner *runner)
{
  llk_room_close (runner->room);
  follow_up (runner);
}
