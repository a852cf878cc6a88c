#pragma once

#include "model/match/llk-match.h"

#include <glib-object.h>

/* Plays a game again. It has no clock: the caller says how much time has passed.
 *
 * A position is a number of milliseconds on the replay's own line of time. That line follows the game's
 * clock, but gives each event a moment of its own, and lingers where the clock stood still.
 *
 * Signals:
 *   "changed" (const LlkChange *)   the game's position changed */
#define LLK_TYPE_REPLAY (llk_replay_get_type ())
G_DECLARE_FINAL_TYPE (LlkReplay, llk_replay, LLK, REPLAY, GObject)

/* Copies what it needs of @match, and starts paused at the deal, or at the checkpoint if there is one. */
LlkReplay *llk_replay_new (const LlkMatch *match);

/* The game as it stood at the position. */
const LlkMatch *llk_replay_get_match (LlkReplay *self);
gint64 llk_replay_get_position (LlkReplay *self);
gint64 llk_replay_get_length (LlkReplay *self);

/* How many events there are, how many have been played, and where the first @n_events have been. */
guint llk_replay_count_events (LlkReplay *self);
guint llk_replay_count_played (LlkReplay *self);
gint64 llk_replay_locate (LlkReplay *self, guint n_events);

/* Playing stops at the end, and from there starts over. */
gboolean llk_replay_get_playing (LlkReplay *self);
void llk_replay_set_playing (LlkReplay *self, gboolean playing);
void llk_replay_set_speed (LlkReplay *self, double speed);

/* While playing, moves on by @elapsed_us of real time, with a change for each event. */
void llk_replay_advance (LlkReplay *self, gint64 elapsed_us);

/* The same, but waits at the position @limit. */
void llk_replay_advance_until (LlkReplay *self, gint64 elapsed_us, gint64 limit);

/* Jumps, with one change, of LLK_CAUSE_STARTED. */
void llk_replay_seek (LlkReplay *self, gint64 position);

/* Goes to the next event, or to the one before the last. */
void llk_replay_step (LlkReplay *self, gboolean forward);

/* A game that goes on from the position, as an assisted one. */
LlkMatch *llk_replay_branch (LlkReplay *self);
