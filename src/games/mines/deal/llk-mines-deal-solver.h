#pragma once

#include "core/llk-random.h"
#include "games/mines/board/llk-mines-board.h"

/* The dealer's solver: a board whose mines may be moved while it is being cleared by logic. It reasons from
 * single numbers, from pairs of numbers and from the total, and looks again only where something changed. */
typedef struct LlkMinesDealSolver LlkMinesDealSolver;

LlkMinesDealSolver *llk_mines_deal_solver_new (int width, int height);
void llk_mines_deal_solver_free (LlkMinesDealSolver *solver);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkMinesDealSolver, llk_mines_deal_solver_free)

/* Takes the mines of @board, whose numbers are not read, forgets all that was known, and opens @start. */
void llk_mines_deal_solver_begin (LlkMinesDealSolver *solver, const LlkMinesBoard *board, LlkCell start);

/* Deduces all it can. Returns whether every cell is then known. */
gboolean llk_mines_deal_solver_run (LlkMinesDealSolver *solver);

/* After a run that failed, any unknown cell beside a known one. */
LlkCell llk_mines_deal_solver_pick_frontier (LlkMinesDealSolver *solver, LlkRandom *random);

gboolean llk_mines_deal_solver_knows (const LlkMinesDealSolver *solver, LlkCell cell);

/* Adds or removes a mine. What was known stays known, though it may no longer follow from the start. */
void llk_mines_deal_solver_flip (LlkMinesDealSolver *solver, LlkCell cell);

/* The steps of work done since the last call. */
gint64 llk_mines_deal_solver_take_steps (LlkMinesDealSolver *solver);
