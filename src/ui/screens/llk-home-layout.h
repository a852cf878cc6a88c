#pragma once

#include <gtk/gtk.h>

/* Lays out the home screen's cards by their weight: the first is large, the next four have a picture over
 * their words, and the rest are low rows. In a small window all but the first are rows. */
GtkLayoutManager *llk_home_layout_new (void);

/* Lays out a card's picture, title and state: under one another, or in a low card with the picture beside. */
GtkLayoutManager *llk_home_card_layout_new (void);
