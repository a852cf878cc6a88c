#pragma once

#include <gtk/gtk.h>

/* The count of a combo, over a thin bar for the time that is left to keep it. */
#define LLK_TYPE_COMBO_METER (llk_combo_meter_get_type ())
G_DECLARE_FINAL_TYPE (LlkComboMeter, llk_combo_meter, LLK, COMBO_METER, GtkWidget)

typedef struct
{
  int count; /* 0 for no combo */
  gint64 left_ms;
  gint64 full_ms;
  gboolean is_running; /* so the time left counts down from now */
  gboolean moves;      /* if not, the count does not swell, and the bar shortens in three steps */
  gboolean stays;      /* without a combo it shows a count of 1, dimmed, and does not hide */
} LlkComboReading;

void llk_combo_meter_show (LlkComboMeter *self, const LlkComboReading *reading);
