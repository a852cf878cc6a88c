#pragma once

#include "games/link/board/llk-link-field.h"

/* Lists and loads layouts: the shapes that boards are dealt into. */

/* The id that stands for a plain rectangle, which is no layout and cannot be loaded. */
#define LLK_LINK_NO_LAYOUT "rectangle"

#define LLK_LINK_MAX_OWN_LAYOUTS 100

/* The shape of a layout, built in or the player's own, ready for llk_link_deal(). @note, which may be
 * NULL, is set if something was in doubt. */
LlkLinkField *llk_link_layout_load (const char *id, char **note, GError **error);

/* The ids of the built-in layouts, in a fixed order, ending with NULL. */
const char *const *llk_link_layout_list_builtin (void);

/* Where the player's own layouts are. */
char *llk_link_layout_get_folder (void);

/* The ids of the player's own layouts, which are the names of their files. A sentence is added to @problems,
 * which may be NULL, for what is left out. */
GStrv llk_link_layout_list_own (GPtrArray *problems);

/* What to call a layout, translated. An id that no longer exists is returned as it is. */
char *llk_link_layout_get_title (const char *id);

gboolean llk_link_layout_exists (const char *id);
