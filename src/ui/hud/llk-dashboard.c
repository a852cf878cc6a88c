#include "ui/hud/llk-dashboard.h"

#include "model/store/llk-settings.h"
#include "ui/hud/llk-stat-label.h"
#include "ui/system/llk-accessible-name.h"

#include <glib/gi18n.h>

typedef struct
{
  LlkHudObserver parent;
  GtkWidget *row;
  GtkWidget *figure;
  GtkWidget *picture;
  GtkWidget *clock;
} Dashboard;

static void
show_time (gpointer data)
{
  Dashboard *self = data;
  LlkBoard *board = llk_session_get_board (self->parent.hud->session);
  const gint64 time_ms = llk_board_get_time_ms (board);
  g_autofree char *text = llk_format_time (time_ms);

  llk_stat_label_set (self->clock, _ ("Time"), text, NULL);
  self->parent.timeout_id = llk_board_is_running (board) && gtk_widget_get_visible (self->clock)
                                ? g_timeout_add_once (1001 - time_ms % 1000, show_time, self)
                                : 0;
}

static void
update (Dashboard *self)
{
  const LlkHud *hud = self->parent.hud;
  const LlkView *view = llk_board_pane_get_view (hud->pane);
  LlkFigure figures[LLK_MAX_FIGURES];

  gtk_widget_set_visible (self->row, view != NULL && llk_session_get_phase (hud->session) != LLK_PHASE_READY);
  g_clear_handle_id (&self->parent.timeout_id, g_source_remove);
  if (view == NULL)
    return;
  hud->game->get_figures (view, figures);
  llk_stat_label_set_number (self->figure, figures[0].label, figures[0].value);
  gtk_widget_queue_draw (self->picture);
  show_time (self);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const LlkHud *hud = data;

  if (llk_board_pane_get_view (hud->pane) != NULL)
    hud->game->dashboard->draw_button (llk_board_pane_get_view (hud->pane), cr,
                                       (LlkRect){ 0, 0, width, height });
}

static GtkWidget *
add_button (GtkWidget *box, GType type, const char *action, const char *name)
{
  GtkWidget *button = g_object_new (type, "action-name", action, "tooltip-text", name, "focus-on-click",
                                    FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  llk_accessible_name_set (button, name);
  gtk_box_append (GTK_BOX (box), button);
  return button;
}

/* The button is the middle of a centre box, so it stays put whatever stands beside it. */
void
llk_dashboard_attach (const LlkHud *hud)
{
  const LlkDashboardForm *form = hud->game->dashboard;
  Dashboard *self = form != NULL ? llk_hud_add_observer (hud, sizeof *self) : NULL;
  g_autoptr (GSettings) preferences = NULL;
  GtkWidget *start;
  GtkWidget *middle;
  GtkWidget *end;

  if (self == NULL)
    return;
  start = g_object_new (GTK_TYPE_BOX, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
  middle = g_object_new (GTK_TYPE_BOX, "css-name", "face", NULL);
  end = g_object_new (GTK_TYPE_BOX, "hexpand", TRUE, "halign", GTK_ALIGN_START, NULL);
  self->row = g_object_new (GTK_TYPE_CENTER_BOX, "css-name", "dashboard", NULL);
  self->picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->picture), draw, (gpointer) hud, NULL);
  gtk_button_set_icon_name (
      GTK_BUTTON (add_button (start, GTK_TYPE_TOGGLE_BUTTON, form->toggle.action, _ (form->toggle.label))),
      form->toggle_icon);
  gtk_box_append (GTK_BOX (start), self->figure = llk_stat_label_new ());
  gtk_button_set_child (GTK_BUTTON (add_button (middle, GTK_TYPE_BUTTON, "win.new-game", _ ("Deal Again"))),
                        self->picture);
  gtk_box_append (GTK_BOX (end), self->clock = llk_stat_label_new ());
  gtk_center_box_set_start_widget (GTK_CENTER_BOX (self->row), start);
  gtk_center_box_set_center_widget (GTK_CENTER_BOX (self->row), middle);
  gtk_center_box_set_end_widget (GTK_CENTER_BOX (self->row), end);
  gtk_box_prepend (GTK_BOX (hud->screen), self->row);

  preferences = llk_settings_new (NULL);
  g_settings_bind (preferences, "show-clock", self->clock, "visible", G_SETTINGS_BIND_GET);
  g_signal_connect_swapped (hud->session, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (hud->session, "notify::phase", G_CALLBACK (update), self);
  update (self);
}
