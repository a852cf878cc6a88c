#pragma once

#include "paint/llk-draw.h"

/* What the pictures of a room share. Lengths are in the units of llk_draw_enter(). */

#define LLK_ROOM_INK 0x40281a
#define LLK_ROOM_LINE 0.07      /* the width of an outline */
#define LLK_ROOM_MIN_RADIUS 0.1 /* cairo cannot scale by 0 */

/* llk-room-parts.c */

/* Paints the path with an outline, and a gradient that runs from @top to @bottom down it. */
void llk_room_paint_shape (cairo_t *cr, LlkColor top, LlkColor bottom);

/* The same, from a little lighter than @color to a little darker. */
void llk_room_paint_shaded (cairo_t *cr, LlkColor color);

/* Strokes the path in @color, with an outline. */
void llk_room_paint_line (cairo_t *cr, double width, LlkColor color);

void llk_room_add_oval (cairo_t *cr, LlkPoint center, double x_radius, double y_radius);
void llk_room_draw_sparkle (cairo_t *cr, LlkPoint center, double radius, LlkColor color);

/* An open mouth, which hangs from @top. */
void llk_room_draw_grin (cairo_t *cr, LlkPoint top, double radius);

/* One line of @text, which is never read as markup. Its size is in user units. */
PangoLayout *llk_room_new_text (cairo_t *cr, const char *text, double size, gboolean is_bold);

/* llk-room-figures.c; a figure is a head and shoulders, about 2 * @radius high. */

void llk_room_draw_robot_head (cairo_t *cr, LlkPoint center, double radius, LlkColor color);
void llk_room_draw_robot (cairo_t *cr, LlkPoint center, double radius, int seat);
void llk_room_draw_person (cairo_t *cr, LlkPoint center, double radius, int seat, gboolean is_waving);
