/* The built-in pictures must differ at a glance, also to a player who is colour-blind. */

#include "paint/themes/llk-tiles.h"

#include <math.h>

#define SIDE 40 /* a tile of an Expert board in a small window */
#define PATCH 4
#define N_PATCHES ((SIDE / PATCH) * (SIDE / PATCH))

/* The matrices of Machado, Oliveira and Fernandes (2009) at full severity, for linear RGB. */
typedef struct
{
  const char *name;
  double matrix[3][3];
} Vision;

static const Vision visions[] = {
  { "full colour", { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } } },
  { "deuteranopia", { { 0.367, 0.861, -0.228 }, { 0.280, 0.673, 0.047 }, { -0.012, 0.043, 0.969 } } },
  { "protanopia", { { 0.152, 1.053, -0.205 }, { 0.115, 0.786, 0.099 }, { -0.004, -0.048, 1.052 } } },
  { "tritanopia", { { 1.256, -0.077, -0.179 }, { -0.078, 0.931, 0.148 }, { 0.005, 0.691, 0.304 } } },
};

/* A tile without its detail: the mean colour of each patch, in CIELAB. */
typedef struct
{
  double patches[N_PATCHES][3];
} Glance;

static void
transform (const double matrix[3][3], double color[3])
{
  const double from[3] = { color[0], color[1], color[2] };

  for (int i = 0; i < 3; i++)
    color[i] = CLAMP (matrix[i][0] * from[0] + matrix[i][1] * from[1] + matrix[i][2] * from[2], 0, 1);
}

/* In linear RGB. */
static void
see_pixel (const Vision *vision, guint32 pixel, double color[3])
{
  for (int i = 0; i < 3; i++)
    {
      const double value = (pixel >> (16 - 8 * i) & 0xff) / 255.0;

      color[i] = value > 0.04045 ? pow ((value + 0.055) / 1.055, 2.4) : value / 12.92;
    }
  transform (vision->matrix, color);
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

static Glance
glance_at (LlkTiles *tiles, guint face, const Vision *vision)
{
  g_autoptr (cairo_surface_t) image = llk_draw_new_image (SIDE, SIDE, 1);
  g_autoptr (cairo_t) cr = cairo_create (image);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  Glance glance = { 0 };

  llk_stamp_draw (llk_tiles_get_stamp (tiles, face, LLK_TILE_PLAIN, (LlkPoint){ 0, 0 }, 1), cr);
  cairo_surface_flush (image);
  for (int i = 0; i < SIDE * SIDE; i++)
    {
      double *patch = glance.patches[i / SIDE / PATCH * (SIDE / PATCH) + i % SIDE / PATCH];
      double color[3];

      see_pixel (vision, pixels[i], color);
      convert_to_lab (color);
      for (int k = 0; k < 3; k++)
        patch[k] += color[k] / (PATCH * PATCH);
    }
  return glance;
}

/* The root mean square of the patches' differences in colour. */
static double
measure_distance (const Glance *one, const Glance *other)
{
  double sum = 0;

  for (int i = 0; i < N_PATCHES; i++)
    for (int k = 0; k < 3; k++)
      sum += pow (one->patches[i][k] - other->patches[i][k], 2);
  return sqrt (sum * PATCH * PATCH) / SIDE;
}

/* How far two pictures differ, in percent of how far they stand out from a bare tile. Two that have no ink in
 * common come to 100. */
static double
measure_difference (const Glance *one, const Glance *other, const Glance *bare)
{
  return 100 * measure_distance (one, other)
         / hypot (measure_distance (one, bare), measure_distance (other, bare));
}

static void
check_theme (const char *id, double least)
{
  g_autoptr (LlkTheme) theme = llk_theme_load (id, NULL);
  const guint bare = theme->faces->len;
  g_autofree Glance *glances = g_new (Glance, bare + 1);
  g_autoptr (LlkTiles) tiles = NULL;

  llk_theme_add_face (theme, "");
  tiles = llk_tiles_new (theme, SIDE, SIDE, 1, FALSE);
  for (const Vision *vision = visions; vision < visions + G_N_ELEMENTS (visions); vision++)
    {
      double closest = INFINITY;

      for (guint face = 0; face <= bare; face++)
        glances[face] = glance_at (tiles, face, vision);
      for (guint face = 0; face < bare; face++)
        for (guint other = 0; other < face; other++)
          {
            const double difference = measure_difference (&glances[face], &glances[other], &glances[bare]);

            closest = fmin (closest, difference);
            if (difference < least)
              g_test_fail_printf ("With %s, %s and %s differ by %.1f", vision->name,
                                  llk_theme_get_face (theme, other)->name,
                                  llk_theme_get_face (theme, face)->name, difference);
          }
      g_test_message ("%s with %s: at least %.1f", id, vision->name, closest);
    }
}

static void
test_pictures_differ (gconstpointer id)
{
  /* The tiles of one Mahjong suit are alike by tradition, and are told apart by reading or counting. */
  check_theme (id, g_str_equal (id, "mahjong") ? 14 : 35);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/theme-colors/animals", "animals", test_pictures_differ);
  g_test_add_data_func ("/theme-colors/friends", "friends", test_pictures_differ);
  g_test_add_data_func ("/theme-colors/fruit", "fruit", test_pictures_differ);
  g_test_add_data_func ("/theme-colors/mahjong", "mahjong", test_pictures_differ);
  g_test_add_data_func ("/theme-colors/shapes", "shapes", test_pictures_differ);
  return g_test_run ();
}
