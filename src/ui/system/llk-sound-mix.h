#pragma once

#include <glib.h>

/* As a share of full scale. It leaves room for the music, and for the server's resampler to overshoot. */
#define LLK_SOUND_MIX_CEILING 0.78F

/* A mix that has not been read for this long is dropped: its sounds would come too late. */
#define LLK_SOUND_MIX_PATIENCE (500 * G_TIME_SPAN_MILLISECOND)

/* The sum of all that is still to be played. It is never longer than its longest sound.
 * Samples are little-endian, and times are monotonic. */
typedef struct LlkSoundMix LlkSoundMix;

LlkSoundMix *llk_sound_mix_new (void);
void llk_sound_mix_free (LlkSoundMix *self);

/* The sound starts with the next sample to be read. If the sum would clip, all of it is turned down. */
void llk_sound_mix_add (LlkSoundMix *self, const gint16 *samples, guint n_samples, float gain, gint64 now);

/* Fills @samples, with silence after the end of the mix. Returns FALSE if there was nothing to play. */
gboolean llk_sound_mix_read (LlkSoundMix *self, gint16 *samples, guint n_samples, gint64 now);

void llk_sound_mix_clear (LlkSoundMix *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkSoundMix, llk_sound_mix_free)
