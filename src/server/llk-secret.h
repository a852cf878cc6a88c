#pragma once

#include <glib.h>

/* Room codes and tokens, from the system's random source. */

#define LLK_ROOM_CODE_LENGTH 8
#define LLK_TOKEN_LENGTH 32 /* hexadecimal digits */

/* The code is in capitals, and starts with @shard unless that is 0. */
void llk_secret_make_code (char shard, char code[LLK_ROOM_CODE_LENGTH + 1]);
void llk_secret_make_token (char token[LLK_TOKEN_LENGTH + 1]);

/* Takes the same time wherever the two differ. @offered may be NULL. */
gboolean llk_secret_is_token (const char token[LLK_TOKEN_LENGTH + 1], const char *offered);
