#include "games/blocks/play/llk-blocks-piece.h"
#include "games/blocks/play/llk-blocks-play.h"
#include "games/blocks/play/llk-blocks-undo.h"

#define MAX_COUNT 1000000000
#define MAX_COMBO 1000
#define MAX_TIME_MS (G_GINT64_CONSTANT (1) << 40)
#define LEAST_ORIGIN (-2) /* a piece's box may reach past the wall and the floor */
#define BITS_A_CELL 3

/* The same functions write and read, so the two cannot differ. Saves hold this order, so it never changes. */
typedef struct
{
  LlkNumbers *output;      /* NULL when reading */
  const LlkNumbers *input; /* NULL when writing */
  guint n_read;
  gboolean failed;
} Coder;

/* Writes @value, or reads and returns the stored one, as an offset from @least. The result is always in
 * range. */
static gint64
code (Coder *coder, gint64 value, gint64 least, gint64 most)
{
  if (coder->output != NULL)
    llk_numbers_add (coder->output, (guint32) (CLAMP (value, least, most) - least));
  else if (coder->n_read < coder->input->len)
    value = least + llk_numbers_get (coder->input, coder->n_read++);
  else
    coder->failed = TRUE;
  coder->failed |= value > most;
  return CLAMP (value, least, most);
}

static int
code_int (Coder *coder, gint64 value, int least, int most)
{
  return (int) code (coder, value, least, most);
}

static guint64
code_wide (Coder *coder, guint64 value, guint64 most)
{
  const guint64 high = code (coder, (guint32) (value >> 32), 0, (guint32) (most >> 32));

  return high << 32 | code (coder, (guint32) value, 0, G_MAXUINT32);
}

static void
code_field (Coder *coder, LlkBlocksState *state)
{
  int rows[LLK_BLOCKS_ROWS] = { 0 };
  int n_rows = 0;

  for (int row = 0; row < LLK_BLOCKS_ROWS; row++)
    {
      for (int column = 0; column < LLK_BLOCKS_WIDTH; column++)
        rows[row] |= state->cells[row][column] << BITS_A_CELL * column;
      if (rows[row] != 0)
        n_rows = row + 1;
    }
  n_rows = code_int (coder, n_rows, 0, LLK_BLOCKS_ROWS);
  for (int row = 0; row < n_rows; row++)
    {
      const int cells = code_int (coder, rows[row], 0, (1 << BITS_A_CELL * LLK_BLOCKS_WIDTH) - 1);

      for (int column = 0; column < LLK_BLOCKS_WIDTH; column++)
        state->cells[row][column] = (cells >> BITS_A_CELL * column) % (1 << BITS_A_CELL);
      coder->failed |= memchr (state->cells[row], LLK_BLOCKS_NONE, LLK_BLOCKS_WIDTH) == NULL;
    }
}

static void
code_piece (Coder *coder, LlkBlocksState *state)
{
  LlkBlocksPiece *piece = &state->piece;

  piece->shape = code_int (coder, piece->shape, LLK_BLOCKS_I, LLK_BLOCKS_L);
  piece->turn = code_int (coder, piece->turn, 0, 3);
  piece->origin.column = code_int (coder, piece->origin.column, LEAST_ORIGIN, LLK_BLOCKS_WIDTH);
  piece->origin.row = code_int (coder, piece->origin.row, LEAST_ORIGIN, LLK_BLOCKS_ROWS);
  state->lowest_row = code_int (coder, state->lowest_row, LEAST_ORIGIN, LLK_BLOCKS_ROWS);
  state->fall = code (coder, (gint64) state->fall, 0, G_MAXUINT32);
  state->rest_ticks = code_int (coder, state->rest_ticks, 0, LLK_BLOCKS_LOCK_TICKS - 1);
  state->n_resets = code_int (coder, state->n_resets, 0, LLK_BLOCKS_MAX_RESETS);
  state->turned_last = code_int (coder, state->turned_last, FALSE, TRUE);
  state->kicked_far = code_int (coder, state->kicked_far, FALSE, TRUE);
  coder->failed |=
      !llk_blocks_fits (state, *piece) || !llk_blocks_fits (state, llk_blocks_piece_new (piece->shape));
}

static void
code_queue (Coder *coder, LlkBlocksState *state)
{
  state->held = code_int (coder, state->held, LLK_BLOCKS_NONE, LLK_BLOCKS_L);
  state->may_hold = code_int (coder, state->may_hold, FALSE, state->mode != LLK_BLOCKS_CLASSIC);
  for (guint i = 0; i < LLK_BLOCKS_MAX_PREVIEWS; i++)
    state->next[i] = code_int (coder, state->next[i], LLK_BLOCKS_I, LLK_BLOCKS_L);
  state->n_in_bag = code_int (coder, state->n_in_bag, 0, LLK_BLOCKS_N_SHAPES);
  for (guint i = LLK_BLOCKS_N_SHAPES - state->n_in_bag; i < LLK_BLOCKS_N_SHAPES; i++)
    state->bag[i] = code_int (coder, state->bag[i], LLK_BLOCKS_I, LLK_BLOCKS_L);
  state->random.state = code_wide (coder, state->random.state, G_MAXUINT64);
}

static void
code_score (Coder *coder, LlkBlocksState *state)
{
  state->score = code_int (coder, state->score, 0, G_MAXINT);
  state->lines = code_int (coder, state->lines, 0, MAX_COUNT);
  state->speed = code_int (coder, state->speed, 1, MAX_COUNT);
  state->n_locked = code_int (coder, state->n_locked, 0, MAX_COUNT);
  for (guint i = 0; i < G_N_ELEMENTS (state->n_clears); i++)
    state->n_clears[i] = code_int (coder, state->n_clears[i], 0, MAX_COUNT);
  state->n_spins = code_int (coder, state->n_spins, 0, MAX_COUNT);
  state->last_lock.combo = code_int (coder, state->last_lock.combo, 0, MAX_COMBO);
  state->longest_combo = code_int (coder, state->longest_combo, 0, MAX_COMBO);
  state->last_clear_difficult = code_int (coder, state->last_clear_difficult, FALSE, TRUE);
  state->is_tuned = code_int (coder, state->is_tuned, FALSE, TRUE);
}

/* The part of the state that undo restores. */
static void
code_position (Coder *coder, LlkBlocksState *state)
{
  code_field (coder, state);
  code_piece (coder, state);
  code_queue (coder, state);
  code_score (coder, state);
}

static void
code_controls (Coder *coder, LlkBlocksState *state)
{
  state->keys_down = code_int (coder, state->keys_down, 0, (2 << LLK_BLOCKS_KEY_SOFT_DROP) - 1);
  state->direction = code_int (coder, state->direction, -1, 1);
  for (guint i = 0; i < G_N_ELEMENTS (state->repeat_at_ms); i++)
    state->repeat_at_ms[i] = (gint64) code_wide (coder, state->repeat_at_ms[i], MAX_TIME_MS);
  state->pointer_column = code_int (coder, state->pointer_column, 0, LLK_BLOCKS_WIDTH);
  state->repeat_delay_ms = code_int (coder, state->repeat_delay_ms, 0, LLK_BLOCKS_MAX_REPEAT_MS);
  state->repeat_interval_ms = code_int (coder, state->repeat_interval_ms, 0, LLK_BLOCKS_MAX_REPEAT_MS);
  state->soft_drop = code_int (coder, state->soft_drop, 0, LLK_BLOCKS_MAX_SOFT_DROP);
}

/* Sprint and Ultra need no checkpoint: they are short, and a race needs all of a sprint's moves. */
static gboolean
can_go_on (const LlkBlocksState *state)
{
  return state->status == LLK_STATUS_PLAYING && state->mode != LLK_BLOCKS_SPRINT
         && state->mode != LLK_BLOCKS_ULTRA;
}

LlkNumbers *
llk_blocks_pack (const LlkState *state)
{
  LlkBlocksState now = *(const LlkBlocksState *) state;
  gsize size = 0;
  const LlkBlocksState *past = now.past != NULL ? g_bytes_get_data (now.past, &size) : NULL;
  Coder coder = { NULL };

  if (!can_go_on (&now))
    return NULL;
  coder.output = llk_numbers_new ();
  code_controls (&coder, &now);
  code_position (&coder, &now);
  code_int (&coder, (int) (size / sizeof *past), 0, LLK_BLOCKS_MAX_UNDO);
  for (gsize i = 0; i < size / sizeof *past; i++)
    {
      LlkBlocksState earlier = past[i];

      code_position (&coder, &earlier);
    }
  return coder.output;
}

gboolean
llk_blocks_unpack (LlkState *state, const LlkNumbers *numbers, gint64 time_ms)
{
  LlkBlocksState *self = (LlkBlocksState *) state;
  const LlkBlocksState first = *self;
  Coder coder = { .input = numbers };
  LlkBlocksState *past;
  int n_past;

  self->time_ms = time_ms;
  self->tick = time_ms * LLK_BLOCKS_TICKS_A_SECOND / 1000;
  code_controls (&coder, self);
  code_position (&coder, self);
  n_past = code_int (&coder, 0, 0, self->mode == LLK_BLOCKS_ZEN ? LLK_BLOCKS_MAX_UNDO : 0);
  past = g_new (LlkBlocksState, n_past);
  for (int i = 0; i < n_past; i++)
    {
      past[i] = first;
      code_position (&coder, &past[i]);
    }
  self->past = past != NULL ? g_bytes_new_take (past, n_past * sizeof *past) : NULL;
  return can_go_on (self) && !coder.failed && coder.n_read == numbers->len;
}
