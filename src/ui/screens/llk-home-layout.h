#pragma once

#include <gtk/gtk.h>

/* Lays out cards so that all are seen at any size. Where there is room, the first is the largest. */
GtkLayoutManager *llk_home_layout_new (void);
