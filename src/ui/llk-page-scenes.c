#include "ui/llk-page-private.h"
#include "ui/llk-pointer.h"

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
    return self->game->shows_board_at_end ? LLK_COVER_NONE : LLK_COVER_END;
  if (match != NULL && match->summary.status == LLK_STATUS_BETWEEN)
    return LLK_COVER_BETWEEN;
  return llk_board_get_paused (self->board) && self->count == 0 ? LLK_COVER_PAUSE : LLK_COVER_NONE;
}

static void
dress_result (LlkPage *self)
{
  g_auto (LlkCaption) caption = llk_page_describe_result (self);

  llk_curtain_set (self->curtain, caption.title, caption.body,
                   self->cover == LLK_COVER_END ? _ ("Click anywhere for a new game")
                                                : _ ("Click anywhere to continue"),
                   TRUE);
}

static void
dress_curtain (LlkPage *self)
{
  const LlkView *view = llk_board_area_get_view (self->area);

  if (self->cover == LLK_COVER_PAUSE)
    llk_curtain_set (self->curtain, _ ("Paused"), NULL, _ ("Click anywhere to resume"), FALSE);
  else if (self->cover == LLK_COVER_END || self->cover == LLK_COVER_BETWEEN)
    dress_result (self);
  else if (self->cover == LLK_COVER_WELCOME && view != NULL)
    {
      g_auto (LlkCaption) caption = view->klass->describe_scene (view, LLK_SCENE_WELCOME);

      llk_curtain_set (self->curtain, caption.title, caption.body,
                       llk_match_is_under_way (llk_board_get_match (self->board))
                           ? _ ("Click anywhere to continue your game")
                           : _ ("Click anywhere to start"),
                       TRUE);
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
  dress_curtain (self);
  if (!is_new)
    return;

  self->covered_at = g_get_monotonic_time ();
  llk_board_area_set_covered (self->area, cover != LLK_COVER_NONE);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), cover != LLK_COVER_WELCOME);
  gtk_widget_set_visible (shown, TRUE);
  if (root != NULL && gtk_widget_get_visible (GTK_WIDGET (self))
      && (focus == NULL || gtk_widget_is_ancestor (focus, GTK_WIDGET (self))))
    gtk_widget_grab_focus (shown);
  gtk_widget_set_visible (hidden, FALSE);
}

static void
lift_curtain (LlkPage *self)
{
  const gboolean is_result = self->cover == LLK_COVER_END || self->cover == LLK_COVER_BETWEEN;
  const int double_click_ms = llk_pointer_get_double_click_ms (GTK_WIDGET (self));

  if (is_result
      && (llk_board_get_busy (self->board)
          || g_get_monotonic_time () - self->covered_at
                 < (double_click_ms + END_GUARD_MARGIN_MS) * G_TIME_SPAN_MILLISECOND))
    return;

  if (self->cover == LLK_COVER_END)
    llk_page_new_game (self);
  else
    {
      if (is_result)
        llk_board_play_verb (self->board, llk_board_get_match (self->board)->summary.way_on);
      llk_page_resume (self);
    }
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
    view->klass->illustrate (
        view, self->cover == LLK_COVER_WELCOME ? LLK_SCENE_WELCOME : llk_page_get_result_scene (self), cr,
        (LlkRect){ 0, 0, width, height });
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
