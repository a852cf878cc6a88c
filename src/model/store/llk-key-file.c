#include "model/store/llk-key-file.h"

#include "core/llk-error.h"
#include "core/llk-text.h"

#include <glib/gi18n.h>

#define END_GROUP "end"

GKeyFile *
llk_key_file_parse (GBytes *bytes, const char *head, int version, GError **error)
{
  g_auto (GStrv) lines = llk_text_split_lines (bytes, error);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *text = NULL;

  if (lines == NULL)
    return NULL;
  for (char **line = lines; *line != NULL; line++)
    g_strchomp (*line);
  text = g_strjoinv ("\n", lines);
  if (!g_key_file_load_from_data (file, text, (gsize) -1, G_KEY_FILE_NONE, NULL))
    llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, "%s", _ ("A line of it is damaged"));
  else if (g_key_file_get_integer (file, head, "version", NULL) > version)
    llk_file_fail (error, LLK_FILE_ERROR_VERSION, "%s", _ ("It was written by a newer version"));
  else if (!g_key_file_has_group (file, END_GROUP))
    llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, "%s", _ ("Its end is missing"));
  else if (g_key_file_get_integer (file, head, "version", NULL) != version)
    llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, _ ("The value of “%s” is damaged"), "version");
  else
    return g_steal_pointer (&file);
  return NULL;
}

char *
llk_key_file_to_text (GKeyFile *file)
{
  g_autofree char *text = NULL;

  g_key_file_remove_group (file, END_GROUP, NULL);
  text = g_strchomp (g_key_file_to_data (file, NULL, NULL));
  return g_strconcat (text, "\n\n[" END_GROUP "]\n", NULL);
}
