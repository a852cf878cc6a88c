#pragma once

#include <glib.h>

/* The faces that everyone in a room sees: those of the default theme. Any thread may call these. */

/* Their names in lower case, in the theme's order, ending with NULL. */
const char *const *llk_room_faces_get (void);

/* Chooses @count that are easy to tell apart. */
void llk_room_faces_choose (guint64 seed, guint8 *faces, int count);
