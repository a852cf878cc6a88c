#include "ui/llk-page-private.h"

#include <glib/gi18n.h>

/* Long enough that the rest of a winning double-click, however slow, cannot dismiss the result. */
#define END_GUARD_MARGIN_MS 250

static LlkCover
choose_cover (LlkPage *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);

  if (self->welcoming)
    return LLK_COVER_WELCOME;
  if (match != NULL && llk_status_is_over (match->summary.status))
    return LLK_COVER_END;
  return llk_board_get_paused (self->board) ? LLK_COVER_PAUSE : LLK_COVER_NONE;
}

static LlkScene
get_scene (LlkPage *self)
{
  if (self->cover == LLK_COVER_WELCOME)
    return LLK_SCENE_WELCOME;
  return llk_board_get_match (self->board)->summary.status == LLK_STATUS_WON ? LLK_SCENE_WON : LLK_SCENE_LOST;
}

static void
dress_end (LlkPage *self, const LlkView *view, gboolean announce)
{
  g_auto (LlkCaption) caption = view->klass->describe_scene (view, get_scene (self));
  g_autofree char *time = llk_format_time (llk_board_get_time_ms (self->board));
  /* Translators: %s is how long a game took, such as 4:07. */
  g_autofree char *result = g_strdup_printf (_ ("Time: %s"), time);
  g_autofree char *body = g_strjoin (" · ", result, caption.body, NULL);
  g_autofree char *spoken = g_strjoin (" ", caption.title, body, NULL);

  llk_curtain_set (self->curtain, caption.title, body, _ ("Click anywhere for a new game"), TRUE);
  if (announce)
    llk_speaker_announce (self->speaker, spoken);
}

static void
dress_curtain (LlkPage *self, gboolean is_new)
{
  const LlkView *view = llk_board_area_get_view (self->area);

  if (self->cover == LLK_COVER_PAUSE)
    llk_curtain_set (self->curtain, _ ("Paused"), NULL, _ ("Click anywhere to resume"), FALSE);
  else if (self->cover == LLK_COVER_END)
    dress_end (self, view, is_new);
  else if (self->cover == LLK_COVER_WELCOME && view != NULL)
    {
      g_auto (LlkCaption) caption = view->klass->describe_scene (view, LLK_SCENE_WELCOME);

      llk_curtain_set (self->curtain, caption.title, caption.body, _ ("Click anywhere to start"), TRUE);
    }
}

void
llk_page_update_cover (LlkPage *self)
{
  const LlkCover cover = choose_cover (self);
  const gboolean is_new = cover != self->cover;
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  GtkWidget *shown = cover == LLK_COVER_NONE ? GTK_WIDGET (self->cells) : GTK_WIDGET (self->curtain);
  GtkWidget *hidden = cover == LLK_COVER_NONE ? GTK_WIDGET (self->curtain) : GTK_WIDGET (self->cells);

  self->cover = cover;
  dress_curtain (self, is_new);
  if (!is_new)
    return;

  self->covered_at = g_get_monotonic_time ();
  llk_board_area_set_covered (self->area, cover != LLK_COVER_NONE);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), cover != LLK_COVER_WELCOME);
  gtk_widget_set_visible (shown, TRUE);
  if (root != NULL && (focus == NULL || gtk_widget_is_ancestor (focus, GTK_WIDGET (self))))
    gtk_widget_grab_focus (shown);
  gtk_widget_set_visible (hidden, FALSE);
}

static void
lift_curtain (LlkPage *self)
{
  int double_click_ms = 0;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &double_click_ms, NULL);
  if (self->cover != LLK_COVER_END)
    llk_page_resume (self);
  else if (g_get_monotonic_time () - self->covered_at
               > (double_click_ms + END_GUARD_MARGIN_MS) * G_TIME_SPAN_MILLISECOND
           && !llk_board_get_busy (self->board))
    llk_page_new_game (self);
}

static void
on_pressed (GtkGesture *gesture, int n_press, double x, double y, LlkPage *self)
{
  GtkWidget *target = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  if (self->cover == LLK_COVER_NONE
      || (target != NULL && gtk_widget_get_ancestor (target, GTK_TYPE_BUTTON) != NULL))
    return;
  llk_board_area_ignore_echo (self->area, (LlkPoint){ x, y });
  lift_curtain (self);
}

static void
on_draw_picture (LlkPage *self, cairo_t *cr, int width, int height)
{
  LlkView *view = llk_board_area_get_view (self->area);

  if (view != NULL)
    view->klass->illustrate (view, get_scene (self), cr, (LlkRect){ 0, 0, width, height });
}

void
llk_page_init_scenes (LlkPage *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  g_signal_connect_swapped (self->curtain, "draw-picture", G_CALLBACK (on_draw_picture), self);
  g_signal_connect_swapped (self->curtain, "activate", G_CALLBACK (lift_curtain), self);
}
