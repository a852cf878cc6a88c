#include "ui/hud/llk-bar-buttons.h"

#include "ui/system/llk-double-click.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-button-content.h"
#include "ui/widgets/llk-menu-button.h"

#include <glib/gi18n.h>

#define SPACING 4

/* A hint that comes sooner than this does not make its button flicker. */
#define THINKING_DELAY_MS 150

/* From left to right. */
typedef enum
{
  BUTTON_HINT,
  BUTTON_RELIEF,
  BUTTON_PAUSE,
  BUTTON_UNDO,
  BUTTON_SECOND, /* of a result */
  BUTTON_MORE,
  BUTTON_MAIN,
  N_BUTTONS
} Button;

struct _LlkBarButtons
{
  LlkHudWidget parent_instance;
  LlkButtonContent *contents[N_BUTTONS]; /* each is made when it is first shown, to keep the launch short */
  guint thinking_id;
};

G_DEFINE_FINAL_TYPE (LlkBarButtons, llk_bar_buttons, LLK_TYPE_HUD_WIDGET)

/* NULL unless it is showing. */
static GtkWidget *
get_button (const LlkBarButtons *self, Button which)
{
  GtkWidget *button;

  if (self->contents[which] == NULL)
    return NULL;
  button = llk_button_content_get_button (self->contents[which]);
  return gtk_widget_get_visible (button) ? button : NULL;
}

static void
add_button (LlkBarButtons *self, Button which)
{
  GtkWidget *button = which == BUTTON_MORE ? llk_menu_button_new () : gtk_button_new ();
  GtkWidget *before = NULL;

  for (Button i = 0; i < which; i++)
    if (self->contents[i] != NULL)
      before = llk_button_content_get_button (self->contents[i]);
  gtk_widget_insert_after (button, GTK_WIDGET (self), before);
  self->contents[which] = llk_button_content_new (button);

  if (which == BUTTON_MORE)
    gtk_menu_button_set_direction (GTK_MENU_BUTTON (button), GTK_ARROW_UP);

  /* Only Undo is meant to be clicked several times in a row. */
  if (which != BUTTON_UNDO && which != BUTTON_MORE)
    g_signal_connect (button, "clicked", llk_double_click_ignore_second, NULL);
}

/* @offer is translated. */
static void
set_button (LlkBarButtons *self, Button which, gboolean is_shown, const char *icon, LlkOffer offer)
{
  GtkWidget *button;

  if (is_shown && self->contents[which] == NULL)
    add_button (self, which);
  if (self->contents[which] == NULL)
    return;
  button = llk_button_content_get_button (self->contents[which]);
  if (!is_shown && gtk_widget_get_focus_child (GTK_WIDGET (self)) == button)
    gtk_widget_activate_action (button, "window.focus-game", NULL);
  gtk_widget_set_visible (button, is_shown);
  if (!is_shown)
    return;
  llk_button_content_set (self->contents[which], icon, offer.label);
  if (offer.action != NULL)
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), offer.action);
}

static void
set_thinking (LlkBarButtons *self, gboolean is_thinking)
{
  if (self->contents[BUTTON_HINT] == NULL)
    return;
  if (llk_button_content_set_busy (self->contents[BUTTON_HINT], is_thinking) && is_thinking)
    llk_message_bar_announce (self->parent_instance.messages, _ ("Thinking…"));
}

static void
show_thinking (gpointer data)
{
  LlkBarButtons *self = data;

  self->thinking_id = 0;
  set_thinking (self, TRUE);
}

static void
on_advisor_changed (LlkBarButtons *self, LlkAdvisor *advisor)
{
  if (!llk_advisor_seeks_hint (advisor))
    {
      g_clear_handle_id (&self->thinking_id, g_source_remove);
      set_thinking (self, FALSE);
    }
  else if (self->thinking_id == 0)
    self->thinking_id = g_timeout_add_once (THINKING_DELAY_MS, show_thinking, self);
}

static void
show_costs (LlkBarButtons *self)
{
  LlkActivity *activity = self->parent_instance.activity;
  const LlkMatch *match = llk_activity_get_match (activity);

  for (Button i = BUTTON_HINT; i <= BUTTON_UNDO; i++)
    {
      if (self->contents[i] == NULL || i == BUTTON_PAUSE)
        continue;
      if (i == BUTTON_RELIEF && match != NULL && match->summary.relief_costs_life)
        llk_button_content_set_cost (self->contents[i], "−♥", _ ("Costs a life"));
      else if (llk_activity_help_costs_stars (activity))
        llk_button_content_set_cost (self->contents[i], "−★",
                                     _ ("With help, this level earns only one star"));
      else
        llk_button_content_set_cost (self->contents[i], NULL, NULL);
    }
}

/* A stuck board's message leads on, so the first buttons go. The others stay where they are. */
static void
make_way_for_message (LlkBarButtons *self)
{
  const gboolean is_stuck = llk_hud_is_stuck (self->parent_instance.activity);

  for (Button i = BUTTON_HINT; i <= BUTTON_PAUSE; i++)
    {
      GtkWidget *button = get_button (self, i);

      if (button == NULL)
        continue;
      if (is_stuck && gtk_widget_is_focus (button))
        gtk_widget_activate_action (button, "window.focus-game", NULL);
      if (gtk_widget_get_child_visible (button) == is_stuck)
        gtk_widget_queue_resize (GTK_WIDGET (self));
      gtk_widget_set_child_visible (button, !is_stuck);
    }
}

static gboolean
has_undo (const LlkHudWidget *hud)
{
  const LlkMatch *match = llk_activity_get_match (hud->activity);

  if (match == NULL)
    return hud->game->rules->real_time == NULL;
  return llk_rules_have_undo (hud->game->rules) && (match->summary.allows_undo || match->summary.is_endless);
}

static void
llk_bar_buttons_update (LlkHudWidget *hud)
{
  LlkBarButtons *self = LLK_BAR_BUTTONS (hud);
  const LlkPhase phase = llk_session_get_shown_phase (hud->activity->session);
  const LlkRelief *relief = hud->game->relief;
  const char *new_game = llk_activity_name_new_game (hud->activity);
  const gboolean is_open = phase != LLK_PHASE_OVER;

  /* During an ending, the buttons stay as they were. */
  if (!llk_hud_shows_controls (hud->activity) || phase != llk_session_get_phase (hud->activity->session))
    return;
  set_button (self, BUTTON_UNDO, has_undo (hud), "llk-undo-symbolic", (LlkOffer){ _ ("Undo"), "win.undo" });
  set_button (self, BUTTON_HINT, is_open && hud->game->rules->solver != NULL, "llk-hint-symbolic",
              (LlkOffer){ _ ("Hint"), "win.hint" });
  if (relief != NULL)
    set_button (self, BUTTON_RELIEF, is_open, relief->icon,
                (LlkOffer){ _ (relief->button.label), relief->button.action });
  if (phase == LLK_PHASE_PAUSED)
    set_button (self, BUTTON_PAUSE, TRUE, "llk-play-symbolic", (LlkOffer){ _ ("Resume"), "win.pause" });
  else
    set_button (self, BUTTON_PAUSE, is_open, "llk-pause-symbolic", (LlkOffer){ _ ("Pause"), "win.pause" });
  llk_widget_set_css_class (GTK_WIDGET (self), "result", !is_open);
  show_costs (self);
  make_way_for_message (self);
  if (!is_open)
    return;
  set_button (self, BUTTON_SECOND, FALSE, NULL, (LlkOffer){ NULL });
  set_button (self, BUTTON_MORE, FALSE, NULL, (LlkOffer){ NULL });
  set_button (self, BUTTON_MAIN, TRUE,
              g_str_equal (new_game, _ ("Try Again")) ? "view-refresh-symbolic" : "llk-new-game-symbolic",
              (LlkOffer){ new_game, "win.new-game" });
}

/* After a loss, Undo takes the second button's place. */
void
llk_bar_buttons_show_result (LlkBarButtons *self, const LlkCard *card)
{
  set_button (self, BUTTON_SECOND, card->second.label != NULL && get_button (self, BUTTON_UNDO) == NULL,
              "llk-play-symbolic", card->second);
  set_button (self, BUTTON_MORE, TRUE, "view-more-horizontal-symbolic", (LlkOffer){ _ ("More") });
  set_button (self, BUTTON_MAIN, TRUE, "llk-new-game-symbolic", card->main);
  llk_menu_button_offer (GTK_MENU_BUTTON (get_button (self, BUTTON_MORE)), card->menu);
}

static void
llk_bar_buttons_setup (LlkHudWidget *hud)
{
  g_signal_connect_object (llk_session_get_advisor (hud->activity->session), "changed",
                           G_CALLBACK (on_advisor_changed), hud, G_CONNECT_SWAPPED);
  g_signal_connect_object (hud->activity->board, "noted", G_CALLBACK (show_costs), hud, G_CONNECT_SWAPPED);
}

typedef struct
{
  int n_buttons;
  int least;   /* with all as wide as the widest icon */
  int natural; /* with their labels */
} Row;

static Row
measure_row (const LlkBarButtons *self)
{
  Row row = { 0 };

  for (Button i = 0; i < N_BUTTONS; i++)
    if (get_button (self, i) != NULL)
      {
        int least = 0;
        int natural = 0;

        gtk_widget_measure (get_button (self, i), GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL,
                            NULL);
        row = (Row){ row.n_buttons + 1, MAX (row.least, least), row.natural + natural + SPACING };
      }
  return (Row){ row.n_buttons, MAX (0, row.n_buttons * (row.least + SPACING) - SPACING),
                MAX (0, row.natural - SPACING) };
}

static void
llk_bar_buttons_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  const Row row =
      orientation == GTK_ORIENTATION_HORIZONTAL ? measure_row (LLK_BAR_BUTTONS (widget)) : (Row){ 0 };

  *minimum = row.least;
  *natural = MAX (row.least, row.natural);
}

static void
llk_bar_buttons_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LlkBarButtons *self = LLK_BAR_BUTTONS (widget);
  const Row row = measure_row (self);
  const gboolean is_compact = width < row.natural;
  const gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int x = 0;

  for (Button i = 0; i < N_BUTTONS; i++)
    if (get_button (self, i) != NULL)
      {
        int own = 0;

        gtk_widget_measure (get_button (self, i), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &own, NULL, NULL);
        own += (width - row.natural) / row.n_buttons;
        if (is_compact)
          own = (width + SPACING) / row.n_buttons - SPACING;
        llk_button_content_set_compact (self->contents[i], is_compact);
        gtk_widget_size_allocate (get_button (self, i),
                                  &(GtkAllocation){ is_mirrored ? width - x - own : x, 0, own, height }, -1);
        x += own + SPACING;
      }
}

static void
llk_bar_buttons_dispose (GObject *object)
{
  g_clear_handle_id (&LLK_BAR_BUTTONS (object)->thinking_id, g_source_remove);
  G_OBJECT_CLASS (llk_bar_buttons_parent_class)->dispose (object);
}

static void
llk_bar_buttons_class_init (LlkBarButtonsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_bar_buttons_dispose;
  widget_class->measure = llk_bar_buttons_measure;
  widget_class->size_allocate = llk_bar_buttons_size_allocate;
  klass->parent_class.setup = llk_bar_buttons_setup;
  klass->parent_class.update = llk_bar_buttons_update;
  gtk_widget_class_set_css_name (widget_class, "buttons");
}

static void
llk_bar_buttons_init (LlkBarButtons *self)
{
}
