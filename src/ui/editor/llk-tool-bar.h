#pragma once

#include "editor/llk-editor.h"
#include "ui/board/llk-board-pane.h"
#include "ui/widgets/llk-button-content.h"

/* A button for each of the editor's tools, with the choice of a picture and of a fuse's length. */
#define LLK_TYPE_TOOL_BAR (llk_tool_bar_get_type ())
G_DECLARE_FINAL_TYPE (LlkToolBar, llk_tool_bar, LLK, TOOL_BAR, GtkBox)

/* Call once. @pane shows @editor, and lends its theme. */
void llk_tool_bar_set_editor (LlkToolBar *self, LlkEditor *editor, LlkBoardPane *pane);

/* For a further button in the bar, whose label then comes and goes with the others. */
void llk_tool_bar_adopt (LlkToolBar *self, LlkButtonContent *content);

/* Takes up @tool. Where it is in hand already, this shows its choices. */
void llk_tool_bar_choose (LlkToolBar *self, LlkTool tool);
