#pragma once

#include <glib.h>

/* Compares games by the text of their saves. */

/* Whether @later is the same game as @earlier, with all of its events. Time alone does not count. A
 * game that stops before the checkpoint of @later may have gone another way, so it does not count either. */
gboolean llk_save_continues (const char *later, const char *earlier);

/* The same for all saves of one game: it covers the deal, and the moves up to the first whose time is not 0.
 */
char *llk_save_compute_checksum (const char *text);

/* Whether anything but time has happened since the deal. */
gboolean llk_save_holds_play (const char *text);
