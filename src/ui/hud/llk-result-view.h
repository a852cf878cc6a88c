#pragma once

#include "ui/hud/llk-bottom-bar.h"

/* Shows and speaks the end of a game or a stage: on the overlay, or in the bottom bar where the
 * board stays in view. */
#define LLK_TYPE_RESULT_VIEW (llk_result_view_get_type ())
G_DECLARE_FINAL_TYPE (LlkResultView, llk_result_view, LLK, RESULT_VIEW, GObject)

/* It must not outlive its arguments. */
LlkResultView *llk_result_view_new (LlkActivity *activity, LlkBoardPane *pane, LlkOverlay *overlay,
                                    LlkBottomBar *bar);
