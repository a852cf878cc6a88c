#include "model/store/llk-records-format.h"

#include "core/llk-text.h"

#include <glib/gi18n.h>

#define FORMAT_NAME "lianliankan-records "
#define SHORTEST_LINE 28 /* no whole line is shorter */

/* Ends a last line that was cut short, so that it is not reported as damaged once others follow it. */
#define CUT_MARK "?"

static gboolean
has_header (GBytes *bytes)
{
  const gsize length = strlen (LLK_RECORDS_HEADER);
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);

  return size > length && memcmp (text, LLK_RECORDS_HEADER, length) == 0
         && (text[length] == '\n' || (text[length] == '\r' && memchr (text, '\n', size) != NULL));
}

GBytes *
llk_records_format_clean (GBytes *bytes, GError **error)
{
  g_auto (GStrv) lines = NULL;
  g_autoptr (GRegex) quoted = NULL;
  g_autoptr (GString) text = NULL;

  if (has_header (bytes))
    return g_bytes_ref (bytes);
  lines = llk_text_split_lines (bytes, error);
  if (lines == NULL)
    return NULL;

  quoted = g_regex_new ("(?<![^\t])\"([^\t]*)\"(?![^\t])", 0, 0, NULL);
  text = g_string_new (NULL);
  for (char **line = lines; *line != NULL; line++)
    {
      g_autofree char *bare = g_regex_replace (quoted, g_strchomp (*line), -1, 0, "\\1", 0, NULL);
      const char *kept = bare != NULL ? bare : *line;

      if (*kept != '\0')
        g_string_append_printf (text, "%s\n", kept);
    }
  g_string_replace (text, "\"\"", "%22", 0);

  if (g_str_has_prefix (text->str, LLK_RECORDS_HEADER "\n"))
    return g_string_free_to_bytes (g_steal_pointer (&text));
  if (text->len == 0)
    llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, "%s", _ ("The file is empty"));
  else if (g_regex_match_simple ("^" FORMAT_NAME "[0-9]+\n", text->str, 0, 0))
    llk_file_fail (error, LLK_FILE_ERROR_VERSION, "%s", _ ("It was written by a newer version"));
  else
    llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, _ ("Line %u is damaged"), 1);
  return NULL;
}

static void
note_damage (LlkRecords *records, const char *line, guint number, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  if (g_utf8_validate (line, -1, NULL))
    records->problem =
        g_strdup_printf (_ ("Line %u of “%s” is damaged. Damaged lines are not counted."), number, name);
  else
    records->problem = g_strdup_printf (
        _ ("Line %u of “%s” is not UTF-8, and is not counted. Save the file as UTF-8."), number, name);
}

/* A result that is in the records already is not added again. */
static void
parse_line (LlkRecords *records, char *line, guint number, const char *path, gboolean is_ended,
            guint n_from_other_files)
{
  const gboolean is_marked = g_str_has_suffix (line, CUT_MARK);
  LlkRecord *record;

  if (is_marked)
    line[strlen (line) - strlen (CUT_MARK)] = '\0';
  record = llk_record_parse (line);
  if (record != NULL && llk_records_has (records, record, n_from_other_files))
    llk_record_free (record);
  else if (record != NULL)
    llk_records_add (records, record);
  else if (is_ended && !is_marked && records->problem == NULL && *g_strstrip (line) != '\0')
    note_damage (records, line, number, path);
}

void
llk_records_format_parse (LlkRecords *records, GBytes *bytes, const char *path)
{
  gsize size = 0;
  const char *text = g_bytes_get_data (bytes, &size);
  const guint n_before = records->games->len;
  gsize start = 0;

  for (guint number = 1; start < size; number++)
    {
      const char *end = memchr (text + start, '\n', size - start);
      const gsize length = end != NULL ? (gsize) (end - text) - start : size - start;

      if (number > 1 && length > 0 && (records->problem == NULL || length >= SHORTEST_LINE))
        {
          g_autofree char *line = g_strndup (text + start, length);

          parse_line (records, line, number, path, end != NULL, n_before);
        }
      start += length + 1;
    }
}

LlkRecord *
llk_records_format_parse_last (GBytes *bytes)
{
  gsize end = 0;
  const char *text = g_bytes_get_data (bytes, &end);
  g_autofree char *line = NULL;
  gsize start;

  while (end > 0 && g_ascii_isspace (text[end - 1]))
    end--;
  start = end;
  while (start > 0 && text[start - 1] != '\n')
    start--;
  line = g_strndup (text + start, end - start);
  return llk_record_parse (line);
}

GBytes *
llk_records_format_append (GBytes *bytes, const char *line)
{
  gsize size = 0;
  const char *old = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;
  GString *text =
      old != NULL ? g_string_new_len (old, (gssize) size) : g_string_new (LLK_RECORDS_HEADER "\n");

  if (text->str[text->len - 1] != '\n')
    {
      g_autoptr (LlkRecord) last = llk_records_format_parse_last (bytes);

      g_string_append (text, last != NULL ? "\n" : CUT_MARK "\n");
    }
  g_string_append_printf (text, "%s\n", line);
  return g_string_free_to_bytes (text);
}
