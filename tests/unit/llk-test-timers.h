#pragma once

#include <glib.h>

/* In a test that is linked with --wrap=g_timeout_add_once, timers of 100 ms or more fire only when the test
 * lets their time pass. */

void llk_test_timers_advance (guint ms);

/* How long until the next of them fires, or G_MAXUINT. */
guint llk_test_timers_get_next (void);

/* Runs the main loop once, and fails the test if @deadline_us has passed. */
void llk_test_iterate (gint64 deadline_us);

#define LLK_TEST_WAIT(condition)                                                                             \
  for (const gint64 deadline_us = g_get_monotonic_time () + 20 * G_USEC_PER_SEC; !(condition);)              \
  llk_test_iterate (deadline_us)
