#include "games/mines/play/llk-mines-rules.h"

#include "core/llk-error.h"
#include "games/mines/deal/llk-mines-deal.h"
#include "games/mines/play/llk-mines-advice.h"
#include "games/mines/play/llk-mines-deal-encoding.h"

#include <glib/gi18n.h>

#define WORK_AN_OPENED_CELL 80

static void
clear_hint (LlkMinesState *self)
{
  g_clear_pointer (&self->hint.proof, g_array_unref);
  self->hint = (LlkMinesHint){ .cell = LLK_MINES_NO_CELL };
}

/* Opens safe @cells, and all that their zeros reach. */
static void
flood (LlkMinesState *self, const int *cells, int n_cells)
{
  g_autofree int *zeros = g_new (int, llk_mines_count_cells (self));
  int n_zeros = 0;
  int neighbors[8];

  while (TRUE)
    {
      for (int k = 0; k < n_cells; k++)
        if (llk_mines_can_open (self, cells[k]))
          {
            self->seen->cells[cells[k]] = self->board->cells[cells[k]];
            self->marks[cells[k]] = LLK_MINES_MARK_NONE;
            self->n_open++;
            self->parent.work += WORK_AN_OPENED_CELL;
            if (self->board->cells[cells[k]] == 0)
              zeros[n_zeros++] = cells[k];
          }
      if (n_zeros == 0)
        return;
      n_cells = llk_mines_map_list_neighbors (self->seen, zeros[--n_zeros], neighbors);
      cells = neighbors;
    }
}

static guint
count_safe_cells (const LlkMinesState *self)
{
  return llk_mines_count_cells (self) - self->seen->n_mines;
}

static void
check_win (LlkMinesState *self)
{
  if (self->n_open < count_safe_cells (self))
    return;
  for (int i = 0; i < llk_mines_count_cells (self); i++)
    if (llk_mines_is_covered (self, i))
      self->marks[i] = LLK_MINES_MARK_FLAG;
  self->n_flags = self->seen->n_mines;
  self->status = LLK_STATUS_WON;
}

/* A click at @index opens @cells. If one is a mine none opens, so a fatal chord can never win. */
static LlkOutcome
open_cells (LlkMinesState *self, int index, const int *cells, int n_cells)
{
  clear_hint (self);
  self->n_clicks++;
  self->last = index;
  self->parent.work += llk_mines_count_cells (self);
  for (int k = 0; k < n_cells; k++)
    if (self->board->cells[cells[k]] == LLK_MINES_MINE)
      {
        self->fatal = cells[k];
        self->status = LLK_STATUS_LOST;
        return LLK_OUTCOME_ACCEPTED;
      }

  if (self->first == LLK_MINES_NO_CELL)
    self->first = index;
  self->status = LLK_STATUS_PLAYING;
  flood (self, cells, n_cells);
  check_win (self);
  return LLK_OUTCOME_ACCEPTED;
}

static LlkState *
mines_copy (const LlkState *state)
{
  LlkMinesState *copy = g_memdup2 (state, sizeof (LlkMinesState));

  copy->seen = llk_mines_map_copy (copy->seen);
  copy->marks = g_memdup2 (copy->marks, llk_mines_count_cells (copy));
  if (copy->board != NULL)
    copy->board = llk_mines_map_copy (copy->board);
  if (copy->hint.proof != NULL)
    g_array_ref (copy->hint.proof);
  return &copy->parent;
}

static void
mines_free (LlkState *state)
{
  LlkMinesState *self = (LlkMinesState *) state;

  clear_hint (self);
  g_clear_pointer (&self->seen, llk_mines_map_free);
  g_clear_pointer (&self->board, llk_mines_map_free);
  g_free (self->marks);
  g_free (self);
}

static LlkState *
mines_start (const LlkOptions *options, const LlkNumbers *deal, GError **error)
{
  LlkMinesState *self = g_new (LlkMinesState, 1);
  g_autoptr (LlkState) state = &self->parent;
  g_autoptr (LlkState) opened = NULL;

  *self = (LlkMinesState){ .parent = { &llk_mines_rules },
                           .status = LLK_STATUS_READY,
                           .fatal = LLK_MINES_NO_CELL,
                           .last = LLK_MINES_NO_CELL,
                           .hint = { .cell = LLK_MINES_NO_CELL } };
  if (!llk_mines_encoding_read_deal (self, options, deal, error))
    return NULL;
  self->marks = g_new0 (guint8, llk_mines_count_cells (self));
  if (self->first == LLK_MINES_NO_CELL)
    return g_steal_pointer (&state);

  /* A shared board starts with its first cell open, unless that would leave the player nothing to do. */
  opened = mines_copy (state);
  open_cells ((LlkMinesState *) opened, self->first, &self->first, 1);
  return ((LlkMinesState *) opened)->status == LLK_STATUS_WON ? g_steal_pointer (&state)
                                                              : g_steal_pointer (&opened);
}

static LlkOutcome
apply_open (LlkMinesState *self, int index, const LlkMove *move, GError **error)
{
  if (!llk_mines_is_covered (self, index))
    return llk_refuse (error, _ ("That cell is already open"));
  if (!llk_mines_can_open (self, index))
    return llk_refuse (error, _ ("That cell is flagged"));
  if (self->board != NULL && move->data != NULL)
    return llk_refuse (error, _ ("The mines are already laid"));
  if (self->status == LLK_STATUS_READY && self->first != LLK_MINES_NO_CELL && index != self->first)
    {
      const LlkCell first = llk_mines_map_cell (self->seen, self->first);

      g_set_error (error, LLK_GAME_ERROR, LLK_GAME_ERROR_ILLEGAL,
                   _ ("This board starts at column %d, row %d"), first.column + 1, first.row + 1);
      return LLK_OUTCOME_REFUSED;
    }

  if (self->board == NULL && move->data == NULL)
    return LLK_OUTCOME_NEEDS_DATA;
  if (self->board == NULL)
    {
      g_autoptr (GError) problem = NULL;

      self->parent.work += llk_mines_count_cells (self) * WORK_AN_OPENED_CELL;
      self->board = llk_mines_encoding_read_mines (self, move->data, 0, index, &problem);
      if (self->board == NULL)
        return llk_refuse (error, problem->message);
    }
  return open_cells (self, index, &index, 1);
}

static LlkOutcome
apply_chord (LlkMinesState *self, int index, const LlkMove *move, GError **error)
{
  int neighbors[8];
  const int n_neighbors = llk_mines_map_list_neighbors (self->seen, index, neighbors);
  int n_flags = 0;
  int n_cells = 0;

  if (llk_mines_is_covered (self, index))
    return llk_refuse (error, _ ("Only an open number can open the cells around it"));
  for (int k = 0; k < n_neighbors; k++)
    if (llk_mines_can_open (self, neighbors[k]))
      neighbors[n_cells++] = neighbors[k];
    else
      n_flags += llk_mines_is_covered (self, neighbors[k]);
  if (n_flags != self->seen->cells[index])
    return llk_refuse (error, _ ("The flags around that number do not match it"));
  if (n_cells == 0)
    return llk_refuse (error, _ ("Nothing is left to open around that number"));
  return open_cells (self, index, neighbors, n_cells);
}

static LlkOutcome
apply_mark (LlkMinesState *self, int index, const LlkMove *move, GError **error)
{
  const int mark = move->args[2];

  if (!llk_mines_is_covered (self, index))
    return llk_refuse (error, _ ("That cell is already open"));
  if (mark < LLK_MINES_MARK_NONE || mark > LLK_MINES_MARK_QUESTION || mark == self->marks[index])
    return llk_refuse (error, _ ("That is not a new mark for the cell"));
  self->n_flags += mark == LLK_MINES_MARK_FLAG;
  self->n_flags -= self->marks[index] == LLK_MINES_MARK_FLAG;
  self->marks[index] = (guint8) mark;
  self->used_flags |= mark == LLK_MINES_MARK_FLAG;
  self->n_clicks++;
  return LLK_OUTCOME_ACCEPTED;
}

static LlkOutcome
apply_click (LlkMinesState *self, int index, const LlkMove *move, GError **error)
{
  self->n_clicks++;
  return LLK_OUTCOME_ACCEPTED;
}

static LlkOutcome
apply_flag_around (LlkMinesState *self, int index, const LlkMove *move, GError **error)
{
  int neighbors[8];

  if (!llk_mines_can_flag_around (self, index))
    return llk_refuse (error, _ ("That cell has no certain mines left to flag around it"));
  for (int k = llk_mines_map_list_neighbors (self->seen, index, neighbors); k-- > 0;)
    if (llk_mines_can_open (self, neighbors[k]))
      {
        self->marks[neighbors[k]] = LLK_MINES_MARK_FLAG;
        self->n_flags++;
      }
  self->used_flags = self->flagged_around = TRUE;
  self->n_clicks++;
  return LLK_OUTCOME_ACCEPTED;
}

static gboolean
is_hint_sound (const LlkMinesState *self, int index, const LlkMove *move)
{
  const int reason = move->args[2];
  const int permille = move->args[3];

  if (!llk_mines_is_covered (self, index) || reason < LLK_MINES_REASON_FIRST
      || reason > LLK_MINES_REASON_ROUGH || permille < 0 || permille > 1000)
    return FALSE;
  for (guint i = 0; move->data != NULL && i < move->data->len; i++)
    if (llk_numbers_get (move->data, i) >= (guint) llk_mines_count_cells (self)
        || llk_mines_is_covered (self, (int) llk_numbers_get (move->data, i)))
      return FALSE;
  return reason >= LLK_MINES_REASON_GUESS || self->board == NULL
         || self->board->cells[index] != LLK_MINES_MINE;
}

static LlkOutcome
apply_hint (LlkMinesState *self, int index, const LlkMove *move, GError **error)
{
  if (!is_hint_sound (self, index, move))
    return llk_refuse (error, _ ("The hint does not fit the board"));
  clear_hint (self);
  self->hint = (LlkMinesHint){ index, move->args[2], move->args[3], llk_move_copy (move).data };
  self->assisted = TRUE;
  return LLK_OUTCOME_ACCEPTED;
}

static LlkOutcome
mines_apply (LlkState *state, const LlkMove *move, GError **error)
{
  static LlkOutcome (*const appliers[]) (LlkMinesState *, int, const LlkMove *, GError **) = {
    [LLK_MINES_VERB_OPEN] = apply_open,   [LLK_MINES_VERB_CHORD] = apply_chord,
    [LLK_MINES_VERB_MARK] = apply_mark,   [LLK_MINES_VERB_HINT] = apply_hint,
    [LLK_MINES_VERB_CLICK] = apply_click, [LLK_MINES_VERB_FLAG_AROUND] = apply_flag_around,
  };
  LlkMinesState *self = (LlkMinesState *) state;
  const LlkCell cell = llk_move_get_cell (move, 0);

  if (llk_status_is_over (self->status))
    return llk_refuse (error, _ ("The game is over"));
  if (!llk_mines_map_contains (self->seen, cell))
    return llk_refuse (error, _ ("That cell is off the board"));
  state->work = 200 + llk_mines_count_cells (self) / 4 + (move->data != NULL ? move->data->len * 4 : 0);
  return appliers[move->verb](self, llk_mines_map_index (self->seen, cell), move, error);
}

static LlkNumbers *
mines_prepare (const LlkState *state, const LlkMove *move, guint64 seed, LlkBudget *budget, GError **error)
{
  const LlkMinesState *self = (const LlkMinesState *) state;
  const LlkMinesDifficulty difficulty = { "custom", self->seen->width, self->seen->height,
                                          self->seen->n_mines };
  LlkRandom random = llk_random_seeded (seed);
  g_autoptr (LlkMinesBoard) board =
      llk_mines_deal (&difficulty, llk_move_get_cell (move, 0), self->no_guess, &random, budget, error);
  LlkNumbers *mines;

  if (board == NULL)
    return NULL;
  mines = llk_numbers_new ();
  llk_mines_encoding_write_mines (board, mines);
  return mines;
}

static LlkSummary
mines_summarize (const LlkState *state)
{
  const LlkMinesState *self = (const LlkMinesState *) state;

  return (LlkSummary){
    .status = self->status,
    .assisted = self->assisted,
    .allows_undo = self->status != LLK_STATUS_WON,
    .allows_hint = !llk_status_is_over (self->status),
    .variant = self->flagged_around ? LLK_MINES_VARIANT : NULL,
    .done = self->n_open,
    .goal = count_safe_cells (self),
  };
}

static LlkNumbers *
mines_redeal (const LlkState *state)
{
  const LlkMinesState *self = (const LlkMinesState *) state;

  return self->board != NULL ? llk_mines_encoding_write_deal (self->board, self->first) : NULL;
}

static LlkNumbers *
mines_share (const LlkState *state, LlkOptions *options, GError **error)
{
  LlkNumbers *deal = mines_redeal (state);

  if (deal == NULL)
    llk_impossible (error, _ ("Open a cell first: the mines are laid at the first click"));
  return deal;
}

/* Only a custom board can be impossible. */
static const char *
mines_find_faulty_key (const LlkOptions *options)
{
  return llk_options_is (options, "difficulty", "custom") ? "difficulty" : NULL;
}

static const char *const option_keys[] = { "difficulty",    "no-guess",     "custom-width",
                                           "custom-height", "custom-mines", NULL };

static const LlkVerb verbs[] = {
  [LLK_MINES_VERB_OPEN] = { "open", 2, FALSE },
  [LLK_MINES_VERB_CHORD] = { "chord", 2, FALSE },
  [LLK_MINES_VERB_MARK] = { "mark", 3, FALSE },
  [LLK_MINES_VERB_HINT] = { "hint", 4, TRUE, LLK_HELP_HINT },
  [LLK_MINES_VERB_CLICK] = { "click", 2, TRUE },
  [LLK_MINES_VERB_FLAG_AROUND] = { "flag-around", 2, FALSE },
  { NULL },
};

const LlkRules llk_mines_rules = {
  .id = "mines",
  .title = N_ ("Mines"),
  .option_keys = option_keys,
  .coach = &llk_mines_coach,
  .shows_milliseconds = TRUE,
  .verbs = verbs,
  .deal = llk_mines_encoding_new_deal,
  .start = mines_start,
  .copy = mines_copy,
  .free = mines_free,
  .apply = mines_apply,
  .prepare = mines_prepare,
  .summarize = mines_summarize,
  .solver = &(const LlkSolver){ llk_mines_think },
  .boards = &(const LlkBoardFiles){ llk_mines_encoding_read_board, mines_share, mines_redeal },
  .checks = &(const LlkOptionChecks){ .find_faulty_key = mines_find_faulty_key },
};
