#pragma once

#include <gtk/gtk.h>

/* Lays out a lobby's two children, the invitation and the rest, side by side or one under the other. The
 * invitation's QR code gets as much room as can be seen without scrolling. */
#define LLK_TYPE_LOBBY_LAYOUT (llk_lobby_layout_get_type ())
G_DECLARE_FINAL_TYPE (LlkLobbyLayout, llk_lobby_layout, LLK, LOBBY_LAYOUT, GtkLayoutManager)

/* The height of the scrolled window. Call before that is allocated. */
void llk_lobby_layout_set_visible_height (LlkLobbyLayout *self, int height);
