#include "core/llk-text.h"

#include "core/llk-error.h"

#include <glib/gi18n.h>
#include <string.h>

#define EXCERPT_LENGTH 30
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define MAX_LINES 1100000     /* room for the million events of a saved game */
#define END_OF_FILE_MARK 0x1a /* Ctrl+Z, from DOS */

static gboolean
is_line_end (gunichar c)
{
  return c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029;
}

static GStrv
split_utf8 (const char *text, gsize size, GError **error)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  const char *end = text + size - (size > 0 && text[size - 1] == END_OF_FILE_MARK);
  const char *start = text;

  for (const char *p = text; p < end; p = g_utf8_next_char (p))
    {
      gunichar c;

      if (g_ascii_isprint (*p))
        continue;
      c = g_utf8_get_char (p);
      if (lines->len == MAX_LINES)
        {
          llk_file_fail (error, LLK_FILE_ERROR_TOO_LARGE, _ ("The file has more than %d lines"), MAX_LINES);
          return NULL;
        }
      if (is_line_end (c))
        {
          g_ptr_array_add (lines, g_strndup (start, p - start));
          if (c == '\r' && p + 1 < end && p[1] == '\n')
            p++;
          start = g_utf8_next_char (p);
        }
      else if (g_unichar_iscntrl (c) && c != '\t' && c != '\f')
        {
          llk_file_fail (error, LLK_FILE_ERROR_NOT_TEXT,
                         _ ("Line %u holds binary data; this is not a text file"), lines->len + 1);
          return NULL;
        }
    }
  if (start < end)
    g_ptr_array_add (lines, g_strndup (start, end - start));
  g_ptr_array_add (lines, NULL);
  return (GStrv) g_ptr_array_free (g_steal_pointer (&lines), FALSE);
}

GStrv
llk_text_split_lines (GBytes *bytes, GError **error)
{
  const gsize size = g_bytes_get_size (bytes);
  const char *text = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  const gsize mark = strlen (BYTE_ORDER_MARK);

  if (!g_utf8_validate_len (text, size, NULL))
    {
      llk_file_fail (
          error, LLK_FILE_ERROR_NOT_TEXT,
          _ ("This file is not UTF-8 text; save it as UTF-8 in a text editor, or as “CSV UTF-8” in a spreadsheet"));
      return NULL;
    }
  if (size >= mark && memcmp (text, BYTE_ORDER_MARK, mark) == 0)
    return split_utf8 (text + mark, size - mark, error);
  return split_utf8 (text, size, error);
}

char *
llk_text_excerpt (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  if (g_utf8_strlen (valid, -1) <= EXCERPT_LENGTH)
    return g_steal_pointer (&valid);
  *g_utf8_offset_to_pointer (valid, EXCERPT_LENGTH) = '\0';
  return g_strconcat (valid, "…", NULL);
}

char *
llk_text_join (const char *separator, const char *const *parts, gsize n_parts)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < n_parts; i++)
    if (parts[i] != NULL && *parts[i] != '\0')
      g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", parts[i]);
  return g_string_free (text, FALSE);
}
