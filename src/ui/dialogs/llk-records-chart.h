#pragma once

#include "model/store/llk-records.h"

#include <gtk/gtk.h>

/* A chart of the latest results that rank, with better ones higher. NULL if there are fewer than two. */
GtkWidget *llk_records_chart_new (const LlkRecordGroup *group);
