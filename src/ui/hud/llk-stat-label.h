#pragma once

#include <gtk/gtk.h>

/* A value with its name under it. A screen reader gets "Name: value". */
GtkWidget *llk_stat_label_new (void);

/* @caption, unless it is NULL, is shown in place of @name. */
void llk_stat_label_set (GtkWidget *gauge, const char *name, const char *value, const char *caption);
void llk_stat_label_set_number (GtkWidget *gauge, const char *name, int value);
