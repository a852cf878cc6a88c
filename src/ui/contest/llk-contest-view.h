#pragma once

#include "ui/board/llk-board-pane.h"
#include "ui/contest/llk-lanes.h"

/* Holds the player's board, its one given child. In a race or a room it adds lanes above that, and the
 * rivals' boards beside it if there is room. Racers go by their place in the lanes, and the first has no
 * small board. */
#define LLK_TYPE_CONTEST_VIEW (llk_contest_view_get_type ())
G_DECLARE_FINAL_TYPE (LlkContestView, llk_contest_view, LLK, CONTEST_VIEW, GtkWidget)

/* Call once. @settings must outlive the view. */
void llk_contest_view_set_game (LlkContestView *self, const LlkGame *game, GSettings *settings);

/* With no racers there are no lanes. */
void llk_contest_view_show_racers (LlkContestView *self, const LlkRacer *racers, guint n_racers,
                                   gboolean is_close, gboolean shows_boards);

/* Shows @change on the small board of racer @index. */
void llk_contest_view_show_change (LlkContestView *self, guint index, const LlkChange *change);

/* The middle of a racer's small board, or else its runner, in the coordinates of @target. */
LlkPoint llk_contest_view_find_racer (LlkContestView *self, guint index, GtkWidget *target);
