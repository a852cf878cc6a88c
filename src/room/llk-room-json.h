#pragma once

#include "room/llk-json.h"
#include "room/llk-room-action.h"

/* The protocol's states and actions as JSON. */

/* Changes those of @settings that @object names. Returns which, as LlkRoomSets; check @error. */
guint llk_room_json_read_settings (JsonObject *object, LlkRoomSettings *settings, GError **error);
void llk_room_json_write_settings (JsonObject *object, const LlkRoomSettings *settings, guint sets);

gboolean llk_room_json_read_action (JsonObject *object, LlkRoomAction *action, GError **error);
char *llk_room_json_write_action (const LlkRoomAction *action);

/* One line, with the boards and the events of the revisions after @since. With 0 it has every board, and no
 * event. */
char *llk_room_json_write_state (const LlkRoomState *state, guint64 since);

/* Fills @state, which is all zeros, from a line that follows @before, or from a first line if that is NULL.
 * Boards that the line leaves out are copied from @before, with their revision. @state must be cleared even
 * after a failure.
 *
 * Whatever the text, a state that is accepted keeps these promises:
 * - The host, each seat's board, and each event's seat and board exist. Selected and hinted tiles are on
 * their board, but those of a link event need not ever have been.
 * - The boards of a deal have one size and rule, in every line. No id is on a board twice. Each kind has an
 * even number of tiles, and is at most n_faces, or LLK_ROOM_MAX_FACES where that is 0.
 * - n_pairs is at least each seat's n_left, and is above 0 if a seat has a board.
 * It does not promise that a board follows from the last by the events, or that counts and places add up. */
gboolean llk_room_json_read_state (const char *text, const LlkRoomState *before, LlkRoomState *state,
                                   GError **error);
