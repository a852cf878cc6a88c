#pragma once

#include "model/play/llk-game-manager.h"
#include "ui/screens/llk-screen.h"

/* A screen with no board: its content is shown on the table. The actions that choose what is
 * played work on it. */
#define LLK_TYPE_MENU_SCREEN (llk_menu_screen_get_type ())
G_DECLARE_DERIVABLE_TYPE (LlkMenuScreen, llk_menu_screen, LLK, MENU_SCREEN, LlkScreen)

struct _LlkMenuScreenClass
{
  LlkScreenClass parent_class;
};

/* Call once. @manager is that of the game in view. */
void llk_menu_screen_set_content (LlkMenuScreen *self, LlkGameManager *manager, GtkWidget *content);

/* Puts a scenery in place of the table, with open ground from @horizon down. @id is not copied. */
void llk_menu_screen_show_scenery (LlkMenuScreen *self, const char *id, double horizon);
