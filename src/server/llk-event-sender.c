#include "server/llk-event-sender.h"

#include "room/llk-alarm.h"
#include "server/llk-server-time.h"

#define HEARTBEAT ": heartbeat\n\n"
#define TICKS_PER_HEARTBEAT 5

/* Streams that began together have their heartbeats in the same tick. Thousands at once would hold up the
 * games, so they are woken in turns: this many, or that share of them if it is more. */
#define HEARTBEATS_A_TURN 64
#define HEARTBEAT_SHARE 32
#define HEARTBEAT_TURN_MS 10

struct _LlkEventSender
{
  LlkRequest *request;
  const LlkEventSource *source; /* NULL after llk_event_sender_end() */
  gpointer data;
  GBytes *sending;
  gsize n_sent;
  guint n_ticks; /* since the last heartbeat */
  GList turn;    /* in due_senders; its data is NULL while it is not */
};

static GQueue due_senders;
static LlkAlarm *turn_alarm; /* NULL while there are none */

static void
leave_queue (LlkEventSender *sender)
{
  if (g_steal_pointer (&sender->turn.data) == NULL)
    return;
  g_queue_unlink (&due_senders, &sender->turn);
  if (due_senders.length == 0)
    g_clear_pointer (&turn_alarm, llk_alarm_free);
}

static void
take_turn (gpointer unused)
{
  const guint count = MAX (HEARTBEATS_A_TURN, due_senders.length / HEARTBEAT_SHARE);

  llk_alarm_set (turn_alarm, llk_server_get_time_ms () + HEARTBEAT_TURN_MS);
  for (guint i = 0; i < count && due_senders.length > 0; i++)
    {
      LlkEventSender *sender = g_queue_peek_head (&due_senders);

      leave_queue (sender);
      llk_event_sender_wake (sender);
    }
}

static void
join_queue (LlkEventSender *sender)
{
  if (sender->turn.data != NULL)
    return;
  sender->turn.data = sender;
  g_queue_push_tail_link (&due_senders, &sender->turn);
  if (turn_alarm != NULL)
    return;
  turn_alarm = llk_alarm_new (take_turn, NULL);
  llk_alarm_set (turn_alarm, 0);
}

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
  leave_queue (sender);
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

  leave_queue (sender);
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
    join_queue (sender);
}

void
llk_event_sender_end (LlkEventSender *sender)
{
  sender->source = NULL;
  llk_event_sender_wake (sender);
}
