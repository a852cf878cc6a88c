#include "paint/themes/llk-picture-cache.h"

#include "core/llk-error.h"
#include "core/llk-file.h"
#include "paint/llk-bitmap.h"
#include "paint/photos/llk-decode-thread.h"
#include "paint/photos/llk-likeness.h"
#include "paint/themes/llk-glances.h"
#include "paint/themes/llk-theme-crops.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#define ENTRIES_TYPE G_VARIANT_TYPE ("a" LLK_THEME_FOLDER_ENTRY)

/* The checksum of the entries, then the entries. */
#define CACHE_TYPE G_VARIANT_TYPE ("(ta" LLK_THEME_FOLDER_ENTRY ")")
#define MAX_CACHE_BYTES ((gsize) LLK_THEME_FOLDER_MAX_PICTURES * 5 * LLK_CROP_FACE_SIDE * LLK_CROP_FACE_SIDE)

/* Part of the checksum. Raise it whenever the same file would get another face, twins or distances. */
#define CACHE_VERSION 4

#define MAX_SUBFOLDERS 20
#define MAX_RUNNING_TASKS 2
#define SHORT_WAIT_US (250 * G_TIME_SPAN_MILLISECOND)

/* The data of a task that brings one folder's entries up to date. */
typedef struct
{
  char *folder;
  GStrv files;
  GStrv stamps;
  GKeyFile *crops;
  GVariant *old_entries; /* or NULL */
  GVariant *result;      /* guarded by result_mutex; NULL until it is ready, and once it is taken */
} Update;

static GMutex result_mutex;
static GCond result_ready;

/* These are for the main thread. A folder that is being updated maps to NULL. */
static GHashTable *entries_by_folder;
static GQueue waiting_tasks;
static guint n_running_tasks;
static guint n_changes;
static gint64 run_id;

GObject *
llk_picture_cache_get_notifier (void)
{
  static GObject *notifier;

  if (notifier == NULL)
    {
      const GType type = g_type_register_static_simple (
          G_TYPE_OBJECT, "LlkThemeFolderNotifier", sizeof (GObjectClass), NULL, sizeof (GObject), NULL, 0);

      notifier = g_object_new (type, NULL);
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    }
  return notifier;
}

guint
llk_picture_cache_count_changes (void)
{
  return n_changes;
}

static void
notify_change (void)
{
  n_changes++;
  g_signal_emit_by_name (llk_picture_cache_get_notifier (), "changed");
}

/* Other files, such as a licence, are skipped without a message. */
static void
add_pictures (GPtrArray *paths, const char *folder, const char *within, GPtrArray *problems)
{
  g_autofree char *place = g_build_filename (folder, within, NULL);
  g_auto (GStrv) names =
      llk_folder_list (place, G_FILE_TEST_IS_REGULAR, 10 * LLK_THEME_FOLDER_MAX_PICTURES, problems);

  for (char **name = names; *name != NULL; name++)
    if (llk_picture_has_ending (*name))
      g_ptr_array_add (paths, g_build_filename (within, *name, NULL));
}

GStrv
llk_picture_cache_list (const char *folder, GPtrArray *problems)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) subfolders = llk_folder_list (folder, G_FILE_TEST_IS_DIR, MAX_SUBFOLDERS, NULL);
  g_autofree char *shown = g_filename_display_basename (folder);

  add_pictures (paths, folder, "", problems);
  for (char **name = subfolders; *name != NULL && paths->len <= LLK_THEME_FOLDER_MAX_PICTURES; name++)
    add_pictures (paths, folder, *name, problems);
  if (paths->len > LLK_THEME_FOLDER_MAX_PICTURES && problems != NULL)
    g_ptr_array_add (
        problems,
        g_strdup_printf (_ ("The folder “%s” holds too much; the limit is %u, and the rest was skipped"),
                         shown, LLK_THEME_FOLDER_MAX_PICTURES));
  g_ptr_array_set_size (paths, (int) MIN (paths->len, LLK_THEME_FOLDER_MAX_PICTURES));
  g_ptr_array_add (paths, NULL);
  return (GStrv) g_ptr_array_free (paths, FALSE);
}

/* A stamp changes when its file or its crop does. It includes the language, because entries hold translated
 * messages. */
static GStrv
list_stamps (const char *folder, GStrv files, GKeyFile *crops)
{
  GStrv stamps = g_new0 (char *, g_strv_length (files) + 1);

  for (guint i = 0; files[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, files[i], NULL);
      const LlkCrop crop = llk_theme_crops_get (crops, files[i]);
      GStatBuf info = { 0 };

      g_stat (path, &info);
      stamps[i] =
          g_strdup_printf ("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT ".%ld %a %a %a %s", (gint64) info.st_size,
                           (gint64) info.st_ctim.tv_sec, (long) info.st_ctim.tv_nsec, crop.center.x,
                           crop.center.y, crop.zoom, g_get_language_names ()[0]);
    }
  return stamps;
}

static char *
get_cache_path (const char *folder)
{
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA1, folder, -1);

  return g_strdup_printf ("%s/lianliankan/faces-1/%s", g_get_user_cache_dir (), name);
}

/* GChecksum would take a tenth of a second for a theme, while the window waits. */
static guint64
get_checksum (GVariant *entries)
{
  const guint8 *data = g_variant_get_data (entries);
  const gsize size = data != NULL ? g_variant_get_size (entries) : 0;
  guint64 sum = CACHE_VERSION;

  for (gsize i = 0; i < size; i += sizeof sum)
    {
      guint64 word = 0;

      if (size - i >= sizeof word)
        memcpy (&word, data + i, sizeof word);
      else
        memcpy (&word, data + i, size - i);
      sum = ((sum << 29 | sum >> 35) ^ word) * 0x9e3779b97f4a7c15;
    }
  return sum;
}

/* NULL unless the file is just as this version wrote it. */
static GVariant *
map_cache (const char *folder)
{
  g_autofree char *path = get_cache_path (folder);
  g_autoptr (GMappedFile) file =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new (path, FALSE, NULL) : NULL;
  g_autoptr (GBytes) bytes = file != NULL ? g_mapped_file_get_bytes (file) : NULL;
  g_autoptr (GVariant) cache = NULL;
  g_autoptr (GVariant) entries = NULL;
  guint64 checksum;

  if (bytes == NULL || g_bytes_get_size (bytes) > MAX_CACHE_BYTES)
    return NULL;
  cache = g_variant_ref_sink (g_variant_new_from_bytes (CACHE_TYPE, bytes, FALSE));
  g_variant_get (cache, "(t@a" LLK_THEME_FOLDER_ENTRY ")", &checksum, &entries);
  return checksum == get_checksum (entries) ? g_steal_pointer (&entries) : NULL;
}

/* For a failure that is not the file's fault, such as a missing loader. The next run tries again. */
static char *
limit_to_this_run (const char *stamp)
{
  return g_strdup_printf ("%s %" G_GINT64_FORMAT, stamp, run_id);
}

static GVariant *
find_entry (GVariant *entries, const char *file, const char *stamp, gsize likely)
{
  const gsize n_entries = entries != NULL ? g_variant_n_children (entries) : 0;
  g_autofree char *limited = limit_to_this_run (stamp);

  for (gsize i = 0; i < n_entries; i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (entries, (i + likely) % n_entries);
      const char *its_file;
      const char *its_stamp;

      g_variant_get (entry, "(&s&s&suu@au@au@ay)", &its_file, &its_stamp, NULL, NULL, NULL, NULL, NULL, NULL);
      if (g_str_equal (its_file, file)
          && (g_str_equal (its_stamp, stamp) || g_str_equal (its_stamp, limited)))
        return g_steal_pointer (&entry);
    }
  return NULL;
}

static gboolean
is_current (GVariant *entries, GStrv files, GStrv stamps)
{
  for (guint i = 0; files[i] != NULL; i++)
    {
      g_autoptr (GVariant) entry = find_entry (entries, files[i], stamps[i], i);

      if (entry == NULL)
        return FALSE;
    }
  return entries != NULL && g_variant_n_children (entries) == g_strv_length (files);
}

cairo_surface_t *
llk_picture_cache_get_face (GVariant *entry)
{
  static const cairo_user_data_key_t key;
  g_autoptr (GVariant) pixels = NULL;
  cairo_surface_t *face;
  gsize height;
  guint width;

  g_variant_get (entry, "(&s&s&suu@au@au@ay)", NULL, NULL, NULL, NULL, &width, &pixels, NULL, NULL);
  height = width > 0 ? g_variant_n_children (pixels) / width : 0;
  if (height == 0 || MAX (width, height) != LLK_CROP_FACE_SIDE)
    return NULL;
  face = cairo_image_surface_create_for_data ((guchar *) g_variant_get_data (pixels), CAIRO_FORMAT_ARGB32,
                                              (int) width, (int) height, 4 * (int) width);
  cairo_surface_set_user_data (face, &key, g_steal_pointer (&pixels), (cairo_destroy_func_t) g_variant_unref);
  return face;
}

static GVariant *
wrap_numbers (const void *numbers, gsize count)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, numbers, count, sizeof (guint32));
}

static GVariant *
wrap_bytes (const guint8 *bytes, gsize count)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, bytes, count, 1);
}

/* It lists no twins or distances yet. */
static GVariant *
make_entry (const Update *update, guint index)
{
  g_autofree char *path = g_build_filename (update->folder, update->files[index], NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (LlkPicture) picture = llk_decode_thread_read (path, &error);
  g_autofree char *stamp = g_error_matches (error, LLK_FILE_ERROR, LLK_FILE_ERROR_READ)
                               ? limit_to_this_run (update->stamps[index])
                               : g_strdup (update->stamps[index]);
  g_autoptr (cairo_surface_t) face =
      picture != NULL ? llk_crop_make_face (llk_theme_crops_get (update->crops, update->files[index]),
                                            picture->image, (picture->traits & LLK_PICTURE_PHOTO) != 0)
                      : NULL;
  const guint width = face != NULL ? (guint) cairo_image_surface_get_width (face) : 0;
  GVariant *pixels = face != NULL ? wrap_numbers (llk_bitmap_get_row (face, 0),
                                                  width * (gsize) cairo_image_surface_get_height (face))
                                  : wrap_numbers (NULL, 0);

  return g_variant_ref_sink (g_variant_new (
      "(sssuu@au@au@ay)", update->files[index], stamp, picture == NULL ? error->message : "",
      picture != NULL ? picture->traits : 0, width, pixels, wrap_numbers (NULL, 0), wrap_bytes (NULL, 0)));
}

/* An entry with no face counts as a bare tile. */
static LlkGlances *
glance_at (const GPtrArray *entries)
{
  g_autoptr (LlkTheme) theme = llk_theme_new ();

  for (guint i = 0; i < entries->len; i++)
    {
      g_autoptr (cairo_surface_t) face = llk_picture_cache_get_face (entries->pdata[i]);
      guint traits;

      g_variant_get (entries->pdata[i], "(&s&s&suu@au@au@ay)", NULL, NULL, NULL, &traits, NULL, NULL, NULL,
                     NULL);
      if (face != NULL)
        llk_theme_add_bitmap (theme, "", face, (traits & LLK_PICTURE_PHOTO) != 0);
      else
        llk_theme_add_face (theme, "");
    }
  return llk_glances_new (theme);
}

static GVariant *
list_distances (const LlkGlances *glances, guint index)
{
  guint8 distances[LLK_THEME_FOLDER_MAX_PICTURES] = { 0 };

  for (guint i = 0; i < index; i++)
    distances[i] = llk_glances_get_distance (glances, index, i);
  return wrap_bytes (distances, index);
}

/* Returns the array of @entries, each with new lists of its twins and distances. */
static GVariant *
compare_entries (const GPtrArray *entries)
{
  g_autoptr (LlkGlances) glances = glance_at (entries);
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (ENTRIES_TYPE);
  LlkLikeness *likenesses[LLK_THEME_FOLDER_MAX_PICTURES];
  guint32 twins[LLK_THEME_FOLDER_MAX_PICTURES][LLK_THEME_FOLDER_MAX_PICTURES];
  guint n_twins[LLK_THEME_FOLDER_MAX_PICTURES] = { 0 };

  for (guint i = 0; i < entries->len; i++)
    {
      g_autoptr (cairo_surface_t) face = llk_picture_cache_get_face (entries->pdata[i]);

      likenesses[i] = face != NULL ? llk_likeness_new (face) : NULL;
      for (guint k = 0; k < i && face != NULL; k++)
        if (likenesses[k] != NULL && llk_likeness_is_twin (likenesses[i], likenesses[k]))
          {
            twins[i][n_twins[i]++] = k;
            twins[k][n_twins[k]++] = i;
          }
    }
  for (guint i = 0; i < entries->len; i++)
    {
      g_variant_builder_open (&builder, G_VARIANT_TYPE (LLK_THEME_FOLDER_ENTRY));
      for (gsize k = 0; k < g_variant_n_children (entries->pdata[i]) - 2; k++)
        {
          g_autoptr (GVariant) member = g_variant_get_child_value (entries->pdata[i], k);

          g_variant_builder_add_value (&builder, member);
        }
      g_variant_builder_add_value (&builder, wrap_numbers (twins[i], n_twins[i]));
      g_variant_builder_add_value (&builder, list_distances (glances, i));
      g_variant_builder_close (&builder);
      g_clear_pointer (&likenesses[i], llk_likeness_free);
    }
  return g_variant_ref_sink (g_variant_builder_end (&builder));
}

/* Returns the entries mapped from the new cache file, which frees their memory; or @entries if writing fails.
 */
static GVariant *
write_cache (GVariant *entries, const char *folder)
{
  g_autofree char *path = get_cache_path (folder);
  g_autofree char *place = g_path_get_dirname (path);
  g_autoptr (GVariant) cache =
      g_variant_ref_sink (g_variant_new ("(t@a" LLK_THEME_FOLDER_ENTRY ")", get_checksum (entries), entries));
  GVariant *mapped = NULL;

  if (g_variant_get_size (entries) > 0 && g_mkdir_with_parents (place, 0700) == 0
      && g_file_set_contents_full (path, g_variant_get_data (cache), (gssize) g_variant_get_size (cache),
                                   G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL))
    mapped = map_cache (folder);
  return mapped != NULL ? mapped : g_variant_ref (entries);
}

static void
update_free (gpointer data)
{
  Update *update = data;

  g_free (update->folder);
  g_strfreev (update->files);
  g_strfreev (update->stamps);
  g_key_file_unref (update->crops);
  g_clear_pointer (&update->old_entries, g_variant_unref);
  g_free (update);
}

static void
update_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Update *update = data;
  g_autoptr (GPtrArray) list = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
  g_autoptr (GVariant) entries = NULL;
  GVariant *result;

  for (guint i = 0; update->files[i] != NULL; i++)
    {
      GVariant *entry = find_entry (update->old_entries, update->files[i], update->stamps[i], i);

      g_ptr_array_add (list, entry != NULL ? entry : make_entry (update, i));
    }
  entries = compare_entries (list);
  result = write_cache (entries, update->folder);

  g_mutex_lock (&result_mutex);
  update->result = result;
  g_cond_signal (&result_ready);
  g_mutex_unlock (&result_mutex);
  g_task_return_boolean (task, TRUE);
}

/* Each task decodes one picture at a time, so the limit on tasks bounds the memory. */
static void
start_waiting_tasks (void)
{
  while (n_running_tasks < MAX_RUNNING_TASKS && !g_queue_is_empty (&waiting_tasks))
    {
      g_autoptr (GTask) task = g_queue_pop_head (&waiting_tasks);

      n_running_tasks++;
      g_task_run_in_thread (task, update_in_thread);
    }
}

/* Waits until the monotonic time @deadline at most. Returns NULL if the result is not ready, or was taken. */
static GVariant *
take_result (Update *update, gint64 deadline)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&result_mutex);

  while (update->result == NULL && g_get_monotonic_time () < deadline)
    g_cond_wait_until (&result_ready, &result_mutex, deadline);
  return g_steal_pointer (&update->result);
}

static void
on_updated (GObject *source, GAsyncResult *result, gpointer data)
{
  Update *update = data;
  GVariant *entries = take_result (update, 0);

  n_running_tasks--;
  start_waiting_tasks ();
  if (entries == NULL)
    return;
  g_hash_table_insert (entries_by_folder, g_strdup (update->folder), entries);
  notify_change ();
}

static void
unref_entries (gpointer entries)
{
  g_clear_pointer ((GVariant **) &entries, g_variant_unref);
}

GVariant *
llk_picture_cache_get (const char *folder, GPtrArray *problems)
{
  static gint64 next_wait; /* so that a chooser with many new themes does not wait for each */
  g_auto (GStrv) files = llk_picture_cache_list (folder, problems);
  g_autoptr (GKeyFile) crops = llk_theme_crops_read (folder, problems);
  g_auto (GStrv) stamps = list_stamps (folder, files, crops);
  g_autoptr (GVariant) entries = NULL;
  GVariant *known = NULL;
  Update *update;
  GTask *task;
  gint64 now;

  if (entries_by_folder == NULL)
    {
      entries_by_folder = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, unref_entries);
      run_id = g_get_real_time ();
    }
  if (g_hash_table_lookup_extended (entries_by_folder, folder, NULL, (gpointer *) &known) && known == NULL)
    return NULL;
  entries = known != NULL ? g_variant_ref (known) : map_cache (folder);
  if (is_current (entries, files, stamps))
    {
      g_hash_table_insert (entries_by_folder, g_strdup (folder), g_variant_ref (entries));
      return g_steal_pointer (&entries);
    }

  update = g_new (Update, 1);
  *update = (Update){ g_strdup (folder), g_steal_pointer (&files), g_steal_pointer (&stamps),
                      g_steal_pointer (&crops), g_steal_pointer (&entries) };
  task = g_task_new (NULL, NULL, on_updated, update);
  g_task_set_task_data (task, update, update_free);
  g_queue_push_tail (&waiting_tasks, task);
  start_waiting_tasks ();

  now = g_get_monotonic_time ();
  known = take_result (update, now > next_wait ? now + SHORT_WAIT_US : 0);
  next_wait = g_get_monotonic_time () + SHORT_WAIT_US;
  g_hash_table_insert (entries_by_folder, g_strdup (folder), known);
  return known != NULL ? g_variant_ref (known) : NULL;
}

void
llk_picture_cache_forget (const char *folder)
{
  g_autofree char *path = get_cache_path (folder);

  g_unlink (path);
  if (entries_by_folder != NULL && g_hash_table_lookup (entries_by_folder, folder) != NULL)
    g_hash_table_remove (entries_by_folder, folder);
  notify_change ();
}
