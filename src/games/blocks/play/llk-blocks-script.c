#include "games/blocks/play/llk-blocks-script.h"

#include "core/llk-error.h"
#include "core/llk-text.h"
#include "core/text/llk-spreadsheet-input.h"
#include "games/blocks/play/llk-blocks-piece.h"
#include "games/blocks/play/llk-blocks-play.h"

#include <glib/gi18n.h>

#define SEPARATORS " \t,;\"'"
#define QUEUE_PATTERN "^[" SEPARATORS "]*+queue[" SEPARATORS "]*+[:：][" SEPARATORS "IOTSZJL]*+(?:#|$)"

typedef enum
{
  KEY_LEFT,
  KEY_RIGHT,
  KEY_CW,
  KEY_CCW,
  KEY_DOWN,
  KEY_FALL,
  KEY_DROP,
  KEY_HOLD,
  KEY_FLIP
} Key;

static const char *const key_names[] = {
  "left", "right", "cw", "ccw", "down", "fall", "drop", "hold", "flip"
};

typedef struct
{
  GString *queue;
  GByteArray *keys;                               /* Key */
  guint8 rows[LLK_BLOCKS_ROWS][LLK_BLOCKS_WIDTH]; /* from the top down */
  int n_rows;
  gboolean has_queue;
} Script;

/* Reads a line, or what follows its heading. */
typedef gboolean (*Reader) (Script *script, const char *text, GError **error);

/* The word at or after @cursor, which moves past it. NULL at the end, or at a comment. */
static char *
take_word (const char **cursor)
{
  const char *start = *cursor + strspn (*cursor, SEPARATORS);
  const gsize length = strcspn (start, SEPARATORS "#");

  *cursor = start + length;
  return length > 0 ? g_strndup (start, length) : NULL;
}

static gboolean
read_queue (Script *script, const char *text, GError **error)
{
  script->has_queue = TRUE;
  for (;;)
    {
      g_autofree char *word = take_word (&text);

      if (word == NULL)
        return TRUE;
      for (const char *letter = word; *letter != '\0'; letter++)
        {
          if (llk_blocks_shape_from_letter (g_ascii_toupper (*letter)) == LLK_BLOCKS_NONE)
            {
              g_autofree char *excerpt = llk_text_excerpt (word);

              return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX,
                                    _ ("“%s” is not one of the pieces I, O, T, S, Z, J and L"), excerpt);
            }
          g_string_append_c (script->queue, g_ascii_toupper (*letter));
        }
    }
}

static gboolean
read_keys (Script *script, const char *text, GError **error)
{
  for (;;)
    {
      g_autofree char *word = take_word (&text);
      guint8 key = 0;

      if (word == NULL)
        return TRUE;
      while (key < G_N_ELEMENTS (key_names) && g_ascii_strcasecmp (word, key_names[key]) != 0)
        key++;
      if (key == G_N_ELEMENTS (key_names))
        {
          g_autofree char *excerpt = llk_text_excerpt (word);

          return llk_file_fail (
              error, LLK_FILE_ERROR_SYNTAX,
              _ ("“%s” is not one of the keys left, right, cw, ccw, flip, down, fall, drop and hold"),
              excerpt);
        }
      g_byte_array_append (script->keys, &key, 1);
    }
}

static gboolean
is_blank (const char *text)
{
  g_autofree char *word = take_word (&text);

  return word == NULL;
}

/* Fills @row with the first cells, and counts them all. After a whole row, a comment may follow a space. */
static guint
scan_row (const char *text, guint8 row[LLK_BLOCKS_WIDTH])
{
  guint n_cells = 0;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (n_cells == LLK_BLOCKS_WIDTH && *at == '#' && strchr (SEPARATORS, at[-1]) != NULL)
      break;
    else if (strchr (SEPARATORS, *at) == NULL && !g_unichar_iszerowidth (g_utf8_get_char (at)))
      {
        if (n_cells < LLK_BLOCKS_WIDTH)
          row[n_cells] = *at == '.' ? LLK_BLOCKS_NONE : LLK_BLOCKS_GIVEN;
        n_cells++;
      }
  return n_cells;
}

static gboolean
has_only_lone_characters (const char *text)
{
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (strchr (SEPARATORS, *at) == NULL && strchr (SEPARATORS, *g_utf8_next_char (at)) == NULL)
      return FALSE;
  return TRUE;
}

/* "#" also fills a cell, so it starts a comment only where the line is not drawn like a row. */
static gboolean
is_drawn_like_a_row (const char *text, gboolean is_whole, gboolean has_gap)
{
  const gsize first_word = strcspn (text, " ");

  if (text[strspn (text, SEPARATORS "#.xX")] == '\0')
    return TRUE;
  if (is_whole)
    return has_gap && (first_word >= LLK_BLOCKS_WIDTH || has_only_lone_characters (text));
  return g_str_has_prefix (text, "##") && text[first_word] == '\0' && strstr (text, "..") != NULL;
}

static gboolean
read_row (Script *script, const char *text, GError **error)
{
  guint8 row[LLK_BLOCKS_WIDTH] = { 0 };
  const guint n_cells = scan_row (text, row);
  const gboolean is_whole = n_cells == LLK_BLOCKS_WIDTH;
  const gboolean has_gap = memchr (row, LLK_BLOCKS_NONE, sizeof row) != NULL;

  if (is_blank (text) && (n_cells <= 1 || !is_drawn_like_a_row (text, is_whole, has_gap)))
    return TRUE;
  if (!is_whole)
    return llk_file_fail (error, LLK_FILE_ERROR_SHAPE,
                          ngettext ("The row has %u cell, but the field is 10 wide",
                                    "The row has %u cells, but the field is 10 wide", n_cells),
                          n_cells);
  if (!has_gap)
    return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, _ ("The row is full, so it would have been cleared"));
  if (script->n_rows == LLK_BLOCKS_ROWS)
    return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, _ ("The field can have 40 rows at most"));
  memcpy (script->rows[script->n_rows++], row, sizeof row);
  return TRUE;
}

static gboolean
read_preamble (Script *script, const char *text, GError **error)
{
  return is_blank (text)
         || llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, _ ("Expected “queue:”, “field:” or “keys:”"));
}

/* A heading chooses the @reader for its own line and those that follow. */
static gboolean
read_line (Script *script, const char *line, Reader *reader, GError **error)
{
  static const struct
  {
    const char *name;
    Reader reader;
  } headings[] = { { "queue", read_queue }, { "field", read_row }, { "keys", read_keys } };
  const char *start = line + strspn (line, SEPARATORS);

  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    if (g_ascii_strncasecmp (start, headings[i].name, strlen (headings[i].name)) == 0)
      {
        const char *rest = start + strlen (headings[i].name);

        rest += strspn (rest, SEPARATORS);
        if (*rest == ':')
          {
            *reader = headings[i].reader;
            return (*reader) (script, rest + 1, error);
          }
      }
  return (*reader) (script, start, error);
}

static gboolean
read_script (Script *script, GBytes *bytes, GError **error)
{
  g_auto (GStrv) lines = llk_text_split_lines (bytes, error);
  Reader reader = read_preamble;

  if (lines == NULL || !llk_spreadsheet_cells_check (lines, 1, error))
    return FALSE;
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autoptr (GString) line = g_string_sized_new (strlen (lines[i]));

      /* Full-width forms and unusual spaces become their plain equals. */
      for (const char *at = lines[i]; *at != '\0'; at = g_utf8_next_char (at))
        {
          gunichar plain = g_utf8_get_char (at);

          if (g_unichar_isspace (plain))
            plain = ' ';
          else if (plain >= 0xff01 && plain <= 0xff5e)
            plain -= 0xff01 - '!';
          g_string_append_unichar (line, plain);
        }
      if (!read_line (script, line->str, &reader, error))
        {
          g_prefix_error (error, _ ("Line %u: "), i + 1);
          return FALSE;
        }
    }
  return script->has_queue
         || llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, _ ("The script has no “queue:” line"));
}

static void
play_key (LlkBlocksState *state, Key key)
{
  switch (key)
    {
    case KEY_LEFT:
    case KEY_RIGHT:
      llk_blocks_shift (state, key == KEY_RIGHT ? 1 : -1);
      break;
    case KEY_CW:
    case KEY_CCW:
      llk_blocks_turn (state, key == KEY_CW ? 1 : -1);
      break;
    case KEY_DOWN:
    case KEY_FALL:
      while (llk_blocks_fall (state, TRUE) && key == KEY_FALL)
        ;
      break;
    case KEY_FLIP:
      llk_blocks_flip (state);
      break;
    case KEY_DROP:
      llk_blocks_drop (state);
      break;
    case KEY_HOLD:
      llk_blocks_hold (state);
      break;
    }
}

static char *
describe (const LlkBlocksState *state)
{
  static const guint8 empty[LLK_BLOCKS_WIDTH];
  GString *text = g_string_new (NULL);
  int row = LLK_BLOCKS_ROWS - 1;

  g_string_printf (text, "score: %d\nlines: %u\nover: %s\nfield:\n", state->score, state->lines,
                   llk_status_is_over (state->status) ? "yes" : "no");
  while (row >= 0 && memcmp (state->cells[row], empty, sizeof empty) == 0)
    row--;
  for (; row >= 0; row--)
    {
      for (int column = 0; column < LLK_BLOCKS_WIDTH; column++)
        g_string_append_c (text, LLK_BLOCKS_LETTERS[state->cells[row][column]]);
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

char *
llk_blocks_play_script (GBytes *bytes, GError **error)
{
  g_autoptr (GString) queue = g_string_new (NULL);
  g_autoptr (GByteArray) keys = g_byte_array_new ();
  Script script = { .queue = queue, .keys = keys };
  LlkBlocksState state = llk_blocks_state_make (LLK_BLOCKS_MARATHON, 1, 0);

  if (!read_script (&script, bytes, error))
    return NULL;
  for (int row = 0; row < script.n_rows; row++)
    memcpy (state.cells[row], script.rows[script.n_rows - 1 - row], LLK_BLOCKS_WIDTH);
  state.script_queue = queue->str;
  llk_blocks_begin (&state);
  for (guint i = 0; i < keys->len && state.piece.shape != LLK_BLOCKS_NONE; i++)
    play_key (&state, keys->data[i]);
  return describe (&state);
}

gboolean
llk_blocks_is_script (GBytes *bytes)
{
  g_auto (GStrv) lines =
      g_bytes_get_size (bytes) <= LLK_BLOCKS_SCRIPT_LIMIT ? llk_text_split_lines (bytes, NULL) : NULL;
  g_autoptr (GRegex) queue = g_regex_new (QUEUE_PATTERN, G_REGEX_CASELESS, 0, NULL);

  for (char **line = lines; line != NULL && *line != NULL; line++)
    if (g_regex_match (queue, *line, 0, NULL))
      return TRUE;
  return FALSE;
}
