#pragma once

#include <glib.h>

/* The interfaces, IPv4 addresses and default routes of this process's network. Addresses are in host order.
 */

typedef struct
{
  int index;
  char kind[16]; /* as `ip -details link` names it, such as "bridge" or "tun"; empty for hardware */
  guint type;    /* ARPHRD_ETHER and so on */
  guint flags;   /* IFF_UP and so on */
  int master;    /* the index of the bridge or bond of which it is a port, or 0 */
} LlkNetworkInterface;

typedef struct
{
  int interface;
  guint32 address;
  guint prefix_length;
} LlkNetworkAddress;

typedef struct
{
  int interface;
  guint32 metric;  /* lower is better */
  guint32 gateway; /* or 0 */
  guint32 source;  /* the address that it prefers, or 0 */
} LlkNetworkRoute;

typedef struct
{
  GArray *interfaces;
  GArray *addresses;
  GArray *routes;
} LlkNetworkList;

/* An empty list. */
LlkNetworkList *llk_network_list_new (void);
void llk_network_list_free (LlkNetworkList *list);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkNetworkList, llk_network_list_free)

/* Asks the kernel, which may block briefly. What it will not tell is left out. */
LlkNetworkList *llk_network_list_read (void);
