#include "ui/widgets/llk-folded-row.h"

#include "ui/system/llk-accessible-name.h"
#include "ui/widgets/llk-fit-label.h"

#define VALUE_KEY "llk-value"

/* The row that takes the focus is inside the expander. */
static GtkWidget *
get_header (AdwExpanderRow *row)
{
  return gtk_widget_get_ancestor (g_object_get_data (G_OBJECT (row), VALUE_KEY), GTK_TYPE_LIST_BOX_ROW);
}

static void
on_expanded (AdwExpanderRow *row)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (get_header (row)), GTK_ACCESSIBLE_STATE_EXPANDED,
                               adw_expander_row_get_expanded (row), -1);
}

AdwExpanderRow *
llk_folded_row_new (const char *title, GtkWidget *choices)
{
  AdwExpanderRow *row = g_object_new (ADW_TYPE_EXPANDER_ROW, "use-markup", FALSE, "title", title, NULL);
  GtkWidget *value = g_object_new (LLK_TYPE_FIT_LABEL, "xalign", 1.0F, NULL);

  adw_expander_row_add_action (row, value);
  g_object_set_data (G_OBJECT (row), VALUE_KEY, value);
  adw_expander_row_add_row (row, g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "focusable",
                                               FALSE, "child", choices, NULL));
  gtk_list_box_row_set_selectable (GTK_LIST_BOX_ROW (get_header (row)), FALSE);
  g_signal_connect (row, "notify::expanded", G_CALLBACK (on_expanded), NULL);
  on_expanded (row);
  return row;
}

void
llk_folded_row_set_value (AdwExpanderRow *row, const char *value)
{
  GtkWidget *label = g_object_get_data (G_OBJECT (row), VALUE_KEY);
  g_autofree char *name =
      g_strdup_printf ("%s: %s", adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)), value);

  llk_fit_label_set_text (LLK_FIT_LABEL (label), value);
  llk_accessible_name_set (get_header (row), name);
}
