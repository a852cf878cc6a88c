#pragma once

#include "model/play/llk-game-manager.h"
#include "model/store/llk-records.h"
#include "paint/llk-game-description.h"

#include <gtk/gtk.h>

/* What a home card stands for: an activity, or a whole game. */
typedef struct
{
  const LlkGame *game;
  LlkGameManager *manager;
  const LlkHomeEntry *entry; /* NULL for the card that continues the game */
  LlkActivity *activity;     /* NULL for the whole game */
  gboolean is_room;          /* what it continues is the player's seat in a room */
} LlkHomeItem;

/* Of LlkHomeItem, in the order of their cards. @managers has one for each of llk_game_descriptions. */
GArray *llk_home_items_list (GPtrArray *managers);

/* For a whole game, the activity that the player last made a move in, or its successor. */
LlkActivity *llk_home_item_get_activity (const LlkHomeItem *item);

/* A button with a picture, a title and a line of status. */
#define LLK_TYPE_HOME_CARD (llk_home_card_get_type ())
G_DECLARE_FINAL_TYPE (LlkHomeCard, llk_home_card, LLK, HOME_CARD, GtkButton)

GtkWidget *llk_home_card_new (const LlkHomeItem *item);

/* Does nothing unless they are those of the card's game. */
void llk_home_card_show_records (LlkHomeCard *self, const LlkGame *game, const LlkRecords *records);

/* Sets the source that lies behind the picture of a card in @color. */
void llk_home_card_set_background (cairo_t *cr, LlkRect area, LlkColor color, gboolean is_dark);
