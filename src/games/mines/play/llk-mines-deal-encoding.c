#include "games/mines/play/llk-mines-deal-encoding.h"

#include "core/llk-error.h"
#include "games/mines/board/llk-mines-file.h"
#include "games/mines/deal/llk-mines-deal.h"

#include <glib/gi18n.h>

enum
{
  AT_WIDTH,
  AT_HEIGHT,
  AT_N_MINES,
  AT_FIRST,
  AT_MINES
};

static gboolean
check_size (guint width, guint height, guint n_mines, GError **error)
{
  if (width < 1 || width > LLK_MINES_MAX_SIDE || height < 1 || height > LLK_MINES_MAX_SIDE)
    return llk_impossible (error, _ ("A board can be from 1×1 to %d×%d"), LLK_MINES_MAX_SIDE,
                           LLK_MINES_MAX_SIDE);
  return n_mines < width * height
         || llk_impossible (error, _ ("The mines must leave at least one cell free"));
}

static gboolean
read_difficulty (const LlkOptions *options, LlkMinesDifficulty *difficulty, GError **error)
{
  const char *id = llk_options_get (options, "difficulty", llk_mines_difficulties[0].id);
  const LlkMinesDifficulty *found = llk_mines_difficulty_find (id);

  if (found == NULL && !g_str_equal (id, "custom"))
    return llk_impossible (error, _ ("There is no difficulty called “%s”"), id);
  *difficulty = found != NULL
                    ? *found
                    : (LlkMinesDifficulty){ "custom", llk_options_get_int (options, "custom-width", 0),
                                            llk_options_get_int (options, "custom-height", 0),
                                            llk_options_get_int (options, "custom-mines", 0) };
  return check_size (difficulty->width, difficulty->height, difficulty->n_mines, error);
}

static LlkNumbers *
write_size (int width, int height, guint n_mines)
{
  LlkNumbers *deal = llk_numbers_new ();

  llk_numbers_add (deal, width);
  llk_numbers_add (deal, height);
  llk_numbers_add (deal, n_mines);
  return deal;
}

void
llk_mines_encoding_write_mines (const LlkMinesBoard *board, LlkNumbers *numbers)
{
  int next = 0;

  for (int i = 0; i < board->width * board->height; i++)
    if (board->cells[i] == LLK_MINES_MINE)
      {
        llk_numbers_add (numbers, i - next);
        next = i + 1;
      }
}

LlkNumbers *
llk_mines_encoding_write_deal (const LlkMinesBoard *board, int first)
{
  LlkNumbers *deal = write_size (board->width, board->height, board->n_mines);

  llk_numbers_add (deal, first + 1);
  llk_mines_encoding_write_mines (board, deal);
  return deal;
}

static gboolean
lay_mines (LlkMinesBoard *board, const LlkNumbers *numbers, guint offset, GError **error)
{
  const guint n_cells = board->width * board->height;
  guint next = 0;

  if (numbers->len - offset != board->n_mines)
    return llk_impossible (error, _ ("The board does not hold its count of mines"));
  for (guint i = offset; i < numbers->len; i++)
    {
      if (llk_numbers_get (numbers, i) >= n_cells - next)
        return llk_impossible (error, _ ("A mine is off the board"));
      next += llk_numbers_get (numbers, i);
      board->cells[next++] = LLK_MINES_MINE;
    }
  llk_mines_board_count (board);
  return TRUE;
}

LlkMinesBoard *
llk_mines_encoding_read_mines (const LlkMinesState *state, const LlkNumbers *numbers, guint offset, int first,
                               GError **error)
{
  g_autoptr (LlkMinesBoard) board =
      llk_mines_map_new (state->seen->width, state->seen->height, state->seen->n_mines, 0);

  if (!lay_mines (board, numbers, offset, error))
    return NULL;
  if (first != LLK_MINES_NO_CELL && board->cells[first] == LLK_MINES_MINE)
    llk_impossible (error, _ ("The first cell cannot be a mine"));
  else if (state->no_guess && (first == LLK_MINES_NO_CELL || board->cells[first] != 0))
    llk_impossible (error, _ ("A no-guess board must start at a cell with no mine around it"));
  else
    return g_steal_pointer (&board);
  return NULL;
}

/* Records are grouped by the options, so the options must match the board. */
static gboolean
check_options (const LlkOptions *options, const LlkMinesMap *grid, GError **error)
{
  LlkMinesDifficulty difficulty;

  if (llk_options_get (options, "difficulty", NULL) == NULL)
    return TRUE;
  if (!read_difficulty (options, &difficulty, error))
    return FALSE;
  return (difficulty.width == grid->width && difficulty.height == grid->height
          && difficulty.n_mines == grid->n_mines)
         || llk_impossible (error, _ ("The board does not match its difficulty"));
}

gboolean
llk_mines_encoding_read_deal (LlkMinesState *state, const LlkOptions *options, const LlkNumbers *deal,
                              GError **error)
{
  const guint32 *numbers = (const guint32 *) deal->data;

  if (deal->len < AT_FIRST)
    return llk_impossible (error, _ ("The board is cut short"));
  if (!check_size (numbers[AT_WIDTH], numbers[AT_HEIGHT], numbers[AT_N_MINES], error))
    return FALSE;
  state->seen = llk_mines_map_new ((int) numbers[AT_WIDTH], (int) numbers[AT_HEIGHT], numbers[AT_N_MINES],
                                   LLK_MINES_COVERED);
  state->no_guess = llk_options_is (options, "no-guess", "true");
  state->first = LLK_MINES_NO_CELL;
  if (!check_options (options, state->seen, error))
    return FALSE;
  if (deal->len == AT_FIRST)
    return TRUE;

  if (numbers[AT_FIRST] > numbers[AT_WIDTH] * numbers[AT_HEIGHT])
    return llk_impossible (error, _ ("That cell is off the board"));
  state->first = (int) numbers[AT_FIRST] - 1;
  state->board = llk_mines_encoding_read_mines (state, deal, AT_MINES, state->first, error);
  return state->board != NULL;
}

LlkNumbers *
llk_mines_encoding_new_deal (LlkOptions *options, guint64 seed, LlkBudget *budget, GError **error)
{
  const gboolean is_classic = llk_options_is (options, "no-guess", "false");
  LlkMinesDifficulty difficulty;

  if (!read_difficulty (options, &difficulty, error))
    return NULL;
  llk_options_keep_only (options, (const char *[]){ NULL });
  llk_options_set (options, "difficulty", difficulty.id);
  llk_options_set (options, "no-guess", is_classic ? "false" : "true");
  if (llk_mines_difficulty_find (difficulty.id) == NULL)
    {
      llk_options_set_int (options, "custom-width", difficulty.width);
      llk_options_set_int (options, "custom-height", difficulty.height);
      llk_options_set_int (options, "custom-mines", (int) difficulty.n_mines);
    }
  return write_size (difficulty.width, difficulty.height, difficulty.n_mines);
}

LlkNumbers *
llk_mines_encoding_read_board (GBytes *bytes, LlkOptions *options, char **note, GError **error)
{
  g_autoptr (LlkMinesBoard) board = llk_mines_board_parse (bytes, note, error);

  if (board == NULL || !check_size (board->width, board->height, board->n_mines, error))
    return NULL;
  llk_options_keep_only (options, (const char *[]){ NULL });
  return llk_mines_encoding_write_deal (board, LLK_MINES_NO_CELL);
}
