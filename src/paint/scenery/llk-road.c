#include "paint/scenery/llk-road.h"

#include <math.h>

/* In pixels. The road takes the whole of an area that is no higher than LOW_HEIGHT. */
#define LARGEST_UNIT 80 /* or more in a large area */
#define LOW_HEIGHT 160

/* In units. */
#define LARGEST_SPAN 9.5
#define BEND 0.8  /* the room at either end of a row */
#define WAVE 0.08 /* how far the road rises and falls */
#define PITCH (LLK_STOP_HEIGHT + 2 * WAVE)
#define ROAD_WIDTH 0.56
#define SAND 0xf2dcae

/* The stops in each row from the bottom, for two rows and for three. */
static const int row_lengths[2][3] = { { 5, 5 }, { 3, 4, 3 } };

static double
fit_unit (double width, double height, int n_rows)
{
  const int longest = row_lengths[n_rows - 2][1];
  const double largest = fmax (LARGEST_UNIT, fmin (width / 10, height / 4.4));

  return fmin (largest, fmin (width / (longest + BEND), height / (n_rows * PITCH)));
}

LlkRoad
llk_road_lay_out (double width, double height)
{
  const double room = fmax (fmin (height, LOW_HEIGHT), height * 0.65);
  LlkRoad road = { .width = width };

  road.n_rows = fit_unit (width, room, 3) > fit_unit (width, room, 2) ? 3 : 2;
  road.unit = fmax (1, floor (fit_unit (width, room, road.n_rows)));
  road.span = fmin (LARGEST_SPAN * road.unit, width - (1 + BEND) * road.unit);
  road.bottom = height - (LLK_STOP_HEIGHT - LLK_STOP_FOOT + WAVE) * road.unit;
  road.pitch = PITCH * road.unit;
  road.horizon = road.bottom - (road.n_rows - 1) * road.pitch - 0.6 * road.unit;
  return road;
}

/* The point of a row's middle line at @x. */
static LlkPoint
follow_row (const LlkRoad *road, int row, double x)
{
  return (LlkPoint){ x, road->bottom - row * road->pitch
                            + WAVE * road->unit * sin ((x - road->width / 2) / road->span * 2 * G_PI) };
}

/* Where a row's first stop is, at 0, and its last, at 1. Odd rows run to the left. */
static double
get_x (const LlkRoad *road, int row, double along)
{
  return road->width / 2 + road->span * (row % 2 == 0 ? along - 0.5 : 0.5 - along);
}

LlkRect
llk_road_get_stop (const LlkRoad *road, int stop)
{
  const int *lengths = row_lengths[road->n_rows - 2];
  int row = 0;
  LlkPoint foot;

  while (stop >= lengths[row])
    stop -= lengths[row++];
  foot = follow_row (road, row, get_x (road, row, stop / (lengths[row] - 1.0)));
  return (LlkRect){ foot.x - road->unit / 2, foot.y - LLK_STOP_FOOT * road->unit, road->unit,
                    LLK_STOP_HEIGHT * road->unit };
}

static void
add_middle_line (const LlkRoad *road, cairo_t *cr)
{
  const int n_steps = 64;
  const double beyond = fmax (0, (road->width / road->span - 1) / 2);
  const double reach = fmin (road->unit, (road->width - road->span) / 2 - ROAD_WIDTH / 2 * road->unit) * 1.2;

  for (int row = 0; row < road->n_rows; row++)
    {
      const gboolean is_last = row == road->n_rows - 1;
      const double from = row == 0 ? -beyond : 0;
      const double to = is_last ? 1 + beyond : 1;
      const LlkPoint next = follow_row (road, row + 1, get_x (road, row, 1));
      const double bend = next.x + (row % 2 == 0 ? reach : -reach);

      for (int i = 0; i <= n_steps; i++)
        {
          const LlkPoint at = follow_row (road, row, get_x (road, row, from + (to - from) * i / n_steps));

          cairo_line_to (cr, at.x, at.y);
        }
      if (!is_last)
        cairo_curve_to (cr, bend, next.y + road->pitch, bend, next.y, next.x, next.y);
    }
}

void
llk_road_draw (const LlkRoad *road, cairo_t *cr, LlkColor ground)
{
  if (road->span <= 0)
    return;
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  add_middle_line (road, cr);
  llk_draw_stroke_preserve (cr, (ROAD_WIDTH + 0.12) * road->unit, 0x000000, 0.22);
  llk_draw_stroke_preserve (cr, ROAD_WIDTH * road->unit, llk_color_mix (ground, SAND, 0.38), 1);
  llk_draw_stroke (cr, (ROAD_WIDTH - 0.12) * road->unit, llk_color_mix (ground, SAND, 0.52), 1);
  cairo_restore (cr);
}
