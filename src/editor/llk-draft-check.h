#pragma once

#include "core/llk-rules.h"
#include "editor/llk-draft.h"
#include "games/link/deal/llk-link-deal.h"

/* Proves, rates and fills drafts. The work is bounded in nodes, and a budget can only cancel it. Any thread
 * may call these. */

typedef struct
{
  LlkVerdict verdict;

  /* Unless it is winnable: a sentence that says why, marked for translation; and the cells that it is about.
   */
  const char *reason;
  const char *remedy; /* what to do about it */
  guint8 *is_ringed;

  /* If it is: the draft with a kind on every tile, and its winning line; and careless wins, in percent. */
  LlkDraft *filled;
  int wins;
} LlkDraftCheck;

/* Blank tiles are winnable if some kinds for them are, which are then sought for @difficulty. @latest, the
 * cell that was drawn last, is the one to point at if any would do. */
LlkDraftCheck *llk_draft_check (const LlkDraft *draft, const LlkLinkDifficulty *difficulty, LlkCell latest,
                                const LlkBudget *budget);

/* The same for @draft with new kinds on all the tiles that were not set by hand, and a longer search. */
LlkDraftCheck *llk_draft_fill (const LlkDraft *draft, const LlkLinkDifficulty *difficulty, LlkCell latest,
                               guint64 seed, const LlkBudget *budget);

void llk_draft_check_free (LlkDraftCheck *check);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkDraftCheck, llk_draft_check_free)

/* The difficulty that goes with so many careless wins. */
const LlkLinkDifficulty *llk_draft_rate (int wins);
