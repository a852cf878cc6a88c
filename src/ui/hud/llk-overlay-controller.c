#include "ui/hud/llk-overlay-controller.h"

#include "games/llk-descriptions.h"
#include "ui/board/llk-key-bindings.h"
#include "ui/hud/llk-result-view.h"

#include <glib/gi18n.h>

/* A game ends under a player who is still clicking or tapping, so a result goes only after a rest. */
#define REST_US (700 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  LlkHudObserver parent;
  LlkPhase phase;    /* as last seen */
  gint64 clicked_at; /* or when the phase began */
  gint64 tapped_at;
} Cover;

static LlkScene
get_scene (const LlkHud *hud)
{
  if (llk_hud_has_result (hud))
    return llk_result_view_get_scene (hud);
  if (llk_session_get_phase (hud->session) == LLK_PHASE_PAUSED)
    return LLK_SCENE_PAUSED;
  return llk_session_has_card (hud->session) ? LLK_SCENE_START : LLK_SCENE_WELCOME;
}

/* A player who has changed the keys knows them. */
static const char *
get_first_keys (const LlkHud *hud)
{
  g_autoptr (GVariant) own =
      llk_key_bindings_can_bind (hud->settings) ? g_settings_get_user_value (hud->settings, "keys") : NULL;

  return hud->game->start_screen != NULL && own == NULL ? _ (hud->game->start_screen->keys) : NULL;
}

static void
list_start_offers (const LlkHud *hud, LlkOffer *offers)
{
  const LlkOffer *own = hud->activity->type->start_offers;

  for (int i = 0; i < LLK_MAX_OFFERS && own[i].label != NULL; i++)
    offers[i] = (LlkOffer){ _ (own[i].label), own[i].action };
  if (hud->game->start_screen != NULL)
    hud->game->start_screen->list_other_modes (llk_hud_get_match (hud)->log->options, offers);
}

/* A timed game's card offers its other modes, and any other the other games. */
static void
show_first_screen (const LlkHud *hud, const LlkView *view)
{
  const LlkMatch *match = llk_hud_get_match (hud);
  g_auto (LlkCaption) caption = hud->game->describe_scene (view, get_scene (hud));
  g_autoptr (GPtrArray) actions = g_ptr_array_new_with_free_func (g_free);
  LlkCard card = { caption.title,
                   caption.body,
                   TRUE,
                   .facts = get_first_keys (hud),
                   .aside = _ ("Also play"),
                   .prompt = llk_match_is_under_way (match) ? _ ("Click anywhere to continue your game")
                                                            : _ ("Click anywhere to start") };

  if (get_scene (hud) == LLK_SCENE_START)
    {
      card.aside = NULL;
      list_start_offers (hud, card.others);
    }
  for (const LlkGame *const *game = llk_descriptions; card.aside != NULL && *game != NULL; game++)
    if (*game != hud->game)
      {
        char *action = g_strconcat ("win.game::", (*game)->rules->id, NULL);

        card.others[actions->len] = (LlkOffer){ _ ((*game)->rules->title), action };
        g_ptr_array_add (actions, action);
      }
  llk_overlay_show (hud->overlay, &card, NULL);
}

static void
update (Cover *self)
{
  const LlkHud *hud = self->parent.hud;
  const LlkPhase phase = llk_session_get_phase (hud->session);
  const LlkView *view = llk_board_pane_get_view (hud->pane);
  const gboolean is_covered = llk_hud_is_covered (hud);
  GtkRoot *root = gtk_widget_get_root (hud->screen);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (phase != self->phase)
    self->clicked_at = g_get_monotonic_time ();
  self->phase = phase;
  /* The menu pauses a timed game, so the picture is where a style chosen there is first seen. */
  if (phase == LLK_PHASE_PAUSED)
    llk_overlay_show (
        hud->overlay,
        &(LlkCard){ _ ("Paused"), .has_picture = TRUE, .prompt = _ ("Click anywhere to resume") }, NULL);
  else if (phase == LLK_PHASE_READY && view != NULL)
    show_first_screen (hud, view);
  if (is_covered == gtk_widget_get_visible (GTK_WIDGET (hud->overlay)))
    return;

  /* The focus moves while both are there, so that it never leaves the screen. */
  gtk_widget_set_visible (GTK_WIDGET (hud->overlay), TRUE);
  llk_board_pane_set_covered (hud->pane, FALSE);
  if (root != NULL && gtk_widget_get_visible (hud->screen)
      && (focus == NULL || gtk_widget_is_ancestor (focus, hud->screen)))
    gtk_widget_grab_focus (hud->screen);
  gtk_widget_set_visible (GTK_WIDGET (hud->overlay), is_covered);
  llk_board_pane_set_covered (hud->pane, is_covered);
}

static void
go_on (const LlkHud *hud)
{
  if (llk_hud_has_result (hud) && llk_board_get_busy (llk_session_get_board (hud->session)))
    return;
  if (llk_session_get_phase (hud->session) == LLK_PHASE_OVER)
    gtk_widget_activate_action (hud->screen, llk_hud_get_again_action (hud), NULL);
  else
    llk_session_go_on (hud->session);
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

/* On a board that stays in view, Space is left to the board. */
static gboolean
on_key_pressed (Cover *self, guint keyval)
{
  const LlkHud *hud = self->parent.hud;
  const gint64 now = g_get_monotonic_time ();
  const gboolean has_rested = now - self->tapped_at >= REST_US;
  const gboolean goes_on = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter
                           || (keyval == GDK_KEY_space && llk_hud_is_covered (hud));

  if (!llk_hud_has_result (hud) || (goes_on && hud->game->rules->real_time))
    self->tapped_at = now;
  if (!llk_hud_has_result (hud) || !goes_on)
    return GDK_EVENT_PROPAGATE;
  if (has_rested && GTK_IS_BUTTON (gtk_root_get_focus (gtk_widget_get_root (hud->screen))))
    return GDK_EVENT_PROPAGATE;
  if (has_rested)
    go_on (hud);
  return GDK_EVENT_STOP;
}

/* Sees each press before the widget under it does. */
static void
on_pressed (GtkGestureSingle *gesture, int n_press, double x, double y, Cover *self)
{
  const LlkHud *hud = self->parent.hud;
  const gint64 now = g_get_monotonic_time ();
  const gboolean is_hasty = llk_hud_has_result (hud) && now - self->clicked_at < REST_US;
  const gboolean is_plain = gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_PRIMARY;
  GtkWidget *target = gtk_widget_pick (hud->screen, x, y, GTK_PICK_DEFAULT);
  const gboolean is_control = target == NULL || gtk_widget_get_ancestor (target, GTK_TYPE_BUTTON) != NULL
                              || gtk_widget_get_ancestor (target, GTK_TYPE_SCROLLBAR) != NULL
                              || gtk_widget_get_ancestor (target, LLK_TYPE_NOTICE) != NULL;
  const gboolean is_on_overlay = target != NULL && gtk_widget_is_ancestor (target, GTK_WIDGET (hud->overlay));
  const gboolean is_ours = is_control ? is_hasty && is_on_overlay
                                      : llk_hud_is_covered (hud) || (llk_hud_has_result (hud) && is_plain);

  self->clicked_at = now;
  gtk_gesture_set_state (GTK_GESTURE (gesture),
                         is_ours ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  if (!is_hasty && (is_ours || is_on_overlay))
    llk_board_area_ignore_echo (llk_board_pane_get_area (hud->pane),
                                gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture)));
  if (!is_hasty && is_ours)
    go_on (hud);
}

static void
on_draw_picture (const LlkHud *hud, cairo_t *cr, int width, int height)
{
  LlkView *view = llk_board_pane_get_view (hud->pane);
  g_auto (LlkResultText) result = llk_hud_get_result (hud);
  LlkScene scene;

  if (view == NULL || result.n_stars > 0)
    return;
  scene = get_scene (hud);
  if (scene == LLK_SCENE_WON && !result.is_victory)
    scene = LLK_SCENE_PAUSED; /* the plain picture */
  view->klass->illustrate (view, scene, cr, (LlkRect){ 0, 0, width, height });
}

void
llk_overlay_controller_attach (const LlkHud *hud)
{
  Cover *self = llk_hud_add_observer (hud, sizeof *self);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *escape = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (escape),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_callback_action_new (on_escape, (gpointer) hud, NULL)));
  gtk_widget_add_controller (hud->screen, escape);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (hud->screen, keys);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (hud->screen, GTK_EVENT_CONTROLLER (click));

  g_signal_connect_swapped (hud->overlay, "draw-picture", G_CALLBACK (on_draw_picture), (gpointer) hud);
  g_signal_connect_swapped (hud->overlay, "activate", G_CALLBACK (go_on), (gpointer) hud);
  g_signal_connect_swapped (hud->session, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (hud->session, "notify", G_CALLBACK (update), self);
  g_signal_connect_swapped (hud->settings, "changed", G_CALLBACK (update), self);
  update (self);
}
