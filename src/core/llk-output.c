#include "core/llk-output.h"

#include "core/llk-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

struct LlkOutput
{
  char *name;
  FILE *stream; /* standard output, a pipe or a device; NULL for a file */

  char *path; /* of a file, with links followed */
  gboolean exists;
  int mode;
  GString *text;
};

static void
set_write_error (GError **error, const char *name, int code)
{
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), _ ("Cannot write to %s: %s"), name,
               g_strerror (code));
}

/* The ordinary file that @path leads to or would create, or NULL. */
static char *
find_file (const char *path)
{
  struct stat info;

  if (lstat (path, &info) != 0)
    return errno == ENOENT && *path != '\0' ? g_strdup (path) : NULL;
  return g_file_test (path, G_FILE_TEST_IS_REGULAR) ? realpath (path, NULL) : NULL;
}

/* Checks now that the file can be written, so that a long run does not fail only at its end. Sets errno. */
static gboolean
prepare_file (LlkOutput *output)
{
  g_autofree char *folder = g_path_get_dirname (output->path);
  struct stat info;

  output->exists = stat (output->path, &info) == 0;
  output->mode = output->exists ? (int) (info.st_mode & 0777) : 0666;
  output->text = g_string_new (NULL);
  return access (folder, W_OK) == 0 && (!output->exists || access (output->path, W_OK) == 0);
}

LlkOutput *
llk_output_open (const char *path, GError **error)
{
  g_autoptr (LlkOutput) output = g_new0 (LlkOutput, 1);

  if (g_str_equal (path, "-"))
    {
      output->name = g_strdup (_ ("standard output"));
      output->stream = stdout;
      return g_steal_pointer (&output);
    }
  output->name = g_filename_display_name (path);
  output->path = find_file (path);
  if (output->path == NULL)
    output->stream = fopen (path, "we");
  if (output->path != NULL ? prepare_file (output) : output->stream != NULL)
    return g_steal_pointer (&output);
  set_write_error (error, output->name, errno);
  return NULL;
}

gboolean
llk_output_write (LlkOutput *output, const char *text, GError **error)
{
  if (output->stream == NULL)
    g_string_append (output->text, text);
  else if (fputs (text, output->stream) == EOF || fflush (output->stream) != 0)
    {
      set_write_error (error, output->name, errno);
      return FALSE;
    }
  return TRUE;
}

gboolean
llk_output_finish (LlkOutput *output, GError **error)
{
  if (output->stream != NULL)
    return TRUE;
  if (!llk_file_replace (output->path, output->text->str, output->text->len, output->mode, error))
    return FALSE;
  /* The umask must not narrow the mode of a file that already existed. */
  if (output->exists)
    (void) chmod (output->path, (mode_t) output->mode);
  return TRUE;
}

void
llk_output_free (LlkOutput *output)
{
  if (output == NULL)
    return;
  if (output->stream != NULL && output->stream != stdout)
    (void) fclose (output->stream);
  if (output->text != NULL)
    g_string_free (output->text, TRUE);
  g_free (output->path);
  g_free (output->name);
  g_free (output);
}
