#pragma once

#include <glib.h>

/* Earlier releases read stored files in some encodings other than UTF-8. The first time that it is called for
 * a data folder, this converts such files, and keeps each original in the folder "before-utf-8". What fails
 * is tried again at the next call. Returns what to tell the player, or NULL. */
char *llk_encoding_migration_run (void);
