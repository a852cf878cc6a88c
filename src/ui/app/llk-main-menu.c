#include "ui/app/llk-main-menu.h"

#include "core/text/llk-menu-item.h"
#include "games/llk-games.h"
#include "paint/themes/llk-theme-own.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-menu-button.h"

#include <glib/gi18n.h>

static void
add_own_themes (GMenu *section)
{
  g_auto (GStrv) names = llk_theme_list_own ();

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *id = g_strconcat (LLK_THEME_OWN_PREFIX, *name, NULL);

      llk_menu_add_named (section, *name, "win.theme", g_variant_new_string (id));
    }
}

static GtkBuilder *
load_game_menus (const char *game)
{
  g_autofree char *path = g_strdup_printf (LLK_UI_PATH "%s-menu.ui", game);

  return gtk_builder_new_from_resource (path);
}

/* The menu is made afresh each time that it opens: that keeps it out of the start-up time, lists themes
 * added since, and avoids changing submenus in place, which a popover cannot do. */
static void
build (GtkMenuButton *button, gpointer screen)
{
  const char *game = LLK_SCREEN_GET_CLASS (screen)->get_menu (screen);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (LLK_UI_PATH "main-menu.ui");

  g_menu_prepend (G_MENU (gtk_builder_get_object (builder, "first_section")),
                  LLK_SCREEN_GET_CLASS (screen)->name_new_game (screen), "win.new-game");
  if (game != NULL)
    {
      g_autoptr (GtkBuilder) own = load_game_menus (game);
      GObject *themes = gtk_builder_get_object (own, "own-themes");

      if (themes != NULL)
        add_own_themes (G_MENU (themes));
      g_menu_append_section (G_MENU (gtk_builder_get_object (builder, "game_section")), NULL,
                             G_MENU_MODEL (gtk_builder_get_object (own, "menu")));
    }

  llk_menu_button_set_menu (button, G_MENU_MODEL (gtk_builder_get_object (builder, "main_menu")));
}

static void
build_switcher (GtkMenuButton *button, gpointer screen)
{
  const char *game = LLK_SCREEN_GET_CLASS (screen)->get_menu (screen);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) games = g_menu_new ();
  g_autoptr (GMenu) editor = g_menu_new ();

  if (game != NULL && llk_screen_get_match (screen, NULL) != NULL)
    {
      g_autoptr (GtkBuilder) own = load_game_menus (game);

      g_menu_append_section (menu, NULL, G_MENU_MODEL (gtk_builder_get_object (own, "sizes")));
    }
  for (const LlkRules *const *rules = llk_games; *rules != NULL; rules++)
    {
      g_autofree char *action = g_strconcat ("win.game::", (*rules)->id, NULL);

      g_menu_append (games, _ ((*rules)->title), action);
    }
  g_menu_append_section (menu, NULL, G_MENU_MODEL (games));
  g_menu_append (editor, _ ("Level Editor"), "win.enter::editor");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (editor));
  llk_menu_button_set_menu (button, G_MENU_MODEL (menu));
}

void
llk_main_menu_set_switcher (GtkMenuButton *button, LlkScreen *screen)
{
  gtk_menu_button_popdown (button);
  gtk_menu_button_set_create_popup_func (button, build_switcher, screen, NULL);
}

void
llk_main_menu_set (GtkMenuButton *button, LlkScreen *screen)
{
  gtk_menu_button_popdown (button);
  gtk_menu_button_set_create_popup_func (button, build, screen, NULL);
}
