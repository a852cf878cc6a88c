#include "server/llk-socket.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#define UNACKNOWLEDGED_MS 10000
#define MAX_UNSENT_BYTES (16 * 1024)
#define MAPPED_IPV4_OFFSET 12

GSocket *
llk_socket_listen (GSocketAddress *address, GError **error)
{
  const GSocketFamily family = g_socket_address_get_family (address);
  g_autoptr (GSocket) listener = g_socket_new (family, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);

  if (listener == NULL)
    return NULL;
  g_socket_set_listen_backlog (listener, SOMAXCONN);
  if (!g_socket_bind (listener, address, TRUE, error) || !g_socket_listen (listener, error))
    return NULL;
  return g_steal_pointer (&listener);
}

char *
llk_socket_get_url (GSocket *listener)
{
  g_autoptr (GSocketAddress) bound = g_socket_get_local_address (listener, NULL);
  GInetSocketAddress *address = G_INET_SOCKET_ADDRESS (bound);
  g_autofree char *host = g_inet_address_to_string (g_inet_socket_address_get_address (address));

  return g_uri_join (G_URI_FLAGS_NONE, "http", NULL, host, g_inet_socket_address_get_port (address), "", NULL,
                     NULL);
}

/* A connection works without any of these options, so a failure is ignored. */
static void
set_tcp_option (int fd, int option, int value)
{
  (void) setsockopt (fd, IPPROTO_TCP, option, &value, sizeof value);
}

void
llk_socket_set_up_connection (int fd)
{
  set_tcp_option (fd, TCP_NODELAY, 1);
  set_tcp_option (fd, TCP_NOTSENT_LOWAT, MAX_UNSENT_BYTES);
  set_tcp_option (fd, TCP_USER_TIMEOUT, UNACKNOWLEDGED_MS);
}

typedef union
{
  struct sockaddr any;
  struct sockaddr_in ipv4;
  struct sockaddr_in6 ipv6;
} NativeAddress;

GInetAddress *
llk_socket_convert_ipv6 (const guint8 *bytes)
{
  struct in6_addr ipv6;

  memcpy (&ipv6, bytes, sizeof ipv6);
  if (IN6_IS_ADDR_V4MAPPED (&ipv6))
    return g_inet_address_new_from_bytes (bytes + MAPPED_IPV4_OFFSET, G_SOCKET_FAMILY_IPV4);
  return g_inet_address_new_from_bytes (bytes, G_SOCKET_FAMILY_IPV6);
}

static GInetAddress *
convert_address (const NativeAddress *native)
{
  if (native->any.sa_family == AF_INET)
    return g_inet_address_new_from_bytes ((const guint8 *) &native->ipv4.sin_addr, G_SOCKET_FAMILY_IPV4);
  return llk_socket_convert_ipv6 (native->ipv6.sin6_addr.s6_addr);
}

GInetAddress *
llk_socket_get_local_address (int fd)
{
  NativeAddress native = { .ipv6 = { 0 } };
  socklen_t size = sizeof native;

  return getsockname (fd, &native.any, &size) == 0 ? convert_address (&native) : NULL;
}

GInetAddress *
llk_socket_get_peer_address (int fd)
{
  NativeAddress native = { .ipv6 = { 0 } };
  socklen_t size = sizeof native;

  return getpeername (fd, &native.any, &size) == 0 ? convert_address (&native) : NULL;
}
