/* One face is laid over the other, and moved, scaled, turned and brightened a little until they agree best
 * (the Lucas-Kanade method). They are twins if no spot then differs clearly. An average over the whole face
 * would not do: a second shot differs a little everywhere, and two playing cards only in a corner. */

#include "paint/photos/llk-likeness.h"

#include "paint/llk-bitmap.h"

#include <math.h>

/* The finest copy is about the size of a tile, and each of the others is half the one before. */
#define SIDE 48
#define N_LEVELS 3
#define N_CHANNELS 3

#define MAX_STEPS 3    /* on each level */
#define LEAST_STEP 0.1 /* as a fraction of a term's limit */
#define BURNT 250
#define MAX_ASPECT_RATIO 1.15

/* The largest differences between twins, out of 255: of the mean colour, and in a spot of 2×2 pixels. */
#define MAX_MEAN_DIFFERENCE 40
#define MAX_SPOT_DIFFERENCE 40

/* Where all else is equal, as on two cards of one pack, a fainter spot stands out. So the limit starts at
 * this, and grows by so many times the mean difference of all spots. */
#define CLEAN_SPOT_DIFFERENCE 20
#define NOISE_FACTOR 20

/* The limit for a ninth of the face, in which a fainter difference shows. */
#define MAX_AREA_DIFFERENCE 12
#define N_AREAS_A_SIDE 3

/* At this many times those limits, the finer copies are not compared. */
#define HOPELESS 1.4

typedef struct
{
  float channels[N_CHANNELS];
} Pixel;

typedef struct
{
  int side;
  Pixel *pixels;
} Level;

struct _LlkLikeness
{
  double aspect;
  Pixel mean;
  Level levels[N_LEVELS]; /* the finest first */
};

/* A pose says how one face is laid over the other. Lengths are fractions of the side, and the last two are
 * what is added to black and to white. */
enum
{
  SHIFT_X,
  SHIFT_Y,
  GROWTH,
  TURN,
  SHADOWS,
  HIGHLIGHTS,
  N_TERMS
};

static const double limits[N_TERMS] = { 0.06, 0.06, 0.08, 0.06, 20, 36 };

/* Each pixel is a weighted mean of 4×4, so that a shift by a part of a pixel changes the result smoothly. */
static Level
halve (Level from)
{
  static const float weights[] = { 0.125F, 0.375F, 0.375F, 0.125F };
  const int side = from.side / 2;
  const Level to = { side, g_new0 (Pixel, (gsize) (side * side)) };

  for (int i = 0; i < side * side; i++)
    for (int k = 0; k < 16; k++)
      {
        const int x = CLAMP (i % side * 2 - 1 + k % 4, 0, from.side - 1);
        const int y = CLAMP (i / side * 2 - 1 + k / 4, 0, from.side - 1);

        for (int c = 0; c < N_CHANNELS; c++)
          to.pixels[i].channels[c] +=
              weights[k % 4] * weights[k / 4] * from.pixels[y * from.side + x].channels[c];
      }
  return to;
}

/* The face, stretched to a square, on white. */
static Level
read_face (cairo_surface_t *face, int side)
{
  g_autoptr (cairo_surface_t) large = llk_bitmap_resize (face, 2 * side, 2 * side);
  g_autoptr (cairo_surface_t) image = llk_bitmap_resize (large, side, side);
  const Level level = { side, g_new (Pixel, (gsize) (side * side)) };

  for (int y = 0; y < side; y++)
    {
      const guint32 *row = llk_bitmap_get_row (image, y);

      for (int x = 0; x < side; x++)
        for (int c = 0; c < N_CHANNELS; c++)
          level.pixels[y * side + x].channels[c] = (float) ((row[x] >> 8 * c & 0xff) + 255 - (row[x] >> 24));
    }
  return level;
}

LlkLikeness *
llk_likeness_new (cairo_surface_t *face)
{
  LlkLikeness *self = g_new0 (LlkLikeness, 1);
  const Level large = read_face (face, 2 * SIDE);

  self->aspect = (double) cairo_image_surface_get_width (face) / cairo_image_surface_get_height (face);
  for (int i = 0; i < N_LEVELS; i++)
    self->levels[i] = halve (i == 0 ? large : self->levels[i - 1]);
  for (int i = 0; i < SIDE * SIDE; i++)
    for (int c = 0; c < N_CHANNELS; c++)
      self->mean.channels[c] += self->levels[0].pixels[i].channels[c] / (SIDE * SIDE);
  g_free (large.pixels);
  return self;
}

void
llk_likeness_free (LlkLikeness *likeness)
{
  for (int i = 0; i < N_LEVELS; i++)
    g_free (likeness->levels[i].pixels);
  g_free (likeness);
}

/* Finds what @moved has over the pixel at @x, @y. Returns FALSE if that is its outermost pixel, or beyond. */
static gboolean
sample (Level moved, const double *pose, int x, int y, Pixel *pixel)
{
  const double middle = (moved.side - 1) / 2.0;
  const double u = x + pose[SHIFT_X] * moved.side + pose[GROWTH] * (x - middle) - pose[TURN] * (y - middle);
  const double v = y + pose[SHIFT_Y] * moved.side + pose[GROWTH] * (y - middle) + pose[TURN] * (x - middle);
  const Pixel *above;
  const Pixel *below;

  if (u < 0.75 || v < 0.75 || u > moved.side - 1.75 || v > moved.side - 1.75)
    return FALSE;
  above = &moved.pixels[(int) v * moved.side + (int) u];
  below = above + moved.side;
  for (int c = 0; c < N_CHANNELS; c++)
    {
      const double top = above[0].channels[c] + (u - (int) u) * (above[1].channels[c] - above[0].channels[c]);
      const double low = below[0].channels[c] + (u - (int) u) * (below[1].channels[c] - below[0].channels[c]);
      const double value = top + (v - (int) v) * (low - top);
      const double lit = value + pose[SHADOWS] + (pose[HIGHLIGHTS] - pose[SHADOWS]) * value * (1.0 / 255);

      pixel->channels[c] = (float) CLAMP (lit, 0, 255);
    }
  return TRUE;
}

static double
get_grey (const Pixel *pixel)
{
  return (pixel->channels[0] + pixel->channels[1] + pixel->channels[2]) * (1.0 / N_CHANNELS);
}

/* Solves the least-squares equations, whose last column is their right side, for a step within the limits.
 * Returns whether that was long enough for another to be worth taking. */
static gboolean
take_step (double equations[N_TERMS][N_TERMS + 1], double *pose)
{
  double step[N_TERMS] = { 0 };
  gboolean is_long = FALSE;

  for (int round = 0; round < 30; round++)
    for (int i = 0; i < N_TERMS; i++)
      {
        /* This keeps a term at rest if the faces say nothing about it. */
        const double damping = 100 / (limits[i] * limits[i]);
        double rest = equations[i][N_TERMS];

        for (int k = 0; k < N_TERMS; k++)
          rest -= k != i ? equations[MIN (i, k)][MAX (i, k)] * step[k] : 0;
        step[i] = CLAMP (rest / (equations[i][i] + damping), -limits[i] - pose[i], limits[i] - pose[i]);
      }
  for (int i = 0; i < N_TERMS; i++)
    {
      pose[i] += step[i];
      is_long |= fabs (step[i]) > LEAST_STEP * limits[i];
    }
  return is_long;
}

static gboolean
improve_pose (Level still, Level moved, double *pose)
{
  const double middle = (still.side - 1) / 2.0;
  double equations[N_TERMS][N_TERMS + 1] = { { 0 } };
  Pixel pixel;

  for (int y = 1; y < still.side - 1; y++)
    for (int x = 1; x < still.side - 1; x++)
      if (sample (moved, pose, x, y, &pixel))
        for (int c = 0; c < N_CHANNELS; c++)
          {
            const Pixel *here = &still.pixels[y * still.side + x];
            const double across = (here[1].channels[c] - here[-1].channels[c]) / 2;
            const double down = (here[still.side].channels[c] - here[-still.side].channels[c]) / 2;
            const double light = pixel.channels[c] / 255;
            const double row[N_TERMS + 1] = {
              [SHIFT_X] = across * still.side,
              [SHIFT_Y] = down * still.side,
              [GROWTH] = across * (x - middle) + down * (y - middle),
              [TURN] = down * (x - middle) - across * (y - middle),
              [SHADOWS] = 1 - light,
              [HIGHLIGHTS] = light,
              [N_TERMS] = here->channels[c] - pixel.channels[c],
            };

            /* What is white in both says nothing about their brightness. */
            if (here->channels[c] > BURNT && pixel.channels[c] > BURNT)
              continue;
            for (int i = 0; i < N_TERMS; i++)
              for (int k = i; k <= N_TERMS; k++)
                equations[i][k] += row[i] * row[k];
          }
  return take_step (equations, pose);
}

static double
get_largest (const Pixel *pixel)
{
  const float *channels = pixel->channels;

  return MAX (fabsf (channels[0]), MAX (fabsf (channels[1]), fabsf (channels[2])));
}

/* The largest difference, as a fraction of what twins may have. */
static double
measure (Level still, Level moved, const double *pose)
{
  const int side = still.side;
  g_autofree Pixel *spots = g_new0 (Pixel, (gsize) (side * side));
  Pixel areas[N_AREAS_A_SIDE * N_AREAS_A_SIDE] = { 0 };
  const double area_size = (double) (side * side) / (N_AREAS_A_SIDE * N_AREAS_A_SIDE);
  double noise = 0;
  double worst = 0;
  Pixel pixel;

  for (int y = 1; y < side - 1; y++)
    for (int x = 1; x < side - 1; x++)
      if (sample (moved, pose, x, y, &pixel))
        for (int c = 0; c < N_CHANNELS; c++)
          {
            const float difference = still.pixels[y * side + x].channels[c] - pixel.channels[c];

            areas[y * N_AREAS_A_SIDE / side * N_AREAS_A_SIDE + x * N_AREAS_A_SIDE / side].channels[c] +=
                difference;
            for (int k = 0; k < 4; k++)
              spots[(y + k / 2) * side + x + k % 2].channels[c] += difference / 4;
          }
  for (int i = 0; i < side * side; i++)
    {
      worst = MAX (worst, get_largest (&spots[i]));
      noise += get_largest (&spots[i]) / (side * side);
    }
  worst /= MIN (MAX_SPOT_DIFFERENCE, CLEAN_SPOT_DIFFERENCE + NOISE_FACTOR * noise);
  for (gsize i = 0; i < G_N_ELEMENTS (areas); i++)
    worst = MAX (worst, get_largest (&areas[i]) / area_size / MAX_AREA_DIFFERENCE);
  return worst;
}

/* Up to 1 for twins. Most pairs are told apart by their smallest copies. */
static double
compare (const LlkLikeness *still, const LlkLikeness *moved)
{
  double pose[N_TERMS] = { 0 };
  double difference = 0;

  for (int level = N_LEVELS - 1; level >= 0 && difference <= HOPELESS; level--)
    {
      /* A blurred edge misleads about brightness, so each level judges that afresh. */
      pose[SHADOWS] = pose[HIGHLIGHTS] = 0;
      for (int round = 0;
           round < MAX_STEPS && improve_pose (still->levels[level], moved->levels[level], pose); round++)
        continue;
      difference = measure (still->levels[level], moved->levels[level], pose);
    }
  return difference;
}

gboolean
llk_likeness_is_twin (const LlkLikeness *one, const LlkLikeness *other)
{
  const double lead = get_grey (&one->mean) - get_grey (&other->mean);

  if (fmax (one->aspect / other->aspect, other->aspect / one->aspect) > MAX_ASPECT_RATIO)
    return FALSE;
  for (int c = 0; c < N_CHANNELS; c++)
    if (fabsf (one->mean.channels[c] - other->mean.channels[c]) > MAX_MEAN_DIFFERENCE)
      return FALSE;
  /* The darker is the one that is changed, since the brighter may have lost its highlights. */
  return (lead >= 0 && compare (one, other) <= 1) || (lead <= 0 && compare (other, one) <= 1);
}
