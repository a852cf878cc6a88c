#include "ui/hud/llk-advice.h"

#include "ui/hud/llk-result.h"

#include <glib/gi18n.h>

#define MIN_SIDE_ROOM 230

/* Its text is what the view has explained about the change in hand. */
typedef struct
{
  LlkHudObserver parent;
  gboolean is_explained; /* the text has been shown, so it goes at the next change */
  gboolean was_showing;
} Advice;

static void
show (const LlkHud *hud, const char *text, LlkOffer first, LlkOffer second)
{
  gtk_widget_set_valign (GTK_WIDGET (hud->notice), GTK_ALIGN_END);
  llk_notice_show (hud->notice, text, (LlkOffer[LLK_MAX_OFFERS]){ first, second }, TRUE);
  llk_speaker_announce (hud->speaker, text);
}

static LlkOffer
offer_new_game (void)
{
  return (LlkOffer){ _ ("New Game"), "win.new-game" };
}

static LlkOffer
offer_relief (const LlkHud *hud)
{
  const LlkRelief *relief = hud->game->relief;

  return relief != NULL ? (LlkOffer){ _ (relief->offer), relief->button.action } : (LlkOffer){ NULL };
}

static LlkOffer
offer_way_back (const LlkHud *hud)
{
  if (llk_match_can_undo (llk_hud_get_match (hud)))
    return (LlkOffer){ _ ("Back to the Last Winnable Position"), "win.rewind" };
  return offer_new_game ();
}

static void
show_lost (const LlkHud *hud)
{
  const gboolean can_go_back = llk_match_can_undo (llk_hud_get_match (hud));

  show (hud, _ (hud->game->relief->lost), can_go_back ? offer_way_back (hud) : offer_relief (hud),
        can_go_back ? offer_relief (hud) : offer_way_back (hud));
}

static void
on_advised (Advice *self, LlkAdvice advice)
{
  static const char *const remarks[] = {
    [LLK_ADVICE_STILL_WINNABLE] = N_ ("This position can still be won"),
    [LLK_ADVICE_REWOUND] = N_ ("Winnable again. The marked move lost the game."),
    [LLK_ADVICE_REWOUND_UNSURE] = N_ ("Winnable again. The marked move may have lost the game."),
  };
  const LlkHud *hud = self->parent.hud;

  if (advice == LLK_ADVICE_LOST)
    show_lost (hud);
  else if (advice == LLK_ADVICE_WARNING)
    llk_speaker_announce (hud->speaker, _ (hud->game->relief->lost));
  else if (advice == LLK_ADVICE_NEVER_WINNABLE)
    show (hud, _ ("No earlier position is known to be winnable"), offer_relief (hud), offer_new_game ());
  else
    llk_speaker_remark (hud->speaker, _ (remarks[advice]), NULL);
}

static void
on_advisor_changed (Advice *self, LlkAdvisor *advisor)
{
  const LlkHud *hud = self->parent.hud;
  const gboolean is_showing = llk_advisor_is_showing (advisor);

  gtk_widget_set_cursor_from_name (hud->screen,
                                   llk_advisor_is_thinking (advisor) && !is_showing ? "progress" : NULL);
  llk_bar_set_warning (hud->bar, llk_advisor_knows_lost (advisor));
  if (!is_showing)
    llk_speaker_release (hud->speaker);
  else if (!self->was_showing)
    llk_speaker_hold (hud->speaker, _ ("Click anywhere to take over"));
  self->was_showing = is_showing;
}

static void
ask (Advice *self)
{
  const LlkHud *hud = self->parent.hud;
  const LlkView *view = llk_pane_get_view (hud->pane);

  llk_advisor_ask (llk_session_get_advisor (hud->session), view != NULL && !llk_hud_is_covered (hud)
                                                               ? view->klass->get_question (view)
                                                               : LLK_QUESTION_NONE);
}

/* Clear of the cursor is clear of the last click, and of the second half of a double-click. */
static void
keep_clear_of_cursor (const LlkHud *hud)
{
  const LlkView *view = llk_pane_get_view (hud->pane);
  LlkCell cursor;
  const LlkGrid grid = view->klass->get_grid (view, &cursor);
  const LlkPoint point = llk_rect_center (llk_grid_rect (&grid, cursor.column, cursor.row));

  gtk_widget_set_valign (GTK_WIDGET (hud->notice),
                         point.y > view->look.height / 2.0 ? GTK_ALIGN_START : GTK_ALIGN_END);
}

static void
show_result (const LlkHud *hud)
{
  g_auto (LlkCaption) caption = llk_result_describe (hud);
  LlkOffer offers[LLK_MAX_OFFERS] = { offer_new_game () };

  if (llk_match_can_undo (llk_hud_get_match (hud)))
    offers[1] = (LlkOffer){ _ ("Undo"), "win.undo" };
  llk_notice_show (hud->notice, caption.title, offers, TRUE);
  llk_notice_set_details (hud->notice, caption.body);
  keep_clear_of_cursor (hud);
}

static void
update (Advice *self)
{
  const LlkHud *hud = self->parent.hud;
  const LlkMatch *match = llk_hud_get_match (hud);
  const gboolean is_open = match != NULL && !llk_hud_is_covered (hud);

  ask (self);
  if (is_open && llk_hud_has_result (hud))
    show_result (hud);
  else if (is_open && self->parent.text != NULL)
    {
      llk_notice_show (hud->notice, self->parent.text, NULL, FALSE);
      keep_clear_of_cursor (hud);
      llk_speaker_announce (hud->speaker, self->parent.text);
    }
  else if (is_open && llk_session_waits_for_relief (hud->session))
    {
      g_auto (LlkCaption) caption =
          hud->game->describe_scene (llk_pane_get_view (hud->pane), LLK_SCENE_STUCK);

      show (hud, caption.title, offer_relief (hud), offer_way_back (hud));
    }
  else
    {
      if (gtk_widget_get_focus_child (GTK_WIDGET (hud->notice)) != NULL)
        gtk_widget_grab_focus (hud->screen);
      gtk_widget_set_visible (GTK_WIDGET (hud->notice), FALSE);
    }
}

static void
on_said (Advice *self, LlkVoice voice, const char *text)
{
  if (voice != LLK_VOICE_EXPLAINED)
    return;
  g_free (self->parent.text);
  self->parent.text = g_strdup (text);
  self->is_explained = FALSE;
}

static void
on_changed (Advice *self, const LlkChange *change)
{
  const LlkHud *hud = self->parent.hud;

  if (self->is_explained)
    g_clear_pointer (&self->parent.text, g_free);
  self->is_explained = TRUE;
  if (change->cause == LLK_CAUSE_MOVED && llk_session_is_stepping_in (hud->session))
    llk_speaker_remark (hud->speaker, _ (hud->game->relief->automatic), NULL);
  update (self);
}

/* A card that the player has closed stays closed. */
static void
refresh_result (Advice *self)
{
  const LlkHud *hud = self->parent.hud;

  if (llk_hud_has_result (hud) && gtk_widget_get_visible (GTK_WIDGET (hud->notice)))
    show_result (hud);
}

static void
on_answered (Advice *self, LlkQuestion question, const LlkAnswer *answer)
{
  llk_board_area_show_answer (llk_pane_get_area (self->parent.hud->pane), question, answer);
  refresh_result (self);
}

/* Puts the notice beside the board, where it covers nothing, if there is room. */
static gboolean
on_place (Advice *self, GtkWidget *child, GdkRectangle *room)
{
  const LlkView *view = llk_pane_get_view (self->parent.hud->pane);
  LlkCell cursor;
  LlkGrid grid;
  int least = 0;

  if (child != GTK_WIDGET (self->parent.hud->notice) || view == NULL)
    return FALSE;
  grid = view->klass->get_grid (view, &cursor);
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  *room = (GdkRectangle){ view->look.width - (int) grid.x, 0, (int) grid.x, view->look.height };
  return room->width >= MAX (least, MIN_SIDE_ROOM);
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
llk_advice_attach (const LlkHud *hud)
{
  Advice *self = llk_hud_add_observer (hud, sizeof *self);
  LlkAdvisor *advisor = llk_session_get_advisor (hud->session);
  GtkEventController *events = gtk_event_controller_legacy_new ();

  g_signal_connect_swapped (hud->session, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (hud->session, "notify::phase", G_CALLBACK (update), self);
  g_signal_connect_swapped (hud->session, "notify::praise", G_CALLBACK (refresh_result), self);
  g_signal_connect_swapped (llk_session_get_board (hud->session), "failed", G_CALLBACK (update), self);
  g_signal_connect_swapped (advisor, "advised", G_CALLBACK (on_advised), self);
  g_signal_connect_swapped (advisor, "answered", G_CALLBACK (on_answered), self);
  g_signal_connect_swapped (advisor, "changed", G_CALLBACK (on_advisor_changed), self);
  g_signal_connect_swapped (hud->settings, "changed", G_CALLBACK (ask), self);
  g_signal_connect_swapped (hud->bar, "warning-clicked", G_CALLBACK (show_lost), (gpointer) hud);
  g_signal_connect_swapped (llk_pane_get_area (hud->pane), "said", G_CALLBACK (on_said), self);
  g_signal_connect_swapped (gtk_widget_get_parent (GTK_WIDGET (hud->notice)), "get-child-position",
                            G_CALLBACK (on_place), self);

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_event), advisor);
  gtk_widget_add_controller (hud->screen, events);
}
