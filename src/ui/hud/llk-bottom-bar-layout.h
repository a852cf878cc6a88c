#pragma once

#include <gtk/gtk.h>

/* Lays out figures, a message bar, a combo meter if there is one, and buttons. They stand in one row, or in a
 * narrow widget with the buttons below. A message that needs their room hides the figures. Whatever they
 * hold, the height follows from the width alone, so the board above never moves. */
#define LLK_TYPE_BOTTOM_BAR_LAYOUT (llk_bottom_bar_layout_get_type ())
G_DECLARE_FINAL_TYPE (LlkBottomBarLayout, llk_bottom_bar_layout, LLK, BOTTOM_BAR_LAYOUT, GtkLayoutManager)

/* How many buttons to leave room for. */
void llk_bottom_bar_layout_set_n_buttons (LlkBottomBarLayout *self, int n_buttons);
