#include "games/blocks/play/llk-blocks-lock.h"

#include "games/blocks/play/llk-blocks-piece.h"

#define LINES_A_SPEED 10
#define COMBO_POINTS 50
#define EMPTIED_BACK_TO_BACK_POINTS 3200

static const int line_points[][5] = {
  [LLK_BLOCKS_SPIN_NONE] = { 0, 100, 300, 500, 800 },
  [LLK_BLOCKS_SPIN_MINI] = { 100, 200, 400 },
  [LLK_BLOCKS_SPIN_FULL] = { 400, 800, 1200, 1600 },
};

static const int emptied_points[] = { 0, 800, 1200, 1800, 2000 };

void
llk_blocks_add_points (LlkBlocksState *state, gint64 points)
{
  state->score = (int) MIN (state->score + points, G_MAXINT);
}

static LlkBlocksSpin
judge_spin (const LlkBlocksState *self)
{
  /* Clockwise from the top left, so that the T points between corners[turn] and the next one. */
  static const LlkCell corners[] = { { 0, 2 }, { 2, 2 }, { 2, 0 }, { 0, 0 } };
  const LlkBlocksPiece piece = self->piece;
  int n_blocked = 0;
  int n_in_front = 0;

  if (piece.shape != LLK_BLOCKS_T || !self->turned_last)
    return LLK_BLOCKS_SPIN_NONE;
  for (int i = 0; i < 4; i++)
    {
      const LlkCell corner = corners[(piece.turn + i) % 4];

      if (llk_blocks_is_blocked (self, llk_cell_add (piece.origin, corner)))
        {
          n_blocked++;
          n_in_front += i < 2;
        }
    }
  if (n_blocked < 3)
    return LLK_BLOCKS_SPIN_NONE;
  return n_in_front == 2 || self->kicked_far ? LLK_BLOCKS_SPIN_FULL : LLK_BLOCKS_SPIN_MINI;
}

static void
clear_lines (LlkBlocksState *self, LlkBlocksLock *lock)
{
  static const guint8 empty[LLK_BLOCKS_ROWS][LLK_BLOCKS_WIDTH];
  int n_kept = 0;

  for (int row = 0; row < LLK_BLOCKS_ROWS; row++)
    if (lock->n_lines < G_N_ELEMENTS (lock->rows)
        && memchr (self->cells[row], LLK_BLOCKS_NONE, LLK_BLOCKS_WIDTH) == NULL)
      lock->rows[lock->n_lines++] = row;
    else
      memmove (self->cells[n_kept++], self->cells[row], LLK_BLOCKS_WIDTH);
  for (int row = n_kept; row < LLK_BLOCKS_ROWS; row++)
    memset (self->cells[row], LLK_BLOCKS_NONE, LLK_BLOCKS_WIDTH);
  lock->emptied = memcmp (self->cells, empty, sizeof empty) == 0;
}

static int
count_points (const LlkBlocksLock *lock, guint speed)
{
  gint64 points = line_points[lock->spin][lock->n_lines];

  if (lock->back_to_back)
    points += points / 2;
  if (lock->emptied)
    points += lock->back_to_back && lock->n_lines == 4 ? EMPTIED_BACK_TO_BACK_POINTS
                                                       : emptied_points[lock->n_lines];
  if (lock->combo > 1)
    points += (gint64) COMBO_POINTS * (lock->combo - 1);
  return (int) MIN (points * speed, G_MAXINT);
}

gboolean
llk_blocks_lock_piece (LlkBlocksState *state, int hard_drop_rows)
{
  LlkBlocksLock lock = { .piece = state->piece,
                         .hard_drop_rows = hard_drop_rows,
                         .spin = judge_spin (state) };
  gboolean in_sight = FALSE;
  LlkCell cells[4];

  llk_blocks_piece_get_cells (state->piece, cells);
  for (int i = 0; i < 4; i++)
    {
      state->cells[cells[i].row][cells[i].column] = (guint8) state->piece.shape;
      in_sight |= cells[i].row < LLK_BLOCKS_HEIGHT;
    }
  clear_lines (state, &lock);
  if (lock.spin == LLK_BLOCKS_SPIN_MINI && lock.n_lines == 3)
    lock.spin = LLK_BLOCKS_SPIN_FULL;
  if (lock.n_lines > 0)
    {
      const gboolean difficult = lock.n_lines == 4 || lock.spin != LLK_BLOCKS_SPIN_NONE;

      lock.back_to_back = difficult && state->last_clear_difficult;
      lock.combo = state->last_lock.combo + 1;
      state->longest_combo = MAX (state->longest_combo, lock.combo);
      state->last_clear_difficult = difficult;
    }
  lock.points = count_points (&lock, state->speed);
  llk_blocks_add_points (state, lock.points);

  if (state->script_queue == NULL && !state->keeps_speed)
    state->speed += (state->lines % LINES_A_SPEED + lock.n_lines) / LINES_A_SPEED;
  state->lines += lock.n_lines;
  state->n_clears[lock.n_lines]++;
  state->n_spins += lock.spin != LLK_BLOCKS_SPIN_NONE;
  state->last_lock = lock;
  state->n_locked++;
  return in_sight;
}
