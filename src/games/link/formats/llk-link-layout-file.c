#include "games/link/formats/llk-link-layout-file.h"

#include "core/llk-error.h"
#include "core/llk-file.h"
#include "core/llk-text.h"
#include "games/link/formats/llk-link-file.h"
#include "games/link/formats/llk-link-kmahjongg.h"

#include <glib/gi18n.h>
#include <string.h>

#define MARKS "#XxOo@*"
#define HOLLOW "□○⬜◻◽▫▢◯⚪◇☐△▽☆♡〇◦░🤍⬡◌⬚"
#define VARIATION_SELECTOR 0xfe0f

static gboolean
is_made_of (const char *line, const char *characters)
{
  return line[strspn (line, characters)] == '\0';
}

/* A board file takes a line that starts with # for a comment, but # is what many people draw with. */
static void
replace_hashes (GStrv lines)
{
  static const char hash_row[] = "#.*0_- \t,;\"";
  int balance = 0;

  for (char **line = lines; *line != NULL; line++)
    if (strchr (*line, '#') == NULL)
      balance -= !is_made_of (*line, hash_row) && strchr (*line, ':') == NULL;
    else
      balance += is_made_of (*line, hash_row);
  for (char **line = lines; *line != NULL; line++)
    if (balance >= 0 && is_made_of (*line, hash_row))
      g_strdelimit (*line, "#", 'X');
}

static gboolean
is_drawn_row (const char *line)
{
  return *line != '#' && is_made_of (line, MARKS " ") && strpbrk (line, MARKS) != NULL;
}

/* Where gaps are drawn as spaces, rewrites the rows with dots, all of one width. */
static void
fill_gaps (GStrv lines)
{
  gboolean uses_column[2] = { FALSE, FALSE };
  gsize width = 0;
  guint n_others = 0;
  gsize step;

  for (char **line = lines; *line != NULL; line++)
    if (is_drawn_row (*line))
      for (gsize i = 0; (*line)[i] != '\0'; i++)
        {
          uses_column[i % 2] |= (*line)[i] != ' ';
          width = (*line)[i] != ' ' ? MAX (width, i + 1) : width;
        }
    else if (**line != '#' && !is_made_of (*line, " \t") && strchr (*line, ':') == NULL)
      {
        /* The only other line allowed is a title, above the drawing. */
        if (width > 0 || ++n_others > 1 || is_made_of (*line, MARKS ".0_- \t,;"))
          return;
      }
  if (width > (gsize) LLK_LINK_MAX_SIDE * 4)
    return;

  step = uses_column[0] && uses_column[1] ? 1 : 2;
  for (char **line = lines; *line != NULL; line++)
    if (is_drawn_row (*line))
      {
        GString *row = g_string_new (NULL);
        const gsize length = strlen (*line);

        for (gsize i = uses_column[0] ? 0 : 1; i < width; i += step)
          g_string_append_printf (row, "%c ", i < length && (*line)[i] != ' ' ? (*line)[i] : '.');
        g_free (*line);
        *line = g_string_free (row, FALSE);
      }
}

/* The one symbol that @line draws with, among stones and spaces; or 0. */
static gunichar
find_symbol (const char *line)
{
  gunichar symbol = 0;

  for (; *line != '\0'; line = g_utf8_next_char (line))
    {
      const gunichar c = g_utf8_get_char (line);

      if (c == '*' || c == VARIATION_SELECTOR || (g_unichar_isspace (c) && c != '\t'))
        continue;
      if (symbol != 0 && c != symbol)
        return 0;
      symbol = c;
    }
  return symbol;
}

/* @line in X and spaces. Where the drawing @is_padded, a wide symbol lines up with two spaces. */
static char *
transcribe (const char *line, gboolean is_padded)
{
  GString *row = g_string_new (NULL);

  for (; *line != '\0'; line = g_utf8_next_char (line))
    {
      const gunichar c = g_utf8_get_char (line);

      if (c != VARIATION_SELECTOR)
        g_string_append_c (row, g_unichar_isspace (c) ? ' ' : c == '*' ? '*' : 'X');
      if (is_padded && g_unichar_iswide (c))
        g_string_append_c (row, ' ');
    }
  return g_strchomp (g_string_free (row, FALSE));
}

/* Counts the rows that are not centred like the first; most shapes are symmetric. Returns G_MAXINT if the
 * symbols do not align with whole cells. */
static int
count_lopsided (GStrv lines, gunichar symbol, gboolean is_padded)
{
  int n_lopsided = 0;
  gsize first = 0;

  for (char **line = lines; *line != NULL; line++)
    if (find_symbol (*line) == symbol)
      {
        g_autofree char *row = transcribe (*line, is_padded);
        const gsize ends = strspn (row, " ") + strlen (row);

        for (gsize i = 1; is_padded && i < strlen (row); i += 2)
          if (row[i] != ' ')
            return G_MAXINT;
        first = first != 0 ? first : ends;
        n_lopsided += ends != first;
      }
  return n_lopsided;
}

/* Where one symbol and spaces draw the shape, puts X in the symbol's place. */
static void
replace_symbol (GStrv lines)
{
  gunichar symbol = 0;
  gboolean is_padded;

  for (char **line = lines; *line != NULL; line++)
    if (find_symbol (*line) != 0 && symbol == 0)
      symbol = find_symbol (*line);
    else if (symbol != 0 && find_symbol (*line) != symbol && **line != '#' && !is_made_of (*line, " \t*")
             && strchr (*line, ':') == NULL)
      return;
  if (symbol == 0 || (symbol < 128 && strchr (MARKS ".0-_,;\"`", (int) symbol) != NULL))
    return;
  is_padded = g_unichar_iswide (symbol)
              && count_lopsided (lines, symbol, TRUE) <= count_lopsided (lines, symbol, FALSE);
  for (char **line = lines; *line != NULL; line++)
    if (find_symbol (*line) == symbol)
      {
        g_autofree char *old = *line;

        *line = transcribe (old, is_padded);
      }
}

static gboolean
is_hollow (const char *word)
{
  return g_utf8_strchr (HOLLOW, -1, g_utf8_get_char (word)) != NULL;
}

static gboolean
is_gap (const char *word)
{
  return g_strv_contains ((const char *[]){ "-", "_", "·", "。", "．", NULL }, word);
}

/* The words that stand for tiles. Hollow symbols do only where nothing else does. */
static GPtrArray *
list_tiles (const LlkLinkFile *file)
{
  GPtrArray *tiles = g_ptr_array_new ();

  for (int hollow = FALSE; hollow <= TRUE && tiles->len == 0; hollow++)
    for (guint i = 0; i < file->words->len; i++)
      if (!is_gap (file->words->pdata[i]) && is_hollow (file->words->pdata[i]) == hollow)
        g_ptr_array_add (tiles, file->words->pdata[i]);
  return tiles;
}

static void
forget_kinds (LlkLinkFile *file, GPtrArray *tiles)
{
  for (int i = 0; i < file->field->width * file->field->height; i++)
    if (llk_link_is_tile (file->field->kinds[i]))
      file->field->kinds[i] =
          g_ptr_array_find (tiles, file->words->pdata[file->field->kinds[i] - 1], NULL) ? 1 : LLK_LINK_EMPTY;
}

static LlkLinkField *
cut_out_shape (const LlkLinkField *whole)
{
  LlkCell first = LLK_CELL (whole->width, whole->height);
  LlkCell last = LLK_CELL (0, 0);
  LlkLinkField *field;

  for (int i = 0; i < whole->width * whole->height; i++)
    {
      const LlkCell cell = llk_link_field_cell (whole, i);

      if (llk_link_field_get (whole, cell) == LLK_LINK_EMPTY)
        continue;
      first = LLK_CELL (MIN (first.column, cell.column), MIN (first.row, cell.row));
      last = LLK_CELL (MAX (last.column, cell.column), MAX (last.row, cell.row));
    }
  field = llk_link_field_new (MAX (last.column - first.column + 1, 1), MAX (last.row - first.row + 1, 1));
  field->outside = whole->outside;
  for (int i = 0; i < field->width * field->height; i++)
    field->kinds[i] =
        llk_link_field_get (whole, LLK_CELL (first.column + i % field->width, first.row + i / field->width));
  return field;
}

static gboolean
check_count (guint n_tiles, GError **error)
{
  if (n_tiles == 0)
    llk_file_fail (error, LLK_FILE_ERROR_SHAPE,
                   _ ("The layout has no tiles; write X for a tile, a dot for a gap and * for a stone"));
  else if (n_tiles % 2 != 0)
    llk_file_fail (error, LLK_FILE_ERROR_SHAPE,
                   _ ("A board needs an even number of tiles, but this one has %u"), n_tiles);
  return n_tiles > 0 && n_tiles % 2 == 0;
}

static LlkLinkField *
make_layout (const LlkLinkField *whole, GError **error)
{
  return check_count (llk_link_field_count_tiles (whole), error) ? cut_out_shape (whole) : NULL;
}

static LlkLinkField *
parse_drawing (GStrv lines, char **note, GError **error)
{
  g_autoptr (LlkLinkFile) file = NULL;
  g_autoptr (GPtrArray) tiles = NULL;

  /* Lines are rewritten in place, so the board reader's messages name the right ones. */
  replace_hashes (lines);
  replace_symbol (lines);
  fill_gaps (lines);
  file = llk_link_file_parse_lines (lines, 1, error);
  if (file == NULL)
    return NULL;
  tiles = list_tiles (file);
  forget_kinds (file, tiles);
  if (note != NULL && tiles->len > 1)
    {
      g_autofree char *one = llk_text_excerpt (tiles->pdata[0]);
      g_autofree char *other = llk_text_excerpt (tiles->pdata[1]);

      *note =
          g_strdup_printf (_ ("“%s” and “%s” were both taken for tiles; write a dot for a gap"), one, other);
    }
  return make_layout (file->field, error);
}

LlkLinkField *
llk_link_layout_parse (GBytes *bytes, char **note, GError **error)
{
  g_auto (GStrv) lines = NULL;
  g_autoptr (LlkLinkField) whole = NULL;

  if (g_bytes_get_size (bytes) > LLK_LINK_LAYOUT_LIMIT)
    {
      llk_set_too_large_error (error, LLK_LINK_LAYOUT_LIMIT);
      return NULL;
    }
  lines = llk_text_split_lines (bytes, error);
  if (lines == NULL)
    return NULL;
  if (!llk_link_is_kmahjongg (lines))
    return parse_drawing (lines, note, error);
  whole = llk_link_kmahjongg_parse (lines, error);
  return whole != NULL ? make_layout (whole, error) : NULL;
}
