#pragma once

#include <libsoup/soup.h>

/* One HTTP request, with limits on its time and on the size of its answer. */
typedef struct _LlkHttpRequest LlkHttpRequest;

#define LLK_HTTP_MAX_BODY 8192

typedef struct
{
  guint status;        /* 0 if none arrived */
  const GError *error; /* NULL if the body is whole; G_IO_ERROR_MESSAGE_TOO_LARGE if it is over the limit */
  const char *body;
  gsize length;
} LlkHttpAnswer;

/* Called once from the main loop, unless the request is cancelled. The request is freed after it. */
typedef void (*LlkHttpAnswerFunc) (gpointer data, const LlkHttpAnswer *answer);

LlkHttpRequest *llk_http_request_send (SoupSession *session, SoupMessage *message, guint limit_ms,
                                       LlkHttpAnswerFunc answered, gpointer data);
void llk_http_request_cancel (LlkHttpRequest *self);
