#pragma once

#include "ui/screens/llk-page.h"

/* The program's preferences, and those of the page's game. */
void llk_preferences_present (LlkPage *page);
