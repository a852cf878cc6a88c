#include "paint/themes/llk-theme-draft.h"

#include "core/llk-error.h"
#include "core/llk-file.h"
#include "core/llk-signal.h"
#include "paint/photos/llk-decode-thread.h"
#include "paint/themes/llk-picture-cache.h"
#include "paint/themes/llk-theme-own.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MAX_NAME_LENGTH 50
#define UNFINISHED ".new-"

struct _LlkThemeDraft
{
  GObject parent_instance;
  char *name;         /* the saved name, or NULL */
  GPtrArray *faces;   /* LlkThemeDraftFace */
  GPtrArray *removed; /* paths */
  GString *problems;
  GQueue waiting; /* paths; the first n_own are the theme's own */
  guint n_own;
  guint n_done;
  GCancellable *reading; /* of the picture being read */
};

G_DEFINE_FINAL_TYPE (LlkThemeDraft, llk_theme_draft, G_TYPE_OBJECT)

static guint added_signal;
static guint changed_signal;

static void
face_free (gpointer data)
{
  LlkThemeDraftFace *face = data;

  g_free (face->name);
  llk_picture_free (face->picture);
  g_clear_pointer (&face->png, g_bytes_unref);
  g_free (face->path);
  g_free (face);
}

static cairo_status_t
write_some (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* A face's name that is safe as a file name: not hidden, and with no control characters. */
static char *
name_face (const char *path)
{
  g_autofree char *base = g_filename_display_basename (path);
  g_autofree char *stem = llk_file_get_stem (base);
  g_autofree char *start = g_utf8_substring (stem, 0, MIN (g_utf8_strlen (stem, -1), MAX_NAME_LENGTH));
  g_autoptr (GRegex) unfit = g_regex_new ("^\\.|\\p{Cc}", 0, 0, NULL);

  return g_regex_replace_literal (unfit, start, -1, 0, "_", 0, NULL);
}

static void
read_face (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  LlkPicture *picture = llk_decode_thread_read (path, &error);
  GByteArray *png;

  if (picture == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  png = g_byte_array_new ();
  cairo_surface_write_to_png_stream (picture->image, write_some, png);
  g_task_return_pointer (
      task,
      g_memdup2 (&(LlkThemeDraftFace){ name_face (path), picture, g_byte_array_free_to_bytes (png) },
                 sizeof (LlkThemeDraftFace)),
      face_free);
}

static void
skip (LlkThemeDraft *self, const char *path, const char *cause)
{
  g_autofree char *file = g_filename_display_basename (path);
  g_autofree char *line = llk_theme_describe_skipped (file, cause);

  g_string_append_printf (self->problems, "%s%s", self->problems->len > 0 ? "\n" : "", line);
}

static gboolean
check_new (LlkThemeDraft *self, const LlkPicture *picture, GError **error)
{
  if ((picture->traits & LLK_PICTURE_BLANK) != 0)
    return llk_file_fail (error, LLK_FILE_ERROR_SHAPE, _ ("It is blank"));
  for (guint i = 0; i < self->faces->len; i++)
    {
      const LlkThemeDraftFace *other = self->faces->pdata[i];

      if (llk_picture_fingerprints_match (picture->fingerprint, other->picture->fingerprint))
        return llk_file_fail (error, LLK_FILE_ERROR_SHAPE, _ ("It looks the same as “%s”"), other->name);
    }
  return TRUE;
}

static void read_next (LlkThemeDraft *self);

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  LlkThemeDraftFace *face = g_task_propagate_pointer (G_TASK (result), &error);
  const char *path = g_task_get_task_data (G_TASK (result));
  LlkThemeDraft *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object (&self->reading);
  if (face != NULL && (self->n_own > 0 || check_new (self, face->picture, &error)))
    {
      face->path = self->n_own > 0 ? g_strdup (path) : NULL;
      g_ptr_array_add (self->faces, face);
      g_signal_emit (self, added_signal, 0, face);
    }
  else
    {
      skip (self, path, error->message);
      g_clear_pointer (&face, face_free);
    }
  self->n_own -= self->n_own > 0;
  self->n_done++;
  read_next (self);
}

/* Pictures are read one at a time, which bounds the memory. */
static void
read_next (LlkThemeDraft *self)
{
  if (self->faces->len >= LLK_THEME_FOLDER_MAX_PICTURES && !g_queue_is_empty (&self->waiting))
    {
      g_autofree char *cause =
          g_strdup_printf (_ ("A theme holds %d pictures at most, so the rest was skipped too"),
                           LLK_THEME_FOLDER_MAX_PICTURES);

      skip (self, g_queue_peek_head (&self->waiting), cause);
      g_queue_clear_full (&self->waiting, g_free);
    }
  if (self->reading == NULL && !g_queue_is_empty (&self->waiting))
    {
      g_autoptr (GTask) task = g_task_new (NULL, self->reading = g_cancellable_new (), on_read, self);

      g_task_set_task_data (task, g_queue_pop_head (&self->waiting), g_free);
      g_task_run_in_thread (task, read_face);
    }
  self->n_done = self->reading != NULL ? self->n_done : 0;
  g_signal_emit (self, changed_signal, 0);
}

static void
add_folder (LlkThemeDraft *self, const char *folder)
{
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) files = llk_picture_cache_list (folder, problems);

  for (char **file = files; *file != NULL; file++)
    g_queue_push_tail (&self->waiting, g_build_filename (folder, *file, NULL));
  for (guint i = 0; i < problems->len; i++)
    g_string_append_printf (self->problems, "%s%s", self->problems->len > 0 ? "\n" : "",
                            (const char *) problems->pdata[i]);
  if (*files == NULL)
    skip (self, folder, _ ("It holds no pictures"));
}

void
llk_theme_draft_add (LlkThemeDraft *self, GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *uri = g_file_get_uri (file);

  if (path == NULL)
    skip (self, uri, _ ("Only files on this computer can be opened"));
  else if (g_file_test (path, G_FILE_TEST_IS_DIR))
    add_folder (self, path);
  else
    g_queue_push_tail (&self->waiting, g_strdup (path));
  read_next (self);
}

static void
stop (LlkThemeDraft *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  g_queue_clear_full (&self->waiting, g_free);
  self->n_own = 0;
}

void
llk_theme_draft_stop (LlkThemeDraft *self)
{
  stop (self);
  read_next (self);
}

void
llk_theme_draft_remove (LlkThemeDraft *self, LlkThemeDraftFace *face)
{
  if (face->path != NULL)
    g_ptr_array_add (self->removed, g_steal_pointer (&face->path));
  g_ptr_array_remove (self->faces, face);
  g_signal_emit (self, changed_signal, 0);
}

guint
llk_theme_draft_count_faces (LlkThemeDraft *self)
{
  return self->faces->len;
}

gboolean
llk_theme_draft_get_progress (LlkThemeDraft *self, guint *n_done, guint *n_all)
{
  *n_done = self->n_done;
  *n_all = self->n_done + self->waiting.length + 1;
  return self->reading != NULL;
}

const char *
llk_theme_draft_get_problems (LlkThemeDraft *self)
{
  return self->problems->str;
}

char *
llk_theme_draft_check (LlkThemeDraft *self, const char *name)
{
  const int n_missing = LLK_THEME_MIN_FACES - (int) self->faces->len;
  g_autofree char *folder = llk_theme_get_folder (name);
  g_auto (GStrv) others = llk_theme_list_own ();

  if (n_missing > 0)
    return g_strdup_printf (
        ngettext ("Add at least %d more picture", "Add at least %d more pictures", n_missing), n_missing);
  if (g_strcmp0 (name, self->name) == 0)
    return NULL;
  if (*name == '\0')
    return g_strdup (_ ("Give the theme a name"));
  if (g_utf8_strlen (name, -1) > MAX_NAME_LENGTH || g_regex_match_simple ("^\\.|~$|[/\\p{Cc}]", name, 0, 0))
    return g_strdup_printf (
        _ ("A name has up to %d characters and no “/”, and cannot start with “.” or end with “~”"),
        MAX_NAME_LENGTH);
  if (g_file_test (folder, G_FILE_TEST_EXISTS))
    return g_strdup (_ ("Another theme has this name"));
  if (self->name == NULL && g_strv_length (others) >= LLK_THEME_MAX_OWN)
    return g_strdup_printf (_ ("There can be %d themes at most; delete one first"), LLK_THEME_MAX_OWN);
  return NULL;
}

/* Adds the file's path to @written. */
static gboolean
write_face (const LlkThemeDraftFace *face, const char *folder, GPtrArray *written, GError **error)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.png", folder, face->name);

  for (guint number = 2; g_file_test (path, G_FILE_TEST_EXISTS); number++)
    {
      g_free (path);
      path = g_strdup_printf ("%s/%s (%u).png", folder, face->name, number);
    }
  if (!llk_file_replace (path, g_bytes_get_data (face->png, NULL), g_bytes_get_size (face->png), 0600, error))
    return FALSE;
  g_ptr_array_add (written, g_steal_pointer (&path));
  return TRUE;
}

static gboolean
write_new_faces (LlkThemeDraft *self, const char *folder, GPtrArray *written, GError **error)
{
  for (guint i = 0; i < self->faces->len; i++)
    {
      const LlkThemeDraftFace *face = self->faces->pdata[i];

      if (face->path == NULL && !write_face (face, folder, written, error))
        return FALSE;
    }
  return TRUE;
}

static void
remove_files (const GPtrArray *written)
{
  for (guint i = 0; i < written->len; i++)
    g_unlink (written->pdata[i]);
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

/* The folder stays hidden until it is complete. */
static gboolean
save_new (LlkThemeDraft *self, const char *name, GError **error)
{
  g_autofree char *themes = llk_theme_get_folder (NULL);
  g_autofree char *hidden = llk_theme_get_folder (UNFINISHED "XXXXXX");
  g_autoptr (GPtrArray) written = g_ptr_array_new_with_free_func (g_free);

  remove_unfinished (themes);
  if (g_mkdir_with_parents (themes, 0700) != 0 || g_mkdtemp (hidden) == NULL)
    return llk_file_fail (error, LLK_FILE_ERROR_READ, "%s", g_strerror (errno));
  if (write_new_faces (self, hidden, written, error) && move_folder (hidden, name, error))
    return TRUE;
  remove_unfinished (themes);
  return FALSE;
}

static gboolean
trash_removed (LlkThemeDraft *self, GError **error)
{
  for (; self->removed->len > 0; g_ptr_array_remove_index (self->removed, 0))
    {
      g_autoptr (GFile) file = g_file_new_for_path (self->removed->pdata[0]);

      if (g_file_query_exists (file, NULL) && !g_file_trash (file, NULL, error))
        return FALSE;
    }
  return TRUE;
}

/* Nothing goes to the trash until every new face is written. After that, the new faces stay whatever fails,
 * since the theme may need them, and the next try does the rest. */
static gboolean
save_changes (LlkThemeDraft *self, const char *name, GError **error)
{
  g_autofree char *folder = llk_theme_get_folder (self->name);
  g_autoptr (GPtrArray) written = g_ptr_array_new_with_free_func (g_free);
  const guint n_removed = self->removed->len;

  if (write_new_faces (self, folder, written, error) && trash_removed (self, error)
      && move_folder (folder, name, error))
    return TRUE;
  if (self->removed->len == n_removed)
    {
      remove_files (written);
      return FALSE;
    }
  for (guint i = 0; i < self->faces->len; i++)
    {
      LlkThemeDraftFace *face = self->faces->pdata[i];

      if (face->path == NULL)
        face->path = g_ptr_array_steal_index (written, 0);
    }
  return FALSE;
}

gboolean
llk_theme_draft_save (LlkThemeDraft *self, const char *name, GError **error)
{
  if (self->name == NULL ? save_new (self, name, error) : save_changes (self, name, error))
    return TRUE;
  g_prefix_error (error, _ ("Cannot save “%s”: "), name);
  return FALSE;
}

gboolean
llk_theme_draft_delete (LlkThemeDraft *self, GError **error)
{
  g_autofree char *path = llk_theme_get_folder (self->name);
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  g_return_val_if_fail (self->name != NULL, FALSE);
  return g_file_trash (folder, NULL, error);
}

static void
llk_theme_draft_finalize (GObject *object)
{
  LlkThemeDraft *self = LLK_THEME_DRAFT (object);

  stop (self);
  g_free (self->name);
  g_ptr_array_unref (self->faces);
  g_ptr_array_unref (self->removed);
  g_string_free (self->problems, TRUE);
  G_OBJECT_CLASS (llk_theme_draft_parent_class)->finalize (object);
}

static void
llk_theme_draft_class_init (LlkThemeDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_theme_draft_finalize;
  added_signal = llk_signal_new (klass, "added", G_TYPE_POINTER);
  changed_signal = llk_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
llk_theme_draft_init (LlkThemeDraft *self)
{
  self->faces = g_ptr_array_new_with_free_func (face_free);
  self->removed = g_ptr_array_new_with_free_func (g_free);
  self->problems = g_string_new (NULL);
}

LlkThemeDraft *
llk_theme_draft_new (const char *name)
{
  LlkThemeDraft *self = g_object_new (LLK_TYPE_THEME_DRAFT, NULL);
  g_autofree char *folder = llk_theme_get_folder (name);

  self->name = g_strdup (name);
  if (name != NULL)
    add_folder (self, folder);
  self->n_own = self->waiting.length;
  read_next (self);
  return self;
}
