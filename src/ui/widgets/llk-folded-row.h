#pragma once

#include <adwaita.h>

/* A row that names an option and its value, and unfolds to show @choices. Both texts are plain. */
AdwExpanderRow *llk_folded_row_new (const char *title, GtkWidget *choices);
void llk_folded_row_set_value (AdwExpanderRow *row, const char *value);
