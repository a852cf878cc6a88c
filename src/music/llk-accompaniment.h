#pragma once

#include "music/llk-note.h"

/* How much the left hand plays while the music is calm. As urgency grows, each fills up to a running figure.
 */
typedef enum
{
  LLK_TEXTURE_NONE,
  LLK_TEXTURE_BARE,    /* a bass note at each end of the phrase */
  LLK_TEXTURE_BASS,    /* one in each bar, and a reply to a long note */
  LLK_TEXTURE_FLOWING, /* broken chords where the melody leaves room */
} LlkTexture;

#define LLK_N_FIGURES 3

typedef struct
{
  int home;
  LlkTexture texture;
  guint figure; /* which way chords are broken */
  double touch;
} LlkAccompaniment;

/* Appends the left hand's notes to @notes, which hold a melody of @n_bars. */
void llk_accompaniment_add (const LlkAccompaniment *self, GArray *notes, int n_bars);
