#pragma once

#include "model/play/llk-session.h"

#include <gtk/gtk.h>

/* A bar that shows how far the player and the rival have come. It must not outlive @session. */
GtkWidget *llk_rival_lanes_new (LlkSession *session);

/* For a session with a race. */
void llk_rival_lanes_update (GtkWidget *lanes, LlkSession *session);

/* Empty where there is no rival. */
char *llk_rival_lanes_describe (LlkSession *session);
