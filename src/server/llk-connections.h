#pragma once

#include "server/llk-limits.h"

/* Counts the open connections against their limits, and cuts those that take too long. It knows no HTTP. */
typedef struct _LlkConnections LlkConnections;
typedef struct _LlkConnection LlkConnection;

/* The limit that a connection is over. */
typedef enum
{
  LLK_EXCESS_NONE,
  LLK_EXCESS_OF_ADDRESS,
  LLK_EXCESS_OF_SERVER,
} LlkExcess;

typedef enum
{
  LLK_CONNECTION_RECEIVING,
  LLK_CONNECTION_WAITING, /* for the server, so it has no time limit */
  LLK_CONNECTION_SENDING,
  LLK_CONNECTION_IDLE,
} LlkConnectionPhase;

/* @limits and @proxies, of GInetAddress, must outlive the result. */
LlkConnections *llk_connections_new (const LlkLimits *limits, GPtrArray *proxies);

/* No connection may be left. */
void llk_connections_free (LlkConnections *connections);

/* Call it once a second. Time limits count these calls, so a server that was held up cuts nobody for it. */
void llk_connections_tick (LlkConnections *connections);

/* The caller keeps @fd open until it has freed the connection. Cutting only shuts the socket down. */
LlkConnection *llk_connection_new (LlkConnections *connections, int fd);
void llk_connection_free (LlkConnection *connection);

int llk_connection_get_fd (const LlkConnection *connection);
gboolean llk_connection_is_cut (const LlkConnection *connection);
gboolean llk_connection_is_from_proxy (const LlkConnection *connection);

/* Either may be NULL if the connection is cut. */
GInetAddress *llk_connection_get_local_address (const LlkConnection *connection);
GInetAddress *llk_connection_get_peer_address (const LlkConnection *connection);

/* Starts the time limit of @phase anew, except that receiving is never prolonged. */
void llk_connection_set_phase (LlkConnection *connection, LlkConnectionPhase phase);

/* Call it for each request. A proxy's connection counts as @client's until it is idle again. One that is over
 * a limit must be closed after its reply, and may have been cut already. */
LlkExcess llk_connection_admit (LlkConnection *connection, GInetAddress *client);
