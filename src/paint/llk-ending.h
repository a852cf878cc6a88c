#pragma once

#include "paint/llk-ease.h"
#include "paint/llk-sparkles.h"

/* The animation between a game's last move and its result. The last move is shown first, and then comes a
 * sequence whose size follows what was achieved. Each view draws its own part, and all share the fireworks.
 */

/* At the normal pace. A view's picture of a loss starts at once, and must fit in both of these. */
#define LLK_ENDING_LAST_MOVE_MS 420
#define LLK_ENDING_LOSS_MS 560

typedef enum
{
  LLK_ENDING_LOSS,
  LLK_ENDING_STAGE, /* a cleared board that is no victory */
  LLK_ENDING_WIN,
  LLK_ENDING_GRAND, /* a record, three stars or a finished chapter; a lost game can set a record too */
} LlkEndingSize;

/* All zeros for none. The sequence is zeros until the last move has been shown. */
typedef struct
{
  LlkSpan loss; /* from the last move */
  LlkSpan sequence;
  LlkEndingSize size;
} LlkEnding;

/* @pace must be above 0. */
LlkEnding llk_ending_new (gint64 now, double pace);
void llk_ending_start_sequence (LlkEnding *ending, LlkEndingSize size, gint64 now, double pace);

static inline gboolean
llk_ending_is_on (const LlkEnding *ending)
{
  return ending->loss.length > 0;
}

/* From 0 to 1; and 0 where there is no ending. */
double llk_ending_get_progress (const LlkEnding *ending, gint64 now);
double llk_ending_get_loss_progress (const LlkEnding *ending, gint64 now);

void llk_ending_draw_fireworks (const LlkEnding *ending, LlkSparkles *sparkles, LlkDisplayList *display_list,
                                LlkRect area, gint64 now);
