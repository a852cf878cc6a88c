#pragma once

#include <glib.h>

/* Calls a function from the default main context at a monotonic time. All alarms share one GSource, since the
 * main loop visits every source in every iteration, and a server has an alarm for each room. */
typedef struct _LlkAlarm LlkAlarm;

#define LLK_ALARM_NEVER G_MAXINT64

/* It may set or free any alarm, also its own. */
typedef void (*LlkAlarmFunc) (gpointer data);

LlkAlarm *llk_alarm_new (LlkAlarmFunc ring, gpointer data);
void llk_alarm_free (LlkAlarm *alarm);

/* It rings once, at @time_ms or after, in place of any time that was set before. */
void llk_alarm_set (LlkAlarm *alarm, gint64 time_ms);
