#include "model/room/llk-network-list.h"

#include <errno.h>
#include <linux/rtnetlink.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* This uses rtnetlink, because /sys/class/net may show the interfaces of another network namespace. */

#define BUFFER_SIZE 65536

typedef struct
{
  const struct rtattr *first;
  int size;
} Attributes;

LlkNetworkList *
llk_network_list_new (void)
{
  LlkNetworkList *list = g_new (LlkNetworkList, 1);

  list->interfaces = g_array_new (FALSE, FALSE, sizeof (LlkNetworkInterface));
  list->addresses = g_array_new (FALSE, FALSE, sizeof (LlkNetworkAddress));
  list->routes = g_array_new (FALSE, FALSE, sizeof (LlkNetworkRoute));
  return list;
}

void
llk_network_list_free (LlkNetworkList *list)
{
  g_array_unref (list->interfaces);
  g_array_unref (list->addresses);
  g_array_unref (list->routes);
  g_free (list);
}

static const struct rtattr *
find_attribute (Attributes attributes, guint type)
{
  for (const struct rtattr *each = attributes.first; RTA_OK (each, attributes.size);
       each = RTA_NEXT (each, attributes.size))
    if ((each->rta_type & NLA_TYPE_MASK) == type)
      return each;
  return NULL;
}

/* 0 if it is missing. */
static guint32
get_number (Attributes attributes, guint type)
{
  const struct rtattr *found = find_attribute (attributes, type);
  guint32 number = 0;

  if (found != NULL && RTA_PAYLOAD (found) == sizeof number)
    memcpy (&number, RTA_DATA (found), sizeof number);
  return number;
}

static guint32
get_address (Attributes attributes, guint type)
{
  const guint32 address = get_number (attributes, type);

  return g_ntohl (address);
}

static void
add_interface (LlkNetworkList *list, const struct nlmsghdr *message)
{
  const struct ifinfomsg *link = NLMSG_DATA (message);
  const Attributes attributes = { IFLA_RTA (link), (int) IFLA_PAYLOAD (message) };
  const struct rtattr *details = find_attribute (attributes, IFLA_LINKINFO);
  const struct rtattr *kind = NULL;
  LlkNetworkInterface interface = {
    .index = link->ifi_index,
    .type = link->ifi_type,
    .flags = link->ifi_flags,
    .master = (int) get_number (attributes, IFLA_MASTER),
  };

  if (details != NULL)
    kind = find_attribute ((Attributes){ RTA_DATA (details), (int) RTA_PAYLOAD (details) }, IFLA_INFO_KIND);
  if (kind != NULL)
    memcpy (interface.kind, RTA_DATA (kind), MIN (RTA_PAYLOAD (kind), sizeof interface.kind - 1));
  g_array_append_val (list->interfaces, interface);
}

static void
add_address (LlkNetworkList *list, const struct nlmsghdr *message)
{
  const struct ifaddrmsg *header = NLMSG_DATA (message);
  const Attributes attributes = { IFA_RTA (header), (int) IFA_PAYLOAD (message) };
  const LlkNetworkAddress address = {
    .interface = (int) header->ifa_index,
    .address = get_address (attributes, IFA_LOCAL),
    .prefix_length = header->ifa_prefixlen,
  };

  if (header->ifa_family == AF_INET)
    g_array_append_val (list->addresses, address);
}

/* A route with several next hops counts as a route for each. */
static void
add_hops (LlkNetworkList *list, LlkNetworkRoute route, const struct rtattr *hops)
{
  const struct rtnexthop *hop = RTA_DATA (hops);
  int size = (int) RTA_PAYLOAD (hops);

  while (size >= (int) sizeof *hop && RTNH_OK (hop, size))
    {
      const Attributes attributes = { RTNH_DATA (hop), hop->rtnh_len - (int) RTNH_LENGTH (0) };

      route.interface = hop->rtnh_ifindex;
      route.gateway = get_address (attributes, RTA_GATEWAY);
      g_array_append_val (list->routes, route);
      size -= RTNH_ALIGN (hop->rtnh_len);
      hop = RTNH_NEXT (hop);
    }
}

static void
add_route (LlkNetworkList *list, const struct nlmsghdr *message)
{
  const struct rtmsg *header = NLMSG_DATA (message);
  const Attributes attributes = { RTM_RTA (header), (int) RTM_PAYLOAD (message) };
  const struct rtattr *hops = find_attribute (attributes, RTA_MULTIPATH);
  const LlkNetworkRoute route = {
    .interface = (int) get_number (attributes, RTA_OIF),
    .metric = get_number (attributes, RTA_PRIORITY),
    .gateway = get_address (attributes, RTA_GATEWAY),
    .source = get_address (attributes, RTA_PREFSRC),
  };

  if (header->rtm_family != AF_INET || header->rtm_dst_len != 0 || header->rtm_type != RTN_UNICAST
      || header->rtm_table != RT_TABLE_MAIN)
    return;
  if (hops != NULL)
    add_hops (list, route, hops);
  else
    g_array_append_val (list->routes, route);
}

static void
read_answers (LlkNetworkList *list, int socket_fd, void (*add) (LlkNetworkList *, const struct nlmsghdr *))
{
  g_autofree struct nlmsghdr *buffer = g_malloc (BUFFER_SIZE);

  for (;;)
    {
      gssize size = recv (socket_fd, buffer, BUFFER_SIZE, 0);

      if (size < 0 && errno == EINTR)
        continue;
      if (size <= 0)
        return;
      for (const struct nlmsghdr *message = buffer; NLMSG_OK (message, size);
           message = NLMSG_NEXT (message, size))
        {
          if (message->nlmsg_type == NLMSG_DONE || message->nlmsg_type == NLMSG_ERROR)
            return;
          if (message->nlmsg_type >= RTM_BASE)
            add (list, message);
        }
    }
}

static void
read_table (LlkNetworkList *list, guint16 type, guint8 family,
            void (*add) (LlkNetworkList *, const struct nlmsghdr *))
{
  const int socket_fd = socket (AF_NETLINK, SOCK_RAW | SOCK_CLOEXEC, NETLINK_ROUTE);

  /* The longest of the three requests. Each starts with the family, and the rest may be zeros. */
  const struct
  {
    struct nlmsghdr header;
    struct ifinfomsg body;
  } request = { { sizeof request, type, NLM_F_REQUEST | NLM_F_DUMP }, { family } };

  if (socket_fd < 0)
    return;
  if (send (socket_fd, &request, sizeof request, 0) == sizeof request)
    read_answers (list, socket_fd, add);
  close (socket_fd);
}

LlkNetworkList *
llk_network_list_read (void)
{
  LlkNetworkList *list = llk_network_list_new ();

  read_table (list, RTM_GETLINK, AF_UNSPEC, add_interface);
  read_table (list, RTM_GETADDR, AF_INET, add_address);
  read_table (list, RTM_GETROUTE, AF_INET, add_route);
  return list;
}
