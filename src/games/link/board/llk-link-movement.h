#pragma once

#include "games/link/board/llk-link-field.h"

/* Removes pairs, and slides the remaining tiles by the board's rule. */

/* The rule's name in files, settings and actions, such as "apart-v". */
const char *llk_link_rule_to_id (LlkLinkRule rule);

/* Accepts any case. */
gboolean llk_link_rule_from_id (const char *id, LlkLinkRule *rule);

/* Every id, separated by commas, for messages. */
char *llk_link_list_rule_ids (void);

/* The cells of a row or column that pack to its top or left, and those that pack the other way, a bit each.
 */
typedef struct
{
  guint64 to_start;
  guint64 to_end;
} LlkLinkPacking;

LlkLinkPacking llk_link_field_get_packing (const LlkLinkField *field, gboolean vertical, int line);

/* Moves the whole board once by its rule. */
void llk_link_field_move (LlkLinkField *field);

/* Whether moving the board would leave every kind where it is. */
gboolean llk_link_field_is_at_rest (const LlkLinkField *field);

/* Removes a pair that is known to link, and moves the board. */
void llk_link_field_remove (LlkLinkField *field, LlkLinkPair pair);

/* Why @pair cannot be removed, marked for translation; or NULL if it can. */
const char *llk_link_field_find_refusal (const LlkLinkField *field, LlkLinkPair pair);

/* Removes a pair and moves the board, or says why not with LLK_GAME_ERROR_ILLEGAL and changes nothing. */
gboolean llk_link_field_play (LlkLinkField *field, LlkLinkPair pair, GError **error);
