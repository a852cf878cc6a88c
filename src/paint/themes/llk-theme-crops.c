#include "paint/themes/llk-theme-crops.h"

#include "core/llk-error.h"
#include "core/llk-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define FILE_NAME "crops.ini"
#define GROUP "crops"
#define MAX_BYTES ((gsize) 1024 * 1024)

static gboolean
has_only_crops (GKeyFile *crops)
{
  g_auto (GStrv) keys = g_key_file_get_keys (crops, GROUP, NULL, NULL);

  for (char **key = keys; key != NULL && *key != NULL; key++)
    {
      gsize count = 0;

      g_free (g_key_file_get_double_list (crops, GROUP, *key, &count, NULL));
      if (count != 3)
        return FALSE;
    }
  return TRUE;
}

/* Returns FALSE if there is a file that cannot be read. */
static gboolean
load (GKeyFile **crops, const char *path)
{
  g_autoptr (GBytes) bytes =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? llk_file_read (path, MAX_BYTES, NULL) : NULL;

  *crops = g_key_file_new ();
  if (bytes == NULL)
    return !g_file_test (path, G_FILE_TEST_EXISTS);
  if (g_bytes_get_size (bytes) == 0
      || (g_key_file_load_from_bytes (*crops, bytes, G_KEY_FILE_NONE, NULL) && has_only_crops (*crops)))
    return TRUE;
  g_key_file_unref (*crops);
  *crops = g_key_file_new ();
  return FALSE;
}

GKeyFile *
llk_theme_crops_read (const char *folder, GPtrArray *problems)
{
  g_autofree char *path = g_build_filename (folder, FILE_NAME, NULL);
  GKeyFile *crops;

  if (!load (&crops, path) && problems != NULL)
    /* Translators: %s is the name of the file that says which part of each picture a tile shows. */
    g_ptr_array_add (
        problems, g_strdup_printf (_ ("“%s” could not be read, so the pictures are shown whole"), FILE_NAME));
  return crops;
}

LlkCrop
llk_theme_crops_get (GKeyFile *crops, const char *file)
{
  g_autofree char *key = g_uri_escape_string (file, "/", FALSE);
  gsize count = 0;
  g_autofree double *numbers = g_key_file_get_double_list (crops, GROUP, key, &count, NULL);

  return numbers != NULL && count == 3 ? (LlkCrop){ { numbers[0], numbers[1] }, numbers[2] } : LLK_CROP_WHOLE;
}

void
llk_theme_crops_set (GKeyFile *crops, const char *file, LlkCrop crop)
{
  g_autofree char *key = g_uri_escape_string (file, "/", FALSE);

  if (crop.zoom > 1)
    g_key_file_set_double_list (crops, GROUP, key, (double[]){ crop.center.x, crop.center.y, crop.zoom }, 3);
  else
    g_key_file_remove_key (crops, GROUP, key, NULL);
}

gboolean
llk_theme_crops_write (GKeyFile *crops, const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, FILE_NAME, NULL);
  g_autofree char *backup = g_strconcat (path, "~", NULL);
  g_autoptr (GKeyFile) old = NULL;
  const gboolean is_readable = load (&old, path);
  g_autofree char *old_text = g_key_file_to_data (old, NULL, NULL);
  gsize size;
  g_autofree char *text = g_key_file_to_data (crops, &size, NULL);

  if (g_str_equal (text, old_text))
    return TRUE;
  if (!is_readable && g_rename (path, backup) != 0)
    return llk_file_fail (error, LLK_FILE_ERROR_READ, "%s", g_strerror (errno));
  return llk_file_replace (path, text, size, 0600, error);
}
