#pragma once

#include <glib.h>

/* A kept-alive HTTP connection to 127.0.0.1. It reads only what libmicrohttpd writes, which makes it light
 * enough to run thousands beside the server. Anything unexpected ends the benchmark. */
typedef struct _LlkLoadConnection LlkLoadConnection;

/* Gets an answer's body, or each line of a stream that is not empty. It must not free a connection. */
typedef void (*LlkLoadReceiver) (gpointer data, int status, const char *text, gsize length);

/* Connects at its first request, from the loopback address that has the number @client. */
LlkLoadConnection *llk_load_connection_new (guint16 port, int client, LlkLoadReceiver receive, gpointer data);
void llk_load_connection_free (LlkLoadConnection *connection);

/* A POST of JSON, or a GET if @body is NULL. @token may be NULL. */
void llk_load_connection_send (LlkLoadConnection *connection, const char *path, const char *token,
                               const char *body);

/* Makes it end with a reset when it is freed. */
void llk_load_connection_break (LlkLoadConnection *connection);

/* Waits until any connection has received something, or until that monotonic time, and calls the receivers.
 */
void llk_load_connections_poll (gint64 until_us);
