#include "ui/llk-canvas.h"

#include "paint/llk-draw.h"

#include <string.h>

/* GTK repaints only where a frame's nodes differ from the last frame's. So the picture is cut into patches,
 * and each keeps its node for as long as its pixels stay the same. */

#define PATCH_WIDTH 128
#define PATCH_HEIGHT 64

/* Under fractional scaling, patches that only met would show seams. */
#define OVERLAP 2

typedef struct
{
  GdkRectangle area;
  cairo_surface_t *image;
  GskRenderNode *node; /* NULL if out of date */
  gboolean damaged;
} Patch;

struct _LlkCanvas
{
  cairo_surface_t *image;
  int width;
  int height;
  int scale;
  int columns; /* of patches */
  cairo_region_t *damage;
  gboolean shown;
  GArray *patches; /* Patch, row by row */
};

static void
clear_patch (gpointer data)
{
  Patch *patch = data;

  g_clear_pointer (&patch->node, gsk_render_node_unref);
  g_clear_pointer (&patch->image, cairo_surface_destroy);
}

static cairo_surface_t *
new_image (int width, int height, int scale)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width * scale, height * scale);

  cairo_surface_set_device_scale (image, scale, scale);
  return image;
}

LlkCanvas *
llk_canvas_new (int width, int height, int scale)
{
  LlkCanvas *self = g_new (LlkCanvas, 1);

  *self = (LlkCanvas){
    .image = new_image (width, height, scale),
    .width = width,
    .height = height,
    .scale = scale,
    .columns = (width + PATCH_WIDTH - 1) / PATCH_WIDTH,
    .patches = g_array_new (FALSE, FALSE, sizeof (Patch)),
  };
  g_array_set_clear_func (self->patches, clear_patch);
  if (cairo_surface_status (self->image) != CAIRO_STATUS_SUCCESS)
    return self;

  for (int y = 0; y < height; y += PATCH_HEIGHT)
    for (int x = 0; x < width; x += PATCH_WIDTH)
      {
        const Patch patch = { { x, y, MIN (PATCH_WIDTH + OVERLAP, width - x),
                                MIN (PATCH_HEIGHT + OVERLAP, height - y) } };

        g_array_append_val (self->patches, patch);
      }
  return self;
}

void
llk_canvas_free (LlkCanvas *canvas)
{
  g_array_unref (canvas->patches);
  cairo_surface_destroy (canvas->image);
  cairo_region_destroy (canvas->damage);
  g_free (canvas);
}

cairo_t *
llk_canvas_begin (LlkCanvas *canvas, cairo_region_t *damage)
{
  cairo_t *cr = cairo_create (canvas->image);

  cairo_region_destroy (canvas->damage);
  canvas->damage = damage;
  llk_draw_clip (cr, damage);
  return cr;
}

static const guint32 *
get_row (cairo_surface_t *image, int y)
{
  return (const guint32 *) (cairo_image_surface_get_data (image)
                            + (gsize) y * cairo_image_surface_get_stride (image));
}

/* Takes a whole row of patches, so as to read the picture in the order of its memory. */
static void
clear_changed (const LlkCanvas *self, Patch *patches)
{
  for (Patch *patch = patches; patch < patches + self->columns; patch++)
    patch->damaged = cairo_region_contains_rectangle (self->damage, &patch->area) != CAIRO_REGION_OVERLAP_OUT;

  for (int y = 0; y < patches->area.height * self->scale; y++)
    {
      const guint32 *row = get_row (self->image, patches->area.y * self->scale + y);

      for (Patch *patch = patches; patch < patches + self->columns; patch++)
        {
          const int left = patch->area.x;
          const int width = patch->area.width;

          if (patch->node != NULL && patch->damaged
              && memcmp (get_row (patch->image, y), row + (gsize) left * self->scale,
                         sizeof *row * width * self->scale)
                     != 0)
            clear_patch (patch);
        }
    }
}

/* Takes @cr. */
static void
copy (cairo_t *cr, cairo_surface_t *source, int x, int y)
{
  cairo_set_source_surface (cr, source, x, y);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_destroy (cr);
}

/* GTK may still hold the old node, so each new one has an image of its own. */
static void
renew (const LlkCanvas *self, Patch *patch)
{
  static const cairo_user_data_key_t key;
  const GdkRectangle *area = &patch->area;

  patch->image = new_image (area->width, area->height, self->scale);
  copy (cairo_create (patch->image), self->image, -area->x, -area->y);
  patch->node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (area->x, area->y, area->width, area->height));
  copy (gsk_cairo_node_get_draw_context (patch->node), patch->image, area->x, area->y);

  /* Cairo would copy an image that ended before the node's recording of it. */
  cairo_surface_set_user_data (gsk_cairo_node_get_surface (patch->node), &key,
                               cairo_surface_reference (patch->image),
                               (cairo_destroy_func_t) cairo_surface_destroy);
}

void
llk_canvas_snapshot (LlkCanvas *canvas, GtkSnapshot *snapshot)
{
  /* At the start and during a resize, a canvas may show only one frame, which is not worth cutting up. */
  if (!canvas->shown)
    {
      canvas->shown = TRUE;
      copy (gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, canvas->width, canvas->height)),
            canvas->image, 0, 0);
      return;
    }

  cairo_surface_flush (canvas->image);
  for (guint i = 0; i < canvas->patches->len; i++)
    {
      Patch *patch = &g_array_index (canvas->patches, Patch, i);

      if (patch->area.x == 0)
        clear_changed (canvas, patch);
      if (patch->node == NULL)
        renew (canvas, patch);
      gtk_snapshot_append_node (snapshot, patch->node);
    }
}
