#pragma once

#include <gtk/gtk.h>

/* Lays out a scoreboard. Its first child is the clock, and its second the lanes, which may be hidden. The
 * visible ones of the rest are LlkSeatBoards, and fill what is left in rows, all of one size. */
#define LLK_TYPE_SPECTATOR_LAYOUT (llk_spectator_layout_get_type ())
G_DECLARE_FINAL_TYPE (LlkSpectatorLayout, llk_spectator_layout, LLK, SPECTATOR_LAYOUT, GtkLayoutManager)

/* @aspect is a board's columns over its rows. */
void llk_spectator_layout_set_shape (LlkSpectatorLayout *self, double aspect);
