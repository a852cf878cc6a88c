#include "games/link/formats/llk-link-pack-file.h"

#include "core/llk-file.h"
#include "core/llk-text.h"
#include "games/link/board/llk-link-serialize.h"
#include "games/link/formats/llk-link-file.h"

#include <glib/gi18n.h>

#define CHECKSUM_LENGTH 20

/* A spreadsheet may put any line in double quotes, and pad it with separators. */
#define PADDING "[\\s,;，；\"]*+"
#define SEPARATOR_PATTERN "^\\s*+\"?" LLK_PACK_SEPARATOR PADDING "$"
#define SOLUTION_PATTERN "^\\s*+\"?#\\s*+solution\\s*+[:：]([\\d\\s,;\"]++)$"
#define COMMENT_PATTERN "^\\s*+(?|()#(.*+)|(\")#((?:[^\"]|\"\")*+)\"" PADDING ")$"
#define BLANK_PATTERN "^(?:\\s*+```[a-z]*+|\"?sep=.?\"?)?[\\s,;\"]*+$"

typedef struct
{
  GStrv lines;
  GRegex *separator;
  GRegex *solution;
  GRegex *comment;
  GRegex *blank;
} Reader;

/* The lines between two separators, as indexes. */
typedef struct
{
  guint start; /* the first that is not blank */
  guint end;
} Section;

static Reader
open_reader (GBytes *bytes, GError **error)
{
  return (Reader){ llk_text_split_lines (bytes, error), g_regex_new (SEPARATOR_PATTERN, 0, 0, NULL),
                   g_regex_new (SOLUTION_PATTERN, G_REGEX_CASELESS, 0, NULL),
                   g_regex_new (COMMENT_PATTERN, 0, 0, NULL), g_regex_new (BLANK_PATTERN, 0, 0, NULL) };
}

static void
reader_clear (Reader *reader)
{
  g_strfreev (reader->lines);
  g_regex_unref (reader->separator);
  g_regex_unref (reader->solution);
  g_regex_unref (reader->comment);
  g_regex_unref (reader->blank);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

static gboolean
is_separator (const Reader *reader, const char *line)
{
  return strstr (line, LLK_PACK_SEPARATOR) != NULL && g_regex_match (reader->separator, line, 0, NULL);
}

static gboolean
is_solution (const Reader *reader, const char *line)
{
  return strchr (line, '#') != NULL && strpbrk (line, "sS") != NULL
         && g_regex_match (reader->solution, line, 0, NULL);
}

gboolean
llk_link_pack_recognize (GBytes *bytes)
{
  g_auto (Reader) reader = open_reader (bytes, NULL);

  for (char **line = reader.lines; line != NULL && *line != NULL; line++)
    if (is_separator (&reader, *line) || is_solution (&reader, *line))
      return TRUE;
  return FALSE;
}

/* Leaves out the sections that have only comments, and stops once there are too many. */
static GArray *
list_sections (const Reader *reader)
{
  GArray *sections = g_array_new (FALSE, FALSE, sizeof (Section));
  gboolean has_board = FALSE;
  guint start = 0;

  for (guint i = 0; sections->len <= LLK_PACK_MAX_LEVELS; i++)
    {
      const char *line = reader->lines[i];

      if (line == NULL || is_separator (reader, line))
        {
          g_array_append_vals (sections, &(Section){ start, i }, has_board);
          has_board = FALSE;
          start = i + 1;
        }
      else if (!has_board && (*line == '\0' || g_regex_match (reader->blank, line, 0, NULL)))
        start += start == i;
      else if (!has_board)
        has_board = !g_regex_match (reader->comment, line, 0, NULL);
      if (line == NULL)
        break;
    }
  return sections;
}

char *
llk_link_pack_clean_title (const char *title)
{
  g_autoptr (GString) clean = g_string_new (NULL);
  guint length = 0;

  for (const char *at = title; *at != '\0' && length < LLK_LINK_MAX_TITLE; at = g_utf8_next_char (at))
    {
      const gunichar c = g_utf8_get_char (at);
      const gboolean is_space = g_unichar_isspace (c) || g_unichar_iscntrl (c);

      if (is_space && (length == 0 || g_str_has_suffix (clean->str, " ")))
        continue;
      g_string_append_unichar (clean, is_space ? ' ' : c);
      length++;
    }
  while (clean->len > 0 && strchr (" ,;", clean->str[clean->len - 1]) != NULL)
    g_string_truncate (clean, clean->len - 1);
  return clean->len > 0 ? g_string_free (g_steal_pointer (&clean), FALSE) : NULL;
}

/* NULL if @line is no comment. */
static char *
read_comment (const Reader *reader, const char *line)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *quote = NULL;
  g_autofree char *words = NULL;
  GString *text;

  if (!g_regex_match (reader->comment, line, 0, &match))
    return NULL;
  quote = g_match_info_fetch (match, 1);
  words = g_match_info_fetch (match, 2);
  text = g_string_new (words);
  if (*quote != '\0')
    g_string_replace (text, "\"\"", "\"", 0);
  return g_string_free (text, FALSE);
}

/* Adds the moves of a solution's comment to @moves, as far as they name cells of @field. */
static void
read_solution (const char *text, const LlkLinkField *field, GArray *moves)
{
  guint64 numbers[4];
  guint n_read = 0;

  for (char *at = strpbrk (text, "0123456789"); at != NULL; at = strpbrk (at, "0123456789"))
    {
      numbers[n_read] = g_ascii_strtoull (at, &at, 10) - 1;
      if (numbers[n_read] >= (guint64) (n_read % 2 == 0 ? field->width : field->height)
          || moves->len == llk_link_field_count_tiles (field) / 2)
        return;
      n_read = (n_read + 1) % G_N_ELEMENTS (numbers);
      if (n_read == 0)
        g_array_append_vals (moves,
                             &(LlkLinkPair){ LLK_CELL ((int) numbers[0], (int) numbers[1]),
                                             LLK_CELL ((int) numbers[2], (int) numbers[3]) },
                             1);
    }
}

/* The kinds of @field count up in order of appearance, so their spelling does not matter. */
static char *
make_checksum (const LlkLinkField *field)
{
  g_autoptr (LlkNumbers) numbers = llk_link_board_to_numbers (field, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  char *checksum;

  for (guint i = 0; i < numbers->len; i++)
    g_string_append_printf (text, "%u ", llk_numbers_get (numbers, i));
  checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, text->str, -1);
  checksum[CHECKSUM_LENGTH] = '\0';
  return checksum;
}

/* The title is left out, since it may hold anything. */
static LlkLinkFile *
parse_board (const Reader *reader, Section section, gboolean has_title, GError **error)
{
  const guint start = section.start + (has_title ? 1 : 0);
  g_autofree char **lines = g_memdup2 (reader->lines + start, (section.end - start + 1) * sizeof *lines);
  g_autoptr (LlkLinkFile) file = NULL;

  lines[section.end - start] = NULL;
  file = llk_link_file_parse_lines (lines, start + 1, error);
  if (file != NULL && file->words->len == 0)
    {
      llk_impossible (error, _ ("The board has no tiles"));
      return NULL;
    }
  return g_steal_pointer (&file);
}

static LlkPackLevel *
read_level (const Reader *reader, Section section, GError **error)
{
  const char *first = reader->lines[section.start];
  g_autofree char *title = is_solution (reader, first) ? NULL : read_comment (reader, first);
  const gboolean has_title = title != NULL && g_ascii_isspace (*title);
  g_autoptr (LlkLinkFile) file = parse_board (reader, section, has_title, error);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (LlkLinkPair));
  LlkPackLevel *level;

  if (file == NULL)
    return NULL;
  for (guint i = section.start; i < section.end; i++)
    if (is_solution (reader, reader->lines[i]))
      read_solution (reader->lines[i], file->field, moves);
  level = g_new (LlkPackLevel, 1);
  *level = (LlkPackLevel){ title != NULL ? llk_link_pack_clean_title (title) : NULL, section.start + 1,
                           section.end - section.start, make_checksum (file->field),
                           g_steal_pointer (&file->note) };
  llk_link_file_keep_numbered_kinds (file);
  level->deal = llk_link_board_to_numbers (
      file->field, moves->len * 2 == llk_link_field_count_tiles (file->field) ? moves : NULL);
  return level;
}

static GPtrArray *
read_levels (const Reader *reader, GError **error)
{
  g_autoptr (GArray) sections = list_sections (reader);
  g_autoptr (GPtrArray) levels = g_ptr_array_new_with_free_func ((GDestroyNotify) llk_pack_level_free);

  if (sections->len == 0)
    {
      llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, "%s", _ ("The pack has no levels"));
      return NULL;
    }
  if (sections->len > LLK_PACK_MAX_LEVELS)
    {
      llk_file_fail (error, LLK_FILE_ERROR_TOO_LARGE,
                     _ ("Line %u takes the pack past the limit of %d levels"),
                     g_array_index (sections, Section, LLK_PACK_MAX_LEVELS).start + 1, LLK_PACK_MAX_LEVELS);
      return NULL;
    }
  for (guint i = 0; i < sections->len; i++)
    {
      const Section section = g_array_index (sections, Section, i);
      LlkPackLevel *level = read_level (reader, section, error);

      if (level == NULL)
        {
          /* Translators: a sentence follows that says what is wrong with this level of a pack's file. */
          g_prefix_error (error, _ ("Level %u, which starts at line %u: "), i + 1, section.start + 1);
          return NULL;
        }
      g_ptr_array_add (levels, level);
    }
  return g_steal_pointer (&levels);
}

GPtrArray *
llk_link_pack_parse (GBytes *bytes, GError **error)
{
  if (g_bytes_get_size (bytes) <= LLK_PACK_FILE_LIMIT)
    {
      g_auto (Reader) reader = open_reader (bytes, error);

      return reader.lines != NULL ? read_levels (&reader, error) : NULL;
    }
  llk_set_too_large_error (error, LLK_PACK_FILE_LIMIT);
  return NULL;
}

char *
llk_link_pack_level_to_text (const char *title, const LlkLinkField *field, const GArray *line)
{
  g_autofree char *clean = title != NULL ? llk_link_pack_clean_title (title) : NULL;
  g_autofree char *board = llk_link_field_to_text (field, NULL);
  GString *text = g_string_new (NULL);

  if (clean != NULL)
    g_string_printf (text, "# %s\n", clean);
  if (g_regex_match_simple (SOLUTION_PATTERN, text->str, G_REGEX_CASELESS, 0))
    g_string_printf (text, "# “%s”\n", clean);
  g_string_append_printf (text, "%s# solution:", board);
  for (guint i = 0; i < line->len; i++)
    {
      const LlkLinkPair pair = g_array_index (line, LlkLinkPair, i);

      g_string_append_printf (text, " %d %d %d %d", pair.from.column + 1, pair.from.row + 1,
                              pair.to.column + 1, pair.to.row + 1);
    }
  g_string_append_c (text, '\n');
  return g_string_free (text, FALSE);
}
