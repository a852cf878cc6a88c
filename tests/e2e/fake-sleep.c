/* Preloaded into the game, this does to its clocks what the kernel does. At SIGUSR1 the date is set, which
 * wakes the timers that asked to hear of that. At SIGUSR2 the machine has slept: the boot clock gains an hour
 * too. */

#undef _GNU_SOURCE
#define _GNU_SOURCE

#include <signal.h>
#include <sys/syscall.h>
#include <sys/timerfd.h>
#include <time.h>
#include <unistd.h>

#define HOUR 3600
#define MAX_TIMERS 16

static volatile sig_atomic_t seconds_asleep;
static volatile sig_atomic_t n_timers;
static int timers[MAX_TIMERS];

int
clock_gettime (clockid_t clock, struct timespec *time)
{
  const int result = (int) syscall (SYS_clock_gettime, clock, time);

  if (clock == CLOCK_BOOTTIME)
    time->tv_sec += seconds_asleep;
  return result;
}

int
timerfd_settime (int timer, int flags, const struct itimerspec *value, struct itimerspec *old)
{
  if (flags == (TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET) && n_timers < MAX_TIMERS)
    timers[n_timers++] = timer;
  return (int) syscall (SYS_timerfd_settime, timer, flags, value, old);
}

static void
on_signal (int number)
{
  const struct itimerspec past = { .it_value.tv_sec = 1 };

  if (number == SIGUSR2)
    seconds_asleep += HOUR;
  for (int i = 0; i < n_timers; i++)
    syscall (SYS_timerfd_settime, timers[i], TFD_TIMER_ABSTIME, &past, NULL);
}

__attribute__ ((constructor)) static void
start (void)
{
  const struct sigaction action = { .sa_handler = on_signal, .sa_flags = SA_RESTART };

  sigaction (SIGUSR1, &action, NULL);
  sigaction (SIGUSR2, &action, NULL);
}
