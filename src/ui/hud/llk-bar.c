#include "ui/hud/llk-bar.h"

#include "model/play/llk-settings.h"
#include "ui/hud/llk-wrap-layout.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *box;
  GtkLabel *value;
  GtkLabel *label;
} Gauge;

struct _LlkBar
{
  GtkWidget parent_instance;

  GtkBox *figures;
  GtkWidget *warning;
  GtkWidget *buttons;
  GtkWidget *undo;
  GtkWidget *hint;
  GtkWidget *relief;
  GtkImage *relief_icon;
  GtkLabel *relief_label;
  GtkWidget *watch;
  GtkWidget *pause;
  GtkImage *pause_icon;
  GtkLabel *pause_label;
  Gauge gauges[LLK_MAX_FIGURES];
  Gauge clock;

  const LlkGame *game;
  LlkBoard *board;
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (LlkBar, llk_bar, GTK_TYPE_WIDGET)

static guint warning_clicked_signal;

char *
llk_format_time (gint64 time_ms)
{
  const int seconds = (int) (time_ms / 1000);

  if (seconds >= 3600)
    return g_strdup_printf ("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
  return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
}

static Gauge
add_gauge (LlkBar *self)
{
  const Gauge gauge = {
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-name", "gauge", "valign",
                  GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL),
    g_object_new (GTK_TYPE_LABEL, "width-chars", 4, NULL),
    g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
  };

  gtk_widget_add_css_class (GTK_WIDGET (gauge.value), "value");
  gtk_widget_add_css_class (GTK_WIDGET (gauge.label), "name");
  gtk_box_append (GTK_BOX (gauge.box), GTK_WIDGET (gauge.value));
  gtk_box_append (GTK_BOX (gauge.box), GTK_WIDGET (gauge.label));
  gtk_widget_insert_before (gauge.box, GTK_WIDGET (self->figures), self->warning);
  return gauge;
}

static void
set_gauge (const Gauge *gauge, const char *label, const char *value)
{
  g_autofree char *both = NULL;

  if (g_str_equal (gtk_label_get_text (gauge->value), value)
      && g_str_equal (gtk_label_get_text (gauge->label), label))
    return;
  both = g_strdup_printf ("%s: %s", label, value);
  gtk_label_set_text (gauge->label, label);
  gtk_label_set_text (gauge->value, value);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gauge->box), GTK_ACCESSIBLE_PROPERTY_LABEL, both, -1);
}

static void update_clock (LlkBar *self);

static void
on_second (gpointer data)
{
  LlkBar *self = data;

  self->timeout_id = 0;
  update_clock (self);
}

/* A game with a time bar shows the time that is left, until it is over. */
static void
update_clock (LlkBar *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);
  const gboolean counts_down =
      match != NULL && match->summary.allowance_ms > 0 && !llk_status_is_over (match->summary.status);
  const gint64 time_ms = llk_board_get_time_ms (self->board);
  const gint64 shown_ms = counts_down ? MAX (0, match->summary.deadline_ms - time_ms) + 999 : time_ms;
  g_autofree char *text = llk_format_time (shown_ms);

  set_gauge (&self->clock, counts_down ? _ ("Time Left") : _ ("Time"), text);
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  if (llk_board_is_running (self->board))
    self->timeout_id =
        g_timeout_add_once (counts_down ? shown_ms % 1000 + 2 : 1001 - shown_ms % 1000, on_second, self);
}

/* A game shows only the buttons that it has a use for. */
static void
choose_buttons (LlkBar *self, const LlkMatch *match)
{
  const gboolean is_over = llk_status_is_over (match->summary.status);

  gtk_widget_set_visible (self->undo, match->summary.allows_undo);
  gtk_widget_set_visible (self->hint, !is_over && match->log->rules->think != NULL);
  gtk_widget_set_visible (self->relief, !is_over && self->game->relief != NULL);
  gtk_widget_set_visible (self->pause, !is_over);
  gtk_widget_set_visible (self->watch, is_over);
}

void
llk_bar_set_game (LlkBar *self, const LlkGame *game)
{
  self->game = game;
  if (game->relief == NULL)
    return;
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->relief), game->relief->button.action);
  gtk_image_set_from_icon_name (self->relief_icon, game->relief->icon);
  gtk_label_set_text (self->relief_label, _ (game->relief->button.label));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->relief), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (game->relief->button.label), -1);
}

void
llk_bar_update (LlkBar *self, LlkBoard *board, const LlkView *view, gboolean paused)
{
  const char *icon = paused ? "llk-play-symbolic" : "llk-pause-symbolic";
  LlkFigure figures[LLK_MAX_FIGURES];
  const guint n_figures = view != NULL ? self->game->get_figures (view, figures) : 0;

  g_set_object (&self->board, board);
  for (guint i = 0; i < LLK_MAX_FIGURES; i++)
    {
      gtk_widget_set_visible (self->gauges[i].box, i < n_figures);
      if (i < n_figures)
        {
          g_autofree char *value = g_strdup_printf ("%d", figures[i].value);

          set_gauge (&self->gauges[i], figures[i].label, value);
        }
    }
  update_clock (self);

  if (llk_board_get_match (board) != NULL)
    choose_buttons (self, llk_board_get_match (board));

  /* Setting even the same icon would lay the window out again. */
  if (g_strcmp0 (gtk_image_get_icon_name (self->pause_icon), icon) != 0)
    gtk_image_set_from_icon_name (self->pause_icon, icon);
  gtk_label_set_text (self->pause_label, paused ? _ ("Resume") : _ ("Pause"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->pause), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (self->pause_label), -1);
}

char *
llk_bar_describe (LlkBar *self, gboolean with_clock)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i <= LLK_MAX_FIGURES; i++)
    {
      const Gauge *gauge = i < LLK_MAX_FIGURES ? &self->gauges[i] : &self->clock;

      if (i < LLK_MAX_FIGURES ? gtk_widget_get_visible (gauge->box) : with_clock)
        g_string_append_printf (text, "%s: %s. ", gtk_label_get_text (gauge->label),
                                gtk_label_get_text (gauge->value));
    }
  return g_string_free (text, FALSE);
}

void
llk_bar_set_warning (LlkBar *self, gboolean warning)
{
  gtk_widget_set_visible (self->warning, warning);
}

gboolean
llk_bar_find_room (LlkBar *self, GtkWidget *parent, int wanted, GdkRectangle *room)
{
  const int width = gtk_widget_get_width (parent);
  graphene_rect_t buttons;
  graphene_rect_t figures;
  int beside;

  if (!gtk_widget_get_visible (GTK_WIDGET (self))
      || !gtk_widget_compute_bounds (self->buttons, parent, &buttons)
      || !gtk_widget_compute_bounds (GTK_WIDGET (self->figures), parent, &figures)
      || buttons.origin.y > figures.origin.y)
    return FALSE;

  beside = (int) (buttons.origin.x > figures.origin.x ? buttons.origin.x
                                                      : width - buttons.origin.x - buttons.size.width);
  room->width = MAX (MIN (wanted, width), beside - (int) figures.size.width);
  room->x =
      buttons.origin.x > figures.origin.x ? MAX (0, beside - room->width) : width - MAX (beside, room->width);
  room->y = 0;
  room->height = gtk_widget_get_height (parent);
  return TRUE;
}

static void
on_warning_clicked (LlkBar *self)
{
  g_signal_emit (self, warning_clicked_signal, 0);
}

static void
llk_bar_dispose (GObject *object)
{
  LlkBar *self = LLK_BAR (object);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_clear_object (&self->board);
  gtk_widget_dispose_template (GTK_WIDGET (self), LLK_TYPE_BAR);
  G_OBJECT_CLASS (llk_bar_parent_class)->dispose (object);
}

static void
llk_bar_class_init (LlkBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_bar_dispose;
  warning_clicked_signal =
      g_signal_new ("warning-clicked", LLK_TYPE_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, "/com/example/Lianliankan/ui/bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkBar, figures);
  gtk_widget_class_bind_template_child (widget_class, LlkBar, buttons);
  gtk_widget_class_bind_template_child (widget_class, LlkBar, warning);
  gtk_widget_class_bind_template_callback (widget_class, on_warning_clicked);
  gtk_widget_class_bind_template_child (widget_class, LlkBar, undo);
  gtk_widget_class_bind_template_child (widget_class, LlkBar, hint);
  gtk_widget_class_bind_template_child (widget_class, LlkBar, relief);
  gtk_widget_class_bind_template_child (widget_class, LlkBar, relief_icon);
  gtk_widget_class_bind_template_child (widget_class, LlkBar, relief_label);
  gtk_widget_class_bind_template_child (widget_class, LlkBar, watch);
  gtk_widget_class_bind_template_child (widget_class, LlkBar, pause);
  gtk_widget_class_bind_template_child (widget_class, LlkBar, pause_icon);
  gtk_widget_class_bind_template_child (widget_class, LlkBar, pause_label);
  gtk_widget_class_set_layout_manager_type (widget_class, LLK_TYPE_WRAP_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "bar");
}

static void
llk_bar_init (LlkBar *self)
{
  g_autoptr (GSettings) settings = llk_settings_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < LLK_MAX_FIGURES; i++)
    self->gauges[i] = add_gauge (self);
  self->clock = add_gauge (self);
  g_settings_bind (settings, "show-clock", self->clock.box, "visible",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
}
