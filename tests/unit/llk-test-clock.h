#pragma once

#include "model/play/llk-clock.h"

/* A clock that stands still until it is advanced. It begins at noon on 2024-03-04, local time. */
LlkClock *manual_clock (void);

/* Lets @ms pass, and runs the timeouts that fall due on the way, in order. */
void manual_clock_advance (gint64 ms);

/* Lets @ms pass while the main loop is busy, so that no timeout runs. */
void manual_clock_stall (gint64 ms);

/* Moves the date on, and announces that. */
void manual_clock_next_day (void);
