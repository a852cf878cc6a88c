#include "llk-test-timers.h"
#include "model/room/llk-remote-connection.h"

#include <gio/gio.h>

/* The test plays the server itself, on a loopback socket of its own. */

#define TOKEN "00112233445566778899aabbccddeeff"
#define SEAT "{\"seat\": 2, \"token\": \"" TOKEN "\"}"
#define STREAM_HEAD "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nConnection: close\r\n\r\n"
#define NOT_A_ROOM "ended HOST is not a Lianliankan room"
#define TOO_LONG "ended HOST sent a message that is too long"
#define NOTHING_ANSWERS                                                                                      \
  "Nothing answers at HOST. The room may have closed, the host’s firewall may block it, or you may be on " \
  "another network."

typedef struct
{
  GSocket *socket;
  GString *text;
} Request;

static GSocket *server;
static char *host;
static char *url;
static GPtrArray *requests;
static LlkRoomConnection *connection;
static GQueue calls; /* of the listener, as text */

static void
note (char *text)
{
  GString *call = g_string_new (text);

  g_string_replace (call, host, "HOST", 0);
  g_queue_push_tail (&calls, g_string_free (call, FALSE));
  g_free (text);
}

static void
on_seated (gpointer data, int seat, const char *token)
{
  note (g_strdup_printf ("seated %d %s", seat, token));
}

static void
on_state (gpointer data, const char *line, gboolean is_whole)
{
  note (g_strdup_printf ("%s %s", is_whole ? "whole" : "state", line));
}

static void
on_answered (gpointer data, gint64 seq, const char *refusal)
{
  note (g_strdup_printf ("answered %d %s", (int) seq, refusal != NULL ? refusal : "done"));
}

static void
on_interrupted (gpointer data)
{
  note (g_strdup ("interrupted"));
}

static void
on_ended (gpointer data, const char *reason, gboolean may_return)
{
  note (g_strdup_printf ("%s %s", may_return ? "lost" : "ended", reason));
}

static const LlkRoomConnectionListener listener = { on_seated, on_state, on_answered, on_interrupted,
                                                    on_ended };

static void
expect (const char *expected)
{
  g_autofree char *call = NULL;

  LLK_TEST_WAIT (calls.length > 0);
  call = g_queue_pop_head (&calls);
  g_assert_cmpstr (call, ==, expected);
}

static void
settle (void)
{
  LLK_TEST_WAIT (!g_main_context_pending (NULL));
}

static void
expect_nothing (void)
{
  settle ();
  g_assert_cmpstr (g_queue_peek_head (&calls), ==, NULL);
}

/* Returns FALSE once the client has closed it. */
static gboolean
receive (Request *request)
{
  g_autoptr (GError) error = NULL;
  char buffer[1024];
  const gssize size =
      g_socket_receive_with_blocking (request->socket, buffer, sizeof buffer, FALSE, NULL, &error);

  if (size > 0)
    g_string_append_len (request->text, buffer, size);
  return size > 0 || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK);
}

static gboolean
is_complete (const Request *request)
{
  return g_str_has_suffix (request->text->str, request->text->str[0] == 'G' ? "\r\n\r\n" : "}");
}

static gboolean
has (const Request *request, const char *text)
{
  return strstr (request->text->str, text) != NULL;
}

static gboolean
has_caller (void)
{
  return g_socket_condition_check (server, G_IO_IN) != 0;
}

/* The next request, which must be for @path within the room. */
static Request *
take (const char *path)
{
  g_autofree char *target = g_strdup_printf (" /r/7K3M9QXZ/%s HTTP/1.1\r\n", path);
  Request *request;

  do
    {
      LLK_TEST_WAIT (has_caller ());
      request = g_new (Request, 1);
      *request = (Request){ g_socket_accept (server, NULL, NULL), g_string_new (NULL) };
      g_ptr_array_add (requests, request);
      LLK_TEST_WAIT (!receive (request) || is_complete (request));
    }
  while (!is_complete (request));

  g_assert_true (has (request, target));
  g_assert_cmpint (has (request, "\r\nAuthorization: Bearer " TOKEN "\r\n"), ==,
                   !g_str_equal (path, "seats"));
  g_assert_cmpint (has (request, "\r\nContent-Type: application/json\r\n"), ==,
                   !g_str_equal (path, "events"));
  g_assert_false (has (request, "Cookie"));
  return request;
}

/* Sends what the socket takes, and moves @text on. Returns TRUE when all is sent, or the client has gone. */
static gboolean
send_some (Request *request, const char **text)
{
  g_autoptr (GError) error = NULL;
  const gssize size =
      g_socket_send_with_blocking (request->socket, *text, strlen (*text), FALSE, NULL, &error);

  if (size < 0)
    return !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK);
  *text += size;
  return **text == '\0';
}

static void
say (Request *request, const char *text)
{
  LLK_TEST_WAIT (send_some (request, &text));
}

static void
cut (Request *request)
{
  g_socket_close (request->socket, NULL);
}

static void
answer (Request *request, guint status, const char *body)
{
  g_autofree char *text = g_strdup_printf ("HTTP/1.1 %u Status\r\nConnection: close\r\nSet-Cookie: a=b\r\n"
                                           "Location: /elsewhere\r\nContent-Length: %zu\r\n\r\n%s",
                                           status, strlen (body), body);

  say (request, text);
  cut (request);
}

static void
join (void)
{
  connection = llk_remote_connection_join (url, "小明", &listener, NULL);
}

static void
resume (void)
{
  connection = llk_remote_connection_resume (url, 2, TOKEN, &listener, NULL);
}

static Request *
start_stream (Request *request)
{
  say (request, STREAM_HEAD "data: first\n\n");
  expect ("whole first");
  return request;
}

/* Returns the stream. */
static Request *
enter (void)
{
  Request *request;

  join ();
  request = take ("seats");
  g_assert_true (has (request, "\"小明\""));
  answer (request, 201, SEAT);
  expect ("seated 2 " TOKEN);
  return start_stream (take ("events"));
}

static void
act (gint64 seq)
{
  connection->klass->send (connection, &(LlkRoomAction){ .verb = LLK_ROOM_DO_START, .seq = seq });
}

/* Waits until the next timer is that long, and lets it fire. */
static void
pass_delay (guint ms)
{
  LLK_TEST_WAIT (llk_test_timers_get_next () == ms);
  llk_test_timers_advance (ms);
}

static void
disconnect (gboolean leaves)
{
  if (connection != NULL)
    connection->klass->free (g_steal_pointer (&connection), leaves);
}

static void
close_room (void)
{
  disconnect (FALSE);
  LLK_TEST_WAIT (llk_test_timers_get_next () == G_MAXUINT);
  expect_nothing ();
}

static void
test_lines (void)
{
  Request *stream = enter ();

  say (stream, ": beat\r\n\r\nevent: other\r\ndata:a\r\n\r\ndata:  b\n\ndata: \xe5\xb0");
  expect ("state a");
  expect ("state  b");
  expect_nothing ();
  say (stream, "\x8f\n");
  expect ("state 小");
  say (stream, "data: \xff\ndata: unread\n");
  expect (NOT_A_ROOM);
}

static void
test_an_endless_line (void)
{
  g_autofree char *line = g_strnfill ((gsize) 256 * 1024 - strlen ("data: "), 'x');
  g_autofree char *call = g_strconcat ("state ", line, NULL);
  Request *stream = enter ();

  say (stream, "data: ");
  say (stream, line);
  say (stream, "\n");
  expect (call);
  say (stream, line);
  say (stream, "and more");
  expect (TOO_LONG);
}

static void
test_joining_fails (void)
{
  g_autofree char *long_body = g_strnfill (8193, ' ');
  const struct
  {
    guint status;
    const char *body;
    const char *call;
  } cases[] = {
    { 404, "", "ended The room has closed, or its address is mistyped" },
    { 409, "{\"error\": \"The room is full\"}", "ended The room is full" },
    { 409, "{\"error\": \"\"}", NOT_A_ROOM },
    { 409, "{\"error\": 5}", NOT_A_ROOM },
    { 409, "{\"error\": \"\xff\"}", NOT_A_ROOM },
    { 502, "<html>", "ended " NOTHING_ANSWERS },
    { 307, "", NOT_A_ROOM },
    { 200, "<html>", NOT_A_ROOM },
    { 201, "", NOT_A_ROOM },
    { 201, "{\"seat\": 7, \"token\": \"a\"}", NOT_A_ROOM },
    { 201, "{\"seat\": 1, \"token\": \"a\\r\\nb: c\"}", NOT_A_ROOM },
    { 201, long_body, TOO_LONG },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      join ();
      answer (take ("seats"), cases[i].status, cases[i].body);
      expect (cases[i].call);
      close_room ();
      g_assert_false (has_caller ());
    }

  join ();
  say (take ("seats"), "Not HTTP\r\n\r\n");
  expect (NOT_A_ROOM);
  close_room ();

  join ();
  take ("seats");
  pass_delay (10000);
  expect ("ended " NOTHING_ANSWERS);
}

static void
test_a_cut_stream_mends (void)
{
  static const guint delays[] = { 125, 250, 500, 1000, 2000, 2000 };
  Request *stream = enter ();

  say (stream, "data: half a li");
  cut (stream);
  expect ("interrupted");
  for (guint i = 0; i < G_N_ELEMENTS (delays); i++)
    {
      answer (take ("events"), 503, "");
      pass_delay (delays[i]);
    }
  stream = start_stream (take ("events"));

  /* Neither a retry nor giving up is due any more. */
  for (int i = 0; i < 9; i++)
    {
      say (stream, "data: next\n");
      expect ("state next");
      LLK_TEST_WAIT (llk_test_timers_get_next () == 15000);
      llk_test_timers_advance (14000);
    }
}

static void
test_silence (void)
{
  Request *stream = enter ();

  LLK_TEST_WAIT (llk_test_timers_get_next () == 15000);
  llk_test_timers_advance (14000);
  say (stream, ": beat\n");
  pass_delay (15000);
  expect ("interrupted");
  take ("events");
  llk_test_timers_advance (119000);
  expect_nothing ();
  llk_test_timers_advance (1000);
  expect ("lost The connection to the room was lost");
}

static void
test_resuming (void)
{
  resume ();
  answer (take ("events"), 404, "");
  expect ("ended The room has closed");
  close_room ();

  resume ();
  answer (take ("events"), 401, "");
  expect ("ended You are no longer in the room");
  close_room ();

  /* To follow a redirect would hand the token to another address. */
  resume ();
  answer (take ("events"), 307, "");
  expect (NOT_A_ROOM);
  close_room ();

  resume ();
  answer (take ("events"), 200, "data: a page\n");
  expect (NOT_A_ROOM);
  close_room ();

  resume ();
  cut (take ("events"));
  say (take ("events"), STREAM_HEAD "data: first\n");
  expect ("seated 2 " TOKEN);
  expect ("whole first");
  llk_test_timers_advance (10000);
  close_room ();

  resume ();
  cut (take ("events"));
  take ("events");
  llk_test_timers_advance (10000);
  expect ("lost " NOTHING_ANSWERS);
}

/* The room would skip it after two seconds. */
static void
test_a_stalled_action_is_resent_in_time (void)
{
  enter ();
  act (1);
  take ("actions");
  pass_delay (1200);
  pass_delay (125);
  answer (take ("actions"), 200, "{}");
  expect ("answered 1 done");
}

static void
test_an_action_is_resent (void)
{
  Request *stream = enter ();

  act (7);
  cut (take ("actions"));
  pass_delay (125);
  answer (take ("actions"), 429, "{\"error\": \"Too fast\"}");
  pass_delay (250);
  answer (take ("actions"), 500, "");
  pass_delay (500);
  take ("actions");
  pass_delay (5000);
  pass_delay (1000);
  take ("actions");

  /* No time passes from here on. */
  cut (stream);
  expect ("interrupted");
  start_stream (take ("events"));
  answer (take ("actions"), 200, "{}");
  expect ("answered 7 done");
  for (guint i = 0; i < requests->len; i++)
    g_assert_cmpint (has (requests->pdata[i], "\"seq\":7"), ==, has (requests->pdata[i], "/actions"));
}

static void
test_actions_share_a_connection (void)
{
  Request *request;

  enter ();
  act (1);
  request = take ("actions");
  say (request, "HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\n{}");
  expect ("answered 1 done");
  act (2);
  LLK_TEST_WAIT (receive (request) && has (request, "\"seq\":2"));
}

static void
test_the_queue_is_bounded (void)
{
  Request *first = NULL;

  enter ();
  for (int seq = 1; seq <= 6; seq++)
    act (seq);
  for (int i = 0; i < 4; i++)
    {
      Request *request = take ("actions");

      if (has (request, "\"seq\":1"))
        first = request;
    }
  settle ();
  g_assert_false (has_caller ());
  g_assert_nonnull (first);
  answer (first, 200, "{}");
  expect ("answered 1 done");
  g_assert_true (has (take ("actions"), "\"seq\":5"));

  for (int seq = 7; seq < 2000; seq++)
    act (seq);
  g_assert_cmpuint (calls.length, ==, 0);
  expect ("lost The connection to the room was lost");
}

static void
test_refusals (void)
{
  g_autoptr (GString) body = g_string_new ("{\"error\": \"");
  g_autoptr (GString) call = g_string_new ("answered 2 ");

  enter ();
  act (1);
  answer (take ("actions"), 409, "{\"error\": \"a\\nb\\u001bc\\u202ed <b>%s\"}");
  expect ("answered 1 a b c d <b>%s");

  for (int i = 0; i < 200; i++)
    {
      g_string_append (body, "长长");
      g_string_append (call, "长");
    }
  act (2);
  answer (take ("actions"), 403, g_string_append (body, "\"}")->str);
  expect (call->str);

  act (3);
  answer (take ("actions"), 401, "");
  expect ("ended You are no longer in the room");
  act (4);
}

static void
test_leaving (void)
{
  Request *request;

  enter ();
  disconnect (TRUE);
  request = take ("actions");
  g_assert_true (has (request, "\"leave\""));
  g_assert_false (has (request, "\"seq\""));
  pass_delay (1000);
  LLK_TEST_WAIT (!receive (request));
}

static gboolean
answer_leave (gpointer data)
{
  answer (take ("actions"), 200, "{}");
  return G_SOURCE_REMOVE;
}

static void
on_activate (GApplication *application, gpointer data)
{
  enter ();
  disconnect (TRUE);
  g_idle_add (answer_leave, NULL);
}

static void
on_shutdown (GApplication *application, gpointer data)
{
  g_assert_true (has (requests->pdata[requests->len - 1], "\"leave\""));
}

static void
test_leaving_holds_the_application (void)
{
  g_autoptr (GApplication) application = g_application_new (NULL, G_APPLICATION_NON_UNIQUE);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  g_signal_connect (application, "shutdown", G_CALLBACK (on_shutdown), NULL);
  g_assert_cmpint (g_application_run (application, 0, NULL), ==, 0);
}

static gboolean
draw (gpointer data)
{
  *(guint *) data = calls.length;
  return G_SOURCE_REMOVE;
}

/* The listener is slow, so that there is always more to read. */
static void
on_slow_state (gpointer data, const char *line, gboolean is_whole)
{
  if (is_whole)
    g_idle_add_full (G_PRIORITY_HIGH_IDLE + 20, draw, data, NULL);
  note (g_strdup (""));
  g_usleep (500);
}

static void
test_a_flood_lets_the_window_draw (void)
{
  static const LlkRoomConnectionListener slow = { on_seated, on_slow_state, NULL, NULL, NULL };
  g_autoptr (GString) flood = g_string_new (STREAM_HEAD);
  guint n_before_drawing = 0;

  for (int i = 0; i < 100; i++)
    g_string_append_printf (flood, "data: %1000d\n", i);
  connection = llk_remote_connection_resume (url, 2, TOKEN, &slow, &n_before_drawing);
  say (take ("events"), flood->str);
  LLK_TEST_WAIT (calls.length > 100 && n_before_drawing > 0);
  g_assert_cmpuint (n_before_drawing, <, 90);
  g_queue_clear_full (&calls, g_free);
}

static void
free_request (gpointer data)
{
  Request *request = data;

  g_object_unref (request->socket);
  g_string_free (request->text, TRUE);
  g_free (request);
}

static void
run_with_server (gconstpointer test)
{
  g_autoptr (GSocketAddress) any_port = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) address = NULL;

  server = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);
  g_assert_true (g_socket_bind (server, any_port, FALSE, NULL) && g_socket_listen (server, NULL));
  address = g_socket_get_local_address (server, NULL);
  host = g_strdup_printf ("127.0.0.1:%u", g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (address)));
  url = g_strdup_printf ("http://%s/r/7K3M9QXZ", host);
  requests = g_ptr_array_new_with_free_func (free_request);

  ((GTestFunc) test) ();

  close_room ();
  g_ptr_array_unref (requests);
  g_object_unref (server);
  g_free (url);
  g_free (host);
}

int
main (int argc, char **argv)
{
  /* The application must not look for a session bus. */
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  g_test_init (&argc, &argv, NULL);
#define ADD(name, test) g_test_add_data_func ("/remote-connection/" name, test, run_with_server)
  ADD ("lines", test_lines);
  ADD ("an-endless-line", test_an_endless_line);
  ADD ("joining-fails", test_joining_fails);
  ADD ("a-cut-stream-mends", test_a_cut_stream_mends);
  ADD ("silence", test_silence);
  ADD ("resuming", test_resuming);
  ADD ("a-stalled-action", test_a_stalled_action_is_resent_in_time);
  ADD ("an-action-is-resent", test_an_action_is_resent);
  ADD ("actions-share-a-connection", test_actions_share_a_connection);
  ADD ("the-queue-is-bounded", test_the_queue_is_bounded);
  ADD ("refusals", test_refusals);
  ADD ("leaving", test_leaving);
  ADD ("leaving-holds-the-application", test_leaving_holds_the_application);
  ADD ("a-flood-lets-the-window-draw", test_a_flood_lets_the_window_draw);
  return g_test_run ();
}
