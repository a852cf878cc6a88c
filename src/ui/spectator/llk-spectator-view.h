#pragma once

#include "model/room/llk-room-client.h"
#include "paint/llk-game-description.h"

#include <gtk/gtk.h>

/* A round as a scoreboard, for a seat that has no board in it: the clock, and all the boards at one size.
 *
 * Signals:
 *   "settled"  the last position of a round has been in view for long enough */
#define LLK_TYPE_SPECTATOR_VIEW (llk_spectator_view_get_type ())
G_DECLARE_FINAL_TYPE (LlkSpectatorView, llk_spectator_view, LLK, SPECTATOR_VIEW, GtkWidget)

/* Call once. It follows @client until it leaves its window. @settings must outlive it. */
void llk_spectator_view_set_client (LlkSpectatorView *self, LlkRoomClient *client, const LlkGame *game,
                                    GSettings *settings);

/* Call after each change of the client, and after "settled". Returns whether it has a round to show. */
gboolean llk_spectator_view_update (LlkSpectatorView *self);

/* The clock and how far each seat has come, for a screen reader. */
char *llk_spectator_view_describe (LlkSpectatorView *self);

/* That of animations; 0 before its first round. */
double llk_spectator_view_get_pace (LlkSpectatorView *self);

/* Finds the banner or the lane of @seat, in the coordinates of @target. With @on_board it finds the middle of
 * its board. */
gboolean llk_spectator_view_find_seat (LlkSpectatorView *self, int seat, gboolean on_board, GtkWidget *target,
                                       LlkPoint *point);
