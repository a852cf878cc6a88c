#pragma once

#include "model/activities/llk-level-progress.h"

#include <gtk/gtk.h>

/* A winding path with a button for each level of one chapter. Grabbing the focus gives it to the next level
 * to play, or else the first. */
#define LLK_TYPE_LEVEL_PATH (llk_level_path_get_type ())
G_DECLARE_FINAL_TYPE (LlkLevelPath, llk_level_path, LLK, LEVEL_PATH, GtkWidget)

void llk_level_path_show (LlkLevelPath *self, LlkActivity *activity, const LlkChapter *chapter);
