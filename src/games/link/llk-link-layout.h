#pragma once

#include "games/link/llk-link-field.h"

/* The shape of a layout, built in or the player's own, ready for llk_link_deal(). */
LlkLinkField *llk_link_layout_load (const char *id, GError **error);

/* The ids of the built-in layouts, in a fixed order, ending with NULL. */
const char *const *llk_link_layout_list_builtin (void);

/* What to call a layout, translated. An id that no longer exists is returned as it is. */
char *llk_link_layout_get_title (const char *id);
