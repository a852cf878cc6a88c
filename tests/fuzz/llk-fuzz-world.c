/* What rooms meet while they are fuzzed: a clock that can jump, fixed deals, and sockets. The linker's --wrap
 * puts the functions whose names start with __wrap_ in place of the real ones. */

#include "llk-fuzz-rooms.h"

#include "room/llk-room.h"
#include "server/llk-socket.h"

#include <stdatomic.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define SEED 7
#define NS_PER_MS 1000000

static _Atomic gint64 skipped_ms;
static GSList *running_jobs;

/* The C library's names for parameters are reserved ones. */
int
clock_gettime (clockid_t clock, struct timespec *now) /* NOLINT(readability-inconsistent-*) */
{
  const int result = (int) syscall (SYS_clock_gettime, clock, now);

  if (result == 0 && clock == CLOCK_MONOTONIC)
    {
      const gint64 ms = now->tv_nsec / NS_PER_MS + skipped_ms;

      now->tv_sec += ms / 1000;
      now->tv_nsec = ms % 1000 * NS_PER_MS + now->tv_nsec % NS_PER_MS;
    }
  return result;
}

void
llk_fuzz_let_pass (gint64 ms)
{
  skipped_ms += ms;
}

/* NOLINTBEGIN(*-reserved-identifier,cert-dcl*) */
LlkRoomJob *__real_llk_room_take_job (LlkRoom *room);
void __real_llk_room_job_free (LlkRoomJob *job);

guint64
__wrap_llk_random_fresh_seed (void)
{
  return SEED;
}

LlkRoomJob *
__wrap_llk_room_take_job (LlkRoom *room)
{
  LlkRoomJob *job = __real_llk_room_take_job (room);

  if (job != NULL)
    running_jobs = g_slist_prepend (running_jobs, job);
  return job;
}

void
__wrap_llk_room_job_free (LlkRoomJob *job)
{
  running_jobs = g_slist_remove (running_jobs, job);
  __real_llk_room_job_free (job);
}
/* NOLINTEND(*-reserved-identifier,cert-dcl*) */

void
llk_fuzz_settle (void)
{
  while (running_jobs != NULL || g_main_context_pending (NULL))
    g_main_context_iteration (NULL, running_jobs != NULL);
}

GSocket *
llk_fuzz_listen (void)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GError) error = NULL;
  GSocket *listener = llk_socket_listen (address, &error);

  g_assert_no_error (error);
  return listener;
}

void
llk_fuzz_drop_socket (GSocket *socket)
{
  const struct linger never = { .l_onoff = 1 };

  (void) setsockopt (g_socket_get_fd (socket), SOL_SOCKET, SO_LINGER, &never, sizeof never);
  g_object_unref (socket);
}
