#pragma once

#include "model/store/llk-record.h"
#include "paint/llk-game-description.h"

#include <gtk/gtk.h>

/* "4:07.3", "120 points" or "Given up". */
char *llk_record_describe (const LlkGame *game, const LlkRecord *record);

/* One result, with a Watch button that activates "records.watch" with the replay's path.
 * @place counts from 1, and 0 shows none. */
GtkWidget *llk_record_row_new (const LlkGame *game, const LlkRecord *record, guint place);
