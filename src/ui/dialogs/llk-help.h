#pragma once

#include "ui/screens/llk-play-screen.h"

/* An action's keys. Lists of them end with a NULL action. */
typedef struct
{
  const char *action;
  const char *title;     /* marked for translation */
  const char *keys[3];   /* accelerators, ending with NULL */
  const char *plain_key; /* one that works only where the game has no use for it, or NULL */
} LlkShortcut;

extern const LlkShortcut llk_shortcuts[];

void llk_help_present_rules (LlkPage *page);
void llk_help_present_shortcuts (LlkPage *page);
void llk_help_present_about (GtkWindow *parent);
