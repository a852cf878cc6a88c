#include "ui/map/llk-finale-screen.h"

#include "core/llk-date-time.h"
#include "model/activities/llk-level-progress.h"
#include "model/map/llk-level-totals.h"
#include "ui/hud/llk-stat-label.h"
#include "ui/map/llk-finale-view.h"
#include "ui/screens/llk-page-layout.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-focusable-text.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-fit-label.h"
#include "ui/widgets/llk-shrink-bin.h"

#include <glib/gi18n.h>

struct _LlkFinaleScreen
{
  LlkMenuScreen parent_instance;
  GtkWidget *content;
  LlkFitLabel *headline;
  LlkFinaleView *view;
  GtkWidget *totals;
  LlkStatLabel *stars;
  LlkStatLabel *cleared;
  LlkStatLabel *perfect;
  LlkStatLabel *time;
  GtkWidget *onward;

  LlkActivity *activity;
};

G_DEFINE_FINAL_TYPE (LlkFinaleScreen, llk_finale_screen, LLK_TYPE_MENU_SCREEN)

static void
show_totals (LlkFinaleScreen *self, LlkLevelTotals totals)
{
  g_autofree char *stars = g_strdup_printf ("%u/%d", totals.n_stars, LLK_MAX_STARS * totals.n_levels);
  g_autofree char *cleared = g_strdup_printf ("%d/%d", totals.n_cleared, totals.n_levels);
  g_autofree char *perfect = g_strdup_printf ("%d", totals.n_perfect);
  g_autofree char *time = llk_format_time (totals.time_ms);

  llk_stat_label_set (self->stars, _ ("Stars"), stars, NULL);
  llk_stat_label_set (self->cleared, _ ("Levels Cleared"), cleared, _ ("Levels"));
  llk_stat_label_set (self->perfect, _ ("With Three Stars"), perfect, "★★★");
  /* Translators: the sum of the best time at each level, and a short name for it. */
  llk_stat_label_set (self->time, _ ("Total of Best Times"), time, _ ("Total Time"));
}

/* The leading button has the focus first, so it tells a screen reader what the screen shows. */
static void
describe (LlkFinaleScreen *self, LlkLevelTotals totals)
{
  g_autofree char *stars =
      llk_level_progress_describe_stars (totals.n_stars, LLK_MAX_STARS * (guint) totals.n_levels);
  g_autofree char *news = g_strjoin (" ", llk_fit_label_get_text (self->headline), stars, NULL);
  g_autofree char *figures =
      g_strjoin (". ", stars, llk_stat_label_get_text (self->cleared),
                 llk_stat_label_get_text (self->perfect), llk_stat_label_get_text (self->time), NULL);

  llk_accessible_name_set (GTK_WIDGET (self->view), _ ("The whole path of the Journey, with your stars"));
  llk_accessible_name_set (self->totals, figures);
  llk_accessible_name_describe (self->onward, news);
}

static const char *
get_title (LlkScreen *screen)
{
  return _ (LLK_FINALE_SCREEN (screen)->activity->type->home.title);
}

static gboolean
llk_finale_screen_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (LLK_FINALE_SCREEN (widget)->onward);
}

static void
llk_finale_screen_class_init (LlkFinaleScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = llk_finale_screen_grab_focus;
  LLK_SCREEN_CLASS (klass)->get_title = get_title;
  g_type_ensure (LLK_TYPE_FINALE_VIEW);
  g_type_ensure (LLK_TYPE_FIT_LABEL);
  g_type_ensure (LLK_TYPE_PASSAGE);
  g_type_ensure (LLK_TYPE_SHRINK_BIN);
  g_type_ensure (LLK_TYPE_STAT_LABEL);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "finale-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkFinaleScreen, content);
  gtk_widget_class_bind_template_child (widget_class, LlkFinaleScreen, headline);
  gtk_widget_class_bind_template_child (widget_class, LlkFinaleScreen, view);
  gtk_widget_class_bind_template_child (widget_class, LlkFinaleScreen, totals);
  gtk_widget_class_bind_template_child (widget_class, LlkFinaleScreen, stars);
  gtk_widget_class_bind_template_child (widget_class, LlkFinaleScreen, cleared);
  gtk_widget_class_bind_template_child (widget_class, LlkFinaleScreen, perfect);
  gtk_widget_class_bind_template_child (widget_class, LlkFinaleScreen, time);
  gtk_widget_class_bind_template_child (widget_class, LlkFinaleScreen, onward);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.map", NULL);
}

static void
llk_finale_screen_init (LlkFinaleScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  llk_page_layout_size_words (self->content);
}

LlkScreen *
llk_finale_screen_new (LlkActivity *journey)
{
  LlkFinaleScreen *self = g_object_new (LLK_TYPE_FINALE_SCREEN, NULL);
  const LlkLevelTotals totals = llk_level_totals_count (journey);
  g_autofree char *next_level = g_strdup_printf ("%d", llk_level_progress_find_trail_level (journey));

  self->activity = journey;
  llk_fit_label_set_text (self->headline, totals.n_perfect == totals.n_levels
                                              ? _ ("A Perfect Journey!")
                                              : _ ("You Reached the Summit!"));
  llk_finale_view_set_activity (self->view, journey);
  show_totals (self, totals);
  describe (self, totals);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->onward), "s", next_level);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->onward), "win.level");
  llk_menu_screen_set_content (LLK_MENU_SCREEN (self), journey->manager, self->content);
  return LLK_SCREEN (self);
}
