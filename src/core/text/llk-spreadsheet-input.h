#pragma once

#include <glib.h>

/* Handles the odd spellings and error values that spreadsheets write in cells. */

/* @word with full-width forms and odd spaces made plain, and a whole number such as “1.0”, “1E+00” or “−1” in
 * plain digits. */
char *llk_spreadsheet_cell_normalize (const char *word);

/* Refuses @lines if a cell holds an error such as “#DIV/0!”, which at the start of a row would pass for a
 * comment. The message counts lines from @first_line. */
gboolean llk_spreadsheet_cells_check (GStrv lines, guint first_line, GError **error);
