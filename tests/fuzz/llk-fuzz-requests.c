/* Runs a script against the real HTTP layer, routes and rooms, through sockets on the loopback range.
 *
 * A line is a command's letter, a client's digit, a space and a text:
 *
 *   R  POST /rooms            >  sends the text and CR LF     X  drops the client's connections
 *   S  POST to the seats      <  sends the text alone         W  lets so many tenths of a second pass
 *   A  POST to the actions    L  makes so many legal links    Q  closes the rooms, as SIGTERM does
 *   E  opens the stream       =  expects the text in a reply  ?  expects it in the stream
 *
 * In a text, $C is the newest room's code, $T the client's token, $L a legal link's tiles, and $F 1 KiB of
 * zeros. Clients 4 and 5 are a proxy. The window must accept every state that the server sends.
 */

#include "llk-fuzz-rooms.h"

#include "server/llk-routes.h"
#include "server/llk-secret.h"
#include "server/llk-server-time.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

#define N_CLIENTS 8
#define PROXY "127.0.0.3"
#define MAX_LINES 200
#define MAX_LINKS 120 /* in all */
#define MAX_TENTHS 9999
#define MAX_TICKS 4 /* for one wait */
#define LINK_MS 50
#define FILLER_SIZE 1024
#define PATIENCE_US ((gint64) 20 * G_USEC_PER_SEC)

typedef struct
{
  GSocket *socket; /* or NULL */
  GString *received;
  gsize n_expected; /* of those bytes, which earlier expectations have used up */
} Line;

typedef struct
{
  Line requests;
  Line stream;
  gsize n_scanned; /* of the replies */
  gsize n_split;   /* of the stream */
  char token[LLK_TOKEN_LENGTH + 1];
  int seat;
  LlkRoomMirror *mirror;
} Client;

typedef struct
{
  LlkRoomTable *table;
  LlkHttp *http;
  GSocketAddress *address;
  Client clients[N_CLIENTS];
  char code[LLK_ROOM_CODE_LENGTH + 1];
  int n_links;
} Run;

/* Low enough for a short script to reach. */
static const LlkLimits limits = {
  .max_rooms = 3,
  .max_watchers = 2,
  .max_connections = 10,
  .max_header_size = 2048,
  .rooms_per_address = { .most = 2, .spares_own_address = TRUE },
  .connections_per_address = { .most = 3, .spares_own_address = TRUE },
  .actions = { .burst = 12, .per_second = 20 },
  .new_rooms = { .burst = 6, .per_second = 5 },
  .wrong_codes = { .burst = 3, .per_second = 2 },
  .request_timeout = 2,
  .idle_timeout = 6,
  .send_timeout = 3,
  .room_timeout = 600,
};

static const char *const sources[N_CLIENTS] = {
  "127.0.0.1", "127.0.0.1", "127.0.0.1", "127.0.0.1", PROXY, PROXY, "127.0.0.2", "127.0.0.2",
};

static void
hang_up (Line *line)
{
  g_clear_pointer (&line->socket, llk_fuzz_drop_socket);
}

static gboolean
receive (Line *line)
{
  char buffer[16384];
  g_autoptr (GError) error = NULL;
  gssize size;

  if (line->socket == NULL)
    return FALSE;
  size = g_socket_receive (line->socket, buffer, sizeof buffer, NULL, &error);
  if (size > 0)
    g_string_append_len (line->received, buffer, size);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    hang_up (line);
  return size > 0;
}

/* What follows the last @prefix in @text, or NULL. */
static const char *
find_value (const char *text, const char *prefix)
{
  const char *found = g_strrstr (text, prefix);

  return found != NULL ? found + strlen (prefix) : NULL;
}

static void
scan_replies (Run *run, Client *client)
{
  const char *text = client->requests.received->str + client->n_scanned;
  const char *code = find_value (text, "{\"room\":\"");
  const char *token = find_value (text, "\"token\":\"");
  const char *seat = find_value (text, "\r\n{\"seat\":");

  if (code != NULL)
    g_strlcpy (run->code, code, sizeof run->code);
  if (token != NULL && seat != NULL)
    {
      g_strlcpy (client->token, token, sizeof client->token);
      client->seat = MAX (0, g_ascii_digit_value (seat[0]));
    }
  client->n_scanned = client->requests.received->len;
}

static void
read_states (Client *client)
{
  const char *text = client->stream.received->str;

  for (const char *end = strchr (text + client->n_split, '\n'); end != NULL; end = strchr (end + 1, '\n'))
    {
      g_autofree char *line = g_strndup (text + client->n_split, (gsize) (end - text) - client->n_split);
      g_autoptr (GError) error = NULL;

      if (g_str_has_prefix (line, "data: "))
        llk_room_mirror_read (client->mirror, client->seat, line + strlen ("data: "), 0, &error);
      g_assert_no_error (error);
      g_assert_true (client->token[0] == '\0' || strstr (line, client->token) == NULL);
      client->n_split = (gsize) (end - text) + 1;
    }
}

static void
exchange (Run *run)
{
  gboolean has_news = TRUE;

  while (has_news)
    {
      llk_fuzz_settle ();
      has_news = FALSE;
      for (Client *client = run->clients; client < run->clients + N_CLIENTS; client++)
        {
          has_news |= receive (&client->requests);
          has_news |= receive (&client->stream);
          scan_replies (run, client);
          read_states (client);
        }
    }
}

static GSocket *
connect_from (const Run *run, const char *source)
{
  g_autoptr (GSocketAddress) local = g_inet_socket_address_new_from_string (source, 0);
  GSocket *socket = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);

  g_assert_true (g_socket_bind (socket, local, FALSE, NULL));
  g_assert_true (g_socket_connect (socket, run->address, NULL, NULL));
  g_socket_set_option (socket, IPPROTO_TCP, TCP_NODELAY, 1, NULL);
  g_socket_set_blocking (socket, FALSE);
  return socket;
}

static void
send_text (Run *run, const Client *client, Line *line, const GString *text)
{
  if (line->socket == NULL)
    line->socket = connect_from (run, sources[client - run->clients]);
  if (text->len > 0)
    (void) g_socket_send (line->socket, text->str, text->len, NULL, NULL);
  exchange (run);
}

static GString *
expand (const Run *run, const Client *client, const char *text, gsize length)
{
  GString *result = g_string_new (NULL);

  for (const char *at = text; at < text + length; at++)
    {
      const int name = at[0] == '$' && at + 1 < text + length ? at[1] : 0;
      int tiles[2] = { 0, 0 };

      if (name == 'C')
        g_string_append (result, run->code);
      else if (name == 'T')
        g_string_append (result, client->token);
      else if (name == 'F')
        g_string_append_printf (result, "%0*d", FILLER_SIZE, 0);
      else if (name == 'L')
        {
          llk_fuzz_find_link (client->mirror, client->seat, tiles);
          g_string_append_printf (result, "[%d,%d]", tiles[0], tiles[1]);
        }
      else
        {
          g_string_append_c (result, *at);
          continue;
        }
      at++;
    }
  return result;
}

/* @path follows the room's address; or is NULL to make a room. */
static void
post (Run *run, Client *client, const char *path, const GString *body)
{
  g_autofree char *target = path != NULL ? g_strconcat ("/r/", run->code, path, NULL) : g_strdup ("/rooms");
  g_autoptr (GString) request = g_string_new (NULL);

  g_string_printf (request,
                   "POST %s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\n"
                   "Content-Type: application/json\r\nContent-Length: %" G_GSIZE_FORMAT "\r\n\r\n",
                   target, client->token, body->len);
  g_string_append_len (request, body->str, (gssize) body->len);
  send_text (run, client, &client->requests, request);
}

/* HTTP/1.0 has no chunks to take apart. The old connection stays until the server has replaced its stream. */
static void
open_stream (Run *run, Client *client)
{
  Line old = { g_steal_pointer (&client->stream.socket) };
  g_autoptr (GString) request = g_string_new (NULL);

  g_string_truncate (client->stream.received, 0);
  client->stream.n_expected = client->n_split = 0;
  llk_room_mirror_free (client->mirror);
  client->mirror = llk_fuzz_new_mirror ();
  g_string_printf (request,
                   "GET /r/%s/events HTTP/1.0\r\nHost: localhost\r\nAuthorization: Bearer %s\r\n\r\n",
                   run->code, client->token);
  send_text (run, client, &client->stream, request);
  hang_up (&old);
}

/* A test waits for a busy system to deliver. The fuzzer does not, since most of its expectations fail. */
static gboolean
expect (Run *run, Line *line, const char *text)
{
  const gint64 deadline_us = g_get_monotonic_time () + (g_test_initialized () ? PATIENCE_US : 0);
  const char *found;

  do
    {
      exchange (run);
      found = strstr (line->received->str + line->n_expected, text);
    }
  while (found == NULL && g_get_monotonic_time () < deadline_us);
  if (found != NULL)
    line->n_expected = (gsize) (found - line->received->str) + strlen (text);
  return found != NULL;
}

static void
make_links (Run *run, Client *client, guint64 count)
{
  g_autoptr (GString) body = g_string_new (NULL);
  int tiles[2];

  for (guint64 i = 0; i < count && run->n_links < MAX_LINKS; i++, run->n_links++)
    {
      const gsize n_before = client->requests.received->len;

      if (!llk_fuzz_find_link (client->mirror, client->seat, tiles))
        return;
      llk_fuzz_let_pass (LINK_MS);
      g_string_printf (body, "{\"do\":\"link\",\"tiles\":[%d,%d]}", tiles[0], tiles[1]);
      post (run, client, "/actions", body);
      client->requests.n_expected = n_before;
      if (!expect (run, &client->requests, "HTTP/1.1 ")
          || !g_str_has_prefix (client->requests.received->str + client->requests.n_expected, "200"))
        return;
      expect (run, &client->stream, "{\"event\":\"link\"");
    }
}

static void
let_pass (Run *run, guint64 tenths)
{
  llk_fuzz_let_pass ((gint64) MIN (tenths, MAX_TENTHS) * 100);
  for (guint64 i = 0; i < MIN (tenths / 10, MAX_TICKS); i++)
    {
      llk_http_tick (run->http);
      llk_room_table_tick (run->table, llk_server_get_time_ms ());
    }
  exchange (run);
}

/* Returns FALSE for an expectation that is not met. Unknown commands are comments. */
static gboolean
obey (Run *run, char command, Client *client, GString *text)
{
  switch (command)
    {
    case 'R':
      post (run, client, NULL, text);
      break;
    case 'S':
      post (run, client, "/seats", text);
      break;
    case 'A':
      post (run, client, "/actions", text);
      break;
    case 'E':
      open_stream (run, client);
      break;
    case '>':
      send_text (run, client, &client->requests, g_string_append (text, "\r\n"));
      break;
    case '<':
      send_text (run, client, &client->requests, text);
      break;
    case 'L':
      make_links (run, client, g_ascii_strtoull (text->str, NULL, 10));
      break;
    case 'W':
      let_pass (run, g_ascii_strtoull (text->str, NULL, 10));
      break;
    case 'X':
      hang_up (&client->requests);
      hang_up (&client->stream);
      exchange (run);
      break;
    case 'Q':
      llk_room_table_close (run->table);
      exchange (run);
      break;
    case '=':
      return expect (run, &client->requests, text->str);
    case '?':
      return expect (run, &client->stream, text->str);
    default:
      break;
    }
  return TRUE;
}

static gboolean
obey_script (Run *run, const GString *script, GError **error)
{
  const char *line = script->str;
  gboolean is_met = TRUE;

  for (int number = 1; number <= MAX_LINES && line < script->str + script->len; number++)
    {
      const gsize rest = (gsize) (script->str + script->len - line);
      const char *newline = memchr (line, '\n', rest);
      const gsize length = newline != NULL ? (gsize) (newline - line) : rest;
      const gsize start = MIN (length, strlen ("A0 "));
      Client *client = &run->clients[(guchar) line[1] % N_CLIENTS];
      g_autoptr (GString) text = expand (run, client, line + start, length - start);

      if (!obey (run, line[0], client, text) && is_met)
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "Line %d expects what did not come", number);
          is_met = FALSE;
        }
      line += length + 1;
    }
  return is_met;
}

gboolean
llk_fuzz_read_requests (GBytes *bytes, GError **error)
{
  static const char *const names[] = { "games.example", NULL };
  g_autoptr (GString) script =
      g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  g_autoptr (GSocket) listener = llk_fuzz_listen ();
  g_autoptr (GSocketAddress) address = g_socket_get_local_address (listener, NULL);
  g_autoptr (GPtrArray) proxies = g_ptr_array_new_with_free_func (g_object_unref);
  Run run = { .table = llk_room_table_new (0, &limits), .address = address };
  g_autoptr (LlkRoutes) routes = llk_routes_new (run.table, &limits, names, TRUE);
  gboolean is_met;

  g_ptr_array_add (proxies, g_inet_address_new_from_string (PROXY));
  run.http = llk_http_new (listener, &limits, proxies, llk_routes_handle, routes, NULL);
  for (Client *client = run.clients; client < run.clients + N_CLIENTS; client++)
    *client = (Client){ .requests.received = g_string_new (NULL),
                        .stream.received = g_string_new (NULL),
                        .mirror = llk_fuzz_new_mirror () };

  is_met = obey_script (&run, script, error);

  llk_room_table_close (run.table);
  exchange (&run);
  llk_http_free (run.http);
  llk_room_table_free (run.table);
  for (Client *client = run.clients; client < run.clients + N_CLIENTS; client++)
    {
      hang_up (&client->requests);
      hang_up (&client->stream);
      g_string_free (client->requests.received, TRUE);
      g_string_free (client->stream.received, TRUE);
      llk_room_mirror_free (client->mirror);
    }
  llk_fuzz_settle ();
  return is_met;
}
