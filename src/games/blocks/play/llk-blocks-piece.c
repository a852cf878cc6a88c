#include "games/blocks/play/llk-blocks-piece.h"

/* A piece turns within a square box. */
static const struct
{
  int side;
  LlkCell start;
  LlkCell cells[4];
} shapes[LLK_BLOCKS_GIVEN + 1] = {
  [LLK_BLOCKS_I] = { 4, { 3, 18 }, { { 0, 2 }, { 1, 2 }, { 2, 2 }, { 3, 2 } } },
  [LLK_BLOCKS_O] = { 2, { 4, 20 }, { { 0, 0 }, { 1, 0 }, { 0, 1 }, { 1, 1 } } },
  [LLK_BLOCKS_T] = { 3, { 3, 19 }, { { 0, 1 }, { 1, 1 }, { 2, 1 }, { 1, 2 } } },
  [LLK_BLOCKS_S] = { 3, { 3, 19 }, { { 0, 1 }, { 1, 1 }, { 1, 2 }, { 2, 2 } } },
  [LLK_BLOCKS_Z] = { 3, { 3, 19 }, { { 1, 1 }, { 2, 1 }, { 0, 2 }, { 1, 2 } } },
  [LLK_BLOCKS_J] = { 3, { 3, 19 }, { { 0, 1 }, { 1, 1 }, { 2, 1 }, { 0, 2 } } },
  [LLK_BLOCKS_L] = { 3, { 3, 19 }, { { 0, 1 }, { 1, 1 }, { 2, 1 }, { 2, 2 } } },
};

/* For a clockwise turn from each state. The turn back tries the opposite offsets. */
static const LlkCell kicks[4][LLK_BLOCKS_N_KICKS] = {
  { { 0, 0 }, { -1, 0 }, { -1, 1 }, { 0, -2 }, { -1, -2 } },
  { { 0, 0 }, { 1, 0 }, { 1, -1 }, { 0, 2 }, { 1, 2 } },
  { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, -2 }, { 1, -2 } },
  { { 0, 0 }, { -1, 0 }, { -1, -1 }, { 0, 2 }, { -1, 2 } },
};

static const LlkCell long_kicks[4][LLK_BLOCKS_N_KICKS] = {
  { { 0, 0 }, { -2, 0 }, { 1, 0 }, { -2, -1 }, { 1, 2 } },
  { { 0, 0 }, { -1, 0 }, { 2, 0 }, { -1, 2 }, { 2, -1 } },
  { { 0, 0 }, { 2, 0 }, { -1, 0 }, { 2, 1 }, { -1, -2 } },
  { { 0, 0 }, { 1, 0 }, { -2, 0 }, { 1, -2 }, { -2, 1 } },
};

LlkBlocksShape
llk_blocks_shape_from_letter (char letter)
{
  for (LlkBlocksShape shape = LLK_BLOCKS_I; shape <= LLK_BLOCKS_L; shape++)
    if (LLK_BLOCKS_LETTERS[shape] == letter)
      return shape;
  return LLK_BLOCKS_NONE;
}

LlkBlocksPiece
llk_blocks_piece_new (LlkBlocksShape shape)
{
  return (LlkBlocksPiece){ shape, 0, shapes[shape].start };
}

void
llk_blocks_piece_get_cells (LlkBlocksPiece piece, LlkCell cells[4])
{
  for (int i = 0; i < 4; i++)
    {
      LlkCell cell = shapes[piece.shape].cells[i];

      for (int turn = 0; turn < piece.turn; turn++)
        cell = LLK_CELL (cell.row, shapes[piece.shape].side - 1 - cell.column);
      cells[i] = llk_cell_add (piece.origin, cell);
    }
}

int
llk_blocks_piece_get_middle (LlkBlocksPiece piece)
{
  const gboolean stands_right = piece.shape == LLK_BLOCKS_I && piece.turn == 1;

  return piece.origin.column + (shapes[piece.shape].side - 1) / 2 + stands_right;
}

LlkCell
llk_blocks_piece_get_kick (LlkBlocksPiece piece, int way, int attempt)
{
  const int from = way > 0 ? piece.turn : (piece.turn + 3) % 4;
  const LlkCell kick = piece.shape == LLK_BLOCKS_I ? long_kicks[from][attempt] : kicks[from][attempt];

  return LLK_CELL (way * kick.column, way * kick.row);
}

gboolean
llk_blocks_is_blocked (const LlkBlocksState *state, LlkCell cell)
{
  return !llk_cell_is_within (cell, LLK_BLOCKS_WIDTH, LLK_BLOCKS_ROWS)
         || state->cells[cell.row][cell.column] != LLK_BLOCKS_NONE;
}

gboolean
llk_blocks_fits (const LlkBlocksState *state, LlkBlocksPiece piece)
{
  LlkCell cells[4];

  if (piece.shape == LLK_BLOCKS_NONE)
    return FALSE;
  llk_blocks_piece_get_cells (piece, cells);
  for (int i = 0; i < 4; i++)
    if (llk_blocks_is_blocked (state, cells[i]))
      return FALSE;
  return TRUE;
}

LlkBlocksPiece
llk_blocks_find_ghost (const LlkBlocksState *state)
{
  LlkBlocksPiece ghost = state->piece;

  while (llk_blocks_fits (state, llk_blocks_piece_moved (ghost, 0, -1)))
    ghost.origin.row--;
  return ghost;
}
