#pragma once

#include "music/llk-note.h"

/* Keeps time through the composer's phrases. Urgency runs from 0 to 1: as it grows, the tempo rises, the
 * rests shorten and the left hand fills in. */
typedef struct LlkPerformer LlkPerformer;

typedef void (*LlkPluckFunc) (gpointer data, const LlkNote *note);

LlkPerformer *llk_performer_new (guint64 seed, LlkPluckFunc pluck, gpointer data);
void llk_performer_free (LlkPerformer *self);

/* Lets a moment pass, and plucks the notes that fall in it. A change of @urgency is followed over a few
 * seconds. */
void llk_performer_advance (LlkPerformer *self, double seconds, double urgency);

/* If the phrase has no more notes, goes on to the next at once. */
void llk_performer_skip_rest (LlkPerformer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkPerformer, llk_performer_free)
