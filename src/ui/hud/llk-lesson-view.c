#include "ui/hud/llk-lesson-view.h"

#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>

struct _LlkLessonView
{
  LlkHudWidget parent_instance;
  LlkBoardPane *lesson_pane; /* made for the first lesson; it can be read with the keys, but not played */
};

G_DEFINE_FINAL_TYPE (LlkLessonView, llk_lesson_view, LLK_TYPE_HUD_WIDGET)

static void
close_lesson (LlkHudWidget *hud)
{
  GtkWidget *widget = GTK_WIDGET (hud);
  const gboolean had_focus = gtk_widget_get_focus_child (widget) != NULL;

  if (!gtk_widget_get_visible (widget))
    return;
  gtk_widget_set_visible (GTK_WIDGET (hud->pane), TRUE);
  if (had_focus)
    gtk_widget_activate_action (widget, "window.focus-game", NULL);
  gtk_widget_set_visible (widget, FALSE);
  llk_message_bar_post (hud->messages, LLK_SLOT_LESSON, NULL);
}

static gboolean
on_key_pressed (LlkHudWidget *hud, guint keyval)
{
  if (keyval == GDK_KEY_Escape)
    close_lesson (hud);
  else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space)
    llk_advisor_try_again (llk_session_get_advisor (hud->activity->session));
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
on_explained (LlkLessonView *self, const LlkLesson *lesson)
{
  const LlkHudWidget *hud = &self->parent_instance;
  g_auto (LlkCaption) caption = { NULL };
  g_autofree char *text = NULL;

  if (llk_hud_shows_overlay (hud->activity))
    return;
  if (self->lesson_pane == NULL)
    {
      self->lesson_pane = g_object_new (LLK_TYPE_BOARD_PANE, NULL);
      llk_board_pane_set_game (self->lesson_pane, hud->game, hud->activity->settings);
      gtk_widget_set_can_target (GTK_WIDGET (llk_board_pane_get_area (self->lesson_pane)), FALSE);
      gtk_widget_set_parent (GTK_WIDGET (self->lesson_pane), GTK_WIDGET (self));
    }
  llk_message_bar_post (hud->messages, LLK_SLOT_REMARK, NULL);
  llk_board_pane_show (self->lesson_pane, lesson->before);
  caption = llk_board_pane_show_note (self->lesson_pane, &lesson->note);
  /* Translators: %s is the advice for the position in view, in two sentences. */
  text = g_strdup_printf (_ ("Before your mistake: %s"), caption.title);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->lesson_pane));
  gtk_widget_set_visible (GTK_WIDGET (hud->pane), FALSE);
  llk_message_bar_post (hud->messages, LLK_SLOT_LESSON,
                        &(LlkMessage){ text,
                                       { { _ ("Try the Starred Pair"), "lesson.try", _ ("Try It") } },
                                       .is_closable = TRUE });
  llk_message_bar_announce (hud->messages, caption.spoken);
  llk_message_bar_announce (hud->messages, _ ("Press Enter to undo the mistake and try the starred pair."));
}

static void
on_messages_changed (LlkHudWidget *hud)
{
  if (!llk_message_bar_holds (hud->messages, LLK_SLOT_LESSON))
    close_lesson (hud);
}

static void
llk_lesson_view_setup (LlkHudWidget *hud)
{
  g_signal_connect_object (hud->messages, "notify::has-message", G_CALLBACK (on_messages_changed), hud,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (llk_session_get_advisor (hud->activity->session), "explained",
                           G_CALLBACK (on_explained), hud, G_CONNECT_SWAPPED);
}

static gboolean
llk_lesson_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (LLK_LESSON_VIEW (widget)->lesson_pane));
}

static void
llk_lesson_view_class_init (LlkLessonViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  klass->parent_class.setup = llk_lesson_view_setup;
  klass->parent_class.update = close_lesson;
  widget_class->grab_focus = llk_lesson_view_grab_focus;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "lesson-view.ui");
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
llk_lesson_view_init (LlkLessonView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
