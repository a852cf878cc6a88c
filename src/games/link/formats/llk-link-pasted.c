#include "games/link/formats/llk-link-pasted.h"

#include "core/llk-error.h"
#include "core/text/llk-word-split.h"

#include <glib/gi18n.h>
#include <string.h>

#define ROW(rows, index) (&g_array_index (rows, LlkLinkRow, index))
#define OPENERS "[{("
#define CLOSERS "]})"
#define BETWEEN " \t,;"

/* What a program puts before its array: “board = ”, “np.array(”, “{"rows": ”. */
#define PREFIX                                                                                               \
  "^\\s*+(?:[\\w\\s.:<>*,\\[\\]]*+=\\s*+(?:new[\\w\\s\\[\\]]*+)?|\\{?\\s*+\"\\w++\"\\s*+:\\s*+)?(?:[\\w.]++[(!](?=\\[))?(?=[\\[{(]|$)"
#define SUFFIX "^(?:[\\s,;)}]|dtype=[\\w.']++)*+(?:(?://|#|--).*)?$"
#define RULED "^(?=.*(?:---|:-|-:|[─═]))(?=.*[|+─═])[\\s|+:=\\x{2500}-\\x{257f}-]++$"
#define BAR "[|│┃║｜]"

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, 0, 0);
}

static char *
replace (const char *pattern, const char *text, const char *by)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  char *result = g_regex_replace (regex, text, -1, 0, by, 0, NULL);

  return result != NULL ? result : g_strdup (text);
}

/* The first row that opens an array, or the count of rows. Brackets that close within their word or field and
 * have more after them, as in “[A] [B]”, are a part of a kind. */
static guint
find_array (const GArray *rows)
{
  for (guint i = 0; i < MIN (rows->len, 2); i++)
    {
      g_autofree char *text = replace (PREFIX, ROW (rows, i)->text, "");

      if (matches ("^[\\[{(][^\\[{(,;\\]})]*+[\\]})](?![\\s,;]*+(?:$|//|#\\s))", text))
        break;
      if (matches ("^(?:[\\[{]|\\(.*,.*\\))", text)
          && (i > 0 || rows->len == 1 || !matches ("^\\s*\\{\\s*$", text)
              || !matches ("^\\s*\"\\w+\"\\s*:", ROW (rows, 1)->text)))
        return i;
    }
  return rows->len;
}

typedef struct
{
  GArray *rows;
  GStringChunk *texts;
  GString *cells; /* of the current row */
  guint line;     /* where that row began */
  int depth;
  int row_depth; /* the depth of the cells, once it is known */
  int inner;     /* brackets that are open within a cell */
} Scan;

/* In one pair of brackets, a row that is one string is what the string holds. */
static void
end_row (Scan *scan)
{
  g_autofree char *bare = replace ("[\\s,;]++$", scan->cells->str, "");
  g_autofree char *text =
      scan->depth == 1 ? replace ("^([\"'])([^\"']++)\\1$", bare, "\\2") : g_strdup (bare);

  if (*text != '\0')
    g_array_append_vals (scan->rows, &(LlkLinkRow){ scan->line, g_string_chunk_insert (scan->texts, text) },
                         1);
  g_string_truncate (scan->cells, 0);
}

/* Returns whether the line can be part of a well-formed array. */
static gboolean
scan_line (Scan *scan, const char *text, guint line)
{
  for (const char *p = text; *p != '\0' && !g_str_has_prefix (p, "//"); p++)
    {
      const gboolean has_cells = scan->cells->len > 0;
      const char *quote = *p == '"' || *p == '\'' ? strchr (p + 1, *p) : NULL;

      if (!has_cells && strchr (OPENERS, *p) != NULL)
        scan->depth++;
      else if (scan->depth == 0)
        {
          if (strchr (BETWEEN, *p) == NULL)
            return matches (SUFFIX, p);
        }
      else if (scan->inner == 0 && strchr (CLOSERS, *p) != NULL)
        {
          end_row (scan);
          scan->depth--;
        }
      else if (*p == ';' && scan->depth == 1 && strpbrk (scan->cells->str, " ,") != NULL
               && strchr (scan->cells->str, ';') == NULL)
        end_row (scan);
      else if (!has_cells && *p == '#' && scan->depth < scan->row_depth)
        break;
      else if (has_cells || strchr (BETWEEN, *p) == NULL)
        {
          if (scan->row_depth != 0 && scan->row_depth != scan->depth)
            return FALSE;
          scan->row_depth = scan->depth;
          scan->line = has_cells ? scan->line : line;
          scan->inner += (strchr (OPENERS, *p) != NULL) - (strchr (CLOSERS, *p) != NULL);
          g_string_append_len (scan->cells, p, quote != NULL ? quote - p + 1 : 1);
          p = quote != NULL ? quote : p;
        }
      if (scan->rows->len > LLK_WORD_SPLIT_LIMIT)
        return FALSE;
    }

  /* In one pair of brackets, each line is a row. */
  if (scan->depth == 1)
    end_row (scan);
  else if (scan->cells->len > 0)
    g_string_append_c (scan->cells, ' ');
  return TRUE;
}

static gboolean
refuse_brackets (guint line, GError **error)
{
  return llk_file_fail (
      error, LLK_FILE_ERROR_SYNTAX,
      _ ("The brackets at line %u do not enclose whole rows; take them out, or put a kind that has one in single quotes"),
      line);
}

static gboolean
unwrap_array (GArray *rows, guint start, GStringChunk *texts, GError **error)
{
  g_autoptr (GArray) found = llk_link_rows_new ();
  g_autoptr (GString) cells = g_string_new (NULL);
  g_autofree char *first = replace (PREFIX, ROW (rows, start)->text, "");
  Scan scan = { found, texts, cells };
  guint end = start;

  while (end < rows->len
         && scan_line (&scan, end == start ? first : ROW (rows, end)->text, ROW (rows, end)->line))
    end++;
  if (end < rows->len || scan.depth != 0 || found->len == 0)
    /* Brackets that stand alone, or in rows with no separator, may be the tiles themselves. */
    return !matches ("^[\\[{(]++(?:\\s*$|[\\w\"'.*-]++[\\s,;]|\\s.*,)", first)
           || refuse_brackets (ROW (rows, MIN (end, rows->len - 1))->line, error);
  if (found->len == 1 && matches ("^(?:([\"'])[^\"']{2,}+\\1[\\s,]*+){2,}$", ROW (found, 0)->text))
    return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX,
                          _ ("Line %u may be one row or several; write each row on a line of its own"),
                          ROW (found, 0)->line);

  /* The line above may be a title, or the start of a declaration. */
  g_array_set_size (rows, start > 0 && !matches ("^\\s*\\{\\s*$|=\\s*$", ROW (rows, 0)->text) ? start : 0);
  g_array_append_vals (rows, found->data, found->len);
  return TRUE;
}

/* Whether the kinds of the rows from @start on pair off. */
static gboolean
pair_off (const GArray *rows, guint start)
{
  g_autoptr (GHashTable) odd = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = start; i < rows->len; i++)
    {
      g_autoptr (GPtrArray) words = llk_word_split (ROW (rows, i)->text, LLK_SPLIT_FIELDS);

      for (guint k = 0; words != NULL && k < words->len; k++)
        if (!g_strv_contains ((const char *[]){ "", ".", "0", "*", NULL }, words->pdata[k])
            && !g_hash_table_remove (odd, words->pdata[k]))
          g_hash_table_add (odd, g_strdup (words->pdata[k]));
    }
  return g_hash_table_size (odd) == 0;
}

/* The first row is a heading if its words are all different, and the tiles pair off only without it. */
static gboolean
names_columns (const GArray *rows)
{
  return !matches ("(?<!\\w)(\\w++).*(?<!\\w)\\1(?!\\w)", ROW (rows, 0)->text) && !pair_off (rows, 0)
         && pair_off (rows, 1);
}

/* Every row but a title must be in bars, or have one between each two cells: otherwise a bar is a tile, as it
 * is in single quotes. */
static gboolean
is_table (const GArray *rows)
{
  for (guint i = rows->len > 1 ? 1 : 0; i < rows->len; i++)
    if (matches ("(?:^|\\s)'(?:[^']|'')*?" BAR, ROW (rows, i)->text)
        || !matches (RULED "|^\\s*+" BAR ".*[^\\s|].*" BAR "\\s*+$|^\\s*+(?:" BAR "\\s++)++" BAR
                           "\\s*+$|^\\s*+(?:(?:(?!" BAR ")[^\\s,;])++\\s*+" BAR "\\s*+)++(?:(?!" BAR
                           ")[^\\s,;])++\\s*+$",
                     ROW (rows, i)->text))
      return FALSE;
  return rows->len > 1 || matches (BAR ".*" BAR ".*" BAR, ROW (rows, 0)->text);
}

static void
unwrap_table (GArray *rows, GStringChunk *texts, GPtrArray *notes)
{
  const gboolean has_heading = rows->len > 2 && !matches (RULED, ROW (rows, 0)->text)
                               && matches (RULED, ROW (rows, 1)->text) && matches (BAR, ROW (rows, 0)->text);

  for (guint i = rows->len; i-- > 0;)
    {
      g_autofree char *inner = replace ("^\\s*+" BAR "(.*)" BAR "\\s*+$", ROW (rows, i)->text, "\\1");
      g_autofree char *plain = replace (BAR, inner, ",");

      if (matches (RULED, ROW (rows, i)->text))
        g_array_remove_index (rows, i);
      else
        ROW (rows, i)->text = g_string_chunk_insert (texts, plain);
    }

  /* Markdown wants a heading, so people leave it empty, name the columns in it, or put the first row there.
   */
  if (has_heading && rows->len > 1 && (matches ("^[\\s,]*+$", ROW (rows, 0)->text) || names_columns (rows)))
    {
      g_ptr_array_add (notes, g_strdup_printf (_ ("Line %u was skipped as a title"), ROW (rows, 0)->line));
      g_array_remove_index (rows, 0);
    }
}

gboolean
llk_link_rows_unwrap (GArray *rows, GStringChunk *texts, GPtrArray *notes, GError **error)
{
  const guint start = rows->len > 0 ? find_array (rows) : 0;

  if (start < rows->len)
    return unwrap_array (rows, start, texts, error);
  if (rows->len > 0 && is_table (rows))
    unwrap_table (rows, texts, notes);
  return TRUE;
}

gboolean
llk_link_rows_check_brackets (const GArray *rows, GError **error)
{
  for (guint i = 0; i < rows->len; i++)
    {
      const LlkLinkRow *row = ROW (rows, i);
      gboolean is_open = FALSE;

      for (guint k = 0; k < row->cells->len && strchr (row->text, '\'') == NULL; k++)
        {
          const char *cell = row->cells->pdata[k];
          const gboolean opens = strpbrk (cell, "[{") != NULL;

          if (strlen (cell) < 2 || opens == (strpbrk (cell, "]}") != NULL))
            continue;
          if (is_open && !opens)
            return refuse_brackets (row->line, error);
          is_open = opens;
        }
    }
  return TRUE;
}
