#include "ui/screens/llk-page-private.h"

#include <glib/gi18n.h>

#define SHOW_PAUSE_MS 550

static void
show_notice (LlkPage *self, const char *text, const LlkOffer offers[LLK_MAX_OFFERS])
{
  gtk_widget_set_valign (GTK_WIDGET (self->notice), GTK_ALIGN_END);
  llk_notice_show (self->notice, text, offers, TRUE);
  llk_speaker_announce (self->speaker, text);
}

static LlkOffer
offer_shuffle (void)
{
  return (LlkOffer){ _ ("Shuffle and Continue"), "win.shuffle" };
}

static LlkOffer
offer_way_back (LlkPage *self)
{
  if (llk_match_can_undo (llk_board_get_match (self->board)))
    return (LlkOffer){ _ ("Back to the Last Winnable Position"), "win.rewind" };
  return (LlkOffer){ _ ("New Game"), "win.new-game" };
}

static void
show_lost (LlkPage *self)
{
  const gboolean can_go_back = llk_match_can_undo (llk_board_get_match (self->board));
  const LlkOffer offers[LLK_MAX_OFFERS] = { can_go_back ? offer_way_back (self) : offer_shuffle (),
                                            can_go_back ? offer_shuffle () : offer_way_back (self) };

  show_notice (self, _ ("This board can no longer be cleared"), offers);
}

static void
on_advised (LlkPage *self, LlkAdvice advice)
{
  switch (advice)
    {
    case LLK_ADVICE_LOST:
      show_lost (self);
      break;
    case LLK_ADVICE_WARNING:
      llk_speaker_announce (self->speaker, _ ("This board can no longer be cleared"));
      break;
    case LLK_ADVICE_NEVER_WINNABLE:
      show_notice (self, _ ("No earlier position is known to be winnable"),
                   (LlkOffer[LLK_MAX_OFFERS]){ offer_shuffle (), { _ ("New Game"), "win.new-game" } });
      break;
    case LLK_ADVICE_STILL_WINNABLE:
      llk_page_remark (self, _ ("This position can still be won"));
      break;
    case LLK_ADVICE_REWOUND:
      llk_page_remark (self, _ ("Winnable again. The marked move lost the game."));
      break;
    case LLK_ADVICE_REWOUND_UNSURE:
      llk_page_remark (self, _ ("Winnable again. The marked move may have lost the game."));
      break;
    }
}

static void
on_advisor_changed (LlkPage *self)
{
  const gboolean thinking =
      llk_advisor_is_thinking (self->advisor) && !llk_advisor_is_showing (self->advisor);

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), thinking ? "progress" : NULL);
  llk_bar_set_warning (self->bar, llk_advisor_knows_lost (self->advisor));
  if (!llk_advisor_is_showing (self->advisor))
    llk_speaker_release (self->speaker);
}

void
llk_page_ask (LlkPage *self)
{
  const LlkView *view = llk_board_area_get_view (self->area);

  if (view != NULL && view->klass->get_question != NULL)
    llk_advisor_ask (self->advisor,
                     self->cover == LLK_COVER_NONE ? view->klass->get_question (view) : LLK_QUESTION_NONE);
}

static void
on_answered (LlkPage *self, LlkQuestion question, const LlkAnswer *answer)
{
  llk_board_area_show_answer (self->area, question, answer);
  llk_page_refresh_result (self);
}

static void
on_watching_changed (LlkPage *self)
{
  llk_advisor_set_watching (self->advisor, g_settings_get_boolean (self->preferences, "warn-when-lost"));
}

void
llk_page_update_notice (LlkPage *self, gboolean went_back)
{
  const LlkMatch *match = llk_board_get_match (self->board);
  const LlkView *view = llk_board_area_get_view (self->area);
  g_auto (LlkCaption) caption = { 0 };

  if (self->cover == LLK_COVER_NONE && self->shows_result)
    {
      llk_page_show_result_card (self);
      return;
    }
  if (self->cover == LLK_COVER_NONE && self->explanation != NULL)
    {
      llk_page_explain (self, self->explanation);
      return;
    }

  if (match == NULL || self->cover != LLK_COVER_NONE || match->summary.status != LLK_STATUS_STUCK
      || match->summary.way_on != NULL)
    {
      if (gtk_widget_get_focus_child (GTK_WIDGET (self->notice)) != NULL)
        gtk_widget_grab_focus (GTK_WIDGET (self));
      gtk_widget_set_visible (GTK_WIDGET (self->notice), FALSE);
      return;
    }

  /* Undoing a shuffle leads to a stuck position, and must not bring the shuffle straight back. */
  if (!went_back && g_settings_get_boolean (self->preferences, "auto-shuffle"))
    {
      llk_page_remark (self, _ ("No pair was left, so the tiles are shuffled"));
      g_action_group_activate_action (G_ACTION_GROUP (self->actions), "shuffle", NULL);
      self->keeps_remark = TRUE;
      return;
    }

  caption = view->klass->describe_scene (view, LLK_SCENE_STUCK);
  show_notice (self, caption.title, (LlkOffer[LLK_MAX_OFFERS]){ offer_shuffle (), offer_way_back (self) });
}

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  llk_advisor_hint (LLK_PAGE (data)->advisor);
}

static void
on_rewind (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  llk_advisor_rewind (LLK_PAGE (data)->advisor);
}

static void
on_show_me (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LlkPage *self = data;

  llk_advisor_start_showing (self->advisor, SHOW_PAUSE_MS);
  if (llk_advisor_is_showing (self->advisor))
    llk_speaker_hold (self->speaker, _ ("Click anywhere to take over"));
}

/* Sees every click and key before anything else does, and keeps none. */
static gboolean
on_event (LlkPage *self, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN || type == GDK_KEY_PRESS)
    llk_advisor_stop_showing (self->advisor);
  return GDK_EVENT_PROPAGATE;
}

void
llk_page_init_advice (LlkPage *self)
{
  static const GActionEntry entries[] = {
    { "hint", on_hint },
    { "rewind", on_rewind },
    { "show-me", on_show_me },
  };
  GtkEventController *events = gtk_event_controller_legacy_new ();

  self->advisor = llk_advisor_new (self->board);
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_swapped (self->advisor, "advised", G_CALLBACK (on_advised), self);
  g_signal_connect_swapped (self->advisor, "answered", G_CALLBACK (on_answered), self);
  g_signal_connect_swapped (self->advisor, "changed", G_CALLBACK (on_advisor_changed), self);
  g_signal_connect_swapped (self->bar, "warning-clicked", G_CALLBACK (show_lost), self);
  g_signal_connect_object (self->preferences, "changed::warn-when-lost", G_CALLBACK (on_watching_changed),
                           self, G_CONNECT_SWAPPED);
  on_watching_changed (self);

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_event), self);
  gtk_widget_add_controller (GTK_WIDGET (self), events);
}
