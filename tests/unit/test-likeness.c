#include "paint/llk-bitmap.h"
#include "paint/photos/llk-crop.h"
#include "paint/photos/llk-likeness.h"
#include "paint/photos/llk-picture-face.h"
#include "paint/themes/llk-theme.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define WIDTH 200
#define HEIGHT 280

typedef void (*Draw) (cairo_t *cr, guint index);

/* How a copy differs from its original. */
typedef struct
{
  LlkPoint shift; /* in fractions of the picture */
  double zoom;
  double angle;
  double light;
  double size;
  const char *quality; /* as a JPEG */
} Change;

static const Change changes[] = {
  { { 0, 0 }, 1, 0, 0, 1, "40" },
  { { 0, 0 }, 1, 0, 0, 0.5, "90" },
  { { 0.03, 0.02 }, 1, 0, 0, 1, "90" },
  { { 0, 0 }, 1, 0, 0.06, 1, "90" },
  { { -0.02, 0.01 }, 1.03, 0.015, 0.03, 0.7, "70" },
};

static void
paint (cairo_t *cr, LlkColor color)
{
  llk_draw_set_color (cr, color, 1);
  cairo_paint (cr);
}

static void
draw_card (cairo_t *cr, guint index)
{
  paint (cr, 0xffffff);
  llk_draw_circle (cr, (LlkPoint){ 100, 160 }, 50);
  llk_draw_fill (cr, 0xcc0000, 1);
  llk_draw_label (cr, (char[]){ (char) ('0' + index), '\0' }, (LlkPoint){ 32, 36 }, 40, 40);
}

static void
draw_letter (cairo_t *cr, guint index)
{
  paint (cr, 0xffe9a8);
  llk_draw_set_color (cr, 0x222233, 1);
  llk_draw_label (cr, (char[]){ "OQCGEFPRB8"[index], '\0' }, (LlkPoint){ 100, 140 }, 120, 200);
}

static const LlkColor colors[] = { 0xff0000, 0xffa500, 0x008000, 0x00ff00, 0x008080,
                                   0x0000ff, 0x000080, 0x800080, 0x000000, 0x808080 };

static void
draw_disc (cairo_t *cr, guint index)
{
  paint (cr, 0xffffff);
  llk_draw_circle (cr, (LlkPoint){ 100, 140 }, 40);
  llk_draw_fill (cr, colors[index], 1);
}

static void
draw_flag (cairo_t *cr, guint index)
{
  paint (cr, 0xffffff);
  llk_draw_fill_rounded (cr, (LlkRect){ -50, -50, 117, 400 }, 0, colors[index], 1);
  llk_draw_fill_rounded (cr, (LlkRect){ 133, -50, 117, 400 }, 0, 0xed2939, 1);
}

static void
draw_scene (cairo_t *cr, guint index)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (index);

  paint (cr, 0x557744);
  for (int i = 0; i < 300; i++)
    {
      const double x = g_rand_double_range (random, -20, WIDTH + 20);
      const double y = g_rand_double_range (random, -20, HEIGHT + 20);

      llk_draw_circle (cr, (LlkPoint){ x, y }, g_rand_double_range (random, 3, 30));
      llk_draw_fill (cr, g_rand_int (random) & 0xffffff, 0.4);
    }
}

static LlkLikeness *
get_likeness (const LlkPicture *picture)
{
  g_autoptr (cairo_surface_t) face =
      llk_crop_make_face (LLK_CROP_WHOLE, picture->image, (picture->traits & LLK_PICTURE_PHOTO) != 0);

  return llk_likeness_new (face);
}

static LlkLikeness *
shoot (Draw draw, guint index, const Change *change)
{
  const int width = (int) (WIDTH * change->size);
  const int height = (int) (HEIGHT * change->size);
  g_autoptr (cairo_surface_t) image = llk_draw_new_image (width, height, 1);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (LlkPicture) picture = NULL;
  char *jpeg;
  gsize size;

  cairo_translate (cr, width * (0.5 + change->shift.x), height * (0.5 + change->shift.y));
  cairo_scale (cr, change->size * change->zoom, change->size * change->zoom);
  cairo_rotate (cr, change->angle);
  cairo_translate (cr, -WIDTH / 2.0, -HEIGHT / 2.0);
  draw (cr, index);
  llk_draw_set_color (cr, 0xffffff, change->light);
  cairo_paint (cr);
  for (int y = 0; y < height; y++)
    {
      const guint32 *from = llk_bitmap_get_row (image, y);
      guchar *to = gdk_pixbuf_get_pixels (pixbuf) + (gsize) (y * gdk_pixbuf_get_rowstride (pixbuf));

      for (int i = 0; i < 3 * width; i++)
        to[i] = (guchar) (from[i / 3] >> 8 * (2 - i % 3));
    }
  g_assert_true (
      gdk_pixbuf_save_to_buffer (pixbuf, &jpeg, &size, "jpeg", NULL, "quality", change->quality, NULL));
  bytes = g_bytes_new_take (jpeg, size);
  picture = llk_picture_decode (bytes, "a.jpg", NULL);
  return get_likeness (picture);
}

/* Takes @likeness. */
static void
add_distinct (GPtrArray *earlier, LlkLikeness *likeness)
{
  for (guint i = 0; i < earlier->len; i++)
    if (llk_likeness_is_twin (likeness, earlier->pdata[i]))
      g_test_fail_printf ("%u is called a twin of %u", earlier->len, i);
  g_ptr_array_add (earlier, likeness);
}

static void
test_only_copies_are_twins (gconstpointer data)
{
  const Draw draw = *(const Draw *) data;
  g_autoptr (GPtrArray) originals = g_ptr_array_new_with_free_func ((GDestroyNotify) llk_likeness_free);

  for (guint i = 0; i < 10; i++)
    add_distinct (originals, shoot (draw, i, &(Change){ { 0, 0 }, 1, 0, 0, 1, "95" }));
  for (guint i = 0; i < 10; i++)
    {
      g_autoptr (LlkLikeness) copy = shoot (draw, i, &changes[i % G_N_ELEMENTS (changes)]);

      for (guint k = 0; k < originals->len; k++)
        if (llk_likeness_is_twin (copy, originals->pdata[k]) != (i == k)
            || llk_likeness_is_twin (originals->pdata[k], copy) != (i == k))
          g_test_fail_printf ("The copy of %u is misjudged against %u", i, k);
    }
}

static void
test_a_builtin_theme_has_no_twins (gconstpointer id)
{
  g_autoptr (LlkTheme) theme = llk_theme_load (id, NULL);
  g_autoptr (GPtrArray) faces = g_ptr_array_new_with_free_func ((GDestroyNotify) llk_likeness_free);

  for (guint i = 0; i < theme->faces->len; i++)
    {
      g_autoptr (cairo_surface_t) image = llk_draw_new_image (WIDTH, WIDTH, 1);
      g_autoptr (cairo_t) cr = cairo_create (image);
      g_autoptr (LlkPicture) picture = NULL;

      llk_theme_draw_face (theme, cr, i, (LlkRect){ 0, 0, WIDTH, WIDTH }, FALSE);
      picture = llk_picture_new (image);
      add_distinct (faces, get_likeness (picture));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_data_func ("/likeness/only-copies-are-twins/cards", &(Draw){ draw_card },
                        test_only_copies_are_twins);
  g_test_add_data_func ("/likeness/only-copies-are-twins/letters", &(Draw){ draw_letter },
                        test_only_copies_are_twins);
  g_test_add_data_func ("/likeness/only-copies-are-twins/discs", &(Draw){ draw_disc },
                        test_only_copies_are_twins);
  g_test_add_data_func ("/likeness/only-copies-are-twins/flags", &(Draw){ draw_flag },
                        test_only_copies_are_twins);
  g_test_add_data_func ("/likeness/only-copies-are-twins/scenes", &(Draw){ draw_scene },
                        test_only_copies_are_twins);
  g_test_add_data_func ("/likeness/a-builtin-theme-has-no-twins/mahjong", "mahjong",
                        test_a_builtin_theme_has_no_twins);
  g_test_add_data_func ("/likeness/a-builtin-theme-has-no-twins/animals", "animals",
                        test_a_builtin_theme_has_no_twins);
  return g_test_run ();
}
