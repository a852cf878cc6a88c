#include "games/mines/board/llk-mines-file.h"

#include "core/llk-error.h"
#include "core/llk-text.h"
#include "core/text/llk-spreadsheet-input.h"

#include <glib/gi18n.h>

#define MBF_HEADER_SIZE 4

/* Normalizing is slow, and quadratic in a run of accents. A replay's events are never looked at. */
#define MAX_LINE_BYTES 2048
#define MAX_TEXT_BYTES ((gsize) 256 * 1024)

#define MIN_ROW_START 3
#define NOT_A_CELL (-1)
#define UNSTATED (-1)

typedef enum
{
  KEY_MINES,
  KEY_WIDTH,
  KEY_HEIGHT,
  N_KEYS
} Key;

typedef struct
{
  gboolean is_position;
  gboolean is_dot_mine; /* JSMinesweeper's */
  guint line;
  int stated[N_KEYS];
  guint stated_on[N_KEYS];
  guint title_line; /* or 0 */
  guint size_line;  /* or 0 */
  int size[2];
  int width;
  int height;
  guint8 cells[LLK_MINES_MAX_CELLS];
} Reader;

static gboolean
is_one_of (gunichar c, const char *characters)
{
  return g_utf8_strchr (characters, -1, c) != NULL;
}

static gboolean
is_padding (gunichar c)
{
  return g_unichar_isspace (c) || is_one_of (c, ",;、|\"'“”‘’\u200b\ufeff");
}

static const char *
skip_padding (const char *text)
{
  while (*text != '\0' && is_padding (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return text;
}

static int
read_cell (const Reader *self, gunichar c)
{
  if (!self->is_position && is_one_of (c, "*x"))
    return LLK_MINES_MINE;
  if (!self->is_position)
    return is_one_of (c, ".0。·") ? 0 : NOT_A_CELL;
  if (c >= '0' && c <= '8')
    return (int) (c - '0');
  return is_one_of (c, self->is_dot_mine ? "hf?" : "#f?") ? LLK_MINES_COVERED : NOT_A_CELL;
}

/* Whether the line holds a word. A row with a typo does not, and so is never skipped. */
static gboolean
is_prose (const Reader *self, const char *line)
{
  gunichar last = 0;

  for (; *line != '\0'; line = g_utf8_next_char (line))
    {
      const gunichar c = g_utf8_get_char (line);
      const gboolean is_letter = g_unichar_isalpha (c) && read_cell (self, c) == NOT_A_CELL;

      if (is_letter && last != 0 && c != last)
        return TRUE;
      last = is_letter ? c : 0;
    }
  return FALSE;
}

/* A row with a remark after it must not be lost as a title. */
static gboolean
is_title (const Reader *self, const char *text)
{
  const char *at = text;

  for (int i = 0; i < MIN_ROW_START; i++, at = skip_padding (g_utf8_next_char (at)))
    if (*at == '\0' || read_cell (self, g_utf8_get_char (at)) == NOT_A_CELL)
      return is_prose (self, text);
  return FALSE;
}

/* Returns the text after the key, or NULL if the line does not start with one. */
static const char *
find_key (const char *text, Key *key)
{
  static const char *const names[] = { "mines", "width", "height" };

  for (*key = 0; *key < N_KEYS; (*key)++)
    if (g_str_has_prefix (text, names[*key]))
      {
        const char *rest = skip_padding (text + strlen (names[*key]));

        if (*rest == ':' || *rest == '=')
          return skip_padding (rest + 1);
        if (g_ascii_isdigit (*rest))
          return rest;
      }
  return NULL;
}

/* Whether "Mines" followed by @rest is a title, such as "Mines 9x9", and not the total. */
static gboolean
names_the_game (const Reader *self, const char *rest)
{
  return self->height == 0
         && (is_prose (self, rest) || strchr (rest, 'x') != NULL || strstr (rest, "×") != NULL);
}

static gboolean
read_value (Reader *self, Key key, const char *text, GError **error)
{
  char *end = NULL;
  const guint64 value = g_ascii_strtoull (text, &end, 10);

  if (!g_ascii_isdigit (*text) || *skip_padding (end) != '\0' || value > LLK_MINES_MAX_CELLS)
    return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, _ ("Line %u needs a whole number from 0 to %d"),
                          self->line, LLK_MINES_MAX_CELLS);
  if (self->stated[key] != UNSTATED && self->stated[key] != (int) value)
    return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, _ ("Line %u contradicts line %u"), self->line,
                          self->stated_on[key]);
  self->stated[key] = (int) value;
  self->stated_on[key] = self->line;
  return TRUE;
}

static gboolean
refuse_character (const Reader *self, gunichar c, GError **error)
{
  char text[8] = { 0 };

  g_unichar_to_utf8 (c, text);
  if (self->is_dot_mine)
    return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX,
                          _ ("Line %u has “%s”, but the cells of a .mine file are 0 to 8, H and F"),
                          self->line, text);
  if (self->is_position)
    return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX,
                          _ ("Line %u has “%s”, but a position’s cells are 0 to 8, # and F"), self->line,
                          text);
  return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, _ ("Line %u has “%s”, but a board’s cells are * and ."),
                        self->line, text);
}

static gboolean
read_row (Reader *self, const char *text, GError **error)
{
  int n_cells = 0;
  int n_separators = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      const gunichar c = g_utf8_get_char (text);
      const int cell = read_cell (self, c);

      n_separators += is_one_of (c, ",;、") || (c == '\t' && n_cells > 0);
      if (is_padding (c))
        continue;
      if (cell == NOT_A_CELL)
        return refuse_character (self, c, error);
      if (n_separators > (n_cells > 0))
        return llk_file_fail (error, LLK_FILE_ERROR_SHAPE,
                              _ ("Line %u has an empty field where cell %d should be"), self->line,
                              n_cells + 1);
      if (n_cells == LLK_MINES_MAX_SIDE || self->height == LLK_MINES_MAX_SIDE)
        return llk_file_fail (error, LLK_FILE_ERROR_TOO_LARGE,
                              _ ("Line %u goes past the limit of %d×%d cells"), self->line,
                              LLK_MINES_MAX_SIDE, LLK_MINES_MAX_SIDE);
      self->cells[self->height * self->width + n_cells++] = (guint8) cell;
      n_separators = 0;
    }

  if (self->height > 0 && n_cells != self->width)
    return llk_file_fail (error, LLK_FILE_ERROR_SHAPE,
                          ngettext ("Line %u has %d cell, but the first row has %d",
                                    "Line %u has %d cells, but the first row has %d", n_cells),
                          self->line, n_cells, self->width);
  self->width = n_cells;
  self->height++;
  return TRUE;
}

/* A replay is known by its line “Board:”, with the size above it. */
static gboolean
is_rawvf (GStrv lines)
{
  gboolean has_width = FALSE;
  gboolean has_height = FALSE;

  for (; *lines != NULL; lines++)
    {
      const char *text = skip_padding (*lines);

      has_width |= g_ascii_strncasecmp (text, "width:", 6) == 0;
      has_height |= g_ascii_strncasecmp (text, "height:", 7) == 0;
      if (g_ascii_strncasecmp (text, "rawvf_version", 13) == 0)
        return TRUE;
      if (g_ascii_strncasecmp (text, "board:", 6) == 0)
        return has_width && has_height;
    }
  return FALSE;
}

/* The first line of a .mine is WIDTHxHEIGHTxMINES. */
static gboolean
read_dot_mine_size (Reader *self, const char *text)
{
  static const Key keys[] = { KEY_WIDTH, KEY_HEIGHT, KEY_MINES };
  g_auto (GStrv) parts =
      g_regex_split_simple ("^(\\d{1,5}) ?[x×] ?(\\d{1,5}) ?[x×] ?(\\d{1,5})[\\s,;\"]*$", text, 0, 0);

  if (g_strv_length (parts) <= N_KEYS)
    return FALSE;
  for (int i = 0; i < N_KEYS; i++)
    {
      self->stated[keys[i]] = (int) g_ascii_strtoll (parts[i + 1], NULL, 10);
      self->stated_on[keys[i]] = self->line;
    }
  self->is_dot_mine = TRUE;
  return TRUE;
}

/* Programs often write a board's size above its rows, as two numbers in either order. */
static gboolean
read_size_line (Reader *self, const char *text)
{
  g_auto (GStrv) parts =
      g_regex_split_simple ("^([1-9]\\d{0,4})[\\s,;\"]+([1-9]\\d{0,4})[\\s,;\"]*$", text, 0, 0);

  if (g_strv_length (parts) <= 2)
    return FALSE;
  for (int i = 0; i < 2; i++)
    self->size[i] = (int) g_ascii_strtoll (parts[i + 1], NULL, 10);
  self->size_line = self->line;
  return TRUE;
}

static gboolean
read_lines (Reader *self, GStrv lines, GError **error)
{
  const gboolean is_replay = !self->is_position && is_rawvf (lines);
  gboolean in_replay_header = is_replay;
  gsize n_bytes = 0;

  for (self->line = 1; lines[self->line - 1] != NULL; self->line++)
    {
      const gsize length = strlen (lines[self->line - 1]);
      /* Normalizing makes plain the full-width forms, and the ellipsis that editors make of three dots. */
      g_autofree char *plain =
          g_utf8_normalize (length <= MAX_LINE_BYTES ? lines[self->line - 1] : "", -1, G_NORMALIZE_NFKC);
      g_autofree char *line = g_utf8_strdown (plain, -1);
      const char *text = skip_padding (line);
      Key key;
      const char *value = find_key (text, &key);

      n_bytes += length + 1;
      if (length > MAX_LINE_BYTES || n_bytes > MAX_TEXT_BYTES)
        return llk_file_fail (error, LLK_FILE_ERROR_TOO_LARGE,
                              _ ("Line %u takes the text past the limit of 2 KiB a line or 256 KiB in all"),
                              self->line);
      if ((is_replay && g_str_has_prefix (text, "events:"))
          || (self->height == self->stated[KEY_HEIGHT]
              && (self->is_dot_mine
                  || (is_replay && (is_prose (self, text) || strpbrk (text, "123456789") != NULL)))))
        break;
      if (self->is_position && self->height == 0 && read_dot_mine_size (self, text))
        continue;
      if (!self->is_position && !is_replay && self->height == 0 && self->size_line == 0
          && read_size_line (self, text))
        continue;
      if (value != NULL && !(key == KEY_MINES && names_the_game (self, value)))
        {
          if (!read_value (self, key, value, error))
            return FALSE;
        }
      else if (in_replay_header)
        in_replay_header = !g_str_has_prefix (text, "board:");
      else if (*text == '\0' || g_str_has_prefix (text, "```") || (*text == '#' && is_prose (self, text)))
        continue;
      else if (self->height == 0 && is_title (self, text))
        self->title_line = self->line;
      else if (!read_row (self, line, error))
        return FALSE;
    }
  return self->height > 0 || llk_file_fail (error, LLK_FILE_ERROR_SHAPE, _ ("The file has no rows of cells"));
}

static gboolean
check_stated (const Reader *self, const LlkMinesMap *grid, GError **error)
{
  const int actual[N_KEYS] = { (int) grid->n_mines, grid->width, grid->height };

  if (self->is_position && self->stated[KEY_MINES] == UNSTATED)
    return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX,
                          _ ("A position starts with its total, such as “mines: 10”"));
  if (self->size_line != 0 && !(self->size[0] == grid->width && self->size[1] == grid->height)
      && !(self->size[0] == grid->height && self->size[1] == grid->width))
    return llk_file_fail (error, LLK_FILE_ERROR_SHAPE,
                          _ ("Line %u looks like a size line, but the rows below it are %u×%u cells"),
                          self->size_line, (guint) grid->width, (guint) grid->height);
  for (Key key = 0; key < N_KEYS; key++)
    if (self->stated[key] != UNSTATED && self->stated[key] != actual[key])
      return llk_file_fail (error, LLK_FILE_ERROR_SHAPE, _ ("Line %u says %d, but the rows give %d"),
                            self->stated_on[key], self->stated[key], actual[key]);
  return TRUE;
}

static LlkMinesMap *
parse_text (GBytes *bytes, gboolean is_position, char **note, GError **error)
{
  Reader reader = { .is_position = is_position, .stated = { UNSTATED, UNSTATED, UNSTATED } };
  g_auto (GStrv) lines = llk_text_split_lines (bytes, error);
  g_autoptr (LlkMinesMap) grid = NULL;

  if (lines == NULL || !llk_spreadsheet_cells_check (lines, 1, error) || !read_lines (&reader, lines, error))
    return NULL;
  grid = llk_mines_map_new (reader.width, reader.height, MAX (reader.stated[KEY_MINES], 0), 0);
  memcpy (grid->cells, reader.cells, (gsize) reader.width * reader.height);
  if (!is_position)
    llk_mines_board_count (grid);
  if (!check_stated (&reader, grid, error))
    return NULL;
  if (note != NULL && reader.title_line > 0)
    *note = g_strdup_printf (_ ("Line %u was skipped as a title"), reader.title_line);
  return g_steal_pointer (&grid);
}

/* An .mbf has no signature, but its length follows from its count, and it holds bytes that text does not. */
static gboolean
is_mbf (const guint8 *data, gsize size)
{
  if (size < MBF_HEADER_SIZE || data[0] == 0 || data[1] == 0
      || size != MBF_HEADER_SIZE + 2 * (gsize) (data[2] << 8 | data[3]))
    return FALSE;
  for (gsize i = 0; i < size; i++)
    if (data[i] < '\t')
      return TRUE;
  return FALSE;
}

static LlkMinesBoard *
parse_mbf (const guint8 *data, gsize size, GError **error)
{
  g_autoptr (LlkMinesBoard) board = llk_mines_map_new (data[0], data[1], 0, 0);

  if (MAX (board->width, board->height) > LLK_MINES_MAX_SIDE)
    {
      llk_file_fail (error, LLK_FILE_ERROR_TOO_LARGE, _ ("A board can be from 1×1 to %d×%d"),
                     LLK_MINES_MAX_SIDE, LLK_MINES_MAX_SIDE);
      return NULL;
    }
  for (gsize at = MBF_HEADER_SIZE; at < size; at += 2)
    {
      const LlkCell cell = LLK_CELL (data[at], data[at + 1]);

      if (!llk_mines_map_contains (board, cell) || board->cells[llk_mines_map_index (board, cell)] != 0)
        {
          llk_file_fail (error, LLK_FILE_ERROR_SHAPE,
                         _ ("The mine at column %d, row %d is off the board or listed twice"),
                         cell.column + 1, cell.row + 1);
          return NULL;
        }
      board->cells[llk_mines_map_index (board, cell)] = LLK_MINES_MINE;
    }
  llk_mines_board_count (board);
  return g_steal_pointer (&board);
}

LlkMinesBoard *
llk_mines_board_parse (GBytes *bytes, char **note, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  return is_mbf (data, size) ? parse_mbf (data, size, error) : parse_text (bytes, FALSE, note, error);
}

LlkMinesPosition *
llk_mines_position_parse (GBytes *bytes, char **note, GError **error)
{
  return parse_text (bytes, TRUE, note, error);
}

char *
llk_mines_board_to_text (const LlkMinesBoard *board)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < board->width * board->height; i++)
    {
      g_string_append_c (text, board->cells[i] == LLK_MINES_MINE ? '*' : '.');
      if ((i + 1) % board->width == 0)
        g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}
