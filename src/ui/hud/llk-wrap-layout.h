#pragma once

#include <gtk/gtk.h>

/* Puts a widget's two children at either end of a row, or one above the other when the row is too narrow. */
#define LLK_TYPE_WRAP_LAYOUT (llk_wrap_layout_get_type ())
G_DECLARE_FINAL_TYPE (LlkWrapLayout, llk_wrap_layout, LLK, WRAP_LAYOUT, GtkLayoutManager)
