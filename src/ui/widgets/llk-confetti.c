#include "ui/widgets/llk-confetti.h"

#include "core/llk-random.h"
#include "model/store/llk-settings.h"

#include <adwaita.h>
#include <math.h>

#define LENGTH_MS 2600
#define N_PIECES 110

struct _LlkConfetti
{
  GtkWidget parent_instance;
  AdwAnimation *animation;
};

G_DEFINE_FINAL_TYPE (LlkConfetti, llk_confetti, GTK_TYPE_WIDGET)

static float
random_fraction (LlkRandom *random)
{
  return (float) llk_random_below (random, 1000) / 1000;
}

/* Each piece is shot up from one of the lower corners, and flutters down. */
static void
llk_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA colors[] = {
    { 1, 0.85F, 0.3F, 1 }, { 1, 0.48F, 0.45F, 1 }, { 0.5F, 0.84F, 1, 1 },
    { 1, 1, 1, 1 },        { 0.85F, 0.64F, 1, 1 }, { 0.62F, 0.94F, 0.66F, 1 }
  };
  const LlkConfetti *self = LLK_CONFETTI (widget);
  const float t = self->animation != NULL ? (float) adw_animation_get_value (self->animation) : 1;
  const float width = (float) gtk_widget_get_width (widget);
  const float height = (float) gtk_widget_get_height (widget);
  const float size = fmaxf (7, fminf (width, height) / 55);
  const float flight = 1 - expf (-7 * t);
  LlkRandom random = llk_random_seeded (1);

  for (guint i = 0; i < N_PIECES && t < 1; i++)
    {
      const float across = random_fraction (&random) * 0.55F * flight;
      const float up = (0.35F + 0.75F * random_fraction (&random)) * flight - 1.15F * t * t;
      const float spin = (random_fraction (&random) - 0.5F) * 30 * t + (float) i;

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (
          snapshot, &GRAPHENE_POINT_INIT (width * (i % 2 == 0 ? across : 1 - across) + size * sinf (spin),
                                          height * (1 - up)));
      gtk_snapshot_rotate (snapshot, spin * 40);
      gtk_snapshot_append_color (
          snapshot, &colors[i / 2 % G_N_ELEMENTS (colors)],
          &GRAPHENE_RECT_INIT (0, 0, size, size * (0.15F + 0.5F * fabsf (cosf (spin)))));
      gtk_snapshot_restore (snapshot);
    }
}

static void
on_value (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

void
llk_confetti_burst (LlkConfetti *self)
{
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);
  g_autofree char *speed = g_settings_get_string (preferences, "animation-speed");

  if (g_str_equal (speed, "off"))
    return;
  if (self->animation == NULL)
    self->animation = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, LENGTH_MS,
                                               adw_callback_animation_target_new (on_value, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  adw_animation_play (self->animation);
}

void
llk_confetti_stop (LlkConfetti *self)
{
  if (self->animation != NULL)
    adw_animation_skip (self->animation);
}

static void
llk_confetti_dispose (GObject *object)
{
  llk_confetti_stop (LLK_CONFETTI (object));
  g_clear_object (&LLK_CONFETTI (object)->animation);
  G_OBJECT_CLASS (llk_confetti_parent_class)->dispose (object);
}

static void
llk_confetti_class_init (LlkConfettiClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = llk_confetti_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = llk_confetti_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
llk_confetti_init (LlkConfetti *self)
{
  g_object_set (self, "can-target", FALSE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
}
