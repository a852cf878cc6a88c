#pragma once

#include "model/play/llk-game-manager.h"
#include "model/store/llk-records.h"
#include "paint/llk-game-description.h"

#include <gtk/gtk.h>

/* A button with a picture, a title and a line on how things stand. */
#define LLK_TYPE_HOME_CARD (llk_home_card_get_type ())
G_DECLARE_FINAL_TYPE (LlkHomeCard, llk_home_card, LLK, HOME_CARD, GtkButton)

/* For one of the game's home entries, or with NULL for going on with its game in hand. */
GtkWidget *llk_home_card_new (const LlkGame *game, LlkGameManager *manager, const LlkHomeEntry *entry);

/* Does nothing unless they are those of the card's game. */
void llk_home_card_show_records (LlkHomeCard *self, const LlkGame *game, const LlkRecords *records);
