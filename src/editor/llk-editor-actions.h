#pragma once

#include "editor/llk-editor.h"
#include "model/play/llk-game-manager.h"

/* The editor's actions, and the menus that name them under the prefix "editor". */

typedef struct
{
  const char *id;    /* the target of the action "tool" */
  const char *title; /* marked for translation, as the next is */
  const char *help;
} LlkToolInfo;

extern const LlkToolInfo llk_tool_infos[LLK_N_TOOLS];

/* The board in play is that of @manager's current activity. */
GActionMap *llk_editor_actions_new (LlkEditor *editor, LlkGameManager *manager);

/* @name is "start", "rules" or "fill". The first depends on the player's files, so make each when
 * it is opened. */
GMenuModel *llk_editor_menu_new (const char *name);
