#include "games/llk-games.h"
#include "ui/board/llk-keys.h"
#include "ui/board/llk-pointer.h"
#include "ui/screens/llk-page-private.h"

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

static gboolean
covers_a_result (LlkPage *self)
{
  return self->cover == LLK_COVER_END || self->cover == LLK_COVER_BETWEEN;
}

static void
dress_result (LlkPage *self)
{
  g_auto (LlkCaption) caption = llk_page_describe_result (self);

  llk_curtain_set (self->curtain, caption.title, caption.body, llk_page_get_result_prompt (self), TRUE);
}

/* A player who has changed the keys knows them. */
static const char *
get_first_keys (LlkPage *self)
{
  g_autoptr (GVariant) own =
      llk_keys_can_bind (self->settings) ? g_settings_get_user_value (self->settings, "keys") : NULL;

  return self->game->first_keys != NULL && own == NULL ? _ (self->game->first_keys) : NULL;
}

static void
dress_curtain (LlkPage *self)
{
  const LlkView *view = llk_board_area_get_view (self->area);

  gtk_widget_set_visible (GTK_WIDGET (llk_curtain_get_footer (self->curtain)),
                          self->cover == LLK_COVER_WELCOME);

  /* The menu pauses a timed game, so the picture is where a style chosen there is first seen. */
  if (self->cover == LLK_COVER_PAUSE)
    llk_curtain_set (self->curtain, _ ("Paused"), NULL, _ ("Click anywhere to resume"),
                     llk_page_is_timed (self));
  else if (covers_a_result (self))
    dress_result (self);
  else if (self->cover == LLK_COVER_WELCOME && view != NULL)
    {
      g_auto (LlkCaption) caption = view->klass->describe_scene (view, LLK_SCENE_WELCOME);
      g_autofree char *body = g_strjoin ("\n", caption.body, get_first_keys (self), NULL);

      llk_curtain_set (self->curtain, caption.title, body,
                       llk_match_is_under_way (llk_board_get_match (self->board))
                           ? _ ("Click anywhere to continue your game")
                           : _ ("Click anywhere to start"),
                       TRUE);
    }

  /* A result is announced, after the move that brought it. */
  if (self->cover != LLK_COVER_NONE)
    llk_curtain_introduce (self->curtain, covers_a_result (self) ? _ ("Result") : NULL);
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
  const gboolean is_result = covers_a_result (self);
  const gint64 now = g_get_monotonic_time ();
  const int guard_ms = llk_pointer_get_double_click_ms (GTK_WIDGET (self)) + END_GUARD_MARGIN_MS;

  if (is_result
      && (llk_board_get_busy (self->board) || now - self->covered_at < guard_ms * G_TIME_SPAN_MILLISECOND))
    {
      /* A real-time game ends under a player who is still tapping, so there it takes a rest first. */
      if (self->game->rules->real_time)
        self->covered_at = now;
      return;
    }

  if (self->cover == LLK_COVER_END)
    llk_page_new_game (self);
  else
    {
      if (is_result)
        llk_board_play_verb (self->board, llk_board_get_match (self->board)->summary.way_on);
      llk_page_resume (self);
    }
}

static gboolean
on_escape (GtkWidget *page, GVariant *arguments, gpointer data)
{
  LlkPage *self = LLK_PAGE (page);

  if (self->cover == LLK_COVER_PAUSE)
    llk_page_resume (self);
  else if (self->cover == LLK_COVER_NONE && self->game->rules->real_time)
    llk_page_pause (self);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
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
    view->klass->illustrate (view,
                             covers_a_result (self) ? llk_page_get_result_scene (self) : LLK_SCENE_WELCOME,
                             cr, (LlkRect){ 0, 0, width, height });
}

static void
offer_other_games (LlkPage *self)
{
  GtkBox *footer = llk_curtain_get_footer (self->curtain);

  gtk_box_append (footer, gtk_label_new (_ ("Also play")));
  for (const LlkRules *const *rules = llk_games; *rules != NULL; rules++)
    if (*rules != self->game->rules)
      gtk_box_append (footer,
                      g_object_new (GTK_TYPE_BUTTON, "label", _ ((*rules)->title), "action-target",
                                    g_variant_new_string ((*rules)->id), "action-name", "win.game", NULL));
}

void
llk_page_init_scenes (LlkPage *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *keys = gtk_shortcut_controller_new ();

  offer_other_games (self);
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys),
                                        gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                          gtk_callback_action_new (on_escape, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  g_signal_connect_swapped (self->curtain, "draw-picture", G_CALLBACK (on_draw_picture), self);
  g_signal_connect_swapped (self->curtain, "activate", G_CALLBACK (lift_curtain), self);
}
