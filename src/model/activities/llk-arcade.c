/* Arcade: a run of timed stages. Its progress is the furthest stage reached, which Practice opens. */

#include "model/play/llk-activity.h"

#include <glib/gi18n.h>

static void
reach_stage (const LlkProgressGroup *progress, GVariant *stage)
{
  llk_progress_set_number (progress, "stage",
                           MAX (g_variant_get_int32 (stage), llk_progress_get_number (progress, "stage", 0)));
}

static void
on_changed (LlkActivity *self, const LlkChange *change)
{
  const LlkProgressGroup progress = llk_activity_read_progress (self);

  /* The first stage is always open. */
  if (llk_match_is_own (llk_activity_get_match (self))
      && change->summary->stage > MAX (1, llk_progress_get_number (&progress, "stage", 0)))
    llk_activity_change_progress (self, reach_stage, g_variant_new_int32 (change->summary->stage));
}

static void
init (LlkActivity *self)
{
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (on_changed), self);
}

const LlkActivityType llk_activity_arcade = {
  .id = "arcade",
  .game = "link",
  .keys = LLK_KEYS ("difficulty"),
  .has_fixed_sizes = TRUE,
  .home = { "arcade", N_ ("Arcade"), N_ ("Beat the clock"), LLK_HOME_ENTRY_START, 0x8b3fa8 },
  .start_offers = { { N_ ("Practice"), "win.mode::practice" } },
  .init = init,
};
