#pragma once

#include "ui/screens/llk-play-screen.h"

/* Asks for the numbers of the page's game's custom level, and deals it. */
void llk_custom_dialog_present (LlkPage *page);
