#include "core/llk-date-time.h"
#include "games/mines/view/llk-mines-view.h"

#include <glib/gi18n.h>

/* The help, hints and other text of Mines. */

const LlkHelpTopic llk_mines_help[] = {
  { N_ ("Opening Cells"),
    N_ ("Click a cell to open it. A number counts the mines in the eight cells around it. Open every cell that has no mine to win. The first cell is always safe.") },
  { N_ ("Flags"),
    N_ ("Right-click a cell, or hold a finger on it, to flag it as a mine. Flags are only your notes: you can win without them.") },
  { N_ ("Flag Mode"),
    N_ ("With the flag button above the board on, a click or a tap places a flag, and a right-click or a long press opens the cell.") },
  { N_ ("Opening Around a Number"),
    N_ ("When a number has that many flags around it, click it to open its other neighbors. The middle button, or both buttons together, do the same.") },
  { N_ ("Playing by Ear"),
    N_ ("The arrow keys move from cell to cell, and with Ctrl they jump over empty ones. Space opens and F flags. N goes to the next number with covered neighbors, and A reads those around it. R reads the row, C the column and I the status.") },
  { N_ ("No Guessing"),
    N_ ("With “No Guessing” on, the whole board follows by logic from the numbers and the total of mines. Turn it off for boards laid by chance alone, which may force a guess.") },
  { N_ ("Hints and Odds"),
    N_ ("A hint shows a safe cell and highlights the numbers that make it safe. “Show Odds” gives each cell’s exact chance of a mine. Neither looks at the hidden mines or trusts your flags. Both count as help, as Undo does, and such a game cannot be your best.") },
  { N_ ("3BV"),
    N_ ("3BV is the fewest clicks that clear a board without flags. 3BV/s is your speed, and efficiency is 3BV divided by your clicks.") },
  { NULL },
};

static const struct
{
  const char *id;
  const char *title;
  LlkOffer harder;
} difficulties[] = {
  { "beginner", NC_ ("Mines", "Beginner"), { N_ ("Try Intermediate"), "win.difficulty::intermediate" } },
  { "intermediate",
    NC_ ("Mines", "Intermediate"),
    { N_ ("Try the Expert Board"), "win.difficulty::expert" } },
  { "expert", NC_ ("Mines", "Expert") },
};

/* Only the spoken text names cells by row and column. */
static char *
explain_reason (const LlkMinesState *state, gboolean is_spoken)
{
  const LlkMinesHint *hint = &state->hint;
  const guint n_numbers = hint->proof != NULL ? hint->proof->len : 0;
  const int index = n_numbers > 0 ? (int) llk_numbers_get (hint->proof, 0) : 0;
  const LlkCell cell = llk_mines_map_cell (state->seen, index);
  const int percent = CLAMP ((hint->permille + 5) / 10, 1, 99);

  if (hint->reason == LLK_MINES_REASON_SINGLE && n_numbers == 1 && state->seen->cells[index] == 0)
    return g_strdup (_ ("The highlighted cell beside it is empty, so it touches no mine."));
  if (hint->reason == LLK_MINES_REASON_SINGLE && n_numbers > 0 && !is_spoken)
    return g_strdup_printf (_ ("The highlighted %d beside it has all its mines elsewhere."),
                            state->seen->cells[index]);
  if (hint->reason == LLK_MINES_REASON_SINGLE && n_numbers > 0)
    return g_strdup_printf (
        _ ("The %d in row %d, column %d has all its mines elsewhere, as the highlighted numbers show."),
        state->seen->cells[index], cell.row + 1, cell.column + 1);
  if (hint->reason == LLK_MINES_REASON_PAIR && n_numbers > 1)
    {
      const int other_index = (int) llk_numbers_get (hint->proof, 1);
      const LlkCell other = llk_mines_map_cell (state->seen, other_index);

      if (!is_spoken)
        return g_strdup_printf (_ ("The mines that the highlighted %d and %d share leave none for it."),
                                state->seen->cells[index], state->seen->cells[other_index]);
      return g_strdup_printf (
          _ ("The %d in row %d, column %d and the %d in row %d, column %d share cells, and the mines that must lie there leave none for this one."),
          state->seen->cells[index], cell.row + 1, cell.column + 1, state->seen->cells[other_index],
          other.row + 1, other.column + 1);
    }
  switch (hint->reason)
    {
    case LLK_MINES_REASON_FIRST:
      return g_strdup (_ ("The first cell never holds a mine."));
    case LLK_MINES_REASON_TOTAL:
      return g_strdup (_ ("The total settles it: every way to place all the mines leaves it free."));
    case LLK_MINES_REASON_GUESS:
      return g_strdup_printf (_ ("No cell is certainly safe. This one has a %d%% chance of a mine."),
                              percent);
    case LLK_MINES_REASON_ROUGH:
      return g_strdup_printf (
          _ ("The position is too large to count. This cell has roughly a %d%% chance of a mine."), percent);
    default:
      return g_strdup (_ ("Every way to place mines around the highlighted numbers leaves it free."));
    }
}

static char *
explain_hint (const LlkMinesState *state, gboolean is_spoken)
{
  const LlkCell cell = llk_mines_map_cell (state->seen, state->hint.cell);
  g_autofree char *reason = explain_reason (state, is_spoken);
  g_autofree char *text = NULL;

  if (!is_spoken)
    /* Translators: %s is a sentence that says why. */
    text = g_strdup_printf (state->hint.reason >= LLK_MINES_REASON_GUESS
                                ? _ ("The marked cell is the best guess. %s")
                                : _ ("The marked cell is safe. %s"),
                            reason);
  else if (state->hint.reason >= LLK_MINES_REASON_GUESS)
    /* Translators: %s is a sentence that says why. */
    text = g_strdup_printf (_ ("Row %d, column %d is the best guess. %s"), cell.row + 1, cell.column + 1,
                            reason);
  else
    /* Translators: %s is a sentence that says why. */
    text = g_strdup_printf (_ ("Row %d, column %d is safe. %s"), cell.row + 1, cell.column + 1, reason);
  if (state->marks[state->hint.cell] != LLK_MINES_MARK_FLAG)
    return g_steal_pointer (&text);
  /* Translators: %s is a hint, in whole sentences. */
  return g_strdup_printf (_ ("%s Remove its flag to open it."), text);
}

static const char *
describe_role (const LlkMinesView *self, int index)
{
  const LlkMinesFace face = llk_mines_get_face (self->state, index);
  const int percent = llk_mines_view_get_percent (self, index);

  if (index == self->state->hint.cell)
    return _ ("Hint");
  if (index == llk_mines_view_get_start (self))
    return _ ("Start here");
  if (self->cells[index].proves_hint)
    return face == LLK_MINES_FACE_OPEN ? _ ("A reason for the hint") : _ ("A mine that the hint rests on");
  if (face == LLK_MINES_FACE_FATAL)
    return _ ("Exploded");
  if (face == LLK_MINES_FACE_WRONG_FLAG)
    return _ ("Wrong flag");
  if (self->cells[index].was_safe)
    return _ ("Certainly safe");
  if (face != LLK_MINES_FACE_OPEN && percent >= 0)
    {
      g_autofree char *odds = g_strdup_printf (_ ("%d%% chance of a mine"), percent);

      return g_intern_string (odds);
    }
  return face == LLK_MINES_FACE_QUESTION ? _ ("Question mark") : NULL;
}

LlkCellInfo
llk_mines_view_describe_cell (const LlkView *view, LlkCell cell)
{
  const LlkMinesView *self = (const LlkMinesView *) view;
  const int index = llk_mines_map_index (self->state->seen, cell);
  const char number[] = { (char) ('0' + self->state->seen->cells[index]), '\0' };
  const char *face;

  switch (llk_mines_get_face (self->state, index))
    {
    case LLK_MINES_FACE_OPEN:
      face = number[0] == '0' ? _ ("Empty") : number;
      break;
    case LLK_MINES_FACE_FLAG:
    case LLK_MINES_FACE_WRONG_FLAG:
      face = _ ("Flagged");
      break;
    case LLK_MINES_FACE_MINE:
    case LLK_MINES_FACE_FATAL:
      face = C_ ("cell", "Mine");
      break;
    default:
      face = _ ("Covered");
    }
  return (LlkCellInfo){ .face = g_strdup (face),
                        .description = describe_role (self, index),
                        .is_empty = self->state->seen->cells[index] == 0 };
}

static char *
describe_progress (const LlkMinesState *state, guint bv, gint64 time_ms)
{
  const guint done = bv - llk_mines_board_count_3bv_left (state->board, state->seen);
  g_autofree char *time = done > 0 && time_ms > 0 ? llk_format_milliseconds (time_ms * bv / done) : NULL;

  /* Translators: how much of a board was done, and the time that the whole would have taken. */
  return time != NULL ? g_strdup_printf (_ ("3BV %u of %u, on course for %s"), done, bv, time)
                      : g_strdup_printf (_ ("3BV %u of %u"), done, bv);
}

char *
llk_mines_describe_play (const LlkState *state, gint64 time_ms)
{
  const LlkMinesState *self = (const LlkMinesState *) state;
  const guint bv = llk_mines_board_measure_3bv (self->board, NULL);
  const guint n_clicks = MAX (1, self->n_clicks);
  const guint efficiency = (100 * bv + n_clicks / 2) / n_clicks;
  g_autofree char *figures = NULL;

  if (self->status != LLK_STATUS_WON)
    return describe_progress (self, bv, time_ms);
  /* A board won by its first click has no time to divide by. */
  if (time_ms == 0 || n_clicks == 1)
    figures = g_strdup_printf (_ ("3BV %u · Efficiency %u%%"), bv, efficiency);
  else
    figures = g_strdup_printf (_ ("3BV %u · %.2f 3BV/s · Efficiency %u%%"), bv,
                               bv * 1000.0 / (double) time_ms, efficiency);
  return g_strjoin (" · ", figures, self->used_flags ? NULL : _ ("No flags"), NULL);
}

static char *
review_loss (const LlkMinesView *self, gboolean is_spoken)
{
  LlkCell cell;

  if (!self->answered)
    return NULL;
  if (self->answer == NULL)
    return g_strdup (_ ("The position is too large to tell whether a safe move existed."));
  if (self->answer->len == 0)
    return g_strdup (_ ("No cell was certainly safe: you had to guess."));
  if (!is_spoken)
    return g_strdup_printf (ngettext ("The %u green cell was certainly safe.",
                                      "The %u green cells were certainly safe.", self->answer->len),
                            self->answer->len);
  cell = llk_mines_map_cell (self->state->seen, (int) llk_numbers_get (self->answer, 0));
  return g_strdup_printf (
      ngettext ("%u cell was certainly safe. It is green, in row %d, column %d.",
                "%u cells were certainly safe. They are green; one is in row %d, column %d.",
                self->answer->len),
      self->answer->len, cell.row + 1, cell.column + 1);
}

/* NULL for a board that was won by its first click. */
static char *
describe_speed (const LlkMinesView *self)
{
  if (self->parent.time_ms == 0 || self->state->n_clicks <= 1)
    return NULL;
  return g_strdup_printf (_ ("%.2f 3BV/s"), llk_mines_board_measure_3bv (self->state->board, NULL) * 1000.0
                                                / (double) self->parent.time_ms);
}

LlkCaption
llk_mines_describe_note (const LlkNote *note)
{
  const guint n_safe = note->numbers != NULL ? note->numbers->len : 0;
  const int seconds = (int) (note->ms / 1000);

  if (note->type == LLK_NOTE_MISTAKE)
    return (LlkCaption){ g_strdup_printf (
        ngettext ("The crossed move was a guess, though %u green cell was certainly safe.",
                  "The crossed move was a guess, though %u green cells were certainly safe.", n_safe),
        n_safe) };
  if (note->numbers == NULL)
    return (LlkCaption){ g_strdup_printf (
        _ ("This move took %d s. The board is too large to find its safe cells."), seconds) };
  if (n_safe == 0)
    return (LlkCaption){ g_strdup_printf (_ ("This move took %d s. No cell was certainly safe."), seconds) };
  return (LlkCaption){ g_strdup_printf (
      ngettext ("This move took %d s, though %u green cell was certainly safe.",
                "This move took %d s, though %u green cells were certainly safe.", n_safe),
      seconds, n_safe) };
}

LlkCaption
llk_mines_view_describe_scene (const LlkView *view, LlkScene scene)
{
  const LlkMinesView *self = (const LlkMinesView *) view;

  if (scene == LLK_SCENE_WON)
    return (LlkCaption){ g_strdup (_ ("Board Cleared!")), describe_speed (self),
                         .details = llk_mines_describe_play (view->state, view->time_ms) };
  if (scene == LLK_SCENE_LOST)
    return (LlkCaption){ g_strdup (_ ("You Hit a Mine")), review_loss (self, FALSE), review_loss (self, TRUE),
                         llk_mines_describe_play (view->state, view->time_ms) };
  if (scene == LLK_SCENE_PLAYING && self->state->hint.cell != LLK_MINES_NO_CELL)
    return (LlkCaption){ explain_hint (self->state, FALSE), NULL, explain_hint (self->state, TRUE) };
  if (scene == LLK_SCENE_PLAYING)
    return (LlkCaption){ self->shows_odds && self->state->status == LLK_STATUS_READY
                             ? g_strdup (_ ("Odds are on, so this game will count as played with help"))
                             : NULL };
  return (LlkCaption){ g_strdup (_ (llk_mines_rules.title)),
                       g_strdup (_ ("Each number counts the mines around it. Open all the safe cells")) };
}

static char *
describe_size (const LlkOptions *options)
{
  const guint n_mines = (guint) llk_options_get_int (options, "custom-mines", 0);

  for (guint i = 0; i < G_N_ELEMENTS (difficulties); i++)
    if (llk_options_is (options, "difficulty", difficulties[i].id))
      return g_strdup (g_dpgettext2 (NULL, "Mines", difficulties[i].title));
  if (!llk_options_is (options, "difficulty", "custom"))
    return NULL;
  return g_strdup_printf (ngettext ("%d×%d, %u mine", "%d×%d, %u mines", n_mines),
                          llk_options_get_int (options, "custom-width", 0),
                          llk_options_get_int (options, "custom-height", 0), n_mines);
}

LlkOffer
llk_mines_suggest (const LlkOptions *options)
{
  for (guint i = 0; i < G_N_ELEMENTS (difficulties); i++)
    if (llk_options_is (options, "difficulty", difficulties[i].id))
      return difficulties[i].harder;
  return (LlkOffer){ NULL };
}

char *
llk_mines_view_describe_options (const LlkOptions *options)
{
  g_autofree char *size = describe_size (options);

  if (size == NULL)
    return g_strdup (_ ("Board File"));
  return g_strjoin (
      " · ", size, llk_options_is (options, "no-guess", "false") ? _ ("May Need Guesses") : _ ("No Guessing"),
      llk_options_is (options, LLK_OPTION_VARIANT, LLK_MINES_VARIANT) ? _ ("Flagging Around") : NULL, NULL);
}

guint
llk_mines_view_get_figures (const LlkView *view, LlkFigure figures[LLK_MAX_FIGURES])
{
  const LlkMinesState *state = ((const LlkMinesView *) view)->state;

  figures[0] =
      (LlkFigure){ C_ ("mines less flags", "Mines"), (int) state->seen->n_mines - (int) state->n_flags };
  return 1;
}
