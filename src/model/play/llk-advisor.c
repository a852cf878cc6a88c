#include "model/play/llk-advisor.h"

#include "core/llk-signal.h"
#include "model/match/llk-last-winnable.h"
#include "model/play/llk-task.h"

#define THINK_MS 1200

struct _LlkAdvisor
{
  GObject parent_instance;

  LlkBoard *board;
  LlkTask *asked; /* a hint, a rewind or a lesson */
  gboolean asked_for_hint;
  LlkTask *question;
  LlkTask *watch;
  LlkWatch watch_kind;
  gboolean knows_lost;
  gboolean has_lesson;
  guint lesson_moves;  /* those that lead to its position */
  LlkMove lesson_hint; /* for the better move there */

  gboolean showing;
  gboolean hinting;  /* the change that the board is reporting is the advisor's own hint */
  gboolean awaiting; /* a move of the show has been played, and may still be in the making */
  guint pause_ms;
  guint pause_id;
  LlkMove next_move;
};

G_DEFINE_FINAL_TYPE (LlkAdvisor, llk_advisor, G_TYPE_OBJECT)

enum
{
  ADVISED,
  ANSWERED,
  EXPLAINED,
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

typedef struct
{
  LlkState *state;
  LlkQuestion question;
  guint limit_ms;
  LlkAnswer answer;
  LlkMatch *match;
  LlkLastWinnable rewind;
  gboolean explains;
  LlkNote note;
} Search;

static void
search_free (gpointer data)
{
  Search *search = data;

  g_clear_pointer (&search->state, llk_state_free);
  g_clear_pointer (&search->match, llk_match_free);
  llk_answer_clear (&search->answer);
  g_clear_pointer (&search->note.numbers, g_array_unref);
  g_free (search);
}

static void
think_work (gpointer data, LlkBudget *budget)
{
  Search *search = data;

  budget->deadline = llk_budget_of_ms (search->limit_ms).deadline;
  search->answer = search->state->rules->solver->think (search->state, search->question, budget);
}

static void
think (LlkAdvisor *self, LlkTask **slot, const LlkTaskFuncs *steps, LlkQuestion question)
{
  const LlkState *state = llk_board_get_match (self->board)->state;
  Search *search = g_new (Search, 1);

  *search = (Search){ .state = state->rules->copy (state), .question = question, .limit_ms = THINK_MS };
  if (question == LLK_QUESTION_HINT && state->rules->solver->hint_ms > 0)
    search->limit_ms = state->rules->solver->hint_ms;
  llk_task_start (slot, steps, search, self);
}

gboolean
llk_advisor_seeks_hint (LlkAdvisor *self)
{
  return self->asked != NULL && self->asked_for_hint;
}

static gboolean
has_deadline (LlkAdvisor *self)
{
  return llk_board_get_match (self->board)->summary.deadline_ms > 0;
}

/* Time cannot run out while a hint is sought. */
static void
emit_changed (LlkAdvisor *self)
{
  llk_board_hold_clock (self->board, llk_advisor_seeks_hint (self) && has_deadline (self));
  g_signal_emit (self, signals[CHANGED], 0);
}

/* Hints are part of a game with a deadline, so there an answer does not make the game assisted. */
static void
advise (LlkAdvisor *self, LlkAdvice advice)
{
  if (advice != LLK_ADVICE_CANNOT_TELL && !has_deadline (self))
    llk_board_note_help (self->board);
  emit_changed (self);
  g_signal_emit (self, signals[ADVISED], 0, advice);
}

static void
on_pause_over (gpointer data)
{
  LlkAdvisor *self = data;
  g_auto (LlkMove) move = self->next_move;

  self->pause_id = 0;
  self->next_move.data = NULL;
  self->awaiting = TRUE;
  llk_board_play (self->board, &move);
  if (self->awaiting && !llk_board_get_busy (self->board))
    llk_advisor_stop_showing (self);
}

static void
hint_done (gpointer data, gpointer owner)
{
  LlkAdvisor *self = owner;
  const LlkAnswer *answer = &((Search *) data)->answer;

  if (answer->has_hint)
    {
      self->hinting = TRUE;
      llk_board_play (self->board, &answer->hint);
      self->hinting = FALSE;
    }
  else
    llk_advisor_stop_showing (self);

  if (self->showing)
    {
      self->next_move = llk_move_copy (&answer->move);
      self->pause_id = g_timeout_add_once (self->pause_ms, on_pause_over, self);
    }
  if (answer->has_hint || answer->verdict == LLK_VERDICT_WINNABLE)
    emit_changed (self);
  else if (answer->verdict == LLK_VERDICT_LOST)
    {
      self->knows_lost = TRUE;
      advise (self, LLK_ADVICE_LOST);
    }
  else
    {
      llk_board_play_verb (self->board, answer->aside);
      advise (self, LLK_ADVICE_CANNOT_TELL);
    }
}

static gboolean
can_think (LlkAdvisor *self)
{
  return llk_board_get_rules (self->board)->solver != NULL && llk_board_get_match (self->board) != NULL
         && !llk_board_get_busy (self->board);
}

void
llk_advisor_hint (LlkAdvisor *self)
{
  static const LlkTaskFuncs steps = { think_work, hint_done, search_free };

  llk_board_catch_up (self->board);
  if (!can_think (self) || !llk_board_get_match (self->board)->summary.allows_hint
      || llk_advisor_seeks_hint (self) || self->pause_id != 0)
    return;
  self->asked_for_hint = TRUE;
  think (self, &self->asked, &steps, LLK_QUESTION_HINT);
  emit_changed (self);
}

static void
question_done (gpointer data, gpointer owner)
{
  LlkAdvisor *self = owner;
  const Search *search = data;

  if (search->question == LLK_QUESTION_ODDS
      && llk_board_get_match (self->board)->summary.status == LLK_STATUS_PLAYING)
    llk_board_note_help (self->board);
  g_signal_emit (self, signals[ANSWERED], 0, search->question, &search->answer);
}

void
llk_advisor_ask (LlkAdvisor *self, LlkQuestion question)
{
  static const LlkTaskFuncs steps = { think_work, question_done, search_free };

  llk_task_cancel (&self->question);
  if (question != LLK_QUESTION_NONE)
    think (self, &self->question, &steps, question);
}

static void
rewind_work (gpointer data, LlkBudget *budget)
{
  Search *search = data;
  const LlkMove *move;

  search->rewind = llk_last_winnable_find (search->match, budget);
  move = llk_match_get_next_move (search->match);
  if (!search->explains || !search->rewind.found || !search->rewind.sure || move == NULL)
    return;
  search->note = (LlkNote){ LLK_NOTE_MISTAKE, *move };
  search->note.numbers =
      search->match->log->rules->coach->blame (search->match->state, move, &search->answer.hint, budget);
}

static void
rewind_done (gpointer data, gpointer owner)
{
  LlkAdvisor *self = owner;
  const Search *search = data;
  const LlkLastWinnable rewind = search->rewind;

  if (!rewind.found)
    advise (self, LLK_ADVICE_NEVER_WINNABLE);
  else if (rewind.n_moves == llk_board_get_match (self->board)->n_moves)
    advise (self, LLK_ADVICE_STILL_WINNABLE);
  else if (search->note.numbers != NULL)
    {
      self->has_lesson = self->knows_lost = TRUE;
      self->lesson_moves = rewind.n_moves;
      llk_move_clear (&self->lesson_hint);
      self->lesson_hint = llk_move_copy (&search->answer.hint);
      llk_board_note_help (self->board);
      emit_changed (self);
      g_signal_emit (self, signals[EXPLAINED], 0, &(LlkLesson){ search->match, search->note });
    }
  else if (search->explains)
    advise (self, LLK_ADVICE_UNEXPLAINED);
  else
    {
      llk_board_rewind (self->board, rewind.n_moves);
      advise (self, rewind.sure ? LLK_ADVICE_REWOUND : LLK_ADVICE_REWOUND_UNSURE);
    }
}

static void
look_back (LlkAdvisor *self, gboolean explains)
{
  static const LlkTaskFuncs steps = { rewind_work, rewind_done, search_free };
  Search *search;

  if (!can_think (self) || !llk_match_can_undo (llk_board_get_match (self->board)))
    return;

  llk_advisor_stop_showing (self);
  search = g_new (Search, 1);
  *search = (Search){ .match = llk_match_copy (llk_board_get_match (self->board)), .explains = explains };
  self->asked_for_hint = FALSE;
  llk_task_start (&self->asked, &steps, search, self);
  emit_changed (self);
}

void
llk_advisor_rewind (LlkAdvisor *self)
{
  look_back (self, FALSE);
}

void
llk_advisor_explain (LlkAdvisor *self)
{
  look_back (self, TRUE);
}

void
llk_advisor_try_again (LlkAdvisor *self)
{
  if (!self->has_lesson)
    return;
  llk_board_rewind (self->board, self->lesson_moves);
  llk_board_play (self->board, &self->lesson_hint);
}

void
llk_advisor_start_showing (LlkAdvisor *self, guint pause_ms)
{
  if (!can_think (self) || !llk_board_get_match (self->board)->summary.allows_hint)
    return;
  self->showing = TRUE;
  self->pause_ms = pause_ms;
  llk_advisor_hint (self);
}

void
llk_advisor_stop_showing (LlkAdvisor *self)
{
  if (!self->showing)
    return;
  self->showing = self->awaiting = FALSE;
  llk_task_cancel (&self->asked);
  g_clear_handle_id (&self->pause_id, g_source_remove);
  llk_move_clear (&self->next_move);
  emit_changed (self);
}

static void
watch_done (gpointer data, gpointer owner)
{
  LlkAdvisor *self = owner;

  if (((Search *) data)->answer.verdict == LLK_VERDICT_LOST && !self->knows_lost)
    {
      self->knows_lost = TRUE;
      advise (self, LLK_ADVICE_WARNING);
      if (self->watch_kind == LLK_WATCH_EXPLAIN)
        llk_advisor_explain (self);
    }
}

static void
watch (LlkAdvisor *self)
{
  static const LlkTaskFuncs steps = { think_work, watch_done, search_free };
  const LlkMatch *match = llk_board_get_match (self->board);

  llk_task_cancel (&self->watch);
  if (self->knows_lost || !can_think (self) || !match->summary.allows_rewind)
    return;
  if ((self->watch_kind == LLK_WATCH_EXPLAIN && !llk_board_get_paused (self->board))
      || (self->watch_kind == LLK_WATCH_WARN && match->summary.status == LLK_STATUS_PLAYING))
    think (self, &self->watch, &steps, LLK_QUESTION_VERDICT);
}

LlkBoard *
llk_advisor_get_board (LlkAdvisor *self)
{
  return self->board;
}

void
llk_advisor_set_watch (LlkAdvisor *self, LlkWatch kind)
{
  self->watch_kind = kind;
  watch (self);
}

static void
on_board_changed (LlkAdvisor *self, const LlkChange *change)
{
  const gboolean goes_on = self->awaiting && change->cause == LLK_CAUSE_MOVED && change->summary->allows_hint;

  self->awaiting = self->has_lesson = FALSE;
  if (!self->hinting && !goes_on)
    llk_advisor_stop_showing (self);
  llk_task_cancel (&self->asked);
  llk_task_cancel (&self->question);

  /* A plain move cannot save a lost game. */
  self->knows_lost &= change->cause == LLK_CAUSE_MOVED && change->move->data == NULL;
  watch (self);
  if (goes_on)
    llk_advisor_hint (self);
  emit_changed (self);
}

/* Stops when the position is out of sight or about to change, or when a move of the show could not be made.
 */
static void
on_board_notified (LlkAdvisor *self)
{
  if (llk_board_get_busy (self->board) == self->awaiting && !llk_board_get_paused (self->board))
    return;
  llk_advisor_stop_showing (self);
  llk_task_cancel (&self->asked);
  emit_changed (self);
}

gboolean
llk_advisor_is_thinking (LlkAdvisor *self)
{
  return self->asked != NULL;
}

gboolean
llk_advisor_is_showing (LlkAdvisor *self)
{
  return self->showing;
}

gboolean
llk_advisor_knows_lost (LlkAdvisor *self)
{
  return self->knows_lost;
}

static void
llk_advisor_finalize (GObject *object)
{
  LlkAdvisor *self = LLK_ADVISOR (object);

  llk_task_cancel (&self->asked);
  llk_task_cancel (&self->watch);
  llk_task_cancel (&self->question);
  g_clear_handle_id (&self->pause_id, g_source_remove);
  llk_move_clear (&self->next_move);
  llk_move_clear (&self->lesson_hint);
  g_object_unref (self->board);
  G_OBJECT_CLASS (llk_advisor_parent_class)->finalize (object);
}

static void
llk_advisor_class_init (LlkAdvisorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_advisor_finalize;
  signals[ADVISED] = llk_signal_new (klass, "advised", G_TYPE_INT);
  signals[ANSWERED] = g_signal_new ("answered", LLK_TYPE_ADVISOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_POINTER);
  signals[EXPLAINED] = llk_signal_new (klass, "explained", G_TYPE_POINTER);
  signals[CHANGED] = llk_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
llk_advisor_init (LlkAdvisor *self)
{
}

LlkAdvisor *
llk_advisor_new (LlkBoard *board)
{
  LlkAdvisor *self = g_object_new (LLK_TYPE_ADVISOR, NULL);

  self->board = g_object_ref (board);
  g_signal_connect_object (board, "changed", G_CALLBACK (on_board_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "notify", G_CALLBACK (on_board_notified), self, G_CONNECT_SWAPPED);
  return self;
}
