#pragma once

#include "games/blocks/play/llk-blocks-rules.h"
#include "model/match/llk-match.h"

#define BLOCKS(match) ((LlkBlocksState *) (match)->state)

/* These act at the match's own time, and must be accepted. */
void blocks_send (LlkMatch *match, LlkBlocksVerb verb, int first, int second);
void blocks_tap (LlkMatch *match, LlkBlocksKey key);

/* Steers the piece to a good place, waits @wait_ms, which must be under the lock delay, and drops it. */
void blocks_play_piece (LlkMatch *match, int wait_ms);
