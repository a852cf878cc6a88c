#include "ui/app/llk-window.h"

#include "core/llk-signal.h"
#include "games/llk-game-descriptions.h"
#include "model/store/llk-settings.h"
#include "ui/app/llk-main-menu.h"
#include "ui/board/llk-accessible-cells.h"
#include "ui/board/llk-key-bindings.h"
#include "ui/screens/llk-replay-screen.h"
#include "ui/system/llk-double-click.h"
#include "ui/system/llk-shortcuts.h"
#include "ui/system/llk-speech.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-fit-label.h"

#include <glib/gi18n.h>

struct _LlkWindow
{
  AdwApplicationWindow parent_instance;

  LlkFitLabel *title;
  LlkFitLabel *subtitle;
  GtkMenuButton *menu_button;
  GtkMenuButton *switcher;
  GtkWidget *status;
  GtkBox *screens; /* holds every screen, of which one is visible */

  GSettings *settings;
  GPtrArray *managers;
  guint game;               /* an index into those */
  GHashTable *play_screens; /* by activity; each is made when it is first shown */
  LlkScreen *play_screen;
  LlkScreen *top;          /* the same, or one over it */
  LlkScreen *watched_from; /* a kept screen other than the play screen, for a replay to return to; or NULL */
  char *warning;
  GString *file_problems; /* those that the player has not dismissed */
  GString *file_headlines;
};

G_DEFINE_FINAL_TYPE (LlkWindow, llk_window, ADW_TYPE_APPLICATION_WINDOW)

static guint shown_signal;
static guint match_signal;

const LlkGame *
llk_window_get_game (LlkWindow *self)
{
  return llk_game_descriptions[self->game];
}

LlkGameManager *
llk_window_get_manager (LlkWindow *self)
{
  return self->managers->pdata[self->game];
}

GPtrArray *
llk_window_get_managers (LlkWindow *self)
{
  return self->managers;
}

LlkClock *
llk_window_get_clock (LlkWindow *self)
{
  return llk_game_manager_get_context (llk_window_get_manager (self))->clock;
}

LlkScreen *
llk_window_get_screen (LlkWindow *self)
{
  return self->top;
}

static void
update_title (LlkWindow *self)
{
  const LlkGame *game = llk_window_get_game (self);
  LlkScreen *screen = llk_window_get_screen (self);
  const LlkMatch *match = llk_screen_get_match (screen, NULL);
  g_autofree char *subtitle = match != NULL ? llk_screen_describe (game, llk_window_get_manager (self), match)
                                            : g_strdup (LLK_SCREEN_GET_CLASS (screen)->get_subtitle (screen));

  gtk_window_set_title (GTK_WINDOW (self), _ (game->rules->title));
  llk_fit_label_set_text (self->title, LLK_SCREEN_GET_CLASS (screen)->get_title (screen));
  llk_fit_label_set_text (self->subtitle, subtitle);
  gtk_widget_set_visible (GTK_WIDGET (self->subtitle), subtitle != NULL && *subtitle != '\0');
  g_signal_emit (self, match_signal, 0);
}

/* Every action of the game in view stays listed: one that the top screen lacks has a disabled placeholder. */
static void
export_actions (LlkWindow *self, gboolean is_exported)
{
  LlkScreen *play_screen = self->play_screen;
  LlkScreen *top = self->top;
  g_auto (GStrv) names = llk_play_screen_list_actions (LLK_PLAY_SCREEN (play_screen));

  for (char **name = names; *name != NULL; name++)
    {
      GAction *action = LLK_SCREEN_GET_CLASS (top)->find_action (top, *name);
      g_autoptr (GAction) placeholder = NULL;

      if (is_exported && action == NULL)
        {
          GAction *real = LLK_SCREEN_GET_CLASS (play_screen)->find_action (play_screen, *name);
          g_autoptr (GVariant) state = g_action_get_state (real);

          placeholder =
              g_object_new (G_TYPE_SIMPLE_ACTION, "name", *name, "parameter-type",
                            g_action_get_parameter_type (real), "state", state, "enabled", FALSE, NULL);
          action = placeholder;
        }
      if (is_exported)
        g_action_map_add_action (G_ACTION_MAP (self), action);
      else
        g_action_map_remove_action (G_ACTION_MAP (self), *name);
    }
}

static void
post_warning (LlkWindow *self, const char *text)
{
  llk_message_bar_post (llk_screen_get_messages (self->top), LLK_SLOT_UNSAVED,
                        text != NULL ? &(LlkMessage){ text, .style = "problem", .is_closable = TRUE } : NULL);
}

static void
post_file_problems (LlkWindow *self)
{
  if (self->top != NULL && self->file_problems->len > 0)
    llk_message_bar_post (llk_screen_get_messages (self->top), LLK_SLOT_FILES,
                          &(LlkMessage){ self->file_problems->str, .style = "problem", .is_closable = TRUE,
                                         .summary = self->file_headlines->str });
}

static void
forget_closed_file_problems (LlkWindow *self)
{
  if (self->top != NULL && !llk_message_bar_holds (llk_screen_get_messages (self->top), LLK_SLOT_FILES))
    {
      g_string_truncate (self->file_problems, 0);
      g_string_truncate (self->file_headlines, 0);
    }
}

static void
hide_screen (LlkWindow *self)
{
  if (self->top == NULL)
    return;
  llk_screen_leave (self->top, LLK_AWAY_GONE);
  export_actions (self, FALSE);
  post_warning (self, NULL);
  forget_closed_file_problems (self);
  llk_message_bar_post (llk_screen_get_messages (self->top), LLK_SLOT_FILES, NULL);

  /* If a widget is hidden while it has the focus, GTK 4.8 later moves the focus on from wherever it is by
   * then. */
  gtk_root_set_focus (GTK_ROOT (self), NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->top), FALSE);
  if (LLK_SCREEN_GET_CLASS (self->top)->is_kept)
    return;

  /* This may be running in one of the screen's own handlers, so it is freed later. */
  g_idle_add_once (g_object_unref, g_object_ref (self->top));
  gtk_box_remove (self->screens, GTK_WIDGET (self->top));
}

static void
push (LlkWindow *self, LlkScreen *screen)
{
  if (gtk_widget_get_parent (GTK_WIDGET (screen)) == NULL)
    {
      gtk_box_append (self->screens, GTK_WIDGET (screen));
      g_signal_connect_object (screen, "retitled", G_CALLBACK (update_title), self, G_CONNECT_SWAPPED);
    }
  self->top = screen;
  llk_double_click_ignore_second ();
  export_actions (self, TRUE);
  post_warning (self, self->warning);
  post_file_problems (self);
  g_signal_emit (self, shown_signal, 0);
  llk_main_menu_set (self->menu_button, screen);
  llk_main_menu_set_switcher (self->switcher, screen);
  gtk_widget_set_visible (GTK_WIDGET (screen), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (screen));
  update_title (self);
}

/* Leaves only the play screen of @game's current activity. */
static void
show_play_screen (LlkWindow *self, guint game)
{
  LlkActivity *activity = llk_game_manager_get_current (self->managers->pdata[game]);
  LlkScreen *screen = g_hash_table_lookup (self->play_screens, activity);

  if (screen != NULL && self->top == screen)
    return;
  hide_screen (self);
  self->game = game;
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "game")),
                             g_variant_new_string (llk_game_descriptions[game]->rules->id));
  if (screen == NULL)
    screen = LLK_SCREEN (llk_play_screen_new (activity));
  g_hash_table_insert (self->play_screens, activity, screen);
  self->play_screen = screen;
  push (self, screen);
}

void
llk_window_show_game (LlkWindow *self, const char *id)
{
  for (guint i = 0; i < self->managers->len; i++)
    if (g_str_equal (llk_game_descriptions[i]->rules->id, id))
      show_play_screen (self, i);
}

void
llk_window_show (LlkWindow *self, LlkScreen *screen)
{
  hide_screen (self);
  push (self, screen);
}

static void
on_switched (LlkWindow *self, LlkActivity *left, LlkGameManager *manager)
{
  if (manager == llk_window_get_manager (self))
    show_play_screen (self, self->game);
}

/* A play request brings its game into view. */
static void
on_chosen (LlkWindow *self, LlkGameManager *manager)
{
  if (self->top == self->play_screen)
    return;
  llk_window_show_game (self, llk_game_manager_get_rules (manager)->id);
  llk_game_manager_play (manager,
                         &(LlkPlayRequest){ llk_game_manager_get_current (manager), LLK_PLAY_RESUME });
}

static void
prepare (LlkWindow *self)
{
  if (self->top == self->play_screen)
    llk_game_manager_prepare (llk_window_get_manager (self));
}

static void
go_back (LlkWindow *self)
{
  if (self->watched_from != NULL)
    llk_window_show (self, self->watched_from);
  else
    show_play_screen (self, self->game);
  prepare (self);
}

void
llk_window_start (LlkWindow *self, LlkMatch *match)
{
  llk_window_show_game (self, match->log->rules->id);
  llk_game_manager_start (llk_window_get_manager (self), match);
}

void
llk_window_watch (LlkWindow *self, const LlkMatch *match, gboolean is_sent)
{
  g_autoptr (LlkMatch) own =
      llk_match_copy (match); /* @match may belong to the screen that is being closed */
  const gboolean stays = self->top != NULL && llk_window_get_game (self)->rules == own->log->rules;
  LlkScreen *replay;

  if (!stays || !LLK_IS_REPLAY_SCREEN (self->top))
    self->watched_from = stays && self->top != self->play_screen && LLK_SCREEN_GET_CLASS (self->top)->is_kept
                             ? self->top
                             : NULL;
  llk_window_show_game (self, own->log->rules->id);
  replay =
      llk_replay_screen_new (llk_window_get_game (self),
                             llk_game_manager_get_settings (llk_window_get_manager (self)), own, is_sent);
  g_signal_emit_by_name (llk_window_get_manager (self), "replay-opened", own);
  g_signal_connect_swapped (replay, "closed", G_CALLBACK (go_back), self);
  g_signal_connect_swapped (replay, "play-on", G_CALLBACK (llk_window_start), self);
  llk_window_show (self, replay);
}

void
llk_window_confirm (LlkWindow *self, const char *text)
{
  llk_message_bar_tell (llk_screen_get_messages (self->top), LLK_SLOT_REMARK, text);
}

void
llk_window_report (LlkWindow *self, const char *text)
{
  llk_message_bar_tell (llk_screen_get_messages (self->top), LLK_SLOT_PROBLEM, text);
}

void
llk_window_report_file_problem (LlkWindow *self, const char *text)
{
  g_autofree char *headline = g_strndup (text, strcspn (text, "\n"));

  g_printerr ("%s\n", text);
  forget_closed_file_problems (self);
  if (strstr (self->file_headlines->str, headline) == NULL)
    g_string_append_printf (self->file_headlines, "%s%s", self->file_problems->len > 0 ? "\n" : "", headline);
  g_string_append_printf (self->file_problems, "%s%s", self->file_problems->len > 0 ? "\n\n" : "", text);
  post_file_problems (self);
  llk_speech_say (GTK_WIDGET (self), headline);
}

void
llk_window_set_warning (LlkWindow *self, const char *text)
{
  /* The first warning stays, even if a later attempt fails in another way. */
  if ((text == NULL) == (self->warning == NULL))
    return;
  if (text != NULL)
    {
      llk_message_bar_post (llk_screen_get_messages (self->top), LLK_SLOT_REMARK, NULL);
      llk_speech_say (GTK_WIDGET (self), text);
    }
  g_free (self->warning);
  self->warning = g_strdup (text);
  post_warning (self, text);
}

void
llk_window_present (LlkWindow *self)
{
  prepare (self);
  llk_speech_present (GTK_WINDOW (self));
}

static void
leave_game (GtkWidget *self, const char *action, GVariant *parameter)
{
  llk_screen_leave (llk_window_get_screen (LLK_WINDOW (self)), LLK_AWAY_BRIEFLY);
}

static void
focus_game (GtkWidget *self, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (llk_window_get_screen (LLK_WINDOW (self))));
}

static void
on_game (GSimpleAction *action, GVariant *id, gpointer self)
{
  llk_window_show_game (self, g_variant_get_string (id, NULL));
  prepare (self);
}

static void
on_fullscreen (GSimpleAction *action, GVariant *wanted, gpointer self)
{
  g_object_set (self, "fullscreened", g_variant_get_boolean (wanted), NULL);
}

static void
on_fullscreened (GtkWindow *window)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), "fullscreen")),
      g_variant_new_boolean (gtk_window_is_fullscreen (window)));
}

static gboolean
is_on_board (GtkWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (self);

  return focus != NULL && gtk_widget_get_ancestor (focus, LLK_TYPE_ACCESSIBLE_CELLS) != NULL;
}

/* If the player has bound Ctrl to a move, the board gets Ctrl+C before the shortcut does. */
static gboolean
on_early_key (GtkEventControllerKey *keys, guint keyval, guint keycode, GdkModifierType state,
              GtkWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (self);

  /* A board may use Escape too, so there it does both. */
  if (keyval == GDK_KEY_Escape && is_on_board (self))
    llk_message_bar_close (llk_screen_get_messages (LLK_WINDOW (self)->top));
  return (state & GDK_CONTROL_MASK) != 0 && LLK_IS_ACCESSIBLE_CELLS (focus)
         && gtk_event_controller_key_forward (keys, focus);
}

/* An Escape that nothing else wants closes a message. GTK finds a shortcut's letter only if one of the user's
 * layouts has it. */
static gboolean
on_unused_key (GtkWidget *self, guint keyval, guint keycode, GdkModifierType state)
{
  if (keyval == GDK_KEY_Escape && !is_on_board (GTK_WINDOW (self)))
    return llk_message_bar_close (llk_screen_get_messages (LLK_WINDOW (self)->top));
  for (const LlkShortcut *shortcut = llk_shortcuts_list (); shortcut->action != NULL; shortcut++)
    {
      gboolean found = llk_key_bindings_matches_by_position (shortcut->plain_key, keycode, state);

      for (const char *const *key = shortcut->keys; *key != NULL; key++)
        found |= llk_key_bindings_matches_by_position (*key, keycode, state);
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

static void
llk_window_unmap (GtkWidget *widget)
{
  LlkWindow *self = LLK_WINDOW (widget);
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (self->settings, "window-width", width);
  g_settings_set_int (self->settings, "window-height", height);
  g_settings_set_boolean (self->settings, "window-maximized", gtk_window_is_maximized (GTK_WINDOW (self)));
  GTK_WIDGET_CLASS (llk_window_parent_class)->unmap (widget);
}

static void
llk_window_finalize (GObject *object)
{
  LlkWindow *self = LLK_WINDOW (object);

  g_hash_table_unref (self->play_screens);
  g_free (self->warning);
  g_string_free (self->file_problems, TRUE);
  g_string_free (self->file_headlines, TRUE);
  g_ptr_array_unref (self->managers);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (llk_window_parent_class)->finalize (object);
}

static void
llk_window_class_init (LlkWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = llk_window_finalize;
  widget_class->unmap = llk_window_unmap;
  match_signal = llk_signal_new (klass, "match-shown", G_TYPE_NONE);
  shown_signal = llk_signal_new (klass, "screen-shown", G_TYPE_NONE);

  g_type_ensure (LLK_TYPE_FIT_LABEL);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "window.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkWindow, title);
  gtk_widget_class_bind_template_child (widget_class, LlkWindow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, LlkWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, LlkWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, LlkWindow, screens);
  gtk_widget_class_bind_template_child (widget_class, LlkWindow, status);
  gtk_widget_class_bind_template_callback (widget_class, on_fullscreened);
  gtk_widget_class_bind_template_callback (widget_class, on_unused_key);
  gtk_widget_class_bind_template_callback (widget_class, on_early_key);
  gtk_widget_class_install_action (widget_class, "window.focus-game", NULL, focus_game);
  gtk_widget_class_install_action (widget_class, "window.leave-game", NULL, leave_game);

  for (const LlkShortcut *shortcut = llk_shortcuts_list (); shortcut->action != NULL; shortcut++)
    if (shortcut->plain_key != NULL)
      gtk_widget_class_add_binding_action (widget_class, gdk_keyval_from_name (shortcut->plain_key), 0,
                                           shortcut->action, NULL);
}

static void
llk_window_init (LlkWindow *self)
{
  static const GActionEntry entries[] = { { "game", NULL, "s", "''", on_game },
                                          { "fullscreen", NULL, NULL, "false", on_fullscreen } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);

  self->settings = llk_settings_new (NULL);
  self->file_problems = g_string_new (NULL);
  self->file_headlines = g_string_new (NULL);
  self->play_screens = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  llk_double_click_guard_window (GTK_WINDOW (self));
  llk_speech_add_window (GTK_WINDOW (self));
  llk_speech_set_status (GTK_WINDOW (self), self->status);
  restore_size (self);
}

LlkWindow *
llk_window_new (GtkApplication *application, GPtrArray *managers)
{
  LlkWindow *self = g_object_new (LLK_TYPE_WINDOW, "application", application, NULL);

  self->managers = g_ptr_array_ref (managers);
  for (guint i = 0; i < managers->len; i++)
    {
      g_signal_connect_object (managers->pdata[i], "switched", G_CALLBACK (on_switched), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (managers->pdata[i], "chosen", G_CALLBACK (on_chosen), self, G_CONNECT_SWAPPED);
      g_signal_connect_object (managers->pdata[i], "problem", G_CALLBACK (llk_window_report_file_problem),
                               self, G_CONNECT_SWAPPED);
    }
  return self;
}
