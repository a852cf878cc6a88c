#include "ui/screens/llk-play-input.h"

#include "ui/board/llk-key-bindings.h"
#include "ui/system/llk-double-click.h"

/* A game may end while the player is still clicking or tapping, so input dismisses a result only after a
 * gap this long. */
#define RESULT_DELAY_US (700 * G_TIME_SPAN_MILLISECOND)

/* A key pressed sooner than this after an animated ending was meant to skip it. */
#define REACTION_US (300 * G_TIME_SPAN_MILLISECOND)

struct _LlkPlayInput
{
  GObject parent_instance;
  GtkWidget *screen;
  LlkActivity *activity;
  const LlkGame *game;
  LlkBoardPane *pane;
  LlkOverlay *overlay;
  LlkMessageBar *messages;
  LlkEndingPlayer *ending;

  LlkPhase last_phase;
  guint acting_key;  /* the code of a key that is down and has activated its action, or 0 */
  gint64 clicked_at; /* or when the phase began */
  gint64 tapped_at;
};

G_DEFINE_FINAL_TYPE (LlkPlayInput, llk_play_input, G_TYPE_OBJECT)

/* What a click on a result does. */
static const char *
get_again_action (LlkPlayInput *self)
{
  const LlkActivityType *type = self->activity->type;
  const char *action = type->get_again_action != NULL ? type->get_again_action (self->activity) : NULL;

  return action != NULL ? action : "win.new-game";
}

/* These keys work even while the overlay is shown. In a race, the one that deals again starts the rematch. */
static gboolean
on_action_key (LlkPlayInput *self, guint keyval, guint keycode, GdkModifierType state)
{
  const LlkControl *controls = self->game->controls;
  const char *action;
  guint control;

  if (!llk_key_bindings_find_control (controls, self->activity->settings, keyval, keycode, state, &control)
      || controls[control].action == NULL)
    return GDK_EVENT_PROPAGATE;
  action = controls[control].action;
  if (g_str_equal (action, "win.new-game"))
    action = get_again_action (self);
  if (self->acting_key != keycode)
    gtk_widget_activate_action (self->screen, action, NULL);
  self->acting_key = keycode;
  return GDK_EVENT_STOP;
}

static void
forget_key (LlkPlayInput *self)
{
  self->acting_key = 0;
}

static void
go_on (LlkPlayInput *self)
{
  if (llk_hud_has_result (self->activity) && llk_board_get_busy (self->activity->board))
    return;
  if (llk_session_get_phase (self->activity->session) == LLK_PHASE_OVER)
    gtk_widget_activate_action (self->screen, get_again_action (self), NULL);
  else
    llk_session_go_on (self->activity->session);
}

/* Whether Enter on the board is for the message's main button. */
static gboolean
waits_for_way_on (LlkPlayInput *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (self->screen));

  return llk_hud_is_stuck (self->activity) && llk_message_bar_get_way_on (self->messages) != NULL
         && focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->pane));
}

/* In a real-time game, Space is still being tapped when the game ends, and so does not skip. */
static gboolean
on_ending_key (LlkPlayInput *self, guint keyval)
{
  if (keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter && keyval != GDK_KEY_Escape
      && keyval != GDK_KEY_space)
    return GDK_EVENT_PROPAGATE;
  if (keyval != GDK_KEY_space || self->game->rules->real_time == NULL)
    llk_ending_player_skip (self->ending);
  return GDK_EVENT_STOP;
}

/* On a board that stays in view, Space is left to the board. */
static gboolean
on_result_key (LlkPlayInput *self, guint keyval)
{
  const gint64 now = g_get_monotonic_time ();
  const gboolean has_waited = now - self->tapped_at >= RESULT_DELAY_US;
  const gboolean goes_on = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter
                           || (keyval == GDK_KEY_space && llk_hud_shows_overlay (self->activity));

  if (!llk_hud_has_result (self->activity) || (goes_on && self->game->rules->real_time))
    self->tapped_at = now;
  if (llk_ending_player_is_playing (self->ending))
    return on_ending_key (self, keyval);
  if (goes_on && has_waited && waits_for_way_on (self))
    {
      g_autofree char *action = g_strdup (llk_message_bar_get_way_on (self->messages));

      return gtk_widget_activate_action (self->screen, action, NULL);
    }
  if (!llk_hud_has_result (self->activity) || !goes_on)
    return GDK_EVENT_PROPAGATE;
  if (has_waited && GTK_IS_BUTTON (gtk_root_get_focus (gtk_widget_get_root (self->screen))))
    return GDK_EVENT_PROPAGATE;
  if (has_waited)
    go_on (self);
  return GDK_EVENT_STOP;
}

/* Sees each press before the widget under it does. */
static void
on_pressed (LlkPlayInput *self, int n_press, double x, double y, GtkGestureSingle *gesture)
{
  const gint64 now = g_get_monotonic_time ();
  const gboolean is_too_soon =
      llk_hud_has_result (self->activity) && now - self->clicked_at < RESULT_DELAY_US;
  const gboolean is_primary = gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_PRIMARY;
  GtkWidget *target = gtk_widget_pick (self->screen, x, y, GTK_PICK_DEFAULT);
  const gboolean is_control = target == NULL || gtk_widget_get_ancestor (target, GTK_TYPE_BUTTON) != NULL
                              || gtk_widget_get_ancestor (target, GTK_TYPE_SCROLLBAR) != NULL
                              || gtk_widget_get_ancestor (target, LLK_TYPE_NOTICE) != NULL;
  const gboolean is_on_overlay =
      target != NULL && gtk_widget_is_ancestor (target, GTK_WIDGET (self->overlay));
  const gboolean is_ours = is_control ? is_too_soon && is_on_overlay
                                      : llk_hud_shows_overlay (self->activity)
                                            || (llk_hud_has_result (self->activity) && is_primary);

  self->clicked_at = now;
  if (llk_ending_player_is_playing (self->ending) && !is_control)
    {
      gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
      llk_ending_player_skip (self->ending);
      return;
    }
  gtk_gesture_set_state (GTK_GESTURE (gesture),
                         is_ours ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  if (!is_too_soon && (is_ours || is_on_overlay))
    llk_double_click_ignore_second ();
  if (!is_too_soon && is_ours)
    go_on (self);
}

/* Any click or key stops the game from playing itself. */
static gboolean
on_any_event (LlkPlayInput *self, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN || type == GDK_KEY_PRESS)
    llk_advisor_stop_showing (llk_session_get_advisor (self->activity->session));
  return GDK_EVENT_PROPAGATE;
}

static void
note_phase (LlkPlayInput *self)
{
  const LlkPhase phase = llk_session_get_shown_phase (self->activity->session);
  const gint64 now = g_get_monotonic_time ();

  if (phase != self->last_phase)
    self->clicked_at = now;
  if (self->last_phase == LLK_PHASE_PLAYING && phase >= LLK_PHASE_BETWEEN
      && llk_board_pane_get_view (self->pane)->look.pace > 0)
    self->tapped_at = MAX (self->tapped_at, now + REACTION_US - RESULT_DELAY_US);
  self->last_phase = phase;
}

static void
llk_play_input_class_init (LlkPlayInputClass *klass)
{
}

static void
llk_play_input_init (LlkPlayInput *self)
{
}

/* The controller that is added last sees an event first. */
static void
capture (LlkPlayInput *self, GtkEventController *controller, const char *signal, GCallback handler)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_object (controller, signal, handler, self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (self->screen, controller);
}

LlkPlayInput *
llk_play_input_new (GtkWidget *screen, LlkOverlay *overlay, LlkMessageBar *messages, LlkEndingPlayer *ending)
{
  LlkPlayInput *self = g_object_new (LLK_TYPE_PLAY_INPUT, NULL);
  const LlkHudWidget *hud = (const LlkHudWidget *) overlay;
  LlkSession *session = hud->activity->session;
  GtkEventController *action_keys = gtk_event_controller_key_new ();

  self->screen = screen;
  self->activity = hud->activity;
  self->game = hud->game;
  self->pane = hud->pane;
  self->overlay = overlay;
  self->messages = messages;
  self->ending = ending;
  capture (self, action_keys, "key-pressed", G_CALLBACK (on_action_key));
  capture (self, gtk_event_controller_legacy_new (), "event", G_CALLBACK (on_any_event));
  capture (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_result_key));
  capture (self, g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL), "pressed",
           G_CALLBACK (on_pressed));
  g_signal_connect_object (action_keys, "key-released", G_CALLBACK (forget_key), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (screen, "unmap", G_CALLBACK (forget_key), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (overlay, "activate", G_CALLBACK (go_on), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (note_phase), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::phase", G_CALLBACK (note_phase), self, G_CONNECT_SWAPPED);
  note_phase (self);
  return self;
}
