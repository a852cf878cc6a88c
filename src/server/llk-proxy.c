#include "server/llk-proxy.h"

#include "server/llk-socket.h"

GInetAddress *
llk_proxy_parse_address (const char *text)
{
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (text);

  if (address == NULL || g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV4)
    return g_steal_pointer (&address);
  return llk_socket_convert_ipv6 (g_inet_address_to_bytes (address));
}

GInetAddress *
llk_proxy_read_client (const char *header)
{
  const char *comma = strrchr (header, ',');
  g_autofree char *entry = g_strdup (comma != NULL ? comma + 1 : header);

  return llk_proxy_parse_address (g_strstrip (entry));
}
