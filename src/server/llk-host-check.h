#pragma once

#include <gio/gio.h>

/* Against DNS rebinding: whether a Host header, which may be NULL, names this server. It must be "localhost",
 * one of @names, or the address that the connection arrived on, with any port. @names ends with NULL. */
gboolean llk_host_is_allowed (const char *header, GInetAddress *local_address, const char *const *names);
