#pragma once

#include "music/llk-frame.h"

#include <glib.h>

/* The reverberation of a small wooden hall. */
typedef struct LlkReverb LlkReverb;

LlkReverb *llk_reverb_new (void);
void llk_reverb_free (LlkReverb *self);

/* Adds to the LLK_MUSIC_BLOCK frames of @block the echoes of all that came before. */
void llk_reverb_add_echoes (LlkReverb *self, LlkFrame *block);
