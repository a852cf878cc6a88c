#pragma once

#include "model/match/llk-match.h"

#include <glib-object.h>

/* How the player has done against a rival. */
typedef enum
{
  LLK_CONTEST_OPEN,
  LLK_CONTEST_WON,
  LLK_CONTEST_TIED,
  LLK_CONTEST_LOST,
} LlkContest;

/* Someone else's game on the player's deal. An activity feeds it moves, and judges the contest.
 *
 * Signals:
 *   "changed" (const LlkChange *)  its position changed */
#define LLK_TYPE_RIVAL (llk_rival_get_type ())
G_DECLARE_FINAL_TYPE (LlkRival, llk_rival, LLK, RIVAL, GObject)

struct _LlkRival
{
  GObject parent_instance;

  char *name; /* ready to show; a friend's is text of their own */
  LlkMatch *match;
  gboolean is_computer;
  LlkContest contest;
  gboolean is_close; /* both are near the end */
};

/* Takes @match. */
LlkRival *llk_rival_new (const char *name, LlkMatch *match);

void llk_rival_advance (LlkRival *self, gint64 time_ms);

/* Returns whether the rules accept @event. */
gboolean llk_rival_apply (LlkRival *self, const LlkEvent *event);
