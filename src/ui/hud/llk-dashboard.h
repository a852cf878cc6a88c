#pragma once

#include "ui/hud/llk-hud-base-widget.h"

/* The row above the board of a game that has a dashboard: a toggle, a figure, a face and the clock. */
#define LLK_TYPE_DASHBOARD (llk_dashboard_get_type ())
G_DECLARE_FINAL_TYPE (LlkDashboard, llk_dashboard, LLK, DASHBOARD, LlkHudWidget)
