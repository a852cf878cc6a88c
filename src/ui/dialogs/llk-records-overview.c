#include "ui/dialogs/llk-records-overview.h"

#include "ui/dialogs/llk-record-row.h"
#include "ui/system/llk-accessible-name.h"

#include <glib/gi18n.h>

static GtkWidget *
add_label (GtkWidget *box, const char *text, const char *style, gboolean gives_way)
{
  GtkWidget *label = llk_accessible_name_new_quiet_label (text, "label");

  g_object_set (label, "single-line-mode", TRUE, "valign", GTK_ALIGN_BASELINE, "ellipsize",
                gives_way ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);
  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);
  return label;
}

static void
add_best (GtkWidget *lines, const LlkGame *game, const GPtrArray *best)
{
  const LlkRecord *record = best->len > 0 ? best->pdata[0] : NULL;
  g_autofree char *result = record != NULL ? llk_record_describe (game, record) : NULL;
  GtkWidget *line;

  if (record == NULL)
    return;
  line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  add_label (line, result, "result", FALSE);
  if (*record->player != '\0')
    add_label (line, record->player, "player", TRUE);
  if (record->assisted)
    add_label (line, _ ("With help"), "details", FALSE);
  gtk_box_append (GTK_BOX (lines), line);
}

static GtkWidget *
make_row (const LlkGame *game, const LlkRecordGroup *group, const LlkOptions *options)
{
  g_autofree char *title = game->describe_options (options);
  g_autofree char *played =
      g_strdup_printf (ngettext ("%u game", "%u games", group->games->len), group->games->len);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 8, "css-name", "record", NULL);
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE,
                                   "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_PREFERENCES_ROW, "child", box, "selectable", FALSE, NULL);

  add_label (lines, title, "kind", TRUE);
  add_best (lines, game, group->best);
  add_best (lines, game, group->best_assisted);
  gtk_box_append (GTK_BOX (box), lines);
  gtk_widget_set_valign (add_label (box, played, "details", FALSE), GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                               "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  llk_accessible_name_set_by_labels (row);
  return row;
}

static AdwExpanderRow *
add_expander (AdwPreferencesGroup *section, const char *title)
{
  GtkWidget *row = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title, NULL);

  adw_preferences_group_add (section, row);
  return ADW_EXPANDER_ROW (row);
}

GtkWidget *
llk_records_overview_new (const LlkGame *game, guint number, const LlkRecords *records)
{
  AdwPreferencesGroup *section =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (game->rules->title), NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  AdwExpanderRow *levels = NULL;

  for (guint i = records->games->len; i > 0; i--)
    {
      const LlkRecord *record = records->games->pdata[i - 1];
      const LlkRecordGroup *group = llk_records_find_group (records, record->group);
      g_autoptr (LlkOptions) options = NULL;
      GtkWidget *row;
      guint index = 0;

      if (!g_hash_table_add (seen, record->group))
        continue;
      g_ptr_array_find (records->groups, group, &index);
      options = llk_group_to_options (group->id);
      row = make_row (game, group, options);
      g_object_set (row, "action-target", g_variant_new ("(uu)", number, index), "action-name",
                    "records.show", NULL);
      if (llk_options_get (options, LLK_OPTION_LEVEL, NULL) == NULL)
        adw_preferences_group_add (section, row);
      else
        {
          /* A hundred levels would bury all else. */
          levels = levels != NULL ? levels : add_expander (section, _ ("Journey"));
          adw_expander_row_add_row (levels, row);
        }
    }
  return GTK_WIDGET (section);
}
