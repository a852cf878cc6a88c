#include "ui/system/llk-accessible-name.h"

#define DESCRIPTION_KEY "llk-description"

GtkWidget *
llk_accessible_name_new_quiet_label (const char *text, const char *css_name)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "css-name", css_name, "xalign", 0.0F, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

void
llk_accessible_name_set (GtkWidget *widget, const char *name)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
llk_accessible_name_describe (GtkWidget *widget, const char *text)
{
  g_object_set_data_full (G_OBJECT (widget), DESCRIPTION_KEY, g_strdup (text), g_free);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != NULL ? text : "", -1);
}

const char *
llk_accessible_name_get_description (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), DESCRIPTION_KEY);
}

void
llk_accessible_name_describe_focus (GtkWindow *window, const char *text)
{
  if (gtk_window_get_focus (window) != NULL)
    llk_accessible_name_describe (gtk_window_get_focus (window), text);
}

/* A row's subtitle is its description already. */
static void
gather_labels (GtkWidget *widget, GString *text)
{
  if (GTK_IS_LABEL (widget) && !gtk_widget_has_css_class (widget, "subtitle"))
    g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", gtk_label_get_text (GTK_LABEL (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child) && gtk_widget_get_child_visible (child))
      gather_labels (child, text);
}

void
llk_accessible_name_set_by_labels (GtkWidget *widget)
{
  g_autoptr (GString) text = g_string_new (NULL);

  gather_labels (widget, text);
  llk_accessible_name_set (widget, text->str);
}

gboolean
llk_accessible_name_is_old_gtk (void)
{
  return gtk_check_version (4, 12, 0) != NULL;
}

static void
say_number (GtkWidget *control, GtkAdjustment *adjustment)
{
  g_autofree char *number = g_strdup_printf ("%.0f", gtk_adjustment_get_value (adjustment));

  if ((gtk_widget_get_state_flags (control) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0)
    llk_accessible_name_set (control, number);
}

static void
restore_title (GtkWidget *control)
{
  llk_accessible_name_set (control, g_object_get_data (G_OBJECT (control), "llk-title"));
}

void
llk_accessible_name_set_for_number (GtkWidget *control, GtkAdjustment *adjustment, const char *title)
{
  llk_accessible_name_set (control, title);
  if (!llk_accessible_name_is_old_gtk ())
    return;

  /* A new value stands in for the name until the focus moves on. */
  g_object_set_data_full (G_OBJECT (control), "llk-title", g_strdup (title), g_free);
  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (say_number), control, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_widget_get_root (control), "notify::focus-widget", G_CALLBACK (restore_title),
                           control, G_CONNECT_SWAPPED);
}

/* GTK has no other way to read an accessible property back. Only a GTK before 4.12 gets here. */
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
llk_accessible_name_hide_class_names (GtkWidget *widget)
{
  if (!llk_accessible_name_is_old_gtk ())
    return;

  /* A label with a mnemonic would name its button twice. */
  if (GTK_IS_BUTTON (widget) && gtk_button_get_use_underline (GTK_BUTTON (widget)))
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  if (GTK_IS_BUTTON (widget) && !is_named (GTK_ACCESSIBLE (widget)))
    llk_accessible_name_set_by_labels (widget);

  /* Even an empty name would be added to that of its button. */
  if (GTK_IS_IMAGE (widget))
    gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  else
    hide_class_name (GTK_ACCESSIBLE (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      if (GTK_IS_STACK (widget))
        hide_class_name (GTK_ACCESSIBLE (gtk_stack_get_page (GTK_STACK (widget), child)));
      llk_accessible_name_hide_class_names (child);
    }
}
