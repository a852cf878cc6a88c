#pragma once

#include "model/play/llk-activity.h"

#include <gtk/gtk.h>

/* The picture of an activity's whole path. It lights up once, from its first frame, and then rests. */
#define LLK_TYPE_FINALE_VIEW (llk_finale_view_get_type ())
G_DECLARE_FINAL_TYPE (LlkFinaleView, llk_finale_view, LLK, FINALE_VIEW, GtkWidget)

/* Call once. */
void llk_finale_view_set_activity (LlkFinaleView *self, LlkActivity *activity);
