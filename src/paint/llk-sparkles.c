#include "paint/llk-sparkles.h"

#include "paint/llk-ease.h"

#include <math.h>

#define MAX_RADIUS 64 /* in device pixels */

static const LlkColor colors[LLK_N_SPARKLE_COLORS] = { 0xffd84d, 0xffffff, 0xff8a7a,
                                                       0x7fd6ff, 0xe0a8ff, 0x9ff0a8 };

struct _LlkSparkles
{
  double scale;
  cairo_surface_t *images[MAX_RADIUS + 1][LLK_N_SPARKLE_COLORS];
};

LlkSparkles *
llk_sparkles_new (double scale)
{
  LlkSparkles *self = g_new0 (LlkSparkles, 1);

  self->scale = scale;
  return self;
}

void
llk_sparkles_free (LlkSparkles *sparkles)
{
  for (int radius = 0; radius <= MAX_RADIUS; radius++)
    for (int color = 0; color < LLK_N_SPARKLE_COLORS; color++)
      cairo_surface_destroy (sparkles->images[radius][color]);
  g_free (sparkles);
}

/* The dark edge keeps it visible on a light board. */
static cairo_surface_t *
render (double radius, LlkColor color, double scale)
{
  cairo_surface_t *image = llk_draw_new_image (2 * radius, 2 * radius, scale);
  g_autoptr (cairo_t) cr = cairo_create (image);

  llk_draw_enter (cr, (LlkPoint){ radius, radius }, radius);
  llk_draw_star (cr, (LlkPoint){ 0, 0 }, 0.9, 0.36, 4, 0);
  llk_draw_stroke_preserve (cr, 0.18, llk_color_mix (color, 0x3d2a00, 0.45), 0.7);
  llk_draw_fill (cr, color, 1);
  llk_draw_star (cr, (LlkPoint){ 0, 0 }, 0.4, 0.18, 4, 0);
  llk_draw_fill (cr, 0xffffff, 0.85);
  cairo_restore (cr);
  return image;
}

void
llk_sparkles_add (LlkSparkles *sparkles, LlkDisplayList *display_list, LlkPoint center, double radius,
                  guint color)
{
  const int pixels = (int) fmin (MAX_RADIUS, round (radius * sparkles->scale));
  const double drawn = pixels / sparkles->scale;
  cairo_surface_t **image;

  if (pixels < 2)
    return;
  image = &sparkles->images[pixels][color % LLK_N_SPARKLE_COLORS];
  if (*image == NULL)
    *image = render (drawn, colors[color % LLK_N_SPARKLE_COLORS], sparkles->scale);
  llk_display_list_add_stamp (display_list,
                              (LlkStamp){ *image, { center.x - drawn, center.y - drawn }, 1, 1 });
}

/* Steps of the golden ratio spread the distances evenly, with no pattern to be seen. */
void
llk_sparkles_add_burst (LlkSparkles *sparkles, LlkDisplayList *display_list, const LlkBurst *burst, double t)
{
  for (guint i = 0; t > 0 && t < 1 && i < burst->count; i++)
    {
      const double angle = burst->center.x + i * 2 * G_PI / burst->count;
      const double share = 1 - 0.6 * pow (fmod (i * 0.618034, 1), 2);
      const double distance = burst->reach * share * llk_ease_out (t);
      const LlkPoint at = { burst->center.x + distance * cos (angle),
                            burst->center.y + distance * sin (angle) + burst->fall * t * t };

      llk_sparkles_add (sparkles, display_list, at, burst->radius * share * sqrt (sin (G_PI * pow (t, 0.7))),
                        burst->color + i % burst->n_colors);
    }
}
