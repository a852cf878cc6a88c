#include "ui/hud/llk-bottom-bar.h"

#include "core/llk-date-time.h"
#include "core/llk-text.h"
#include "ui/hud/llk-bar-buttons.h"
#include "ui/hud/llk-bottom-bar-layout.h"
#include "ui/hud/llk-stat-label.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-fit-label.h"
#include "ui/widgets/llk-shrink-bin.h"

struct _LlkBottomBar
{
  LlkHudWidget parent_instance;
  LlkBottomBarLayout *layout;
  GtkWidget *figures;
  LlkStatLabel *clock;
  GtkWidget *result;
  LlkFitLabel *headline;
  LlkFitLabel *verdict;
  LlkComboMeter *combo;
  GtkWidget *buttons;

  LlkStatLabel *stats[LLK_MAX_FIGURES]; /* each is made when it is first shown, to keep the launch short */
};

G_DEFINE_FINAL_TYPE (LlkBottomBar, llk_bottom_bar, LLK_TYPE_HUD_WIDGET)

/* @widget is NULL if it has not been needed yet. */
static void
set_visible (gpointer widget, gboolean is_visible)
{
  if (widget != NULL)
    gtk_widget_set_visible (widget, is_visible);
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
        gtk_widget_insert_before (GTK_WIDGET (self->stats[i]), self->figures, GTK_WIDGET (self->clock));
      }
  llk_stat_label_set (self->stats[index], figure->label, value, NULL);
}

/* One link is not yet worth a word, since it scores nothing here. */
static void
update_combo (LlkBottomBar *self, gboolean is_on_scoreboard)
{
  LlkComboReading combo = llk_hud_read_combo (&self->parent_instance);

  if (is_on_scoreboard || combo.count < 2)
    combo.count = 0;
  llk_combo_meter_show (self->combo, &combo);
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
  update_combo (self, figures[0].is_on_scoreboard);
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
  const gboolean has_controls = llk_hud_shows_controls (hud->activity);
  const gboolean has_result = has_controls && llk_hud_has_result (hud->activity);

  if (has_controls)
    update_figures (self);
  set_visible (self->result, has_result);
  gtk_widget_set_halign (self->figures, has_result ? GTK_ALIGN_START : GTK_ALIGN_CENTER);
  llk_widget_set_css_class (GTK_WIDGET (self), "stuck", llk_hud_is_stuck (hud->activity));
  set_visible (self->buttons, has_controls);
  update_visibility (self);
}

void
llk_bottom_bar_show_result (LlkBottomBar *self, const LlkCard *card)
{
  g_autofree char *headline = LLK_JOIN ("  ", card->title, card->figure);
  g_autofree char *verdict = LLK_JOIN (" · ", card->verdict, card->body, card->fact);
  g_autofree char *name = LLK_JOIN (" · ", card->title, card->figure, verdict);

  llk_fit_label_set_text (self->headline, headline);
  llk_fit_label_set_text (self->verdict, verdict);
  llk_accessible_name_set (self->result, name);
  llk_widget_set_css_class (self->result, "record", card->celebrates);
  llk_bar_buttons_show_result (LLK_BAR_BUTTONS (self->buttons), card);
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
  g_object_set (LLK_BOTTOM_BAR (hud)->buttons, "activity", hud->activity, NULL);
}

static void
llk_bottom_bar_class_init (LlkBottomBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  klass->parent_class.setup = llk_bottom_bar_setup;
  klass->parent_class.update = llk_bottom_bar_update;
  g_type_ensure (LLK_TYPE_BAR_BUTTONS);
  g_type_ensure (LLK_TYPE_BOTTOM_BAR_LAYOUT);
  g_type_ensure (LLK_TYPE_COMBO_METER);
  g_type_ensure (LLK_TYPE_FIT_LABEL);
  g_type_ensure (LLK_TYPE_SHRINK_BIN);
  g_type_ensure (LLK_TYPE_STAT_LABEL);
  gtk_widget_class_set_css_name (widget_class, "bar");
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "bottom-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkBottomBar, layout);
  gtk_widget_class_bind_template_child (widget_class, LlkBottomBar, figures);
  gtk_widget_class_bind_template_child (widget_class, LlkBottomBar, clock);
  gtk_widget_class_bind_template_child (widget_class, LlkBottomBar, result);
  gtk_widget_class_bind_template_child (widget_class, LlkBottomBar, headline);
  gtk_widget_class_bind_template_child (widget_class, LlkBottomBar, verdict);
  gtk_widget_class_bind_template_child (widget_class, LlkBottomBar, combo);
  gtk_widget_class_bind_template_child (widget_class, LlkBottomBar, buttons);
  gtk_widget_class_bind_template_callback (widget_class, update_visibility);
}

static void
llk_bottom_bar_init (LlkBottomBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
