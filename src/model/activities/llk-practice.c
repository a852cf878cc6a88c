/* Practice: one stage of Arcade. */

#include "model/play/llk-activity.h"

#include <glib/gi18n.h>

static gboolean
is_locked (LlkActivity *self, const char *key, const char *value)
{
  const LlkProgressGroup arcade = llk_progress_read (self->context->progress, self->rules, "arcade");

  return g_str_equal (key, "stage")
         && g_ascii_strtoll (value, NULL, 10) > MAX (1, llk_progress_get_number (&arcade, "stage", 0));
}

const LlkActivityType llk_activity_practice = {
  .id = "practice",
  .game = "link",
  .keys = LLK_KEYS ("difficulty", "stage"),
  .has_fixed_sizes = TRUE,
  .start_offers = { { N_ ("Other Stages…"), "win.choose::stage" }, { N_ ("Arcade"), "win.mode::arcade" } },
  .is_locked = is_locked,
};
