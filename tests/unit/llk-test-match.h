#pragma once

#include "model/play/llk-board.h"

/* A match on the game's own board file. */
LlkMatch *match_from_text (const LlkRules *rules, const char *text);

/* The text of a file in tests/fixtures. */
char *read_fixture (const char *name);

/* A match on the text of a save, which must be sound. */
LlkMatch *match_from_log (const char *text);

/* A fresh deal. @options is "key=value" words, over the game's defaults. */
LlkMatch *match_from_seed (const LlkRules *rules, const char *options, guint64 seed);

/* Applies a move at the match's own time, preparing it first if it needs that. */
gboolean match_play (LlkMatch *match, LlkMove move);
gboolean match_step (LlkMatch *match, LlkEventType type);

/* Follows the hints, a move every @ms, while the game is in play. */
void match_clear_stage (LlkMatch *match, int ms);

/* Runs the main loop until the board has nothing in the making. */
void board_settle (LlkBoard *board);

/* The system's clock. */
LlkClock *test_clock (void);
