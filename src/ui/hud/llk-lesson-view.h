#pragma once

#include "ui/hud/llk-hud-base-widget.h"

/* Shows the advisor's lessons on a board of its own, in place of the player's. It is hidden between them.
 * Its message has a button for the action "lesson.try", which the screen provides. */
#define LLK_TYPE_LESSON_VIEW (llk_lesson_view_get_type ())
G_DECLARE_FINAL_TYPE (LlkLessonView, llk_lesson_view, LLK, LESSON_VIEW, LlkHudWidget)
