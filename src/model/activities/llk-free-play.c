/* Free Play: any board, with no clock to beat. */

#include "model/play/llk-activity.h"

#include <glib/gi18n.h>

const LlkActivityType llk_activity_free_play = {
  .id = "relaxed",
  .game = "link",
  .keys = LLK_KEYS ("difficulty", "rule", "marks", "layout", "custom-width", "custom-height", "custom-kinds"),
  .home = { "free", N_ ("Free Play"), N_ ("At your own pace"), LLK_HOME_ENTRY_SHEET, 0x3f9a52,
            LLK_KEYS ("difficulty", "rule", "marks", "layout") },
};
