#pragma once

#include <gtk/gtk.h>

/* Lays out the one child of @page over the whole of it, reduced where it would not fit. The child's height is
 * at most @tallest times its width, unless that is 0. In a large window, @page has the style class "large" or
 * "huge", for larger words. */
void llk_page_layout_attach (GtkWidget *page, double tallest);

/* Only the style classes, for a page with a layout of its own. */
void llk_page_layout_size_words (GtkWidget *page);
