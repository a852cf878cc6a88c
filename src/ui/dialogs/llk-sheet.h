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
