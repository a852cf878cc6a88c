#include "games/link/formats/llk-link-rows.h"

#include "core/llk-error.h"
#include "core/llk-text.h"
#include "core/text/llk-grapheme.h"
#include "core/text/llk-word-split.h"
#include "games/link/board/llk-link-field.h"

#include <glib/gi18n.h>
#include <string.h>

#define ROW(rows, index) (&g_array_index (rows, LlkLinkRow, index))

static void
clear_row (gpointer row)
{
  g_clear_pointer (&((LlkLinkRow *) row)->cells, g_ptr_array_unref);
}

GArray *
llk_link_rows_new (void)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (LlkLinkRow));

  g_array_set_clear_func (rows, clear_row);
  return rows;
}

static guint
count_filled (const GPtrArray *words)
{
  guint n_filled = 0;

  for (guint i = 0; words != NULL && i < words->len; i++)
    n_filled += *(const char *) words->pdata[i] != '\0';
  return n_filled;
}

/* A number or one character: what most boards are written in, and few titles. */
static gboolean
is_short (const char *word)
{
  return word[strspn (word, "0123456789")] == '\0' || llk_is_one_grapheme (word);
}

static gboolean
all_short (const GPtrArray *words)
{
  for (guint i = 0; words != NULL && i < words->len; i++)
    if (!is_short (words->pdata[i]))
      return FALSE;
  return TRUE;
}

/* The first row may be a title, so it is ignored unless it is the only one. */
static LlkSplit
choose_split (const GArray *rows)
{
  gboolean has_separators = FALSE;
  gboolean has_fields = FALSE;
  gboolean has_long_words = FALSE;

  for (guint i = rows->len > 1 ? 1 : 0; i < rows->len; i++)
    {
      g_autofree char *trimmed = llk_word_trim (ROW (rows, i)->text);
      g_autoptr (GPtrArray) fields = llk_word_split (ROW (rows, i)->text, LLK_SPLIT_FIELDS);
      g_autoptr (GPtrArray) words = llk_word_split (ROW (rows, i)->text, LLK_SPLIT_SPACES);

      has_separators |=
          *trimmed != '\0' && (!llk_word_is_bare (trimmed) || (fields != NULL && fields->len > 1));
      has_fields |= count_filled (fields) > 1;
      has_long_words |= !all_short (words);
    }
  if (!has_separators)
    return LLK_SPLIT_CHARACTERS;
  return has_fields && has_long_words ? LLK_SPLIT_FIELDS : LLK_SPLIT_SPACES;
}

/* Returns the first row whose quotes do not close, or NULL. */
static const LlkLinkRow *
split_rows (GArray *rows, LlkSplit split)
{
  for (guint i = 0; i < rows->len; i++)
    {
      LlkLinkRow *row = ROW (rows, i);
      g_autofree char *trimmed = llk_word_trim (row->text);
      const gboolean is_bare = llk_word_is_bare (trimmed);

      clear_row (row);
      if (split == LLK_SPLIT_CHARACTERS)
        row->cells = llk_word_split (trimmed, is_bare ? split : LLK_SPLIT_SPACES);
      else
        row->cells = llk_word_split (row->text, split);
      if (row->cells == NULL)
        return row;
    }
  return NULL;
}

/* The most common row width. A tie goes to the earliest, counting the first row last. */
static guint
find_usual_width (const GArray *rows)
{
  guint votes[LLK_WORD_SPLIT_LIMIT + 1] = { 0 };
  guint usual = 0;

  for (guint i = 1; i <= rows->len; i++)
    {
      const GPtrArray *cells = ROW (rows, i % rows->len)->cells;

      if (count_filled (cells) > 0 && ++votes[cells->len] > votes[usual])
        usual = cells->len;
    }
  return usual;
}

/* The first row from @start on that has words and is not @width wide, or NULL. */
static const LlkLinkRow *
find_ragged (const GArray *rows, guint start, guint width)
{
  for (guint i = start; i < rows->len; i++)
    if (count_filled (ROW (rows, i)->cells) > 0 && ROW (rows, i)->cells->len != width)
      return ROW (rows, i);
  return NULL;
}

/* Whether most words of the first row could be cells of this board. */
static gboolean
first_looks_like_cells (const GArray *rows)
{
  const GPtrArray *first = ROW (rows, 0)->cells;
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_likely = 0;

  for (guint i = 1; i < rows->len; i++)
    for (guint k = 0; k < ROW (rows, i)->cells->len; k++)
      g_hash_table_add (known, ROW (rows, i)->cells->pdata[k]);
  for (guint k = 0; k < first->len; k++)
    {
      const char *word = first->pdata[k];
      const gboolean is_plain = first->len > 1 && word[strspn (word, "0123456789.*")] == '\0';

      n_likely += *word != '\0' && (is_plain || g_hash_table_contains (known, word));
    }
  return n_likely * 2 > count_filled (first);
}

/* Whether the first row is written in words and no other row is. */
static gboolean
first_stands_out (const GArray *rows)
{
  for (guint i = 1; i < rows->len; i++)
    if (!all_short (ROW (rows, i)->cells))
      return FALSE;
  return !all_short (ROW (rows, 0)->cells);
}

/* A spreadsheet pads its title with empty fields to the width of the rows. */
static gboolean
is_padded (const LlkLinkRow *row)
{
  g_autoptr (GPtrArray) fields = llk_word_split (row->text, LLK_SPLIT_FIELDS);

  return count_filled (fields) == 1 && fields->len > 1 && *(const char *) fields->pdata[0] != '\0';
}

static gboolean
first_is_title (const GArray *rows, LlkSplit split, guint width)
{
  const LlkLinkRow *first = ROW (rows, 0);
  g_autofree char *trimmed = llk_word_trim (first->text);

  if (rows->len < 2 || count_filled (first->cells) == 0 || first_looks_like_cells (rows))
    return FALSE;
  return first->cells->len != width || (first->before_key && !ROW (rows, 1)->before_key)
         || (split == LLK_SPLIT_CHARACTERS && width > 1 && !llk_word_is_bare (trimmed))
         || (is_padded (first)
             && (first_stands_out (rows)
                 || (split == LLK_SPLIT_FIELDS && strchr (first->cells->pdata[0], ' ') != NULL)));
}

static void
skip_title (GArray *rows, LlkSplit split, guint width, GPtrArray *notes)
{
  g_autofree char *excerpt = llk_text_excerpt (ROW (rows, 0)->text);
  const guint line = ROW (rows, 0)->line;

  if (first_is_title (rows, split, width))
    {
      g_ptr_array_add (notes, g_strdup_printf (_ ("Line %u was skipped as a title: “%s”"), line, excerpt));
      /* Empty lines that set a title off are not rows. */
      do
        g_array_remove_index (rows, 0);
      while (rows->len > 0 && count_filled (ROW (rows, 0)->cells) == 0);
    }
  else if (rows->len > 1 && ROW (rows, 0)->cells->len == width
           && (first_stands_out (rows) || is_padded (ROW (rows, 0)))
           && count_filled (ROW (rows, 0)->cells) > 0 && !first_looks_like_cells (rows))
    g_ptr_array_add (
        notes,
        g_strdup_printf (
            _ ("Line %u is as wide as the rows, so it was read as one; if it is a title, start it with #"),
            line));
}

/* Whether the row starts with two numbers above 0, and has no other word. */
static gboolean
read_size (const LlkLinkRow *row, guint64 size[2])
{
  return count_filled (row->cells) == 2
         && g_ascii_string_to_unsigned (row->cells->pdata[0], 10, 1, G_MAXINT, &size[0], NULL)
         && g_ascii_string_to_unsigned (row->cells->pdata[1], 10, 1, G_MAXINT, &size[1], NULL);
}

/* Whether both numbers of the first row would be tiles with no partner. */
static gboolean
first_has_no_partners (const GArray *rows)
{
  const GPtrArray *first = ROW (rows, 0)->cells;
  guint counts[2] = { 0, 0 };

  for (guint i = 0; i < rows->len; i++)
    for (guint k = 0; k < ROW (rows, i)->cells->len; k++)
      for (guint n = 0; n < 2; n++)
        counts[n] += g_str_equal (ROW (rows, i)->cells->pdata[k], first->pdata[n]);
  return counts[0] % 2 != 0 && counts[1] % 2 != 0;
}

/* Programs often write the size above the rows, as two numbers in either order. */
static gboolean
skip_size (GArray *rows, LlkSplit split, guint width, GPtrArray *notes, GError **error)
{
  const LlkLinkRow *first = ROW (rows, 0);
  const guint height = rows->len - 1;
  g_autofree char *trimmed = llk_word_trim (first->text);
  const gboolean is_bare = llk_word_is_bare (trimmed);
  gboolean fits;
  guint64 size[2];

  if (height == 0 || is_bare || !read_size (first, size) || find_ragged (rows, 1, width) != NULL)
    return TRUE;
  fits = (size[0] == width && size[1] == height) || (size[0] == height && size[1] == width);
  if (first->cells->len == width && (split != LLK_SPLIT_CHARACTERS || !fits))
    {
      if (fits && first_has_no_partners (rows))
        g_ptr_array_add (
            notes, g_strdup_printf (_ ("Line %u was read as a row; if it is a size line, start it with #"),
                                    first->line));
      return TRUE;
    }
  if (!fits)
    return llk_file_fail (error, LLK_FILE_ERROR_SHAPE,
                          _ ("Line %u looks like a size line, but the rows below it are %u×%u cells"),
                          first->line, width, height);
  g_array_remove_index (rows, 0);
  return TRUE;
}

/* A line of separators alone is a row of empty cells where it fits as one, and otherwise a blank line. */
static void
skip_blanks (GArray *rows, guint width)
{
  for (guint i = rows->len; i-- > 0;)
    if (count_filled (ROW (rows, i)->cells) == 0
        && (ROW (rows, i)->cells->len != width || ROW (rows, i)->before_key))
      g_array_remove_index (rows, i);
}

static void
note_empty_row (const GArray *rows, GPtrArray *notes)
{
  for (guint i = 0; i < rows->len; i++)
    if (count_filled (ROW (rows, i)->cells) == 0)
      {
        g_ptr_array_add (
            notes, g_strdup_printf (_ ("Line %u has only separators, and was read as a row of empty cells"),
                                    ROW (rows, i)->line));
        return;
      }
}

static void
note_empty_column (const GArray *rows, GPtrArray *notes)
{
  for (guint i = 0; i < rows->len; i++)
    {
      const GPtrArray *cells = ROW (rows, i)->cells;

      if (*(const char *) cells->pdata[cells->len - 1] != '\0')
        return;
    }
  g_ptr_array_add (
      notes, g_strdup (_ ("Every row ends with a separator, which was read as a column of empty cells")));
}

static gboolean
check_shape (const GArray *rows, guint width, GError **error)
{
  const LlkLinkRow *ragged = find_ragged (rows, 0, width);
  const LlkLinkRow *usual = ROW (rows, 0);

  for (guint i = 0; i < rows->len; i++)
    if (ROW (rows, i)->cells->len > LLK_LINK_MAX_SIDE || i == LLK_LINK_MAX_SIDE)
      return llk_file_fail (error, LLK_FILE_ERROR_TOO_LARGE,
                            _ ("Line %u takes the board past the limit of %d×%d cells"), ROW (rows, i)->line,
                            LLK_LINK_MAX_SIDE, LLK_LINK_MAX_SIDE);
  if (ragged == NULL)
    return TRUE;

  while (usual->cells->len != width)
    usual++;
  return llk_file_fail (error, LLK_FILE_ERROR_SHAPE,
                        ngettext ("Line %u has %u cell, but line %u has %u",
                                  "Line %u has %u cells, but line %u has %u", ragged->cells->len),
                        ragged->line, ragged->cells->len, usual->line, width);
}

/* Tabs may only line up the columns, and spaces may stand in for commas here and there. */
static LlkSplit
loosen_split (GArray *rows, LlkSplit split)
{
  for (LlkSplit looser = split; looser <= LLK_SPLIT_WHITESPACE; looser++)
    if (split_rows (rows, looser) == NULL)
      {
        const guint start = rows->len > 1 && !first_looks_like_cells (rows) ? 1 : 0;

        if (find_ragged (rows, start, find_usual_width (rows)) == NULL)
          return looser;
      }
  return split;
}

gboolean
llk_link_rows_split (GArray *rows, GPtrArray *notes, GError **error)
{
  const LlkSplit split = loosen_split (rows, choose_split (rows));
  const LlkLinkRow *unclosed = split_rows (rows, split);
  guint width;

  if (unclosed != NULL)
    return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX,
                          _ ("Line %u has a quote that is not closed at the end of a cell"), unclosed->line);
  width = find_usual_width (rows);
  if (width > 0)
    {
      skip_blanks (rows, width);
      skip_title (rows, split, width, notes);
      if (rows->len > 0 && !skip_size (rows, split, width, notes, error))
        return FALSE;
      note_empty_row (rows, notes);
      note_empty_column (rows, notes);
    }
  if (find_usual_width (rows) == 0)
    return llk_file_fail (error, LLK_FILE_ERROR_SHAPE, _ ("The file has no rows of cells"));
  return check_shape (rows, find_usual_width (rows), error);
}
