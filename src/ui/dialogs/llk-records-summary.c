#include "ui/dialogs/llk-records-summary.h"

#include "model/activities/llk-result-text.h"
#include "ui/dialogs/llk-record-row.h"
#include "ui/dialogs/llk-records-chart.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>

#define N_RECENT 5

G_DECLARE_FINAL_TYPE (LlkRecordsSummary, llk_records_summary, LLK, RECORDS_SUMMARY, GtkBox)

struct _LlkRecordsSummary
{
  GtkBox parent_instance;
  GtkWidget *totals;
  GtkWidget *played;
  GtkWidget *win_rate;
  GtkWidget *streak;
  GtkWidget *best_streak;
  GtkWidget *daily_streak;
  AdwPreferencesGroup *chart;
  AdwPreferencesGroup *best;
  AdwPreferencesGroup *assisted;
  AdwPreferencesGroup *recent;
  GtkWidget *show_all;
};

G_DEFINE_FINAL_TYPE (LlkRecordsSummary, llk_records_summary, GTK_TYPE_BOX)

/* @gauge holds a label for the value and one with the name. */
static void
show_total (GtkWidget *gauge, GString *spoken, guint number, gboolean is_percentage)
{
  /* Translators: a percentage. */
  g_autofree char *value =
      is_percentage ? g_strdup_printf (_ ("%u%%"), number) : g_strdup_printf ("%u", number);
  const char *name = gtk_label_get_text (GTK_LABEL (gtk_widget_get_last_child (gauge)));

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (gauge)), value);
  gtk_widget_set_visible (gauge, TRUE);
  g_string_append_printf (spoken, "%s%s: %s", spoken->len > 0 ? ", " : "", name, value);
}

/* Lists all of @games with their places if they are @ranked, or else the last few, newest first. */
static void
add_list (AdwPreferencesGroup *section, const LlkGame *game, const GPtrArray *games, gboolean ranked)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  for (guint i = 0; i < (ranked ? games->len : MIN (games->len, N_RECENT)); i++)
    {
      GtkWidget *row =
          llk_record_row_new (game, games->pdata[ranked ? i : games->len - 1 - i], ranked ? i + 1 : 0);
      GtkWidget *item =
          g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", row, "activatable", FALSE, "selectable", FALSE, NULL);

      llk_accessible_name_set_by_labels (item);
      gtk_list_box_append (GTK_LIST_BOX (list), item);
    }
  gtk_widget_add_css_class (list, "boxed-list");
  if (llk_accessible_name_is_old_gtk ())
    llk_accessible_name_set (list, adw_preferences_group_get_title (section));
  adw_preferences_group_add (section, list);
  gtk_widget_set_visible (GTK_WIDGET (section), games->len > 0);
}

static void
llk_records_summary_class_init (LlkRecordsSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "records-summary.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsSummary, totals);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsSummary, played);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsSummary, win_rate);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsSummary, streak);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsSummary, best_streak);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsSummary, daily_streak);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsSummary, chart);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsSummary, best);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsSummary, assisted);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsSummary, recent);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsSummary, show_all);
}

static void
llk_records_summary_init (LlkRecordsSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_preferences_group_set_description (self->assisted, _ (llk_help_definition));
}

GtkWidget *
llk_records_summary_new (const LlkGame *game, const LlkRecords *records, const LlkRecordGroup *group,
                         const GDate *today)
{
  LlkRecordsSummary *self = g_object_new (llk_records_summary_get_type (), NULL);
  const LlkRecord *first = group->games->pdata[0];
  GtkWidget *chart = llk_records_chart_new (group);
  g_autoptr (GString) spoken = g_string_new (NULL);

  show_total (self->played, spoken, group->games->len, FALSE);
  /* Some games that rank by score cannot be won at all. */
  if (group->n_won > 0 || first->ranking == LLK_RANK_BY_TIME)
    {
      show_total (self->win_rate, spoken, group->n_won * 100 / group->games->len, TRUE);
      show_total (self->streak, spoken, group->streak, FALSE);
      show_total (self->best_streak, spoken, group->best_streak, FALSE);
    }
  if (*first->date != '\0')
    show_total (self->daily_streak, spoken, llk_records_get_daily_streak (records, today), FALSE);
  llk_accessible_name_set (self->totals, spoken->str);

  gtk_widget_set_visible (GTK_WIDGET (self->chart), chart != NULL);
  if (chart != NULL)
    adw_preferences_group_add (self->chart, chart);
  add_list (self->best, game, group->best, TRUE);
  add_list (self->assisted, game, group->best_assisted, TRUE);
  add_list (self->recent, game, group->games, FALSE);
  gtk_widget_set_visible (self->show_all, group->games->len > N_RECENT);
  return GTK_WIDGET (self);
}
