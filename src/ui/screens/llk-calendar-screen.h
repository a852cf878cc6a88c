#pragma once

#include "ui/screens/llk-menu-screen-base.h"

/* The deals of the day: which were won, the streak, and a button to play each. */
#define LLK_TYPE_CALENDAR_SCREEN (llk_calendar_screen_get_type ())
G_DECLARE_FINAL_TYPE (LlkCalendarScreen, llk_calendar_screen, LLK, CALENDAR_SCREEN, LlkMenuScreen)

LlkScreen *llk_calendar_screen_new (const LlkGame *game, LlkActivity *activity);
