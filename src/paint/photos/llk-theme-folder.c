#include "paint/photos/llk-theme-folder.h"

#include "core/llk-data-folder.h"
#include "core/llk-error.h"
#include "paint/photos/llk-photo-import.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#define ALBUM_TYPE G_VARIANT_TYPE ("a" LLK_THEME_FOLDER_ENTRY)
#define CACHE_TYPE G_VARIANT_TYPE ("(ta" LLK_THEME_FOLDER_ENTRY ")") /* the album's checksum, and the album  \
                                                                      */
#define MAX_CACHE_BYTES ((gsize) LLK_THEME_FOLDER_MAX_PICTURES * 5 * LLK_PICTURE_SIDE * LLK_PICTURE_SIDE)

/* It is a part of the checksum. Raise it whenever some file would be made into another face. */
#define CACHE_VERSION 2

#define MAX_SUBFOLDERS 20
#define MOMENT_US (250 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  char *folder;
  GStrv files;
  GStrv stamps;
  GVariant *album; /* the old one, or NULL; and then the new */
  GAsyncQueue *done;
} Job;

/* By folder. One that is being made is there with NULL. */
static GHashTable *albums;
static guint n_changes;
static gint64 run_id;

GObject *
llk_theme_folder_get_bell (void)
{
  static GObject *bell;

  if (bell == NULL)
    {
      const GType type = g_type_register_static_simple (G_TYPE_OBJECT, "LlkAlbumBell", sizeof (GObjectClass),
                                                        NULL, sizeof (GObject), NULL, 0);

      bell = g_object_new (type, NULL);
      g_signal_new ("rung", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    }
  return bell;
}

guint
llk_theme_folder_count_changes (void)
{
  return n_changes;
}

static void
ring (void)
{
  n_changes++;
  g_signal_emit_by_name (llk_theme_folder_get_bell (), "rung");
}

/* A licence or a note may lie among the faces unremarked, but a picture may not. */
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
llk_theme_folder_list (const char *folder, GPtrArray *problems)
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

/* The language is a part of it, since the album holds sentences. */
static GStrv
list_stamps (const char *folder, GStrv files)
{
  GStrv stamps = g_new0 (char *, g_strv_length (files) + 1);

  for (guint i = 0; files[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, files[i], NULL);
      GStatBuf info = { 0 };

      g_stat (path, &info);
      stamps[i] = g_strdup_printf ("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT ".%ld %s", (gint64) info.st_size,
                                   (gint64) info.st_ctim.tv_sec, (long) info.st_ctim.tv_nsec,
                                   g_get_language_names ()[0]);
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
get_checksum (GVariant *album)
{
  const guint8 *data = g_variant_get_data (album);
  const gsize size = data != NULL ? g_variant_get_size (album) : 0;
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
  g_autoptr (GVariant) album = NULL;
  guint64 checksum;

  if (bytes == NULL || g_bytes_get_size (bytes) > MAX_CACHE_BYTES)
    return NULL;
  cache = g_variant_ref_sink (g_variant_new_from_bytes (CACHE_TYPE, bytes, FALSE));
  g_variant_get (cache, "(t@a" LLK_THEME_FOLDER_ENTRY ")", &checksum, &album);
  return checksum == get_checksum (album) ? g_steal_pointer (&album) : NULL;
}

/* For a failure that is not the file's fault, such as a missing loader. The next run tries again. */
static char *
limit_to_this_run (const char *stamp)
{
  return g_strdup_printf ("%s %" G_GINT64_FORMAT, stamp, run_id);
}

static GVariant *
find_entry (GVariant *album, const char *file, const char *stamp, gsize likely)
{
  const gsize n_entries = album != NULL ? g_variant_n_children (album) : 0;
  g_autofree char *limited = limit_to_this_run (stamp);

  for (gsize i = 0; i < n_entries; i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (album, (i + likely) % n_entries);
      const char *its_file;
      const char *its_stamp;

      g_variant_get (entry, "(&s&s&su@au@au)", &its_file, &its_stamp, NULL, NULL, NULL, NULL);
      if (g_str_equal (its_file, file)
          && (g_str_equal (its_stamp, stamp) || g_str_equal (its_stamp, limited)))
        return g_steal_pointer (&entry);
    }
  return NULL;
}

static gboolean
is_current (GVariant *album, GStrv files, GStrv stamps)
{
  for (guint i = 0; files[i] != NULL; i++)
    {
      g_autoptr (GVariant) entry = find_entry (album, files[i], stamps[i], i);

      if (entry == NULL)
        return FALSE;
    }
  return album != NULL && g_variant_n_children (album) == g_strv_length (files);
}

static GVariant *
wrap_pixels (const void *pixels, gsize side)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, pixels, pixels != NULL ? side * side : 0,
                                    sizeof (guint32));
}

static GVariant *
make_entry (const Job *job, guint index)
{
  g_autofree char *path = g_build_filename (job->folder, job->files[index], NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (LlkPicture) picture = llk_photo_import_read (path, &error);
  g_autofree char *stamp = g_error_matches (error, LLK_FILE_ERROR, LLK_FILE_ERROR_READ)
                               ? limit_to_this_run (job->stamps[index])
                               : g_strdup (job->stamps[index]);

  return g_variant_ref_sink (
      g_variant_new ("(sssu@au@au)", job->files[index], stamp, picture == NULL ? error->message : "",
                     picture != NULL ? picture->traits : 0,
                     wrap_pixels (picture != NULL ? picture->print : NULL, LLK_PICTURE_PRINT_SIDE),
                     wrap_pixels (picture != NULL ? cairo_image_surface_get_data (picture->image) : NULL,
                                  LLK_PICTURE_SIDE)));
}

/* Once it is in the cache, it need not stay in memory. */
static GVariant *
keep (GVariant *album, const char *folder)
{
  g_autofree char *path = get_cache_path (folder);
  g_autofree char *place = g_path_get_dirname (path);
  g_autoptr (GVariant) cache =
      g_variant_ref_sink (g_variant_new ("(t@a" LLK_THEME_FOLDER_ENTRY ")", get_checksum (album), album));
  GVariant *mapped = NULL;

  if (g_variant_get_size (album) > 0 && g_mkdir_with_parents (place, 0700) == 0
      && g_file_set_contents_full (path, g_variant_get_data (cache), (gssize) g_variant_get_size (cache),
                                   G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL))
    mapped = map_cache (folder);
  return mapped != NULL ? mapped : g_variant_ref (album);
}

static void
on_made (gpointer data)
{
  Job *job = data;
  GVariant *album = g_async_queue_try_pop (job->done);

  if (album != NULL)
    {
      g_hash_table_insert (albums, g_strdup (job->folder), album);
      ring ();
    }
  g_free (job->folder);
  g_strfreev (job->files);
  g_strfreev (job->stamps);
  g_clear_pointer (&job->album, g_variant_unref);
  g_async_queue_unref (job->done);
  g_free (job);
}

static void
make (gpointer data, gpointer unused)
{
  Job *job = data;
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (ALBUM_TYPE);
  g_autoptr (GVariant) album = NULL;

  for (guint i = 0; job->files[i] != NULL; i++)
    {
      g_autoptr (GVariant) entry = find_entry (job->album, job->files[i], job->stamps[i], i);

      if (entry == NULL)
        entry = make_entry (job, i);
      g_variant_builder_add_value (&builder, entry);
    }
  album = g_variant_ref_sink (g_variant_builder_end (&builder));
  g_async_queue_push (job->done, keep (album, job->folder));
  g_idle_add_once (on_made, job);
}

static void
drop_album (gpointer album)
{
  g_clear_pointer ((GVariant **) &album, g_variant_unref);
}

GVariant *
llk_theme_folder_get (const char *folder, GPtrArray *problems)
{
  static GThreadPool *pool;
  static gint64 next_wait; /* so that a chooser with many new themes does not wait for each */
  g_auto (GStrv) files = llk_theme_folder_list (folder, problems);
  g_auto (GStrv) stamps = list_stamps (folder, files);
  g_autoptr (GVariant) album = NULL;
  GVariant *known = NULL;
  Job *job;

  if (albums == NULL)
    {
      albums = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, drop_album);
      pool = g_thread_pool_new (make, NULL, 2, FALSE, NULL);
      run_id = g_get_real_time ();
    }
  if (g_hash_table_lookup_extended (albums, folder, NULL, (gpointer *) &known) && known == NULL)
    return NULL;
  album = known != NULL ? g_variant_ref (known) : map_cache (folder);
  if (is_current (album, files, stamps))
    {
      g_hash_table_insert (albums, g_strdup (folder), g_variant_ref (album));
      return g_steal_pointer (&album);
    }

  job = g_memdup2 (&(Job){ g_strdup (folder), g_steal_pointer (&files), g_steal_pointer (&stamps),
                           g_steal_pointer (&album), g_async_queue_new () },
                   sizeof *job);
  g_thread_pool_push (pool, job, NULL);
  known = g_async_queue_timeout_pop (job->done, g_get_monotonic_time () > next_wait ? MOMENT_US : 0);
  next_wait = g_get_monotonic_time () + MOMENT_US;
  g_hash_table_insert (albums, g_strdup (folder), known);
  return known != NULL ? g_variant_ref (known) : NULL;
}

void
llk_theme_folder_forget (const char *folder)
{
  g_autofree char *path = get_cache_path (folder);

  g_unlink (path);
  if (albums != NULL && g_hash_table_lookup (albums, folder) != NULL)
    g_hash_table_remove (albums, folder);
  ring ();
}
