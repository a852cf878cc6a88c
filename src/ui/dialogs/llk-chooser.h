#pragma once

#include "ui/screens/llk-play-screen.h"

/* Shows the thumbnails of the game's chooser for @key, if it has one. Picking one activates win.KEY. */
void llk_chooser_present (LlkPage *page, const char *key);
