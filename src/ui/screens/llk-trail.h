#pragma once

#include "model/play/llk-stars.h"

#include <gtk/gtk.h>

/* A winding path with a button for each level of one chapter. Grabbing the focus gives it to the next level
 * to play, or else the first. */
#define LLK_TYPE_TRAIL (llk_trail_get_type ())
G_DECLARE_FINAL_TYPE (LlkTrail, llk_trail, LLK, TRAIL, GtkWidget)

void llk_trail_show (LlkTrail *self, const LlkStars *stars, int chapter, int next_level);
