#pragma once

#include <glib.h>

/* One command of lianliankan-cli. Lists of them end with a NULL name. */
typedef struct
{
  const char *name;
  const char *summary; /* marked for translation */

  /* @argv starts with the command's name. The error's domain and code choose the exit status. */
  gboolean (*run) (int argc, char **argv, GError **error);
} LlkCommand;
