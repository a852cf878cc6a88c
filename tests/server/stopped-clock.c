/* Preloaded into the server, it stops the monotonic clock. That clock then shows the milliseconds in the file
 * that LLK_STOPPED_CLOCK_FILE names, so a test decides when time passes. */

#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static const _Atomic int64_t *time_ms;

/* The C library's names for parameters are reserved ones. */
int
clock_gettime (clockid_t clock, struct timespec *now) /* NOLINT(readability-inconsistent-*) */
{
  int64_t ms;

  if (clock != CLOCK_MONOTONIC || time_ms == NULL)
    return (int) syscall (SYS_clock_gettime, clock, now);
  ms = *time_ms;
  *now = (struct timespec){ ms / 1000, ms % 1000 * 1000000 };
  return 0;
}

__attribute__ ((constructor)) static void
start (void)
{
  const char *path = getenv ("LLK_STOPPED_CLOCK_FILE");
  const int file = path != NULL ? open (path, O_RDONLY | O_CLOEXEC) : -1;

  if (file < 0)
    abort ();
  time_ms = mmap (NULL, sizeof *time_ms, PROT_READ, MAP_SHARED, file, 0);
  close (file);
}
