#include "core/text/llk-spreadsheet-input.h"

#include "core/llk-error.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_WORD_BYTES 64 /* normalizing is quadratic in a run of accents */
#define MAX_NUMBER 1e9
#define DECIMAL_PATTERN "^-?[0-9]++(?:\\.[0-9]++(?:[eE][+-][0-9]++)?|[eE][+-][0-9]++)$"
#define ERROR_PATTERN                                                                                        \
  "(?:^|[,;\\t])[ \"]*+(#(?:N/A|NAME\\?|(?:DIV/0|REF|VALUE|NUM|NULL|SPILL|CALC|ERROR)!))[ \"]*+(?:[,;\\t]|$)"

char *
llk_spreadsheet_cell_normalize (const char *word)
{
  g_autofree char *normal = NULL;
  g_autoptr (GString) plain = NULL;
  char *end = NULL;
  double number;

  if (strlen (word) > MAX_WORD_BYTES)
    return g_strdup (word);
  normal = g_utf8_normalize (word, -1, G_NORMALIZE_NFKC);
  plain = g_string_new (normal);
  g_string_replace (plain, "−", "-", 1);
  number = g_ascii_strtod (plain->str, &end);
  if (*end == '\0' && strpbrk (plain->str, ".eE") != NULL && ABS (number) < MAX_NUMBER
      && number == (int) number && g_regex_match_simple (DECIMAL_PATTERN, plain->str, 0, 0))
    return g_strdup_printf ("%d", (int) number);
  return g_strdup (plain->str);
}

gboolean
llk_spreadsheet_cells_check (GStrv lines, guint first_line, GError **error)
{
  g_autoptr (GRegex) regex = g_regex_new (ERROR_PATTERN, 0, 0, NULL);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autoptr (GMatchInfo) match = NULL;

      if (strchr (lines[i], '#') != NULL && g_regex_match (regex, lines[i], 0, &match))
        {
          g_autofree char *cell = g_match_info_fetch (match, 1);

          return llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, _ ("Line %u has the spreadsheet error “%s”"),
                                first_line + i, cell);
        }
    }
  return TRUE;
}
