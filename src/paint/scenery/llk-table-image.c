#include "paint/scenery/llk-table-image.h"

#include "paint/llk-ease.h"
#include "paint/scenery/llk-scenery.h"

#include <math.h>

/* A table is a radial gradient times a repeating texture. It is computed pixel by pixel, because cairo's
 * radial gradient alone takes ten times as long and every resize redraws it. */

#define N_SHADES 1024
#define PLAIN 128 /* the texel that leaves the light as it is */
#define PLANK 128
#define SLAT 16
#define SCENERY_SHADE 0.36
#define BRIGHTEST 0x907a80 /* the brightest background for white text */

typedef struct
{
  LlkColor middle;
  LlkColor edge;
} Light;

typedef struct
{
  const char *id;
  Light lights[2];                           /* for the light style and the dark */
  double (*get_relief) (double x, double y); /* how much brighter than plain, as a fraction; may be NULL */
  int width;                                 /* of the repeat */
  int height;
  double grain;
  int stagger; /* bands of this height are shifted sideways to hide the repeat; or 0 */
} Table;

typedef struct
{
  const Table *table;
  double scale;
  int width;
  int height;
  guint8 *texels;
} Texture;

/* From -1 to 1. */
static double
hash (int x, int y)
{
  guint32 bits = (guint32) x * 0x9e3779b1U + (guint32) y * 0x85ebca77U + 1;

  bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
  bits = (bits ^ bits >> 13) * 0x297a2d39U;
  return (bits >> 16) / 32768.0 - 1;
}

/* Smooth, from -1 to 1, for positive coordinates; it repeats after @across and @down, both powers of two. */
static double
noise (double x, double y, int across, int down)
{
  const int left = (int) x & (across - 1);
  const int right = (left + 1) & (across - 1);
  const int top = (int) y & (down - 1);
  const int bottom = (top + 1) & (down - 1);
  const double t = llk_ease_in_out (x - (int) x);

  return llk_lerp (llk_lerp (hash (left, top), hash (right, top), t),
                   llk_lerp (hash (left, bottom), hash (right, bottom), t), llk_ease_in_out (y - (int) y));
}

/* A soft line: 1 at its middle, and 0 from @reach away. */
static double
line (double distance, double reach)
{
  return llk_ease_in_out (MAX (0, 1 - fabs (distance) / reach));
}

/* Rows of ringed fans, each lying over the row behind. */
static double
get_waves (double x, double y)
{
  for (int row = 4; row >= 0; row--)
    {
      const double distance = hypot (fmod (x + row % 2 * 48, 96) - 48, y - row * 24);

      if (distance < 48)
        return 0.075 * line (fmod (distance + 7.5, 12) - 6, 1.6) + 0.04 * (distance / 48 - 0.8);
    }
  return 0;
}

static double
get_planks (double x, double y)
{
  const int plank = (int) y / PLANK;
  const double down = y - plank * PLANK;
  const double bent = y + 40 + plank * 64 + 15 * noise (x / 256, y / 48 + plank * 3, 4, 64);
  const double seam = MAX (line (down - 1, 1.8), line (x - 1, 1.6));

  return 0.045 * hash (plank, 7) + 0.065 * noise (x / 512, bent / 7, 2, 256)
         + 0.045 * noise (x / 64, bent / 1.4, 16, 1024) - 0.36 * seam + 0.08 * line (down - 3, 1.5);
}

/* Stone that has split in layers. */
static double
get_slate (double x, double y)
{
  const double slope = y + x / 2;

  return 0.035 * noise (x / 128, slope / 64, 4, 4) + 0.028 * noise (x / 32, slope / 16, 16, 16)
         + 0.022 * noise (x / 8, slope / 4, 64, 64);
}

/* Overlapping circles, whose petals are a little paler. */
static double
get_brocade (double x, double y)
{
  const double radius = 36 * G_SQRT2;
  const double across = fabs (x - 36);
  const double down = fabs (y - 36);
  const double inside = radius - hypot (72 - MAX (across, down), MIN (across, down));

  return 0.07 * line (inside, 1.5) + 0.04 * CLAMP (inside, 0, 1) + 0.1 * line (hypot (across, down), 4)
         - 0.02;
}

/* Rounded slats with a joint each, held by pairs of threads. */
static double
get_mat (double x, double y)
{
  const int slat = (int) y / SLAT;
  const double down = y - slat * SLAT;
  const double thread = line (fabs (fmod (x, 256) - 128) - 4, 1.8);

  return 0.035 * hash (slat, 3) + 0.07 * (sin (down / SLAT * G_PI) - 0.6) - 0.22 * line (down - 0.5, 1.5)
         + 0.035 * noise (x / 64, y / 1.5, 8, 256) - 0.09 * line (x - 256 - 250 * hash (slat, 5), 4)
         + (slat % 2 == 0 ? -0.17 : -0.08) * thread;
}

static const Table tables[] = {
  { "felt", { { 0x2f8872, 0x1b6258 }, { 0x1f514b, 0x0d262a } }, NULL, 128, 128, 0.025 },
  { "ocean", { { 0x2a74a6, 0x174a7c }, { 0x1a4266, 0x0b1d36 } }, get_waves, 96, 48, 0.012 },
  { "wood", { { 0x93613b, 0x5f3922 }, { 0x523521, 0x26170f } }, get_planks, 1024, 2 * PLANK, 0.015, PLANK },
  { "slate", { { 0x616d7b, 0x3a4350 }, { 0x363d47, 0x181c23 } }, get_slate, 512, 256, 0.025 },
  { "plum", { { 0x854b7c, 0x532a59 }, { 0x4a294b, 0x211229 } }, get_brocade, 72, 72, 0.012 },
  { "bamboo", { { 0x74783a, 0x494f26 }, { 0x414524, 0x1e2213 } }, get_mat, 512, 24 * SLAT, 0.015 },
};

/* The last texture is cached, so that a resize recomputes only the gradient. */
static const Texture *
get_texture (const Table *table, double scale)
{
  static Texture texture;

  if (texture.table == table && texture.scale == scale)
    return &texture;

  g_free (texture.texels);
  texture = (Texture){ table, scale, (int) ceil (table->width * scale), (int) ceil (table->height * scale) };
  texture.texels = g_malloc_n (texture.width, texture.height);
  for (int y = 0; y < texture.height; y++)
    for (int x = 0; x < texture.width; x++)
      {
        const double relief =
            table->get_relief != NULL ? table->get_relief ((x + 0.5) / scale, (y + 0.5) / scale) : 0;

        texture.texels[y * texture.width + x] =
            (guint8) (PLAIN * (1 + relief + table->grain * hash (x, y)) + 0.5);
      }
  return &texture;
}

/* No colour in the tables is bright enough for one channel to overflow into the next. */
static inline guint32
shade (LlkColor light, guint texel)
{
  return 0xff000000 | ((light & 0xff00ff) * texel / PLAIN & 0xff00ff)
         | ((light & 0x00ff00) * texel / PLAIN & 0x00ff00);
}

static void
paint (cairo_surface_t *image, const Texture *texture, Light light)
{
  const int width = cairo_image_surface_get_width (image);
  const int height = cairo_image_surface_get_height (image);
  const int stride = cairo_image_surface_get_stride (image);
  const int stagger = (int) (texture->table->stagger * texture->scale);
  guint8 *pixels = cairo_image_surface_get_data (image);
  g_autofree guint *across = g_new (guint, width);
  LlkColor shades[N_SHADES];

  for (int i = 0; i < N_SHADES; i++)
    shades[i] = llk_color_mix (light.middle, light.edge, pow ((double) i / N_SHADES, 0.8));
  for (int x = 0; x < width; x++)
    across[x] = (guint) (pow ((double) x / width - 0.5, 2) * 1.6 * N_SHADES);

  for (int y = 0; y < height; y++)
    {
      guint32 *row = (guint32 *) (pixels + (gsize) y * stride);
      const guint8 *texels = texture->texels + (gsize) (y % texture->height) * texture->width;
      const LlkColor *lit = shades + (guint) (pow ((double) y / height - 0.4, 2) * 1.6 * N_SHADES);
      int column = stagger > 0 ? (y / stagger + 1) * (texture->width * 38 / 100) % texture->width : 0;

      for (int x = 0; x < width; column = 0)
        for (const int end = MIN (width, x + texture->width - column); x < end; x++, column++)
          row[x] = shade (lit[across[x]], texels[column]);
    }
  cairo_surface_mark_dirty (image);
}

cairo_surface_t *
llk_table_image_render (const char *id, int width, int height, double scale, gboolean dark)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) ceil (width * scale),
                                                       (int) ceil (height * scale));
  g_autoptr (cairo_t) cr = NULL;
  const Table *table = tables;

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    if (g_strcmp0 (tables[i].id, id) == 0)
      table = &tables[i];
  cairo_surface_set_device_scale (image, scale, scale);
  if (id == NULL || cairo_surface_status (image) != CAIRO_STATUS_SUCCESS)
    return image;
  cr = cairo_create (image);
  if (llk_scenery_draw (id, cr, (LlkRect){ 0, 0, width, height }))
    {
      llk_draw_set_color (cr, 0x000000, dark ? SCENERY_SHADE * 1.4 : SCENERY_SHADE);
      cairo_paint (cr);
      cairo_set_operator (cr, CAIRO_OPERATOR_DARKEN);
      llk_draw_set_color (cr, BRIGHTEST, 1);
      cairo_paint (cr);
    }
  else
    paint (image, get_texture (table, scale), table->lights[dark ? 1 : 0]);
  return image;
}
