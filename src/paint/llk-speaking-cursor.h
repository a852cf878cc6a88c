#pragma once

#include "paint/llk-view.h"

/* Moves the keyboard cursor over a board, and reads cells out to a screen reader. */

/* The first controls of a game whose cursor goes from cell to cell. */
typedef enum
{
  LLK_READER_LEFT,
  LLK_READER_RIGHT,
  LLK_READER_UP,
  LLK_READER_DOWN,
  LLK_READER_JUMP_LEFT,
  LLK_READER_JUMP_RIGHT,
  LLK_READER_JUMP_UP,
  LLK_READER_JUMP_DOWN,
  LLK_READER_ROW,
  LLK_READER_COLUMN,
  LLK_READER_N_CONTROLS
} LlkReaderControl;

/* clang-format off */
#define LLK_READER_CONTROLS \
  { "left", N_ ("Move left"), "Left" }, \
  { "right", N_ ("Move right"), "Right" }, \
  { "up", N_ ("Move up"), "Up" }, \
  { "down", N_ ("Move down"), "Down" }, \
  { "jump-left", N_ ("Jump left over empty cells"), "<Control>Left" }, \
  { "jump-right", N_ ("Jump right over empty cells"), "<Control>Right" }, \
  { "jump-up", N_ ("Jump up over empty cells"), "<Control>Up" }, \
  { "jump-down", N_ ("Jump down over empty cells"), "<Control>Down" }, \
  { "row", N_ ("Read the row aloud"), "r" }, \
  { "column", N_ ("Read the column aloud"), "c" }
/* clang-format on */

/* Carries out @control, which may move the view's cursor. */
void llk_speaking_cursor_run (LlkView *view, LlkReaderControl control);

/* Screen readers announce a cell that gains the cursor, so this speaks the cell only if the cursor is already
 * there. */
void llk_view_move_cursor (LlkView *view, LlkCell cell);

/* A cell's accessible name: "Cat, row 2, column 5". */
char *llk_view_name_cell (const LlkView *view, LlkCell cell);
char *llk_view_describe_size (const LlkView *view);
