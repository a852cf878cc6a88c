#include "ui/hud/llk-lesson-view.h"

#include <glib/gi18n.h>

typedef struct
{
  LlkHudObserver parent;
  LlkBoardPane *pane; /* is made for the first lesson */
} Coach;

static gboolean
is_teaching (const Coach *self)
{
  return self->pane != NULL && gtk_widget_get_visible (GTK_WIDGET (self->pane));
}

static void
put_away (Coach *self)
{
  const LlkHud *hud = self->parent.hud;
  GtkWidget *focus;

  if (!is_teaching (self))
    return;
  focus = gtk_root_get_focus (gtk_widget_get_root (hud->screen));
  gtk_widget_set_visible (GTK_WIDGET (hud->pane), TRUE);
  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->pane)))
    gtk_widget_grab_focus (hud->screen);
  gtk_widget_set_visible (GTK_WIDGET (self->pane), FALSE);
  llk_message_bar_post (hud->messages, LLK_SLOT_LESSON, NULL);
}

static void
try_again (Coach *self)
{
  llk_advisor_try_again (llk_session_get_advisor (self->parent.hud->session));
}

static void
on_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  (g_str_equal (g_action_get_name (G_ACTION (action)), "try") ? try_again : put_away) (self);
}

static gboolean
on_key_pressed (Coach *self, guint keyval)
{
  if (keyval == GDK_KEY_Escape)
    put_away (self);
  else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space)
    try_again (self);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

/* Its board can be read with the keys, but not played. */
static void
make_pane (Coach *self)
{
  static const GActionEntry entries[] = { { "try", on_action }, { "close", on_action } };
  const LlkHud *hud = self->parent.hud;
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->pane = g_object_new (LLK_TYPE_BOARD_PANE, NULL);
  llk_board_pane_set_game (self->pane, hud->game, hud->settings);
  gtk_widget_set_can_target (GTK_WIDGET (llk_board_pane_get_area (self->pane)), FALSE);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self->pane), keys);
  gtk_overlay_add_overlay (hud->stage, GTK_WIDGET (self->pane));
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (hud->screen, "coach", G_ACTION_GROUP (actions));
}

static void
on_explained (Coach *self, const LlkLesson *lesson)
{
  const LlkHud *hud = self->parent.hud;
  g_auto (LlkCaption) caption = { NULL };

  if (llk_hud_is_covered (hud))
    return;
  if (self->pane == NULL)
    make_pane (self);
  llk_board_pane_show (self->pane, lesson->before);
  caption = llk_board_pane_show_note (self->pane, &lesson->note);
  gtk_widget_set_visible (GTK_WIDGET (self->pane), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->pane));
  gtk_widget_set_visible (GTK_WIDGET (hud->pane), FALSE);
  llk_message_bar_post (hud->messages, LLK_SLOT_REMARK, NULL);
  llk_message_bar_post (hud->messages, LLK_SLOT_LESSON,
                        &(LlkMessage){ caption.title,
                                       { { _ ("Go Back and Try It"), "coach.try", _ ("Try It") },
                                         { _ ("Close"), "coach.close" } } });
  llk_message_bar_announce (hud->messages, caption.spoken);
  llk_message_bar_announce (hud->messages, _ ("Press Enter to go back and try it."));
}

void
llk_lesson_view_attach (const LlkHud *hud)
{
  Coach *self = llk_hud_add_observer (hud, sizeof *self);

  g_signal_connect_swapped (llk_session_get_advisor (hud->session), "explained", G_CALLBACK (on_explained),
                            self);
  g_signal_connect_swapped (hud->session, "changed", G_CALLBACK (put_away), self);
  g_signal_connect_swapped (hud->session, "notify::phase", G_CALLBACK (put_away), self);
}
