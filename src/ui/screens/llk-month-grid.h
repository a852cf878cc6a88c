#pragma once

#include "model/play/llk-clock.h"
#include "model/store/llk-records.h"

#include <gtk/gtk.h>

/* The days of a month, after the last days of the month before, with a tick on each that was won. Yesterday
 * always shows with today. No day after today can be chosen.
 *
 * Signals:
 *   "chosen"     the chosen day or the date has changed
 *   "activate"   the chosen day was clicked again, or Enter was pressed on it */
#define LLK_TYPE_MONTH_GRID (llk_month_grid_get_type ())
G_DECLARE_FINAL_TYPE (LlkMonthGrid, llk_month_grid, LLK, MONTH_GRID, GtkGrid)

/* Call this once, first. It chooses today. */
void llk_month_grid_set_clock (LlkMonthGrid *self, LlkClock *clock);

GDate llk_month_grid_get_day (LlkMonthGrid *self);

/* The first of the month that is shown. The chosen day may lie just before it. */
GDate llk_month_grid_get_month (LlkMonthGrid *self);

/* Chooses the same day in the month before, for -1, or after. */
void llk_month_grid_turn (LlkMonthGrid *self, int direction);

/* @records are not copied. */
void llk_month_grid_set_records (LlkMonthGrid *self, const LlkRecords *records);

/* “Today”, “Yesterday”, or NULL for any other day. */
const char *llk_month_grid_get_word (LlkMonthGrid *self, const GDate *day);

/* How the board of @day stands, in words. */
char *llk_month_grid_describe_day (LlkMonthGrid *self, const GDate *day);
