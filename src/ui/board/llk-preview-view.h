#pragma once

#include "model/match/llk-match.h"
#include "paint/llk-game-description.h"

#include <gtk/gtk.h>

/* A silent view of @game in its present style, for pictures away from the board. @match may be NULL. */
LlkView *llk_preview_view_new (const LlkGame *game, GSettings *settings, const LlkMatch *match);
