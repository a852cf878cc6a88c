/* Fitting, cropping, twins and borrowed faces, in the editor's draft and in a folder that is filled by hand.
 */

#include "paint/llk-bitmap.h"
#include "paint/themes/llk-glances.h"
#include "paint/themes/llk-theme-draft.h"
#include "paint/themes/llk-theme-own.h"
#include "paint/themes/llk-tiles.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#define N_PICTURES 6

/* On a tall tile: the disc, which all of them have, and the digit. */
#define DISC ((LlkCrop){ { 0.5, 0.6 }, 2 })
#define DIGIT ((LlkCrop){ { 0.5, 0.125 }, 4 })

static char *
get_path (const char *file)
{
  g_autofree char *folder = llk_theme_get_folder ("mine");

  return g_build_filename (folder, file, NULL);
}

static void
fill_by_hand (const char *set)
{
  g_autofree char *source = g_test_build_filename (G_TEST_DIST, "pictures", set, NULL);
  g_autofree char *folder = get_path (NULL);
  g_autoptr (GDir) dir = g_dir_open (source, 0, NULL);
  const char *name;

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autoptr (GFile) from = g_file_new_build_filename (source, name, NULL);
      g_autoptr (GFile) to = g_file_new_build_filename (folder, name, NULL);

      g_assert_true (g_file_copy (from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
    }
}

static LlkTheme *
load (void)
{
  for (;;)
    {
      g_autoptr (GError) error = NULL;
      LlkTheme *theme;

      while (g_main_context_iteration (NULL, FALSE))
        continue;
      theme = llk_theme_load ("own:mine", &error);
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PENDING))
        {
          g_assert_no_error (error);
          return theme;
        }
      g_main_context_iteration (NULL, TRUE);
    }
}

/* The faces of the draft that was last opened, in the order in which they were read. */
static LlkThemeDraftFace *faces[2 * N_PICTURES];
static guint n_faces;

static void
on_added (LlkThemeDraft *draft, LlkThemeDraftFace *face)
{
  faces[n_faces++] = face;
}

static void
add (LlkThemeDraft *draft, const char *picture)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "pictures", picture, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  guint n_done;
  guint n_all;

  if (picture != NULL)
    llk_theme_draft_add (draft, file);
  while (llk_theme_draft_get_progress (draft, &n_done, &n_all))
    g_main_context_iteration (NULL, TRUE);
}

static LlkThemeDraft *
open_draft (const char *name, const char *picture)
{
  LlkThemeDraft *draft = llk_theme_draft_new (name);

  n_faces = 0;
  g_signal_connect (draft, "added", G_CALLBACK (on_added), NULL);
  add (draft, picture);
  return draft;
}

static void
expect_problems (LlkThemeDraft *draft, const char *expected)
{
  g_autofree char *problems = llk_theme_draft_get_problems (draft);

  g_assert_cmpstr (problems, ==, expected);
}

static cairo_surface_t *
draw_tile (const LlkTheme *theme, guint face, int width, int height)
{
  g_autoptr (LlkTiles) tiles = llk_tiles_new (theme, width, height, 1, FALSE);
  cairo_surface_t *image = llk_draw_new_image (width, height, 1);
  g_autoptr (cairo_t) cr = cairo_create (image);

  llk_stamp_draw (llk_tiles_get_stamp (tiles, face, LLK_TILE_PLAIN, (LlkPoint){ 0, 0 }, 1), cr);
  return image;
}

/* How many pixels of two tiles differ plainly in their green. */
static int
count_differences (const LlkTheme *theme, guint face, const LlkTheme *other_theme, guint other_face)
{
  g_autoptr (cairo_surface_t) one = draw_tile (theme, face, 67, 64);
  g_autoptr (cairo_surface_t) other = draw_tile (other_theme, other_face, 67, 64);
  int count = 0;

  for (int y = 0; y < 64; y++)
    for (int x = 0; x < 67; x++)
      count += ABS ((int) (llk_bitmap_get_row (one, y)[x] >> 8 & 0xff)
                    - (int) (llk_bitmap_get_row (other, y)[x] >> 8 & 0xff))
               > 24;
  return count;
}

static void
expect_six_distinct_tiles (void)
{
  g_autoptr (LlkTheme) theme = load ();

  g_assert_null (theme->problems);
  g_assert_cmpuint (theme->faces->len, ==, N_PICTURES);
  for (guint face = 0; face < N_PICTURES; face++)
    for (guint other = 0; other < face; other++)
      g_assert_cmpint (count_differences (theme, face, theme, other), >=, 8);
}

static void
test_tall_pictures_in_a_folder_stay_distinct (void)
{
  fill_by_hand ("tall-tiles");
  expect_six_distinct_tiles ();
}

static void
test_tall_pictures_in_a_draft_stay_distinct (void)
{
  g_autoptr (LlkThemeDraft) draft = open_draft (NULL, "tall-tiles");

  expect_problems (draft, "");
  g_assert_true (llk_theme_draft_save (draft, "mine", NULL));
  expect_six_distinct_tiles ();
}

static gboolean
shows_red (cairo_surface_t *tile, int top, int bottom)
{
  for (int y = top; y < bottom; y++)
    if ((llk_bitmap_get_row (tile, y)[50] & 0xc0c0c0) == 0xc00000)
      return TRUE;
  return FALSE;
}

/* A tile is wider than it is high, so a picture that covers it loses its top and bottom. */
static void
test_a_tall_picture_keeps_its_ends_and_a_square_one_covers (void)
{
  for (int width = 200; width <= 320; width += 120)
    {
      g_autoptr (cairo_surface_t) photo = llk_draw_new_image (width, 320, 1);
      g_autoptr (cairo_t) cr = cairo_create (photo);
      g_autoptr (LlkTheme) theme = llk_theme_new ();
      g_autoptr (cairo_surface_t) tile = NULL;

      llk_draw_fill_rounded (cr, (LlkRect){ 0, 0, width, 320 }, 0, 0xff0000, 1);
      llk_draw_fill_rounded (cr, (LlkRect){ 0, 12, width, 296 }, 0, 0x0000ff, 1);
      llk_theme_add_bitmap (theme, "", photo, TRUE);
      tile = draw_tile (theme, 0, 105, 100);
      g_assert_cmpint (shows_red (tile, 0, 50), ==, width < 320);
      g_assert_cmpint (shows_red (tile, 50, 100), ==, width < 320);
    }
}

static void
test_a_second_shot_in_a_folder_is_named_and_left_out (void)
{
  g_autofree char *shot = get_path ("scene-1-second-shot.jpg");
  g_autofree char *sixth = get_path ("scene-6.jpg");
  g_autoptr (LlkTheme) theme = NULL;
  g_autoptr (LlkTheme) smaller = NULL;

  fill_by_hand ("twin-photos");
  theme = load ();
  g_assert_cmpuint (theme->faces->len, ==, N_PICTURES);
  g_assert_cmpstr (theme->problems, ==,
                   "“scene-1-second-shot.jpg” is left out, because it looks too much like “scene-1.jpg”");
  g_assert_true (g_file_test (shot, G_FILE_TEST_EXISTS));
  g_assert_no_errno (g_unlink (sixth));
  smaller = load ();
  g_assert_cmpuint (smaller->faces->len, ==, N_PICTURES - 1);
}

static void
test_a_second_shot_in_a_draft_is_named_and_left_out (void)
{
  g_autoptr (LlkThemeDraft) draft = open_draft (NULL, "twin-photos/scene-1-second-shot.jpg");

  add (draft, "twin-photos/scene-1.jpg");
  expect_problems (draft, "“scene-1-second-shot” is left out, because it looks too much like “scene-1”");
  g_assert_cmpuint (llk_theme_draft_count_faces (draft), ==, 1);
  llk_theme_draft_remove (draft, faces[1]);
  expect_problems (draft, "");
  g_assert_cmpuint (llk_theme_draft_count_faces (draft), ==, 1);
}

static void
test_twins_are_judged_again_after_a_crop (void)
{
  g_autoptr (LlkThemeDraft) draft = open_draft (NULL, "tall-tiles");
  g_autofree char *obstacle = NULL;

  llk_theme_draft_crop (draft, faces[1], DISC);
  llk_theme_draft_crop (draft, faces[0], DISC);
  expect_problems (draft, "“suit-2” is left out, because it looks too much like “suit-1”");
  obstacle = llk_theme_draft_check (draft, "mine");
  g_assert_cmpstr (obstacle, ==, "Add at least 1 more picture");
  llk_theme_draft_crop (draft, faces[0], DIGIT);
  expect_problems (draft, "");
}

static void
test_a_saved_crop_can_be_undone (void)
{
  g_autoptr (LlkThemeDraft) first = open_draft (NULL, "tall-tiles");
  g_autoptr (LlkThemeDraft) second = NULL;
  g_autoptr (LlkTheme) whole = llk_theme_new ();
  g_autoptr (LlkTheme) cropped = NULL;
  g_autoptr (LlkTheme) restored = NULL;

  llk_theme_add_bitmap (whole, "", faces[0]->image, TRUE);
  llk_theme_draft_crop (first, faces[0], DIGIT);
  g_assert_true (llk_theme_draft_save (first, "mine", NULL));
  cropped = load ();
  g_assert_cmpint (count_differences (cropped, 0, whole, 0), >, 300);

  second = open_draft ("mine", NULL);
  g_assert_false (llk_theme_draft_is_changed (second));
  g_assert_true (llk_crop_equal (faces[0]->crop, DIGIT));
  llk_theme_draft_crop (second, faces[0], LLK_CROP_WHOLE);
  g_assert_true (llk_theme_draft_is_changed (second));
  g_assert_true (llk_theme_draft_save (second, "mine", NULL));
  restored = load ();
  g_assert_cmpint (count_differences (restored, 0, whole, 0), ==, 0);
}

static void
test_stored_crops_are_read (void)
{
  g_autoptr (GFile) fixture =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "fixtures", "theme-1", "crops.ini", NULL));
  g_autofree char *path = get_path ("crops.ini");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (LlkThemeDraft) draft = NULL;

  fill_by_hand ("tall-tiles");
  g_assert_true (g_file_copy (fixture, file, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  draft = open_draft ("mine", NULL);
  expect_problems (draft, "");
  g_assert_true (llk_crop_equal (faces[0]->crop, DIGIT));
  g_assert_true (llk_crop_equal (faces[1]->crop, DISC));
  g_assert_true (llk_crop_equal (faces[2]->crop, LLK_CROP_WHOLE));
}

static void
test_a_full_disk_loses_no_crop (void)
{
  g_autoptr (LlkThemeDraft) first = open_draft (NULL, "tall-tiles");
  g_autoptr (LlkThemeDraft) second = NULL;
  g_autoptr (LlkThemeDraft) third = NULL;
  struct rlimit limit;
  gboolean is_saved;

  llk_theme_draft_crop (first, faces[0], DIGIT);
  g_assert_true (llk_theme_draft_save (first, "mine", NULL));
  second = open_draft ("mine", NULL);
  llk_theme_draft_crop (second, faces[1], DISC);
  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 10, limit.rlim_max });
  is_saved = llk_theme_draft_save (second, "mine", NULL);
  setrlimit (RLIMIT_FSIZE, &limit);
  g_assert_false (is_saved);
  g_assert_true (llk_theme_draft_save (second, "mine", NULL));
  third = open_draft ("mine", NULL);
  expect_problems (third, "");
  g_assert_true (llk_crop_equal (faces[0]->crop, DIGIT) && llk_crop_equal (faces[1]->crop, DISC));
}

static void
test_bad_crops_lose_no_picture (void)
{
  g_autofree char *path = get_path ("crops.ini");
  g_autofree char *backup = get_path ("crops.ini~");
  g_autoptr (LlkThemeDraft) draft = NULL;
  g_autoptr (LlkTheme) theme = NULL;

  fill_by_hand ("tall-tiles");
  g_assert_true (
      g_file_set_contents (path, "[crops]\nsuit-1.png=nan;-inf;1e99\nsuit-2.png=9;9;-1\n", -1, NULL));
  expect_six_distinct_tiles ();

  g_assert_true (g_file_set_contents (path, "[crops]\nsuit-3.png=x\n", -1, NULL));
  theme = load ();
  g_assert_cmpuint (theme->faces->len, ==, N_PICTURES);
  g_assert_nonnull (strstr (theme->problems, "“crops.ini” could not be read"));
  draft = open_draft ("mine", NULL);
  llk_theme_draft_crop (draft, faces[0], DIGIT);
  g_assert_true (llk_theme_draft_save (draft, "mine", NULL));
  g_assert_true (g_file_test (backup, G_FILE_TEST_EXISTS));
}

static void
expect_borrowed (const LlkTheme *theme, guint face, const LlkTheme *lender, guint lent)
{
  g_autofree char *name = llk_theme_get_face_name (theme, face);

  g_assert_cmpstr (name, ==, llk_theme_get_face (lender, lent)->name);
  g_assert_cmpint (count_differences (theme, face, lender, lent), ==, 0);
}

/* The folder has the name of the first fruit, and the picture of the second. */
static void
test_a_small_theme_borrows_faces_unlike_its_own (void)
{
  g_autoptr (LlkTheme) fruit = llk_theme_load ("fruit", NULL);
  g_autoptr (LlkTheme) shapes = llk_theme_load ("shapes", NULL);
  g_autoptr (cairo_surface_t) image = llk_draw_new_image (150, 150, 1);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autofree char *file = g_strconcat (llk_theme_get_face (fruit, 0)->name, ".png", NULL);
  g_autofree char *path = get_path (file);
  g_autoptr (LlkTheme) theme = NULL;

  fill_by_hand ("tall-tiles");
  llk_theme_draw_face (fruit, cr, 1, (LlkRect){ 5, 5, 140, 140 }, FALSE);
  g_assert_cmpint (cairo_surface_write_to_png (image, path), ==, CAIRO_STATUS_SUCCESS);
  theme = load ();
  for (guint i = 0; i < 10; i++)
    expect_borrowed (theme, N_PICTURES + 1 + i, fruit, 2 + i);
  expect_borrowed (shapes, shapes->faces->len + 1, fruit, 1);
}

static void
write_halves (const char *file, LlkColor left, LlkColor right)
{
  g_autofree char *path = get_path (file);
  g_autoptr (cairo_surface_t) image = llk_draw_new_image (64, 64, 1);
  g_autoptr (cairo_t) cr = cairo_create (image);

  llk_draw_set_color (cr, right, 1);
  cairo_paint (cr);
  cairo_rectangle (cr, 0, 0, 32, 64);
  llk_draw_fill (cr, left, 1);
  g_assert_cmpint (cairo_surface_write_to_png (image, path), ==, CAIRO_STATUS_SUCCESS);
}

/* The red and the green are alike only with deuteranopia. The broken file, and the picture whose name is
 * taken, give the faces other numbers than their entries. */
static void
test_a_deal_parts_pictures_that_only_some_players_confuse (void)
{
  g_autofree char *folder = get_path (NULL);
  g_autofree char *broken = get_path ("a.png");
  g_autoptr (LlkTheme) theme = NULL;
  g_autoptr (LlkGlances) glances = NULL;

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (broken, "no picture", -1, NULL));
  write_halves ("b.png", 0xd03020, 0xffffff);
  write_halves ("c.png", 0x609020, 0xffffff);
  write_halves ("d.PNG", 0x2040ff, 0xffffff);
  write_halves ("d.png", 0xffffff, 0x2040ff);
  write_halves ("e.png", 0xffffff, 0x000000);
  write_halves ("f.png", 0xffffff, 0xffd000);
  theme = load ();
  glances = llk_glances_new (theme);
  g_assert_cmpuint (theme->faces->len, ==, N_PICTURES);
  g_assert_cmpfloat (llk_glances_compare (glances, LLK_VISION_FULL, 0, 1), >, 60);
  g_assert_cmpuint (llk_theme_get_distance (theme, 0, 1), <, 15);
  for (guint face = 0; face < N_PICTURES; face++)
    for (guint other = 0; other < face; other++)
      g_assert_cmpuint (llk_theme_get_distance (theme, face, other), ==,
                        llk_glances_get_distance (glances, face, other));
  for (guint64 seed = 1; seed <= 20; seed++)
    {
      g_autofree guint *order = llk_theme_order_faces (theme, seed);

      g_assert_cmpuint (order[N_PICTURES - 1], <=, 1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  /* The platform's loader tells formats apart by these. */
  g_content_type_set_mime_dirs ((const char *[]){ "/usr/share/mime", NULL });
  g_test_add_func ("/theme-photos/tall-pictures-in-a-folder-stay-distinct",
                   test_tall_pictures_in_a_folder_stay_distinct);
  g_test_add_func ("/theme-photos/tall-pictures-in-a-draft-stay-distinct",
                   test_tall_pictures_in_a_draft_stay_distinct);
  g_test_add_func ("/theme-photos/a-tall-picture-keeps-its-ends-and-a-square-one-covers",
                   test_a_tall_picture_keeps_its_ends_and_a_square_one_covers);
  g_test_add_func ("/theme-photos/a-second-shot-in-a-folder-is-named-and-left-out",
                   test_a_second_shot_in_a_folder_is_named_and_left_out);
  g_test_add_func ("/theme-photos/a-second-shot-in-a-draft-is-named-and-left-out",
                   test_a_second_shot_in_a_draft_is_named_and_left_out);
  g_test_add_func ("/theme-photos/twins-are-judged-again-after-a-crop",
                   test_twins_are_judged_again_after_a_crop);
  g_test_add_func ("/theme-photos/a-saved-crop-can-be-undone", test_a_saved_crop_can_be_undone);
  g_test_add_func ("/theme-photos/a-full-disk-loses-no-crop", test_a_full_disk_loses_no_crop);
  g_test_add_func ("/theme-photos/stored-crops-are-read", test_stored_crops_are_read);
  g_test_add_func ("/theme-photos/bad-crops-lose-no-picture", test_bad_crops_lose_no_picture);
  g_test_add_func ("/theme-photos/a-small-theme-borrows-faces-unlike-its-own",
                   test_a_small_theme_borrows_faces_unlike_its_own);
  g_test_add_func ("/theme-photos/a-deal-parts-pictures-that-only-some-players-confuse",
                   test_a_deal_parts_pictures_that_only_some_players_confuse);
  return g_test_run ();
}
