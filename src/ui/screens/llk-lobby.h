#pragma once

#include "model/play/llk-game-manager.h"
#include "ui/screens/llk-screen.h"

/* A screen with no board: what it holds lies in the middle of the table. The actions that choose what is
 * played work on it. */
#define LLK_TYPE_LOBBY (llk_lobby_get_type ())
G_DECLARE_DERIVABLE_TYPE (LlkLobby, llk_lobby, LLK, LOBBY, LlkScreen)

struct _LlkLobbyClass
{
  LlkScreenClass parent_class;
};

/* Call once. @manager is that of the game in view. */
void llk_lobby_furnish (LlkLobby *self, LlkGameManager *manager, GtkWidget *content);

/* Puts a scenery in place of the table. @id is not copied. */
void llk_lobby_show_scenery (LlkLobby *self, const char *id);
