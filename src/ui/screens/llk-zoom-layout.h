#pragma once

#include <gtk/gtk.h>

/* Lays out a widget's one child over the whole widget. The child is enlarged, with its words, in a large
 * window, and reduced where it would not fit. Its height is at most @tallest times its width, unless that is
 * 0. */
GtkLayoutManager *llk_zoom_layout_new (double tallest);
