#include "core/cli/llk-cli-command.h"

#include "core/llk-file.h"
#include "core/llk-output.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define PROGRESS_DELAY (G_USEC_PER_SEC / 2)
#define PROGRESS_INTERVAL (G_USEC_PER_SEC / 10)

gboolean
llk_command_refuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, args));
  va_end (args);
  return FALSE;
}

gboolean
llk_command_parse_number (const char *option, const char *text, guint min, guint max, guint *number,
                          GError **error)
{
  guint64 value;

  if (text == NULL)
    return TRUE;
  if (!g_ascii_string_to_unsigned (text, 10, min, max, &value, NULL))
    return llk_command_refuse (error, _ ("%s takes a whole number from %u to %u, not “%s”"), option, min, max,
                               text);
  *number = (guint) value;
  return TRUE;
}

gboolean
llk_command_parse_size (const char *text, int max_side, int *width, int *height, GError **error)
{
  g_auto (GStrv) sides = NULL;
  guint64 columns;
  guint64 rows;

  if (text == NULL)
    return TRUE;
  sides = g_regex_split_simple ("\\s*[xX×*]\\s*", text, 0, 0);
  if (g_strv_length (sides) != 2 || !g_ascii_string_to_unsigned (sides[0], 10, 1, max_side, &columns, NULL)
      || !g_ascii_string_to_unsigned (sides[1], 10, 1, max_side, &rows, NULL))
    return llk_command_refuse (
        error, _ ("--size takes a width and a height from 1 to %d, such as 18x8, not “%s”"), max_side, text);
  *width = (int) columns;
  *height = (int) rows;
  return TRUE;
}

gboolean
llk_command_parse_seed (const char *text, LlkRandom *random, GError **error)
{
  *random = llk_random_seeded (llk_random_fresh_seed ());
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &random->state, NULL))
    return TRUE;
  return llk_command_refuse (
      error, _ ("--seed takes a whole number from 0 to 18446744073709551615, not “%s”"), text);
}

char *
llk_command_name_file (const char *path)
{
  return g_str_equal (path, "-") ? g_strdup (_ ("standard input")) : g_filename_display_name (path);
}

gpointer
llk_command_load (const char *path, gsize limit, LlkParseFunc parse, GError **error)
{
  g_autoptr (GBytes) bytes = llk_file_read (path, limit, error);
  g_autofree char *name = llk_command_name_file (path);
  g_autofree char *note = NULL;
  gpointer result = bytes != NULL ? parse (bytes, &note, error) : NULL;

  if (result == NULL)
    g_prefix_error (error, "%s: ", name);
  else if (note != NULL)
    llk_command_note (path, note);
  return result;
}

void
llk_command_note (const char *path, const char *note)
{
  g_autofree char *name = llk_command_name_file (path);
  g_auto (GStrv) lines = g_strsplit (note, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    g_printerr ("lianliankan-cli: %s: %s\n", name, *line);
}

gboolean
llk_command_print (const char *text, GError **error)
{
  g_autoptr (LlkOutput) output = llk_output_open ("-", error);

  return output != NULL && llk_output_write (output, text, error);
}

LlkProgressLine
llk_progress_line_start (guint total)
{
  return (LlkProgressLine){ .total = total,
                            .next_update = isatty (STDERR_FILENO) ? g_get_monotonic_time () + PROGRESS_DELAY
                                                                  : G_MAXINT64 };
}

void
llk_progress_line_update (LlkProgressLine *progress, guint done)
{
  const gint64 now = g_get_monotonic_time ();

  if (now < progress->next_update)
    return;
  g_printerr ("\r%u / %u", done, progress->total);
  progress->next_update = now + PROGRESS_INTERVAL;
  progress->shown = TRUE;
}

void
llk_progress_line_clear (LlkProgressLine *progress)
{
  if (progress->shown)
    g_printerr ("\r\033[K");
  progress->shown = FALSE;
}
