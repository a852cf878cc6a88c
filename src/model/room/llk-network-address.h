#pragma once

#include "model/room/llk-network-list.h"

/* Chooses the address on which a room is opened to others. */

/* The private IPv4 address of the physical interface with the best default route, or NULL. */
char *llk_network_address_choose (const LlkNetworkList *list);

/* The address in @wanted, the value of LIANLIANKAN_LISTEN; or if that is NULL or empty, the choice for this
 * computer's network. It may block briefly. The error is a translated sentence. */
char *llk_network_address_find (const char *wanted, GError **error);
