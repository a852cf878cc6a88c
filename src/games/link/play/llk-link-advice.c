#include "games/link/board/llk-link-serialize.h"
#include "games/link/coach/llk-link-better-pair.h"
#include "games/link/coach/llk-link-losing-move.h"
#include "games/link/coach/llk-link-puzzle.h"
#include "games/link/play/llk-link-rules.h"
#include "games/link/solve/llk-link-solver.h"

/* Every search uses this seed, so that a position proved winnable once is proved again. */
#define SEED 0x68696e74

static LlkAnswer
solve (const LlkState *state, LlkQuestion question, LlkBudget *budget)
{
  const LlkLinkState *self = (const LlkLinkState *) state;
  g_autoptr (GArray) line = self->proof != NULL ? llk_link_proof_follow (self->proof, self->field) : NULL;
  const gboolean was_known = line != NULL;
  LlkAnswer answer = { .verdict = was_known ? LLK_VERDICT_WINNABLE
                                            : llk_link_solve (self->field, SEED, budget, &line) };
  LlkLinkPair pair;

  if (question != LLK_QUESTION_HINT || !self->can_link)
    return answer;
  if (answer.verdict == LLK_VERDICT_UNKNOWN && self->mode->limits_help && !self->is_undecided)
    answer.aside = "undecided";
  if (answer.verdict != LLK_VERDICT_WINNABLE)
    return answer;

  pair = g_array_index (line, LlkLinkPair, 0);
  answer.has_hint = TRUE;
  answer.hint = llk_link_move_new (LLK_LINK_VERB_HINT, pair);
  answer.move = llk_link_move_new (LLK_LINK_VERB_LINK, pair);

  /* A new winning line is logged with the hint, so later hints can follow it without solving again. */
  if (!was_known)
    {
      answer.hint.data = llk_numbers_new ();
      llk_link_line_to_numbers (self->field, line, answer.hint.data);
    }
  return answer;
}

/* A review needs no answer, because the view lists the legal pairs itself. */
LlkAnswer
llk_link_think (const LlkState *state, LlkQuestion question, LlkBudget *budget)
{
  return question == LLK_QUESTION_REVIEW ? (LlkAnswer){ LLK_VERDICT_UNKNOWN }
                                         : solve (state, question, budget);
}

static LlkVerdict
judge (const LlkState *state, LlkBudget *budget, gpointer *memory)
{
  const LlkLinkState *self = (const LlkLinkState *) state;
  g_autoptr (GArray) line = self->proof != NULL ? llk_link_proof_follow (self->proof, self->field) : NULL;

  if (*memory == NULL)
    *memory = g_new0 (LlkLinkTranspositionTable, 1);
  return line != NULL ? LLK_VERDICT_WINNABLE : llk_link_solve_with (self->field, SEED, budget, *memory);
}

static void
forget (gpointer memory)
{
  llk_link_transposition_table_clear (memory);
  g_free (memory);
}

static LlkNumbers *
blame (const LlkState *before, const LlkMove *move, LlkMove *hint, LlkBudget *budget)
{
  const LlkLinkState *self = (const LlkLinkState *) before;
  const LlkLinkPair losing = llk_link_move_get_pair (move);
  g_autoptr (GArray) known = self->proof != NULL ? llk_link_proof_follow (self->proof, self->field) : NULL;
  g_autoptr (GArray) line = NULL;

  if (!self->can_link
      || (known == NULL && llk_link_solve (self->field, SEED, budget, &known) != LLK_VERDICT_WINNABLE))
    return NULL;
  line = llk_link_better_pair_find (self->field, losing, known, budget);
  if (hint != NULL)
    {
      *hint = llk_link_move_new (LLK_LINK_VERB_HINT, g_array_index (line, LlkLinkPair, 0));
      hint->data = llk_numbers_new ();
      llk_link_line_to_numbers (self->field, line, hint->data);
    }
  return llk_link_losing_move_explain (self->field, losing, g_array_index (line, LlkLinkPair, 0), budget);
}

static LlkNumbers *
pose (const LlkState *state, LlkOptions *options)
{
  const LlkLinkState *self = (const LlkLinkState *) state;
  g_autoptr (GArray) line = self->proof != NULL ? llk_link_proof_follow (self->proof, self->field) : NULL;

  llk_options_keep_only (options, (const char *[]){ LLK_OPTION_LOOK, NULL });
  llk_options_set (options, "mode", "puzzle");
  llk_options_set (options, "grade", LLK_LINK_GRADE_OWN);
  return llk_link_board_to_numbers (self->field, line);
}

const LlkCoach llk_link_coach = { .judge = judge, .forget = forget, .blame = blame, .pose = pose };
