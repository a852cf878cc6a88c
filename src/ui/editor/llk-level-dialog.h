#pragma once

#include "editor/llk-editor-output.h"
#include "ui/screens/llk-screen.h"

/* Asks for the names under which to save the editor's level, which must be winnable, and saves it. @screen
 * then says so. */
void llk_level_dialog_present (LlkScreen *screen, LlkEditor *editor, LlkSaveKind kind);
