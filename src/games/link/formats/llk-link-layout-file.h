#pragma once

#include "games/link/board/llk-link-field.h"

#define LLK_LINK_LAYOUT_LIMIT ((gsize) 64 * 1024)

/* Reads a layout: a board file whose kinds do not matter, a drawing in `#`, or in any one symbol with
 * spaces for gaps, or a flat layout of KMahjongg. Every tile of the result is of kind 1, the rule is `still`,
 * and empty margins are cut off.
 * @note, which may be NULL, is set if something was in doubt. */
LlkLinkField *llk_link_layout_parse (GBytes *bytes, char **note, GError **error);
