#pragma once

#include "paint/llk-draw.h"

#include <gtk/gtk.h>

/* A clear layer on which props fly and emotes rise. @id is the picture's, and is not copied. */
#define LLK_TYPE_FLIGHTS (llk_flights_get_type ())
G_DECLARE_FINAL_TYPE (LlkFlights, llk_flights, LLK, FLIGHTS, GtkWidget)

/* With a @pace of 0 nothing flies. @color is the sender's. */
void llk_flights_throw (LlkFlights *self, const char *id, LlkColor color, LlkPoint from, LlkPoint to,
                        double pace);

/* With a @pace of 0 it stands still. */
void llk_flights_emote (LlkFlights *self, const char *id, LlkColor color, LlkPoint at, double pace);
