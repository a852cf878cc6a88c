#pragma once

#include "paint/llk-seat-banner.h"
#include "ui/board/llk-board-pane.h"

/* One board of a scoreboard, under its banner. It takes the focus, so that the banner can be heard. */
#define LLK_TYPE_SEAT_BOARD (llk_seat_board_get_type ())
G_DECLARE_FINAL_TYPE (LlkSeatBoard, llk_seat_board, LLK, SEAT_BOARD, GtkWidget)

/* @settings must outlive it. */
LlkSeatBoard *llk_seat_board_new (const LlkGame *game, GSettings *settings);

LlkBoardPane *llk_seat_board_get_pane (LlkSeatBoard *self);

/* Copies @banner. */
void llk_seat_board_show (LlkSeatBoard *self, const LlkSeatBanner *banner);

/* Without a banner, for a board that is everyone's. @name is for a screen reader. */
void llk_seat_board_show_bare (LlkSeatBoard *self, const char *name);

/* The banner in words; empty without one. */
char *llk_seat_board_describe (LlkSeatBoard *self);

/* How high the banner is on a seat's board of this size. */
int llk_seat_board_measure_banner (int width, int height);
