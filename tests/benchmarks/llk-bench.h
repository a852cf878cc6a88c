#pragma once

#include <glib.h>

/* The processor time that this thread has used, in milliseconds: other programs disturb it little. */
double llk_bench_now (void);

/* Sorts @samples, an array of double, and returns the least that @percent of them do not exceed. */
double llk_bench_percentile (GArray *samples, double percent);
