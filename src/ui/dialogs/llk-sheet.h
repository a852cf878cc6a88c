#pragma once

#include <adwaita.h>

/* A modal window with a header bar and groups of rows, which Escape closes. The template of a subclass lists
 * its AdwPreferencesGroups as children, and the header's buttons as children of the types "start" and "end".
 */
#define LLK_TYPE_SHEET (llk_sheet_get_type ())
G_DECLARE_DERIVABLE_TYPE (LlkSheet, llk_sheet, LLK, SHEET, AdwWindow)

struct _LlkSheetClass
{
  AdwWindowClass parent_class;
};

/* @type is LLK_TYPE_SHEET or a subclass. The sheet is @height high, or as high as @window if that is less. */
gpointer llk_sheet_new (GType type, GtkWidget *window, const char *title, int height);

/* @title may be NULL, and is not markup. */
AdwPreferencesGroup *llk_sheet_add_group (LlkSheet *self, const char *title);

/* Adds a row with @suffix at its end. A row with a switch takes the focus and the role in its place. */
AdwActionRow *llk_sheet_add_row (AdwPreferencesGroup *group, const char *title, GtkWidget *suffix);

/* Makes it @width wide and as high as what it holds now, or as its window. */
void llk_sheet_fit_contents (LlkSheet *self, int width);
