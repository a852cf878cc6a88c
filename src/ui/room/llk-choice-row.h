#pragma once

#include "model/room/llk-room-client.h"
#include "paint/llk-game-description.h"
#include "room/client/llk-room-choices.h"

#include <gtk/gtk.h>

/* One of the host's choices in the lobby: a menu for the host, and plain words for the others. */
#define LLK_TYPE_CHOICE_ROW (llk_choice_row_get_type ())
G_DECLARE_FINAL_TYPE (LlkChoiceRow, llk_choice_row, LLK, CHOICE_ROW, GtkBox)

LlkChoiceRow *llk_choice_row_new (LlkRoomClient *client, const LlkGame *game, const LlkRoomChoice *choice);

/* Returns "Mode: Versus" if the value has just changed, and otherwise NULL. */
const char *llk_choice_row_update (LlkChoiceRow *self);
