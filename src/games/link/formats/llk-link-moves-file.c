#include "games/link/formats/llk-link-moves-file.h"

#include "core/llk-error.h"
#include "core/llk-text.h"
#include "core/text/llk-spreadsheet-input.h"
#include "core/text/llk-word-split.h"

#include <glib/gi18n.h>
#include <string.h>

#define N_NUMBERS 4

/* The words of a line up to any comment, without empty fields. Returns NULL for bad quotes. */
static GPtrArray *
split_move (const char *text)
{
  g_autofree char *content = g_strndup (text, strcspn (text, "#"));
  g_autofree char *trimmed = llk_word_trim (content);
  /* A comment in quotes leaves its opening quote behind. */
  GPtrArray *words = llk_word_split (g_str_equal (trimmed, "\"") ? "" : trimmed, LLK_SPLIT_WHITESPACE);

  for (guint i = words != NULL ? words->len : 0; i-- > 0;)
    if (*(const char *) words->pdata[i] == '\0')
      g_ptr_array_remove_index (words, i);
  return words;
}

static gboolean
parse_pair (const GPtrArray *words, LlkLinkPair *pair)
{
  int numbers[N_NUMBERS];

  if (words == NULL || words->len != N_NUMBERS)
    return FALSE;
  for (guint i = 0; i < N_NUMBERS; i++)
    {
      g_autofree char *digits = llk_spreadsheet_cell_normalize (words->pdata[i]);
      gint64 number;

      if (!g_ascii_string_to_signed (digits, 10, -G_MAXINT, G_MAXINT, &number, NULL))
        return FALSE;
      numbers[i] = (int) number - 1;
    }
  *pair = (LlkLinkPair){ { numbers[0], numbers[1] }, { numbers[2], numbers[3] } };
  return TRUE;
}

/* What `link solve` prints first, or the names of the columns. */
static gboolean
is_heading (const GPtrArray *words)
{
  static const char *const names[N_NUMBERS] = { "C1", "R1", "C2", "R2" };
  gboolean matches = words->len == N_NUMBERS;

  for (guint i = 0; matches && i < N_NUMBERS; i++)
    matches = g_ascii_strcasecmp (words->pdata[i], names[i]) == 0;
  return matches || (words->len == 1 && g_ascii_strcasecmp (words->pdata[0], "winnable") == 0);
}

GArray *
llk_link_moves_parse (GBytes *bytes, GError **error)
{
  g_auto (GStrv) lines = llk_text_split_lines (bytes, error);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (LlkLinkFileMove));

  if (lines == NULL || !llk_spreadsheet_cells_check (lines, 1, error))
    return NULL;
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autoptr (GPtrArray) words = split_move (lines[i]);
      LlkLinkFileMove move = { .line = i + 1 };

      if (words != NULL
          && (words->len == 0 || g_str_has_prefix (lines[i], "```")
              || (moves->len == 0 && (is_heading (words) || g_str_has_prefix (lines[i], "sep=")))))
        continue;
      if (!parse_pair (words, &move.pair))
        {
          g_autofree char *excerpt = llk_text_excerpt (lines[i]);

          llk_file_fail (error, LLK_FILE_ERROR_SYNTAX,
                         _ ("Line %u should be four whole numbers, C1 R1 C2 R2, but is “%s”"), move.line,
                         excerpt);
          return NULL;
        }
      g_array_append_val (moves, move);
    }
  return g_steal_pointer (&moves);
}

char *
llk_link_moves_to_text (const GArray *moves)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < moves->len; i++)
    {
      const LlkLinkPair pair = g_array_index (moves, LlkLinkPair, i);

      g_string_append_printf (text, "%d %d %d %d\n", pair.from.column + 1, pair.from.row + 1,
                              pair.to.column + 1, pair.to.row + 1);
    }
  return g_string_free (text, FALSE);
}
