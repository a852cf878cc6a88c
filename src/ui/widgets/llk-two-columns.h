#pragma once

#include <gtk/gtk.h>

/* Lays out two children side by side and equally high, or in a narrow widget one under the other. The
 * upper one then gets any height that is spare. */
#define LLK_TYPE_TWO_COLUMNS (llk_two_columns_get_type ())
G_DECLARE_FINAL_TYPE (LlkTwoColumns, llk_two_columns, LLK, TWO_COLUMNS, GtkLayoutManager)
