#include "games/link/formats/llk-link-file.h"

#include "core/llk-error.h"
#include "core/llk-file.h"
#include "core/llk-text.h"
#include "core/text/llk-grapheme.h"
#include "core/text/llk-spreadsheet-input.h"
#include "core/text/llk-word-split.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/formats/llk-link-kmahjongg.h"
#include "games/link/formats/llk-link-mark-lines.h"
#include "games/link/formats/llk-link-pasted.h"

#include <glib/gi18n.h>
#include <string.h>

/* Reading stops here. It leaves room for a title, and for lines of separators that turn out blank. */
#define MAX_ROW_LINES (LLK_LINK_MAX_SIDE * 4)

/* A spreadsheet may put any line in double quotes, and pad it with separators. */
#define PADDING "[\\s,;，；\"“”]*+"
#define COMMENT_PATTERN "^(?:#|```[a-z]*$|\"#(?:\\s|[^\"]*+\"" PADDING "$)|\"?sep=.?\"?$)"
#define KEY_PATTERN "^\"?(rule|outside)[\\s\"]*+[:：=]" PADDING "([^#]*+)"
#define LOOSE_KEY_PATTERN "^\"?(rule|outside)(?=[\\s,;\"])" PADDING "([a-z-]++)" PADDING "$"
#define OTHER_KEY_PATTERN "^[a-z_-]{2,}+:(?:\\s|$)"
#define BOARD_SEPARATOR "---"

typedef struct
{
  GRegex *comment;
  GRegex *key;
  GRegex *loose_key;
  GArray *rows;
  GArray *marks; /* LlkLinkMarkLine */
  GStringChunk *texts;
  GPtrArray *notes;
  LlkLinkRule rule;
  gboolean outside;
  guint rule_line; /* where each key was given, or 0 */
  guint outside_line;
  guint mark_line; /* the last above the rows */
} Reader;

static void
reader_clear (Reader *reader)
{
  g_regex_unref (reader->comment);
  g_regex_unref (reader->key);
  g_regex_unref (reader->loose_key);
  g_array_unref (reader->rows);
  g_array_unref (reader->marks);
  g_string_chunk_free (reader->texts);
  g_ptr_array_unref (reader->notes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

static gboolean
parse_yes_or_no (const char *word, gboolean *answer)
{
  static const char *const answers[][2] = { { "no", "yes" }, { "false", "true" }, { "off", "on" },
                                            { "n", "y" },    { "0", "1" },        { "否", "是" } };

  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++)
    for (int value = FALSE; value <= TRUE; value++)
      if (g_ascii_strcasecmp (word, answers[i][value]) == 0)
        {
          *answer = value;
          return TRUE;
        }
  return FALSE;
}

/* The words of @text joined by hyphens, so that “apart v” and “apart_v” name a rule too. */
static char *
clean_value (const char *text)
{
  g_auto (GStrv) parts = g_regex_split_simple ("[\\s,;，；\"'“”_]+", text, 0, 0);
  GString *value = g_string_new (NULL);

  for (char **part = parts; *part != NULL; part++)
    if (**part != '\0')
      g_string_append_printf (value, "%s%s", value->len > 0 ? "-" : "", *part);
  return g_string_free (value, FALSE);
}

static gboolean
read_key (Reader *reader, const GMatchInfo *match, guint line, GError **error)
{
  g_autofree char *key = g_match_info_fetch (match, 1);
  g_autofree char *written = g_match_info_fetch (match, 2);
  g_autofree char *value = clean_value (written);
  g_autofree char *excerpt = llk_text_excerpt (g_strstrip (written));
  const gboolean is_rule = g_ascii_strcasecmp (key, "rule") == 0;
  guint *given_at = is_rule ? &reader->rule_line : &reader->outside_line;
  const LlkLinkRule old_rule = reader->rule;
  const gboolean old_outside = reader->outside;

  if (is_rule && !llk_link_rule_from_id (value, &reader->rule))
    {
      g_autofree char *ids = llk_link_list_rule_ids ();

      return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX,
                            _ ("Line %u names the unknown rule “%s”; the rules are %s"), line, excerpt, ids);
    }
  if (!is_rule && !parse_yes_or_no (value, &reader->outside))
    return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX,
                          _ ("Line %u sets “outside” to “%s”, but it must be “yes” or “no”"), line, excerpt);
  if (*given_at != 0 && (reader->rule != old_rule || reader->outside != old_outside))
    return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, _ ("Line %u gives “%s” another value than line %u"),
                          line, key, *given_at);

  *given_at = line;
  return TRUE;
}

/* Matches a key line. Without its colon a key could be a row, so it then counts only before the rows. */
static GMatchInfo *
match_key (const Reader *reader, const char *text)
{
  g_autoptr (GMatchInfo) strict = NULL;
  g_autoptr (GMatchInfo) loose = NULL;

  if (g_regex_match (reader->key, text, 0, &strict))
    return g_steal_pointer (&strict);
  if (reader->rows->len <= 1 && g_regex_match (reader->loose_key, text, 0, &loose))
    return g_steal_pointer (&loose);
  return NULL;
}

static gboolean
read_line (Reader *reader, const char *text, guint line, GError **error)
{
  g_autofree char *trimmed = llk_word_trim (text);
  g_autoptr (GMatchInfo) key = NULL;
  const LlkLinkRow row = { .line = line, .text = text };

  /* Tabs alone may be a row of empty cells. */
  if ((*trimmed == '\0' && strchr (text, '\t') == NULL) || g_regex_match (reader->comment, trimmed, 0, NULL))
    return TRUE;
  key = match_key (reader, trimmed);
  if (key != NULL)
    return read_key (reader, key, line, error);
  if (llk_link_is_mark_line (trimmed))
    {
      g_array_append_vals (reader->marks,
                           &(LlkLinkMarkLine){ line, g_string_chunk_insert (reader->texts, trimmed) }, 1);
      reader->mark_line = reader->rows->len <= 1 ? line : reader->mark_line;
      return reader->marks->len <= 2 * LLK_LINK_MAX_CELLS
             || llk_file_fail (error, LLK_FILE_ERROR_TOO_LARGE,
                               _ ("Line %u has more obstacles than a board can hold"), line);
    }
  if (g_str_equal (trimmed, BOARD_SEPARATOR))
    return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX,
                          _ ("Line %u starts another board, but a file holds only one"), line);
  g_array_append_val (reader->rows, row);
  return TRUE;
}

/* Marks the lines above the keys, unless the keys follow the rows. */
static void
mark_heading (const Reader *reader)
{
  const guint last_key = MAX (reader->mark_line, MAX (reader->rule_line, reader->outside_line));
  GArray *rows = reader->rows;

  if (rows->len == 0 || g_array_index (rows, LlkLinkRow, rows->len - 1).line < last_key)
    return;
  for (guint i = 0; i < rows->len; i++)
    g_array_index (rows, LlkLinkRow, i).before_key = g_array_index (rows, LlkLinkRow, i).line < last_key;
}

/* A misspelt key must not pass for a row. */
static gboolean
refuse_other_keys (const GArray *rows, guint start, GError **error)
{
  for (guint i = start; i < rows->len; i++)
    {
      const LlkLinkRow *row = &g_array_index (rows, LlkLinkRow, i);

      if (g_regex_match_simple (OTHER_KEY_PATTERN, row->text, G_REGEX_CASELESS, 0))
        {
          g_autofree char *excerpt = llk_text_excerpt (row->text);

          return llk_file_fail (
              error, LLK_FILE_ERROR_SYNTAX,
              _ ("Line %u has an unknown key in “%s”; the keys are “rule” and “outside”, and “ice”, “lock”, “key” and “fuse” with numbers"),
              row->line, excerpt);
        }
    }
  return TRUE;
}

static LlkLinkKind
intern_word (const char *word, GHashTable *kinds, GPtrArray *words)
{
  if (*word == '\0' || g_str_equal (word, ".") || g_str_equal (word, "0"))
    return LLK_LINK_EMPTY;
  if (g_str_equal (word, "*"))
    return LLK_LINK_STONE;
  if (!g_hash_table_contains (kinds, word))
    {
      g_ptr_array_add (words, g_strdup (word));
      g_hash_table_insert (kinds, (gpointer) word, GUINT_TO_POINTER (words->len));
    }
  return (LlkLinkKind) GPOINTER_TO_UINT (g_hash_table_lookup (kinds, word));
}

/* Any spelling of 0 is an empty cell, and any of -1 a stone. Sets @stone to the last such stone's word. */
static LlkLinkKind
read_cell (const char *word, GHashTable *kinds, GPtrArray *words, const char **stone)
{
  g_autofree char *plain = llk_spreadsheet_cell_normalize (word);

  if (g_str_equal (plain, "0"))
    return LLK_LINK_EMPTY;
  if (!g_str_equal (plain, "-1"))
    return intern_word (word, kinds, words);
  *stone = word;
  return LLK_LINK_STONE;
}

static void
note_doubtful_kinds (const GPtrArray *words, GPtrArray *notes)
{
  static const char *const padding[] = {
    "(1)", "1-", "null", "NULL", "None", "nil", "nan", "NaN", "n/a", NULL
  };
  g_autoptr (GHashTable) spellings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < words->len; i++)
    if (g_strv_contains (padding, words->pdata[i]))
      g_ptr_array_add (
          notes, g_strdup_printf (_ ("“%s” was read as a kind of tile; write 0 or a dot for an empty cell"),
                                  (const char *) words->pdata[i]));
  for (guint i = 0; i < words->len; i++)
    {
      g_autofree char *plain = llk_spreadsheet_cell_normalize (words->pdata[i]);
      const char *other = g_hash_table_lookup (spellings, plain);

      if (other != NULL)
        {
          g_ptr_array_add (
              notes, g_strdup_printf (_ ("“%s” and “%s” are written differently, so they are two kinds"),
                                      other, (const char *) words->pdata[i]));
          return;
        }
      g_hash_table_insert (spellings, g_steal_pointer (&plain), words->pdata[i]);
    }
}

static LlkLinkFile *
build_file (const Reader *reader, GError **error)
{
  g_autoptr (GHashTable) kinds = g_hash_table_new (g_str_hash, g_str_equal);
  const LlkLinkRow *rows = &g_array_index (reader->rows, LlkLinkRow, 0);
  LlkLinkField *field = llk_link_field_new ((int) rows[0].cells->len, (int) reader->rows->len);
  g_autoptr (LlkLinkFile) file = g_new0 (LlkLinkFile, 1);
  const char *stone = NULL;

  field->rule = reader->rule;
  field->outside = reader->outside;
  file->field = field;
  file->words = g_ptr_array_new_with_free_func (g_free);
  for (int i = 0; i < field->width * field->height; i++)
    {
      const char *word = rows[i / field->width].cells->pdata[i % field->width];

      field->kinds[i] = read_cell (word, kinds, file->words, &stone);
    }
  if (stone != NULL)
    g_ptr_array_add (
        reader->notes,
        g_strdup_printf (_ ("“%s” was read as a stone; write 0 or a dot for an empty cell"), stone));
  note_doubtful_kinds (file->words, reader->notes);
  if (reader->notes->len > 0)
    file->note = g_strjoinv ("\n", (char **) reader->notes->pdata);
  return llk_link_mark_lines_apply (reader->marks, field, error) ? g_steal_pointer (&file) : NULL;
}

LlkLinkFile *
llk_link_file_parse_lines (GStrv lines, guint first_line, GError **error)
{
  g_auto (Reader) reader = {
    .comment = g_regex_new (COMMENT_PATTERN, G_REGEX_CASELESS, 0, NULL),
    .key = g_regex_new (KEY_PATTERN, G_REGEX_CASELESS, 0, NULL),
    .loose_key = g_regex_new (LOOSE_KEY_PATTERN, G_REGEX_CASELESS, 0, NULL),
    .rows = llk_link_rows_new (),
    .marks = g_array_new (FALSE, FALSE, sizeof (LlkLinkMarkLine)),
    .texts = g_string_chunk_new (1024),
    .notes = g_ptr_array_new_null_terminated (0, g_free, TRUE),
    .outside = TRUE,
  };

  if (!llk_spreadsheet_cells_check (lines, first_line, error))
    return NULL;
  for (guint i = 0; lines[i] != NULL; i++)
    {
      if (!read_line (&reader, lines[i], first_line + i, error))
        return NULL;
      if (reader.rows->len > MAX_ROW_LINES)
        {
          llk_file_fail (error, LLK_FILE_ERROR_TOO_LARGE,
                         _ ("Line %u takes the board past the limit of %d×%d cells"),
                         g_array_index (reader.rows, LlkLinkRow, LLK_LINK_MAX_SIDE).line, LLK_LINK_MAX_SIDE,
                         LLK_LINK_MAX_SIDE);
          return NULL;
        }
    }
  if (!llk_link_rows_unwrap (reader.rows, reader.texts, reader.notes, error))
    return NULL;
  mark_heading (&reader);

  /* The first line may be a title, such as “Puzzle: the ring”, so it is checked only if it is kept as a row.
   */
  if (!refuse_other_keys (reader.rows, 1, error) || !llk_link_rows_split (reader.rows, reader.notes, error)
      || !refuse_other_keys (reader.rows, 0, error) || !llk_link_rows_check_brackets (reader.rows, error))
    return NULL;
  return build_file (&reader, error);
}

LlkLinkFile *
llk_link_file_parse (GBytes *bytes, GError **error)
{
  g_auto (GStrv) lines = NULL;

  if (g_bytes_get_size (bytes) > LLK_LINK_FILE_LIMIT)
    {
      llk_set_too_large_error (error, LLK_LINK_FILE_LIMIT);
      return NULL;
    }
  lines = llk_text_split_lines (bytes, error);
  if (lines == NULL)
    return NULL;
  if (llk_link_is_kmahjongg (lines))
    {
      llk_file_fail (error, LLK_FILE_ERROR_SYNTAX,
                     _ ("This is a KMahjongg layout, not a board; put it in your layouts folder"));
      return NULL;
    }
  return llk_link_file_parse_lines (lines, 1, error);
}

void
llk_link_file_keep_numbered_kinds (LlkLinkFile *file)
{
  g_autofree LlkLinkKind *numbers = g_new (LlkLinkKind, file->words->len);

  for (guint i = 0; i < file->words->len; i++)
    {
      const char *word = g_ptr_array_index (file->words, i);
      guint64 number = 0;

      if (word[0] == '0' || !g_ascii_string_to_unsigned (word, 10, 1, LLK_LINK_MAX_CELLS, &number, NULL))
        return;
      numbers[i] = (LlkLinkKind) number;
    }
  for (int i = 0; i < file->field->width * file->field->height; i++)
    if (llk_link_is_tile (file->field->kinds[i]))
      file->field->kinds[i] = numbers[file->field->kinds[i] - 1];
}

void
llk_link_file_free (LlkLinkFile *file)
{
  if (file == NULL)
    return;
  llk_link_field_free (file->field);
  g_ptr_array_unref (file->words);
  g_free (file->note);
  g_free (file);
}

/* Whether a line that starts with @word could be taken for something other than a row. */
static gboolean
could_hide_row (const char *word)
{
  return g_regex_match_simple (
      "^(?:#|```|sep=|---$|(?:rule|outside)(?![a-z])|[a-z_-]{2,}+:|[\\[{(](?![^\\[{(]*[\\]})]))", word,
      G_REGEX_CASELESS, 0);
}

static void
append_word (GString *text, const char *word, gboolean starts_row, gboolean is_alone)
{
  const gboolean follows_equals = strchr (strrchr (text->str, '\n'), '=') != NULL;

  /* These need single quotes, since spreadsheets put comments and keys in double ones. */
  if ((starts_row && could_hide_row (word)) || (follows_equals && strchr ("[{(", *word) != NULL)
      || g_regex_match_simple ("[|│┃║｜]", word, 0, 0)
      || (strlen (word) > 1 && strpbrk (word, "[{") != NULL && strpbrk (word, "]}") == NULL))
    llk_word_append_quoted (text, word, '\'');
  else if (!llk_word_is_bare (word) || (is_alone && !llk_is_one_grapheme (word)))
    llk_word_append_quoted (text, word, '"');
  else
    g_string_append (text, word);
}

char *
llk_link_field_to_text (const LlkLinkField *field, const GPtrArray *words)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "rule: %s\noutside: %s\n", llk_link_rule_to_id (field->rule),
                   field->outside ? "yes" : "no");
  llk_link_mark_lines_append (text, field);
  for (int i = 0; i < field->width * field->height; i++)
    {
      const LlkLinkKind kind = field->kinds[i];
      const int column = i % field->width;

      if (!llk_link_is_tile (kind))
        g_string_append_c (text, kind == LLK_LINK_STONE ? '*' : '.');
      else if (words != NULL)
        append_word (text, words->pdata[kind - 1], column == 0, field->width == 1);
      else
        g_string_append_printf (text, field->width == 1 && kind > 9 ? "\"%u\"" : "%u", kind);
      g_string_append_c (text, column + 1 < field->width ? ' ' : '\n');
    }
  return g_string_free (text, FALSE);
}
