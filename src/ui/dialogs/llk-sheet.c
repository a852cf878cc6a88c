#include "ui/dialogs/llk-sheet.h"

#include "ui/system/llk-speech.h"

#define WIDTH 520

struct _LlkSheet
{
  AdwWindow parent_instance;

  AdwHeaderBar *header;
  AdwPreferencesPage *page;
};

G_DEFINE_FINAL_TYPE (LlkSheet, llk_sheet, ADW_TYPE_WINDOW)

LlkSheet *
llk_sheet_new (GtkWidget *parent, const char *title, int height)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (parent));

  return g_object_new (LLK_TYPE_SHEET, "title", title, "transient-for", window, "default-width",
                       MIN (WIDTH, gtk_widget_get_width (window)), "default-height",
                       MIN (height, gtk_widget_get_height (window)), NULL);
}

AdwHeaderBar *
llk_sheet_get_header (LlkSheet *self)
{
  return self->header;
}

AdwPreferencesGroup *
llk_sheet_add_group (LlkSheet *self, const char *title, const char *description)
{
  g_autofree char *safe_title = g_markup_escape_text (title != NULL ? title : "", -1);
  g_autofree char *safe_description = g_markup_escape_text (description != NULL ? description : "", -1);
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", safe_title, "description", safe_description, NULL);

  adw_preferences_page_add (self->page, group);
  return group;
}

static void
show_checked (GtkSwitch *toggle, GParamSpec *spec, GtkAccessible *row)
{
  gtk_accessible_update_state (row, GTK_ACCESSIBLE_STATE_CHECKED, gtk_switch_get_active (toggle), -1);
}

AdwActionRow *
llk_sheet_add_row (AdwPreferencesGroup *group, const char *title, GtkWidget *suffix)
{
  const GtkAccessibleRole role =
      GTK_IS_SWITCH (suffix) ? GTK_ACCESSIBLE_ROLE_SWITCH : GTK_ACCESSIBLE_ROLE_LIST_ITEM;
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "accessible-role", role, "use-markup", FALSE,
                                    "selectable", FALSE, NULL);

  if (GTK_IS_SWITCH (suffix))
    {
      gtk_widget_set_can_focus (suffix, FALSE);
      g_signal_connect_object (suffix, "notify::active", G_CALLBACK (show_checked), row, 0);
      show_checked (GTK_SWITCH (suffix), NULL, GTK_ACCESSIBLE (row));
    }
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  gtk_widget_set_valign (suffix, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (row, suffix);
  adw_preferences_group_add (group, GTK_WIDGET (row));
  return row;
}

static void
llk_sheet_class_init (LlkSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/com/example/Lianliankan/ui/sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkSheet, header);
  gtk_widget_class_bind_template_child (widget_class, LlkSheet, page);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
llk_sheet_init (LlkSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  llk_speech_add_window (GTK_WINDOW (self));
}
