#include "ui/screens/llk-play-screen.h"

#include "ui/board/llk-key-bindings.h"
#include "ui/hud/llk-advice-messages.h"
#include "ui/hud/llk-bottom-bar.h"
#include "ui/hud/llk-dashboard.h"
#include "ui/hud/llk-lesson-view.h"
#include "ui/hud/llk-overlay-controller.h"
#include "ui/hud/llk-overlay-picture.h"
#include "ui/hud/llk-result-view.h"
#include "ui/hud/llk-rival-lanes.h"
#include "ui/hud/llk-rivals-view.h"
#include "ui/hud/llk-scoreboard.h"
#include "ui/system/llk-sound.h"

#include <glib/gi18n.h>

#define GO_MS 450

struct _LlkPlayScreen
{
  LlkScreen parent_instance;

  LlkHud hud;
  LlkScoreboard *scoreboard;
  LlkRivalsView *track;
  LlkBottomBar *bar;
  GtkLabel *countdown;
  GActionMap *actions;

  gboolean was_covered;
  gboolean was_counting;
  guint go_id;
  guint acting_key; /* the code of one that is down, and has activated its action; or 0 */
};

G_DEFINE_FINAL_TYPE (LlkPlayScreen, llk_play_screen, LLK_TYPE_SCREEN)

static LlkBoard *
get_board (LlkPlayScreen *self)
{
  return llk_session_get_board (self->hud.session);
}

static void
say_status (LlkPlayScreen *self, gboolean with_clock)
{
  const LlkView *view = llk_board_pane_get_view (self->hud.pane);
  g_autofree char *figures = llk_bottom_bar_describe (self->bar, view, with_clock);
  g_autofree char *rest = view != NULL ? self->hud.game->describe_status (view) : NULL;
  g_autofree char *race = llk_rival_lanes_describe (self->hud.session);
  g_autofree char *text = g_strconcat (figures, race, *race != '\0' ? " " : "", rest, NULL);

  llk_message_bar_announce (self->hud.messages, text);
}

static void
on_status (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  say_status (self, TRUE);
}

static gboolean
has_won_day (LlkPlayScreen *self)
{
  const LlkMatch *match = llk_hud_get_match (&self->hud);

  return match != NULL && match->summary.status == LLK_STATUS_WON
         && llk_match_get_option (match, LLK_OPTION_DATE) != NULL && self->hud.game->activities != NULL;
}

static void
on_share (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LlkPlayScreen *self = data;
  const LlkMatch *match = llk_hud_get_match (&self->hud);
  g_autofree char *line =
      self->hud.game->activities->describe_day (match->log->options, match->time_ms, match->assisted);

  llk_screen_share (data, line);
}

static void
update_scoreboard (LlkPlayScreen *self)
{
  const LlkView *view = llk_board_pane_get_view (self->hud.pane);
  LlkScoreState score_state;
  const gboolean has_score_state = view != NULL && self->hud.game->activities != NULL
                                   && self->hud.game->activities->get_score_state (view, &score_state);

  llk_scoreboard_update (self->scoreboard, self->hud.session, has_score_state ? &score_state : NULL);
}

static void
on_hurry (LlkPlayScreen *self, gboolean hurries)
{
  (hurries ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self->hud.pane), "hurry");
  if (hurries)
    llk_message_bar_announce (self->hud.messages, _ ("Time is running out"));
}

static void
enable (LlkPlayScreen *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, name)), enabled);
}

static void
update (LlkPlayScreen *self, gboolean is_new_game)
{
  const gboolean is_covered = llk_hud_is_covered (&self->hud);
  const LlkPhase phase = llk_session_get_phase (self->hud.session);

  llk_bottom_bar_update (self->bar, llk_board_pane_get_view (self->hud.pane),
                         is_covered && phase != LLK_PHASE_PAUSED);
  update_scoreboard (self);
  enable (self, "status", !is_covered);
  enable (self, "share", has_won_day (self));
  if (!is_covered && (is_new_game || (self->was_covered && !llk_board_get_busy (get_board (self)))))
    say_status (self, FALSE);
  self->was_covered = is_covered;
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
  const gboolean is_starting = llk_session_is_starting (self->hud.session);
  const gboolean goes =
      count == 0 && self->was_counting && llk_session_get_phase (self->hud.session) == LLK_PHASE_PLAYING;
  g_autofree char *number = g_strdup_printf ("%u", count);
  const char *waiting = is_starting ? _ ("Ready") : number;

  g_clear_handle_id (&self->go_id, g_source_remove);
  if (goes || (count > 0 && !(is_starting && self->was_counting)))
    {
      llk_message_bar_announce (self->hud.messages, goes ? _ ("Go!") : waiting);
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
  const guint count = llk_session_get_count (self->hud.session);

  update (self, FALSE);
  show_countdown (self, count);
  llk_board_area_set_frozen (llk_board_pane_get_area (self->hud.pane), count > 0);
}

/* These keys work whatever covers the board. In a race, the one that deals again starts the rematch. */
static gboolean
on_key_pressed (LlkPlayScreen *self, guint keyval, guint keycode, GdkModifierType state)
{
  const LlkControl *controls = self->hud.game->controls;
  const char *action;
  guint control;

  if (!llk_key_bindings_find_control (controls, self->hud.settings, keyval, keycode, state, &control)
      || controls[control].action == NULL)
    return GDK_EVENT_PROPAGATE;
  action = controls[control].action;
  if (g_str_equal (action, "win.new-game"))
    action = llk_hud_get_again_action (&self->hud);
  if (self->acting_key != keycode)
    gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
  self->acting_key = keycode;
  return GDK_EVENT_STOP;
}

static void
forget_key (LlkPlayScreen *self)
{
  self->acting_key = 0;
}

static void
on_changed (LlkPlayScreen *self, const LlkChange *change)
{
  LlkSession *session = self->hud.session;
  const gboolean is_new_game = change->cause == LLK_CAUSE_STARTED;

  if (change->cause != LLK_CAUSE_TIME && !(is_new_game && llk_message_bar_has_offer (self->hud.messages)))
    llk_message_bar_post (self->hud.messages, LLK_SLOT_REMARK, NULL);
  if (is_new_game && !llk_session_is_automatic (session)
      && (llk_session_get_phase (session) != LLK_PHASE_READY || !self->was_covered))
    llk_message_bar_post (self->hud.messages, LLK_SLOT_PROBLEM, NULL);
  llk_board_area_show_change (llk_board_pane_get_area (self->hud.pane), change);
  update (self, is_new_game);
  if (is_new_game || change->summary->status == LLK_STATUS_WON)
    g_signal_emit_by_name (self, "retitled");
}

static void
on_busy (LlkPlayScreen *self)
{
  llk_board_area_set_waiting (llk_board_pane_get_area (self->hud.pane),
                              llk_board_get_busy (get_board (self)));
}

static void
on_replaced (LlkPlayScreen *self)
{
  const LlkMessage message = { _ ("Game set aside"), { { _ ("Go Back"), "win.previous-game" } } };

  llk_message_bar_post (self->hud.messages, LLK_SLOT_REMARK, &message);
  llk_message_bar_announce (self->hud.messages, message.text);
}

static void
on_announcement (LlkPlayScreen *self, const LlkAnnouncement *announcement)
{
  llk_sound_play (announcement->sound);
  if (announcement->is_shown)
    llk_message_bar_post (self->hud.messages, LLK_SLOT_REMARK,
                          &(LlkMessage){ announcement->text, { announcement->offer } });
  llk_message_bar_announce (self->hud.messages, announcement->text);
}

static void
on_rejected (LlkPlayScreen *self, const GError *error)
{
  llk_message_bar_tell (self->hud.messages, LLK_SLOT_REMARK, error->message);
}

static void
on_failed (LlkPlayScreen *self, const GError *error)
{
  const LlkOffer *fallback = &self->hud.game->fallback;
  const gboolean offers = fallback->label != NULL && error->domain == LLK_GAME_ERROR
                          && !llk_session_is_automatic (self->hud.session);

  llk_message_bar_post (self->hud.messages, LLK_SLOT_PROBLEM,
                        &(LlkMessage){ error->message,
                                       { { offers ? _ (fallback->label) : NULL, fallback->action } },
                                       .style = "problem",
                                       .is_closable = TRUE });
  llk_message_bar_announce (self->hud.messages, error->message);
}

static void
on_said (LlkPlayScreen *self, LlkVoice voice, const char *text)
{
  if (voice == LLK_VOICE_SPOKEN)
    llk_message_bar_announce (self->hud.messages, text);
  else if (voice == LLK_VOICE_WRITTEN)
    llk_message_bar_post (self->hud.messages, LLK_SLOT_REMARK, &(LlkMessage){ text });
  else
    llk_message_bar_tell (self->hud.messages, voice == LLK_VOICE_LASTING ? LLK_SLOT_NEWS : LLK_SLOT_REMARK,
                          text);
}

/* A new style may have cured the old one's problem, or bring its own. */
static void
on_setting_changed (LlkPlayScreen *self, const char *key)
{
  if (g_strv_contains (self->hud.game->style_keys, key))
    llk_message_bar_post (self->hud.messages, LLK_SLOT_NEWS, NULL);
}

static const char *
get_title (LlkScreen *screen)
{
  return _ (LLK_PLAY_SCREEN (screen)->hud.game->rules->title);
}

static const LlkMatch *
get_match (LlkScreen *screen, gint64 *time_ms)
{
  LlkBoard *board = get_board (LLK_PLAY_SCREEN (screen));

  *time_ms = llk_board_get_time_ms (board);
  return llk_board_get_match (board);
}

static const char *
get_menu (LlkScreen *screen)
{
  return LLK_PLAY_SCREEN (screen)->hud.game->rules->id;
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

/* A glance is no pause, unless time would run out meanwhile. */
static void
leave (LlkScreen *screen, LlkAway away)
{
  LlkPlayScreen *self = LLK_PLAY_SCREEN (screen);

  if (away == LLK_AWAY_GONE || llk_session_is_timed (self->hud.session)
      || (away == LLK_AWAY_READING && llk_board_is_running (get_board (self))))
    llk_session_pause (self->hud.session);
}

static LlkMessageBar *
get_messages (LlkScreen *screen)
{
  return LLK_PLAY_SCREEN (screen)->hud.messages;
}

static gboolean
llk_play_screen_grab_focus (GtkWidget *widget)
{
  const LlkHud *hud = &LLK_PLAY_SCREEN (widget)->hud;

  if (llk_hud_is_covered (hud))
    return gtk_widget_grab_focus (GTK_WIDGET (hud->overlay));
  /* A lesson lies over all else, in place of the pane. */
  return gtk_widget_grab_focus (gtk_widget_get_visible (GTK_WIDGET (hud->pane))
                                    ? GTK_WIDGET (hud->pane)
                                    : gtk_widget_get_last_child (GTK_WIDGET (hud->stage)));
}

static void
llk_play_screen_dispose (GObject *object)
{
  LlkPlayScreen *self = LLK_PLAY_SCREEN (object);

  llk_session_disconnect (self->hud.session, self);
  g_clear_handle_id (&self->go_id, g_source_remove);
  g_clear_pointer (&self->hud.observers, g_ptr_array_unref);
  g_clear_object (&self->actions);
  G_OBJECT_CLASS (llk_play_screen_parent_class)->dispose (object);
}

static void
llk_play_screen_class_init (LlkPlayScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  LlkScreenClass *screen_class = LLK_SCREEN_CLASS (klass);
  const struct
  {
    GType type;
    const char *id;
    gssize offset;
  } parts[] = {
    { LLK_TYPE_BOARD_PANE, "pane", G_STRUCT_OFFSET (LlkPlayScreen, hud.pane) },
    { GTK_TYPE_OVERLAY, "stage", G_STRUCT_OFFSET (LlkPlayScreen, hud.stage) },
    { LLK_TYPE_RIVALS_VIEW, "track", G_STRUCT_OFFSET (LlkPlayScreen, track) },
    { LLK_TYPE_OVERLAY, "overlay", G_STRUCT_OFFSET (LlkPlayScreen, hud.overlay) },
    { LLK_TYPE_CONFETTI, "confetti", G_STRUCT_OFFSET (LlkPlayScreen, hud.confetti) },
    { LLK_TYPE_BOTTOM_BAR, "bar", G_STRUCT_OFFSET (LlkPlayScreen, bar) },
    { LLK_TYPE_SCOREBOARD, "scoreboard", G_STRUCT_OFFSET (LlkPlayScreen, scoreboard) },
  };

  G_OBJECT_CLASS (klass)->dispose = llk_play_screen_dispose;
  widget_class->grab_focus = llk_play_screen_grab_focus;
  screen_class->get_title = get_title;
  screen_class->get_match = get_match;
  screen_class->get_menu = get_menu;
  screen_class->find_action = find_action;
  screen_class->leave = leave;
  screen_class->get_messages = get_messages;

  gtk_widget_class_set_template_from_resource (widget_class, "/com/example/Lianliankan/ui/play-screen.ui");
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      g_type_ensure (parts[i].type);
      gtk_widget_class_bind_template_child_full (widget_class, parts[i].id, FALSE, parts[i].offset);
    }
  gtk_widget_class_bind_template_child (widget_class, LlkPlayScreen, countdown);
  gtk_widget_class_bind_template_callback (widget_class, on_hurry);
}

static void
llk_play_screen_init (LlkPlayScreen *self)
{
  static const GActionEntry entries[] = { { "status", on_status }, { "share", on_share } };
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
  self->hud.messages = llk_bottom_bar_get_messages (self->bar);
  self->hud.screen = GTK_WIDGET (self);
  self->hud.observers = g_ptr_array_new_with_free_func (llk_hud_observer_free);
  self->was_covered = TRUE;
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (forget_key), self);
  g_signal_connect (self, "unmap", G_CALLBACK (forget_key), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

static void
add_actions (LlkPlayScreen *self, GActionMap *actions)
{
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (actions));

  for (char **name = names; *name != NULL; name++)
    g_action_map_add_action (self->actions, g_action_map_lookup_action (actions, *name));
}

LlkPlayScreen *
llk_play_screen_new (const LlkGame *game, LlkActivity *activity)
{
  LlkPlayScreen *self = g_object_new (LLK_TYPE_PLAY_SCREEN, NULL);
  LlkSession *session = activity->session;
  LlkBoard *board = llk_session_get_board (session);
  LlkBoardArea *area = llk_board_pane_get_area (self->hud.pane);
  const LlkMatch *match = llk_board_get_match (board);

  self->hud.game = game;
  self->hud.session = session;
  self->hud.activity = activity;
  self->hud.settings = activity->settings;
  add_actions (self, llk_game_manager_get_actions (activity->manager));
  add_actions (self, llk_session_get_actions (session));

  g_signal_connect_swapped (session, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (session, "notify::phase", G_CALLBACK (on_phase), self);
  g_signal_connect_swapped (session, "notify::standing", G_CALLBACK (update_scoreboard), self);
  g_signal_connect_swapped (session, "announcement", G_CALLBACK (on_announcement), self);
  g_signal_connect_swapped (board, "rejected", G_CALLBACK (on_rejected), self);
  g_signal_connect_swapped (board, "replaced", G_CALLBACK (on_replaced), self);
  g_signal_connect_swapped (board, "failed", G_CALLBACK (on_failed), self);
  g_signal_connect_swapped (board, "notify::busy", G_CALLBACK (on_busy), self);
  g_signal_connect_swapped (area, "said", G_CALLBACK (on_said), self);
  g_signal_connect_object (area, "move-requested", G_CALLBACK (llk_session_submit), session,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (area, "helped", G_CALLBACK (llk_board_note_help), board, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->hud.settings, "changed", G_CALLBACK (on_setting_changed), self,
                           G_CONNECT_SWAPPED);

  llk_bottom_bar_set_game (self->bar, game, session);
  llk_board_pane_set_game (self->hud.pane, game, self->hud.settings);
  llk_board_area_follow_clock (area, board);
  if (match != NULL)
    llk_board_pane_show (self->hud.pane, match);
  on_phase (self);
  on_busy (self);
  llk_dashboard_attach (&self->hud);
  llk_lesson_view_attach (&self->hud);
  llk_rivals_view_attach (self->track, &self->hud);
  llk_advice_messages_attach (&self->hud);
  llk_result_view_attach (&self->hud);
  llk_star_animation_attach (&self->hud);
  llk_overlay_controller_attach (&self->hud);
  return self;
}
