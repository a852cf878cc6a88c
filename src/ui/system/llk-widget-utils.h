#pragma once

#include <gtk/gtk.h>

#define LLK_UI_PATH "/com/example/Lianliankan/ui/"

static inline void
llk_widget_set_css_class (GtkWidget *widget, const char *name, gboolean is_set)
{
  if (is_set)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

/* Hides @label if @text is NULL or empty. */
static inline void
llk_label_show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

/* Not for containers that keep a list of their own, such as GtkOverlay and GtkFlowBox. */
static inline void
llk_widget_remove_children (GtkWidget *widget)
{
  while (gtk_widget_get_first_child (widget) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (widget));
}
