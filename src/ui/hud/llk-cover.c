#include "ui/hud/llk-cover.h"

#include "games/llk-games.h"
#include "ui/board/llk-keys.h"
#include "ui/board/llk-pointer.h"
#include "ui/hud/llk-result.h"

#include <glib/gi18n.h>

/* Long enough that the rest of a winning double-click, however slow, cannot dismiss the result. */
#define END_GUARD_MARGIN_MS 250

typedef struct
{
  LlkHudObserver parent;
  LlkPhase phase; /* as last seen */
  gint64 since;
} Cover;

/* A player who has changed the keys knows them. */
static const char *
get_first_keys (const LlkHud *hud)
{
  g_autoptr (GVariant) own =
      llk_keys_can_bind (hud->settings) ? g_settings_get_user_value (hud->settings, "keys") : NULL;

  return hud->game->first_keys != NULL && own == NULL ? _ (hud->game->first_keys) : NULL;
}

static void
dress (const LlkHud *hud, LlkPhase phase)
{
  const LlkView *view = llk_pane_get_view (hud->pane);
  g_auto (LlkCaption) caption = { 0 };

  gtk_widget_set_visible (GTK_WIDGET (llk_curtain_get_footer (hud->curtain)), phase == LLK_PHASE_READY);

  /* The menu pauses a timed game, so the picture is where a style chosen there is first seen. */
  if (phase == LLK_PHASE_PAUSED)
    llk_curtain_set (hud->curtain, _ ("Paused"), NULL, _ ("Click anywhere to resume"),
                     llk_session_is_timed (hud->session));
  else if (llk_hud_has_result (hud))
    {
      caption = llk_result_describe (hud);
      llk_curtain_set (hud->curtain, caption.title, caption.body, llk_result_get_prompt (hud), TRUE);
    }
  else if (view != NULL)
    {
      g_autofree char *body = NULL;

      caption = hud->game->describe_scene (view, LLK_SCENE_WELCOME);
      body = g_strjoin ("\n", caption.body, get_first_keys (hud), NULL);
      llk_curtain_set (hud->curtain, caption.title, body,
                       llk_match_is_under_way (llk_hud_get_match (hud))
                           ? _ ("Click anywhere to continue your game")
                           : _ ("Click anywhere to start"),
                       TRUE);
    }

  /* A result is announced, after the move that brought it. */
  llk_curtain_introduce (hud->curtain, llk_hud_has_result (hud) ? _ ("Result") : NULL);
}

static void
update (Cover *self)
{
  const LlkHud *hud = self->parent.hud;
  const LlkPhase phase = llk_session_get_phase (hud->session);
  const gboolean is_covered = llk_hud_is_covered (hud);
  GtkRoot *root = gtk_widget_get_root (hud->screen);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (phase != self->phase)
    self->since = g_get_monotonic_time ();
  self->phase = phase;
  if (is_covered)
    dress (hud, phase);
  if (is_covered == gtk_widget_get_visible (GTK_WIDGET (hud->curtain)))
    return;

  /* The focus moves while both are there, so that it never leaves the screen. */
  gtk_widget_set_visible (GTK_WIDGET (hud->curtain), TRUE);
  llk_pane_set_covered (hud->pane, FALSE);
  if (root != NULL && gtk_widget_get_visible (hud->screen)
      && (focus == NULL || gtk_widget_is_ancestor (focus, hud->screen)))
    gtk_widget_grab_focus (hud->screen);
  gtk_widget_set_visible (GTK_WIDGET (hud->curtain), is_covered);
  llk_pane_set_covered (hud->pane, is_covered);
}

static void
lift (Cover *self)
{
  const LlkHud *hud = self->parent.hud;
  const gint64 now = g_get_monotonic_time ();
  const int guard_ms = llk_pointer_get_double_click_ms (hud->screen) + END_GUARD_MARGIN_MS;

  if (!llk_hud_has_result (hud)
      || (!llk_board_get_busy (llk_session_get_board (hud->session))
          && now - self->since >= guard_ms * G_TIME_SPAN_MILLISECOND))
    llk_session_go_on (hud->session);
  /* A real-time game ends under a player who is still tapping, so there it takes a rest first. */
  else if (hud->game->rules->real_time)
    self->since = now;
}

static gboolean
on_escape (GtkWidget *screen, GVariant *arguments, gpointer data)
{
  const LlkHud *hud = data;

  if (llk_session_get_phase (hud->session) == LLK_PHASE_PAUSED)
    llk_session_resume (hud->session);
  else if (!llk_hud_is_covered (hud) && hud->game->rules->real_time)
    llk_session_pause (hud->session);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
on_pressed (Cover *self, int n_press, double x, double y)
{
  const LlkHud *hud = self->parent.hud;
  GtkWidget *target = gtk_widget_pick (hud->screen, x, y, GTK_PICK_DEFAULT);

  if (!llk_hud_is_covered (hud)
      || (target != NULL && gtk_widget_get_ancestor (target, GTK_TYPE_BUTTON) != NULL))
    return;
  llk_board_area_ignore_echo (llk_pane_get_area (hud->pane), (LlkPoint){ x, y });
  lift (self);
}

static void
on_draw_picture (const LlkHud *hud, cairo_t *cr, int width, int height)
{
  LlkView *view = llk_pane_get_view (hud->pane);

  if (view != NULL)
    view->klass->illustrate (view, llk_hud_has_result (hud) ? llk_result_get_scene (hud) : LLK_SCENE_WELCOME,
                             cr, (LlkRect){ 0, 0, width, height });
}

static void
offer_other_games (const LlkHud *hud)
{
  GtkBox *footer = llk_curtain_get_footer (hud->curtain);

  gtk_box_append (footer, gtk_label_new (_ ("Also play")));
  for (const LlkRules *const *rules = llk_games; *rules != NULL; rules++)
    if (*rules != hud->game->rules)
      gtk_box_append (footer,
                      g_object_new (GTK_TYPE_BUTTON, "label", _ ((*rules)->title), "action-target",
                                    g_variant_new_string ((*rules)->id), "action-name", "win.game", NULL));
}

void
llk_cover_attach (const LlkHud *hud)
{
  Cover *self = llk_hud_add_observer (hud, sizeof *self);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *keys = gtk_shortcut_controller_new ();

  offer_other_games (hud);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_callback_action_new (on_escape, (gpointer) hud, NULL)));
  gtk_widget_add_controller (hud->screen, keys);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (hud->screen, GTK_EVENT_CONTROLLER (click));
  g_signal_connect_swapped (hud->curtain, "draw-picture", G_CALLBACK (on_draw_picture), (gpointer) hud);
  g_signal_connect_swapped (hud->curtain, "activate", G_CALLBACK (lift), self);

  g_signal_connect_swapped (hud->session, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (hud->session, "notify", G_CALLBACK (update), self);
  g_signal_connect_swapped (hud->settings, "changed", G_CALLBACK (update), self);
  update (self);
}
