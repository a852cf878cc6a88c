#pragma once

#include "paint/llk-draw.h"

/* The pictures of playing together. All are for the dark table, and also read on a light or a dark bar. */

#define LLK_N_SEAT_COLORS 6
#define LLK_ROOM_MIN_TEXT_SIZE 10

/* By the seat's number, from 1. Each is light, so dark text reads on it, and it reads on the table. */
LlkColor llk_seat_color (int seat);

/* A disc in @color with the first letter of @name, or with a robot's face for NULL. */
void llk_room_art_avatar (cairo_t *cr, LlkPoint center, double radius, LlkColor color, const char *name);

/* One line in the middle of @box, in the current source. It shrinks a little to fit, and is then ellipsized.
 */
void llk_room_art_name (cairo_t *cr, const char *text, LlkRect box, double size, gboolean is_bold);

/* @id is "hint", "bomb", "ice" or "pairs". */
void llk_room_art_prop (cairo_t *cr, LlkPoint center, double radius, const char *id);

/* @id is "hello", "cheer", "wow", "oops" or "thanks". */
void llk_room_art_emote (cairo_t *cr, LlkPoint center, double radius, const char *id);

/* The picture on a card of Play Together. @id is "race", "computers", "open" or "join". */
void llk_room_art_card (cairo_t *cr, LlkRect area, const char *id);
