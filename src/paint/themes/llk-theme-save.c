#include "paint/themes/llk-theme-save.h"

#include "core/llk-error.h"
#include "core/llk-file.h"
#include "paint/themes/llk-theme-crops.h"
#include "paint/themes/llk-theme-own.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gstdio.h>

#define UNFINISHED ".new-"

static gboolean
write_picture (LlkThemeDraftFace *face, const char *folder, GError **error)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.png", folder, face->name);

  for (guint number = 2; g_file_test (path, G_FILE_TEST_EXISTS); number++)
    {
      g_free (path);
      path = g_strdup_printf ("%s/%s (%u).png", folder, face->name, number);
    }
  if (!llk_file_replace (path, g_bytes_get_data (face->png, NULL), g_bytes_get_size (face->png), 0600, error))
    return FALSE;
  face->file = g_path_get_basename (path);
  return TRUE;
}

/* Writes the new pictures, whose faces are added to @written, and then the crops. */
static gboolean
write_faces (const GPtrArray *faces, const char *folder, GKeyFile *crops, GPtrArray *written, GError **error)
{
  for (guint i = 0; i < faces->len; i++)
    {
      LlkThemeDraftFace *face = faces->pdata[i];

      if (face->file == NULL && face->left_out_for == NULL)
        {
          if (!write_picture (face, folder, error))
            return FALSE;
          g_ptr_array_add (written, face);
        }
      if (face->file != NULL)
        llk_theme_crops_set (crops, face->file, face->crop);
    }
  return llk_theme_crops_write (crops, folder, error);
}

static void
take_back (const GPtrArray *written, const char *folder)
{
  for (guint i = 0; i < written->len; i++)
    {
      LlkThemeDraftFace *face = written->pdata[i];
      g_autofree char *path = g_build_filename (folder, face->file, NULL);

      g_unlink (path);
      g_clear_pointer (&face->file, g_free);
    }
}

static gboolean
move_folder (const char *from, const char *name, GError **error)
{
  g_autofree char *to = llk_theme_get_folder (name);
  g_autoptr (GFile) folder = g_file_new_for_path (from);
  g_autoptr (GFile) target = g_file_new_for_path (to);

  return g_str_equal (from, to)
         || g_file_move (folder, target, G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL, NULL, NULL, error);
}

/* Removes what a crash left of a new theme. */
static void
remove_unfinished (const char *themes)
{
  g_autoptr (GDir) dir = g_dir_open (themes, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_prefix (name, UNFINISHED))
      {
        g_autofree char *folder = g_build_filename (themes, name, NULL);
        g_autoptr (GDir) faces = g_dir_open (folder, 0, NULL);

        while (faces != NULL && (name = g_dir_read_name (faces)) != NULL)
          {
            g_autofree char *path = g_build_filename (folder, name, NULL);

            g_unlink (path);
          }
        g_rmdir (folder);
      }
}

gboolean
llk_theme_save_new (const char *name, const GPtrArray *faces, GError **error)
{
  g_autofree char *themes = llk_theme_get_folder (NULL);
  g_autofree char *hidden = llk_theme_get_folder (UNFINISHED "XXXXXX");
  g_autoptr (GPtrArray) written = g_ptr_array_new ();
  g_autoptr (GKeyFile) crops = g_key_file_new ();

  remove_unfinished (themes);
  if (g_mkdir_with_parents (themes, 0700) != 0 || g_mkdtemp (hidden) == NULL)
    return llk_file_fail (error, LLK_FILE_ERROR_READ, "%s", g_strerror (errno));
  if (write_faces (faces, hidden, crops, written, error) && move_folder (hidden, name, error))
    return TRUE;
  take_back (written, hidden);
  remove_unfinished (themes);
  return FALSE;
}

static gboolean
trash (GPtrArray *removed, const char *folder, GError **error)
{
  for (; removed->len > 0; g_ptr_array_remove_index (removed, 0))
    {
      g_autoptr (GFile) file = g_file_new_build_filename (folder, removed->pdata[0], NULL);

      if (g_file_query_exists (file, NULL) && !g_file_trash (file, NULL, error))
        return FALSE;
    }
  return TRUE;
}

/* Nothing goes to the trash until every new face is written. After that, the new faces stay whatever fails,
 * since the theme may need them, and the next try does the rest. */
gboolean
llk_theme_save_changes (const char *old_name, const char *name, const GPtrArray *faces, GPtrArray *removed,
                        GError **error)
{
  g_autofree char *folder = llk_theme_get_folder (old_name);
  g_autoptr (GPtrArray) written = g_ptr_array_new ();
  g_autoptr (GKeyFile) old_crops = llk_theme_crops_read (folder, NULL);
  g_autoptr (GKeyFile) crops = llk_theme_crops_read (folder, NULL);
  const guint n_removed = removed->len;

  for (guint i = 0; i < n_removed; i++)
    llk_theme_crops_set (crops, removed->pdata[i], LLK_CROP_WHOLE);
  if (write_faces (faces, folder, crops, written, error) && trash (removed, folder, error)
      && move_folder (folder, name, error))
    return TRUE;
  if (removed->len == n_removed)
    {
      take_back (written, folder);
      llk_theme_crops_write (old_crops, folder, NULL);
    }
  return FALSE;
}
