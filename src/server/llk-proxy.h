#pragma once

#include <gio/gio.h>

/* The addresses of proxies, and of the clients that they name. */

/* Gives an IPv4 address as such even if it is written as IPv6, and NULL if @text is no address. */
GInetAddress *llk_proxy_parse_address (const char *text);

/* The last entry of an X-Forwarded-For header, which is the only one that the proxy itself wrote. NULL if it
 * is no address. */
GInetAddress *llk_proxy_read_client (const char *header);
