#include "model/room/llk-network-address.h"

#include "core/llk-text.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <linux/if.h>
#include <linux/if_arp.h>

/* Hardware, and what stands directly on it. A kind that is not known may be a tunnel. */
static const char *const physical_kinds[] = { "", "bond", "team", "vlan", "macvlan", "ipvlan", "dsa", NULL };

/* Within a container, one of these stands for the hardware. As a bridge's port, it leads to a container. */
static const char *const container_kinds[] = { "veth", "netkit", NULL };

static gboolean
is_working_ethernet (const LlkNetworkInterface *interface)
{
  const guint flags = interface->flags & (IFF_UP | IFF_LOWER_UP | IFF_LOOPBACK | IFF_POINTOPOINT);

  /* Wi-Fi has this type too. */
  return interface->type == ARPHRD_ETHER && flags == (IFF_UP | IFF_LOWER_UP);
}

static gboolean
has_physical_port (const LlkNetworkList *list, int bridge)
{
  for (guint i = 0; i < list->interfaces->len; i++)
    {
      const LlkNetworkInterface *port = &g_array_index (list->interfaces, LlkNetworkInterface, i);

      if (port->master == bridge && is_working_ethernet (port)
          && g_strv_contains (physical_kinds, port->kind))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_physical (const LlkNetworkList *list, int index)
{
  for (guint i = 0; i < list->interfaces->len; i++)
    {
      const LlkNetworkInterface *interface = &g_array_index (list->interfaces, LlkNetworkInterface, i);

      if (interface->index != index || !is_working_ethernet (interface))
        continue;
      if (g_str_equal (interface->kind, "bridge"))
        return has_physical_port (list, index);
      return g_strv_contains (physical_kinds, interface->kind)
             || g_strv_contains (container_kinds, interface->kind);
    }
  return FALSE;
}

static gboolean
is_in_subnet (guint32 address, guint32 subnet, guint prefix_length)
{
  return (guint64) (address ^ subnet) >> (32 - MIN (prefix_length, 32)) == 0;
}

/* 10.0.0.0/8, 172.16.0.0/12 and 192.168.0.0/16. */
static gboolean
is_private (guint32 address)
{
  return is_in_subnet (address, 0x0a000000, 8) || is_in_subnet (address, 0xac100000, 12)
         || is_in_subnet (address, 0xc0a80000, 16);
}

/* Of the private addresses of the route's interface: the one that the route prefers, or else the first in the
 * gateway's subnet, or else the first. 0 if there is none. */
static guint32
choose_for_route (const LlkNetworkList *list, const LlkNetworkRoute *route)
{
  guint32 first = 0;
  guint32 near_gateway = 0;

  for (guint i = 0; i < list->addresses->len; i++)
    {
      const LlkNetworkAddress *each = &g_array_index (list->addresses, LlkNetworkAddress, i);

      if (each->interface != route->interface || !is_private (each->address))
        continue;
      if (each->address == route->source)
        return each->address;
      if (near_gateway == 0 && is_in_subnet (route->gateway, each->address, each->prefix_length))
        near_gateway = each->address;
      if (first == 0)
        first = each->address;
    }
  return near_gateway != 0 ? near_gateway : first;
}

char *
llk_network_address_choose (const LlkNetworkList *list)
{
  guint32 best = 0;
  guint32 best_metric = 0;

  for (guint i = 0; i < list->routes->len; i++)
    {
      const LlkNetworkRoute *route = &g_array_index (list->routes, LlkNetworkRoute, i);
      const guint32 address = is_physical (list, route->interface) ? choose_for_route (list, route) : 0;

      if (address != 0 && (best == 0 || route->metric < best_metric))
        {
          best = address;
          best_metric = route->metric;
        }
    }
  if (best == 0)
    return NULL;
  return g_strdup_printf ("%u.%u.%u.%u", best >> 24, best >> 16 & 0xff, best >> 8 & 0xff, best & 0xff);
}

static char *
check_wanted (const char *wanted, GError **error)
{
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (wanted);
  g_autofree char *valid = NULL;
  g_autofree char *excerpt = NULL;

  if (address != NULL && !g_inet_address_get_is_any (address) && !g_inet_address_get_is_multicast (address))
    return g_inet_address_to_string (address);

  valid = g_utf8_make_valid (wanted, -1);
  excerpt = llk_text_excerpt (valid);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
               _ ("LIANLIANKAN_LISTEN must be one IP address of this computer, not “%s”"), excerpt);
  return NULL;
}

char *
llk_network_address_find (const char *wanted, GError **error)
{
  g_autoptr (LlkNetworkList) list = NULL;
  char *address;

  if (wanted != NULL && wanted[0] != '\0')
    return check_wanted (wanted, error);

  list = llk_network_list_read ();
  address = llk_network_address_choose (list);
  if (address == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NETWORK_UNREACHABLE,
                         _ ("This computer is not on a home or office network, so nobody could join"));
  return address;
}
