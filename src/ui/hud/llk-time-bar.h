#pragma once

#include "model/play/llk-board.h"

#include <adwaita.h>

/* The time left in a game with a limit. It is hidden in any other, and ticks through the last seconds. */
#define LLK_TYPE_TIME_BAR (llk_time_bar_get_type ())
G_DECLARE_FINAL_TYPE (LlkTimeBar, llk_time_bar, LLK, TIME_BAR, AdwBin)

void llk_time_bar_update (LlkTimeBar *self, LlkBoard *board);
