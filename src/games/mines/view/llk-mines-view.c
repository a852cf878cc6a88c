#include "games/mines/view/llk-mines-view.h"
#include "games/mines/solve/llk-mines-odds.h"

#include <glib/gi18n.h>
#include <math.h>

#define CHANGE_MS 160
#define RIPPLE_STEP_MS 18
#define RIPPLE_MS 240
#define CLICK_MS 350
#define PROOF_NODES 400000

static void
forget_answer (LlkMinesView *self)
{
  self->answered = FALSE;
  g_clear_pointer (&self->answer, g_array_unref);
}

static void
mines_view_clear (LlkView *view)
{
  LlkMinesView *self = (LlkMinesView *) view;

  forget_answer (self);
  llk_mines_art_clear (&self->art);
  g_free (self->cells);
}

static void
mines_view_restyle (LlkView *view, const LlkOptions *style)
{
  LlkMinesView *self = (LlkMinesView *) view;

  self->classic = llk_options_is (style, "theme", "classic");
  self->shows_odds = llk_options_is (style, "odds", "true");
  self->allows_questions = llk_options_is (style, "question-marks", "true");
  self->flag_mode = llk_options_is (style, "flag-mode", "true");
  self->flags_around = llk_options_is (style, "flag-around", "true");
  self->left_chords = !llk_options_is (style, "left-chord", "false");
  self->cell_size = llk_options_get_int (style, "cell-size", 0);
  if (!self->shows_odds && self->state != NULL && self->state->status == LLK_STATUS_PLAYING)
    {
      forget_answer (self);
      self->said_too_large = FALSE;
    }
}

/* Sends a ripple out from @origin through the cells that differ from @before. Returns how many opened. */
static guint
start_ripple (LlkMinesView *self, const LlkMinesState *before, LlkCell origin)
{
  const LlkMinesPosition *seen = self->state->seen;
  const double step = fmin (RIPPLE_STEP_MS, RIPPLE_MS / hypot (seen->width, seen->height));
  guint n_opened = 0;

  for (int i = 0; i < llk_mines_count_cells (before); i++)
    if (llk_mines_get_face (before, i) != llk_mines_get_face (self->state, i))
      {
        const LlkCell cell = llk_mines_map_cell (seen, i);

        self->cells[i].change = llk_view_span (
            &self->parent, step * hypot (cell.column - origin.column, cell.row - origin.row), CHANGE_MS);
        self->still_at = MAX (self->still_at, llk_span_end (self->cells[i].change));
        n_opened += seen->cells[i] != LLK_MINES_COVERED;
      }
  return n_opened;
}

static void
show_mark (const LlkMinesView *self, LlkMinesMark mark)
{
  const LlkView *view = &self->parent;
  const int n_left = (int) self->state->seen->n_mines - (int) self->state->n_flags;

  llk_view_sound (view, mark == LLK_MINES_MARK_FLAG ? "flag" : "unflag");
  if (mark == LLK_MINES_MARK_FLAG)
    llk_view_say (view, LLK_VOICE_SPOKEN,
                  ngettext ("Flagged. %d mine left.", "Flagged. %d mines left.", ABS (n_left)), n_left);
  else if (mark == LLK_MINES_MARK_NONE)
    llk_view_say (view, LLK_VOICE_SPOKEN, "%s", _ ("Unmarked."));
}

static void
show_move (LlkMinesView *self, const LlkMinesState *before, const LlkMove *move)
{
  const LlkView *view = &self->parent;
  const LlkMinesState *state = self->state;
  const LlkCell cell = llk_move_get_cell (move, 0);
  const guint n_opened = start_ripple (self, before, cell);
  g_auto (LlkCellInfo) info = llk_mines_view_describe_cell (view, cell);

  self->clicked =
      move->verb != LLK_MINES_VERB_HINT ? llk_mines_map_index (state->seen, cell) : LLK_MINES_NO_CELL;
  self->click_was_idle = move->verb == LLK_MINES_VERB_CLICK;
  self->click_span = llk_view_span (view, 0, CLICK_MS);
  if (self->click_was_idle)
    return;
  if (move->verb == LLK_MINES_VERB_HINT)
    {
      self->parent.cursor = cell;
      self->pointer_leads = FALSE;
      llk_view_sound (view, "hint");
    }
  else if (state->status == LLK_STATUS_LOST)
    {
      self->parent.cursor = llk_mines_map_cell (state->seen, state->fatal);
      llk_view_sound (view, "boom");
    }
  else if (move->verb == LLK_MINES_VERB_MARK || move->verb == LLK_MINES_VERB_FLAG_AROUND)
    show_mark (self, move->verb == LLK_MINES_VERB_MARK ? (LlkMinesMark) move->args[2] : LLK_MINES_MARK_FLAG);
  else
    {
      llk_view_sound (view, "open");
      if (n_opened > 1 || move->verb == LLK_MINES_VERB_CHORD)
        llk_view_say (view, LLK_VOICE_SPOKEN, ngettext ("Opened %u cell.", "Opened %u cells.", n_opened),
                      n_opened);
      else
        /* Translators: %s is the number in the cell that was opened, or "Empty". */
        llk_view_say (view, LLK_VOICE_SPOKEN, _ ("Opened: %s."), info.face);
    }
}

/* The certain mines that the numbers of @proof touch. */
static void
mark_proved_mines (LlkMinesView *self, const LlkNumbers *proof)
{
  LlkBudget budget = llk_budget_of_nodes (PROOF_NODES);
  g_autofree double *odds = llk_mines_count_odds (self->state->seen, &budget, NULL);
  int neighbors[8];

  for (guint i = 0; odds != NULL && i < proof->len; i++)
    for (int k =
             llk_mines_map_list_neighbors (self->state->seen, (int) llk_numbers_get (proof, i), neighbors);
         k-- > 0;)
      self->cells[neighbors[k]].proves_hint |= odds[neighbors[k]] >= 1;
}

static void
mark_cells (LlkMinesView *self)
{
  const LlkMinesState *state = self->state;
  const LlkNumbers *proof = state->hint.cell != LLK_MINES_NO_CELL ? state->hint.proof : NULL;
  const LlkNumbers *safe = state->status == LLK_STATUS_LOST ? self->answer : NULL;

  for (int i = 0; i < llk_mines_count_cells (state); i++)
    self->cells[i].proves_hint = self->cells[i].was_safe = self->cells[i].was_guessed = FALSE;
  for (guint i = 0; proof != NULL && i < proof->len; i++)
    self->cells[llk_numbers_get (proof, i)].proves_hint = TRUE;
  if (proof != NULL)
    mark_proved_mines (self, proof);
  for (guint i = 0; safe != NULL && i < safe->len; i++)
    self->cells[llk_numbers_get (safe, i)].was_safe = TRUE;
}

static LlkCaption
show_note (LlkView *view, const LlkNote *note)
{
  LlkMinesView *self = (LlkMinesView *) view;

  mark_cells (self);
  if (note == NULL)
    return (LlkCaption){ NULL };
  for (guint i = 0; note->numbers != NULL && i < note->numbers->len; i++)
    self->cells[llk_numbers_get (note->numbers, i)].was_safe = TRUE;
  self->cells[llk_mines_map_index (self->state->seen, llk_move_get_cell (&note->move, 0))].was_guessed =
      note->type == LLK_NOTE_MISTAKE;
  return llk_mines_describe_note (note);
}

static void
start_over (LlkMinesView *self)
{
  const LlkMinesState *state = self->state;

  g_free (self->cells);
  self->cells = g_new0 (LlkMinesCellView, (gsize) llk_mines_count_cells (state));
  self->parent.cursor = llk_mines_map_cell (
      state->seen, MAX (0, state->status == LLK_STATUS_LOST ? state->fatal : state->first));
  self->still_at = 0;
  self->said_too_large = FALSE;
  forget_answer (self);
}

static void
mines_view_changed (LlkView *view, const LlkChange *change, const LlkState *old)
{
  LlkMinesView *self = (LlkMinesView *) view;
  const LlkMinesState *before = (const LlkMinesState *) old;

  self->state = (const LlkMinesState *) view->state;

  self->sent_first = FALSE;
  self->clicked = LLK_MINES_NO_CELL;
  if (before == NULL || change->cause == LLK_CAUSE_STARTED)
    start_over (self);
  else
    {
      /* Flags do not affect the odds, so the answer survives a change of flags. */
      if (before->status != self->state->status
          || memcmp (before->seen->cells, self->state->seen->cells, (gsize) llk_mines_count_cells (before))
                 != 0)
        forget_answer (self);
      if (change->cause == LLK_CAUSE_MOVED)
        show_move (self, before, change->move);
    }
  if (change->cause == LLK_CAUSE_STARTED || llk_status_is_over (self->state->status))
    {
      self->buttons = 0;
      self->action = LLK_MINES_ACTION_NONE;
    }
  mark_cells (self);
}

static LlkQuestion
mines_view_get_question (const LlkView *view)
{
  const LlkMinesView *self = (const LlkMinesView *) view;

  if (self->answered)
    return LLK_QUESTION_NONE;
  if (self->state->status == LLK_STATUS_LOST)
    return LLK_QUESTION_REVIEW;
  return self->shows_odds && self->state->status == LLK_STATUS_PLAYING ? LLK_QUESTION_ODDS
                                                                       : LLK_QUESTION_NONE;
}

static void
mines_view_answered (LlkView *view, LlkQuestion question, const LlkAnswer *answer)
{
  LlkMinesView *self = (LlkMinesView *) view;
  const gboolean is_too_large = question == LLK_QUESTION_ODDS && answer->numbers == NULL;

  if (question != mines_view_get_question (view))
    return;
  self->answered = TRUE;
  self->answer = answer->numbers != NULL ? g_array_ref (answer->numbers) : NULL;
  mark_cells (self);
  if (is_too_large && !self->said_too_large)
    llk_view_say (view, LLK_VOICE_SHOWN, "%s",
                  _ ("This position is too large to count, so no odds are shown"));
  self->said_too_large = is_too_large;
}

enum
{
  WIDTH,
  HEIGHT,
  MINES
};

static const char *
adjust_custom (LlkCustomValue values[LLK_MAX_CUSTOM_FIELDS], int changed)
{
  const int most = MAX (1, values[WIDTH].value * values[HEIGHT].value - 1);

  values[WIDTH] = (LlkCustomValue){ values[WIDTH].value, 2, LLK_MINES_MAX_SIDE };
  values[HEIGHT] = (LlkCustomValue){ values[HEIGHT].value, 2, LLK_MINES_MAX_SIDE };
  values[MINES] = (LlkCustomValue){ MIN (values[MINES].value, most), 1, most };

  /* A new size starts near the density of the intermediate difficulty. */
  if (changed == WIDTH || changed == HEIGHT)
    values[MINES].value = MAX (1, (most + 1) * 16 / 100);
  return NULL;
}

static const LlkCustomForm custom_form = {
  .key = "difficulty",
  .value = "custom",
  .title = N_ ("Custom Board"),
  .fields = { { "custom-width", N_ ("Width") },
              { "custom-height", N_ ("Height") },
              { "custom-mines", N_ ("Number of Mines") } },
  .presets = { { 24, 20 }, { 40, 24 }, { 100, 100 } },
  .adjust = adjust_custom,
};

static const char *const style_keys[] = { "theme",       "odds",       "question-marks", "flag-mode",
                                          "flag-around", "left-chord", "cell-size",      NULL };

static const LlkControl controls[] = {
  LLK_READER_CONTROLS,
  [LLK_MINES_CONTROL_OPEN] = { "open", N_ ("Open a cell, or those around a number"), "space Return" },
  [LLK_MINES_CONTROL_FLAG] = { "flag", N_ ("Place or remove a flag"), "f" },
  [LLK_MINES_CONTROL_AROUND] = { "around", N_ ("Read the neighbors aloud"), "a" },
  [LLK_MINES_CONTROL_NEXT] = { "next", N_ ("Go to the next number with covered neighbors"), "n" },
  [LLK_MINES_CONTROL_ZOOM_IN] = { "zoom-in", N_ ("Larger cells"),
                                  "<Control>plus <Control>equal <Control>KP_Add" },
  [LLK_MINES_CONTROL_ZOOM_OUT] = { "zoom-out", N_ ("Smaller cells"), "<Control>minus <Control>KP_Subtract" },
  [LLK_MINES_CONTROL_FIT] = { "fit", N_ ("Fit the board to the window"), "<Control>0" },
  [LLK_MINES_CONTROL_FLAG_MODE] = { "flag-mode", N_ ("Turn flag mode on or off"), "m", "win.flag-mode" },
  [LLK_MINES_CONTROL_AGAIN] = { "again", N_ ("Start a new game"), "F2", "win.new-game" },
  { NULL },
};

static const LlkDashboardForm dashboard = { llk_mines_view_draw_face,
                                            { N_ ("Flag Mode"), "win.flag-mode" },
                                            "llk-flag-symbolic" };

static const LlkHomeEntry home_entry = { "mines", N_ ("Mines"), N_ ("Pure logic"), LLK_HOME_ENTRY_BOARD,
                                         0x3b78c4 };

static const LlkViewClass view_class = {
  .size = sizeof (LlkMinesView),
  .clear = mines_view_clear,
  .restyle = mines_view_restyle,
  .changed = mines_view_changed,
  .input = llk_mines_view_input,
  .draw = llk_mines_view_draw,
  .paint_floor = llk_mines_view_paint_floor,
  .illustrate = llk_mines_view_illustrate,
  .questions = &(const LlkViewQuestions){ mines_view_get_question, mines_view_answered },
  .get_grid = llk_mines_view_get_grid,
  .describe_cell = llk_mines_view_describe_cell,
};

const LlkGame llk_mines_game = {
  .rules = &llk_mines_rules,
  .view = &view_class,
  .style_keys = style_keys,
  .controls = controls,
  .home_entry = &home_entry,
  .help = llk_mines_help,
  .custom = &custom_form,
  .dashboard = &dashboard,
  .shows_board_at_end = TRUE,
  .hides_rivals_board = TRUE,
  .fallback = { N_ ("Allow Guessing"), "win.no-guess" },
  .describe_status = llk_mines_view_describe_status,
  .describe_scene = llk_mines_view_describe_scene,
  .describe_options = llk_mines_view_describe_options,
  .get_figures = llk_mines_view_get_figures,
  .describe_play = llk_mines_describe_play,
  .suggest = llk_mines_suggest,
  .show_note = show_note,
};
