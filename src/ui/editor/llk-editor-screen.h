#pragma once

#include "editor/llk-editor.h"
#include "ui/screens/llk-screen.h"

/* The level editor: its tools, its board, the verdict, and what can be done with the level.
 *
 * Signals:
 *   "test" (LlkMatch *)      the player wants to play this match, which the handler takes
 *   "export"                 the player wants the level, which is winnable, as a file
 *   "save-begun"             a pack or a layout is being written
 *   "save-ended" (gboolean)  with success or not */
#define LLK_TYPE_EDITOR_SCREEN (llk_editor_screen_get_type ())
G_DECLARE_FINAL_TYPE (LlkEditorScreen, llk_editor_screen, LLK, EDITOR_SCREEN, LlkScreen)

LlkScreen *llk_editor_screen_new (LlkEditor *editor, LlkGameManager *manager);
