#include "ui/widgets/llk-menu-button.h"

#include "ui/system/llk-accessible-name.h"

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

void
llk_menu_button_set_choices (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_menu_model (button, menu);
  llk_accessible_name_hide_class_names (GTK_WIDGET (gtk_menu_button_get_popover (button)));
}

void
llk_menu_button_set_name (GtkMenuButton *button, const char *name)
{
  llk_accessible_name_set (GTK_WIDGET (button), name);
  llk_accessible_name_set (gtk_widget_get_first_child (GTK_WIDGET (button)), name);
}

void
llk_menu_button_return_focus (GtkMenuButton *button)
{
  GtkPopover *popover = gtk_menu_button_get_popover (button);

  g_signal_connect_after (popover, "closed", G_CALLBACK (on_closed), NULL);
  g_signal_connect_object (gtk_widget_get_root (GTK_WIDGET (button)), "notify::is-active",
                           G_CALLBACK (on_closed), popover, G_CONNECT_SWAPPED);
}

void
llk_menu_button_set_menu (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_widget_activate_action (GTK_WIDGET (button), "window.leave-game", NULL);
  llk_menu_button_set_choices (button, menu);
  llk_menu_button_return_focus (button);
}

GtkWidget *
llk_menu_button_new (void)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "focus-on-click", FALSE, NULL);

  g_signal_connect (button, "unmap", G_CALLBACK (gtk_menu_button_popdown), NULL);
  return button;
}

static void
create_popup (GtkMenuButton *button, gpointer menu)
{
  llk_menu_button_set_menu (button, menu);
}

void
llk_menu_button_offer (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, create_popup, g_object_ref (menu), g_object_unref);
}
