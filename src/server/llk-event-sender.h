#pragma once

#include "server/llk-http.h"

/* Sends a stream of server-sent events. It asks for one only when it has sent the one before, so nothing
 * queues up for a slow reader. It frees itself when its connection ends. */
typedef struct _LlkEventSender LlkEventSender;

typedef struct
{
  /* The next event; or NULL if there is none yet, or none any more, which it tells by setting @has_ended. */
  GBytes *(*next) (gpointer data, gboolean *has_ended);

  /* The sender is about to be freed. */
  void (*closed) (gpointer data);
} LlkEventSource;

/* An event whose data is @line. */
GBytes *llk_event_new (const char *line);

LlkEventSender *llk_event_sender_new (LlkRequest *request, const LlkEventSource *source, gpointer data);

/* Says that the source may have an event, or may have ended. */
void llk_event_sender_wake (LlkEventSender *sender);

/* Call it once a second. Every fifth call sends a heartbeat. */
void llk_event_sender_tick (LlkEventSender *sender);

/* Ends the stream after the event that it is sending. The source is not called again, and must forget it. */
void llk_event_sender_end (LlkEventSender *sender);
