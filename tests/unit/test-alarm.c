/* Alarms that share one source. Times in the past stand for those that are due, so no test waits. */

#include "room/llk-alarm.h"

#define HOUR_MS ((gint64) 60 * 60 * 1000)

typedef struct
{
  char name;
  LlkAlarm *alarm;
  LlkAlarm **victim; /* that it frees when it rings */
  gboolean repeats;
} Bell;

static GString *rung;

static void
ring (gpointer data)
{
  Bell *bell = data;

  g_string_append_c (rung, bell->name);
  if (bell->repeats)
    llk_alarm_set (bell->alarm, 1);
  if (bell->victim != NULL)
    g_clear_pointer (bell->victim, llk_alarm_free);
}

static void
hang (Bell *bell, char name, gint64 time_ms)
{
  *bell = (Bell){ name, llk_alarm_new (ring, bell) };
  llk_alarm_set (bell->alarm, time_ms);
}

static void
check_rings (const char *names)
{
  g_string_truncate (rung, 0);
  g_main_context_iteration (NULL, FALSE);
  g_assert_cmpstr (rung->str, ==, names);
}

static void
test_order (void)
{
  Bell bells[5];

  hang (&bells[0], 'a', 3);
  hang (&bells[1], 'b', g_get_monotonic_time () / 1000 + HOUR_MS);
  hang (&bells[2], 'c', 1);
  hang (&bells[3], 'd', LLK_ALARM_NEVER);
  hang (&bells[4], 'e', 2);
  check_rings ("cea");
  check_rings ("");

  llk_alarm_set (bells[0].alarm, 3);
  llk_alarm_set (bells[1].alarm, 2);
  llk_alarm_set (bells[2].alarm, 1);
  llk_alarm_set (bells[2].alarm, LLK_ALARM_NEVER);
  check_rings ("ba");

  llk_alarm_set (bells[4].alarm, 1);
  llk_alarm_free (bells[4].alarm);
  g_assert_false (g_main_context_pending (NULL));
  for (int i = 0; i < 4; i++)
    llk_alarm_free (bells[i].alarm);
}

static void
test_freeing_while_ringing (void)
{
  Bell bells[2];

  hang (&bells[0], 'a', 1);
  hang (&bells[1], 'b', 2);
  bells[0].victim = &bells[1].alarm;
  check_rings ("a");
  llk_alarm_free (bells[0].alarm);
}

static void
test_last_frees_itself (void)
{
  Bell bells[2];

  hang (&bells[0], 'a', 1);
  hang (&bells[1], 'b', 2);
  bells[0].victim = &bells[0].alarm;
  bells[1].victim = &bells[1].alarm;
  check_rings ("ab");
  hang (&bells[0], 'a', 1);
  check_rings ("a");
  llk_alarm_free (bells[0].alarm);
}

static void
test_repeating_lets_the_loop_go_on (void)
{
  Bell bell;

  hang (&bell, 'a', 1);
  bell.repeats = TRUE;
  check_rings ("a");
  check_rings ("a");
  llk_alarm_free (bell.alarm);
}

int
main (int argc, char **argv)
{
  g_autoptr (GString) names = g_string_new (NULL);

  rung = names;
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/alarm/order", test_order);
  g_test_add_func ("/alarm/freeing-while-ringing", test_freeing_while_ringing);
  g_test_add_func ("/alarm/last-frees-itself", test_last_frees_itself);
  g_test_add_func ("/alarm/repeating", test_repeating_lets_the_loop_go_on);
  return g_test_run ();
}
