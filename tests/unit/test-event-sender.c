/* The heartbeats of many streams. The linker's --wrap puts stand-ins in place of the HTTP requests. */

#include "server/llk-event-sender.h"

#define N_STREAMS 300
#define TICKS_PER_HEARTBEAT 5

typedef struct
{
  LlkEventSender *sender;
  const LlkHttpStreamFuncs *funcs;
  int n_wakes;
} Stream;

static int n_wakes;

/* NOLINTBEGIN(*-reserved-identifier,cert-dcl*) */
void
__wrap_llk_request_stream (LlkRequest *request, const char *const *headers, const LlkHttpStreamFuncs *funcs,
                           gpointer data)
{
  ((Stream *) request)->funcs = funcs;
}

void
__wrap_llk_request_wake (LlkRequest *request)
{
  ((Stream *) request)->n_wakes++;
  n_wakes++;
}
/* NOLINTEND(*-reserved-identifier,cert-dcl*) */

static GBytes *
get_no_event (gpointer data, gboolean *has_ended)
{
  return NULL;
}

static void
ignore_close (gpointer data)
{
}

static gboolean
reads_heartbeat (const Stream *stream)
{
  char buffer[64];

  return stream->funcs->read (stream->sender, buffer, sizeof buffer) > 0 && buffer[0] == ':';
}

static void
test_heartbeats_take_turns (void)
{
  static const LlkEventSource source = { get_no_event, ignore_close };
  Stream streams[N_STREAMS] = { 0 };
  const Stream *closed = &streams[0];
  const Stream *busy = &streams[1];

  for (Stream *stream = streams; stream < streams + N_STREAMS; stream++)
    {
      stream->sender = llk_event_sender_new ((LlkRequest *) stream, &source, NULL);
      for (int i = 0; i < TICKS_PER_HEARTBEAT + 1; i++)
        llk_event_sender_tick (stream->sender);
    }
  closed->funcs->ended (closed->sender);
  g_assert_true (reads_heartbeat (busy));

  g_main_context_iteration (NULL, FALSE);
  g_assert_cmpint (n_wakes, >, 0);
  g_assert_cmpint (n_wakes, <, N_STREAMS / 2);
  while (n_wakes < N_STREAMS - 2)
    g_main_context_iteration (NULL, TRUE);

  for (const Stream *stream = streams; stream < streams + N_STREAMS; stream++)
    {
      g_assert_cmpint (stream->n_wakes, ==, stream != closed && stream != busy);
      if (stream == closed)
        continue;
      g_assert_cmpint (reads_heartbeat (stream), ==, stream != busy);
      stream->funcs->ended (stream->sender);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/event-sender/heartbeats-take-turns", test_heartbeats_take_turns);
  return g_test_run ();
}
