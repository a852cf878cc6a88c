#pragma once

#include "music/llk-note.h"

typedef struct
{
  GArray *notes; /* of LlkNote, in order of time */
  int n_beats;
  int n_rest_beats; /* that follow it */
  int home;         /* the step on which its piece ends, which gives the mode */
  double tempo;     /* in beats a minute, when calm */
  gboolean ends_piece;
} LlkPhrase;

/* Makes short pieces, one after another without end, from the written motifs. A seed gives one sequence. */
typedef struct LlkComposer LlkComposer;

LlkComposer *llk_composer_new (guint64 seed);
void llk_composer_free (LlkComposer *self);

/* The phrase lasts until the next call. */
const LlkPhrase *llk_composer_next (LlkComposer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkComposer, llk_composer_free)
