#include "ui/screens/llk-play-screen.h"

#include "core/llk-action.h"
#include "ui/hud/llk-advice-messages.h"
#include "ui/hud/llk-bottom-bar.h"
#include "ui/hud/llk-dashboard.h"
#include "ui/hud/llk-lesson-view.h"
#include "ui/hud/llk-result-view.h"
#include "ui/hud/llk-rivals-view.h"
#include "ui/hud/llk-scoreboard.h"
#include "ui/screens/llk-ending-player.h"
#include "ui/screens/llk-game-messages.h"
#include "ui/screens/llk-play-input.h"
#include "ui/system/llk-sound.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>

#define GO_MS 450

struct _LlkPlayScreen
{
  LlkScreen parent_instance;
  LlkBoardPane *pane;
  LlkOverlay *overlay;
  GtkLabel *countdown;
  LlkLessonView *lesson;
  LlkBottomBar *bar;

  LlkActivity *activity;
  const LlkGame *game;
  LlkMessageBar *messages;
  LlkGameMessages *game_messages;
  LlkAdviceMessages *advice;
  LlkEndingPlayer *ending;
  LlkResultView *result;
  LlkPlayInput *input;
  GActionMap *actions;

  LlkPhase last_phase;
  gboolean had_overlay;
  gboolean was_counting;
  guint go_id;
};

G_DEFINE_FINAL_TYPE (LlkPlayScreen, llk_play_screen, LLK_TYPE_SCREEN)

static GParamSpec *activity_property;

static void
say_status (LlkPlayScreen *self, gboolean with_clock)
{
  const LlkView *view = llk_board_pane_get_view (self->pane);
  g_autofree char *figures = llk_bottom_bar_describe (self->bar, with_clock);
  g_autofree char *rest = view != NULL ? self->game->describe_status (view) : NULL;
  g_autofree char *race = llk_rivals_view_describe (self->activity->session);
  g_autofree char *text = g_strconcat (figures, race, *race != '\0' ? " " : "", rest, NULL);

  llk_message_bar_announce (self->messages, text);
  if (llk_activity_help_costs_stars (self->activity))
    llk_message_bar_announce (self->messages, _ ("With help, this level earns only one star"));
}

static void
on_status (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  say_status (self, TRUE);
}

static gboolean
has_won_day (LlkPlayScreen *self)
{
  const LlkMatch *match = llk_board_get_match (self->activity->board);

  return match != NULL && match->summary.status == LLK_STATUS_WON
         && llk_match_get_option (match, LLK_OPTION_DATE) != NULL && self->game->activities != NULL;
}

static void
on_share (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LlkPlayScreen *self = data;
  const LlkMatch *match = llk_board_get_match (self->activity->board);
  g_autofree char *line =
      self->game->activities->describe_day (match->log->options, match->time_ms, match->assisted);

  llk_screen_share (data, line);
}

static void
update_status (LlkPlayScreen *self, gboolean is_new_game)
{
  const gboolean has_overlay = llk_hud_shows_overlay (self->activity);

  llk_action_set_enabled (self->actions, "status", !has_overlay);
  llk_action_set_enabled (self->actions, "share", has_won_day (self));
  if (!has_overlay && (is_new_game || (self->had_overlay && !llk_board_get_busy (self->activity->board))))
    say_status (self, FALSE);
  self->had_overlay = has_overlay;
}

/* Swaps the board and the overlay. It runs after the overlay has its new text, which a screen reader reads
 * when the focus arrives. */
static void
update_overlay (LlkPlayScreen *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const LlkPhase phase = llk_session_get_shown_phase (self->activity->session);
  const gboolean has_overlay = llk_hud_shows_overlay (self->activity);
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (has_overlay && self->last_phase == LLK_PHASE_PLAYING && llk_hud_has_result (self->activity))
    llk_overlay_open (self->overlay);
  self->last_phase = phase;
  if (has_overlay == gtk_widget_get_visible (GTK_WIDGET (self->overlay)))
    return;

  /* The focus moves while both are visible, so that it never leaves the screen. */
  gtk_widget_set_visible (GTK_WIDGET (self->overlay), TRUE);
  llk_board_pane_set_covered (self->pane, FALSE);
  if (root != NULL && gtk_widget_get_visible (widget)
      && (focus == NULL || gtk_widget_is_ancestor (focus, widget)))
    gtk_widget_grab_focus (widget);
  gtk_widget_set_visible (GTK_WIDGET (self->overlay), has_overlay);
  llk_board_pane_set_covered (self->pane, has_overlay);
}

static void
end_go (gpointer data)
{
  LlkPlayScreen *self = data;

  self->go_id = 0;
  gtk_widget_set_visible (GTK_WIDGET (self->countdown), FALSE);
}

/* Play has begun when “Go!” shows, so it shows only over the empty field of a real-time game's start. */
static void
show_countdown (LlkPlayScreen *self, guint count)
{
  const gboolean is_starting = llk_session_is_starting (self->activity->session);
  const gboolean goes = count == 0 && self->was_counting
                        && llk_session_get_phase (self->activity->session) == LLK_PHASE_PLAYING;
  g_autofree char *number = g_strdup_printf ("%u", count);
  const char *waiting = is_starting ? _ ("Ready") : number;

  g_clear_handle_id (&self->go_id, g_source_remove);
  if (goes || (count > 0 && !(is_starting && self->was_counting)))
    {
      llk_message_bar_announce (self->messages, goes ? _ ("Go!") : waiting);
      llk_sound_play (goes ? "go" : "tick");
    }
  gtk_label_set_text (self->countdown, goes ? _ ("Go!") : waiting);
  gtk_widget_set_visible (GTK_WIDGET (self->countdown), count > 0 || (goes && is_starting));
  if (goes && is_starting)
    self->go_id = g_timeout_add_once (GO_MS, end_go, self);
  self->was_counting = count > 0;
}

static void
on_phase (LlkPlayScreen *self)
{
  const guint count = llk_session_get_count (self->activity->session);

  update_status (self, FALSE);
  show_countdown (self, count);
  llk_board_area_set_frozen (llk_board_pane_get_area (self->pane), count > 0);
}

static gboolean
on_escape (GtkWidget *screen, GVariant *arguments, gpointer data)
{
  LlkPlayScreen *self = LLK_PLAY_SCREEN (screen);

  if (llk_session_get_phase (self->activity->session) == LLK_PHASE_PAUSED)
    llk_session_resume (self->activity->session);
  else if (!llk_hud_shows_overlay (self->activity) && self->game->rules->real_time)
    llk_session_pause (self->activity->session);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
try_lesson (GtkWidget *self, const char *action, GVariant *parameter)
{
  llk_advisor_try_again (llk_session_get_advisor (LLK_PLAY_SCREEN (self)->activity->session));
}

static void
on_changed (LlkPlayScreen *self, const LlkChange *change)
{
  LlkSession *session = self->activity->session;
  const gboolean is_new_game = change->cause == LLK_CAUSE_STARTED;
  const gboolean offers_to_go_back = llk_message_bar_has_offer (self->messages)
                                     && llk_game_manager_get_previous (self->activity->manager) != NULL;

  if (change->cause != LLK_CAUSE_TIME && !(is_new_game && offers_to_go_back))
    llk_message_bar_post (self->messages, LLK_SLOT_REMARK, NULL);
  if (is_new_game && !llk_session_is_automatic (session)
      && (llk_session_get_phase (session) != LLK_PHASE_READY || !self->had_overlay))
    llk_message_bar_post (self->messages, LLK_SLOT_PROBLEM, NULL);
  llk_board_area_show_change (llk_board_pane_get_area (self->pane), change);
  llk_ending_player_follow (self->ending, change);
  update_status (self, is_new_game);
  if (is_new_game || change->summary->status == LLK_STATUS_WON)
    g_signal_emit_by_name (self, "retitled");
}

static void
on_busy (LlkPlayScreen *self)
{
  llk_board_area_set_waiting (llk_board_pane_get_area (self->pane),
                              llk_board_get_busy (self->activity->board));
}

static const char *
get_title (LlkScreen *screen)
{
  return _ (LLK_PLAY_SCREEN (screen)->game->rules->title);
}

static const LlkMatch *
get_match (LlkScreen *screen, gint64 *time_ms)
{
  LlkBoard *board = LLK_PLAY_SCREEN (screen)->activity->board;

  *time_ms = llk_board_get_time_ms (board);
  return llk_board_get_match (board);
}

static const char *
get_menu (LlkScreen *screen)
{
  return LLK_PLAY_SCREEN (screen)->game->rules->id;
}

static const char *
name_new_game (LlkScreen *screen)
{
  return llk_activity_name_new_game (LLK_PLAY_SCREEN (screen)->activity);
}

static GAction *
find_action (LlkScreen *screen, const char *name)
{
  return g_action_map_lookup_action (LLK_PLAY_SCREEN (screen)->actions, name);
}

GStrv
llk_play_screen_list_actions (LlkPlayScreen *self)
{
  return g_action_group_list_actions (G_ACTION_GROUP (self->actions));
}

/* A menu or another window pauses a timed game. A dialog also pauses any game whose clock runs. */
static void
leave (LlkScreen *screen, LlkAway away)
{
  LlkPlayScreen *self = LLK_PLAY_SCREEN (screen);

  /* A result that came later would be spoken over a dialog. */
  llk_ending_player_finish (self->ending);
  if (away == LLK_AWAY_GONE || llk_session_is_timed (self->activity->session)
      || (away == LLK_AWAY_IN_DIALOG && llk_board_is_running (self->activity->board)))
    llk_session_pause (self->activity->session);
}

static LlkMessageBar *
get_messages (LlkScreen *screen)
{
  return LLK_PLAY_SCREEN (screen)->messages;
}

static gboolean
llk_play_screen_grab_focus (GtkWidget *widget)
{
  LlkPlayScreen *self = LLK_PLAY_SCREEN (widget);

  if (llk_hud_shows_overlay (self->activity))
    return gtk_widget_grab_focus (GTK_WIDGET (self->overlay));
  if (gtk_widget_get_visible (GTK_WIDGET (self->pane)))
    return gtk_widget_grab_focus (GTK_WIDGET (self->pane));
  return gtk_widget_grab_focus (GTK_WIDGET (self->lesson));
}

static void
llk_play_screen_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, LLK_PLAY_SCREEN (object)->activity);
}

static void
llk_play_screen_dispose (GObject *object)
{
  LlkPlayScreen *self = LLK_PLAY_SCREEN (object);

  g_clear_handle_id (&self->go_id, g_source_remove);
  g_clear_object (&self->game_messages);
  g_clear_object (&self->advice);
  g_clear_object (&self->ending);
  g_clear_object (&self->result);
  g_clear_object (&self->input);
  g_clear_object (&self->actions);
  G_OBJECT_CLASS (llk_play_screen_parent_class)->dispose (object);
}

static void
llk_play_screen_class_init (LlkPlayScreenClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  LlkScreenClass *screen_class = LLK_SCREEN_CLASS (klass);

  object_class->get_property = llk_play_screen_get_property;
  object_class->dispose = llk_play_screen_dispose;
  widget_class->grab_focus = llk_play_screen_grab_focus;
  screen_class->is_kept = TRUE;
  screen_class->get_title = get_title;
  screen_class->get_match = get_match;
  screen_class->get_menu = get_menu;
  screen_class->name_new_game = name_new_game;
  screen_class->find_action = find_action;
  screen_class->leave = leave;
  screen_class->get_messages = get_messages;
  activity_property = g_param_spec_object ("activity", NULL, NULL, LLK_TYPE_ACTIVITY,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, activity_property);

  g_type_ensure (LLK_TYPE_BOARD_PANE);
  g_type_ensure (LLK_TYPE_BOTTOM_BAR);
  g_type_ensure (LLK_TYPE_LESSON_VIEW);
  g_type_ensure (LLK_TYPE_OVERLAY);
  g_type_ensure (LLK_TYPE_RIVALS_VIEW);
  g_type_ensure (LLK_TYPE_SCOREBOARD);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "play-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkPlayScreen, pane);
  gtk_widget_class_bind_template_child (widget_class, LlkPlayScreen, overlay);
  gtk_widget_class_bind_template_child (widget_class, LlkPlayScreen, countdown);
  gtk_widget_class_bind_template_child (widget_class, LlkPlayScreen, lesson);
  gtk_widget_class_bind_template_child (widget_class, LlkPlayScreen, bar);
  gtk_widget_class_install_action (widget_class, "lesson.try", NULL, try_lesson);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
llk_play_screen_init (LlkPlayScreen *self)
{
  static const GActionEntry entries[] = { { "status", on_status }, { "share", on_share } };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
  self->messages = ((LlkHudWidget *) self->bar)->messages;
  self->had_overlay = TRUE;
}

static void
add_actions (LlkPlayScreen *self, GActionMap *actions)
{
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (actions));

  for (char **name = names; *name != NULL; name++)
    g_action_map_add_action (self->actions, g_action_map_lookup_action (actions, *name));
}

static void
set_up_pane (LlkPlayScreen *self)
{
  LlkBoardArea *area = llk_board_pane_get_area (self->pane);
  LlkBoard *board = self->activity->board;
  LlkSession *session = self->activity->session;

  self->ending = llk_ending_player_new (self->activity, self->pane);
  self->game_messages = llk_game_messages_new (self->activity, area, self->messages);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::phase", G_CALLBACK (on_phase), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "notify::busy", G_CALLBACK (on_busy), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (area, "move-requested", G_CALLBACK (llk_session_submit), session,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (area, "helped", G_CALLBACK (llk_board_note_help), board, G_CONNECT_SWAPPED);

  llk_board_pane_set_game (self->pane, self->game, self->activity->settings);
  llk_board_area_follow_clock (area, board);
  if (llk_board_get_match (board) != NULL)
    llk_board_pane_show (self->pane, llk_board_get_match (board));
}

LlkPlayScreen *
llk_play_screen_new (LlkActivity *activity)
{
  LlkPlayScreen *self = g_object_new (LLK_TYPE_PLAY_SCREEN, NULL);

  self->activity = activity;
  self->game = llk_hud_get_game (activity);
  add_actions (self, llk_game_manager_get_actions (activity->manager));
  add_actions (self, activity->actions);

  /* Handlers run in the order in which they are connected: the pane, the widgets that are bound to the
   * activity, the advice, the result, and last the swap of board and overlay. */
  set_up_pane (self);
  g_object_notify_by_pspec (G_OBJECT (self), activity_property);
  if (self->game->dashboard != NULL)
    gtk_box_prepend (GTK_BOX (self),
                     g_object_new (LLK_TYPE_DASHBOARD, "pane", self->pane, "activity", activity, NULL));
  self->advice = llk_advice_messages_new (activity, GTK_WIDGET (self), self->pane, self->messages);
  self->result = llk_result_view_new (activity, self->pane, self->overlay, self->bar);
  self->input = llk_play_input_new (GTK_WIDGET (self), self->overlay, self->messages, self->ending);
  g_signal_connect_object (activity->session, "changed", G_CALLBACK (update_overlay), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (activity->session, "notify::phase", G_CALLBACK (update_overlay), self,
                           G_CONNECT_SWAPPED);

  on_phase (self);
  on_busy (self);
  update_overlay (self);
  return self;
}
