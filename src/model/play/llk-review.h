#pragma once

#include "model/match/llk-replay.h"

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

/* Whether the review has come to @position, and to the event that follows it. */
gboolean llk_review_has_reached (LlkReview *self, guint position);

/* These are about a @replay of the game that is reviewed. */

/* Where it stops for @finding: just before the move. */
gint64 llk_finding_locate (const LlkFinding *finding, LlkReplay *replay);

/* Moves it on by @elapsed_us of real time. It pauses at the next finding, and waits for the review so as to
 * pass none. */
void llk_review_advance_replay (LlkReview *self, LlkReplay *replay, gint64 elapsed_us);

/* Sets it playing, past any finding that it stands at. */
void llk_review_resume_replay (LlkReview *self, LlkReplay *replay);
