#pragma once

#include "games/link/board/llk-link-field.h"

/* Whether the first of @lines that is not blank names the layout format of KMahjongg. */
gboolean llk_link_is_kmahjongg (GStrv lines);

/* The shape of such a layout, with tiles of kind 1. Its tiles must lie on one level, in rows and columns. */
LlkLinkField *llk_link_kmahjongg_parse (GStrv lines, GError **error);
