/* Preloaded into the game, it shifts the real-time clock by the seconds in the file that LLK_CLOCK_FILE
 * names. SIGUSR1 makes it read the file again, and treat the game's timer as Linux does when the clock is set
 * or a suspend ends. SIGUSR2 does the same after an hour's sleep. libfaketime cannot wake a timer that is
 * already set.
 *
 * With LLK_CLOCK_HURRY, each of the game's timeouts of that many milliseconds is due after one second. */

#undef _GNU_SOURCE
#define _GNU_SOURCE

/* The C library's names for parameters are reserved ones. */
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

#include <dlfcn.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/timerfd.h>
#include <unistd.h>

static const char *path;
static _Atomic int64_t shift;
static _Atomic int64_t seconds_asleep;
static int (*real_clock_gettime) (clockid_t, struct timespec *);

/* The last timer made on the real-time clock, and how it was last set. */
static int timer = -1;
static int timer_flags;
static struct itimerspec timer_value;

int
clock_gettime (clockid_t clock, struct timespec *now)
{
  const int status = real_clock_gettime != NULL ? real_clock_gettime (clock, now)
                                                : (int) syscall (SYS_clock_gettime, clock, now);

  if (clock == CLOCK_REALTIME)
    now->tv_sec += shift;
  if (clock == CLOCK_BOOTTIME)
    now->tv_sec += seconds_asleep;
  return status;
}

int
gettimeofday (struct timeval *now, void *zone)
{
  struct timespec exact;

  clock_gettime (CLOCK_REALTIME, &exact);
  *now = (struct timeval){ exact.tv_sec, exact.tv_nsec / 1000 };
  return 0;
}

int
timerfd_create (int clock, int flags)
{
  const int fd = (int) syscall (SYS_timerfd_create, clock, flags);

  if (clock == CLOCK_REALTIME)
    timer = fd;
  return fd;
}

int
timerfd_settime (int fd, int flags, const struct itimerspec *value, struct itimerspec *before)
{
  struct itimerspec real = *value;

  if (fd == timer && (flags & TFD_TIMER_ABSTIME) != 0)
    {
      timer_flags = flags;
      timer_value = *value;
      real.it_value.tv_sec = value->it_value.tv_sec > shift ? value->it_value.tv_sec - shift : 1;
    }
  return (int) syscall (SYS_timerfd_settime, fd, flags, &real, before);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

unsigned
g_timeout_add_once (unsigned delay_ms, void (*func) (void *), void *data)
{
  const char *hurried = getenv ("LLK_CLOCK_HURRY");
  unsigned (*real) (unsigned, void (*) (void *), void *);

  *(void **) &real = dlsym (RTLD_NEXT, "g_timeout_add_once");
  return real (hurried != NULL && delay_ms == strtoul (hurried, NULL, 10) ? 1000 : delay_ms, func, data);
}

static void
set_clock (int signal_number)
{
  const int file = open (path, O_RDONLY | O_CLOEXEC);
  int64_t seconds;

  if (read (file, &seconds, sizeof seconds) == sizeof seconds)
    shift = seconds;
  close (file);
  if (signal_number == SIGUSR2)
    seconds_asleep += 3600;
  if ((timer_flags & TFD_TIMER_CANCEL_ON_SET) != 0)
    syscall (SYS_timerfd_settime, timer, 0, &(struct itimerspec){ .it_value.tv_nsec = 1 }, NULL);
  else if (timer_flags != 0)
    timerfd_settime (timer, timer_flags, &timer_value, NULL);
}

__attribute__ ((constructor)) static void
start (void)
{
  const struct sigaction action = { .sa_handler = set_clock, .sa_flags = SA_RESTART };

  *(void **) &real_clock_gettime = dlsym (RTLD_NEXT, "clock_gettime");
  path = getenv ("LLK_CLOCK_FILE");
  set_clock (0);
  sigaction (SIGUSR1, &action, NULL);
  sigaction (SIGUSR2, &action, NULL);
}
