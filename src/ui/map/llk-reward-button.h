#pragma once

#include "model/play/llk-game-manager.h"

#include <gtk/gtk.h>

/* Shows the next reward and the stars that it lacks, or the total once all are earned, and activates
 * win.rewards. With less than its natural width, it shows only a picture and a number. */
#define LLK_TYPE_REWARD_BUTTON (llk_reward_button_get_type ())
G_DECLARE_FINAL_TYPE (LlkRewardButton, llk_reward_button, LLK, REWARD_BUTTON, GtkButton)

GtkWidget *llk_reward_button_new (LlkGameManager *manager);
