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
 * after a failure. */
gboolean llk_room_json_read_state (const char *text, const LlkRoomState *before, LlkRoomState *state,
                                   GError **error);
