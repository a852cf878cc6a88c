#pragma once

#include "model/map/llk-map-page.h"

#include <gtk/gtk.h>

/* A winding road with a button for each level of one page of the map. Grabbing the focus gives it to the next
 * level to play, or else the first.
 *
 * Signals:
 *   "laid-out"      the horizon may have moved
 *   "chosen" (int)  a level's button was pressed */
#define LLK_TYPE_LEVEL_PATH (llk_level_path_get_type ())
G_DECLARE_FINAL_TYPE (LlkLevelPath, llk_level_path, LLK, LEVEL_PATH, GtkWidget)

void llk_level_path_show (LlkLevelPath *self, const LlkMapPage *page);

/* How far below the top of @ancestor the ground must begin, for the whole road to lie on it. */
double llk_level_path_get_horizon (LlkLevelPath *self, GtkWidget *ancestor);
