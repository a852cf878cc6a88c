#include "paint/llk-bitmap.h"
#include "paint/themes/llk-picture-cache.h"
#include "paint/themes/llk-theme-draft.h"
#include "paint/themes/llk-theme-own.h"

#include <errno.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define SVG(body) "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'>" body "</svg>"

static char *
make_path (const char *file)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "lianliankan", "themes", "mine", NULL);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  return g_build_filename (folder, file, NULL);
}

static LlkTheme *
load (GError **error)
{
  for (;;)
    {
      g_autoptr (GError) cause = NULL;
      LlkTheme *theme = llk_theme_load ("own:mine", &cause);

      while (g_main_context_iteration (NULL, FALSE))
        continue;
      if (theme == NULL && cause->code == G_IO_ERROR_PENDING)
        {
          g_usleep (1000);
          continue;
        }
      if (theme == NULL)
        g_propagate_error (error, g_steal_pointer (&cause));
      return theme;
    }
}

static void
write_text (const char *file, const char *text)
{
  g_autofree char *path = make_path (file);

  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static void
write_red_png (const char *file, int side)
{
  g_autofree char *path = make_path (file);
  g_autoptr (cairo_surface_t) image = llk_draw_new_image (side, side, 1);
  g_autoptr (cairo_t) cr = cairo_create (image);

  llk_draw_set_color (cr, 0xff0000, 1);
  cairo_paint (cr);
  g_assert_cmpint (cairo_surface_write_to_png (image, path), ==, CAIRO_STATUS_SUCCESS);
}

/* Blue, with a number in binary as yellow bars on either side of the middle. */
static void
write_faces (int count)
{
  for (int i = 1; i <= count; i++)
    {
      g_autofree char *file = g_strdup_printf ("face %d.svg", i);
      g_autoptr (GString) bars = g_string_new (NULL);
      g_autofree char *text = NULL;

      for (int bit = 0; bit < 7; bit++)
        if ((i >> bit & 1) != 0)
          g_string_append_printf (bars, "<rect x='%d' y='%d' width='2' height='2' fill='#ff0'/>", bit % 2 * 6,
                                  bit / 2 * 2);
      text = g_strdup_printf (SVG ("<rect width='8' height='8' fill='#00f'/>%s"), bars->str);
      write_text (file, text);
    }
}

static guint32
get_middle_pixel (const LlkTheme *theme, guint face)
{
  guint32 pixels[16 * 16] = { 0 };
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create_for_data ((guchar *) pixels, CAIRO_FORMAT_ARGB32, 16, 16, 16 * 4);
  g_autoptr (cairo_t) cr = cairo_create (image);

  llk_theme_draw_face (theme, cr, face, (LlkRect){ 4, 4, 8, 8 }, FALSE);
  cairo_surface_flush (image);
  g_assert_cmphex (pixels[14 * 16 + 14], ==, 0);
  return pixels[8 * 16 + 8];
}

static void
test_faces_are_named_ordered_and_drawn (void)
{
  g_autoptr (LlkTheme) theme = NULL;
  g_autofree char *name = NULL;

  write_faces (10);
  write_red_png ("Zebra.PNG", 1024);
  write_text ("notes.txt", "Not a face");
  theme = load (NULL);
  name = llk_theme_get_face_name (theme, 9);
  g_assert_cmpstr (name, ==, "face 10");
  g_assert_cmpuint (theme->faces->len, ==, 11);
  g_assert_null (theme->problems);
  g_assert_cmphex (get_middle_pixel (theme, 0), ==, 0xff0000ff);
  g_assert_cmphex (get_middle_pixel (theme, 10), ==, 0xffff0000);
}

static void
expect_skipped (const char *file, const char *cause)
{
  g_autoptr (LlkTheme) theme = load (NULL);
  g_autofree char *path = make_path (file);

  g_assert_cmpuint (theme->faces->len, ==, LLK_THEME_MIN_FACES);
  g_assert_nonnull (strstr (theme->problems, file));
  if (strstr (theme->problems, cause) == NULL)
    g_assert_cmpstr (theme->problems, ==, cause);
  g_assert_cmpint (remove (path), ==, 0);
}

static void
test_bad_images_are_named_and_skipped (void)
{
  g_autofree char *large = g_strnfill (LLK_PICTURE_MAX_SVG_BYTES + 1, ' ');
  const char *const cases[][3] = {
    { "cut.svg", "<svg", "damaged" },
    { "empty.svg", "", "damaged" },
    { "page.svg", "<html/>", "damaged" },
    { "photo.jpg", "no photo", "damaged" },
    { "link.svg", SVG ("<image width='8' height='8' href='face 1.svg'/>"), "blank" },
    { "large.svg", large, "limit" },
    { "vast.ppm", "P6 10000 8000 255 abc", "10000×8000" },
  };

  write_faces (LLK_THEME_MIN_FACES);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      write_text (cases[i][0], cases[i][1]);
      expect_skipped (cases[i][0], cases[i][2]);
    }
}

/* Red on the left and @color on the right, as the camera stored it; its EXIF says to turn it clockwise. */
static void
write_photo (const char *file, guint32 color)
{
  static const char exif[] = "\xff\xd8\xff\xe1\0\x22"
                             "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
  g_autofree char *path = make_path (file);
  g_autoptr (GdkPixbuf) photo = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 1600, 1200);
  g_autoptr (GdkPixbuf) half = gdk_pixbuf_new_subpixbuf (photo, 0, 0, 800, 1200);
  g_autoptr (GString) whole = g_string_new_len (exif, sizeof exif - 1);
  g_autofree char *jpeg = NULL;
  gsize size;

  gdk_pixbuf_fill (photo, color << 8);
  gdk_pixbuf_fill (half, 0xff000000);
  g_assert_true (gdk_pixbuf_save_to_buffer (photo, &jpeg, &size, "jpeg", NULL, NULL));
  g_string_append_len (whole, jpeg + 2, (gssize) size - 2);
  g_assert_true (g_file_set_contents (path, whole->str, (gssize) whole->len, NULL));
}

static guint32
get_pixel (const LlkTheme *theme, guint face, int x, int y)
{
  cairo_surface_t *bitmap = g_array_index (llk_theme_get_face (theme, face)->layers, LlkFaceLayer, 0).bitmap;

  return llk_bitmap_get_row (bitmap, y)[x] & 0xf0f0f0f0;
}

static void
test_photos_are_upright_and_follow_the_plain_faces (void)
{
  g_autofree char *below = make_path ("unzipped");
  g_autoptr (LlkTheme) theme = NULL;

  write_faces (LLK_THEME_MIN_FACES);
  write_photo ("a.jpg", 0x0000ff);
  g_assert_no_errno (g_mkdir (below, 0700));
  write_text (
      "unzipped/a.svg",
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 210 297'><circle cx='30' cy='40' r='3' fill='#0f0'/></svg>");
  theme = load (NULL);
  g_assert_cmpstr (llk_theme_get_face (theme, 0)->name, ==, "face 1");
  g_assert_cmpstr (llk_theme_get_face (theme, 6)->name, ==, "a");
  g_assert_true (llk_theme_get_face (theme, 6)->is_photo);
  g_assert_cmphex (get_pixel (theme, 6, 235, 5), ==, 0xf0f00000);
  g_assert_cmphex (get_pixel (theme, 6, 5, 315), ==, 0xf00000f0);
  g_assert_cmpstr (llk_theme_get_face (theme, 7)->name, ==, "a (2)");
  g_assert_false (llk_theme_get_face (theme, 7)->is_photo);
  g_assert_cmphex (get_pixel (theme, 7, 160, 8), ==, 0xf000f000);
  g_assert_cmphex (get_pixel (theme, 7, 8, 8), ==, 0);
}

static void
settle (LlkThemeDraft *draft)
{
  guint n_done;
  guint n_all;

  while (llk_theme_draft_get_progress (draft, &n_done, &n_all))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_a_draft_skips_copies_and_blanks (void)
{
  g_autoptr (LlkThemeDraft) draft = llk_theme_draft_new (NULL);
  g_autofree char *source = make_path ("");
  g_autoptr (GFile) folder = g_file_new_for_path (source);
  g_autofree char *taken = NULL;
  g_autofree char *problems = NULL;
  g_autofree char *stored = llk_theme_get_folder ("<b>%s");
  g_auto (GStrv) files = NULL;

  for (guint32 i = 0; i <= LLK_THEME_MIN_FACES; i++)
    {
      g_autofree char *file = g_strdup_printf ("%u.jpg", i);

      write_photo (file, i % LLK_THEME_MIN_FACES * 50);
    }
  write_text ("white.svg", SVG ("<rect width='8' height='8' fill='white'/>"));
  llk_theme_draft_add (draft, folder);
  settle (draft);
  problems = llk_theme_draft_get_problems (draft);
  g_assert_cmpstr (
      problems, ==,
      "“6” is left out, because it looks too much like “0”\n“white.svg” was skipped. It is blank");
  g_assert_nonnull (taken = llk_theme_draft_check (draft, "mine"));
  g_assert_null (llk_theme_draft_check (draft, "<b>%s"));
  g_assert_true (llk_theme_draft_save (draft, "<b>%s", NULL));
  files = llk_picture_cache_list (stored, NULL);
  g_assert_cmpstrv (files, ((const char *[]){ "0.png", "1.png", "2.png", "3.png", "4.png", "5.png", NULL }));
}

static void
test_the_count_of_faces_is_limited (void)
{
  g_autoptr (GError) gone = NULL;
  g_autoptr (GError) few = NULL;
  g_autoptr (LlkTheme) theme = NULL;

  g_assert_null (load (&gone));
  g_assert_nonnull (strstr (gone->message, "is gone"));
  write_faces (LLK_THEME_MIN_FACES - 1);
  g_assert_null (load (&few));
  g_assert_nonnull (strstr (few->message, "has 5 usable pictures"));
  write_faces (LLK_THEME_FOLDER_MAX_PICTURES + 1);
  theme = load (NULL);
  g_assert_cmpuint (theme->faces->len, ==, LLK_THEME_FOLDER_MAX_PICTURES);
  g_assert_nonnull (strstr (theme->problems, "the limit is 100"));
}

/* Past @size, a write fails as it does on a full disk. */
static void
limit_file_size (rlim_t size)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = MIN (size, limit.rlim_max);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

/* Hidden ones too. */
static guint
count_entries (const char *theme)
{
  g_autofree char *folder = llk_theme_get_folder (theme);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint count = 0;

  while (dir != NULL && g_dir_read_name (dir) != NULL)
    count++;
  return count;
}

/* The last of them needs a much larger file than the others. */
static void
add_pictures (LlkThemeDraft *draft, guint count)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  for (guint i = 1; i <= count; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/new %u.png", g_get_home_dir (), i);
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 320, 320);

      gdk_pixbuf_fill (picture, i * 50 << 24);
      for (gsize k = 0; i == count && k < gdk_pixbuf_get_byte_length (picture); k++)
        gdk_pixbuf_get_pixels (picture)[k] = (guchar) g_test_rand_int ();
      g_assert_true (gdk_pixbuf_save (picture, path, "png", NULL, NULL));
      llk_theme_draft_add (draft, file);
    }
  settle (draft);
}

static void
expect_no_room (LlkThemeDraft *draft, const char *name)
{
  g_autoptr (GError) error = NULL;

  limit_file_size (20000);
  llk_theme_draft_save (draft, name, &error);
  limit_file_size (RLIM_INFINITY);
  g_assert_nonnull (error);
  g_assert_nonnull (strstr (error->message, g_strerror (EFBIG)));
}

static void
test_a_new_theme_is_saved_whole_or_not_at_all (void)
{
  g_autoptr (LlkThemeDraft) draft = llk_theme_draft_new (NULL);
  g_autofree char *left_by_a_crash = llk_theme_get_folder (".new-123456");

  g_assert_no_errno (g_mkdir_with_parents (left_by_a_crash, 0700));
  add_pictures (draft, LLK_THEME_MIN_FACES);
  expect_no_room (draft, "first");
  g_assert_cmpuint (count_entries (NULL), ==, 0);
  g_assert_true (llk_theme_draft_save (draft, "second", NULL));
  g_assert_cmpuint (count_entries (NULL), ==, 1);
  g_assert_cmpuint (count_entries ("second"), ==, LLK_THEME_MIN_FACES);
}

static void
test_a_failed_change_leaves_the_theme_as_it_was (void)
{
  g_autofree char *taken = llk_theme_get_folder ("taken");
  g_autoptr (LlkThemeDraft) draft = NULL;

  write_faces (LLK_THEME_MIN_FACES);
  draft = llk_theme_draft_new ("mine");
  add_pictures (draft, 3);
  expect_no_room (draft, "renamed");
  g_assert_cmpuint (count_entries ("mine"), ==, LLK_THEME_MIN_FACES);
  g_assert_no_errno (g_mkdir (taken, 0700));
  g_assert_false (llk_theme_draft_save (draft, "taken", NULL));
  g_assert_cmpuint (count_entries ("mine"), ==, LLK_THEME_MIN_FACES);
  g_assert_true (llk_theme_draft_save (draft, "renamed", NULL));
  g_assert_cmpuint (count_entries ("renamed"), ==, LLK_THEME_MIN_FACES + 3);
}

static char *
get_cache_path (void)
{
  g_autofree char *folder = llk_theme_get_folder ("mine");
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA1, folder, -1);

  return g_build_filename (g_get_user_cache_dir (), "lianliankan", "faces-1", name, NULL);
}

static GBytes *
make_cache (void)
{
  g_autofree char *path = get_cache_path ();
  char *data;
  gsize size;

  write_faces (LLK_THEME_MIN_FACES);
  llk_theme_free (load (NULL));
  g_assert_true (g_file_get_contents (path, &data, &size, NULL));
  return g_bytes_new_take (data, size);
}

/* Loads the theme as a new run would that finds this in the cache. Returns whether it left the file alone. */
static gboolean
expect_blue_faces (const void *cache, gsize size, gsize padded_size)
{
  g_autofree char *folder = llk_theme_get_folder ("mine");
  g_autofree char *path = get_cache_path ();
  g_autoptr (LlkTheme) theme = NULL;
  GStatBuf before;
  GStatBuf after;

  llk_picture_cache_forget (folder);
  g_assert_true (g_file_set_contents_full (path, cache, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0400, NULL));
  if (padded_size > size)
    {
      g_assert_no_errno (g_chmod (path, 0600));
      g_assert_no_errno (truncate (path, (off_t) padded_size));
    }
  g_assert_no_errno (g_stat (path, &before));
  theme = load (NULL);
  g_assert_cmpuint (theme->faces->len, ==, LLK_THEME_MIN_FACES);
  for (guint face = 0; face < theme->faces->len; face++)
    for (int y = 0; y < LLK_CROP_FACE_SIDE; y++)
      g_assert_cmphex (get_pixel (theme, face, 160, y), ==, 0xf00000f0);
  g_assert_no_errno (g_stat (path, &after));
  return before.st_ino == after.st_ino;
}

static void
test_a_damaged_cache_is_made_again (void)
{
  gsize size;
  g_autofree char *cache = g_bytes_unref_to_data (make_cache (), &size);

  g_assert_true (expect_blue_faces (cache, size, 0));
  g_assert_false (expect_blue_faces (cache, 0, 0));
  g_assert_false (expect_blue_faces (cache, size / 2, 0));
  g_assert_false (expect_blue_faces (cache, size, (gsize) 1 << 30));
  memset (cache + size / 4, 0, 4096);
  g_assert_false (expect_blue_faces (cache, size, 0));
  for (gsize i = 0; i < size; i++)
    cache[i] = (char) (i * i % 251);
  g_assert_false (expect_blue_faces (cache, size, 0));
}

/* It held the entries with no checksum. */
static void
test_the_first_version_of_the_cache_is_not_used (void)
{
  g_autoptr (GBytes) cache = make_cache ();
  g_autofree char *folder = llk_theme_get_folder ("mine");
  g_autoptr (GVariant) entries = llk_picture_cache_get (folder, NULL);

  g_assert_false (expect_blue_faces (g_variant_get_data (entries), g_variant_get_size (entries), 0));
}

static void
test_a_theme_needs_no_room_for_its_cache (void)
{
  g_autofree char *path = get_cache_path ();
  g_autoptr (LlkTheme) theme = NULL;

  write_faces (LLK_THEME_MIN_FACES);
  limit_file_size (20000);
  theme = load (NULL);
  limit_file_size (RLIM_INFINITY);
  g_assert_cmphex (get_middle_pixel (theme, 0), ==, 0xff0000ff);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  /* The platform's loader tells formats apart by these. */
  g_content_type_set_mime_dirs ((const char *[]){ "/usr/share/mime", NULL });
  g_test_add_func ("/theme-own/faces-are-named-ordered-and-drawn", test_faces_are_named_ordered_and_drawn);
  g_test_add_func ("/theme-own/bad-images-are-named-and-skipped", test_bad_images_are_named_and_skipped);
  g_test_add_func ("/theme-own/the-count-of-faces-is-limited", test_the_count_of_faces_is_limited);
  g_test_add_func ("/theme-own/photos-are-upright-and-follow-the-plain-faces",
                   test_photos_are_upright_and_follow_the_plain_faces);
  g_test_add_func ("/theme-own/a-draft-skips-copies-and-blanks", test_a_draft_skips_copies_and_blanks);
  g_test_add_func ("/theme-own/a-new-theme-is-saved-whole-or-not-at-all",
                   test_a_new_theme_is_saved_whole_or_not_at_all);
  g_test_add_func ("/theme-own/a-failed-change-leaves-the-theme-as-it-was",
                   test_a_failed_change_leaves_the_theme_as_it_was);
  g_test_add_func ("/theme-own/a-damaged-cache-is-made-again", test_a_damaged_cache_is_made_again);
  g_test_add_func ("/theme-own/the-first-version-of-the-cache-is-not-used",
                   test_the_first_version_of_the_cache_is_not_used);
  g_test_add_func ("/theme-own/a-theme-needs-no-room-for-its-cache",
                   test_a_theme_needs_no_room_for_its_cache);
  return g_test_run ();
}
