#include "server/llk-connections.h"

#include "server/llk-socket.h"

#include <sys/socket.h>

#define SPARE_SECONDS 2

struct _LlkConnections
{
  const LlkLimits *limits;
  GPtrArray *proxies;
  LlkAddressCount *per_address;
  GQueue admitted;
  GQueue spare; /* those over a limit, oldest first */
};

struct _LlkConnection
{
  LlkConnections *all;
  GQueue *queue; /* NULL once it is cut */
  GList link;
  int fd;
  GInetAddress *local_address;
  GInetAddress *peer_address;
  GInetAddress *counted_address; /* or NULL */
  gboolean is_from_proxy;
  LlkConnectionPhase phase;
  int seconds_left;
};

LlkConnections *
llk_connections_new (const LlkLimits *limits, GPtrArray *proxies)
{
  LlkConnections *all = g_new0 (LlkConnections, 1);

  all->limits = limits;
  all->proxies = proxies;
  all->per_address = llk_address_count_new (limits->connections_per_address);
  return all;
}

void
llk_connections_free (LlkConnections *connections)
{
  g_warn_if_fail (connections->admitted.length + connections->spare.length == 0);
  llk_address_count_free (connections->per_address);
  g_free (connections);
}

/* @queue may be NULL. */
static void
move (LlkConnection *connection, GQueue *queue)
{
  if (connection->queue == queue)
    return;
  if (connection->queue != NULL)
    g_queue_unlink (connection->queue, &connection->link);
  if (queue != NULL)
    g_queue_push_tail_link (queue, &connection->link);
  connection->queue = queue;
}

static void
uncount (LlkConnection *connection)
{
  if (connection->counted_address != NULL)
    llk_address_count_remove (connection->all->per_address, connection->counted_address);
  g_clear_object (&connection->counted_address);
}

static void
cut (LlkConnection *connection)
{
  (void) shutdown (connection->fd, SHUT_RDWR);
  uncount (connection);
  move (connection, NULL);
}

static void
tick_queue (const GQueue *queue)
{
  for (const GList *link = queue->head; link != NULL;)
    {
      LlkConnection *connection = link->data;

      link = link->next;
      if (connection->phase == LLK_CONNECTION_WAITING)
        continue;
      connection->seconds_left--;
      if (connection->seconds_left < 0)
        cut (connection);
    }
}

void
llk_connections_tick (LlkConnections *connections)
{
  tick_queue (&connections->admitted);
  tick_queue (&connections->spare);
}

/* The oldest spare connection makes way, so that silent ones cannot keep a newcomer from its answer. One that
 * waits for the server would not close yet, so it stays. */
static void
make_spare (LlkConnection *connection)
{
  GQueue *spare = &connection->all->spare;

  move (connection, spare);
  connection->seconds_left = MIN (connection->seconds_left, SPARE_SECONDS);
  for (const GList *link = spare->head; spare->length > LLK_SPARE_CONNECTIONS;)
    {
      LlkConnection *oldest = link->data;

      link = link->next;
      if (oldest->phase != LLK_CONNECTION_WAITING)
        cut (oldest);
    }
}

/* @client is NULL for a proxy's connection that has no request yet. */
LlkExcess
llk_connection_admit (LlkConnection *connection, GInetAddress *client)
{
  LlkConnections *all = connection->all;
  const gboolean must_count = client != NULL && connection->counted_address == NULL;

  if (must_count && llk_address_count_is_full (all->per_address, client, connection->local_address))
    {
      make_spare (connection);
      return LLK_EXCESS_OF_ADDRESS;
    }
  if (connection->queue != &all->admitted && all->admitted.length >= (guint) all->limits->max_connections)
    {
      make_spare (connection);
      return LLK_EXCESS_OF_SERVER;
    }
  move (connection, &all->admitted);
  if (must_count)
    {
      llk_address_count_add (all->per_address, client);
      connection->counted_address = g_object_ref (client);
    }
  return LLK_EXCESS_NONE;
}

LlkConnection *
llk_connection_new (LlkConnections *connections, int fd)
{
  LlkConnection *connection = g_new (LlkConnection, 1);

  *connection = (LlkConnection){
    .all = connections,
    .link.data = connection,
    .fd = fd,
    .local_address = llk_socket_get_local_address (fd),
    .peer_address = llk_socket_get_peer_address (fd),
    .phase = LLK_CONNECTION_RECEIVING,
    .seconds_left = connections->limits->request_timeout,
  };
  if (connection->local_address == NULL || connection->peer_address == NULL)
    {
      cut (connection);
      return connection;
    }
  llk_socket_set_up_connection (fd);
  connection->is_from_proxy = g_ptr_array_find_with_equal_func (
      connections->proxies, connection->peer_address, (GEqualFunc) g_inet_address_equal, NULL);
  llk_connection_admit (connection, connection->is_from_proxy ? NULL : connection->peer_address);
  return connection;
}

void
llk_connection_free (LlkConnection *connection)
{
  uncount (connection);
  move (connection, NULL);
  g_clear_object (&connection->local_address);
  g_clear_object (&connection->peer_address);
  g_free (connection);
}

int
llk_connection_get_fd (const LlkConnection *connection)
{
  return connection->fd;
}

gboolean
llk_connection_is_cut (const LlkConnection *connection)
{
  return connection->queue == NULL;
}

gboolean
llk_connection_is_from_proxy (const LlkConnection *connection)
{
  return connection->is_from_proxy;
}

GInetAddress *
llk_connection_get_local_address (const LlkConnection *connection)
{
  return connection->local_address;
}

GInetAddress *
llk_connection_get_peer_address (const LlkConnection *connection)
{
  return connection->peer_address;
}

void
llk_connection_set_phase (LlkConnection *connection, LlkConnectionPhase phase)
{
  const LlkLimits *limits = connection->all->limits;

  if (phase == LLK_CONNECTION_RECEIVING && connection->phase != phase)
    connection->seconds_left = limits->request_timeout;
  else if (phase == LLK_CONNECTION_SENDING)
    connection->seconds_left = limits->send_timeout;
  else if (phase == LLK_CONNECTION_IDLE)
    connection->seconds_left = limits->idle_timeout;
  connection->phase = phase;
  if (phase == LLK_CONNECTION_IDLE && connection->is_from_proxy)
    uncount (connection);
}
