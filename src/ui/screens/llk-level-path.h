#pragma once

#include "model/activities/llk-level-progress.h"

#include <gtk/gtk.h>

/* A winding road with a button for each level of one chapter. Grabbing the focus gives it to the next level
 * to play, or else the first.
 *
 * Signals:
 *   "laid-out"   the horizon may have moved */
#define LLK_TYPE_LEVEL_PATH (llk_level_path_get_type ())
G_DECLARE_FINAL_TYPE (LlkLevelPath, llk_level_path, LLK, LEVEL_PATH, GtkWidget)

void llk_level_path_show (LlkLevelPath *self, LlkActivity *activity, const LlkChapter *chapter);

/* How far below the top of @ancestor the ground must begin, for the whole road to lie on it. */
double llk_level_path_get_horizon (LlkLevelPath *self, GtkWidget *ancestor);
