#pragma once

#include "paint/llk-game-description.h"

typedef enum
{
  LLK_NEEDS_NOTHING,
  LLK_NEEDS_UNDO,
  LLK_NEEDS_SOLVER,
  LLK_NEEDS_RELIEF,
} LlkNeed;

/* An action's keys. */
typedef struct
{
  const char *action;
  const char *title;     /* marked for translation */
  const char *keys[3];   /* accelerators, ending with NULL */
  const char *plain_key; /* one that works only where the game has no use for it, or NULL */
  LlkNeed needs;
} LlkShortcut;

/* Those of all games. The list ends with a NULL action. */
const LlkShortcut *llk_shortcuts_list (void);
gboolean llk_shortcut_applies_to (const LlkShortcut *shortcut, const LlkGame *game);
