#include "ui/dialogs/llk-records-dialog.h"

#include "model/store/llk-records-file.h"
#include "ui/dialogs/llk-question.h"
#include "ui/dialogs/llk-record-row.h"
#include "ui/dialogs/llk-records-chart.h"
#include "ui/system/llk-naming.h"
#include "ui/system/llk-speech.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define WIDTH 520
#define HEIGHT 720
#define N_RECENT 5

#define LLK_TYPE_RECORDS_DIALOG (llk_records_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LlkRecordsDialog, llk_records_dialog, LLK, RECORDS_DIALOG, AdwWindow)

struct _LlkRecordsDialog
{
  AdwWindow parent_instance;

  GtkWidget *back;
  GtkWidget *clear;
  GtkWidget *warning;
  GtkLabel *problem;
  GtkWidget *empty;
  GtkStack *stack;
  GtkDropDown *chooser;
  AdwBin *summary;
  GtkListView *history;

  const LlkGame *game;
  char *playing; /* the group to begin at, or NULL */
  GCancellable *loading;
  LlkRecords *records;
  const LlkRecordGroup *group;
};

G_DEFINE_FINAL_TYPE (LlkRecordsDialog, llk_records_dialog, ADW_TYPE_WINDOW)

static void
add_total (GtkWidget *totals, GString *spoken, const char *name, guint number, gboolean is_percentage)
{
  /* Translators: a percentage. */
  g_autofree char *value =
      is_percentage ? g_strdup_printf (_ ("%u%%"), number) : g_strdup_printf ("%u", number);
  GtkWidget *gauge = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-name", "gauge",
                                   "hexpand", TRUE, NULL);
  GtkWidget *figure = gtk_label_new (value);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", name, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (figure, "value");
  gtk_widget_add_css_class (label, "name");
  g_string_append_printf (spoken, "%s%s: %s", spoken->len > 0 ? ", " : "", name, value);
  gtk_box_append (GTK_BOX (gauge), figure);
  gtk_box_append (GTK_BOX (gauge), label);
  gtk_box_append (GTK_BOX (totals), gauge);
}

static GtkWidget *
make_totals (LlkRecordsDialog *self)
{
  const LlkRecordGroup *group = self->group;
  const LlkRecord *first = group->games->pdata[0];
  GtkWidget *totals = g_object_new (GTK_TYPE_BOX, "css-name", "totals", NULL);
  g_autoptr (GString) spoken = g_string_new (NULL);
  GDate today;

  g_date_clear (&today, 1);
  g_date_set_time_t (&today, time (NULL));
  gtk_widget_add_css_class (totals, "card");
  add_total (totals, spoken, _ ("Played"), group->games->len, FALSE);

  /* Some games that rank by score cannot be won at all. */
  if (group->n_won > 0 || first->ranking == LLK_RANK_BY_TIME)
    {
      add_total (totals, spoken, _ ("Win Rate"), group->n_won * 100 / group->games->len, TRUE);
      add_total (totals, spoken, _ ("Streak"), group->streak, FALSE);
      add_total (totals, spoken, _ ("Best Streak"), group->best_streak, FALSE);
    }
  if (*first->date != '\0')
    add_total (totals, spoken, _ ("Daily Streak"), llk_records_get_daily_streak (self->records, &today),
               FALSE);
  return llk_passage_new (totals, spoken->str);
}

static AdwPreferencesGroup *
add_section (GtkBox *box, const char *title, GtkWidget *content)
{
  AdwPreferencesGroup *section = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_group_add (section, content);
  if (llk_naming_is_old_gtk () && GTK_IS_LIST_BOX (content))
    llk_naming_set (content, title);
  gtk_box_append (box, GTK_WIDGET (section));
  return section;
}

/* The first of @games with their places, or else the last few, newest first. */
static GtkWidget *
make_list (LlkRecordsDialog *self, const GPtrArray *games, gboolean ranked)
{
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  for (guint i = 0; i < (ranked ? games->len : MIN (games->len, N_RECENT)); i++)
    {
      GtkWidget *row = llk_record_row_new (self->game->rules->id,
                                           games->pdata[ranked ? i : games->len - 1 - i], ranked ? i + 1 : 0);
      GtkWidget *item =
          g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", row, "activatable", FALSE, "selectable", FALSE, NULL);

      llk_naming_set_by_labels (item);
      gtk_list_box_append (list, item);
    }
  return GTK_WIDGET (list);
}

static void
on_group_chosen (LlkRecordsDialog *self)
{
  const guint index = gtk_drop_down_get_selected (self->chooser);
  AdwPreferencesGroup *recent;
  GtkWidget *chart;
  GtkBox *box;

  if (self->records == NULL || index >= self->records->groups->len)
    return;
  gtk_list_view_set_model (self->history, NULL);
  self->group = self->records->groups->pdata[index];
  chart = llk_records_chart_new (self->group);
  box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));

  gtk_box_append (box, make_totals (self));
  if (chart != NULL)
    adw_preferences_group_set_description (add_section (box, _ ("Progress"), chart),
                                           _ ("Better results stand higher. Rings are assisted games."));
  if (self->group->best->len > 0)
    add_section (box, _ ("Best Results"), make_list (self, self->group->best, TRUE));
  if (self->group->best_assisted->len > 0)
    add_section (box, _ ("Best Assisted Results"), make_list (self, self->group->best_assisted, TRUE));
  recent = add_section (box, _ ("Recent Games"), make_list (self, self->group->games, FALSE));
  if (self->group->games->len > N_RECENT)
    adw_preferences_group_set_header_suffix (recent, g_object_new (GTK_TYPE_BUTTON, "label", _ ("Show All"),
                                                                   "has-frame", FALSE, "action-name",
                                                                   "records.history", NULL));
  adw_bin_set_child (self->summary, GTK_WIDGET (box));
  if (llk_naming_is_old_gtk ())
    llk_naming_set (gtk_widget_get_first_child (GTK_WIDGET (self->chooser)),
                    gtk_string_object_get_string (gtk_drop_down_get_selected_item (self->chooser)));
}

static void
show_part (LlkRecordsDialog *self, const char *name)
{
  gtk_stack_set_visible_child_name (self->stack, name);
  gtk_widget_set_visible (self->back, g_str_equal (name, "history"));
  gtk_widget_set_visible (self->clear, g_str_equal (name, "summary"));
}

static void
on_back_clicked (LlkRecordsDialog *self)
{
  show_part (self, "summary");
  gtk_widget_grab_focus (GTK_WIDGET (self->chooser));
}

/* The drop-down's own label cannot shrink, and a long title would widen the dialog past a small window. */
static void
on_bind_title (LlkRecordsDialog *self, GtkListItem *item)
{
  const char *title = gtk_string_object_get_string (gtk_list_item_get_item (item));

  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_MIDDLE, NULL));
}

static void
on_bind_row (LlkRecordsDialog *self, GtkListItem *item)
{
  const GPtrArray *games = self->group->games;

  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (
      item, llk_record_row_new (self->game->rules->id,
                                games->pdata[games->len - 1 - gtk_list_item_get_position (item)], 0));
  llk_naming_set_by_labels (gtk_widget_get_parent (gtk_list_item_get_child (item)));
}

/* The model's items are blanks: a row finds its record by its position. */
static void
show_history (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LlkRecordsDialog *self = LLK_RECORDS_DIALOG (widget);
  GtkStringList *blanks = gtk_string_list_new (NULL);
  g_autoptr (GtkNoSelection) model = NULL;

  for (guint i = 0; i < self->group->games->len; i++)
    gtk_string_list_append (blanks, "");
  model = gtk_no_selection_new (G_LIST_MODEL (blanks));
  gtk_list_view_set_model (self->history, GTK_SELECTION_MODEL (model));
  show_part (self, "history");
  gtk_widget_grab_focus (GTK_WIDGET (self->history));
}

static void
watch (GtkWidget *widget, const char *action, GVariant *path)
{
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (widget)));
  g_autofree char *uri = g_filename_to_uri (g_variant_get_bytestring (path), NULL, NULL);

  gtk_window_close (GTK_WINDOW (widget));
  gtk_widget_activate_action (window, "win.open-uri", "s", uri);
}

/* Lists the groups, and chooses the one being played, or else the one played last. */
static void
fill_chooser (LlkRecordsDialog *self)
{
  const LlkRecords *records = self->records;
  const LlkRecord *last = records->games->pdata[records->games->len - 1];
  const LlkRecordGroup *chosen =
      self->playing != NULL ? llk_records_find_group (records, self->playing) : NULL;
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  guint index = 0;

  for (guint i = 0; i < records->groups->len; i++)
    {
      const LlkRecordGroup *group = records->groups->pdata[i];
      g_autoptr (LlkOptions) options = llk_group_to_options (group->id);

      gtk_string_list_take (titles, self->game->describe_options (options));
    }
  g_ptr_array_find (records->groups, chosen != NULL ? chosen : llk_records_find_group (records, last->group),
                    &index);
  gtk_drop_down_set_model (self->chooser, G_LIST_MODEL (titles));
  gtk_drop_down_set_selected (self->chooser, index);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  LlkRecords *records = llk_records_file_load_finish (result);
  LlkRecordsDialog *self = data;

  if (records == NULL)
    return;
  self->records = records;
  gtk_label_set_text (self->problem, records->problem != NULL ? records->problem : "");
  gtk_widget_set_visible (self->warning, records->problem != NULL);
  llk_naming_set_by_labels (self->warning);
  show_part (self, records->games->len > 0 ? "summary" : "empty");
  if (records->games->len > 0)
    fill_chooser (self);
  if (records->problem != NULL)
    gtk_widget_grab_focus (self->warning);
  else
    gtk_widget_grab_focus (records->games->len > 0 ? GTK_WIDGET (self->chooser) : self->empty);
}

static void
load (LlkRecordsDialog *self)
{
  show_part (self, "loading");
  gtk_list_view_set_model (self->history, NULL);
  self->group = NULL;
  g_clear_pointer (&self->records, llk_records_free);
  llk_records_file_load (self->game->rules, self->loading, on_loaded, self);
}

static void
on_clear_answered (LlkRecordsDialog *self, const char *answer)
{
  if (!g_str_equal (answer, "clear"))
    return;
  llk_records_file_clear (self->game->rules);
  load (self);
}

static void
on_clear_clicked (LlkRecordsDialog *self)
{
  /* Translators: %s is the name of a game. */
  g_autofree char *body = g_strdup_printf (
      _ ("Every result, streak and replay of %s will be deleted for good."), _ (self->game->rules->title));

  llk_question_ask (GTK_WINDOW (self), _ ("Clear All Records?"), body,
                    (LlkReply[]){ { "clear", _ ("Clear Records"), ADW_RESPONSE_DESTRUCTIVE }, { NULL } },
                    G_CALLBACK (on_clear_answered));
}

static void
llk_records_dialog_dispose (GObject *object)
{
  g_cancellable_cancel (LLK_RECORDS_DIALOG (object)->loading);
  G_OBJECT_CLASS (llk_records_dialog_parent_class)->dispose (object);
}

static void
llk_records_dialog_finalize (GObject *object)
{
  LlkRecordsDialog *self = LLK_RECORDS_DIALOG (object);

  g_object_unref (self->loading);
  g_clear_pointer (&self->records, llk_records_free);
  g_free (self->playing);
  G_OBJECT_CLASS (llk_records_dialog_parent_class)->finalize (object);
}

static void
llk_records_dialog_class_init (LlkRecordsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_records_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = llk_records_dialog_finalize;
  g_type_ensure (LLK_TYPE_PASSAGE);
  gtk_widget_class_set_template_from_resource (widget_class, "/com/example/Lianliankan/ui/records-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsDialog, back);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsDialog, clear);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsDialog, warning);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsDialog, empty);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsDialog, chooser);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsDialog, history);
  gtk_widget_class_bind_template_callback (widget_class, on_back_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_clear_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_group_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_bind_title);
  gtk_widget_class_install_action (widget_class, "records.watch", "ay", watch);
  gtk_widget_class_install_action (widget_class, "records.history", NULL, show_history);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
llk_records_dialog_init (LlkRecordsDialog *self)
{
  self->loading = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  llk_naming_set_by_labels (self->empty);
  llk_speech_attach (GTK_WINDOW (self));
}

void
llk_records_dialog_present (GtkWidget *window, const LlkGame *game, const LlkOptions *playing)
{
  LlkRecordsDialog *self = g_object_new (LLK_TYPE_RECORDS_DIALOG, "transient-for", window, "default-width",
                                         MIN (WIDTH, gtk_widget_get_width (window)), "default-height",
                                         MIN (HEIGHT, gtk_widget_get_height (window)), NULL);

  self->game = game;
  self->playing = playing != NULL ? llk_group_from_options (playing) : NULL;
  load (self);
  gtk_window_present (GTK_WINDOW (self));
}
