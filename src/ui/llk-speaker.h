#pragma once

#include <adwaita.h>

/* Speaks to screen readers, and shows short remarks that never take a click. */
#define LLK_TYPE_SPEAKER (llk_speaker_get_type ())
G_DECLARE_FINAL_TYPE (LlkSpeaker, llk_speaker, LLK, SPEAKER, AdwBin)

void llk_speaker_announce (LlkSpeaker *self, const char *text);

/* Announces @text, and shows it for as long as it takes to read. */
void llk_speaker_remark (LlkSpeaker *self, const char *text);
void llk_speaker_hush (LlkSpeaker *self);
