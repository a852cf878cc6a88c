#include "ui/hud/llk-overlay-picture.h"

#include "model/activities/llk-stars.h"
#include "paint/llk-emblem.h"
#include "ui/system/llk-sound.h"

#include <math.h>

#define FIRST_MS 650 /* after the sound of the win */
#define APART_MS 420
#define POP_MS 380
#define FRAME_MS 16
#define N_SPARKS 10

typedef struct
{
  LlkHudObserver parent;
  guint n_stars;
  guint n_heard;
  LlkSpan pops[LLK_MAX_STARS];
} StarAnimation;

static void
draw_star (cairo_t *cr, LlkPoint center, double radius, double t)
{
  if (t < 1)
    llk_emblem_star (cr, center, radius * 0.92, FALSE);
  if (t > 0)
    llk_emblem_star (cr, center, radius * llk_ease_pop (t), TRUE);
  for (int i = 0; t > 0 && t < 1 && i < N_SPARKS; i++)
    {
      const double angle = i * 2 * G_PI / N_SPARKS;
      const double distance = radius * (0.8 + 0.55 * llk_ease_out (t));
      const double size = radius * 0.16 * sin (G_PI * t);

      llk_draw_star (cr, (LlkPoint){ center.x + distance * cos (angle), center.y + distance * sin (angle) },
                     size, size * 0.36, 4, t);
      llk_draw_fill (cr, i % 2 == 0 ? 0xffd84d : 0xffffff, 1);
    }
}

static void
on_draw_picture (const StarAnimation *self, cairo_t *cr, int width, int height)
{
  const double radius = fmin (fmin (height * 0.4, 36 + height * 0.17), width * 0.14);

  for (guint i = 0; self->n_stars > 0 && i < LLK_MAX_STARS; i++)
    {
      const double side = (double) i - 1;

      draw_star (cr,
                 (LlkPoint){ width / 2.0 + side * radius * 2.05, height * 0.5 + fabs (side) * radius * 0.3 },
                 radius * (1 - 0.2 * fabs (side)),
                 i < self->n_stars ? llk_span_progress (self->pops[i], g_get_monotonic_time ()) : 0);
    }
}

static gboolean
on_frame (gpointer data)
{
  StarAnimation *self = data;
  const gint64 now = g_get_monotonic_time ();

  if (self->n_heard < self->n_stars && now >= self->pops[self->n_heard].start)
    {
      llk_sound_play ("star");
      self->n_heard++;
    }
  llk_overlay_redraw_picture (self->parent.hud->overlay);
  if (now < llk_span_end (self->pops[self->n_stars - 1]))
    return G_SOURCE_CONTINUE;
  self->parent.timeout_id = 0;
  return G_SOURCE_REMOVE;
}

static void
on_changed (StarAnimation *self)
{
  const LlkHud *hud = self->parent.hud;
  g_auto (LlkResultText) result = llk_hud_get_result (hud);

  g_clear_handle_id (&self->parent.timeout_id, g_source_remove);
  self->n_stars = result.n_stars;
  self->n_heard = 0;
  for (guint i = 0; i < self->n_stars; i++)
    self->pops[i] = llk_span_new (g_get_monotonic_time (), FIRST_MS + i * APART_MS, POP_MS,
                                  llk_board_pane_get_view (hud->pane)->look.pace);
  if (self->n_stars > 0)
    self->parent.timeout_id = g_timeout_add (FRAME_MS, on_frame, self);
}

void
llk_star_animation_attach (const LlkHud *hud)
{
  StarAnimation *self = llk_hud_add_observer (hud, sizeof *self);

  g_signal_connect_swapped (hud->overlay, "draw-picture", G_CALLBACK (on_draw_picture), self);
  g_signal_connect_swapped (hud->session, "changed", G_CALLBACK (on_changed), self);
}
