#include "ui/hud/llk-bottom-bar.h"

#include "core/llk-locale.h"
#include "model/store/llk-settings.h"
#include "ui/hud/llk-bottom-bar-layout.h"
#include "ui/hud/llk-stat-label.h"
#include "ui/system/llk-accessible-name.h"

#include <glib/gi18n.h>

/* A hint that comes sooner than this does not make its button flicker. */
#define THINKING_DELAY_MS 150

typedef struct
{
  GtkWidget *widget; /* NULL in a game that has no use for it */
  GtkImage *icon;
  GtkLabel *cost;
  GtkLabel *label;
} Button;

struct _LlkBottomBar
{
  GtkWidget parent_instance;
  GtkWidget *figures;
  LlkMessageBar *messages;
  GtkWidget *buttons;
  GtkWidget *gauges[LLK_MAX_FIGURES];
  GtkWidget *clock;
  Button undo;
  Button hint;
  GtkWidget *spinner; /* takes the place of its icon */
  Button relief;
  Button watch;
  Button pause;
  const LlkGame *game;
  LlkSession *session;
  GSettings *preferences;
  gboolean has_score_state;
  gboolean is_bare;
  guint timeout_id;
  guint thinking_id;
};

G_DEFINE_FINAL_TYPE (LlkBottomBar, llk_bottom_bar, GTK_TYPE_WIDGET)

/* A game with a time bar shows the time that is left, until it is over. Returns the clock's name. */
static const char *
read_clock (LlkBottomBar *self, gint64 *shown_ms, guint *next_ms)
{
  LlkBoard *board = llk_session_get_board (self->session);
  const LlkMatch *match = llk_board_get_match (board);
  const gboolean counts_down = match != NULL && match->summary.allowance_ms > 0 && !llk_match_is_over (match);
  const gint64 time_ms = llk_board_get_time_ms (board);

  *shown_ms = counts_down ? MAX (0, match->summary.deadline_ms - time_ms) + 999 : time_ms;
  *next_ms = counts_down ? *shown_ms % 1000 + 2 : 1001 - *shown_ms % 1000;
  return counts_down ? _ ("Time Left") : _ ("Time");
}

static void
show_clock (gpointer data)
{
  LlkBottomBar *self = data;
  gint64 shown_ms;
  guint next_ms;
  const char *name = read_clock (self, &shown_ms, &next_ms);
  g_autofree char *text = llk_format_time (shown_ms);

  llk_stat_label_set (self->clock, name, text, NULL);
  self->timeout_id = llk_board_is_running (llk_session_get_board (self->session))
                         ? g_timeout_add_once (next_ms, show_clock, self)
                         : 0;
}

static void
update_clock (LlkBottomBar *self)
{
  const gboolean shows = !self->has_score_state && self->game->dashboard == NULL
                         && g_settings_get_boolean (self->preferences, "show-clock");

  gtk_widget_set_visible (self->clock, shows);
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  if (shows)
    show_clock (self);
}

static void
dress_button (const Button *button, const char *icon, const char *label)
{
  /* Setting even the same icon would lay the window out again. */
  if (g_strcmp0 (gtk_image_get_icon_name (button->icon), icon) == 0)
    return;
  gtk_image_set_from_icon_name (button->icon, icon);
  gtk_label_set_text (button->label, label);
  llk_accessible_name_set (button->widget, label);
}

static Button
add_button (LlkBottomBar *self, const char *action, const char *icon, const char *label)
{
  GtkBox *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, "spacing", 1, NULL);
  GtkBox *top = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  const Button button = {
    g_object_new (GTK_TYPE_BUTTON, "action-name", action, "focus-on-click", FALSE, "hexpand", TRUE, "child",
                  lines, NULL),
    g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
    g_object_new (GTK_TYPE_LABEL, "css-name", "cost", "label", "−♥", "visible", FALSE, "accessible-role",
                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
    g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
  };

  gtk_box_append (top, GTK_WIDGET (button.icon));
  gtk_box_append (top, GTK_WIDGET (button.cost));
  gtk_box_append (lines, GTK_WIDGET (top));
  gtk_box_append (lines, GTK_WIDGET (button.label));
  gtk_box_append (GTK_BOX (self->buttons), button.widget);
  dress_button (&button, icon, label);
  return button;
}

static void
add_hint_button (LlkBottomBar *self)
{
  self->hint = add_button (self, "win.hint", "llk-hint-symbolic", _ ("Hint"));
  self->spinner = g_object_new (GTK_TYPE_SPINNER, "visible", FALSE, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->hint.icon))), self->spinner);
}

static void
set_thinking (LlkBottomBar *self, gboolean is_thinking)
{
  if (self->spinner == NULL || gtk_widget_get_visible (self->spinner) == is_thinking)
    return;
  g_object_set (self->spinner, "visible", is_thinking, "spinning", is_thinking, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->hint.icon), !is_thinking);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->hint.widget), GTK_ACCESSIBLE_STATE_BUSY, is_thinking,
                               -1);
  if (is_thinking)
    llk_message_bar_announce (self->messages, _ ("Thinking…"));
}

static void
show_thinking (gpointer data)
{
  LlkBottomBar *self = data;

  self->thinking_id = 0;
  set_thinking (self, TRUE);
}

static void
on_advisor_changed (LlkBottomBar *self, LlkAdvisor *advisor)
{
  if (!llk_advisor_seeks_hint (advisor))
    {
      g_clear_handle_id (&self->thinking_id, g_source_remove);
      set_thinking (self, FALSE);
    }
  else if (self->thinking_id == 0)
    self->thinking_id = g_timeout_add_once (THINKING_DELAY_MS, show_thinking, self);
}

/* They are made when they are first shown, which keeps them out of the launch. */
static void
add_buttons (LlkBottomBar *self)
{
  const LlkRelief *relief = self->game->relief;

  if (llk_rules_have_undo (self->game->rules))
    self->undo = add_button (self, "win.undo", "llk-undo-symbolic", _ ("Undo"));
  if (self->game->rules->solver != NULL)
    add_hint_button (self);
  if (relief != NULL)
    self->relief = add_button (self, relief->button.action, relief->icon, _ (relief->button.label));
  self->watch = add_button (self, "win.watch", "llk-play-symbolic", _ ("Watch Replay"));
  self->pause = add_button (self, "win.pause", "llk-pause-symbolic", _ ("Pause"));
  add_button (self, "win.new-game", "llk-new-game-symbolic", _ ("New Game"));
}

static void
show_button (const Button *button, gboolean shows)
{
  if (button->widget != NULL)
    gtk_widget_set_visible (button->widget, shows);
}

static void
show_cost (const Button *button, gboolean costs_life)
{
  if (button->widget == NULL || gtk_widget_get_visible (GTK_WIDGET (button->cost)) == costs_life)
    return;
  gtk_widget_set_visible (GTK_WIDGET (button->cost), costs_life);
  gtk_widget_set_tooltip_text (button->widget, costs_life ? _ ("Costs a life") : NULL);
  llk_accessible_name_describe (button->widget, costs_life ? _ ("Costs a life") : NULL);
}

static void
update_buttons (LlkBottomBar *self)
{
  const LlkMatch *match = llk_board_get_match (llk_session_get_board (self->session));
  const LlkPhase phase = llk_session_get_phase (self->session);

  if (self->pause.widget == NULL)
    add_buttons (self);
  show_button (&self->undo, match != NULL ? match->summary.allows_undo || match->summary.is_endless
                                          : !self->game->rules->real_time);
  show_button (&self->hint, phase != LLK_PHASE_OVER);
  show_button (&self->relief, phase != LLK_PHASE_OVER);
  show_button (&self->pause, phase != LLK_PHASE_OVER);
  show_button (&self->watch, phase == LLK_PHASE_OVER);
  if (phase == LLK_PHASE_PAUSED)
    dress_button (&self->pause, "llk-play-symbolic", _ ("Resume"));
  else
    dress_button (&self->pause, "llk-pause-symbolic", _ ("Pause"));
  show_cost (&self->relief, match != NULL && match->summary.relief_costs_life);
}

static void
update_visibility (LlkBottomBar *self)
{
  gtk_widget_set_visible (self->figures, !self->is_bare);
  gtk_widget_set_visible (self->buttons, !self->is_bare);
  gtk_widget_set_visible (GTK_WIDGET (self), !self->is_bare || llk_message_bar_has_message (self->messages));
}

static char *
format_figure (const LlkFigure *figure)
{
  return figure->is_time ? llk_format_time ((gint64) figure->value * 1000)
                         : g_strdup_printf ("%d", figure->value);
}

void
llk_bottom_bar_update (LlkBottomBar *self, const LlkView *view, gboolean is_bare)
{
  LlkFigure figures[LLK_MAX_FIGURES] = { 0 };
  const guint n_figures =
      view != NULL && !is_bare && self->game->dashboard == NULL ? self->game->get_figures (view, figures) : 0;

  self->is_bare = is_bare;
  self->has_score_state = FALSE;
  for (guint i = 0; i < LLK_MAX_FIGURES; i++)
    {
      self->has_score_state |= i < n_figures && figures[i].is_on_scoreboard;
      gtk_widget_set_visible (self->gauges[i], i < n_figures && !figures[i].is_on_scoreboard);
      if (gtk_widget_get_visible (self->gauges[i]))
        {
          g_autofree char *value = format_figure (&figures[i]);

          llk_stat_label_set (self->gauges[i], figures[i].label, value, NULL);
        }
    }
  update_clock (self);
  if (!is_bare)
    update_buttons (self);
  update_visibility (self);
}

char *
llk_bottom_bar_describe (LlkBottomBar *self, const LlkView *view, gboolean with_clock)
{
  LlkFigure figures[LLK_MAX_FIGURES];
  const guint n_figures = view != NULL ? self->game->get_figures (view, figures) : 0;
  GString *text = g_string_new (NULL);
  gint64 shown_ms;
  guint next_ms;
  const char *name = read_clock (self, &shown_ms, &next_ms);
  g_autofree char *time = llk_format_time (shown_ms);

  for (guint i = 0; i < n_figures; i++)
    {
      g_autofree char *value = format_figure (&figures[i]);

      g_string_append_printf (text, "%s: %s. ", figures[i].label, value);
    }
  if (with_clock)
    g_string_append_printf (text, "%s: %s. ", name, time);
  return g_string_free (text, FALSE);
}

void
llk_bottom_bar_set_game (LlkBottomBar *self, const LlkGame *game, LlkSession *session)
{
  self->game = game;
  self->session = g_object_ref (session);
  llk_bottom_bar_layout_set_n_buttons (
      LLK_BOTTOM_BAR_LAYOUT (gtk_widget_get_layout_manager (GTK_WIDGET (self))),
      2 + !game->rules->real_time + (game->rules->solver != NULL) + (game->relief != NULL));
  g_signal_connect_object (self->preferences, "changed::show-clock", G_CALLBACK (update_clock), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (llk_session_get_advisor (session), "changed", G_CALLBACK (on_advisor_changed),
                           self, G_CONNECT_SWAPPED);
}

LlkMessageBar *
llk_bottom_bar_get_messages (LlkBottomBar *self)
{
  return self->messages;
}

static void
llk_bottom_bar_dispose (GObject *object)
{
  LlkBottomBar *self = LLK_BOTTOM_BAR (object);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_clear_handle_id (&self->thinking_id, g_source_remove);
  self->spinner = NULL;
  g_clear_object (&self->session);
  g_clear_object (&self->preferences);
  while (gtk_widget_get_first_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (GTK_WIDGET (self)));
  G_OBJECT_CLASS (llk_bottom_bar_parent_class)->dispose (object);
}

static void
llk_bottom_bar_class_init (LlkBottomBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = llk_bottom_bar_dispose;
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), LLK_TYPE_BOTTOM_BAR_LAYOUT);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "bar");
}

static void
llk_bottom_bar_init (LlkBottomBar *self)
{
  self->preferences = llk_settings_new (NULL);
  self->figures = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  self->messages = g_object_new (LLK_TYPE_MESSAGE_BAR, NULL);
  self->buttons = g_object_new (GTK_TYPE_BOX, "css-name", "buttons", "spacing", 4, NULL);
  for (guint i = 0; i < LLK_MAX_FIGURES; i++)
    gtk_box_append (GTK_BOX (self->figures), self->gauges[i] = llk_stat_label_new ());
  gtk_box_append (GTK_BOX (self->figures), self->clock = llk_stat_label_new ());
  gtk_widget_set_parent (self->figures, GTK_WIDGET (self));
  gtk_widget_set_parent (GTK_WIDGET (self->messages), GTK_WIDGET (self));
  gtk_widget_set_parent (self->buttons, GTK_WIDGET (self));
  g_signal_connect_swapped (self->messages, "notify::has-message", G_CALLBACK (update_visibility), self);
}
