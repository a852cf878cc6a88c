#pragma once

#include "core/packs/llk-pack.h"
#include "games/link/board/llk-link-field.h"

/* Reads packs, and writes their levels. */

/* In characters. A longer title is cut. */
#define LLK_LINK_MAX_TITLE 60

/* Members of LlkPacks. */
gboolean llk_link_pack_recognize (GBytes *bytes);
GPtrArray *llk_link_pack_parse (GBytes *bytes, GError **error);

/* @title as a pack would give it back: on one line, trimmed and cut. NULL if nothing is left. */
char *llk_link_pack_clean_title (const char *title);

/* A level's part of a pack. @title may be NULL. */
char *llk_link_pack_level_to_text (const char *title, const LlkLinkField *field, const GArray *line);
