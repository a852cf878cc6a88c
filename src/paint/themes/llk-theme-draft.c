#include "paint/themes/llk-theme-draft.h"

#include "core/llk-error.h"
#include "core/llk-file.h"
#include "core/llk-signal.h"
#include "paint/photos/llk-decode-thread.h"
#include "paint/themes/llk-picture-cache.h"
#include "paint/themes/llk-theme-crops.h"
#include "paint/themes/llk-theme-own.h"

#include <glib/gi18n.h>

#define MAX_NAME_LENGTH 50

struct _LlkThemeDraft
{
  GObject parent_instance;
  char *name;         /* the saved name, or NULL */
  GPtrArray *faces;   /* LlkThemeDraftFace */
  GPtrArray *removed; /* paths within the theme's folder */
  GKeyFile *crops;    /* as they are saved */
  GPtrArray *problems;
  gboolean is_changed;
  GQueue waiting; /* paths; the first n_own are the theme's own */
  guint n_own;
  guint n_done;
  GCancellable *reading; /* of the picture being read */
};

typedef struct
{
  char *path;
  gboolean is_own; /* it is in the theme's folder */
} Reading;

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
  g_free (face->file);
  g_clear_pointer (&face->image, cairo_surface_destroy);
  g_clear_pointer (&face->likeness, llk_likeness_free);
  g_ptr_array_unref (face->twins);
  g_free (face);
}

static void
reading_free (gpointer data)
{
  g_free (((Reading *) data)->path);
  g_free (data);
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
read_face (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Reading *reading = data;
  GError *error = NULL;
  LlkPicture *picture = llk_decode_thread_read (reading->path, &error);
  LlkThemeDraftFace *face;

  if (picture == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  face = g_new (LlkThemeDraftFace, 1);
  *face = (LlkThemeDraftFace){ name_face (reading->path), picture, .twins = g_ptr_array_new () };
  if (!reading->is_own)
    {
      GByteArray *png = g_byte_array_new ();

      cairo_surface_write_to_png_stream (picture->image, write_some, png);
      face->png = g_byte_array_free_to_bytes (png);
    }
  g_task_return_pointer (task, face, face_free);
}

static void
skip (LlkThemeDraft *self, const char *path, const char *cause)
{
  g_autofree char *file = g_filename_display_basename (path);

  g_ptr_array_add (self->problems, llk_theme_describe_skipped (file, cause));
}

/* Whether a board takes @face before the rest of the theme's pictures. */
static gboolean
comes_first (const LlkThemeDraftFace *face)
{
  return face->file != NULL && strchr (face->file, '/') == NULL
         && (face->picture->traits & LLK_PICTURE_PLAIN) != 0;
}

static int
compare_order (gconstpointer one, gconstpointer other)
{
  return comes_first (*(const LlkThemeDraftFace *const *) other)
         - comes_first (*(const LlkThemeDraftFace *const *) one);
}

/* Of twins, the first in a board's order is used. */
static void
leave_out_twins (LlkThemeDraft *self)
{
  g_autoptr (GPtrArray) faces = g_ptr_array_new ();

  g_ptr_array_extend (faces, self->faces, NULL, NULL);
  g_ptr_array_sort (faces, compare_order);
  for (guint i = 0; i < faces->len; i++)
    {
      LlkThemeDraftFace *face = faces->pdata[i];

      face->left_out_for = NULL;
      for (guint k = 0; k < i && face->twins->len > 0 && face->left_out_for == NULL; k++)
        {
          const LlkThemeDraftFace *other = faces->pdata[k];

          if (other->left_out_for == NULL && g_ptr_array_find (face->twins, other, NULL))
            face->left_out_for = other;
        }
    }
}

static void
forget_twins (LlkThemeDraftFace *face)
{
  for (guint i = 0; i < face->twins->len; i++)
    g_ptr_array_remove (((LlkThemeDraftFace *) face->twins->pdata[i])->twins, face);
  g_ptr_array_set_size (face->twins, 0);
}

static void
set_crop (LlkThemeDraft *self, LlkThemeDraftFace *face, LlkCrop crop)
{
  g_clear_pointer (&face->image, cairo_surface_destroy);
  g_clear_pointer (&face->likeness, llk_likeness_free);
  face->crop = crop;
  face->image =
      llk_crop_make_face (crop, face->picture->image, (face->picture->traits & LLK_PICTURE_PHOTO) != 0);
  face->likeness = llk_likeness_new (face->image);
  forget_twins (face);
  for (guint i = 0; i < self->faces->len; i++)
    {
      LlkThemeDraftFace *other = self->faces->pdata[i];

      if (other != face && llk_likeness_is_twin (face->likeness, other->likeness))
        {
          g_ptr_array_add (face->twins, other);
          g_ptr_array_add (other->twins, face);
        }
    }
}

/* The end, or the place of a new twin whose name extends its own: “cat” is used, and “cat copy” left out. */
static int
find_place (LlkThemeDraft *self, const LlkThemeDraftFace *face)
{
  for (guint i = 0; i < self->faces->len; i++)
    {
      const LlkThemeDraftFace *other = self->faces->pdata[i];

      if (other->file == NULL && g_ptr_array_find (face->twins, other, NULL)
          && g_str_has_prefix (other->name, face->name) && !g_str_equal (other->name, face->name))
        return (int) i;
    }
  return -1;
}

/* Takes @face. */
static void
add_face (LlkThemeDraft *self, LlkThemeDraftFace *face, const Reading *reading)
{
  if (reading->is_own)
    {
      g_autofree char *folder = llk_theme_get_folder (self->name);

      face->file = g_strdup (reading->path + strlen (folder) + 1);
    }
  set_crop (self, face, reading->is_own ? llk_theme_crops_get (self->crops, face->file) : LLK_CROP_WHOLE);
  g_ptr_array_insert (self->faces, find_place (self, face), face);
  leave_out_twins (self);
  self->is_changed |= !reading->is_own;
  g_signal_emit (self, added_signal, 0, face);
}

static void read_next (LlkThemeDraft *self);

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  LlkThemeDraftFace *face = g_task_propagate_pointer (G_TASK (result), &error);
  const Reading *reading = g_task_get_task_data (G_TASK (result));
  LlkThemeDraft *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object (&self->reading);
  if (face != NULL && (reading->is_own || (face->picture->traits & LLK_PICTURE_BLANK) == 0))
    add_face (self, face, reading);
  else
    {
      skip (self, reading->path, face != NULL ? _ ("It is blank") : error->message);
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
      const Reading reading = { g_queue_pop_head (&self->waiting), self->n_own > 0 };

      g_task_set_task_data (task, g_memdup2 (&reading, sizeof reading), reading_free);
      g_task_run_in_thread (task, read_face);
    }
  self->n_done = self->reading != NULL ? self->n_done : 0;
  g_signal_emit (self, changed_signal, 0);
}

static void
add_folder (LlkThemeDraft *self, const char *folder)
{
  g_auto (GStrv) files = llk_picture_cache_list (folder, self->problems);

  for (char **file = files; *file != NULL; file++)
    g_queue_push_tail (&self->waiting, g_build_filename (folder, *file, NULL));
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

static void
note_change (LlkThemeDraft *self)
{
  self->is_changed = TRUE;
  leave_out_twins (self);
  g_signal_emit (self, changed_signal, 0);
}

void
llk_theme_draft_remove (LlkThemeDraft *self, LlkThemeDraftFace *face)
{
  if (face->file != NULL)
    g_ptr_array_add (self->removed, g_steal_pointer (&face->file));
  forget_twins (face);
  g_ptr_array_remove (self->faces, face);
  note_change (self);
}

void
llk_theme_draft_crop (LlkThemeDraft *self, LlkThemeDraftFace *face, LlkCrop crop)
{
  if (llk_crop_equal (crop, face->crop))
    return;
  set_crop (self, face, crop);
  note_change (self);
}

guint
llk_theme_draft_count_faces (LlkThemeDraft *self)
{
  guint count = 0;

  for (guint i = 0; i < self->faces->len; i++)
    count += ((const LlkThemeDraftFace *) self->faces->pdata[i])->left_out_for == NULL;
  return count;
}

/* As when a theme is read, a twin that is in its folder counts towards the least number of pictures. */
static int
count_files (LlkThemeDraft *self)
{
  int count = 0;

  for (guint i = 0; i < self->faces->len; i++)
    {
      const LlkThemeDraftFace *face = self->faces->pdata[i];

      count += face->left_out_for == NULL || face->file != NULL;
    }
  return count;
}

gboolean
llk_theme_draft_is_changed (LlkThemeDraft *self)
{
  return self->is_changed;
}

gboolean
llk_theme_draft_get_progress (LlkThemeDraft *self, guint *n_done, guint *n_all)
{
  *n_done = self->n_done;
  *n_all = self->n_done + self->waiting.length + 1;
  return self->reading != NULL;
}

char *
llk_theme_draft_get_problems (LlkThemeDraft *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->faces->len; i++)
    {
      const LlkThemeDraftFace *face = self->faces->pdata[i];
      g_autofree char *line =
          face->left_out_for != NULL ? llk_theme_describe_twin (face->name, face->left_out_for->name) : NULL;

      if (line != NULL)
        g_string_append_printf (text, "%s\n", line);
    }
  for (guint i = 0; i < self->problems->len; i++)
    g_string_append_printf (text, "%s\n", (const char *) self->problems->pdata[i]);
  return g_strchomp (g_string_free (text, FALSE));
}

char *
llk_theme_draft_check (LlkThemeDraft *self, const char *name)
{
  const int n_missing = LLK_THEME_MIN_FACES - count_files (self);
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

gboolean
llk_theme_draft_save (LlkThemeDraft *self, const char *name, GError **error)
{
  if (self->name == NULL ? llk_theme_save_new (name, self->faces, error)
                         : llk_theme_save_changes (self->name, name, self->faces, self->removed, error))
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
  g_clear_pointer (&self->crops, g_key_file_unref);
  g_ptr_array_unref (self->problems);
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
  self->problems = g_ptr_array_new_with_free_func (g_free);
}

LlkThemeDraft *
llk_theme_draft_new (const char *name)
{
  LlkThemeDraft *self = g_object_new (LLK_TYPE_THEME_DRAFT, NULL);
  g_autofree char *folder = llk_theme_get_folder (name);

  self->name = g_strdup (name);
  if (name != NULL)
    {
      self->crops = llk_theme_crops_read (folder, self->problems);
      add_folder (self, folder);
    }
  self->n_own = self->waiting.length;
  read_next (self);
  return self;
}
