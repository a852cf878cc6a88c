#pragma once

#include <libsoup/soup.h>

/* Reads one stream of server-sent events, from a server that is not trusted. */
typedef struct _LlkEventStream LlkEventStream;

#define LLK_EVENT_STREAM_MAX_LINE ((gsize) 256 * 1024)

typedef enum
{
  LLK_EVENT_STREAM_BROKEN,  /* it could not connect, was cut or closed, or fell silent */
  LLK_EVENT_STREAM_REFUSED, /* with a status other than 200 */
  LLK_EVENT_STREAM_MALFORMED,
  LLK_EVENT_STREAM_TOO_LONG,
} LlkEventStreamEnd;

/* The listener is called from the main loop, and not after the stream is cancelled. */
typedef struct
{
  /* What follows "data:" on a line, as valid UTF-8. */
  void (*received) (gpointer data, const char *text);

  /* The last call, after which the stream is freed. */
  void (*ended) (gpointer data, LlkEventStreamEnd end, guint status);
} LlkEventStreamListener;

/* The stream counts as broken if the server has not answered within @connect_limit_ms. */
LlkEventStream *llk_event_stream_open (SoupSession *session, SoupMessage *message, guint connect_limit_ms,
                                       const LlkEventStreamListener *listener, gpointer data);
void llk_event_stream_cancel (LlkEventStream *self);
