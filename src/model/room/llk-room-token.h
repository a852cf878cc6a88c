#pragma once

#include <glib.h>
#include <string.h>

#define LLK_ROOM_MAX_TOKEN 128

/* Whether @token can stand in an Authorization header: it has only the characters that RFC 6750 allows. */
static inline gboolean
llk_room_token_is_valid (const char *token)
{
  const gsize length = strspn (token, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-._~+/=");

  return length > 0 && length <= LLK_ROOM_MAX_TOKEN && token[length] == '\0';
}
