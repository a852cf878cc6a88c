#pragma once

#include "ui/app/llk-application.h"
#include "ui/board/llk-board-pane.h"

static inline LlkSession *
window_get_session (LlkWindow *window)
{
  return llk_game_manager_get_current (llk_window_get_manager (window))->session;
}

static inline LlkBoard *
window_get_board (LlkWindow *window)
{
  return llk_session_get_board (window_get_session (window));
}

static inline LlkBoardArea *
window_get_area (LlkWindow *window)
{
  return llk_board_pane_get_area (LLK_BOARD_PANE (gtk_widget_get_template_child (
      GTK_WIDGET (llk_window_get_screen (window)), LLK_TYPE_PLAY_SCREEN, "pane")));
}
