#include "ui/screens/llk-lobby.h"

#include "games/llk-descriptions.h"
#include "ui/board/llk-board-area.h"

#include <adwaita.h>

typedef struct
{
  LlkGameManager *manager;
  LlkStrip *strip;
  LlkBoardArea *table;
} LlkLobbyPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (LlkLobby, llk_lobby, LLK_TYPE_SCREEN)

static LlkLobbyPrivate *
get_private (gpointer self)
{
  return llk_lobby_get_instance_private (self);
}

static LlkStrip *
get_strip (LlkScreen *screen)
{
  return get_private (screen)->strip;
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
llk_lobby_furnish (LlkLobby *self, LlkGameManager *manager, GtkWidget *content)
{
  LlkBoardArea *table = g_object_new (LLK_TYPE_BOARD_AREA, "can-target", FALSE, NULL);
  GtkOverlay *overlay = g_object_new (GTK_TYPE_OVERLAY, "vexpand", TRUE, "child", table, NULL);
  GtkWidget *bar = g_object_new (ADW_TYPE_BIN, "css-name", "bar", "child", get_private (self)->strip, NULL);

  get_private (self)->manager = manager;
  get_private (self)->table = table;
  llk_board_area_set_game (table, llk_descriptions[0]->view);
  gtk_widget_add_css_class (content, "lobby");
  gtk_overlay_add_overlay (overlay, content);
  gtk_overlay_set_clip_overlay (overlay, content, TRUE);
  g_object_bind_property (get_private (self)->strip, "has-message", bar, "visible", G_BINDING_SYNC_CREATE);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (overlay));
  gtk_box_append (GTK_BOX (self), bar);
}

void
llk_lobby_show_scenery (LlkLobby *self, const char *id)
{
  llk_board_area_show_scenery (get_private (self)->table, id);
}

static void
llk_lobby_class_init (LlkLobbyClass *klass)
{
  LLK_SCREEN_CLASS (klass)->get_strip = get_strip;
  LLK_SCREEN_CLASS (klass)->get_menu = get_menu;
  LLK_SCREEN_CLASS (klass)->find_action = find_action;
}

static void
llk_lobby_init (LlkLobby *self)
{
  get_private (self)->strip = g_object_new (LLK_TYPE_STRIP, NULL);
}
