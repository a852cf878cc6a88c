#pragma once

#include "model/room/llk-room-client.h"

#include <gtk/gtk.h>

/* One seat in the lobby. The host gets a menu for its head start, a computer's skill, and removing it. */
#define LLK_TYPE_SEAT_ROW (llk_seat_row_get_type ())
G_DECLARE_FINAL_TYPE (LlkSeatRow, llk_seat_row, LLK, SEAT_ROW, GtkBox)

LlkSeatRow *llk_seat_row_new (LlkRoomClient *client, int number);

/* It hides while nobody has the seat. */
void llk_seat_row_update (LlkSeatRow *self);
