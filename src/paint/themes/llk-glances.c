#include "paint/themes/llk-glances.h"

#include "paint/llk-bitmap.h"
#include "paint/themes/llk-tiles.h"

#include <math.h>

#define SIDE 40 /* a tile of an Expert board in a small window */
#define PATCH 4
#define N_PATCHES ((SIDE / PATCH) * (SIDE / PATCH))

/* The matrices of Machado, Oliveira and Fernandes (2009) at full severity, for linear RGB. */
static const double vision_matrices[LLK_N_VISIONS][3][3] = {
  [LLK_VISION_FULL] = { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } },
  [LLK_VISION_DEUTERANOPIA] = { { 0.367, 0.861, -0.228 }, { 0.280, 0.673, 0.047 }, { -0.012, 0.043, 0.969 } },
  [LLK_VISION_PROTANOPIA] = { { 0.152, 1.053, -0.205 }, { 0.115, 0.786, 0.099 }, { -0.004, -0.048, 1.052 } },
  [LLK_VISION_TRITANOPIA] = { { 1.256, -0.077, -0.179 }, { -0.078, 0.931, 0.148 }, { 0.005, 0.691, 0.304 } },
};

/* The mean colour of each patch of a tile, in CIELAB. */
typedef struct
{
  double patches[LLK_N_VISIONS][N_PATCHES][3];
} Glance;

struct _LlkGlances
{
  Glance bare;
  Glance faces[];
};

static void
transform (const double matrix[3][3], double color[3])
{
  const double from[3] = { color[0], color[1], color[2] };

  for (int i = 0; i < 3; i++)
    color[i] = CLAMP (matrix[i][0] * from[0] + matrix[i][1] * from[1] + matrix[i][2] * from[2], 0, 1);
}

static void
convert_to_linear (guint32 pixel, double color[3])
{
  for (int i = 0; i < 3; i++)
    {
      const double value = (pixel >> (16 - 8 * i) & 0xff) / 255.0;

      color[i] = value > 0.04045 ? pow ((value + 0.055) / 1.055, 2.4) : value / 12.92;
    }
}

static void
convert_to_lab (double color[3])
{
  /* Each row is divided by the white point's value. */
  static const double to_xyz[3][3] = { { 0.434, 0.376, 0.190 },
                                       { 0.213, 0.715, 0.072 },
                                       { 0.018, 0.109, 0.873 } };
  double root[3];

  transform (to_xyz, color);
  for (int i = 0; i < 3; i++)
    root[i] = color[i] > 0.008856 ? cbrt (color[i]) : 7.787 * color[i] + 16.0 / 116;
  color[0] = 116 * root[1] - 16;
  color[1] = 500 * (root[0] - root[1]);
  color[2] = 200 * (root[1] - root[2]);
}

static void
add_pixel (Glance *glance, int patch, guint32 pixel)
{
  double linear[3];

  convert_to_linear (pixel, linear);
  for (int vision = 0; vision < LLK_N_VISIONS; vision++)
    {
      double color[3] = { linear[0], linear[1], linear[2] };

      transform (vision_matrices[vision], color);
      convert_to_lab (color);
      for (int k = 0; k < 3; k++)
        glance->patches[vision][patch][k] += color[k] / (PATCH * PATCH);
    }
}

/* Fills in one of @glances for each face. */
static void
glance_at (const LlkTheme *theme, Glance *glances)
{
  g_autoptr (LlkTiles) tiles = llk_tiles_new (theme, SIDE, SIDE, 1, FALSE);

  for (guint face = 0; face < theme->faces->len; face++)
    {
      g_autoptr (cairo_surface_t) image = llk_draw_new_image (SIDE, SIDE, 1);
      g_autoptr (cairo_t) cr = cairo_create (image);

      llk_stamp_draw (llk_tiles_get_stamp (tiles, face, LLK_TILE_PLAIN, (LlkPoint){ 0, 0 }, 1), cr);
      for (int y = 0; y < SIDE; y++)
        {
          const guint32 *row = llk_bitmap_get_row (image, y);

          for (int x = 0; x < SIDE; x++)
            add_pixel (&glances[face], y / PATCH * (SIDE / PATCH) + x / PATCH, row[x]);
        }
    }
}

LlkGlances *
llk_glances_new (const LlkTheme *theme)
{
  LlkGlances *self = g_malloc0 (sizeof (LlkGlances) + theme->faces->len * sizeof (Glance));
  g_autoptr (LlkTheme) empty = llk_theme_new ();

  llk_theme_add_face (empty, "");
  glance_at (empty, &self->bare);
  glance_at (theme, self->faces);
  return self;
}

void
llk_glances_free (LlkGlances *glances)
{
  g_free (glances);
}

static double
sum_squared_differences (const Glance *one, const Glance *other, LlkVision vision)
{
  double sum = 0;

  for (int i = 0; i < N_PATCHES; i++)
    for (int k = 0; k < 3; k++)
      {
        const double difference = one->patches[vision][i][k] - other->patches[vision][i][k];

        sum += difference * difference;
      }
  return sum;
}

double
llk_glances_compare (const LlkGlances *glances, LlkVision vision, guint one, guint other)
{
  const Glance *faces = glances->faces;
  const double ink = sum_squared_differences (&faces[one], &glances->bare, vision)
                     + sum_squared_differences (&faces[other], &glances->bare, vision);

  return ink > 0 ? 100 * sqrt (sum_squared_differences (&faces[one], &faces[other], vision) / ink) : 0;
}

/* Tritanopia is left out: it is so much rarer that the others should not give up distance for it. */
guint8
llk_glances_get_distance (const LlkGlances *glances, guint one, guint other)
{
  double least = G_MAXUINT8;

  for (LlkVision vision = LLK_VISION_FULL; vision <= LLK_VISION_PROTANOPIA; vision++)
    least = fmin (least, llk_glances_compare (glances, vision, one, other));
  return (guint8) round (least);
}
