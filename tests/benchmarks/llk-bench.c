#include "llk-bench.h"

#include <time.h>

double
llk_bench_now (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static int
compare_samples (gconstpointer a, gconstpointer b)
{
  const double first = *(const double *) a;
  const double second = *(const double *) b;

  return (first > second) - (first < second);
}

double
llk_bench_percentile (GArray *samples, double percent)
{
  guint rank = 1;

  g_return_val_if_fail (samples->len > 0, 0);

  g_array_sort (samples, compare_samples);
  while (rank < samples->len && rank * 100.0 < percent * samples->len)
    rank++;
  return g_array_index (samples, double, rank - 1);
}
