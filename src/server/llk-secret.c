#include "server/llk-secret.h"

#include "core/llk-deal-code.h"

#include <errno.h>
#include <sys/random.h>

/* A request for at most 256 bytes is never answered in part. */
static void
fill_randomly (guint8 *bytes, gsize size)
{
  while (getrandom (bytes, size, 0) != (gssize) size)
    if (errno != EINTR)
      g_error ("The system gives no random numbers: %s", g_strerror (errno));
}

/* The size of @alphabet must divide 256, so that all its characters are equally likely. */
static void
make_word (const char *alphabet, char *word, gsize length)
{
  guint8 bytes[MAX (LLK_TOKEN_LENGTH, LLK_ROOM_CODE_LENGTH)];

  fill_randomly (bytes, length);
  for (gsize i = 0; i < length; i++)
    word[i] = alphabet[bytes[i] % strlen (alphabet)];
  word[length] = '\0';
}

void
llk_secret_make_code (char shard, char code[LLK_ROOM_CODE_LENGTH + 1])
{
  make_word (LLK_CODE_ALPHABET, code, LLK_ROOM_CODE_LENGTH);
  if (shard != 0)
    code[0] = shard;
}

void
llk_secret_make_token (char token[LLK_TOKEN_LENGTH + 1])
{
  make_word ("0123456789abcdef", token, LLK_TOKEN_LENGTH);
}

gboolean
llk_secret_is_token (const char token[LLK_TOKEN_LENGTH + 1], const char *offered)
{
  volatile guint difference = 0;

  if (offered == NULL || strlen (offered) != LLK_TOKEN_LENGTH)
    return FALSE;
  for (int i = 0; i < LLK_TOKEN_LENGTH; i++)
    difference |= (guint8) (token[i] ^ offered[i]);
  return difference == 0;
}
