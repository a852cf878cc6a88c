#pragma once

#include "model/play/llk-board.h"
#include "paint/llk-game-description.h"
#include "ui/board/llk-scroll-area.h"

/* Draws the table and a game's view, and hands it the pointer and keys.
 *
 * Signals:
 *   "move-requested" (const LlkMove *)
 *   "said" (LlkVoice, const char *)
 *   "helped"                               the view gave help
 *   "pressed"                              a click was handled
 *   "restyled"
 *   "cells-changed"                        a cell's place, name or state may differ */
#define LLK_TYPE_BOARD_AREA (llk_board_area_get_type ())
G_DECLARE_FINAL_TYPE (LlkBoardArea, llk_board_area, LLK, BOARD_AREA, LlkScrollArea)

/* The size, scale and style that a picture in @widget has. */
LlkLook llk_board_area_get_look (GtkWidget *widget);

/* How long animations in @widget take: 1 is normal, and 0 is off. */
double llk_board_area_read_pace (GtkWidget *widget);

/* Call once, and then llk_board_area_restyle(). */
void llk_board_area_set_game (LlkBoardArea *self, const LlkViewClass *game);
void llk_board_area_restyle (LlkBoardArea *self, const LlkOptions *style);
void llk_board_area_show_change (LlkBoardArea *self, const LlkChange *change);
void llk_board_area_show_answer (LlkBoardArea *self, LlkQuestion question, const LlkAnswer *answer);

/* Gives the view the clock of @board, which must outlive the area's last frame. */
void llk_board_area_follow_clock (LlkBoardArea *self, LlkBoard *board);

/* Shows a position at once, without the animation of a new game. */
void llk_board_area_show_at_once (LlkBoardArea *self, const LlkChange *change);

/* For when the view was changed by other means. */
void llk_board_area_refresh (LlkBoardArea *self);

/* From now on it shows the whole game, however small, and makes no sound. */
void llk_board_area_make_miniature (LlkBoardArea *self);

/* Shows a scenery, undimmed, in place of the table, with open ground from @horizon down. @id is not copied.
 */
void llk_board_area_show_scenery (LlkBoardArea *self, const char *id, double horizon);

/* NULL until there is a position to show. */
LlkView *llk_board_area_get_view (LlkBoardArea *self);

/* An area under the overlay shows the bare table and takes no input. */
void llk_board_area_set_covered (LlkBoardArea *self, gboolean covered);

/* A frozen area shows the game, but takes no input. Keys that are still down when it is unfrozen count from
 * then. */
void llk_board_area_set_frozen (LlkBoardArea *self, gboolean frozen);

/* While the area waits for the model, input is kept, to be handled in order afterwards. */
void llk_board_area_set_waiting (LlkBoardArea *self, gboolean waiting);

void llk_board_area_send (LlkBoardArea *self, const LlkInput *input);
