#pragma once

#include "core/llk-random.h"

/* What the commands of lianliankan-cli share: argument parsing, input, output and progress. */

/* One command of lianliankan-cli. Lists of them end with a NULL name. */
typedef struct
{
  const char *name;
  const char *operands; /* "FILE MOVES", or NULL; each word is one operand, and “[N]” may be left out */
  const char *summary;  /* marked for translation */
  const char *example;  /* what follows the name in an example */
  const GOptionEntry *options; /* or NULL */

  /* Called once the options are parsed. @out is printed if it succeeds. The error's domain and code choose
   * the exit status. */
  gboolean (*run) (char **operands, GString *out, GError **error);
} LlkCommand;

/* Reports a bad value of an option, and returns FALSE. Bad usage, here and below, is a G_OPTION_ERROR. */
gboolean llk_command_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* These two take the text of an option, and leave their result alone when it is NULL. */
gboolean llk_command_parse_number (const char *option, const char *text, guint min, guint max, guint *number,
                                   GError **error);
gboolean llk_command_parse_size (const char *text, int max_side, int *width, int *height, GError **error);

/* Seeds @random from the text of --seed, or freshly when that is NULL. */
gboolean llk_command_parse_seed (const char *text, LlkRandom *random, GError **error);

/* Turns a file's contents into an object, or returns NULL. It may set @note to a warning. */
typedef gpointer (*LlkParseFunc) (GBytes *bytes, char **note, GError **error);

/* Reads and parses a file, or standard input for "-". Errors and notes start with the file's name. */
gpointer llk_command_load (const char *path, gsize limit, LlkParseFunc parse, GError **error);

/* The name that messages give to an input file. */
char *llk_command_name_file (const char *path);

/* Tells the user something about an input file, on standard error. Each line of @note is prefixed. */
void llk_command_note (const char *path, const char *note);

/* Writes to standard output, as an LlkOutput does. */
gboolean llk_command_print (const char *text, GError **error);

/* A counter on standard error, shown only on a terminal and after half a second. */
typedef struct
{
  guint total;
  gint64 next_update;
  gboolean shown;
} LlkProgressLine;

LlkProgressLine llk_progress_line_start (guint total);
void llk_progress_line_update (LlkProgressLine *progress, guint done);

/* Erases the counter. */
void llk_progress_line_clear (LlkProgressLine *progress);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LlkProgressLine, llk_progress_line_clear)
