#include "paint/llk-survey.h"

#include <math.h>
#include <string.h>

/* The picture is cut into squares, and each keeps a fingerprint of the notes that touch it. */
#define SIDE 16

/* For smoothed edges, and for places that are rounded to pixels. */
#define SLACK 2

struct _LlkSurvey
{
  int columns;
  int rows;
  guint64 *prints;
  guint64 *last_prints;
};

LlkSurvey *
llk_survey_new (int width, int height)
{
  LlkSurvey *self = g_new (LlkSurvey, 1);
  gsize n_squares;

  self->columns = (width + SIDE - 1) / SIDE;
  self->rows = (height + SIDE - 1) / SIDE;
  n_squares = (gsize) self->columns * self->rows;
  self->prints = g_new0 (guint64, n_squares);
  self->last_prints = g_new (guint64, n_squares);
  memset (self->last_prints, 0xff, n_squares * sizeof (guint64));
  return self;
}

void
llk_survey_free (LlkSurvey *survey)
{
  g_free (survey->prints);
  g_free (survey->last_prints);
  g_free (survey);
}

static guint64
mix (guint64 print, guint64 value)
{
  const guint64 product = (print + value + 1) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  return (product ^ (product >> 32)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
}

static guint64
mix_values (guint64 print, const double *values, gsize n_values)
{
  for (gsize i = 0; i < n_values; i++)
    {
      guint64 bits;

      memcpy (&bits, &values[i], sizeof bits);
      print = mix (print, bits);
    }
  return print;
}

static int
count_squares (double length, int most)
{
  return (int) fmax (0, fmin (length / SIDE, most));
}

void
llk_survey_add (LlkSurvey *survey, LlkRect area, const double *values, gsize n_values)
{
  const double place[] = { area.x, area.y, area.width, area.height };
  const guint64 print = mix_values (mix_values (0, place, G_N_ELEMENTS (place)), values, n_values);
  const LlkRect reach = llk_rect_inset (area, -SLACK);
  const int left = count_squares (reach.x, survey->columns);
  const int right = count_squares (reach.x + reach.width + SIDE, survey->columns);
  const int bottom = count_squares (reach.y + reach.height + SIDE, survey->rows);

  for (int row = count_squares (reach.y, survey->rows); row < bottom; row++)
    for (int i = row * survey->columns + left; i < row * survey->columns + right; i++)
      survey->prints[i] = mix (survey->prints[i], print);
}

/* Joins it to the one on its left, since a region of many boxes is slow to build. */
static void
add_square (GArray *boxes, int x, int y)
{
  const cairo_rectangle_int_t square = { x, y, SIDE, SIDE };
  cairo_rectangle_int_t *last =
      boxes->len > 0 ? &g_array_index (boxes, cairo_rectangle_int_t, boxes->len - 1) : NULL;

  if (last != NULL && last->y == y && last->x + last->width == x)
    last->width += SIDE;
  else
    g_array_append_val (boxes, square);
}

cairo_region_t *
llk_survey_finish (LlkSurvey *survey)
{
  g_autoptr (GArray) boxes = g_array_new (FALSE, FALSE, sizeof (cairo_rectangle_int_t));

  for (int i = 0; i < survey->columns * survey->rows; i++)
    {
      if (survey->prints[i] != survey->last_prints[i])
        add_square (boxes, i % survey->columns * SIDE, i / survey->columns * SIDE);
      survey->last_prints[i] = survey->prints[i];
      survey->prints[i] = 0;
    }
  return cairo_region_create_rectangles ((const cairo_rectangle_int_t *) boxes->data, (int) boxes->len);
}
