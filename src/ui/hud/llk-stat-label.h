#pragma once

#include "model/play/llk-board.h"

#include <gtk/gtk.h>

/* A value with its name under it. A screen reader gets "Name: value". */
#define LLK_TYPE_STAT_LABEL (llk_stat_label_get_type ())
G_DECLARE_FINAL_TYPE (LlkStatLabel, llk_stat_label, LLK, STAT_LABEL, GtkBox)

/* @caption, unless it is NULL, is shown in place of @name. */
void llk_stat_label_set (LlkStatLabel *self, const char *name, const char *value, const char *caption);

/* Shows the time of @board, and keeps it current while the label is visible and the board runs. */
void llk_stat_label_show_time (LlkStatLabel *self, LlkBoard *board);

/* "Name: value" */
const char *llk_stat_label_get_text (LlkStatLabel *self);
