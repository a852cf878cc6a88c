#pragma once

#include "model/store/llk-records.h"
#include "paint/llk-game-description.h"

#include <gtk/gtk.h>

/* A row for each kind of @game that has been played, the latest first, with its best results. A row activates
 * "records.show" with @number and the index of its group. */
GtkWidget *llk_records_overview_new (const LlkGame *game, guint number, const LlkRecords *records);
