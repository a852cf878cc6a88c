#pragma once

#include "music/llk-note.h"

/* The written tunes from which phrases are made. A turn is one bar long, and the rest are two. */
typedef enum
{
  LLK_MOTIF_THEME,
  LLK_MOTIF_TURN,     /* a figure to repeat on other steps */
  LLK_MOTIF_QUESTION, /* an ending away from the home note */
  LLK_MOTIF_ANSWER,   /* an ending on it */
  LLK_N_MOTIF_KINDS
} LlkMotifKind;

guint llk_motifs_count (LlkMotifKind kind);

/* Appends a motif to @notes, from @beat on, in the mode whose home note is the step @home. Returns the beat
 * at which it ends. */
double llk_motifs_append (GArray *notes, LlkMotifKind kind, guint index, double beat, int home);

/* Counted from the home note. */
int llk_motifs_get_first_step (LlkMotifKind kind, guint index);
