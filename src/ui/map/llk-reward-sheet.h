#pragma once

#include "model/play/llk-game-manager.h"

#include <gtk/gtk.h>

/* Shows every reward of @manager's game. A click on an earned one puts it to use. */
void llk_reward_sheet_present (GtkWidget *window, LlkGameManager *manager);
