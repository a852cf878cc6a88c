#pragma once

#include "model/match/llk-match.h"

#include <glib-object.h>

/* A note, and the positions that it is about. A position goes by the number of events that lead to it. */
typedef struct
{
  LlkNote note;
  guint first;
  guint last; /* the move's event comes next */
} LlkFinding;

/* Looks through a finished game in the background, from its start.
 *
 * Signals:
 *   "changed"  more is known */
#define LLK_TYPE_REVIEW (llk_review_get_type ())
G_DECLARE_FINAL_TYPE (LlkReview, llk_review, LLK, REVIEW, GObject)

/* Returns NULL for a match that is not over, and in a game with no coach. */
LlkReview *llk_review_new (const LlkMatch *match);

gboolean llk_review_is_done (LlkReview *self);

/* LLK_VERDICT_UNKNOWN where the review has not come yet, or could prove nothing. */
LlkVerdict llk_review_get_verdict (LlkReview *self, guint position);

/* LlkFinding, in the order of the game. */
const GArray *llk_review_get_findings (LlkReview *self);
