#pragma once

#include "room/llk-room.h"

/* Runs a room in the main loop: it gives the room the time, wakes it, and runs its jobs in threads. */
typedef struct _LlkRoomRunner LlkRoomRunner;

/* Both may be called from within any of the runner's functions, and must not free the runner. A change is
 * reported before the answer to the action that made it. */
typedef struct
{
  void (*changed) (gpointer data);
  void (*answered) (gpointer data, guint64 ticket, LlkRoomAnswer answer);
} LlkRoomListener;

LlkRoomRunner *llk_room_runner_new (const LlkRoomSettings *settings, const LlkRoomListener *listener,
                                    gpointer data);

/* Actions that still wait get no answer. Close the room first to give them one. */
void llk_room_runner_free (LlkRoomRunner *runner);

/* For reading. */
const LlkRoom *llk_room_runner_get_room (const LlkRoomRunner *runner);

/* The state as it is now, as llk_room_json_write_state() gives it. */
char *llk_room_runner_write_state (LlkRoomRunner *runner, guint64 since);

/* As the room's functions of these names. */
LlkRoomAnswer llk_room_runner_join (LlkRoomRunner *runner, const char *name, guint *member);
void llk_room_runner_set_connected (LlkRoomRunner *runner, guint member, gboolean is_connected);
void llk_room_runner_set_watchers (LlkRoomRunner *runner, int count);
void llk_room_runner_act (LlkRoomRunner *runner, guint member, const LlkRoomAction *action, guint64 ticket);
void llk_room_runner_close (LlkRoomRunner *runner);
