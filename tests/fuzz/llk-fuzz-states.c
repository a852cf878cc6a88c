/* What the window reads from a server that it cannot trust. */

#include "llk-fuzz-rooms.h"

#include "games/link/board/llk-link-path.h"
#include "games/link/play/llk-link-rules.h"
#include "model/room/llk-event-stream.h"
#include "room/llk-room-json.h"
#include "server/llk-socket.h"

#define OWN_SEAT 1
#define LINE_MS 100
#define CONNECT_LIMIT_MS 60000
#define MAX_CHUNK 97

/* A form feed in a stream stands for so many spaces, so that a short input can reach the limit of a line. */
#define FILLER_SIZE (LLK_EVENT_STREAM_MAX_LINE / 4)
#define MAX_FILLERS 5

static void
check_change (gpointer data, int board, const LlkChange *change)
{
  const LlkLinkState *position = (const LlkLinkState *) change->state;

  g_assert_true (board >= 1 && board <= LLK_ROOM_MAX_SEATS);
  g_assert_cmpuint (position->n_tiles, ==, llk_link_field_count_tiles (position->field));
  g_assert_cmpuint (position->n_tiles % 2, ==, 0);
}

LlkRoomMirror *
llk_fuzz_new_mirror (void)
{
  return llk_room_mirror_new (check_change, NULL);
}

gboolean
llk_fuzz_find_link (const LlkRoomMirror *mirror, int seat, int tiles[2])
{
  const LlkRoomSeat *own = llk_room_state_get_seat (llk_room_mirror_get_state (mirror), seat);
  g_autoptr (GArray) pairs = NULL;
  LlkChange shown;

  if (own == NULL || !llk_room_mirror_describe (mirror, own->board, &shown))
    return FALSE;
  pairs = llk_link_list_moves (((const LlkLinkState *) shown.state)->field);
  for (guint i = 0; i < pairs->len; i++)
    {
      const LlkMove move = llk_link_move_new (LLK_LINK_VERB_LINK, g_array_index (pairs, LlkLinkPair, i));

      if (llk_room_mirror_find_tiles (mirror, &move, tiles))
        return TRUE;
    }
  return FALSE;
}

/* The promises of llk_room_json_read_state(), on which the window relies. */
static void
check_state (const LlkRoomState *state)
{
  g_assert_true (state->host == 0 || llk_room_state_get_seat (state, state->host) != NULL);
  for (const LlkRoomSeat *seat = state->seats; seat < state->seats + LLK_ROOM_MAX_SEATS; seat++)
    {
      LlkCell cell;

      if (seat->number == 0)
        continue;
      g_assert_true (llk_room_name_is_valid (seat->name));
      g_assert_cmpint (seat->n_left, <=, state->n_pairs);
      if (seat->board == 0)
        continue;
      g_assert_nonnull (state->boards[seat->board - 1].field);
      g_assert_cmpint (state->n_pairs, >, 0);
      g_assert_true (
          seat->selected == LLK_ROOM_NO_TILE
          || llk_link_field_find_tile (state->boards[seat->board - 1].field, seat->selected, &cell));
    }
  for (const LlkRoomEvent *event = state->events; event < state->events + state->n_events; event++)
    {
      g_assert_true (event->seat == 0 || llk_room_state_get_seat (state, event->seat) != NULL);
      g_assert_true (event->board == 0 || state->boards[event->board - 1].field != NULL);
    }
}

/* Links a pair ahead of the room, as a player does, and takes every third link back. */
static void
play_ahead (LlkRoomMirror *mirror, gint64 turn)
{
  int tiles[2];

  if (llk_fuzz_find_link (mirror, OWN_SEAT, tiles))
    llk_room_mirror_predict (mirror, tiles, turn, turn * LINE_MS);
  if (turn % 3 == 0)
    llk_room_mirror_take_back (mirror, turn - 1, turn * LINE_MS);
}

static gboolean
take_state (LlkRoomMirror *mirror, const char *line, gint64 turn, GError **error)
{
  if (!llk_room_mirror_read (mirror, OWN_SEAT, line, turn * LINE_MS, error))
    return FALSE;
  check_state (llk_room_mirror_get_state (mirror));
  play_ahead (mirror, turn);
  return TRUE;
}

/* It goes on after a line that is refused, which must have changed nothing. */
static gboolean
take_states (char **lines, GError **error)
{
  g_autoptr (LlkRoomMirror) mirror = llk_fuzz_new_mirror ();
  gboolean are_accepted = TRUE;

  for (gsize i = 0; lines[i] != NULL; i++)
    if (lines[i][0] != '\0')
      are_accepted &= take_state (mirror, lines[i], (gint64) i + 1, are_accepted ? error : NULL);
  return are_accepted;
}

gboolean
llk_fuzz_read_states (GBytes *bytes, GError **error)
{
  g_autoptr (GString) text =
      g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  g_auto (GStrv) lines = g_strsplit (text->str, "\n", -1);

  return take_states (lines, error);
}

typedef struct
{
  GStrvBuilder *lines;
  gboolean has_ended;
  LlkEventStreamEnd end;
} Received;

static void
on_line (gpointer data, const char *text)
{
  g_strv_builder_add (((Received *) data)->lines, text);
}

static void
on_end (gpointer data, LlkEventStreamEnd end, guint status)
{
  Received *received = data;

  received->has_ended = TRUE;
  received->end = end;
}

static GString *
expand_fillers (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  GString *body = g_string_new (NULL);
  int n_fillers = 0;

  for (gsize i = 0; i < size; i++)
    if (data[i] == '\f' && n_fillers < MAX_FILLERS)
      {
        g_string_append_printf (body, "%*s", (int) FILLER_SIZE, "");
        n_fillers++;
      }
    else
      g_string_append_c (body, data[i]);
  return body;
}

/* libsoup gives the reader one chunk at a time, so the input's length decides where its lines are split. */
static GString *
format_reply (const GString *body)
{
  const gsize chunk = 1 + body->len % MAX_CHUNK + body->len / MAX_CHUNK;
  GString *reply = g_string_new ("HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n"
                                 "Connection: close\r\nTransfer-Encoding: chunked\r\n\r\n");

  for (gsize at = 0; at < body->len; at += chunk)
    {
      const gsize size = MIN (chunk, body->len - at);

      g_string_append_printf (reply, "%" G_GSIZE_MODIFIER "x\r\n", size);
      g_string_append_len (reply, body->str + at, (gssize) size);
      g_string_append (reply, "\r\n");
    }
  return g_string_append (reply, "0\r\n\r\n");
}

static gboolean
keep_waiting (GSocket *socket, GIOCondition condition, gpointer data)
{
  return G_SOURCE_CONTINUE;
}

/* Runs the main context once, waking also when @socket meets @condition. */
static void
iterate_with (GSocket *socket, GIOCondition condition)
{
  g_autoptr (GSource) source = g_socket_create_source (socket, condition, NULL);

  g_source_set_callback (source, G_SOURCE_FUNC (keep_waiting), NULL, NULL);
  g_source_attach (source, NULL);
  g_main_context_iteration (NULL, TRUE);
  g_source_destroy (source);
}

static void
serve_stream (const GString *reply, Received *received)
{
  static const LlkEventStreamListener listener = { on_line, on_end };
  g_autoptr (GSocket) server = llk_fuzz_listen ();
  g_autofree char *url = llk_socket_get_url (server);
  g_autoptr (SoupSession) session = soup_session_new_with_options ("proxy-resolver", NULL, NULL);
  g_autoptr (SoupMessage) message = soup_message_new (SOUP_METHOD_GET, url);
  GSocket *connection;

  llk_event_stream_open (session, message, CONNECT_LIMIT_MS, &listener, received);
  while (g_socket_condition_check (server, G_IO_IN) == 0)
    iterate_with (server, G_IO_IN);
  connection = g_socket_accept (server, NULL, NULL);
  for (gsize n_sent = 0; n_sent < reply->len && !received->has_ended;)
    {
      const gssize count = g_socket_send_with_blocking (connection, reply->str + n_sent, reply->len - n_sent,
                                                        FALSE, NULL, NULL);

      n_sent += (gsize) MAX (count, 0);
      iterate_with (connection, G_IO_OUT);
    }
  while (!received->has_ended)
    g_main_context_iteration (NULL, TRUE);
  llk_fuzz_drop_socket (connection);
  soup_session_abort (session);
  llk_fuzz_settle ();
}

/* What the reader should make of @body, worked out on the whole of it at once. */
static LlkEventStreamEnd
split_plainly (const GString *body, GStrvBuilder *lines)
{
  gsize start = 0;

  for (gsize end = 0; end < body->len; end++)
    if (body->str[end] == '\n')
      {
        const gsize length = end - start - (end > start && body->str[end - 1] == '\r');
        g_autofree char *line = g_strndup (body->str + start, length);

        if (!g_utf8_validate_len (body->str + start, length, NULL))
          return LLK_EVENT_STREAM_MALFORMED;
        if (g_str_has_prefix (line, "data:"))
          g_strv_builder_add (lines, line + strlen ("data:") + g_str_has_prefix (line, "data: "));
        start = end + 1;
      }
    else if (end - start >= LLK_EVENT_STREAM_MAX_LINE)
      return LLK_EVENT_STREAM_TOO_LONG;
  return LLK_EVENT_STREAM_BROKEN;
}

gboolean
llk_fuzz_read_event_stream (GBytes *bytes, GError **error)
{
  g_autoptr (GString) body = expand_fillers (bytes);
  g_autoptr (GString) reply = format_reply (body);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  const LlkEventStreamEnd expected_end = split_plainly (body, builder);
  g_auto (GStrv) expected = g_strv_builder_end (builder);
  g_auto (GStrv) lines = NULL;
  Received received = { builder };

  serve_stream (reply, &received);
  lines = g_strv_builder_end (builder);
  g_assert_cmpint (received.end, ==, expected_end);
  g_assert_true (g_strv_equal ((const char *const *) lines, (const char *const *) expected));
  if (received.end == LLK_EVENT_STREAM_BROKEN)
    return take_states (lines, error);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "A line is too long, or is not text");
  return FALSE;
}
