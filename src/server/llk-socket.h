#pragma once

#include <gio/gio.h>

/* The listening socket, and the options and addresses of connections. */

/* Errors are of G_IO_ERROR. */
GSocket *llk_socket_listen (GSocketAddress *address, GError **error);

/* "http://ADDRESS:PORT", with the port that the socket really has. */
char *llk_socket_get_url (GSocket *listener);

/* Makes a connection send at once, hold little unsent data, and fail when its peer stops acknowledging. */
void llk_socket_set_up_connection (int fd);

/* The address with these 16 bytes, as IPv4 if it is one that was mapped to IPv6. */
GInetAddress *llk_socket_convert_ipv6 (const guint8 *bytes);

/* Each gives an IPv4 address as such even on an IPv6 socket, and NULL if the connection is lost. */
GInetAddress *llk_socket_get_local_address (int fd);
GInetAddress *llk_socket_get_peer_address (int fd);
