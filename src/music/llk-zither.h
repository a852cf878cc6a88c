#pragma once

#include "music/llk-frame.h"
#include "music/llk-note.h"

/* An instrument after the guzheng, with a string for each step. */
typedef struct LlkZither LlkZither;

LlkZither *llk_zither_new (void);
void llk_zither_free (LlkZither *self);

void llk_zither_pluck (LlkZither *self, const LlkNote *note);

/* Adds the next LLK_MUSIC_BLOCK frames to @block. A note with the hardest touch begins at an RMS of about 1.
 */
void llk_zither_add_block (LlkZither *self, LlkFrame *block);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkZither, llk_zither_free)
