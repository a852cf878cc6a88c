#pragma once

#include "model/store/llk-records.h"
#include "paint/llk-game-description.h"

#include <gtk/gtk.h>

/* The totals, the chart and the best and latest results of one of the groups of @records. Its buttons
 * activate "records.watch" and "records.history". */
GtkWidget *llk_records_summary_new (const LlkGame *game, const LlkRecords *records,
                                    const LlkRecordGroup *group, const GDate *today);
