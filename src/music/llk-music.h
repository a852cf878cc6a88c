#pragma once

#include "music/llk-frame.h"

#include <glib.h>

/* No sample is further from zero than this share of full scale. */
#define LLK_MUSIC_CEILING 0.15F

/* How long a change of gain takes. */
#define LLK_MUSIC_FADE_MS 200

/* The music as samples: the performer at the zither, with reverberation. It begins silent. */
typedef struct LlkMusic LlkMusic;

LlkMusic *llk_music_new (guint64 seed);
void llk_music_free (LlkMusic *self);

/* Fades to @gain, from 0 to 1. At 0 the music waits where it is. */
void llk_music_set_gain (LlkMusic *self, float gain);

/* The music is calm while most of the time is left, and quickens as @share falls to 0. */
void llk_music_set_time_left (LlkMusic *self, double share);

/* Fills @samples with @n_frames pairs of little-endian samples, the left one first. */
void llk_music_read (LlkMusic *self, gint16 *samples, gsize n_frames);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkMusic, llk_music_free)
