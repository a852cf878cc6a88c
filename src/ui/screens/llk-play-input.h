#pragma once

#include "ui/hud/llk-overlay.h"
#include "ui/screens/llk-ending-player.h"

/* Takes the clicks and keys of a play screen that are not for its board: those that start, resume, skip an
 * ending or leave a result. */
#define LLK_TYPE_PLAY_INPUT (llk_play_input_get_type ())
G_DECLARE_FINAL_TYPE (LlkPlayInput, llk_play_input, LLK, PLAY_INPUT, GObject)

/* It uses the activity and the pane of @overlay, and must not outlive its arguments. */
LlkPlayInput *llk_play_input_new (GtkWidget *screen, LlkOverlay *overlay, LlkMessageBar *messages,
                                  LlkEndingPlayer *ending);
