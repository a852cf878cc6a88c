#pragma once

#include "paint/llk-podium.h"

#include <gtk/gtk.h>

/* The podium of a result. It is only a picture, and rises when it comes into view. */
#define LLK_TYPE_PODIUM_VIEW (llk_podium_view_get_type ())
G_DECLARE_FINAL_TYPE (LlkPodiumView, llk_podium_view, LLK, PODIUM_VIEW, GtkDrawingArea)

/* Copies @steps, which are as llk_podium_draw() takes them. @pace is that of animations. */
void llk_podium_view_show (LlkPodiumView *self, const LlkPodiumStep *steps, guint n_steps, gboolean is_team,
                           double pace);

/* Where in @target the avatar of that colour is. FALSE if there is none. */
gboolean llk_podium_view_find_avatar (LlkPodiumView *self, LlkColor color, GtkWidget *target,
                                      LlkPoint *point);
