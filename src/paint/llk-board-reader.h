#pragma once

#include "paint/llk-view.h"

/* Getting about a board by keyboard, and having it read out. */

/* The first controls of a game whose cursor goes from cell to cell. */
typedef enum
{
  LLK_READING_LEFT,
  LLK_READING_RIGHT,
  LLK_READING_UP,
  LLK_READING_DOWN,
  LLK_READING_JUMP_LEFT,
  LLK_READING_JUMP_RIGHT,
  LLK_READING_JUMP_UP,
  LLK_READING_JUMP_DOWN,
  LLK_READING_ROW,
  LLK_READING_COLUMN,
  LLK_READING_N_CONTROLS
} LlkReadingControl;

/* clang-format off */
#define LLK_READING_CONTROLS \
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

/* @cursor is the view's own. */
void llk_view_read (const LlkView *view, LlkCell *cursor, LlkReadingControl control);

/* A screen reader names the cell that the cursor comes to, so this names it only if the cursor stays. */
void llk_view_move_cursor (const LlkView *view, LlkCell *cursor, LlkCell cell);

/* A cell's accessible name: "Cat, row 2, column 5". */
char *llk_view_name_cell (const LlkView *view, LlkCell cell);
char *llk_view_describe_size (const LlkView *view);
