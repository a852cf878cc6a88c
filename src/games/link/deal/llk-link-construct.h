#pragma once

#include "core/llk-budget.h"
#include "core/llk-random.h"
#include "games/link/board/llk-link-field.h"

/* Makes a winnable board without solving one: plays @field out as if all its tiles were alike, then gives
 * each removed pair one of @pair_kinds, an array of LlkLinkKind with an element for every pair.
 * With @may_move, tiles go to other cells where their own cannot be won.
 *
 * Returns the winning line, as LlkLinkPair. A removal costs one node. The work ends by itself, however large
 * the budget. On failure the field is unchanged; ids are never changed. */
GArray *llk_link_construct (LlkLinkField *field, const GArray *pair_kinds, gboolean may_move,
                            LlkRandom *random, LlkBudget *budget, GError **error);

/* A LlkLinkKind for every two equal tiles of @field. */
GArray *llk_link_list_pair_kinds (const LlkLinkField *field);

/* Whether stones enclose an odd number of tiles, which no kinds can make winnable. */
gboolean llk_link_is_walled_in (const LlkLinkField *field);

/* Sorts guint16 indexes into @data, an array of guint, the highest first. */
int llk_link_compare_urgency (gconstpointer a, gconstpointer b, gpointer data);
