#include "ui/llk-canvas.h"

#include <string.h>

/* Neither side is a whole number of patches. */
#define WIDTH 500
#define HEIGHT 300

static const GdkRectangle all = { 0, 0, WIDTH, HEIGHT };

static void
draw (cairo_t *cr, const GdkRectangle *spot)
{
  cairo_set_source_rgb (cr, 0, 0.5, 0);
  cairo_paint (cr);
  cairo_set_source_rgb (cr, 1, 0, 0);
  gdk_cairo_rectangle (cr, spot);
  cairo_fill (cr);
}

static GskRenderNode *
show (LlkCanvas *canvas, const GdkRectangle *damage, const GdkRectangle *spot)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_t *cr = llk_canvas_begin (canvas, cairo_region_create_rectangle (damage));

  draw (cr, spot);
  cairo_destroy (cr);
  llk_canvas_snapshot (canvas, snapshot);
  return gtk_snapshot_free_to_node (snapshot);
}

/* Of @node, or else of @spot drawn directly. */
static GBytes *
get_pixels (GskRenderNode *node, const GdkRectangle *spot, int scale)
{
  const gsize size = sizeof (guint32) * WIDTH * HEIGHT * scale * scale;
  guint8 *pixels = g_malloc0 (size);
  cairo_surface_t *image = cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, WIDTH * scale,
                                                                HEIGHT * scale, 4 * WIDTH * scale);
  cairo_t *cr;

  cairo_surface_set_device_scale (image, scale, scale);
  cr = cairo_create (image);
  if (node != NULL)
    gsk_render_node_draw (node, cr);
  else
    draw (cr, spot);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return g_bytes_new_take (pixels, size);
}

static void
test_every_frame_is_what_was_drawn (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int scale = 1; scale <= 2; scale++)
    {
      LlkCanvas *canvas = llk_canvas_new (WIDTH, HEIGHT, scale);
      GdkRectangle damage = all;

      for (int frame = 0; frame < 60; frame++)
        {
          const int side = g_rand_boolean (random) ? 1 : 40;
          const GdkRectangle spot = { g_rand_int_range (random, 0, WIDTH),
                                      g_rand_int_range (random, 0, HEIGHT), side, side };
          g_autoptr (GBytes) drawn = get_pixels (NULL, &spot, scale);
          g_autoptr (GBytes) shown = NULL;
          GskRenderNode *node;

          gdk_rectangle_union (&damage, &spot, &damage);
          node = show (canvas, &damage, &spot);
          shown = get_pixels (node, NULL, scale);
          damage = spot;
          g_assert_true (g_bytes_equal (shown, drawn));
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
  const GdkRectangle spots[] = { { 0 }, { 0 }, { 0 }, { 20, 20, 1, 1 } };
  LlkCanvas *canvas = llk_canvas_new (WIDTH, HEIGHT, 1);
  GskRenderNode *frames[G_N_ELEMENTS (spots)];

  for (guint i = 0; i < G_N_ELEMENTS (spots); i++)
    frames[i] = show (canvas, &all, &spots[i]);
  g_assert_cmpuint (count_new_nodes (frames[1], frames[2]), ==, 0);
  g_assert_cmpuint (count_new_nodes (frames[2], frames[3]), ==, 1);
  for (guint i = 0; i < G_N_ELEMENTS (spots); i++)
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
