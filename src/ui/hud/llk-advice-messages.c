#include "ui/hud/llk-advice-messages.h"

#include <glib/gi18n.h>

typedef struct
{
  LlkHudObserver parent;
  gboolean says_lost; /* which holds for as long as the advisor knows it */
  gboolean was_showing;
} Advice;

typedef enum
{
  OFFER_RELIEF,
  OFFER_WAY_BACK, /* and the relief */
  OFFER_WHY,      /* and both of those */
} Offers;

/* The ways on always stand in the same order. */
static void
show_dead_end (const LlkHud *hud, const char *text, Offers offers)
{
  const LlkRelief *relief = hud->game->relief;
  const LlkMatch *match = llk_hud_get_match (hud);
  LlkMessage message = { text, .is_closable = TRUE };
  LlkOffer *offer = message.offers;

  if (g_action_group_get_action_enabled (G_ACTION_GROUP (llk_session_get_actions (hud->session)),
                                         hud->game->rules->relief))
    *offer++ = (LlkOffer){ _ (relief->offer), relief->button.action, _ (relief->button.label) };
  if (offers >= OFFER_WAY_BACK && llk_match_can_undo (match))
    *offer++ = (LlkOffer){ _ ("Back to the Last Winnable Position"), "win.rewind", _ ("Go Back") };
  if (offers == OFFER_WHY && llk_match_can_undo (match))
    *offer = (LlkOffer){ _ ("Why?"), "win.why" };
  llk_message_bar_post (hud->messages, LLK_SLOT_REMARK, NULL);
  llk_message_bar_post (hud->messages, LLK_SLOT_POSITION, &message);
  llk_message_bar_announce (hud->messages, text);
}

static void
ask (const LlkHud *hud)
{
  const LlkView *view = llk_board_pane_get_view (hud->pane);
  LlkQuestion question = LLK_QUESTION_NONE;

  if (view != NULL && view->klass->questions != NULL && !llk_hud_is_covered (hud))
    question = view->klass->questions->get (view);
  llk_advisor_ask (llk_session_get_advisor (hud->session), question);
}

static void
explain (const LlkHud *hud, LlkScene scene)
{
  g_auto (LlkCaption) caption = hud->game->describe_scene (llk_board_pane_get_view (hud->pane), scene);

  if (scene == LLK_SCENE_STUCK)
    show_dead_end (hud, caption.title, OFFER_WHY);
  else if (llk_message_bar_post (hud->messages, LLK_SLOT_POSITION,
                                 caption.title != NULL ? &(LlkMessage){ caption.title } : NULL))
    llk_message_bar_announce (hud->messages, caption.spoken != NULL ? caption.spoken : caption.title);
}

static void
update (Advice *self)
{
  const LlkHud *hud = self->parent.hud;

  ask (hud);
  if (llk_hud_get_match (hud) == NULL || llk_hud_is_covered (hud) || llk_hud_has_result (hud))
    llk_message_bar_post (hud->messages, LLK_SLOT_POSITION, NULL);
  else if (llk_session_waits_for_relief (hud->session))
    explain (hud, LLK_SCENE_STUCK);
  else if (!self->says_lost)
    explain (hud, LLK_SCENE_PLAYING);
}

/* A pause takes the words away with the board, and they come back with it. */
static void
on_phase (Advice *self)
{
  const LlkHud *hud = self->parent.hud;

  if (self->says_lost && llk_session_get_phase (hud->session) == LLK_PHASE_PLAYING)
    show_dead_end (hud, _ (hud->game->relief->lost), OFFER_WHY);
  update (self);
}

static void
on_advised (Advice *self, LlkAdvice advice)
{
  const LlkHud *hud = self->parent.hud;

  self->says_lost = advice == LLK_ADVICE_LOST || advice == LLK_ADVICE_WARNING;
  if (self->says_lost)
    show_dead_end (hud, _ (hud->game->relief->lost), OFFER_WHY);
  else if (advice == LLK_ADVICE_CANNOT_TELL)
    show_dead_end (hud,
                   llk_hud_get_match (hud)->summary.deadline_ms > 0 ? _ (hud->game->relief->is_free)
                                                                    : _ (hud->game->relief->unproved),
                   OFFER_WAY_BACK);
  else if (advice == LLK_ADVICE_NEVER_WINNABLE)
    show_dead_end (hud, _ ("No earlier position is known to be winnable"), OFFER_RELIEF);
  else if (advice == LLK_ADVICE_UNEXPLAINED)
    show_dead_end (hud, _ ("The search ran out of time before it could prove which move lost"), OFFER_WHY);
  else if (advice == LLK_ADVICE_STILL_WINNABLE)
    llk_message_bar_tell (hud->messages, LLK_SLOT_REMARK, _ ("This position can still be won"));
  else
    llk_message_bar_tell (hud->messages, LLK_SLOT_POSITION,
                          advice == LLK_ADVICE_REWOUND
                              ? _ ("Winnable again. The marked move lost the game.")
                              : _ ("Winnable again. The marked move may have lost the game."));
}

static void
on_advisor_changed (Advice *self, LlkAdvisor *advisor)
{
  const LlkHud *hud = self->parent.hud;
  const gboolean is_showing = llk_advisor_is_showing (advisor);

  gtk_widget_set_cursor_from_name (hud->screen,
                                   llk_advisor_is_thinking (advisor) && !is_showing ? "progress" : NULL);
  if (!is_showing)
    llk_message_bar_post (hud->messages, LLK_SLOT_SHOW, NULL);
  else if (!self->was_showing)
    llk_message_bar_tell (hud->messages, LLK_SLOT_SHOW, _ ("Click anywhere to take over"));
  self->was_showing = is_showing;
  if (self->says_lost && !llk_advisor_knows_lost (advisor))
    {
      self->says_lost = FALSE;
      update (self);
    }
}

static void
on_changed (Advice *self, const LlkChange *change)
{
  const LlkHud *hud = self->parent.hud;

  if (change->cause == LLK_CAUSE_MOVED && llk_session_is_automatic (hud->session))
    llk_message_bar_tell (hud->messages, LLK_SLOT_REMARK, _ (hud->game->relief->automatic));
  update (self);
}

/* A setting may change what there is to explain, but leaves the advisor's words alone. */
static void
on_setting_changed (Advice *self)
{
  ask (self->parent.hud);
  if (self->parent.hud->game->relief == NULL && !llk_hud_has_result (self->parent.hud))
    update (self);
}

static void
on_answered (Advice *self, LlkQuestion question, const LlkAnswer *answer)
{
  llk_board_area_show_answer (llk_board_pane_get_area (self->parent.hud->pane), question, answer);
}

/* Sees every click and key before anything else does, and keeps none. */
static gboolean
on_event (LlkAdvisor *advisor, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN || type == GDK_KEY_PRESS)
    llk_advisor_stop_showing (advisor);
  return GDK_EVENT_PROPAGATE;
}

void
llk_advice_messages_attach (const LlkHud *hud)
{
  Advice *self = llk_hud_add_observer (hud, sizeof *self);
  LlkAdvisor *advisor = llk_session_get_advisor (hud->session);
  GtkEventController *events = gtk_event_controller_legacy_new ();

  g_signal_connect_swapped (hud->session, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (hud->session, "notify::phase", G_CALLBACK (on_phase), self);
  g_signal_connect_swapped (llk_session_get_board (hud->session), "failed", G_CALLBACK (update), self);
  g_signal_connect_swapped (advisor, "advised", G_CALLBACK (on_advised), self);
  g_signal_connect_swapped (advisor, "answered", G_CALLBACK (on_answered), self);
  g_signal_connect_swapped (advisor, "changed", G_CALLBACK (on_advisor_changed), self);
  g_signal_connect_swapped (hud->settings, "changed", G_CALLBACK (on_setting_changed), self);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_event), advisor);
  gtk_widget_add_controller (hud->screen, events);
}
