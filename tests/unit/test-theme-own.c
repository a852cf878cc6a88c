#include "paint/llk-theme-image.h"
#include "paint/llk-theme-own.h"

#include <string.h>

#define SVG(body) "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'>" body "</svg>"
#define BLUE SVG ("<rect width='8' height='8' fill='#00f'/>")

static char *
make_path (const char *file)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "lianliankan", "themes", "mine", NULL);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  return g_build_filename (folder, file, NULL);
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

static void
write_faces (int count)
{
  for (int i = 1; i <= count; i++)
    {
      g_autofree char *file = g_strdup_printf ("face %d.svg", i);

      write_text (file, BLUE);
    }
}

static guint32
get_middle_pixel (const LlkTheme *theme, guint face)
{
  guint32 pixels[16 * 16] = { 0 };
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create_for_data ((guchar *) pixels, CAIRO_FORMAT_ARGB32, 16, 16, 16 * 4);
  g_autoptr (cairo_t) cr = cairo_create (image);

  llk_theme_draw_face (theme, cr, face, (LlkRect){ 4, 4, 8, 8 });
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
  write_red_png ("Zebra.PNG", LLK_THEME_MAX_SIDE);
  write_text ("notes.txt", "Not a face");
  theme = llk_theme_load ("own:mine", NULL);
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
  g_autoptr (LlkTheme) theme = llk_theme_load ("own:mine", NULL);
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
  g_autofree char *large = g_strnfill (LLK_THEME_MAX_BYTES + 1, ' ');
  g_autoptr (GString) detailed = g_string_new ("<svg>");
  const char *const cases[][3] = {
    { "cut.svg", "<svg", "damaged" },
    { "empty.svg", "", "damaged" },
    { "page.svg", "<html/>", "damaged" },
    { "empty.png", "", "damaged" },
    { "text.png", BLUE, "damaged" },
    { "photo.jpg", "", "Only SVG and PNG" },
    { "link.svg", SVG ("<image href='face 1.svg'/>"), "another file" },
    { "large.svg", large, "limit" },
    { "face 1.png", "", "damaged" },
  };

  write_faces (LLK_THEME_MIN_FACES);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      write_text (cases[i][0], cases[i][1]);
      expect_skipped (cases[i][0], cases[i][2]);
    }
  write_red_png ("wide.png", LLK_THEME_MAX_SIDE + 1);
  expect_skipped ("wide.png", "1025×1025");
  for (int i = 0; i < LLK_THEME_MAX_ELEMENTS; i++)
    g_string_append (detailed, "<g/>");
  write_text ("fine.svg", g_string_append (detailed, "</svg>")->str);
  expect_skipped ("fine.svg", "too detailed");
}

static void
test_the_count_of_faces_is_limited (void)
{
  g_autoptr (GError) gone = NULL;
  g_autoptr (GError) few = NULL;
  g_autoptr (LlkTheme) theme = NULL;

  g_assert_null (llk_theme_load ("own:mine", &gone));
  g_assert_nonnull (strstr (gone->message, "is gone"));
  write_faces (LLK_THEME_MIN_FACES - 1);
  g_assert_null (llk_theme_load ("own:mine", &few));
  g_assert_nonnull (strstr (few->message, "has 5 usable faces"));
  write_faces (LLK_THEME_MAX_FILES + 1);
  theme = llk_theme_load ("own:mine", NULL);
  g_assert_cmpuint (theme->faces->len, ==, LLK_THEME_MAX_FILES);
  g_assert_nonnull (strstr (theme->problems, "the limit is 100"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/theme-own/faces-are-named-ordered-and-drawn", test_faces_are_named_ordered_and_drawn);
  g_test_add_func ("/theme-own/bad-images-are-named-and-skipped", test_bad_images_are_named_and_skipped);
  g_test_add_func ("/theme-own/the-count-of-faces-is-limited", test_the_count_of_faces_is_limited);
  return g_test_run ();
}
