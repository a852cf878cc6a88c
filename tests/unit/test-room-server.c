#include "llk-test-timers.h"
#include "model/room/llk-room-server.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>

/* A shell script on PATH stands in for the server, and listens on nothing. */

#define ANNOUNCE "echo \"listening: http://$2:$4\"; echo 'room: 7K3M9QXZ';"
#define URL "http://127.0.0.1:7746/r/7K3M9QXZ"
#define UNOPENED "The room could not be opened at 127.0.0.1"

typedef struct
{
  char *folder;
  char *program;
  LlkRoomServer *server;
  char *url;
  char *reason;
} Fixture;

static void
on_opened (gpointer data, const char *url)
{
  Fixture *fixture = data;

  g_assert_null (fixture->url);
  fixture->url = g_strdup (url);
}

static void
on_ended (gpointer data, const char *reason)
{
  Fixture *fixture = data;

  g_assert_nonnull (fixture->server);
  g_assert_null (fixture->reason);
  fixture->reason = g_strdup (reason);
}

static void
start (Fixture *fixture, const char *commands)
{
  static const LlkRoomServerListener listener = { on_opened, on_ended };

  if (commands != NULL)
    {
      g_autofree char *script = g_strconcat ("#!/bin/sh\nPATH=/usr/bin:/bin\n", commands, "\n", NULL);

      g_assert_true (
          g_file_set_contents_full (fixture->program, script, -1, G_FILE_SET_CONTENTS_NONE, 0700, NULL));
    }
  fixture->server = llk_room_server_start (&listener, fixture);
}

/* A zombie counts too. */
static gboolean
has_child (void)
{
  siginfo_t info;

  return waitid (P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->folder = g_dir_make_tmp (NULL, NULL);
  fixture->program = g_build_filename (fixture->folder, "lianliankan-server", NULL);
  g_setenv ("PATH", fixture->folder, TRUE);
  g_setenv ("LIANLIANKAN_LISTEN", "127.0.0.1", TRUE);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_clear_pointer (&fixture->server, llk_room_server_free);
  LLK_TEST_WAIT (!has_child () && llk_test_timers_get_next () == G_MAXUINT && !g_main_context_pending (NULL));
  g_unlink (fixture->program);
  g_rmdir (fixture->folder);
  g_free (fixture->program);
  g_free (fixture->folder);
  g_free (fixture->url);
  g_free (fixture->reason);
}

static void
assert_ends (Fixture *fixture, const char *reason)
{
  LLK_TEST_WAIT (fixture->reason != NULL);
  g_assert_cmpstr (fixture->reason, ==, reason);
}

static void
test_it_ends_with_its_input (Fixture *fixture, gconstpointer data)
{
  start (fixture, "[ \"$*\" = '--listen 127.0.0.1 --port 7746 --one-room' ] || exit 1;" ANNOUNCE "read line");
  LLK_TEST_WAIT (fixture->url != NULL);
  g_assert_cmpstr (fixture->url, ==, URL);
  llk_test_timers_advance (60000);
  g_assert_null (fixture->reason);
}

static void
test_a_port_in_use (Fixture *fixture, gconstpointer data)
{
  start (fixture, "[ $4 = 0 ] || exit 3; set -- $1 $2 $3 40000;" ANNOUNCE "read line");
  LLK_TEST_WAIT (fixture->url != NULL);
  g_assert_cmpstr (fixture->url, ==, "http://127.0.0.1:40000/r/7K3M9QXZ");
}

static void
test_it_cannot_listen (Fixture *fixture, gconstpointer data)
{
  start (fixture, "exit 3");
  assert_ends (fixture, UNOPENED);
}

static void
test_it_is_missing (Fixture *fixture, gconstpointer data)
{
  start (fixture, NULL);
  assert_ends (fixture, "The program lianliankan-server is not installed");
}

static void
test_it_dies (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = g_strconcat (fixture->program, ".pid", NULL);
  g_autofree char *text = NULL;
  guint64 pid;

  start (fixture, "printf $$ >\"$0.pid\";" ANNOUNCE "read line");
  LLK_TEST_WAIT (fixture->url != NULL);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_true (g_ascii_string_to_unsigned (text, 10, 2, G_MAXINT, &pid, NULL));
  g_unlink (path);
  kill ((pid_t) pid, SIGKILL);
  assert_ends (fixture, "The room’s server has stopped");
}

static void
test_it_hangs (Fixture *fixture, gconstpointer data)
{
  start (fixture, "exec sleep 30");
  LLK_TEST_WAIT (has_child ());
  llk_test_timers_advance (10000);
  assert_ends (fixture, UNOPENED);
  llk_test_timers_advance (3000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
#define ADD(name, test) g_test_add ("/room-server/" name, Fixture, NULL, set_up, test, tear_down)
  ADD ("it-ends-with-its-input", test_it_ends_with_its_input);
  ADD ("a-port-in-use", test_a_port_in_use);
  ADD ("it-cannot-listen", test_it_cannot_listen);
  ADD ("it-is-missing", test_it_is_missing);
  ADD ("it-dies", test_it_dies);
  ADD ("it-hangs", test_it_hangs);
  return g_test_run ();
}
