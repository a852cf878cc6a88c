#pragma once

#include "model/play/llk-board.h"

/* Writes down every game that a board retires.
 *
 * Signals:
 *   "praised" (const char *)   the game that has just ended achieved something */
#define LLK_TYPE_RECORDER (llk_recorder_get_type ())
G_DECLARE_FINAL_TYPE (LlkRecorder, llk_recorder, LLK, RECORDER, GObject)

LlkRecorder *llk_recorder_new (LlkBoard *board);
void llk_recorder_set_player (LlkRecorder *self, const char *player);
