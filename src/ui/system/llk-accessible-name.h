#pragma once

#include <adwaita.h>

/* The names and descriptions that screen readers give to widgets. */

/* A label that is heard only as a part of a name: its row's or its passage's. */
GtkWidget *llk_accessible_name_new_quiet_label (const char *text, const char *css_name);

/* A new name is spoken if @widget has the focus. */
void llk_accessible_name_set (GtkWidget *widget, const char *name);

/* Names @widget by the text of all the labels that it shows. */
void llk_accessible_name_set_by_labels (GtkWidget *widget);

/* Has @text, which may be NULL, spoken after @widget's name; and at once, if that has the focus. */
void llk_accessible_name_describe (GtkWidget *widget, const char *text);
const char *llk_accessible_name_get_description (GtkWidget *widget);
void llk_accessible_name_describe_focus (GtkWindow *window, const char *text);

/* Names a spin button or a slider that is in a window already, and has each new value spoken. */
void llk_accessible_name_set_for_number (GtkWidget *control, GtkAdjustment *adjustment, const char *title);

/* Before 4.12, GTK gives whatever has no name the name of its class, and does not report values. */
gboolean llk_accessible_name_is_old_gtk (void);

/* Keeps class names from being spoken for what is in @widget now. */
void llk_accessible_name_hide_class_names (GtkWidget *widget);
