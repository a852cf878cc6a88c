#pragma once

#include "model/match/llk-replay.h"
#include "model/play/llk-review.h"

#include <gtk/gtk.h>

/* Lies under a replay's slider, and paints its review there: a bar for where the game was winnable and lost,
 * and above that a mark for each finding.
 *
 * Signals:
 *   "picked" (const LlkFinding *)  a mark was clicked */
#define LLK_TYPE_REVIEW_TIMELINE (llk_review_timeline_get_type ())
G_DECLARE_FINAL_TYPE (LlkReviewTimeline, llk_review_timeline, LLK, REVIEW_TIMELINE, GtkDrawingArea)

/* Call once. All three must outlive its last frame. */
void llk_review_timeline_show (LlkReviewTimeline *self, GtkRange *slider, LlkReplay *replay,
                               LlkReview *review);
