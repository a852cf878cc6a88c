#pragma once

#include "model/play/llk-advisor.h"

#include <gio/gio.h>

/* What a game with puzzles keeps of them in its settings: the streak, and the positions in which the player
 * lost a game, until each is solved. */
typedef struct _LlkPuzzles LlkPuzzles;

typedef struct
{
  guint current; /* puzzles in a row that were solved at the first try, with no help */
  guint best;
  guint n_waiting; /* of the player's own positions */
} LlkPuzzleTally;

/* Observes @board and @advisor, which must outlive it. Returns NULL in a game with no puzzles. */
LlkPuzzles *llk_puzzles_new (LlkBoard *board, LlkAdvisor *advisor, GSettings *settings);
void llk_puzzles_free (LlkPuzzles *puzzles);

/* The next of the player's own positions, if @chosen ask for one and one is waiting; or else NULL. */
LlkMatch *llk_puzzles_take (LlkPuzzles *puzzles, const LlkOptions *chosen);

LlkPuzzleTally llk_puzzles_read_tally (GSettings *settings);
