#pragma once

#include "model/play/llk-clock.h"
#include "room/llk-room-state.h"

/* Notices that nobody has come to the lobby of a room that this computer serves.
 *
 * Signals:
 *   "overdue"  it has been open and unlocked for LLK_GUEST_WAIT_MS, with no guest so far */
#define LLK_TYPE_GUEST_WAIT (llk_guest_wait_get_type ())
G_DECLARE_FINAL_TYPE (LlkGuestWait, llk_guest_wait, LLK, GUEST_WAIT, GObject)

#define LLK_GUEST_WAIT_MS 30000

LlkGuestWait *llk_guest_wait_new (LlkClock *clock);

/* Call with each state of the room. Returns whether a guest is overdue. */
gboolean llk_guest_wait_follow (LlkGuestWait *self, const LlkRoomState *state);

/* A heading and the likely causes, a line each, for the room at @url. */
char *llk_guest_wait_explain (const char *url);
const char *llk_guest_wait_get_heading (void);
