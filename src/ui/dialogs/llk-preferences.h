#pragma once

#include "ui/screens/llk-play-screen.h"

/* The program's preferences, and those of the page's game. */
void llk_preferences_present (LlkPage *page);
