#include "paint/llk-ending.h"

#include <math.h>

#define RISE_MS 200
#define BURST_MS 620
#define MAX_REACH 125 /* a frame costs as much as the area that changes */
#define N_TAIL_SPARKLES 4

static const struct
{
  int ms;
  guint n_fireworks;
} sizes[] = {
  [LLK_ENDING_LOSS] = { LLK_ENDING_LOSS_MS, 0 },
  [LLK_ENDING_STAGE] = { 1000, 0 },
  [LLK_ENDING_WIN] = { 1150, 2 },
  [LLK_ENDING_GRAND] = { 1750, 5 },
};

/* From the middle of the area, which is the view's, in fractions of its height. They come closer in a narrow
 * one. */
static const LlkPoint firework_places[] = {
  { -0.54, -0.2 }, { 0.54, -0.24 }, { -0.56, 0.14 }, { 0.56, 0.12 }, { -0.52, -0.26 }
};

LlkEnding
llk_ending_new (gint64 now, double pace)
{
  return (LlkEnding){ llk_span_new (now, 0, LLK_ENDING_LAST_MOVE_MS + LLK_ENDING_LOSS_MS, pace) };
}

void
llk_ending_start_sequence (LlkEnding *ending, LlkEndingSize size, gint64 now, double pace)
{
  ending->size = size;
  ending->sequence = llk_span_new (now, 0, sizes[size].ms, pace);
}

double
llk_ending_get_progress (const LlkEnding *ending, gint64 now)
{
  return ending->sequence.length > 0 ? llk_span_progress (ending->sequence, now) : 0;
}

double
llk_ending_get_loss_progress (const LlkEnding *ending, gint64 now)
{
  return llk_ending_is_on (ending) ? llk_span_progress (ending->loss, now) : 0;
}

void
llk_ending_draw_fireworks (const LlkEnding *ending, LlkSparkles *sparkles, LlkDisplayList *display_list,
                           LlkRect area, gint64 now)
{
  const guint n_fireworks = sizes[ending->size].n_fireworks;
  const LlkPoint middle = llk_rect_center (area);
  const double length_ms = sizes[ending->size].ms;
  const double unit = fmin (MAX_REACH, fmin (area.width, area.height) * 0.17);

  for (guint i = 0; i < n_fireworks; i++)
    {
      const double launch_ms = i * (length_ms - RISE_MS - BURST_MS) / (n_fireworks - 1);
      const double ms = llk_ending_get_progress (ending, now) * length_ms - launch_ms;
      const LlkPoint place = firework_places[i];
      const LlkBurst burst = { { middle.x + fmin (area.height, area.width * 0.68) * place.x,
                                 middle.y + area.height * place.y },
                               .reach = unit,
                               .radius = fmax (5, unit * 0.14),
                               .fall = unit * 0.25,
                               .count = 30,
                               .color = 2 * i,
                               .n_colors = 2 };

      for (guint k = 0; ms > 0 && ms < RISE_MS && k < N_TAIL_SPARKLES; k++)
        {
          const double below = (1 - llk_ease_out (ms / RISE_MS)) * unit * (1.5 + 0.3 * k);

          llk_sparkles_add (sparkles, display_list, (LlkPoint){ burst.center.x, burst.center.y + below },
                            burst.radius * (0.8 - 0.15 * k), burst.color);
        }
      llk_sparkles_add_burst (sparkles, display_list, &burst, (ms - RISE_MS) / BURST_MS);
    }
}
