#include "llk-load-process.h"

#include <sched.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <time.h>

#define ANNOUNCEMENT "listening: http://127.0.0.1:"

static cpu_set_t server_core;

void
llk_load_process_prepare (void)
{
  struct rlimit limit;
  cpu_set_t cores;
  int last = CPU_SETSIZE - 1;

  g_assert_no_errno (getrlimit (RLIMIT_NOFILE, &limit));
  limit.rlim_cur = limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_NOFILE, &limit));

  g_assert_no_errno (sched_getaffinity (0, sizeof cores, &cores));
  while (!CPU_ISSET (last, &cores))
    last--;
  CPU_SET (last, &server_core);
  CPU_CLR (last, &cores);
  if (CPU_COUNT (&cores) > 0)
    g_assert_no_errno (sched_setaffinity (0, sizeof cores, &cores));
}

static void
set_up_child (gpointer unused)
{
  if (sched_setaffinity (0, sizeof server_core, &server_core) != 0 || prctl (PR_SET_PDEATHSIG, SIGKILL) != 0)
    _exit (EXIT_FAILURE);
}

LlkLoadProcess
llk_load_process_start (const char *const *argv)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autoptr (GDataInputStream) output = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *line = NULL;
  GSubprocess *child;

  g_subprocess_launcher_set_child_setup (launcher, set_up_child, NULL, NULL);
  child = g_subprocess_launcher_spawnv (launcher, argv, &error);
  g_assert_no_error (error);
  output = g_data_input_stream_new (g_subprocess_get_stdout_pipe (child));
  line = g_data_input_stream_read_line (output, NULL, NULL, NULL);
  if (line == NULL || !g_str_has_prefix (line, ANNOUNCEMENT))
    g_error ("%s did not start", argv[0]);
  return (LlkLoadProcess){ child, atoi (g_subprocess_get_identifier (child)),
                           (guint16) atoi (line + strlen (ANNOUNCEMENT)) };
}

LlkLoadProcess
llk_load_process_start_server (const char *program, int room_timeout)
{
  g_autofree char *timeout = g_strdup_printf ("--room-timeout=%d", room_timeout);
  const char *const argv[] = {
    program, "--listen=127.0.0.1", "--port=0", "--max-rooms=40000", timeout, NULL
  };

  return llk_load_process_start (argv);
}

void
llk_load_process_stop (LlkLoadProcess *process)
{
  g_autoptr (GError) error = NULL;

  g_subprocess_send_signal (process->child, SIGTERM);
  g_subprocess_wait_check (process->child, NULL, &error);
  g_assert_no_error (error);
  g_clear_object (&process->child);
}

double
llk_load_process_get_seconds (const LlkLoadProcess *process)
{
  struct timespec used;
  clockid_t clock;

  if (clock_getcpuclockid (process->pid, &clock) != 0 || clock_gettime (clock, &used) != 0)
    g_error ("The server has gone");
  return (double) used.tv_sec + (double) used.tv_nsec / 1e9;
}

double
llk_load_process_get_megabytes (const LlkLoadProcess *process, const char *name)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/status", process->pid);
  g_autofree char *status = NULL;
  const char *line = g_file_get_contents (path, &status, NULL, NULL) ? strstr (status, name) : NULL;

  if (line == NULL)
    g_error ("%s has no %s", path, name);
  return g_ascii_strtod (line + strlen (name) + 1, NULL) * 1024 / 1e6;
}

int
llk_load_process_count_descriptors (const LlkLoadProcess *process)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/fd", process->pid);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  int count = 0;

  g_assert_nonnull (folder);
  while (g_dir_read_name (folder) != NULL)
    count++;
  return count;
}
