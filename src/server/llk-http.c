#include "server/llk-http.h"

#include "server/llk-proxy.h"

#include <errno.h>
#include <fcntl.h>
#include <microhttpd.h>
#include <sys/epoll.h>
#include <unistd.h>

#define ENDED_STREAM_SECONDS 30
#define STREAM_BLOCK_SIZE 1024
#define HANGUPS_AT_ONCE 64

/* To resume any connection, libmicrohttpd walks all those that are suspended. So woken requests are resumed
 * together, with a millisecond between the walks for every so many requests that are open. */
#define REQUESTS_A_MILLISECOND 800
#define MAX_RESUME_GAP_MS 20

/* A connection has one block of memory for a request's headers, their index, a copy of its cookies, and the
 * reply. It is this much larger than the headers may be. */
#define MEMORY_BESIDE_HEADERS 4096

/* A body that is too long is read and discarded up to this size. A client that is cut off while it still
 * sends may never see the refusal. */
#define MAX_DISCARDED_BYTES ((guint64) 16 * 1024 * 1024)

struct _LlkHttp
{
  GSource source;
  struct MHD_Daemon *daemon;
  LlkConnections *connections;
  LlkHttpHandler handler;
  gpointer data;
  GQueue handled;   /* the requests that the handler was given, until they are complete */
  GQueue woken;     /* those that have yet to be resumed */
  gint64 resume_us; /* the earliest time for that */

  /* libmicrohttpd does not watch a suspended connection, so this epoll set watches streams for their end. */
  int hangup_fd;
  gpointer hangup_tag;
};

struct _LlkRequest
{
  LlkHttp *http;
  GList link; /* in http->handled; its data is NULL until then */
  struct MHD_Connection *connection;
  LlkConnection *client;
  GInetAddress *client_address;
  LlkExcess excess;
  const char *method;
  const char *path;
  GString *body;
  guint64 n_received;

  gboolean is_suspended;
  gboolean has_failed;
  guint status;
  struct MHD_Response *response;
  const LlkHttpStreamFuncs *stream;
  gpointer stream_data;
};

const char *
llk_request_get_method (const LlkRequest *request)
{
  return request->method;
}

const char *
llk_request_get_path (const LlkRequest *request)
{
  return request->path;
}

const char *
llk_request_get_header (const LlkRequest *request, const char *name)
{
  return MHD_lookup_connection_value (request->connection, MHD_HEADER_KIND, name);
}

GInetAddress *
llk_request_get_local_address (const LlkRequest *request)
{
  return llk_connection_get_local_address (request->client);
}

GInetAddress *
llk_request_get_client_address (const LlkRequest *request)
{
  return request->client_address;
}

LlkExcess
llk_request_get_excess (const LlkRequest *request)
{
  return request->excess;
}

gsize
llk_request_get_header_size (const LlkRequest *request)
{
  return MHD_get_connection_info (request->connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size;
}

const GString *
llk_request_get_body (const LlkRequest *request)
{
  return request->n_received <= LLK_HTTP_MAX_BODY ? request->body : NULL;
}

static void
suspend (LlkRequest *request)
{
  request->is_suspended = TRUE;
  llk_connection_set_phase (request->client, LLK_CONNECTION_WAITING);
  MHD_suspend_connection (request->connection);
}

static void
run_by (LlkHttp *http, gint64 time_us)
{
  const gint64 ready_us = g_source_get_ready_time (&http->source);

  if (ready_us < 0 || time_us < ready_us)
    g_source_set_ready_time (&http->source, time_us);
}

void
llk_request_wake (LlkRequest *request)
{
  LlkHttp *http = request->http;

  if (!request->is_suspended)
    return;
  request->is_suspended = FALSE;
  llk_connection_set_phase (request->client, LLK_CONNECTION_SENDING);
  g_queue_push_tail (&http->woken, request);
  if (http->woken.length == 1)
    run_by (http, http->resume_us);
}

static void
resume_woken (LlkHttp *http)
{
  const gint64 gap_ms = MIN (http->handled.length / REQUESTS_A_MILLISECOND, MAX_RESUME_GAP_MS);

  while (http->woken.length > 0)
    MHD_resume_connection (((LlkRequest *) g_queue_pop_head (&http->woken))->connection);
  http->resume_us = g_get_monotonic_time () + gap_ms * G_TIME_SPAN_MILLISECOND;
}

static void
set_response (LlkRequest *request, guint status, const char *const *headers, struct MHD_Response *response)
{
  llk_request_wake (request);
  if (response == NULL)
    {
      request->has_failed = TRUE;
      return;
    }
  request->status = status;
  request->response = response;
  MHD_add_response_header (response, "Cache-Control", "no-store");
  MHD_add_response_header (response, "X-Content-Type-Options", "nosniff");
  MHD_add_response_header (response, "Cross-Origin-Resource-Policy", "same-origin");
  MHD_add_response_header (response, "X-Frame-Options", "DENY");
  if (request->excess != LLK_EXCESS_NONE)
    MHD_add_response_header (response, "Connection", "close");
  for (gsize i = 0; headers[i] != NULL; i += 2)
    MHD_add_response_header (response, headers[i], headers[i + 1]);
}

void
llk_request_reply (LlkRequest *request, guint status, const char *const *headers, const char *body)
{
  set_response (request, status, headers,
                MHD_create_response_from_buffer (strlen (body), (void *) body, MHD_RESPMEM_MUST_COPY));
}

void
llk_request_reply_with_file (LlkRequest *request, guint status, const char *const *headers, GBytes *body)
{
  gsize size;
  const void *bytes = g_bytes_get_data (body, &size);

  set_response (request, status, headers,
                MHD_create_response_from_buffer (size, (void *) bytes, MHD_RESPMEM_PERSISTENT));
  if (request->response == NULL)
    return;
  MHD_del_response_header (request->response, "Cache-Control", "no-store");
  MHD_add_response_header (request->response, "Cache-Control", "no-cache");
}

/* libmicrohttpd may leave the socket of an ended stream open until it next looks for timeouts. That search
 * stops at the first live connection, except among those that have a timeout of their own. */
static void
close_soon (LlkRequest *request)
{
  MHD_set_connection_option (request->connection, MHD_CONNECTION_OPTION_TIMEOUT,
                             (unsigned) ENDED_STREAM_SECONDS);
  g_source_set_ready_time (&request->http->source, 0);
}

static ssize_t
read_stream (void *data, uint64_t position, char *buffer, size_t size)
{
  LlkRequest *request = data;
  const gssize length =
      request->has_failed ? LLK_HTTP_STREAM_ENDS : request->stream->read (request->stream_data, buffer, size);

  if (length == LLK_HTTP_STREAM_ENDS)
    {
      close_soon (request);
      return request->has_failed ? MHD_CONTENT_READER_END_WITH_ERROR : MHD_CONTENT_READER_END_OF_STREAM;
    }
  if (length == LLK_HTTP_STREAM_WAITS)
    suspend (request);
  else
    llk_connection_set_phase (request->client, LLK_CONNECTION_SENDING);
  return length;
}

void
llk_request_stream (LlkRequest *request, const char *const *headers, const LlkHttpStreamFuncs *funcs,
                    gpointer data)
{
  struct epoll_event hangup = { .events = EPOLLRDHUP | EPOLLONESHOT, .data.ptr = request };

  request->stream = funcs;
  request->stream_data = data;
  /* If this fails, the next write finds that the client has gone. */
  (void) epoll_ctl (request->http->hangup_fd, EPOLL_CTL_ADD, llk_connection_get_fd (request->client),
                    &hangup);
  set_response (
      request, LLK_HTTP_OK, headers,
      MHD_create_response_from_callback (MHD_SIZE_UNKNOWN, STREAM_BLOCK_SIZE, read_stream, request, NULL));
}

static void
cut_abandoned_streams (LlkHttp *http)
{
  struct epoll_event hangups[HANGUPS_AT_ONCE];
  const int count = epoll_wait (http->hangup_fd, hangups, HANGUPS_AT_ONCE, 0);

  for (int i = 0; i < count; i++)
    {
      LlkRequest *request = hangups[i].data.ptr;

      request->has_failed = TRUE;
      llk_request_wake (request);
    }
}

/* Gives the request to the handler, the first time, and then sends the reply or waits for it. */
static enum MHD_Result
respond (LlkRequest *request)
{
  LlkHttp *http = request->http;

  if (request->link.data == NULL)
    {
      if (llk_connection_is_cut (request->client))
        return MHD_NO;
      llk_connection_set_phase (request->client, LLK_CONNECTION_SENDING);
      request->link.data = request;
      g_queue_push_tail_link (&http->handled, &request->link);
      http->handler (request, http->data);
    }
  if (request->has_failed)
    return MHD_NO;
  if (request->response != NULL)
    return MHD_queue_response (request->connection, request->status, request->response);
  suspend (request);
  return MHD_YES;
}

/* Refuses a long body unread if the client asks before it sends, or if it is too long even to discard. */
static enum MHD_Result
receive_headers (LlkRequest *request)
{
  const char *header = llk_request_get_header (request, "Content-Length");
  const guint64 length = header != NULL ? g_ascii_strtoull (header, NULL, 10) : 0;
  const gboolean asks_first = llk_request_get_header (request, "Expect") != NULL;

  if (length <= (asks_first ? LLK_HTTP_MAX_BODY : MAX_DISCARDED_BYTES))
    return MHD_YES;
  request->n_received = length;
  return respond (request);
}

static enum MHD_Result
receive_body (LlkRequest *request, const char *bytes, gsize size)
{
  request->n_received += size;
  if (request->n_received <= LLK_HTTP_MAX_BODY)
    g_string_append_len (request->body, bytes, (gssize) size);
  return request->n_received <= MAX_DISCARDED_BYTES ? MHD_YES : MHD_NO;
}

static LlkConnection *
get_client (struct MHD_Connection *connection)
{
  return MHD_get_connection_info (connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

/* Called after a request's first line, which is the earliest that libmicrohttpd tells of it. */
static void *
on_first_line (void *data, const char *uri, struct MHD_Connection *connection)
{
  llk_connection_set_phase (get_client (connection), LLK_CONNECTION_RECEIVING);
  return NULL;
}

static enum MHD_Result
keep_forwarded_for (void *last, enum MHD_ValueKind kind, const char *name, const char *value)
{
  if (g_ascii_strcasecmp (name, "X-Forwarded-For") == 0)
    *(const char **) last = value;
  return MHD_YES;
}

/* Some proxies add a header of their own after the client's, so the last one counts. */
static GInetAddress *
find_client_address (const LlkRequest *request)
{
  const char *header = NULL;

  if (llk_connection_is_from_proxy (request->client))
    MHD_get_connection_values (request->connection, MHD_HEADER_KIND, keep_forwarded_for, (void *) &header);
  if (header != NULL)
    return llk_proxy_read_client (header);
  return g_object_ref (llk_connection_get_peer_address (request->client));
}

/* Called after the headers, for each part of the body, after the body, and after each suspension. */
static enum MHD_Result
on_request (void *http, struct MHD_Connection *connection, const char *path, const char *method,
            const char *version, const char *bytes, size_t *n_bytes, void **context)
{
  LlkRequest *request = *context;
  const gsize size = *n_bytes;
  LlkConnection *client;

  *n_bytes = 0;
  if (request != NULL)
    return size > 0 ? receive_body (request, bytes, size) : respond (request);

  client = get_client (connection);
  if (llk_connection_is_cut (client))
    return MHD_NO;
  request = g_new (LlkRequest, 1);
  *request = (LlkRequest){
    .http = http,
    .connection = connection,
    .client = client,
    .method = method,
    .path = path,
    .body = g_string_new (NULL),
  };
  request->client_address = find_client_address (request);
  request->excess = llk_connection_admit (client, request->client_address);
  *context = request;
  return receive_headers (request);
}

static void
on_request_completed (void *data, struct MHD_Connection *connection, void **context,
                      enum MHD_RequestTerminationCode reason)
{
  LlkRequest *request = g_steal_pointer (context);

  if (request == NULL)
    return;
  if (request->link.data != NULL)
    g_queue_unlink (&request->http->handled, &request->link);
  if (request->stream != NULL)
    {
      (void) epoll_ctl (request->http->hangup_fd, EPOLL_CTL_DEL, llk_connection_get_fd (request->client),
                        NULL);
      request->stream->ended (request->stream_data);
    }
  llk_connection_set_phase (request->client, LLK_CONNECTION_IDLE);
  g_clear_object (&request->client_address);
  g_clear_pointer (&request->response, MHD_destroy_response);
  g_string_free (request->body, TRUE);
  g_free (request);
}

static void
on_connection (void *data, struct MHD_Connection *connection, void **context,
               enum MHD_ConnectionNotificationCode code)
{
  const LlkHttp *http = data;

  if (code == MHD_CONNECTION_NOTIFY_STARTED)
    *context = llk_connection_new (
        http->connections,
        MHD_get_connection_info (connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd);
  else
    g_clear_pointer (context, llk_connection_free);
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  LlkHttp *http = (LlkHttp *) source;
  MHD_UNSIGNED_LONG_LONG wait_ms;

  if (g_source_query_unix_fd (source, http->hangup_tag) != 0)
    cut_abandoned_streams (http);
  g_source_set_ready_time (source, -1);
  if (http->woken.length > 0 && g_get_monotonic_time () >= http->resume_us)
    resume_woken (http);
  MHD_run (http->daemon);
  if (http->woken.length > 0)
    run_by (http, http->resume_us);
  if (MHD_get_timeout (http->daemon, &wait_ms) == MHD_YES)
    run_by (http, g_get_monotonic_time () + (gint64) wait_ms * G_TIME_SPAN_MILLISECOND);
  return G_SOURCE_CONTINUE;
}

static struct MHD_Daemon *
start_daemon (LlkHttp *http, GSocket *listener, const LlkLimits *limits)
{
  /* The daemon's own timeout starts anew at every byte, so it only backs up those of the connections. */
  const unsigned timeout = 2 * (limits->request_timeout + limits->idle_timeout + limits->send_timeout);
  const size_t memory = (size_t) limits->max_header_size + MEMORY_BESIDE_HEADERS;
  /* The daemon closes the descriptor that it is given. */
  const int fd = fcntl (g_socket_get_fd (listener), F_DUPFD_CLOEXEC, 0);

  if (fd < 0)
    return NULL;
  /* clang-format off */
  return MHD_start_daemon (MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request, http,
                           MHD_OPTION_LISTEN_SOCKET, fd,
                           MHD_OPTION_CONNECTION_LIMIT, (unsigned) llk_limits_count_sockets (limits),
                           MHD_OPTION_CONNECTION_MEMORY_LIMIT, memory,
                           MHD_OPTION_CONNECTION_TIMEOUT, timeout,
                           MHD_OPTION_NOTIFY_CONNECTION, on_connection, http,
                           MHD_OPTION_URI_LOG_CALLBACK, on_first_line, NULL,
                           MHD_OPTION_NOTIFY_COMPLETED, on_request_completed, NULL,
                           MHD_OPTION_END);
  /* clang-format on */
}

LlkHttp *
llk_http_new (GSocket *listener, const LlkLimits *limits, GPtrArray *proxies, LlkHttpHandler handler,
              gpointer data, GError **error)
{
  static GSourceFuncs funcs = { .dispatch = dispatch };
  GSource *source = g_source_new (&funcs, sizeof (LlkHttp));
  LlkHttp *http = (LlkHttp *) source;

  http->connections = llk_connections_new (limits, proxies);
  http->handler = handler;
  http->data = data;
  http->hangup_fd = epoll_create1 (EPOLL_CLOEXEC);
  if (http->hangup_fd >= 0)
    http->daemon = start_daemon (http, listener, limits);
  if (http->daemon == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "HTTP did not start: %s", g_strerror (errno));
      llk_http_free (http);
      return NULL;
    }
  g_source_add_unix_fd (source, MHD_get_daemon_info (http->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd,
                        G_IO_IN);
  http->hangup_tag = g_source_add_unix_fd (source, http->hangup_fd, G_IO_IN);
  g_source_attach (source, NULL);
  return http;
}

void
llk_http_free (LlkHttp *http)
{
  /* The daemon cannot stop while a connection is suspended. */
  for (GList *link = http->handled.head; link != NULL; link = link->next)
    llk_request_wake (link->data);
  resume_woken (http);
  if (g_source_get_context (&http->source) != NULL)
    g_source_destroy (&http->source);
  g_clear_pointer (&http->daemon, MHD_stop_daemon);
  llk_connections_free (http->connections);
  if (http->hangup_fd >= 0)
    close (http->hangup_fd);
  g_source_unref (&http->source);
}

void
llk_http_tick (LlkHttp *http)
{
  llk_connections_tick (http->connections);
}

gboolean
llk_http_is_sending (const LlkHttp *http)
{
  return http->handled.length > 0;
}
