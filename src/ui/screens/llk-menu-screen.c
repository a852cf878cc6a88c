#include "ui/screens/llk-menu-screen.h"

#include "games/llk-descriptions.h"
#include "ui/board/llk-board-area.h"

#include <adwaita.h>

typedef struct
{
  LlkGameManager *manager;
  LlkMessageBar *messages;
  LlkBoardArea *table;
} LlkMenuScreenPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (LlkMenuScreen, llk_menu_screen, LLK_TYPE_SCREEN)

static LlkMenuScreenPrivate *
get_private (gpointer self)
{
  return llk_menu_screen_get_instance_private (self);
}

static LlkMessageBar *
get_messages (LlkScreen *screen)
{
  return get_private (screen)->messages;
}

static const char *
get_menu (LlkScreen *screen)
{
  return llk_game_manager_get_rules (get_private (screen)->manager)->id;
}

static GAction *
find_action (LlkScreen *screen, const char *name)
{
  return g_action_map_lookup_action (llk_game_manager_get_actions (get_private (screen)->manager), name);
}

void
llk_menu_screen_set_content (LlkMenuScreen *self, LlkGameManager *manager, GtkWidget *content)
{
  LlkBoardArea *table = g_object_new (LLK_TYPE_BOARD_AREA, "can-target", FALSE, NULL);
  GtkOverlay *overlay = g_object_new (GTK_TYPE_OVERLAY, "vexpand", TRUE, "child", table, NULL);
  GtkWidget *bar =
      g_object_new (ADW_TYPE_BIN, "css-name", "bar", "child", get_private (self)->messages, NULL);

  get_private (self)->manager = manager;
  get_private (self)->table = table;
  llk_board_area_set_game (table, llk_descriptions[0]->view);
  gtk_widget_add_css_class (content, "menu-screen");
  gtk_overlay_add_overlay (overlay, content);
  gtk_overlay_set_clip_overlay (overlay, content, TRUE);
  g_object_bind_property (get_private (self)->messages, "has-message", bar, "visible", G_BINDING_SYNC_CREATE);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (overlay));
  gtk_box_append (GTK_BOX (self), bar);
}

void
llk_menu_screen_show_scenery (LlkMenuScreen *self, const char *id)
{
  llk_board_area_show_scenery (get_private (self)->table, id);
}

static void
llk_menu_screen_class_init (LlkMenuScreenClass *klass)
{
  LLK_SCREEN_CLASS (klass)->get_messages = get_messages;
  LLK_SCREEN_CLASS (klass)->get_menu = get_menu;
  LLK_SCREEN_CLASS (klass)->find_action = find_action;
}

static void
llk_menu_screen_init (LlkMenuScreen *self)
{
  get_private (self)->messages = g_object_new (LLK_TYPE_MESSAGE_BAR, NULL);
}
