#pragma once

#include "music/llk-frame.h"

#include <glib.h>

/* The reverberation of a small wooden hall. */
typedef struct LlkRoom LlkRoom;

LlkRoom *llk_room_new (void);
void llk_room_free (LlkRoom *self);

/* Adds to the LLK_MUSIC_BLOCK frames of @block the echoes of all that came before. */
void llk_room_add_echoes (LlkRoom *self, LlkFrame *block);
