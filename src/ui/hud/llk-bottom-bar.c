#include "ui/hud/llk-bottom-bar.h"

#include "core/llk-date-time.h"
#include "ui/hud/llk-bottom-bar-layout.h"
#include "ui/hud/llk-stat-label.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>

/* A hint that comes sooner than this does not make its button flicker. */
#define THINKING_DELAY_MS 150

/* An icon over a label. */
G_DECLARE_FINAL_TYPE (LlkBarButton, llk_bar_button, LLK, BAR_BUTTON, GtkButton)

struct _LlkBarButton
{
  GtkButton parent_instance;
  GtkWidget *spinner; /* replaces the icon while it is visible */
  GtkImage *icon;
  GtkWidget *cost;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (LlkBarButton, llk_bar_button, GTK_TYPE_BUTTON)

static void
llk_bar_button_class_init (LlkBarButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "bar-button.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkBarButton, spinner);
  gtk_widget_class_bind_template_child (widget_class, LlkBarButton, icon);
  gtk_widget_class_bind_template_child (widget_class, LlkBarButton, cost);
  gtk_widget_class_bind_template_child (widget_class, LlkBarButton, label);
}

static void
llk_bar_button_init (LlkBarButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

struct _LlkBottomBar
{
  LlkHudWidget parent_instance;
  LlkBottomBarLayout *layout;
  GtkBox *figures;
  LlkStatLabel *clock;
  GtkWidget *buttons;

  /* These are made when they are first shown, which keeps them out of the launch. */
  LlkStatLabel *stats[LLK_MAX_FIGURES];
  LlkBarButton *undo;
  LlkBarButton *hint;
  LlkBarButton *relief;
  LlkBarButton *watch;
  LlkBarButton *pause;
  guint thinking_id;
};

G_DEFINE_FINAL_TYPE (LlkBottomBar, llk_bottom_bar, LLK_TYPE_HUD_WIDGET)

static void
set_icon_and_label (LlkBarButton *button, const char *icon, const char *label)
{
  /* Setting even the same icon would lay the window out again. */
  if (g_strcmp0 (gtk_image_get_icon_name (button->icon), icon) == 0)
    return;
  gtk_image_set_from_icon_name (button->icon, icon);
  gtk_label_set_text (button->label, label);
  llk_accessible_name_set (GTK_WIDGET (button), label);
}

static LlkBarButton *
add_button (LlkBottomBar *self, const char *action, const char *icon, const char *label)
{
  LlkBarButton *button = g_object_new (llk_bar_button_get_type (), "action-name", action, NULL);

  gtk_box_append (GTK_BOX (self->buttons), GTK_WIDGET (button));
  set_icon_and_label (button, icon, label);
  return button;
}

static void
set_thinking (LlkBottomBar *self, gboolean is_thinking)
{
  if (self->hint == NULL || gtk_widget_get_visible (self->hint->spinner) == is_thinking)
    return;
  gtk_widget_set_visible (self->hint->spinner, is_thinking);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->hint), GTK_ACCESSIBLE_STATE_BUSY, is_thinking, -1);
  if (is_thinking)
    llk_message_bar_announce (self->parent_instance.messages, _ ("Thinking…"));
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

static void
add_buttons (LlkBottomBar *self, const LlkGame *game)
{
  if (llk_rules_have_undo (game->rules))
    self->undo = add_button (self, "win.undo", "llk-undo-symbolic", _ ("Undo"));
  if (game->rules->solver != NULL)
    self->hint = add_button (self, "win.hint", "llk-hint-symbolic", _ ("Hint"));
  if (game->relief != NULL)
    self->relief =
        add_button (self, game->relief->button.action, game->relief->icon, _ (game->relief->button.label));
  self->watch = add_button (self, "win.watch", "llk-play-symbolic", _ ("Watch Replay"));
  self->pause = add_button (self, "win.pause", "llk-pause-symbolic", _ ("Pause"));
  add_button (self, "win.new-game", "llk-new-game-symbolic", _ ("New Game"));
}

/* @widget is NULL if the game has no use for it. */
static void
set_visible (gpointer widget, gboolean is_visible)
{
  if (widget != NULL)
    gtk_widget_set_visible (widget, is_visible);
}

static void
show_cost (LlkBarButton *button, gboolean costs_life)
{
  const char *text = costs_life ? _ ("Costs a life") : NULL;

  if (button == NULL || gtk_widget_get_visible (button->cost) == costs_life)
    return;
  gtk_widget_set_visible (button->cost, costs_life);
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), text);
  llk_accessible_name_describe (GTK_WIDGET (button), text);
}

static void
update_buttons (LlkBottomBar *self, LlkPhase phase)
{
  const LlkHudWidget *hud = &self->parent_instance;
  const LlkMatch *match = llk_board_get_match (hud->activity->board);

  if (self->pause == NULL)
    add_buttons (self, hud->game);
  set_visible (self->undo, match != NULL ? match->summary.allows_undo || match->summary.is_endless
                                         : !hud->game->rules->real_time);
  set_visible (self->hint, phase != LLK_PHASE_OVER);
  set_visible (self->relief, phase != LLK_PHASE_OVER);
  set_visible (self->pause, phase != LLK_PHASE_OVER);
  set_visible (self->watch, phase == LLK_PHASE_OVER);
  if (phase == LLK_PHASE_PAUSED)
    set_icon_and_label (self->pause, "llk-play-symbolic", _ ("Resume"));
  else
    set_icon_and_label (self->pause, "llk-pause-symbolic", _ ("Pause"));
  show_cost (self->relief, match != NULL && match->summary.relief_costs_life);
}

static char *
format_figure (const LlkFigure *figure)
{
  return figure->is_time ? llk_format_time ((gint64) figure->value * 1000)
                         : g_strdup_printf ("%d", figure->value);
}

static void
show_figure (LlkBottomBar *self, guint index, const LlkFigure *figure)
{
  g_autofree char *value = format_figure (figure);

  for (guint i = 0; self->stats[index] == NULL; i++)
    if (self->stats[i] == NULL)
      {
        self->stats[i] = g_object_new (LLK_TYPE_STAT_LABEL, "visible", FALSE, NULL);
        gtk_widget_insert_before (GTK_WIDGET (self->stats[i]), GTK_WIDGET (self->figures),
                                  GTK_WIDGET (self->clock));
      }
  llk_stat_label_set (self->stats[index], figure->label, value, NULL);
}

/* The figures and the clock are left out where the dashboard or the scoreboard shows them. */
static void
update_figures (LlkBottomBar *self)
{
  const LlkHudWidget *hud = &self->parent_instance;
  const LlkView *view = llk_board_pane_get_view (hud->pane);
  LlkFigure figures[LLK_MAX_FIGURES] = { 0 };
  gboolean shows_clock = hud->game->dashboard == NULL
                         && g_settings_get_boolean (hud->activity->context->preferences, "show-clock");
  const guint n_figures =
      view != NULL && hud->game->dashboard == NULL ? hud->game->get_figures (view, figures) : 0;

  for (guint i = 0; i < LLK_MAX_FIGURES; i++)
    {
      const gboolean is_shown = i < n_figures && !figures[i].is_on_scoreboard;

      if (is_shown)
        show_figure (self, i, &figures[i]);
      else if (i < n_figures)
        shows_clock = FALSE;
      set_visible (self->stats[i], is_shown);
    }
  set_visible (self->clock, shows_clock);
  if (shows_clock)
    llk_stat_label_show_time (self->clock, hud->activity->board);
}

static void
update_visibility (LlkBottomBar *self)
{
  set_visible (self, gtk_widget_get_visible (self->buttons)
                         || llk_message_bar_has_message (self->parent_instance.messages));
}

static void
llk_bottom_bar_update (LlkHudWidget *hud)
{
  LlkBottomBar *self = LLK_BOTTOM_BAR (hud);
  const LlkPhase phase = llk_session_get_phase (hud->activity->session);
  const gboolean has_controls = !llk_hud_shows_overlay (hud->activity) || phase == LLK_PHASE_PAUSED;

  if (has_controls)
    {
      update_figures (self);
      update_buttons (self, phase);
    }
  set_visible (self->buttons, has_controls);
  update_visibility (self);
}

char *
llk_bottom_bar_describe (LlkBottomBar *self, gboolean with_clock)
{
  const LlkHudWidget *hud = &self->parent_instance;
  const LlkView *view = llk_board_pane_get_view (hud->pane);
  LlkFigure figures[LLK_MAX_FIGURES];
  const guint n_figures = view != NULL ? hud->game->get_figures (view, figures) : 0;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_figures; i++)
    {
      g_autofree char *value = format_figure (&figures[i]);

      g_string_append_printf (text, "%s: %s. ", figures[i].label, value);
    }
  if (with_clock)
    {
      llk_stat_label_show_time (self->clock, hud->activity->board);
      g_string_append_printf (text, "%s. ", llk_stat_label_get_text (self->clock));
    }
  return g_string_free (text, FALSE);
}

static void
llk_bottom_bar_setup (LlkHudWidget *hud)
{
  const LlkGame *game = hud->game;

  llk_bottom_bar_layout_set_n_buttons (LLK_BOTTOM_BAR (hud)->layout, 2 + !game->rules->real_time
                                                                         + (game->rules->solver != NULL)
                                                                         + (game->relief != NULL));
  g_signal_connect_object (hud->activity->context->preferences, "changed::show-clock",
                           G_CALLBACK (llk_bottom_bar_update), hud, G_CONNECT_SWAPPED);
  g_signal_connect_object (llk_session_get_advisor (hud->activity->session), "changed",
                           G_CALLBACK (on_advisor_changed), hud, G_CONNECT_SWAPPED);
}

static void
llk_bottom_bar_dispose (GObject *object)
{
  g_clear_handle_id (&LLK_BOTTOM_BAR (object)->thinking_id, g_source_remove);
  G_OBJECT_CLASS (llk_bottom_bar_parent_class)->dispose (object);
}

static void
llk_bottom_bar_class_init (LlkBottomBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_bottom_bar_dispose;
  klass->parent_class.setup = llk_bottom_bar_setup;
  klass->parent_class.update = llk_bottom_bar_update;
  g_type_ensure (LLK_TYPE_BOTTOM_BAR_LAYOUT);
  g_type_ensure (LLK_TYPE_STAT_LABEL);
  gtk_widget_class_set_css_name (widget_class, "bar");
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "bottom-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkBottomBar, layout);
  gtk_widget_class_bind_template_child (widget_class, LlkBottomBar, figures);
  gtk_widget_class_bind_template_child (widget_class, LlkBottomBar, clock);
  gtk_widget_class_bind_template_child (widget_class, LlkBottomBar, buttons);
  gtk_widget_class_bind_template_callback (widget_class, update_visibility);
}

static void
llk_bottom_bar_init (LlkBottomBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
