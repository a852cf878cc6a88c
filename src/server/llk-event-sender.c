#include "server/llk-event-sender.h"

#define HEARTBEAT ": heartbeat\n\n"
#define TICKS_PER_HEARTBEAT 5

struct _LlkEventSender
{
  LlkRequest *request;
  const LlkEventSource *source; /* NULL after llk_event_sender_end() */
  gpointer data;
  GBytes *sending;
  gsize n_sent;
  guint n_ticks; /* since the last heartbeat */
};

GBytes *
llk_event_new (const char *line)
{
  char *text = g_strconcat ("data: ", line, "\n\n", NULL);

  return g_bytes_new_take (text, strlen (text));
}

static GBytes *
take_next (LlkEventSender *sender, gboolean *has_ended)
{
  GBytes *event;

  *has_ended = sender->source == NULL;
  if (*has_ended)
    return NULL;
  event = sender->source->next (sender->data, has_ended);
  if (event != NULL || sender->n_ticks < TICKS_PER_HEARTBEAT)
    return event;
  sender->n_ticks = 0;
  return g_bytes_new_static (HEARTBEAT, strlen (HEARTBEAT));
}

static gssize
on_read (gpointer data, char *buffer, gsize size)
{
  LlkEventSender *sender = data;
  gboolean has_ended = FALSE;
  const char *text;
  gsize length;

  if (sender->sending == NULL)
    {
      sender->sending = take_next (sender, &has_ended);
      sender->n_sent = 0;
    }
  if (sender->sending == NULL)
    return has_ended ? LLK_HTTP_STREAM_ENDS : LLK_HTTP_STREAM_WAITS;

  text = g_bytes_get_data (sender->sending, &length);
  size = MIN (size, length - sender->n_sent);
  memcpy (buffer, text + sender->n_sent, size);
  sender->n_sent += size;
  if (sender->n_sent == length)
    g_clear_pointer (&sender->sending, g_bytes_unref);
  return (gssize) size;
}

static void
on_ended (gpointer data)
{
  LlkEventSender *sender = data;

  if (sender->source != NULL)
    sender->source->closed (sender->data);
  g_clear_pointer (&sender->sending, g_bytes_unref);
  g_free (sender);
}

LlkEventSender *
llk_event_sender_new (LlkRequest *request, const LlkEventSource *source, gpointer data)
{
  static const char *const headers[] = { "Content-Type", "text/event-stream", "Connection", "close", NULL };
  static const LlkHttpStreamFuncs funcs = { on_read, on_ended };
  LlkEventSender *sender = g_new (LlkEventSender, 1);

  *sender = (LlkEventSender){ .request = request, .source = source, .data = data };
  llk_request_stream (request, headers, &funcs, sender);
  return sender;
}

void
llk_event_sender_wake (LlkEventSender *sender)
{
  llk_request_wake (sender->request);
}

void
llk_event_sender_tick (LlkEventSender *sender)
{
  sender->n_ticks++;
  if (sender->n_ticks >= TICKS_PER_HEARTBEAT)
    llk_event_sender_wake (sender);
}

void
llk_event_sender_end (LlkEventSender *sender)
{
  sender->source = NULL;
  llk_event_sender_wake (sender);
}
