#include "ui/dialogs/llk-records-dialog.h"

#include "games/llk-game-descriptions.h"
#include "model/store/llk-records-file.h"
#include "ui/dialogs/llk-question-dialog.h"
#include "ui/dialogs/llk-record-row.h"
#include "ui/dialogs/llk-records-overview.h"
#include "ui/dialogs/llk-records-summary.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-focusable-text.h"
#include "ui/system/llk-speech.h"
#include "ui/system/llk-widget-utils.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define WIDTH 520
#define HEIGHT 720

#define LLK_TYPE_RECORDS_DIALOG (llk_records_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LlkRecordsDialog, llk_records_dialog, LLK, RECORDS_DIALOG, AdwWindow)

struct _LlkRecordsDialog
{
  AdwWindow parent_instance;

  GtkWidget *back;
  GtkWidget *clear;
  GtkWidget *warning;
  GtkWidget *empty;
  GtkStack *stack;
  GtkViewport *overview;
  GtkLabel *kind;
  AdwBin *summary;
  GtkListView *history;

  const LlkGame *first;
  GCancellable *loading;
  GPtrArray *all; /* LlkRecords, for each of llk_game_descriptions that has been read */

  /* What the summary shows. */
  const LlkGame *game;
  const LlkRecords *records;
  const LlkRecordGroup *group;
  LlkClock *clock;
};

G_DEFINE_FINAL_TYPE (LlkRecordsDialog, llk_records_dialog, ADW_TYPE_WINDOW)

/* gtk_widget_child_focus() goes by positions, which a page that was just filled does not have yet. */
static gboolean
focus_first (GtkWidget *widget)
{
  if (LLK_IS_PASSAGE (widget) || GTK_IS_LIST_BOX_ROW (widget) || GTK_IS_LIST_VIEW (widget))
    return gtk_widget_grab_focus (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (focus_first (child))
      return TRUE;
  return FALSE;
}

static void
show_part (LlkRecordsDialog *self, const char *name)
{
  gtk_stack_set_visible_child_name (self->stack, name);
  gtk_widget_set_visible (self->back, g_str_equal (name, "history") || g_str_equal (name, "summary"));
  gtk_widget_set_visible (self->clear, g_str_equal (name, "summary"));
  focus_first (gtk_stack_get_visible_child (self->stack));
}

static void
fill_summary (LlkRecordsDialog *self)
{
  g_autoptr (LlkOptions) options = llk_group_to_options (self->group->id);
  g_autofree char *kind = self->game->describe_options (options);
  g_autofree char *title = g_strjoin (" · ", _ (self->game->rules->title), kind, NULL);
  const GDate today = llk_clock_get_today (self->clock);

  gtk_label_set_text (self->kind, title);
  adw_bin_set_child (self->summary, llk_records_summary_new (self->game, self->records, self->group, &today));
}

static void
show_group (GtkWidget *widget, const char *action, GVariant *place)
{
  LlkRecordsDialog *self = LLK_RECORDS_DIALOG (widget);
  guint number;
  guint index;

  g_variant_get (place, "(uu)", &number, &index);
  gtk_list_view_set_model (self->history, NULL);
  self->game = llk_game_descriptions[number];
  self->records = self->all->pdata[number];
  self->group = self->records->groups->pdata[index];
  fill_summary (self);
  show_part (self, "summary");
}

/* The daily streak may have ended. */
static void
on_new_day (LlkRecordsDialog *self)
{
  gboolean has_focus;

  if (self->group == NULL)
    return;
  has_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->summary)) != NULL;
  if (has_focus)
    gtk_root_set_focus (GTK_ROOT (self), NULL);
  fill_summary (self);
  if (has_focus)
    focus_first (GTK_WIDGET (self->summary));
}

static void
on_back_clicked (LlkRecordsDialog *self)
{
  show_part (self, g_str_equal (gtk_stack_get_visible_child_name (self->stack), "history") ? "summary"
                                                                                           : "overview");
}

static void
on_bind_row (LlkRecordsDialog *self, GtkListItem *item)
{
  const GPtrArray *games = self->group->games;

  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (
      item,
      llk_record_row_new (self->game, games->pdata[games->len - 1 - gtk_list_item_get_position (item)], 0));
  llk_accessible_name_set_by_labels (gtk_widget_get_parent (gtk_list_item_get_child (item)));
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
}

static void
watch (GtkWidget *widget, const char *action, GVariant *path)
{
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (widget)));
  g_autofree char *uri = g_filename_to_uri (g_variant_get_bytestring (path), NULL, NULL);

  gtk_window_close (GTK_WINDOW (widget));
  gtk_widget_activate_action (window, "win.open-uri", "s", uri);
}

static void
show_overview (LlkRecordsDialog *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));
  g_autoptr (GString) problems = g_string_new (NULL);

  gtk_widget_add_css_class (GTK_WIDGET (box), "records");
  for (guint i = 0; i < self->all->len; i++)
    {
      const LlkRecords *records = self->all->pdata[i];
      GtkWidget *previous =
          llk_game_descriptions[i] == self->first ? NULL : gtk_widget_get_last_child (GTK_WIDGET (box));

      if (records->games->len > 0)
        gtk_box_insert_child_after (box, llk_records_overview_new (llk_game_descriptions[i], i, records),
                                    previous);
      if (records->problem != NULL)
        g_string_append_printf (problems, "%s%s", problems->len > 0 ? "\n" : "", records->problem);
    }
  gtk_viewport_set_child (self->overview, GTK_WIDGET (box));
  llk_passage_set_text (LLK_PASSAGE (self->warning), problems->str);
  show_part (self, gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL ? "overview" : "empty");
  if (problems->len > 0)
    gtk_widget_grab_focus (self->warning);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  LlkRecords *records = llk_records_file_load_finish (result);
  LlkRecordsDialog *self = data;

  if (records == NULL)
    return;
  g_ptr_array_add (self->all, records);
  if (llk_game_descriptions[self->all->len] != NULL)
    llk_records_file_load (llk_game_descriptions[self->all->len]->rules, self->loading, on_loaded, self);
  else
    show_overview (self);
}

static void
load (LlkRecordsDialog *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->loading = g_cancellable_new ();
  show_part (self, "loading");
  gtk_list_view_set_model (self->history, NULL);
  self->group = NULL;
  g_ptr_array_set_size (self->all, 0);
  llk_records_file_load (llk_game_descriptions[0]->rules, self->loading, on_loaded, self);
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
      _ ("Every result, streak and recording of %s will be deleted for good."), _ (self->game->rules->title));

  llk_question_dialog_present (
      GTK_WINDOW (self), _ ("Clear All Records?"), body,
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

  g_clear_object (&self->loading);
  g_ptr_array_unref (self->all);
  g_object_unref (self->clock);
  G_OBJECT_CLASS (llk_records_dialog_parent_class)->finalize (object);
}

static void
llk_records_dialog_class_init (LlkRecordsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_records_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = llk_records_dialog_finalize;
  g_type_ensure (LLK_TYPE_PASSAGE);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "records-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsDialog, back);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsDialog, clear);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsDialog, warning);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsDialog, empty);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsDialog, overview);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsDialog, kind);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordsDialog, history);
  gtk_widget_class_bind_template_callback (widget_class, on_back_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_clear_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_bind_row);
  gtk_widget_class_install_action (widget_class, "records.show", "(uu)", show_group);
  gtk_widget_class_install_action (widget_class, "records.watch", "ay", watch);
  gtk_widget_class_install_action (widget_class, "records.history", NULL, show_history);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
llk_records_dialog_init (LlkRecordsDialog *self)
{
  self->all = g_ptr_array_new_with_free_func ((GDestroyNotify) llk_records_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  llk_accessible_name_set_by_labels (self->empty);
  llk_speech_add_window (GTK_WINDOW (self));
}

void
llk_records_dialog_present (GtkWidget *window, const LlkGame *first, LlkClock *clock)
{
  LlkRecordsDialog *self = g_object_new (LLK_TYPE_RECORDS_DIALOG, "transient-for", window, "default-width",
                                         MIN (WIDTH, gtk_widget_get_width (window)), "default-height",
                                         MIN (HEIGHT, gtk_widget_get_height (window)), NULL);

  self->clock = g_object_ref (clock);
  g_signal_connect_object (clock, "day-changed", G_CALLBACK (on_new_day), self, G_CONNECT_SWAPPED);
  self->first = first;
  load (self);
  gtk_window_present (GTK_WINDOW (self));
}
