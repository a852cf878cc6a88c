#pragma once

#include "model/store/llk-progress.h"
#include "room/llk-room-state.h"

/* The results of rooms, which are kept in the progress file and never among the records. */

/* Counts the round of @state if it is over and @seat played in it; once for each @token and round. */
void llk_room_tally_add (LlkProgress *progress, const LlkRoomState *state, const LlkRoomSeat *seat,
                         const char *token);

/* The tally in words; or NULL before the first round. */
char *llk_room_tally_describe (LlkProgress *progress, LlkRoomMode mode);
