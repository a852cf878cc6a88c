#pragma once

#include "ui/hud/llk-notice.h"

/* Says things to screen readers, and shows short remarks. */
#define LLK_TYPE_SPEAKER (llk_speaker_get_type ())
G_DECLARE_FINAL_TYPE (LlkSpeaker, llk_speaker, LLK, SPEAKER, GtkWidget)

void llk_speaker_announce (LlkSpeaker *self, const char *text);

/* Announces @text, and shows it for a moment. @offer may be NULL. */
void llk_speaker_remark (LlkSpeaker *self, const char *text, const LlkOffer *offer);

/* The same, but until it is released. */
void llk_speaker_hold (LlkSpeaker *self, const char *text);
void llk_speaker_release (LlkSpeaker *self);

void llk_speaker_hush (LlkSpeaker *self);

gboolean llk_speaker_has_offer (LlkSpeaker *self);
