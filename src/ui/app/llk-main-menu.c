#include "ui/app/llk-main-menu.h"

#include "games/llk-games.h"
#include "paint/themes/llk-theme-own.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>

#define MAX_LABEL_LENGTH 32

static char *
make_label (const char *name)
{
  g_autofree char *short_name = g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_LABEL_LENGTH));
  GString *label = g_string_new (short_name);

  if (!g_str_equal (short_name, name))
    g_string_append (label, "…");
  /* A lone underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

static void
add_own_themes (GMenu *section)
{
  g_auto (GStrv) names = llk_theme_list_own ();

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *label = make_label (*name);
      g_autofree char *id = g_strconcat (LLK_THEME_OWN_PREFIX, *name, NULL);
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

      g_menu_item_set_action_and_target (item, "win.theme", "s", id);
      g_menu_append_item (section, item);
    }
}

static void
focus_game (gpointer data)
{
  g_autoptr (GtkWidget) button = data;
  GtkPopover *popover = gtk_menu_button_get_popover (GTK_MENU_BUTTON (button));

  if (!gtk_widget_get_mapped (button) || (popover != NULL && gtk_widget_get_visible (GTK_WIDGET (popover))))
    return;
  /* Behind a dialog, a screen reader would miss the move and not be told of it again. */
  if (!gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (button))))
    {
      gtk_root_set_focus (gtk_widget_get_root (button), NULL);
      return;
    }
  gtk_widget_activate_action (button, "window.focus-game", NULL);
  gtk_menu_button_set_popover (GTK_MENU_BUTTON (button), NULL);
}

/* A closing popover still moves the focus after it has said so, and may leave it on a hidden item. */
static void
on_closed (GtkWidget *popover)
{
  if (gtk_widget_get_parent (popover) != NULL)
    g_idle_add_once (focus_game, g_object_ref (gtk_widget_get_parent (popover)));
}

static void
set_menu (GtkMenuButton *button, GMenuModel *menu)
{
  GtkPopover *popover;

  gtk_widget_activate_action (GTK_WIDGET (button), "window.leave-game", NULL);
  gtk_menu_button_set_menu_model (button, menu);
  popover = gtk_menu_button_get_popover (button);
  llk_accessible_name_hide_class_names (GTK_WIDGET (popover));
  g_signal_connect_after (popover, "closed", G_CALLBACK (on_closed), NULL);
  g_signal_connect_object (gtk_widget_get_root (GTK_WIDGET (button)), "notify::is-active",
                           G_CALLBACK (on_closed), popover, G_CONNECT_SWAPPED);
}

/* The menu is made afresh each time that it opens: that keeps it out of the start-up time, lists themes
 * added since, and avoids changing submenus in place, which a popover cannot do. */
static void
build (GtkMenuButton *button, gpointer game)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (LLK_UI_PATH "main-menu.ui");

  if (game != NULL)
    {
      g_autofree char *path = g_strdup_printf (LLK_UI_PATH "%s-menu.ui", (const char *) game);
      g_autoptr (GtkBuilder) own = gtk_builder_new_from_resource (path);
      GObject *themes = gtk_builder_get_object (own, "own-themes");

      if (themes != NULL)
        add_own_themes (G_MENU (themes));
      g_menu_append_section (G_MENU (gtk_builder_get_object (builder, "game_section")), NULL,
                             G_MENU_MODEL (gtk_builder_get_object (own, "menu")));
    }

  set_menu (button, G_MENU_MODEL (gtk_builder_get_object (builder, "main_menu")));
}

static void
build_switcher (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (const LlkRules *const *rules = llk_games; *rules != NULL; rules++)
    {
      g_autofree char *action = g_strconcat ("win.game::", (*rules)->id, NULL);

      g_menu_append (menu, _ ((*rules)->title), action);
    }
  set_menu (button, G_MENU_MODEL (menu));
}

void
llk_main_menu_set_switcher (GtkMenuButton *button)
{
  gtk_menu_button_set_create_popup_func (button, build_switcher, NULL, NULL);
}

void
llk_main_menu_set (GtkMenuButton *button, const char *game)
{
  gtk_menu_button_popdown (button);
  gtk_menu_button_set_create_popup_func (button, build, g_strdup (game), g_free);
}
