#pragma once

#include "games/mines/deal/llk-mines-deal.h"

/* A computer player for Mines, which measures the win rate of the best guesses. */

/* Called with each position that the player meets. */
typedef void (*LlkMinesWatchFunc) (const LlkMinesPosition *position, gpointer data);

/* Deals a classic game and plays it from the top left corner, by odds alone. @watch may be NULL.
 * Fails as llk_mines_deal() and llk_mines_count_odds() do. */
gboolean llk_mines_autoplay (const LlkMinesDifficulty *difficulty, LlkRandom *random, LlkMinesWatchFunc watch,
                             gpointer data, gboolean *won, GError **error);
