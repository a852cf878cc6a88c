#include "ui/llk-sheet.h"

#define WIDTH 520

struct _LlkSheet
{
  AdwWindow parent_instance;

  AdwHeaderBar *header;
  AdwPreferencesPage *page;
};

G_DEFINE_FINAL_TYPE (LlkSheet, llk_sheet, ADW_TYPE_WINDOW)

struct _LlkPassage
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (LlkPassage, llk_passage, ADW_TYPE_BIN)

static void
llk_passage_class_init (LlkPassageClass *klass)
{
  /* Later versions of AdwBin pass the focus on to the child. */
  GTK_WIDGET_CLASS (klass)->focus = GTK_WIDGET_CLASS (g_type_class_peek (GTK_TYPE_WIDGET))->focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "passage");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
llk_passage_init (LlkPassage *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

GtkWidget *
llk_passage_new (GtkWidget *child, const char *name)
{
  GtkWidget *self = g_object_new (LLK_TYPE_PASSAGE, "child", child, NULL);

  llk_sheet_set_name (self, name);
  return self;
}

GtkWidget *
llk_sheet_new_quiet_label (const char *text, const char *css_name)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "css-name", css_name, "xalign", 0.0F, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

void
llk_sheet_set_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
llk_sheet_describe (GtkWidget *widget, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != NULL ? text : "", -1);
}

void
llk_sheet_describe_focus (GtkWindow *window, const char *text)
{
  if (gtk_window_get_focus (window) != NULL)
    llk_sheet_describe (gtk_window_get_focus (window), text);
}

/* A row's subtitle is its description already. */
static void
gather_labels (GtkWidget *widget, GString *text)
{
  if (GTK_IS_LABEL (widget) && !gtk_widget_has_css_class (widget, "subtitle"))
    g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", gtk_label_get_text (GTK_LABEL (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      gather_labels (child, text);
}

void
llk_sheet_name_by_labels (GtkWidget *widget)
{
  g_autoptr (GString) text = g_string_new (NULL);

  gather_labels (widget, text);
  llk_sheet_set_name (widget, text->str);
}

gboolean
llk_sheet_is_old_gtk (void)
{
  return gtk_check_version (4, 12, 0) != NULL;
}

static void
say_number (GtkWidget *control, GtkAdjustment *adjustment)
{
  g_autofree char *number = g_strdup_printf ("%.0f", gtk_adjustment_get_value (adjustment));

  if ((gtk_widget_get_state_flags (control) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0)
    llk_sheet_set_name (control, number);
}

static void
restore_title (GtkWidget *control)
{
  llk_sheet_set_name (control, g_object_get_data (G_OBJECT (control), "llk-title"));
}

void
llk_sheet_name_number (GtkWidget *control, GtkAdjustment *adjustment, const char *title)
{
  llk_sheet_set_name (control, title);
  if (!llk_sheet_is_old_gtk ())
    return;

  /* A new value stands in for the name until the focus moves on. */
  g_object_set_data_full (G_OBJECT (control), "llk-title", g_strdup (title), g_free);
  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (say_number), control, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_widget_get_root (control), "notify::focus-widget", G_CALLBACK (restore_title),
                           control, G_CONNECT_SWAPPED);
}

static gboolean
is_named (GtkAccessible *accessible)
{
  return gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL)
         || gtk_test_accessible_has_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static void
hide_class_name (GtkAccessible *accessible)
{
  if (!is_named (accessible))
    gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
}

void
llk_sheet_hide_class_names (GtkWidget *widget)
{
  if (!llk_sheet_is_old_gtk ())
    return;
  if (GTK_IS_BUTTON (widget) && !is_named (GTK_ACCESSIBLE (widget)))
    llk_sheet_name_by_labels (widget);
  hide_class_name (GTK_ACCESSIBLE (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      if (GTK_IS_STACK (widget))
        hide_class_name (GTK_ACCESSIBLE (gtk_stack_get_page (GTK_STACK (widget), child)));
      llk_sheet_hide_class_names (child);
    }
}

static void
on_focus_moved (GtkWindow *window)
{
  if (gtk_window_get_focus (window) != NULL)
    llk_sheet_hide_class_names (GTK_WIDGET (window));
}

static void
focus_again (gpointer data)
{
  g_autoptr (GtkWindow) window = data;
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus == NULL || !gtk_widget_get_mapped (focus))
    return;
  gtk_window_set_focus (window, NULL);
  gtk_window_set_focus (window, focus);
}

/* An old GTK tells of the first focus too early: a closing menu's last moves would drown it out. */
static void
on_first_active (GtkWindow *window)
{
  g_signal_handlers_disconnect_by_func (window, on_first_active, NULL);
  g_idle_add_once (focus_again, g_object_ref (window));
}

void
llk_sheet_prepare_dialog (GtkWindow *window)
{
  /* GTK 4.8 forgets the role of a window's class if an entry in it changes before it is shown. */
  g_object_set (window, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, NULL);
  if (!llk_sheet_is_old_gtk ())
    return;
  g_signal_connect (window, "notify::is-active", G_CALLBACK (on_first_active), NULL);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
}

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
  llk_sheet_prepare_dialog (GTK_WINDOW (self));
}
