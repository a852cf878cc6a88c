#include "ui/llk-window.h"

#include "core/llk-error.h"
#include "core/llk-text.h"
#include "games/llk-views.h"
#include "ui/llk-help.h"
#include "ui/llk-preferences.h"
#include "ui/llk-settings.h"

#include <glib/gi18n.h>

#define BOARD_FILE_LIMIT ((gsize) 1024 * 1024)

struct _LlkWindow
{
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  GMenu *game_section;
  AdwToastOverlay *toasts;

  GSettings *settings;
  GHashTable *pages; /* by game id; each is made when it is first shown */
  LlkPage *page;
  AdwToast *toast;
};

G_DEFINE_FINAL_TYPE (LlkWindow, llk_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_title (LlkWindow *self)
{
  g_autofree char *subtitle = llk_page_get_subtitle (self->page);

  gtk_window_set_title (GTK_WINDOW (self), _ (llk_page_get_game (self->page)->rules->title));
  adw_window_title_set_title (self->title, gtk_window_get_title (GTK_WINDOW (self)));
  adw_window_title_set_subtitle (self->title, subtitle);
}

static void
dismiss_toast (LlkWindow *self)
{
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_clear_weak_pointer (&self->toast);
}

static void
on_toast_dismissed (LlkWindow *self, AdwToast *toast)
{
  if (self->toast == toast)
    g_clear_weak_pointer (&self->toast);
}

static void
on_set_aside (LlkWindow *self)
{
  dismiss_toast (self);
  g_set_weak_pointer (&self->toast, adw_toast_new (_ ("Game set aside")));
  adw_toast_set_button_label (self->toast, _ ("Go Back"));
  adw_toast_set_action_name (self->toast, "win.previous-game");
  adw_toast_set_timeout (self->toast, 8);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (on_toast_dismissed), self,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, self->toast);
}

/* Once the player plays on, the toast has been answered, and must not stand over the buttons. */
static void
on_board_changed (LlkWindow *self, const LlkChange *change)
{
  if (change->cause != LLK_CAUSE_STARTED || !llk_board_can_go_back (llk_page_get_board (self->page)))
    dismiss_toast (self);
}

static LlkPage *
get_page (LlkWindow *self, const LlkViewClass *game)
{
  LlkPage *page = g_hash_table_lookup (self->pages, game->rules->id);

  if (page != NULL)
    return page;
  page = g_object_ref_sink (llk_page_new (game));
  g_hash_table_insert (self->pages, (gpointer) game->rules->id, page);
  g_signal_connect_object (page, "updated", G_CALLBACK (update_title), self, G_CONNECT_SWAPPED);
  /* A remark appears where the toast sits. */
  g_signal_connect_object (page, "remarked", G_CALLBACK (dismiss_toast), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (llk_page_get_board (page), "set-aside", G_CALLBACK (on_set_aside), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (llk_page_get_board (page), "changed", G_CALLBACK (on_board_changed), self,
                           G_CONNECT_SWAPPED);
  return page;
}

static void
offer_actions (LlkWindow *self, gboolean offered)
{
  GActionGroup *actions = llk_page_get_actions (self->page);
  g_auto (GStrv) names = g_action_group_list_actions (actions);

  for (char **name = names; *name != NULL; name++)
    if (offered)
      g_action_map_add_action (G_ACTION_MAP (self),
                               g_action_map_lookup_action (G_ACTION_MAP (actions), *name));
    else
      g_action_map_remove_action (G_ACTION_MAP (self), *name);
}

static void
pause_game (LlkWindow *self)
{
  llk_board_set_paused (llk_page_get_board (self->page), TRUE);
}

static void
show_page (LlkWindow *self, LlkPage *page)
{
  const char *id = llk_page_get_game (page)->rules->id;
  g_autofree char *path = g_strdup_printf ("/com/example/Lianliankan/ui/%s-menu.ui", id);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (path);

  if (self->page != NULL)
    {
      pause_game (self);
      offer_actions (self, FALSE);
    }
  dismiss_toast (self);
  self->page = page;
  offer_actions (self, TRUE);

  g_menu_remove_all (self->game_section);
  g_menu_append_section (self->game_section, NULL, G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "game")),
                             g_variant_new_string (id));
  adw_toast_overlay_set_child (self->toasts, GTK_WIDGET (page));
  gtk_widget_grab_focus (GTK_WIDGET (page));
  update_title (self);
}

void
llk_window_show_game (LlkWindow *self, const char *id)
{
  for (const LlkViewClass *const *game = llk_views; *game != NULL; game++)
    if (g_str_equal ((*game)->rules->id, id) && get_page (self, *game) != self->page)
      show_page (self, get_page (self, *game));
}

static LlkMatch *
read_match (const LlkRules *rules, GFile *file, GError **error)
{
  g_autoptr (LlkOptions) options = llk_options_new ();
  g_autoptr (LlkNumbers) deal = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (g_file_peek_path (file) == NULL)
    {
      g_set_error_literal (error, LLK_FILE_ERROR, LLK_FILE_ERROR_READ,
                           _ ("Only files on this computer can be opened"));
      return NULL;
    }
  bytes = llk_file_read (g_file_peek_path (file), BOARD_FILE_LIMIT, error);
  if (bytes != NULL)
    deal = rules->read_board (bytes, options, error);
  return deal != NULL ? llk_match_new (rules, options, deal, LLK_ORIGIN_FILE, error) : NULL;
}

gboolean
llk_window_open (LlkWindow *self, GFile *file, GError **error)
{
  g_autoptr (GError) cause = NULL;
  LlkMatch *match = read_match (llk_page_get_game (self->page)->rules, file, &cause);
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : "");

  if (match != NULL)
    {
      llk_page_start (self->page, match);
      return TRUE;
    }

  g_prefix_error (&cause, _ ("Cannot open “%s”: "), name);
  llk_page_show_problem (self->page, cause->message);
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

void
llk_window_present (LlkWindow *self)
{
  llk_page_prepare (self->page);
  gtk_window_present (GTK_WINDOW (self));
}

static void
on_game (GSimpleAction *action, GVariant *id, gpointer data)
{
  LlkWindow *self = data;

  llk_window_show_game (self, g_variant_get_string (id, NULL));
  llk_page_prepare (self->page);
}

static void
on_fullscreen (GSimpleAction *action, GVariant *wanted, gpointer data)
{
  g_object_set (data, "fullscreened", g_variant_get_boolean (wanted), NULL);
}

static void
on_fullscreened (GtkWindow *window)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), "fullscreen")),
      g_variant_new_boolean (gtk_window_is_fullscreen (window)));
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  llk_preferences_present (LLK_WINDOW (data)->page);
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  llk_help_present_rules (LLK_WINDOW (data)->page);
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  llk_help_present_shortcuts (LLK_WINDOW (data)->page);
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  llk_help_present_about (data);
}

static void
on_menu_closed (LlkWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->page));
}

static void
on_surface_state (GdkToplevel *toplevel, GParamSpec *pspec, LlkWindow *self)
{
  GdkToplevelState unseen = GDK_TOPLEVEL_STATE_MINIMIZED;

#if GTK_CHECK_VERSION(4, 12, 0)
  unseen |= GDK_TOPLEVEL_STATE_SUSPENDED;
#endif
  if ((gdk_toplevel_get_state (toplevel) & unseen) != 0)
    pause_game (self);
}

static void
llk_window_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (llk_window_parent_class)->realize (widget);
  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (widget)), "notify::state",
                           G_CALLBACK (on_surface_state), widget, G_CONNECT_DEFAULT);
}

/* The first window takes most of a small screen and a generous part of a large one. */
static void
restore_size (LlkWindow *self)
{
  g_autoptr (GdkMonitor) monitor =
      g_list_model_get_item (gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (self))), 0);
  GdkRectangle screen = { 0, 0, 1366, 768 };
  int width = g_settings_get_int (self->settings, "window-width");
  int height = g_settings_get_int (self->settings, "window-height");

  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &screen);
  if (width <= 0 || height <= 0)
    {
      height = MIN (820, screen.height - 96);
      width = MIN (height * 3 / 2, screen.width - 64);
    }
  gtk_window_set_default_size (GTK_WINDOW (self), MAX (width, 1), MAX (height, 1));
  if (g_settings_get_boolean (self->settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

static gboolean
llk_window_close_request (GtkWindow *window)
{
  LlkWindow *self = LLK_WINDOW (window);
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set_int (self->settings, "window-width", width);
  g_settings_set_int (self->settings, "window-height", height);
  g_settings_set_boolean (self->settings, "window-maximized", gtk_window_is_maximized (window));
  return GTK_WINDOW_CLASS (llk_window_parent_class)->close_request (window);
}

static void
llk_window_finalize (GObject *object)
{
  LlkWindow *self = LLK_WINDOW (object);

  g_clear_weak_pointer (&self->toast);
  g_hash_table_unref (self->pages);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (llk_window_parent_class)->finalize (object);
}

static void
llk_window_class_init (LlkWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = llk_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = llk_window_close_request;
  widget_class->realize = llk_window_realize;

  gtk_widget_class_set_template_from_resource (widget_class, "/com/example/Lianliankan/ui/window.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkWindow, title);
  gtk_widget_class_bind_template_child (widget_class, LlkWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, LlkWindow, game_section);
  gtk_widget_class_bind_template_child (widget_class, LlkWindow, toasts);

  for (const LlkShortcut *shortcut = llk_shortcuts; shortcut->action != NULL; shortcut++)
    if (shortcut->plain_key != NULL)
      gtk_widget_class_add_binding_action (widget_class, gdk_keyval_from_name (shortcut->plain_key), 0,
                                           shortcut->action, NULL);
}

static void
llk_window_init (LlkWindow *self)
{
  static const GActionEntry entries[] = {
    { "game", NULL, "s", "''", on_game }, { "fullscreen", NULL, NULL, "false", on_fullscreen },
    { "preferences", on_preferences },    { "help", on_help },
    { "shortcuts", on_shortcuts },        { "about", on_about },
  };

  self->settings = llk_settings_new (NULL);
  self->pages = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (gtk_menu_button_get_popover (self->menu_button), "closed",
                           G_CALLBACK (on_menu_closed), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (on_fullscreened), NULL);
  restore_size (self);
}

LlkWindow *
llk_window_new (GtkApplication *application)
{
  LlkWindow *self = g_object_new (LLK_TYPE_WINDOW, "application", application, NULL);

  llk_window_show_game (self, llk_views[0]->rules->id);
  return self;
}
