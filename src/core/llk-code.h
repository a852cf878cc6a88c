#pragma once

#include "core/llk-log.h"

/* The most text in which a code is looked for. */
#define LLK_CODE_TEXT_LIMIT ((gsize) 256 * 1024)

/* A deal as one word of capitals and digits, to send to a friend. */
char *llk_code_encode (const LlkRules *rules, const LlkOptions *options, const LlkNumbers *deal);

/* Finds a code in @text, whatever a chat program did to its case, spacing and surroundings.
 * Returns a log with no events. @games ends with NULL. */
LlkLog *llk_code_decode (const char *text, const LlkRules *const *games, GError **error);
