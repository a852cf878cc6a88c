#include "games/link/formats/llk-link-mark-lines.h"

#include "core/llk-error.h"
#include "games/link/board/llk-link-marks.h"

#include <glib/gi18n.h>

/* A spreadsheet may put the line in double quotes, and pad it with separators. */
#define PATTERN "^\"?(?:ice|lock|key|fuse):\\s(?:[\\s,;\"]*+-?[0-9]++(?![^\\s,;\"#]))++[\\s,;\"]*+(?:#.*)?$"

static const struct
{
  const char *name;
  LlkLinkMark flag;
} types[] = {
  { "ice", LLK_LINK_ICE }, { "lock", LLK_LINK_LOCK }, { "key", LLK_LINK_KEY }, { "fuse", LLK_LINK_FUSE }
};

gboolean
llk_link_is_mark_line (const char *text)
{
  return strchr (text, ':') != NULL && g_regex_match_simple (PATTERN, text, G_REGEX_CASELESS, 0);
}

static LlkLinkMark
read_flag (const char *text)
{
  gsize i = 0;

  while (i + 1 < G_N_ELEMENTS (types)
         && g_ascii_strncasecmp (text + (*text == '"'), types[i].name, strlen (types[i].name)) != 0)
    i++;
  return types[i].flag;
}

/* Stores the first three numbers, and returns the count of all. */
static guint
read_numbers (const char *text, int numbers[3])
{
  guint count = 0;

  for (char *p = strpbrk (text, "-0123456789#"); p != NULL && *p != '#';
       p = strpbrk (p, "-0123456789#"), count++)
    {
      const gint64 number = g_ascii_strtoll (p, &p, 10);

      if (count < 3)
        numbers[count] = (int) CLAMP (number, -1, LLK_LINK_MAX_FUSE + 1);
    }
  return count;
}

static gboolean
apply_line (LlkLinkMarkLine line, LlkLinkField *field, GError **error)
{
  const LlkLinkMark flag = read_flag (line.text);
  int numbers[3] = { 0 };
  const guint count = read_numbers (line.text, numbers);

  if (flag == LLK_LINK_FUSE && (count != 3 || numbers[2] < 0 || numbers[2] > LLK_LINK_MAX_FUSE))
    return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX,
                          _ ("Line %u needs a column, a row, and the fuse’s moves, from 0 to %d"), line.line,
                          LLK_LINK_MAX_FUSE);
  if (flag != LLK_LINK_FUSE && count != 2)
    return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, _ ("Line %u needs one column and one row"),
                          line.line);

  switch (llk_link_field_add_mark (field, LLK_CELL (numbers[0] - 1, numbers[1] - 1),
                                   flag == LLK_LINK_FUSE ? llk_link_fuse_of (numbers[2]) : flag))
    {
    case LLK_LINK_MARK_OFF_BOARD:
      return llk_file_fail (error, LLK_FILE_ERROR_SHAPE,
                            _ ("Line %u names a cell off the board, which is %d×%d"), line.line, field->width,
                            field->height);
    case LLK_LINK_MARK_ON_STONE:
      return llk_file_fail (error, LLK_FILE_ERROR_SHAPE, _ ("Line %u puts ice on a stone"), line.line);
    case LLK_LINK_MARK_NEEDS_TILE:
      return llk_file_fail (error, LLK_FILE_ERROR_SHAPE,
                            _ ("Line %u puts a lock, key or fuse where there is no tile"), line.line);
    case LLK_LINK_MARK_CROWDED:
      return llk_file_fail (error, LLK_FILE_ERROR_SHAPE,
                            _ ("Line %u names a tile that already has a lock, key or fuse"), line.line);
    default:
      return TRUE;
    }
}

gboolean
llk_link_mark_lines_apply (const GArray *lines, LlkLinkField *field, GError **error)
{
  guint first_lock = 0;

  for (guint i = 0; i < lines->len; i++)
    {
      const LlkLinkMarkLine line = g_array_index (lines, LlkLinkMarkLine, i);

      if (!apply_line (line, field, error))
        return FALSE;
      if (first_lock == 0 && read_flag (line.text) == LLK_LINK_LOCK)
        first_lock = line.line;
    }
  return first_lock == 0 || llk_link_field_count_marks (field, LLK_LINK_KEY) > 0
         || llk_file_fail (error, LLK_FILE_ERROR_SHAPE, _ ("Line %u has a lock, but the board has no key"),
                           first_lock);
}

void
llk_link_mark_lines_append (GString *text, const LlkLinkField *field)
{
  for (gsize type = 0; field->marks != NULL && type < G_N_ELEMENTS (types); type++)
    for (int i = 0; i < field->width * field->height; i++)
      if ((field->marks[i] & types[type].flag) != 0)
        {
          g_string_append_printf (text, "%s: %d %d", types[type].name, i % field->width + 1,
                                  i / field->width + 1);
          if (types[type].flag == LLK_LINK_FUSE)
            g_string_append_printf (text, " %u", llk_link_mark_get_fuse (field->marks[i]));
          g_string_append_c (text, '\n');
        }
}
