#include "model/room/llk-event-stream.h"

#include <string.h>

#define SILENCE_LIMIT_MS 15000

/* Reading comes before drawing in the main loop, so that a state is not delayed. So after BURST_LIMIT_US of
 * work without a wait of WAIT_US for the server, it pauses to let everything else run. */
#define BURST_LIMIT_US 4000
#define WAIT_US 1000
#define PAUSE_MS 2

/* A read or a pause is always in progress, and the last one frees the stream. */
struct _LlkEventStream
{
  const LlkEventStreamListener *listener; /* NULL once it is cancelled */
  gpointer data;

  SoupSession *session;
  SoupMessage *message;
  GInputStream *input;
  GCancellable *cancellable;
  guint silence_id;
  gint64 read_start_us;
  gint64 burst_start_us;
  GString *line; /* so far */
  char buffer[16384];
};

static void read_more (gpointer data);

static void
finish (LlkEventStream *self, LlkEventStreamEnd end)
{
  g_clear_handle_id (&self->silence_id, g_source_remove);
  g_clear_object (&self->input);
  if (self->listener != NULL)
    self->listener->ended (self->data, end, soup_message_get_status (self->message));

  g_string_free (self->line, TRUE);
  g_object_unref (self->cancellable);
  g_object_unref (self->message);
  g_object_unref (self->session);
  g_free (self);
}

static void
on_silence (gpointer data)
{
  LlkEventStream *self = data;

  self->silence_id = 0;
  g_cancellable_cancel (self->cancellable);
}

/* Returns FALSE if the line is not text. Comments and other fields are ignored. */
static gboolean
take_line (LlkEventStream *self)
{
  GString *line = self->line;

  if (line->len > 0 && line->str[line->len - 1] == '\r')
    g_string_truncate (line, line->len - 1);
  if (!g_utf8_validate_len (line->str, line->len, NULL))
    return FALSE;

  if (g_str_has_prefix (line->str, "data:"))
    {
      const char *text = line->str + strlen ("data:");

      self->listener->received (self->data, text[0] == ' ' ? text + 1 : text);
    }
  g_string_truncate (line, 0);
  return TRUE;
}

/* Returns FALSE, and sets @fault, if the stream must end. */
static gboolean
take_bytes (LlkEventStream *self, gsize size, LlkEventStreamEnd *fault)
{
  const char *end = self->buffer + size;

  for (const char *at = self->buffer; at < end && self->listener != NULL;)
    {
      const char *newline = memchr (at, '\n', (gsize) (end - at));

      g_string_append_len (self->line, at, (newline != NULL ? newline : end) - at);
      if (self->line->len > LLK_EVENT_STREAM_MAX_LINE)
        {
          *fault = LLK_EVENT_STREAM_TOO_LONG;
          return FALSE;
        }
      if (newline == NULL)
        break;
      if (!take_line (self))
        {
          *fault = LLK_EVENT_STREAM_MALFORMED;
          return FALSE;
        }
      at = newline + 1;
    }
  return TRUE;
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  LlkEventStream *self = data;
  const gssize size = g_input_stream_read_finish (self->input, result, NULL);
  const gint64 now_us = g_get_monotonic_time ();
  LlkEventStreamEnd end = LLK_EVENT_STREAM_BROKEN;

  g_clear_handle_id (&self->silence_id, g_source_remove);
  if (self->burst_start_us == 0 || now_us - self->read_start_us > WAIT_US)
    self->burst_start_us = now_us;

  if (size <= 0 || !take_bytes (self, (gsize) size, &end))
    finish (self, end);
  else if (g_get_monotonic_time () - self->burst_start_us > BURST_LIMIT_US)
    {
      self->burst_start_us = 0;
      g_timeout_add_once (PAUSE_MS, read_more, self);
    }
  else
    read_more (self);
}

static void
read_more (gpointer data)
{
  LlkEventStream *self = data;

  if (g_cancellable_is_cancelled (self->cancellable))
    {
      finish (self, LLK_EVENT_STREAM_BROKEN);
      return;
    }
  self->silence_id = g_timeout_add_once (SILENCE_LIMIT_MS, on_silence, self);
  g_input_stream_read_async (self->input, self->buffer, sizeof self->buffer, G_PRIORITY_DEFAULT,
                             self->cancellable, on_read, self);
  self->read_start_us = g_get_monotonic_time ();
}

static gboolean
has_event_type (SoupMessage *message)
{
  const char *type =
      soup_message_headers_get_content_type (soup_message_get_response_headers (message), NULL);

  return type != NULL && g_ascii_strcasecmp (type, "text/event-stream") == 0;
}

static void
on_headers (GObject *source, GAsyncResult *result, gpointer data)
{
  LlkEventStream *self = data;

  g_clear_handle_id (&self->silence_id, g_source_remove);
  self->input = soup_session_send_finish (self->session, result, NULL);
  if (self->input == NULL)
    finish (self, LLK_EVENT_STREAM_BROKEN);
  else if (soup_message_get_status (self->message) != SOUP_STATUS_OK)
    finish (self, LLK_EVENT_STREAM_REFUSED);
  else if (!has_event_type (self->message))
    finish (self, LLK_EVENT_STREAM_MALFORMED);
  else
    read_more (self);
}

LlkEventStream *
llk_event_stream_open (SoupSession *session, SoupMessage *message, guint connect_limit_ms,
                       const LlkEventStreamListener *listener, gpointer data)
{
  LlkEventStream *self = g_new0 (LlkEventStream, 1);

  self->listener = listener;
  self->data = data;
  self->session = g_object_ref (session);
  self->message = g_object_ref (message);
  self->cancellable = g_cancellable_new ();
  self->line = g_string_new (NULL);
  self->silence_id = g_timeout_add_once (connect_limit_ms, on_silence, self);
  soup_message_headers_replace (soup_message_get_request_headers (message), "Accept", "text/event-stream");
  soup_session_send_async (session, message, G_PRIORITY_DEFAULT, self->cancellable, on_headers, self);
  return self;
}

void
llk_event_stream_cancel (LlkEventStream *self)
{
  self->listener = NULL;
  g_cancellable_cancel (self->cancellable);
}
