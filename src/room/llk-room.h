#pragma once

#include "room/llk-room-action.h"

/* A room as a state machine: seats, rounds, props and computers. It has no clock, socket or thread. The
 * caller passes the time, which never goes back, and after every call it takes the answers and the jobs. A
 * seed and the same calls give the same room. */
typedef struct _LlkRoom LlkRoom;

/* A deal, a shuffle, a computer's plan or the proof of a prop, on data of its own. */
typedef struct _LlkRoomJob LlkRoomJob;

LlkRoom *llk_room_new (const LlkRoomSettings *settings, guint64 seed);
void llk_room_free (LlkRoom *room);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkRoom, llk_room_free)

const LlkRoomState *llk_room_get_state (const LlkRoom *room);

/* Seats a person, and sets @member to a number that is never given again in this room. */
LlkRoomAnswer llk_room_join (LlkRoom *room, const char *name, gint64 now_ms, guint *member);

/* The seat's number; or 0 once the member has left, or was removed. */
int llk_room_find_seat (const LlkRoom *room, guint member);

/* Says whether the member has a stream of events. */
void llk_room_set_connected (LlkRoom *room, guint member, gboolean is_connected, gint64 now_ms);

/* Says how many watch without a seat. */
void llk_room_set_watchers (LlkRoom *room, int count);

/* Each action gets one answer with its @ticket: at once, or after a job, or after an action with a lower
 * number. */
void llk_room_act (LlkRoom *room, guint member, const LlkRoomAction *action, guint64 ticket, gint64 now_ms);
gboolean llk_room_take_answer (LlkRoom *room, guint64 *ticket, LlkRoomAnswer *answer);

/* Lets happen what is due. Nothing is due before the wake time, which is G_MAXINT64 for never. */
void llk_room_advance (LlkRoom *room, gint64 now_ms);
gint64 llk_room_get_wake_ms (const LlkRoom *room);

/* Ends the room for good, and answers every action that waits. */
void llk_room_close (LlkRoom *room);

/* Run each job in any thread, and then finish it, which frees it. Jobs may finish in any order. */
LlkRoomJob *llk_room_take_job (LlkRoom *room);
void llk_room_job_run (LlkRoomJob *job);
void llk_room_finish_job (LlkRoom *room, LlkRoomJob *job, gint64 now_ms);
void llk_room_job_free (LlkRoomJob *job);
