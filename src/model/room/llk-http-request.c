#include "model/room/llk-http-request.h"

/* One operation is always in progress, and the last one frees the request. */
struct _LlkHttpRequest
{
  LlkHttpAnswerFunc answered; /* NULL once it is cancelled */
  gpointer data;

  SoupSession *session;
  SoupMessage *message;
  GInputStream *input;
  GCancellable *cancellable;
  guint timer_id;
  char body[LLK_HTTP_MAX_BODY + 1];
};

static void
finish (LlkHttpRequest *self, gsize length, const GError *error)
{
  const guint status = self->input != NULL ? soup_message_get_status (self->message) : 0;

  g_clear_handle_id (&self->timer_id, g_source_remove);

  /* This frees the connection for a request that the callback may send. */
  g_clear_object (&self->input);
  if (self->answered != NULL)
    self->answered (self->data, &(LlkHttpAnswer){ status, error, self->body, length });

  g_object_unref (self->cancellable);
  g_object_unref (self->message);
  g_object_unref (self->session);
  g_free (self);
}

static void
on_body (GObject *source, GAsyncResult *result, gpointer data)
{
  LlkHttpRequest *self = data;
  g_autoptr (GError) error = NULL;
  gsize length = 0;

  if (g_input_stream_read_all_finish (self->input, result, &length, &error) && length > LLK_HTTP_MAX_BODY)
    g_set_error_literal (&error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE, "The answer is too long");
  finish (self, length, error);
}

static void
on_headers (GObject *source, GAsyncResult *result, gpointer data)
{
  LlkHttpRequest *self = data;
  g_autoptr (GError) error = NULL;

  self->input = soup_session_send_finish (self->session, result, &error);
  if (self->input == NULL)
    finish (self, 0, error);
  else
    g_input_stream_read_all_async (self->input, self->body, sizeof self->body, G_PRIORITY_DEFAULT,
                                   self->cancellable, on_body, self);
}

static void
on_time_limit (gpointer data)
{
  LlkHttpRequest *self = data;

  self->timer_id = 0;
  g_cancellable_cancel (self->cancellable);
}

LlkHttpRequest *
llk_http_request_send (SoupSession *session, SoupMessage *message, guint limit_ms, LlkHttpAnswerFunc answered,
                       gpointer data)
{
  LlkHttpRequest *self = g_new0 (LlkHttpRequest, 1);

  self->answered = answered;
  self->data = data;
  self->session = g_object_ref (session);
  self->message = g_object_ref (message);
  self->cancellable = g_cancellable_new ();
  self->timer_id = g_timeout_add_once (limit_ms, on_time_limit, self);
  soup_session_send_async (session, message, G_PRIORITY_DEFAULT, self->cancellable, on_headers, self);
  return self;
}

void
llk_http_request_cancel (LlkHttpRequest *self)
{
  self->answered = NULL;
  g_cancellable_cancel (self->cancellable);
}
