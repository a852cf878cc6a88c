#include "model/room/llk-remote-connection.h"

#include "model/room/llk-event-stream.h"
#include "model/room/llk-http-request.h"
#include "model/room/llk-room-token.h"
#include "model/room/llk-room-url.h"
#include "room/llk-room-json.h"

#include <glib/gi18n.h>

#define JOIN_LIMIT_MS 10000
#define REQUEST_LIMIT_MS 5000
#define FIRST_TRY_LIMIT_MS 1200 /* a room waits only 2 s for an action that a later one has overtaken */
#define LEAVE_LIMIT_MS 1000
#define RECONNECT_LIMIT_MS 120000
#define FIRST_DELAY_MS 125
#define MAX_STREAM_DELAY_MS 2000
#define MAX_ACTION_DELAY_MS 1000
#define STEADY_STREAM_US G_USEC_PER_SEC
#define MAX_IN_FLIGHT 4
#define MAX_ACTIONS 1024
#define MAX_REFUSAL 200 /* characters */
#define STATUS_TOO_MANY_REQUESTS 429

typedef struct
{
  LlkRoomConnection parent;

  SoupSession *session;
  char *url;
  char *host;
  int seat;
  char *token;        /* NULL until it has joined */
  gboolean is_seated; /* the listener has been told so */
  gboolean has_ended;
  LlkHttpRequest *join;

  LlkEventStream *stream;
  gint64 first_state_us; /* of this stream, or 0 */
  gboolean is_interrupted;
  guint reconnect_delay_ms;
  guint reconnect_id;
  guint give_up_id;

  GQueue actions; /* of Action: those without an answer, oldest first */
  guint overflow_id;
} Connection;

typedef struct
{
  Connection *connection;
  gint64 seq;
  char *body;
  LlkHttpRequest *request;
  gboolean is_repeat;
  guint delay_ms;
  guint resend_id;
} Action;

static void open_stream (gpointer data);
static void send_actions (Connection *self);

/* Requests */

static SoupMessage *
new_message (Connection *self, const char *method, const char *path)
{
  g_autofree char *url = g_strconcat (self->url, "/", path, NULL);
  SoupMessage *message = soup_message_new (method, url);

  soup_message_add_flags (message, SOUP_MESSAGE_NO_REDIRECT);
  if (self->token != NULL)
    {
      g_autofree char *value = g_strconcat ("Bearer ", self->token, NULL);

      soup_message_headers_replace (soup_message_get_request_headers (message), "Authorization", value);
    }
  return message;
}

static SoupMessage *
new_post (Connection *self, const char *path, const char *body)
{
  SoupMessage *message = new_message (self, SOUP_METHOD_POST, path);
  g_autoptr (GBytes) bytes = g_bytes_new (body, strlen (body));

  soup_message_set_request_body_from_bytes (message, "application/json", bytes);
  return message;
}

static gboolean
is_worth_repeating (guint status)
{
  return status == STATUS_TOO_MANY_REQUESTS || SOUP_STATUS_IS_SERVER_ERROR (status);
}

static gboolean
is_too_long (const LlkHttpAnswer *answer)
{
  return g_error_matches (answer->error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE);
}

static guint
lengthen_delay (guint delay_ms, guint most_ms)
{
  return CLAMP (delay_ms * 2, FIRST_DELAY_MS, most_ms);
}

/* The server's sentence, fit to be shown; or NULL if the answer has none. */
static char *
read_refusal (const LlkHttpAnswer *answer)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) object = llk_json_parse (answer->body, answer->length, NULL);
  g_autoptr (GString) shown = g_string_new (NULL);
  g_autofree char *valid = NULL;
  const char *sentence = "";
  const char *at;

  if (object != NULL)
    llk_json_read_string ((LlkJsonReader){ object, &error }, "error", &sentence);

  /* The translation of the empty string is the catalogue's header. */
  if (sentence[0] == '\0')
    return NULL;

  valid = g_utf8_make_valid (_ (sentence), -1);
  at = valid;
  for (int i = 0; i < MAX_REFUSAL && *at != '\0'; i++, at = g_utf8_next_char (at))
    {
      const gunichar character = g_utf8_get_char (at);

      g_string_append_unichar (shown, llk_room_name_bars (character) ? ' ' : character);
    }
  g_strstrip (shown->str);
  return shown->str[0] != '\0' ? g_strdup (shown->str) : NULL;
}

/* Ending */

static void
stop_action (Action *action)
{
  g_clear_pointer (&action->request, llk_http_request_cancel);
  g_clear_handle_id (&action->resend_id, g_source_remove);
}

static void
free_action (gpointer data)
{
  Action *action = data;

  stop_action (action);
  g_free (action->body);
  g_free (action);
}

static void
stop (Connection *self)
{
  self->has_ended = TRUE;
  g_clear_pointer (&self->join, llk_http_request_cancel);
  g_clear_pointer (&self->stream, llk_event_stream_cancel);
  g_clear_handle_id (&self->reconnect_id, g_source_remove);
  g_clear_handle_id (&self->give_up_id, g_source_remove);
  g_clear_handle_id (&self->overflow_id, g_source_remove);
  g_queue_clear_full (&self->actions, free_action);
}

static void
end (Connection *self, const char *reason, gboolean may_return)
{
  stop (self);
  self->parent.listener->ended (self->parent.data, reason, may_return);
}

static void
end_as_malformed (Connection *self)
{
  /* Translators: %s is a computer's address, such as 192.168.1.20:7746. */
  g_autofree char *reason = g_strdup_printf (_ ("%s is not a Lianliankan room"), self->host);

  end (self, reason, FALSE);
}

static void
end_as_too_long (Connection *self)
{
  /* Translators: %s is a computer's address, such as 192.168.1.20:7746. */
  g_autofree char *reason = g_strdup_printf (_ ("%s sent a message that is too long"), self->host);

  end (self, reason, FALSE);
}

static void
end_as_unreachable (Connection *self)
{
  g_autofree char *reason = NULL;

  if (self->is_seated)
    reason = g_strdup (_ ("The connection to the room was lost"));
  else
    reason = g_strdup_printf (_ ("Nothing answers at %s. The room may have closed, the host’s firewall may "
                                 "block it, or you may be on another network."),
                              self->host);
  end (self, reason, self->token != NULL);
}

static void
end_for_status (Connection *self, guint status)
{
  if (status == SOUP_STATUS_NOT_FOUND)
    end (self, _ ("The room has closed"), FALSE);
  else if (status == SOUP_STATUS_UNAUTHORIZED)
    end (self, _ ("You are no longer in the room"), FALSE);
  else
    end_as_malformed (self);
}

/* Actions */

static void
resend (gpointer data)
{
  Action *action = data;

  action->resend_id = 0;
  send_actions (action->connection);
}

static void
settle (Action *action, const char *refusal)
{
  Connection *self = action->connection;
  const gint64 seq = action->seq;

  g_queue_remove (&self->actions, action);
  free_action (action);
  send_actions (self);
  self->parent.listener->answered (self->parent.data, seq, refusal);
}

static void
on_action_answer (gpointer data, const LlkHttpAnswer *answer)
{
  Action *action = data;
  Connection *self = action->connection;

  action->request = NULL;
  if (answer->status == SOUP_STATUS_NOT_FOUND || answer->status == SOUP_STATUS_UNAUTHORIZED)
    end_for_status (self, answer->status);
  else if (is_too_long (answer) && !is_worth_repeating (answer->status))
    end_as_too_long (self);
  else if (answer->error != NULL || is_worth_repeating (answer->status))
    {
      action->delay_ms = lengthen_delay (action->delay_ms, MAX_ACTION_DELAY_MS);
      action->resend_id = g_timeout_add_once (action->delay_ms, resend, action);
    }
  else if (answer->status == SOUP_STATUS_OK)
    settle (action, NULL);
  else
    {
      g_autofree char *refusal = read_refusal (answer);

      if (refusal != NULL)
        settle (action, refusal);
      else
        end_as_malformed (self);
    }
}

static void
post_action (Action *action)
{
  Connection *self = action->connection;
  g_autoptr (SoupMessage) message = new_post (self, "actions", action->body);

  /* The first flag lets a POST use a connection that is already open. A repeat takes a new one, because the
   * others may have died unnoticed. */
  soup_message_add_flags (message, action->is_repeat ? SOUP_MESSAGE_NEW_CONNECTION : SOUP_MESSAGE_IDEMPOTENT);
  action->request = llk_http_request_send (self->session, message,
                                           action->is_repeat ? REQUEST_LIMIT_MS : FIRST_TRY_LIMIT_MS,
                                           on_action_answer, action);
  action->is_repeat = TRUE;
}

/* An action that waits to be sent again keeps its place, since the server applies them in order. */
static void
send_actions (Connection *self)
{
  const GList *link = self->actions.head;

  if (self->token == NULL)
    return;
  for (int i = 0; i < MAX_IN_FLIGHT && link != NULL; i++, link = link->next)
    {
      Action *action = link->data;

      if (action->request == NULL && action->resend_id == 0)
        post_action (action);
    }
}

static void
restart_actions (Connection *self)
{
  for (const GList *link = self->actions.head; link != NULL; link = link->next)
    {
      Action *action = link->data;

      stop_action (action);
      action->is_repeat = TRUE;
      action->delay_ms = 0;
    }
  send_actions (self);
}

static void
on_overflow (gpointer data)
{
  Connection *self = data;

  self->overflow_id = 0;
  end_as_unreachable (self);
}

static void
send_action (LlkRoomConnection *connection, const LlkRoomAction *room_action)
{
  Connection *self = (Connection *) connection;
  Action *action;

  if (self->has_ended || self->overflow_id != 0)
    return;

  /* To drop one action would leave a gap in the numbers. */
  if (self->actions.length >= MAX_ACTIONS)
    {
      self->overflow_id = g_timeout_add_once (0, on_overflow, self);
      return;
    }
  action = g_new0 (Action, 1);
  action->connection = self;
  action->seq = room_action->seq;
  action->body = llk_room_json_write_action (room_action);
  g_queue_push_tail (&self->actions, action);
  send_actions (self);
}

/* The stream of states */

static void
give_up (gpointer data)
{
  Connection *self = data;

  self->give_up_id = 0;
  end_as_unreachable (self);
}

static void
report_seat (Connection *self)
{
  self->is_seated = TRUE;
  self->parent.listener->seated (self->parent.data, self->seat, self->token);
}

static void
on_state (gpointer data, const char *line)
{
  Connection *self = data;
  const gboolean is_whole = self->first_state_us == 0;

  if (is_whole)
    {
      self->first_state_us = g_get_monotonic_time ();
      g_clear_handle_id (&self->give_up_id, g_source_remove);
      if (self->is_interrupted)
        restart_actions (self);
      self->is_interrupted = FALSE;
    }
  if (!self->is_seated)
    report_seat (self);
  self->parent.listener->state (self->parent.data, line, is_whole);
}

static void
reconnect (Connection *self)
{
  /* A server that ends every stream at once must not be asked again without a delay. */
  if (self->first_state_us != 0 && g_get_monotonic_time () - self->first_state_us >= STEADY_STREAM_US)
    self->reconnect_delay_ms = 0;
  self->reconnect_id = g_timeout_add_once (self->reconnect_delay_ms, open_stream, self);
  self->reconnect_delay_ms = lengthen_delay (self->reconnect_delay_ms, MAX_STREAM_DELAY_MS);

  if (self->give_up_id == 0)
    self->give_up_id = g_timeout_add_once (RECONNECT_LIMIT_MS, give_up, self);
  if (self->is_seated && !self->is_interrupted)
    {
      self->is_interrupted = TRUE;
      self->parent.listener->interrupted (self->parent.data);
    }
}

static void
on_stream_end (gpointer data, LlkEventStreamEnd cause, guint status)
{
  Connection *self = data;

  self->stream = NULL;
  if (cause == LLK_EVENT_STREAM_TOO_LONG)
    end_as_too_long (self);
  else if (cause == LLK_EVENT_STREAM_MALFORMED)
    end_as_malformed (self);
  else if (cause == LLK_EVENT_STREAM_REFUSED && !is_worth_repeating (status))
    end_for_status (self, status);
  else
    reconnect (self);
}

static void
open_stream (gpointer data)
{
  static const LlkEventStreamListener listener = { on_state, on_stream_end };
  Connection *self = data;
  g_autoptr (SoupMessage) message = new_message (self, SOUP_METHOD_GET, "events");

  if (self->is_interrupted)
    soup_message_add_flags (message, SOUP_MESSAGE_NEW_CONNECTION);
  self->reconnect_id = 0;
  self->first_state_us = 0;
  self->stream = llk_event_stream_open (self->session, message, REQUEST_LIMIT_MS, &listener, self);
}

/* Joining and leaving */

static void
take_seat (Connection *self, const LlkHttpAnswer *answer)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) object = llk_json_parse (answer->body, answer->length, NULL);
  const LlkJsonReader reader = { object, &error };
  const char *token = "";

  if (object != NULL)
    {
      llk_json_read_int (reader, "seat", 1, LLK_ROOM_MAX_SEATS, &self->seat);
      llk_json_read_string (reader, "token", &token);
    }
  if (self->seat == 0 || !llk_room_token_is_valid (token))
    {
      end_as_malformed (self);
      return;
    }

  self->token = g_strdup (token);
  self->give_up_id = g_timeout_add_once (RECONNECT_LIMIT_MS, give_up, self);
  open_stream (self);
  send_actions (self);
  report_seat (self);
}

static void
end_for_error (Connection *self, const GError *error)
{
  if (error->domain == G_TLS_ERROR)
    {
      g_autofree char *reason = g_strdup_printf (_ ("No secure connection to %s could be made"), self->host);

      end (self, reason, FALSE);
    }
  else if (error->domain == SOUP_SESSION_ERROR)
    end_as_malformed (self);
  else
    end_as_unreachable (self);
}

static void
on_join_answer (gpointer data, const LlkHttpAnswer *answer)
{
  Connection *self = data;

  self->join = NULL;
  if (answer->status == SOUP_STATUS_NOT_FOUND)
    end (self, _ ("The room has closed, or its address is mistyped"), FALSE);
  else if (is_too_long (answer))
    end_as_too_long (self);
  else if (answer->error != NULL)
    end_for_error (self, answer->error);
  else if (answer->status == SOUP_STATUS_CREATED)
    take_seat (self, answer);
  else
    {
      g_autofree char *refusal = read_refusal (answer);

      if (refusal != NULL)
        end (self, refusal, FALSE);
      else if (is_worth_repeating (answer->status))
        end_as_unreachable (self);
      else
        end_as_malformed (self);
    }
}

static void
on_leave_answer (gpointer application, const LlkHttpAnswer *answer)
{
  if (application != NULL)
    {
      g_application_release (application);
      g_object_unref (application);
    }
}

/* The application is held, so that the request gets out even if the last window is closing. */
static void
post_leave (Connection *self)
{
  const LlkRoomAction leave = { .verb = LLK_ROOM_DO_LEAVE, .seq = LLK_ROOM_NO_SEQ };
  g_autofree char *body = llk_room_json_write_action (&leave);
  g_autoptr (SoupMessage) message = new_post (self, "actions", body);
  GApplication *application = g_application_get_default ();

  if (application != NULL)
    g_application_hold (g_object_ref (application));
  llk_http_request_send (self->session, message, LEAVE_LIMIT_MS, on_leave_answer, application);
}

static void
free_connection (LlkRoomConnection *connection, gboolean leaves)
{
  Connection *self = (Connection *) connection;

  stop (self);
  if (leaves && self->token != NULL)
    post_leave (self);
  g_object_unref (self->session);
  g_free (self->url);
  g_free (self->host);
  g_free (self->token);
  g_free (self);
}

static Connection *
new_connection (const char *url, const LlkRoomConnectionListener *listener, gpointer data)
{
  static const LlkRoomConnectionClass klass = { send_action, free_connection };
  Connection *self = g_new0 (Connection, 1);

  self->parent = (LlkRoomConnection){ &klass, listener, data };
  self->url = g_strdup (url);
  self->host = llk_room_url_get_host (url);

  /* Besides the actions, there are connections for the stream and for leaving. A session keeps no cookies. */
  self->session = soup_session_new_with_options ("proxy-resolver", NULL, "max-conns-per-host",
                                                 MAX_IN_FLIGHT + 2, "timeout", 0, NULL);
  soup_session_remove_feature_by_type (self->session, SOUP_TYPE_AUTH_MANAGER);
  soup_session_remove_feature_by_type (self->session, SOUP_TYPE_CONTENT_DECODER);
  return self;
}

LlkRoomConnection *
llk_remote_connection_join (const char *url, const char *name, const LlkRoomConnectionListener *listener,
                            gpointer data)
{
  Connection *self = new_connection (url, listener, data);
  JsonObject *object = json_object_new ();
  g_autofree char *body = NULL;
  g_autoptr (SoupMessage) message = NULL;

  json_object_set_string_member (object, "name", name);
  body = llk_json_print (object);
  message = new_post (self, "seats", body);
  self->join = llk_http_request_send (self->session, message, JOIN_LIMIT_MS, on_join_answer, self);
  return &self->parent;
}

LlkRoomConnection *
llk_remote_connection_resume (const char *url, int seat, const char *token,
                              const LlkRoomConnectionListener *listener, gpointer data)
{
  Connection *self = new_connection (url, listener, data);

  self->seat = seat;
  self->token = g_strdup (token);
  self->give_up_id = g_timeout_add_once (JOIN_LIMIT_MS, give_up, self);
  open_stream (self);
  return &self->parent;
}
