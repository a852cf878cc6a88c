#include "ui/app/llk-window-private.h"

#include "games/llk-descriptions.h"
#include "model/play/llk-settings.h"
#include "model/store/llk-store.h"
#include "ui/app/llk-main-menu.h"
#include "ui/board/llk-keys.h"
#include "ui/dialogs/llk-help.h"
#include "ui/screens/llk-replay-screen.h"
#include "ui/system/llk-speech.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (LlkWindow, llk_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean
is_watching (LlkWindow *self)
{
  return self->replay != NULL;
}

static void
update_title (LlkWindow *self)
{
  g_autofree char *subtitle = NULL;

  if (is_watching (self))
    return;
  subtitle = llk_page_get_subtitle (self->page);

  gtk_window_set_title (GTK_WINDOW (self), _ (llk_page_get_game (self->page)->rules->title));
  adw_window_title_set_title (self->title, gtk_window_get_title (GTK_WINDOW (self)));
  adw_window_title_set_subtitle (self->title, subtitle);
}

static LlkPage *
get_page (LlkWindow *self, const LlkViewClass *game)
{
  LlkPage *page = g_hash_table_lookup (self->pages, game->rules->id);

  if (page != NULL)
    return page;
  page = g_object_ref_sink (llk_page_new (game));
  gtk_widget_set_visible (GTK_WIDGET (page), FALSE);
  gtk_box_append (self->deck, GTK_WIDGET (page));
  g_hash_table_insert (self->pages, (gpointer) game->rules->id, page);
  g_signal_connect_object (page, "updated", G_CALLBACK (update_title), self, G_CONNECT_SWAPPED);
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

/* A page is hidden, never taken out: just after a turn of the wheel, a scrolled window still has a timer that
 * needs the window's frame clock. */
static void
put_page_away (LlkWindow *self)
{
  llk_page_pause (self->page);
  offer_actions (self, FALSE);

  /* If a widget goes while it has the focus, GTK 4.8 later moves the focus on from wherever it is by then. */
  gtk_root_set_focus (GTK_ROOT (self), NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->page), FALSE);
  if (self->replay != NULL)
    gtk_box_remove (self->deck, g_steal_pointer (&self->replay));
}

static void
show_page (LlkWindow *self, LlkPage *page)
{
  const char *id = llk_page_get_game (page)->rules->id;

  if (self->page != NULL)
    put_page_away (self);
  self->page = page;
  offer_actions (self, TRUE);

  llk_main_menu_attach (self->menu_button, id);
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "game")),
                             g_variant_new_string (id));

  gtk_widget_set_visible (GTK_WIDGET (page), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (page));
  update_title (self);
}

void
llk_window_show_game (LlkWindow *self, const char *id)
{
  for (const LlkViewClass *const *game = llk_views; *game != NULL; game++)
    if (g_str_equal ((*game)->rules->id, id) && (get_page (self, *game) != self->page || is_watching (self)))
      show_page (self, get_page (self, *game));
}

void
llk_window_start (LlkWindow *self, LlkMatch *match)
{
  llk_window_show_game (self, match->log->rules->id);
  llk_page_start (self->page, match);
}

static void
on_replay_closed (LlkWindow *self)
{
  show_page (self, self->page);
  llk_page_prepare (self->page);
}

void
llk_window_watch (LlkWindow *self, const LlkMatch *match)
{
  g_autofree char *subtitle = NULL;
  GtkWidget *replay;

  llk_window_show_game (self, match->log->rules->id);
  put_page_away (self);
  llk_main_menu_attach (self->menu_button, NULL);

  replay = GTK_WIDGET (llk_replay_page_new (self->page, match));
  g_signal_connect_swapped (replay, "closed", G_CALLBACK (on_replay_closed), self);
  g_signal_connect_swapped (replay, "play-on", G_CALLBACK (llk_window_start), self);
  self->replay = replay;
  gtk_box_append (self->deck, replay);
  gtk_widget_grab_focus (replay);

  subtitle = llk_page_get_game (self->page)->describe_options (match->log->options);
  adw_window_title_set_title (self->title, _ ("Replay"));
  adw_window_title_set_subtitle (self->title, subtitle);
}

void
llk_window_confirm (LlkWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  if (is_watching (self) || llk_page_is_welcoming (self->page))
    adw_toast_overlay_add_toast (self->toasts,
                                 g_object_new (ADW_TYPE_TOAST, "title", markup, "timeout", 2, NULL));
  else
    llk_page_remark (self->page, text);
}

gboolean
llk_window_report (LlkWindow *self, GError *cause, GError **error)
{
  if (is_watching (self))
    on_replay_closed (self);
  llk_page_show_problem (self->page, cause->message);
  g_propagate_error (error, cause);
  return FALSE;
}

static void
on_store_failed (gpointer data, const GError *error)
{
  g_autofree char *text =
      g_strdup_printf (_ ("Games cannot be saved, but you can play on. %s"), error->message);

  llk_page_show_lasting_problem (LLK_WINDOW (data)->page, text);
}

void
llk_window_present (LlkWindow *self)
{
  if (!is_watching (self))
    llk_page_prepare (self->page);
  llk_speech_present (GTK_WINDOW (self));
}

/* A menu is no pause, unless time would run out behind it. */
static void
leave_game (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LlkWindow *self = LLK_WINDOW (widget);

  if (llk_page_is_timed (self->page))
    llk_page_pause (self->page);
}

static void
focus_game (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LlkWindow *self = LLK_WINDOW (widget);

  gtk_widget_grab_focus (is_watching (self) ? self->replay : GTK_WIDGET (self->page));
}

/* GTK finds a shortcut's letter only if one of the user's layouts has it. */
static gboolean
on_unused_key (GtkWidget *self, guint keyval, guint keycode, GdkModifierType state)
{
  for (const LlkShortcut *shortcut = llk_shortcuts; shortcut->action != NULL; shortcut++)
    {
      gboolean found = llk_keys_stands_in (shortcut->plain_key, keycode, state);

      for (const char *const *key = shortcut->keys; *key != NULL; key++)
        found |= llk_keys_stands_in (*key, keycode, state);
      if (found)
        return gtk_widget_activate_action (self, shortcut->action, NULL);
    }
  return GDK_EVENT_PROPAGATE;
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

  llk_page_save (self->page);
  llk_store_set_reporter (NULL, NULL);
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

  g_clear_handle_id (&self->away_id, g_source_remove);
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

  gtk_widget_class_set_template_from_resource (widget_class, "/com/example/Lianliankan/ui/window.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkWindow, title);
  gtk_widget_class_bind_template_child (widget_class, LlkWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, LlkWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, LlkWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, LlkWindow, deck);
  gtk_widget_class_install_action (widget_class, "window.focus-game", NULL, focus_game);
  gtk_widget_class_install_action (widget_class, "window.leave-game", NULL, leave_game);

  for (const LlkShortcut *shortcut = llk_shortcuts; shortcut->action != NULL; shortcut++)
    if (shortcut->plain_key != NULL)
      gtk_widget_class_add_binding_action (widget_class, gdk_keyval_from_name (shortcut->plain_key), 0,
                                           shortcut->action, NULL);
}

static void
llk_window_init (LlkWindow *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_unused_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  self->settings = llk_settings_new (NULL);
  self->pages = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
  llk_speech_attach (GTK_WINDOW (self));
  llk_window_init_actions (self);
  llk_main_menu_attach_switcher (self->switcher);
  restore_size (self);
}

LlkWindow *
llk_window_new (GtkApplication *application)
{
  LlkWindow *self = g_object_new (LLK_TYPE_WINDOW, "application", application, NULL);

  llk_window_show_game (self, llk_views[0]->rules->id);
  llk_window_init_files (self);
  llk_window_init_attention (self);
  llk_store_set_reporter (on_store_failed, self);
  return self;
}
