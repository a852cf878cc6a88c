#pragma once

#include "core/llk-log.h"

/* Deal codes: a deal or a challenge as one word of text, with a checksum. */

/* Crockford's base 32, which has no I, L, O or U. */
#define LLK_CODE_ALPHABET "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

/* The most text in which a code is looked for. */
#define LLK_CODE_TEXT_LIMIT ((gsize) 256 * 1024)

/* The digit after a code's prefix. */
typedef enum
{
  LLK_CODE_DEAL = 1,
  LLK_CODE_CHALLENGE,
} LlkCodeFormat;

/* @payload as one word of capitals and digits, to send to a friend. */
char *llk_code_wrap (LlkCodeFormat format, const GByteArray *payload);

/* Finds a code in @text, whatever a chat program did to its case, spacing and surroundings. */
GBytes *llk_code_unwrap (const char *text, LlkCodeFormat *format, GError **error);

/* Convert a deal to a code, and a code to a log with no events. @games ends with NULL. */
char *llk_code_encode (const LlkRules *rules, const LlkOptions *options, const LlkNumbers *deal);
LlkLog *llk_code_decode (const char *text, const LlkRules *const *games, GError **error);
