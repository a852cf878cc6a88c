#include "ui/screens/llk-menu-screen-base.h"

#include "games/llk-game-descriptions.h"
#include "ui/board/llk-board-area.h"
#include "ui/system/llk-widget-utils.h"

typedef struct
{
  GtkOverlay *overlay;
  LlkBoardArea *table;
  LlkMessageBar *messages;
  LlkGameManager *manager;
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
  get_private (self)->manager = manager;
  gtk_widget_add_css_class (content, "menu-screen");
  gtk_overlay_add_overlay (get_private (self)->overlay, content);
  gtk_overlay_set_clip_overlay (get_private (self)->overlay, content, TRUE);
}

void
llk_menu_screen_show_scenery (LlkMenuScreen *self, const char *id, double horizon)
{
  llk_board_area_show_scenery (get_private (self)->table, id, horizon);
}

static void
llk_menu_screen_class_init (LlkMenuScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LLK_SCREEN_CLASS (klass)->get_messages = get_messages;
  LLK_SCREEN_CLASS (klass)->get_menu = get_menu;
  LLK_SCREEN_CLASS (klass)->find_action = find_action;
  g_type_ensure (LLK_TYPE_BOARD_AREA);
  g_type_ensure (LLK_TYPE_MESSAGE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "menu-screen.ui");
  gtk_widget_class_bind_template_child_private (widget_class, LlkMenuScreen, overlay);
  gtk_widget_class_bind_template_child_private (widget_class, LlkMenuScreen, table);
  gtk_widget_class_bind_template_child_private (widget_class, LlkMenuScreen, messages);
}

static void
llk_menu_screen_init (LlkMenuScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  llk_board_area_set_game (get_private (self)->table, llk_game_descriptions[0]->view);
}
