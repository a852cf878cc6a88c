#pragma once

#include "games/blocks/play/llk-blocks-rules.h"

/* The shapes of the pieces, their wall kicks, and collision tests. */

#define LLK_BLOCKS_N_KICKS 5

/* Indexed by LlkBlocksShape. */
#define LLK_BLOCKS_LETTERS ".IOTSZJLx"

/* LLK_BLOCKS_NONE unless @letter is the capital of a piece. */
LlkBlocksShape llk_blocks_shape_from_letter (char letter);

/* A piece as it appears above the field. */
LlkBlocksPiece llk_blocks_piece_new (LlkBlocksShape shape);

/* The column that follows the pointer. It stays the same through a turn wherever the shape allows. */
int llk_blocks_piece_get_middle (LlkBlocksPiece piece);

/* The offset to try at that @attempt to turn @piece by @way: 1 clockwise, or -1. */
LlkCell llk_blocks_piece_get_kick (LlkBlocksPiece piece, int way, int attempt);

static inline LlkBlocksPiece
llk_blocks_piece_moved (LlkBlocksPiece piece, int right, int up)
{
  piece.origin.column += right;
  piece.origin.row += up;
  return piece;
}

/* All that lies outside the field and its hidden rows is blocked. */
gboolean llk_blocks_is_blocked (const LlkBlocksState *state, LlkCell cell);
gboolean llk_blocks_fits (const LlkBlocksState *state, LlkBlocksPiece piece);

static inline gboolean
llk_blocks_can_move (const LlkBlocksState *state, int right, int up)
{
  return llk_blocks_fits (state, llk_blocks_piece_moved (state->piece, right, up));
}
