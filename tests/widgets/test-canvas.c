#include "ui/board/llk-canvas.h"

#include <math.h>

/* No edge lies on that of a patch, or at 125% on a device pixel. */
static const LlkRect place = { 3, 47, 500, 301 };

/* Single device pixels, which any resampling would blur. */
static cairo_surface_t *
new_noise (double width, double height, double scale)
{
  cairo_surface_t *image = llk_draw_new_image (width, height, scale);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) width);

  for (int i = 0; i < cairo_image_surface_get_width (image) * cairo_image_surface_get_height (image); i++)
    pixels[i] = 0xff000000 | g_rand_int (random);
  cairo_surface_mark_dirty (image);
  return image;
}

static LlkDisplayList *
new_display_list (double scale, cairo_surface_t *image, LlkPoint at)
{
  LlkDisplayList *display_list = llk_display_list_new (scale);
  cairo_t *cr;

  llk_display_list_add_stamp (display_list, (LlkStamp){ image, at, 1, 1 });
  if ((int) at.x % 2 == 0)
    return display_list;
  cr = llk_display_list_add_drawing (display_list);
  cairo_rectangle (cr, round (at.y * scale) / scale, round (at.x / 2 * scale) / scale, 70 / scale, 9 / scale);
  cairo_fill (cr);
  return display_list;
}

static GskRenderNode *
show (LlkCanvas *canvas, LlkDisplayList *display_list)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  llk_canvas_show (canvas, display_list, snapshot);
  return gtk_snapshot_free_to_node (snapshot);
}

/* The widget's part of the surface, from the device pixel that its corner is in. */
static cairo_t *
begin_screen (double scale)
{
  g_autoptr (cairo_surface_t) image = llk_draw_new_image (place.width, place.height, scale);

  return cairo_create (image);
}

static void
assert_same (cairo_surface_t *one, cairo_surface_t *other)
{
  const int size = cairo_image_surface_get_stride (one) * cairo_image_surface_get_height (one);

  g_assert_cmpmem (cairo_image_surface_get_data (one), size, cairo_image_surface_get_data (other), size);
}

static void
test_every_frame_is_what_was_drawn (void)
{
  static const double scales[] = { 1, 2, 1.25, 1.5, 1.75 };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < (GTK_CHECK_VERSION (4, 16, 0) ? G_N_ELEMENTS (scales) : 2); i++)
    {
      const double scale = scales[i];
      g_autoptr (cairo_surface_t) backdrop = new_noise (place.width + 2, place.height + 2, scale);
      g_autoptr (cairo_surface_t) spot = new_noise (40, 40, scale);
      LlkCanvas *canvas = llk_canvas_new (cairo_surface_reference (backdrop), place);

      for (int frame = 0; frame < 30; frame++)
        {
          const LlkPoint at = { g_rand_double_range (random, 0, 500), g_rand_double_range (random, 0, 300) };
          LlkDisplayList *display_list = new_display_list (scale, spot, at);
          GskRenderNode *node = show (canvas, display_list);
          g_autoptr (cairo_t) drawn = begin_screen (scale);
          g_autoptr (cairo_t) shown = begin_screen (scale);

          llk_stamp_draw ((LlkStamp){ backdrop, { 0, 0 }, 1, 1 }, drawn);
          llk_display_list_paint (display_list, drawn, (LlkRect){ 0, 0, 1000, 1000 });
          cairo_translate (shown, fmod (place.x * scale, 1) / scale, fmod (place.y * scale, 1) / scale);
          gsk_render_node_draw (node, shown);
          assert_same (cairo_get_target (shown), cairo_get_target (drawn));
          gsk_render_node_unref (node);
        }
      llk_canvas_free (canvas);
    }
}

static guint
count_new_nodes (const GskRenderNode *before, const GskRenderNode *after)
{
  guint n_new = 0;

  for (guint i = 0; i < gsk_container_node_get_n_children (after); i++)
    n_new += gsk_container_node_get_child (before, i) != gsk_container_node_get_child (after, i);
  return n_new;
}

static void
test_only_changed_patches_are_new (void)
{
  const LlkPoint places[] = { { 20, 20 }, { 20, 20 }, { 20, 20 }, { 22, 20 } };
  g_autoptr (cairo_surface_t) spot = new_noise (10, 10, 1);
  LlkCanvas *canvas = llk_canvas_new (new_noise (place.width + 2, place.height + 2, 1), place);
  GskRenderNode *frames[G_N_ELEMENTS (places)];

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    frames[i] = show (canvas, new_display_list (1, spot, places[i]));
  g_assert_cmpuint (count_new_nodes (frames[1], frames[2]), ==, 0);
  g_assert_cmpuint (count_new_nodes (frames[2], frames[3]), ==, 1);
  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    gsk_render_node_unref (frames[i]);
  llk_canvas_free (canvas);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gtk_init ();
  g_test_add_func ("/canvas/every-frame-is-what-was-drawn", test_every_frame_is_what_was_drawn);
  g_test_add_func ("/canvas/only-changed-patches-are-new", test_only_changed_patches_are_new);
  return g_test_run ();
}
