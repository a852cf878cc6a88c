#include "ui/hud/llk-advice-messages.h"

#include "core/llk-text.h"

#include <glib/gi18n.h>

struct _LlkAdviceMessages
{
  GObject parent_instance;

  LlkActivity *activity;
  const LlkGame *game;
  GtkWidget *screen;
  LlkBoardPane *pane;
  LlkMessageBar *messages;
  gboolean says_lost; /* stays set for as long as the advisor knows that the game is lost */
  gboolean was_showing;
};

G_DEFINE_FINAL_TYPE (LlkAdviceMessages, llk_advice_messages, G_TYPE_OBJECT)

/* The main button is the first of these that can be used: the relief, @way_back, and a new game. @way_back is
 * the label for rewinding, or NULL. */
static void
show_dead_end (LlkAdviceMessages *self, const char *text, const char *way_back, gboolean offers_why)
{
  const LlkRelief *relief = self->game->relief;
  const gboolean can_undo = llk_match_can_undo (llk_board_get_match (self->activity->board));
  const gboolean is_stuck = llk_hud_is_stuck (self->activity);
  const gboolean costs_stars = llk_activity_help_costs_stars (self->activity);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *prompt = NULL;
  g_autofree char *spoken = NULL;
  LlkMessage message = { text, .style = is_stuck ? "stuck" : NULL, .is_closable = !is_stuck };
  LlkOffer *offer = message.offers;

  if (g_action_group_get_action_enabled (G_ACTION_GROUP (self->activity->actions), self->game->rules->relief))
    *offer++ = (LlkOffer){ _ (relief->button.label), relief->button.action };
  if (way_back != NULL && can_undo && (offer == message.offers || !offers_why))
    *offer++ = (LlkOffer){ way_back, "win.rewind" };
  if (offer == message.offers)
    *offer++ = (LlkOffer){ llk_activity_name_new_game (self->activity), "win.new-game" };
  if (offers_why && can_undo)
    *offer = (LlkOffer){ _ ("Why?"), "win.why" };
  for (offer = message.offers; costs_stars && offer < message.offers + LLK_MAX_MESSAGE_OFFERS; offer++)
    if (offer->label != NULL && !g_str_equal (offer->action, "win.new-game"))
      {
        g_ptr_array_add (labels, g_strconcat (offer->label, " −★", NULL));
        offer->brief = labels->pdata[labels->len - 1];
      }
  llk_message_bar_post (self->messages, LLK_SLOT_REMARK, NULL);
  llk_message_bar_post (self->messages, LLK_SLOT_POSITION, &message);
  prompt = g_strdup_printf (_ ("Press Enter for “%s”"), message.offers[0].label);
  spoken = LLK_JOIN ("\n", text, is_stuck ? prompt : NULL,
                     costs_stars ? _ ("With help, this level earns only one star") : NULL);
  llk_message_bar_announce (self->messages, spoken);
}

static void
show_loss (LlkAdviceMessages *self, const char *text)
{
  show_dead_end (self, text, _ ("Undo the Mistake"), TRUE);
}

static void
ask (LlkAdviceMessages *self)
{
  const LlkView *view = llk_board_pane_get_view (self->pane);
  LlkQuestion question = LLK_QUESTION_NONE;

  if (view != NULL && view->klass->questions != NULL && !llk_hud_shows_overlay (self->activity))
    question = view->klass->questions->get (view);
  llk_advisor_ask (llk_session_get_advisor (self->activity->session), question);
}

static void
explain (LlkAdviceMessages *self, LlkScene scene)
{
  g_auto (LlkCaption) caption = self->game->describe_scene (llk_board_pane_get_view (self->pane), scene);

  if (scene == LLK_SCENE_STUCK)
    show_loss (self, caption.title);
  else if (llk_message_bar_post (self->messages, LLK_SLOT_POSITION,
                                 caption.title != NULL ? &(LlkMessage){ caption.title } : NULL))
    llk_message_bar_announce (self->messages, caption.spoken != NULL ? caption.spoken : caption.title);
}

static void
update (LlkAdviceMessages *self)
{
  ask (self);
  if (llk_board_get_match (self->activity->board) == NULL || llk_hud_shows_overlay (self->activity)
      || llk_session_get_phase (self->activity->session) >= LLK_PHASE_BETWEEN)
    llk_message_bar_post (self->messages, LLK_SLOT_POSITION, NULL);
  else if (llk_session_waits_for_relief (self->activity->session))
    explain (self, LLK_SCENE_STUCK);
  else if (!self->says_lost)
    explain (self, LLK_SCENE_PLAYING);
}

/* A pause clears the message, so it is posted again on resuming. */
static void
on_phase (LlkAdviceMessages *self)
{
  if (self->says_lost && llk_session_get_phase (self->activity->session) == LLK_PHASE_PLAYING)
    show_loss (self, _ (self->game->relief->lost));
  update (self);
}

static void
on_advised (LlkAdviceMessages *self, LlkAdvice advice)
{
  self->says_lost = advice == LLK_ADVICE_LOST || advice == LLK_ADVICE_WARNING;
  if (self->says_lost)
    show_loss (self, _ (self->game->relief->lost));
  else if (advice == LLK_ADVICE_CANNOT_TELL)
    show_dead_end (self,
                   llk_board_get_match (self->activity->board)->summary.deadline_ms > 0
                       ? _ (self->game->relief->is_free)
                       : _ (self->game->relief->unproved),
                   _ ("Undo Recent Moves"), FALSE);
  else if (advice == LLK_ADVICE_NEVER_WINNABLE)
    show_dead_end (self, _ ("Undoing moves would not help"), NULL, FALSE);
  else if (advice == LLK_ADVICE_UNEXPLAINED)
    show_dead_end (self, _ ("The game could not find the mistake in time"), _ ("Undo Recent Moves"), FALSE);
  else if (advice == LLK_ADVICE_STILL_WINNABLE)
    llk_message_bar_tell (self->messages, LLK_SLOT_REMARK, _ ("This board can still be cleared"));
  else
    llk_message_bar_tell (
        self->messages, LLK_SLOT_POSITION,
        advice == LLK_ADVICE_REWOUND
            ? _ ("The board can be cleared again. The crossed pair was the mistake.")
            : _ ("The board can be cleared again. The crossed pair may have been the mistake."));
}

static void
on_advisor_changed (LlkAdviceMessages *self, LlkAdvisor *advisor)
{
  const gboolean is_showing = llk_advisor_is_showing (advisor);

  gtk_widget_set_cursor_from_name (self->screen,
                                   llk_advisor_is_thinking (advisor) && !is_showing ? "progress" : NULL);
  if (!is_showing)
    llk_message_bar_post (self->messages, LLK_SLOT_AUTOPLAY, NULL);
  else if (!self->was_showing)
    llk_message_bar_tell (self->messages, LLK_SLOT_AUTOPLAY, _ ("Click anywhere to take over"));
  self->was_showing = is_showing;
  if (self->says_lost && !llk_advisor_knows_lost (advisor))
    {
      self->says_lost = FALSE;
      update (self);
    }
}

static void
on_changed (LlkAdviceMessages *self, const LlkChange *change)
{
  if (change->cause == LLK_CAUSE_MOVED && llk_session_is_automatic (self->activity->session))
    llk_message_bar_tell (self->messages, LLK_SLOT_REMARK, _ (self->game->relief->automatic));
  update (self);
}

/* A setting may change what there is to explain, but must not replace the advisor's message. */
static void
on_setting_changed (LlkAdviceMessages *self)
{
  ask (self);
  if (self->game->relief == NULL && !llk_hud_has_result (self->activity))
    update (self);
}

static void
on_answered (LlkAdviceMessages *self, LlkQuestion question, const LlkAnswer *answer)
{
  llk_board_area_show_answer (llk_board_pane_get_area (self->pane), question, answer);
}

static void
llk_advice_messages_class_init (LlkAdviceMessagesClass *klass)
{
}

static void
llk_advice_messages_init (LlkAdviceMessages *self)
{
}

LlkAdviceMessages *
llk_advice_messages_new (LlkActivity *activity, GtkWidget *screen, LlkBoardPane *pane,
                         LlkMessageBar *messages)
{
  LlkAdviceMessages *self = g_object_new (LLK_TYPE_ADVICE_MESSAGES, NULL);
  LlkAdvisor *advisor = llk_session_get_advisor (activity->session);

  self->activity = activity;
  self->game = llk_hud_get_game (activity);
  self->screen = screen;
  self->pane = pane;
  self->messages = messages;
  g_signal_connect_object (activity->session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (activity->session, "notify::phase", G_CALLBACK (on_phase), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (activity->board, "failed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (advisor, "advised", G_CALLBACK (on_advised), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (advisor, "answered", G_CALLBACK (on_answered), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (advisor, "changed", G_CALLBACK (on_advisor_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (activity->settings, "changed", G_CALLBACK (on_setting_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
