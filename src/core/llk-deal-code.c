#include "core/llk-deal-code.h"

#include "core/llk-error.h"

#include <glib/gi18n.h>

/* After the prefix and the format come, in base 32: the payload's length, the payload, and the start of
 * its SHA-256. A deal's payload is the game's id, the options, an empty key, and the deal. Texts end with a
 * zero byte; numbers take seven bits a byte, the lowest first. */
#define PREFIX "LLK"
#define CHECK_SIZE 4
#define MAX_ATTEMPTS 16

static const char alphabet[] = LLK_CODE_ALPHABET;

static void
put_number (GByteArray *bytes, guint32 number)
{
  do
    {
      const guint8 byte = (number & 0x7f) | (number > 0x7f ? 0x80 : 0);

      g_byte_array_append (bytes, &byte, 1);
    }
  while ((number >>= 7) > 0);
}

static void
put_text (GByteArray *bytes, const char *text)
{
  g_byte_array_append (bytes, (const guint8 *) text, strlen (text) + 1);
}

static void
compute_check (const guint8 *payload, gsize size, guint8 check[CHECK_SIZE])
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 digest[32];
  gsize digest_size = sizeof digest;

  g_checksum_update (checksum, payload, (gssize) size);
  g_checksum_get_digest (checksum, digest, &digest_size);
  memcpy (check, digest, CHECK_SIZE);
}

char *
llk_code_wrap (LlkCodeFormat format, const GByteArray *payload)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  GString *code = g_string_new (PREFIX);
  guint8 check[CHECK_SIZE];

  compute_check (payload->data, payload->len, check);
  put_number (bytes, payload->len);
  g_byte_array_append (bytes, payload->data, payload->len);
  g_byte_array_append (bytes, check, CHECK_SIZE);

  g_string_append_printf (code, "%d-", format);
  for (guint bit = 0; bit < bytes->len * 8; bit += 5)
    {
      const guint two = bytes->data[bit / 8] << 8 | (bit / 8 + 1 < bytes->len ? bytes->data[bit / 8 + 1] : 0);

      g_string_append_c (code, alphabet[two >> (11 - bit % 8) & 31]);
    }
  return g_string_free (code, FALSE);
}

char *
llk_code_encode (const LlkRules *rules, const LlkOptions *options, const LlkNumbers *deal)
{
  g_autoptr (GByteArray) payload = g_byte_array_new ();
  g_autofree const char **keys = llk_options_list_keys (options);

  put_text (payload, rules->id);
  for (const char **key = keys; *key != NULL; key++)
    {
      put_text (payload, *key);
      put_text (payload, llk_options_get (options, *key, ""));
    }
  put_text (payload, "");
  for (guint i = 0; i < deal->len; i++)
    put_number (payload, llk_numbers_get (deal, i));
  return llk_code_wrap (LLK_CODE_DEAL, payload);
}

typedef struct
{
  const guint8 *at;
  const guint8 *end;
} Cursor;

static gboolean
get_number (Cursor *cursor, guint32 *number)
{
  *number = 0;
  for (int shift = 0; shift < 32 && cursor->at < cursor->end; shift += 7)
    {
      *number |= (guint32) (*cursor->at & 0x7f) << shift;
      if (*cursor->at++ < 0x80)
        return TRUE;
    }
  return FALSE;
}

static const char *
get_text (Cursor *cursor)
{
  const char *text = (const char *) cursor->at;
  const guint8 *end = memchr (cursor->at, 0, cursor->end - cursor->at);

  if (end == NULL || !g_utf8_validate (text, -1, NULL))
    return NULL;
  cursor->at = end + 1;
  return text;
}

static LlkLog *
read_payload (Cursor cursor, const LlkRules *const *games)
{
  g_autoptr (LlkOptions) options = llk_options_new ();
  g_autoptr (LlkNumbers) deal = llk_numbers_new ();
  const char *id = get_text (&cursor);
  const char *key;
  guint32 number;

  while (*games != NULL && g_strcmp0 ((*games)->id, id) != 0)
    games++;
  if (*games == NULL)
    return NULL;

  while ((key = get_text (&cursor)) == NULL || key[0] != '\0')
    {
      const char *value = key != NULL ? get_text (&cursor) : NULL;

      if (value == NULL)
        return NULL;
      llk_options_set (options, key, value);
    }
  while (cursor.at < cursor.end)
    {
      if (!get_number (&cursor, &number))
        return NULL;
      llk_numbers_add (deal, number);
    }
  return llk_log_new (*games, options, deal, LLK_ORIGIN_CODE);
}

static GByteArray *
decode_digits (const char *digits)
{
  GByteArray *bytes = g_byte_array_sized_new (strlen (digits) + 1);
  guint bits = 0;
  guint n_bits = 0;

  for (; *digits != '\0'; digits++)
    {
      const char *found = strchr (alphabet, *digits == 'O'                     ? '0'
                                            : *digits == 'I' || *digits == 'L' ? '1'
                                                                               : *digits);

      if (found == NULL)
        break;
      bits = (bits << 5 | (guint) (found - alphabet)) & 0xffff;
      n_bits += 5;
      if (n_bits >= 8)
        {
          n_bits -= 8;
          g_byte_array_append (bytes, &(guint8){ (guint8) (bits >> n_bits) }, 1);
        }
    }
  return bytes;
}

static const char *
decode_after_prefix (const char *digits, LlkCodeFormat *format, GBytes **payload)
{
  g_autoptr (GByteArray) bytes = decode_digits (digits + 1);
  Cursor cursor = { bytes->data, bytes->data + bytes->len };
  guint8 check[CHECK_SIZE];
  guint32 size;

  *format = (LlkCodeFormat) g_ascii_digit_value (digits[0]);
  if (*format != LLK_CODE_DEAL && *format != LLK_CODE_CHALLENGE)
    return _ ("The code comes from a newer Lianliankan");
  if (!get_number (&cursor, &size) || (gsize) (cursor.end - cursor.at) < (gsize) size + CHECK_SIZE)
    return _ ("Part of the code is missing");
  compute_check (cursor.at, size, check);
  if (memcmp (check, cursor.at + size, CHECK_SIZE) != 0)
    return _ ("The code is damaged");

  *payload = g_bytes_new (cursor.at, size);
  return NULL;
}

/* Only the letters and digits, in capitals. Full-width forms count as plain ones. */
static char *
keep_alphanumerics (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *kept = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar wide = g_utf8_get_char (at);
      const gunichar plain = wide >= 0xff01 && wide <= 0xff5e ? wide - 0xfee0 : wide;

      if (plain < 0x80 && g_ascii_isalnum ((char) plain))
        g_string_append_c (kept, g_ascii_toupper ((char) plain));
    }
  return g_string_free (kept, FALSE);
}

GBytes *
llk_code_unwrap (const char *text, LlkCodeFormat *format, GError **error)
{
  g_autofree char *squeezed = keep_alphanumerics (strlen (text) <= LLK_CODE_TEXT_LIMIT ? text : "");
  const char *problem = _ ("That is not a board code or a challenge");
  GBytes *payload = NULL;
  int n_attempts = 0;

  for (const char *at = strstr (squeezed, PREFIX); at != NULL && payload == NULL && n_attempts < MAX_ATTEMPTS;
       at = strstr (at + 1, PREFIX))
    if (g_ascii_isdigit (at[strlen (PREFIX)]))
      {
        problem = decode_after_prefix (at + strlen (PREFIX), format, &payload);
        n_attempts++;
      }
  if (payload == NULL)
    g_set_error_literal (error, LLK_FILE_ERROR, LLK_FILE_ERROR_SYNTAX, problem);
  return payload;
}

LlkLog *
llk_code_decode (const char *text, const LlkRules *const *games, GError **error)
{
  LlkCodeFormat format = LLK_CODE_DEAL;
  g_autoptr (GBytes) payload = llk_code_unwrap (text, &format, error);
  gsize size = 0;
  const guint8 *start = payload != NULL ? g_bytes_get_data (payload, &size) : NULL;
  LlkLog *log =
      size > 0 && format == LLK_CODE_DEAL ? read_payload ((Cursor){ start, start + size }, games) : NULL;

  if (payload != NULL && log == NULL)
    llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, "%s", _ ("The code comes from a newer Lianliankan"));
  return log;
}
