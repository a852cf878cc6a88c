#pragma once

#include <adwaita.h>

/* A modal window with a header bar and groups of rows, which Escape closes. */
#define LLK_TYPE_SHEET (llk_sheet_get_type ())
G_DECLARE_FINAL_TYPE (LlkSheet, llk_sheet, LLK, SHEET, AdwWindow)

/* @height is a wish: the sheet never outgrows the window that @parent is in. */
LlkSheet *llk_sheet_new (GtkWidget *parent, const char *title, int height);

AdwHeaderBar *llk_sheet_get_header (LlkSheet *self);

/* Both texts may be NULL, and neither is markup. */
AdwPreferencesGroup *llk_sheet_add_group (LlkSheet *self, const char *title, const char *description);

/* Adds a row with @suffix at its end. A switch becomes one with its row, which is the only stop for both. */
AdwActionRow *llk_sheet_add_row (AdwPreferencesGroup *group, const char *title, GtkWidget *suffix);

/* The rest is for screen readers, and serves any dialog. */

/* Holds something that is only to be read. It takes the focus, so that its name is spoken. */
#define LLK_TYPE_PASSAGE (llk_passage_get_type ())
G_DECLARE_FINAL_TYPE (LlkPassage, llk_passage, LLK, PASSAGE, AdwBin)

GtkWidget *llk_passage_new (GtkWidget *child, const char *name);

/* A label that is heard only as a part of a name: its row's or its passage's. */
GtkWidget *llk_sheet_new_quiet_label (const char *text, const char *css_name);

/* A new name is spoken if @widget has the focus. */
void llk_sheet_set_name (GtkWidget *widget, const char *name);

/* Names @widget by the text of all the labels that it shows. */
void llk_sheet_name_by_labels (GtkWidget *widget);

/* Has @text, which may be NULL, spoken after @widget's name; and at once, if that has the focus. */
void llk_sheet_describe (GtkWidget *widget, const char *text);
void llk_sheet_describe_focus (GtkWindow *window, const char *text);

/* Names a spin button or a slider that is in a window already, and has each new value spoken. */
void llk_sheet_name_number (GtkWidget *control, GtkAdjustment *adjustment, const char *title);

/* Before 4.12, GTK gives whatever has no name the name of its class, and tells of no value. */
gboolean llk_sheet_is_old_gtk (void);

/* Keeps class names from being spoken for what is in @widget now. */
void llk_sheet_hide_class_names (GtkWidget *widget);

/* Has a new window spoken as a dialog, with no class names for whatever it comes to hold. */
void llk_sheet_prepare_dialog (GtkWindow *window);
