#include "room/llk-alarm.h"

struct _LlkAlarm
{
  LlkAlarmFunc ring;
  gpointer data;
  gint64 time_ms;
  GSequenceIter *place;
};

/* Both exist only while there is an alarm. */
static GSequence *alarms; /* the earliest first */
static GSource *source;

static int
compare_times (gconstpointer one, gconstpointer other, gpointer unused)
{
  const gint64 one_ms = ((const LlkAlarm *) one)->time_ms;
  const gint64 other_ms = ((const LlkAlarm *) other)->time_ms;

  return (one_ms > other_ms) - (one_ms < other_ms);
}

static LlkAlarm *
get_earliest (void)
{
  return g_sequence_get (g_sequence_get_begin_iter (alarms));
}

static void
update_source (void)
{
  const gint64 time_ms = get_earliest ()->time_ms;

  g_source_set_ready_time (source, time_ms == LLK_ALARM_NEVER ? -1 : time_ms * G_TIME_SPAN_MILLISECOND);
}

/* The count ends the loop even if an alarm keeps setting itself to the past. */
static gboolean
dispatch (GSource *self, GSourceFunc callback, gpointer unused)
{
  const gint64 now_ms = g_source_get_time (self) / G_TIME_SPAN_MILLISECOND;

  for (int n_left = g_sequence_get_length (alarms);
       n_left > 0 && source == self && get_earliest ()->time_ms <= now_ms; n_left--)
    {
      LlkAlarm *alarm = get_earliest ();

      llk_alarm_set (alarm, LLK_ALARM_NEVER);
      alarm->ring (alarm->data);
    }
  return G_SOURCE_CONTINUE;
}

LlkAlarm *
llk_alarm_new (LlkAlarmFunc ring, gpointer data)
{
  static GSourceFuncs funcs = { .dispatch = dispatch };
  LlkAlarm *alarm = g_new (LlkAlarm, 1);

  if (alarms == NULL)
    {
      alarms = g_sequence_new (g_free);
      source = g_source_new (&funcs, sizeof (GSource));
      g_source_attach (source, NULL);
    }
  *alarm = (LlkAlarm){ ring, data, LLK_ALARM_NEVER, g_sequence_append (alarms, alarm) };
  return alarm;
}

void
llk_alarm_free (LlkAlarm *alarm)
{
  g_sequence_remove (alarm->place);
  if (!g_sequence_is_empty (alarms))
    {
      update_source ();
      return;
    }
  g_clear_pointer (&alarms, g_sequence_free);
  g_source_destroy (source);
  g_clear_pointer (&source, g_source_unref);
}

void
llk_alarm_set (LlkAlarm *alarm, gint64 time_ms)
{
  if (alarm->time_ms == time_ms)
    return;
  alarm->time_ms = time_ms;
  g_sequence_sort_changed (alarm->place, compare_times, NULL);
  update_source ();
}
