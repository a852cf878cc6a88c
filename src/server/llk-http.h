#pragma once

#include "server/llk-connections.h"

/* libmicrohttpd in the default main context. It knows nothing of rooms. */
typedef struct _LlkHttp LlkHttp;

/* A request stays valid until it is replied to, or until its stream has ended. */
typedef struct _LlkRequest LlkRequest;

#define LLK_HTTP_MAX_BODY 8192

typedef enum
{
  LLK_HTTP_OK = 200,
  LLK_HTTP_CREATED = 201,
  LLK_HTTP_FOUND = 302,
  LLK_HTTP_NOT_MODIFIED = 304,
  LLK_HTTP_BAD_REQUEST = 400,
  LLK_HTTP_UNAUTHORIZED = 401,
  LLK_HTTP_FORBIDDEN = 403,
  LLK_HTTP_NOT_FOUND = 404,
  LLK_HTTP_WRONG_METHOD = 405,
  LLK_HTTP_CONFLICT = 409,
  LLK_HTTP_TOO_LARGE = 413,
  LLK_HTTP_TOO_MANY = 429,
  LLK_HTTP_HEADERS_TOO_LARGE = 431,
  LLK_HTTP_UNAVAILABLE = 503,
} LlkHttpStatus;

/* Called once for each request, when its body has arrived. It may reply later. */
typedef void (*LlkHttpHandler) (LlkRequest *request, gpointer data);

/* @limits and @proxies, the GInetAddresses whose X-Forwarded-For is believed, must outlive the result. */
LlkHttp *llk_http_new (GSocket *listener, const LlkLimits *limits, GPtrArray *proxies, LlkHttpHandler handler,
                       gpointer data, GError **error);

/* Call it once a second. It cuts the connections whose time is up. */
void llk_http_tick (LlkHttp *http);

/* Cuts every connection. No request may still wait for its reply. */
void llk_http_free (LlkHttp *http);

/* Whether any reply or stream has yet to be sent in full. */
gboolean llk_http_is_sending (const LlkHttp *http);

const char *llk_request_get_method (const LlkRequest *request);
const char *llk_request_get_path (const LlkRequest *request);
const char *llk_request_get_header (const LlkRequest *request, const char *name);
GInetAddress *llk_request_get_local_address (const LlkRequest *request);

/* The peer, or the client that a proxy names. NULL if what the proxy names is no address. */
GInetAddress *llk_request_get_client_address (const LlkRequest *request);

/* A request whose connection is over a limit must not become a stream. The connection closes after it. */
LlkExcess llk_request_get_excess (const LlkRequest *request);

/* In bytes, with the request's first line. */
gsize llk_request_get_header_size (const LlkRequest *request);

/* NULL if the body is longer than LLK_HTTP_MAX_BODY. */
const GString *llk_request_get_body (const LlkRequest *request);

/* @headers holds names and values in turn, and ends with NULL. */
void llk_request_reply (LlkRequest *request, guint status, const char *const *headers, const char *body);

/* The same for a body that is not copied, and so must never change or be freed. A client may keep it, but
 * must ask again before each use. */
void llk_request_reply_with_file (LlkRequest *request, guint status, const char *const *headers,
                                  GBytes *body);

#define LLK_HTTP_STREAM_WAITS 0
#define LLK_HTTP_STREAM_ENDS (-1)

typedef struct
{
  /* Called when the connection can take more. Returns how many bytes it has written; or
   * LLK_HTTP_STREAM_WAITS, and is then not called until llk_request_wake(); or LLK_HTTP_STREAM_ENDS. */
  gssize (*read) (gpointer data, char *buffer, gsize size);

  /* The last call, whichever side ended the stream. It never comes from within an llk_request function. */
  void (*ended) (gpointer data);
} LlkHttpStreamFuncs;

/* Replies with 200 and a body of unknown length. */
void llk_request_stream (LlkRequest *request, const char *const *headers, const LlkHttpStreamFuncs *funcs,
                         gpointer data);
void llk_request_wake (LlkRequest *request);
