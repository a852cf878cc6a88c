#include "ui/dialogs/llk-records-overview.h"

#include "core/packs/llk-pack.h"
#include "ui/dialogs/llk-record-row.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>

/* Of each fold, only the levels that were played last get a row. The map has the best time of each. */
#define MAX_LEVELS 200

G_DECLARE_FINAL_TYPE (LlkRecordGroupRow, llk_record_group_row, LLK, RECORD_GROUP_ROW, AdwPreferencesRow)

struct _LlkRecordGroupRow
{
  AdwPreferencesRow parent_instance;
  GtkLabel *kind;
  GtkLabel *best_result;
  GtkLabel *best_player;
  GtkLabel *assisted_result;
  GtkLabel *assisted_player;
  GtkLabel *played;
};

G_DEFINE_FINAL_TYPE (LlkRecordGroupRow, llk_record_group_row, ADW_TYPE_PREFERENCES_ROW)

static void
llk_record_group_row_class_init (LlkRecordGroupRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "record-group-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkRecordGroupRow, kind);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordGroupRow, best_result);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordGroupRow, best_player);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordGroupRow, assisted_result);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordGroupRow, assisted_player);
  gtk_widget_class_bind_template_child (widget_class, LlkRecordGroupRow, played);
}

static void
llk_record_group_row_init (LlkRecordGroupRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_best (GtkLabel *result, GtkLabel *player, const LlkGame *game, const GPtrArray *best)
{
  const LlkRecord *record = best->len > 0 ? best->pdata[0] : NULL;
  g_autofree char *text = record != NULL ? llk_record_describe (game, record) : NULL;

  llk_label_show_text (result, text);
  llk_label_show_text (player, record != NULL ? record->player : NULL);
}

static GtkWidget *
make_row (const LlkGame *game, const LlkRecordGroup *group, const LlkOptions *options)
{
  LlkRecordGroupRow *self = g_object_new (llk_record_group_row_get_type (), NULL);
  g_autofree char *kind = game->describe_options (options);
  g_autofree char *played =
      g_strdup_printf (ngettext ("%u game", "%u games", group->games->len), group->games->len);

  gtk_label_set_text (self->kind, kind);
  gtk_label_set_text (self->played, played);
  show_best (self->best_result, self->best_player, game, group->best);
  show_best (self->assisted_result, self->assisted_player, game, group->best_assisted);
  llk_accessible_name_set_by_labels (GTK_WIDGET (self));
  return GTK_WIDGET (self);
}

/* Levels are folded away, since there may be hundreds. */
typedef struct
{
  const char *title;
  AdwExpanderRow *row;
  guint n_rows;
} Fold;

/* One of the three @folds, or NULL for a game that is no level. */
static Fold *
find_fold (Fold *folds, const LlkOptions *options)
{
  if (llk_options_get (options, LLK_OPTION_PACK, NULL) != NULL)
    return &folds[2];
  if (llk_options_get (options, LLK_OPTION_LEVEL, NULL) == NULL)
    return NULL;
  return llk_options_is (options, LLK_OPTION_MODE, "trail") ? &folds[1] : &folds[0];
}

GtkWidget *
llk_records_overview_new (const LlkGame *game, guint number, const LlkRecords *records)
{
  AdwPreferencesGroup *section =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (game->rules->title), NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  Fold folds[] = { { _ ("Journey") }, { _ ("Trail") }, { _ ("Your Packs") } };

  for (guint i = records->games->len; i > 0; i--)
    {
      const LlkRecord *record = records->games->pdata[i - 1];
      const LlkRecordGroup *group = llk_records_find_group (records, record->group);
      g_autoptr (LlkOptions) options = NULL;
      GtkWidget *row;
      Fold *fold;
      guint index = 0;

      if (!g_hash_table_add (seen, record->group))
        continue;
      options = llk_group_to_options (group->id);
      fold = find_fold (folds, options);
      if (fold != NULL && ++fold->n_rows > MAX_LEVELS)
        continue;
      g_ptr_array_find (records->groups, group, &index);
      row = make_row (game, group, options);
      g_object_set (row, "action-target", g_variant_new ("(uu)", number, index), "action-name",
                    "records.show", NULL);
      if (fold != NULL && fold->row == NULL)
        {
          fold->row = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", fold->title, NULL);
          adw_preferences_group_add (section, GTK_WIDGET (fold->row));
        }
      if (fold != NULL)
        adw_expander_row_add_row (fold->row, row);
      else
        adw_preferences_group_add (section, row);
    }
  return GTK_WIDGET (section);
}
