#include "ui/board/llk-canvas.h"

#include <math.h>

/* GTK repaints only where a frame's nodes differ from the last frame's. So the picture is cut into patches,
 * and each keeps its node for as long as the same things touch it.
 *
 * Wayland counts scales in 120ths, so patches of this size, laid from the surface's corner, meet on whole
 * device pixels and are copied without resampling. */
#define PATCH_WIDTH 120
#define PATCH_HEIGHT 60

typedef struct
{
  LlkRect area; /* of the picture */
  guint64 hash;
  GskRenderNode *node;
} Patch;

struct _LlkCanvas
{
  cairo_surface_t *backdrop;
  double scale;
  LlkRect area;
  LlkPoint shift;  /* from the widget's corner to the picture's, which is on a device pixel */
  GArray *patches; /* Patch */
  LlkDisplayList *shown;
};

static void
clear_patch (gpointer patch)
{
  g_clear_pointer (&((Patch *) patch)->node, gsk_render_node_unref);
}

static double
snap (const LlkCanvas *self, double length)
{
  return floor (length * self->scale + 0.001) / self->scale;
}

LlkCanvas *
llk_canvas_new (cairo_surface_t *backdrop, LlkRect place)
{
  LlkCanvas *self = g_new0 (LlkCanvas, 1);
  LlkPoint corner;
  LlkPoint far;

  self->backdrop = backdrop;
  cairo_surface_get_device_scale (backdrop, &self->scale, NULL);
  corner = (LlkPoint){ snap (self, place.x), snap (self, place.y) };
  far = (LlkPoint){ place.x + place.width + 0.99 / self->scale, place.y + place.height + 0.99 / self->scale };
  self->area = (LlkRect){ 0, 0, snap (self, far.x) - corner.x, snap (self, far.y) - corner.y };
  self->shift = (LlkPoint){ corner.x - place.x, corner.y - place.y };
  self->patches = g_array_new (FALSE, FALSE, sizeof (Patch));
  g_array_set_clear_func (self->patches, clear_patch);

  for (int y = (int) (place.y / PATCH_HEIGHT) * PATCH_HEIGHT; y < place.y + place.height; y += PATCH_HEIGHT)
    for (int x = (int) (place.x / PATCH_WIDTH) * PATCH_WIDTH; x < place.x + place.width; x += PATCH_WIDTH)
      {
        const LlkPoint start = { snap (self, fmax (x, place.x)), snap (self, fmax (y, place.y)) };
        const LlkPoint end = { snap (self, fmin (x + PATCH_WIDTH, far.x)),
                               snap (self, fmin (y + PATCH_HEIGHT, far.y)) };
        const Patch patch = { { start.x - corner.x, start.y - corner.y, end.x - start.x, end.y - start.y } };

        g_array_append_val (self->patches, patch);
      }
  return self;
}

void
llk_canvas_free (LlkCanvas *canvas)
{
  g_array_unref (canvas->patches);
  cairo_surface_destroy (canvas->backdrop);
  g_clear_pointer (&canvas->shown, llk_display_list_free);
  g_free (canvas);
}

static cairo_surface_t *
paint (const LlkCanvas *self, LlkDisplayList *display_list, LlkRect area)
{
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) lround (area.width * self->scale), (int) lround (area.height * self->scale));
  g_autoptr (cairo_t) cr = NULL;

  cairo_surface_set_device_scale (image, self->scale, self->scale);
  cr = cairo_create (image);
  cairo_translate (cr, -area.x, -area.y);
  llk_stamp_draw ((LlkStamp){ self->backdrop, { 0, 0 }, 1, 1 }, cr);
  llk_display_list_paint (display_list, cr, area);
  return image;
}

#if GTK_CHECK_VERSION(4, 16, 0)

/* Takes @image. */
static GskRenderNode *
make_node (cairo_surface_t *image, const graphene_rect_t *bounds)
{
  const gsize stride = (gsize) cairo_image_surface_get_stride (image);
  const int height = cairo_image_surface_get_height (image);
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (image), stride * height, (GDestroyNotify) cairo_surface_destroy, image);
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (cairo_image_surface_get_width (image), height,
                                                           GDK_MEMORY_DEFAULT, pixels, stride);

  return gsk_texture_node_new (texture, bounds);
}

#else

/* Takes @image. An older GTK's cairo renderer would copy every texture in every frame, changed or not. */
static GskRenderNode *
make_node (cairo_surface_t *image, const graphene_rect_t *bounds)
{
  static const cairo_user_data_key_t key;
  GskRenderNode *node = gsk_cairo_node_new (bounds);
  g_autoptr (cairo_t) cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, image, bounds->origin.x, bounds->origin.y);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);

  /* Cairo would copy an image that ended before the node's recording of it. */
  cairo_surface_set_user_data (cairo_get_target (cr), &key, image,
                               (cairo_destroy_func_t) cairo_surface_destroy);
  return node;
}

#endif

/* GTK may still hold the old node, so each new one has an image of its own. */
static void
update (const LlkCanvas *self, Patch *patch, LlkDisplayList *display_list)
{
  const LlkRect area = patch->area;
  const guint64 hash = llk_display_list_hash (display_list, area);
  const graphene_rect_t bounds = { { (float) (area.x + self->shift.x), (float) (area.y + self->shift.y) },
                                   { (float) area.width, (float) area.height } };

  if (patch->node != NULL && patch->hash == hash)
    return;
  clear_patch (patch);
  *patch = (Patch){ area, hash, make_node (paint (self, display_list, area), &bounds) };
}

void
llk_canvas_show (LlkCanvas *canvas, LlkDisplayList *display_list, GtkSnapshot *snapshot)
{
  g_autoptr (LlkDisplayList) row = NULL;

  /* At the start and during a resize, a canvas may show only one frame, which is not worth cutting up. */
  if (canvas->shown == NULL)
    {
      Patch whole = { canvas->area };

      update (canvas, &whole, display_list);
      gtk_snapshot_append_node (snapshot, whole.node);
      clear_patch (&whole);
    }
  for (guint i = 0; canvas->shown != NULL && i < canvas->patches->len; i++)
    {
      Patch *patch = &g_array_index (canvas->patches, Patch, i);

      if (patch->area.x == 0)
        {
          g_clear_pointer (&row, llk_display_list_free);
          row = llk_display_list_crop (display_list,
                                       (LlkRect){ 0, patch->area.y, G_MAXINT, patch->area.height });
        }
      update (canvas, patch, row);
      gtk_snapshot_append_node (snapshot, patch->node);
    }
  g_clear_pointer (&canvas->shown, llk_display_list_free);
  canvas->shown = display_list;
}
