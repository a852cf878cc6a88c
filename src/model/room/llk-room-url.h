#pragma once

#include <glib.h>

/* Finds a room's address in what a player typed or pasted, which may be a whole message. Returns it as
 * "http://HOST:PORT/r/CODE", or with https; or NULL. The scheme may be missing, and the code in any case. */
char *llk_room_url_find (const char *text);

/* "HOST:PORT" of such an address, for a question. */
char *llk_room_url_get_host (const char *url);
