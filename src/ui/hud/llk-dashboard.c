#include "ui/hud/llk-dashboard.h"

#include "ui/hud/llk-stat-label.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-shrink-bin.h"

#include <glib/gi18n.h>

struct _LlkDashboard
{
  LlkHudWidget parent_instance;
  GtkWidget *toggle;
  LlkStatLabel *figure;
  GtkDrawingArea *picture;
  LlkStatLabel *clock;
};

G_DEFINE_FINAL_TYPE (LlkDashboard, llk_dashboard, LLK_TYPE_HUD_WIDGET)

static void
llk_dashboard_update (LlkHudWidget *hud)
{
  LlkDashboard *self = LLK_DASHBOARD (hud);
  const LlkView *view = llk_board_pane_get_view (hud->pane);
  LlkFigure figures[LLK_MAX_FIGURES];
  g_autofree char *value = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self),
                          view != NULL && llk_session_get_phase (hud->activity->session) != LLK_PHASE_READY);
  if (view == NULL)
    return;
  hud->game->get_figures (view, figures);
  value = g_strdup_printf ("%d", figures[0].value);
  llk_stat_label_set (self->figure, figures[0].label, value, NULL);
  llk_stat_label_show_time (self->clock, hud->activity->board);
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
}

static void
draw_face (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const LlkHudWidget *hud = data;
  LlkView *view = llk_board_pane_get_view (hud->pane);

  if (view != NULL)
    hud->game->dashboard->draw_button (view, cr, (LlkRect){ 0, 0, width, height });
}

static void
llk_dashboard_setup (LlkHudWidget *hud)
{
  LlkDashboard *self = LLK_DASHBOARD (hud);
  const LlkDashboardForm *form = hud->game->dashboard;

  g_object_set (self->toggle, "action-name", form->toggle.action, "icon-name", form->toggle_icon,
                "tooltip-text", _ (form->toggle.label), NULL);
  llk_accessible_name_set (self->toggle, _ (form->toggle.label));
  gtk_drawing_area_set_draw_func (self->picture, draw_face, self, NULL);
  g_settings_bind (hud->activity->context->preferences, "show-clock", self->clock, "visible",
                   G_SETTINGS_BIND_GET);
}

static void
llk_dashboard_class_init (LlkDashboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  klass->parent_class.setup = llk_dashboard_setup;
  klass->parent_class.update = llk_dashboard_update;
  g_type_ensure (LLK_TYPE_SHRINK_BIN);
  g_type_ensure (LLK_TYPE_STAT_LABEL);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "dashboard.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkDashboard, toggle);
  gtk_widget_class_bind_template_child (widget_class, LlkDashboard, figure);
  gtk_widget_class_bind_template_child (widget_class, LlkDashboard, picture);
  gtk_widget_class_bind_template_child (widget_class, LlkDashboard, clock);
}

static void
llk_dashboard_init (LlkDashboard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
