#include "paint/llk-table.h"

#include "core/llk-random.h"

#include <math.h>

#define GRAIN_SIDE 128
#define N_SHADES 1024

typedef struct
{
  LlkColor middle;
  LlkColor edge;
} Light;

static const Light lights[] = { { 0x36937c, 0x1b6258 }, { 0x1d4f49, 0x0b2428 } };

/* A pool of light with a fine grain, which reads as felt and hides the gradient's steps. It is written
 * pixel by pixel because cairo's radial gradient takes ten times as long, and a resize redraws it. */
static void
paint_felt (cairo_surface_t *image, Light light)
{
  const int width = cairo_image_surface_get_width (image);
  const int height = cairo_image_surface_get_height (image);
  const int stride = cairo_image_surface_get_stride (image);
  guint8 *pixels = cairo_image_surface_get_data (image);
  g_autofree guint *across = g_new (guint, width);
  LlkRandom random = llk_random_seeded (1);
  guint8 grain[GRAIN_SIDE][GRAIN_SIDE];
  LlkColor shades[N_SHADES];

  for (int i = 0; i < N_SHADES; i++)
    shades[i] = llk_color_mix (light.middle, light.edge, pow ((double) i / N_SHADES, 0.8));
  for (int i = 0; i < GRAIN_SIDE * GRAIN_SIDE; i++)
    grain[i / GRAIN_SIDE][i % GRAIN_SIDE] = llk_random_below (&random, 5);
  for (int x = 0; x < width; x++)
    across[x] = (guint) (pow ((double) x / width - 0.5, 2) * 1.6 * N_SHADES);

  for (int y = 0; y < height; y++)
    {
      guint32 *row = (guint32 *) (pixels + (gsize) y * stride);
      const guint down = (guint) (pow ((double) y / height - 0.4, 2) * 1.6 * N_SHADES);

      for (int x = 0; x < width; x++)
        row[x] = 0xff000000 + shades[across[x] + down] + 0x010101 * grain[y % GRAIN_SIDE][x % GRAIN_SIDE];
    }
  cairo_surface_mark_dirty (image);
}

cairo_surface_t *
llk_table_render (int width, int height, double scale, gboolean dark)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) ceil (width * scale),
                                                       (int) ceil (height * scale));

  if (cairo_surface_status (image) == CAIRO_STATUS_SUCCESS)
    paint_felt (image, lights[dark ? 1 : 0]);
  cairo_surface_set_device_scale (image, scale, scale);
  return image;
}
