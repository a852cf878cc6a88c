#include "music/llk-performer.h"

#include "music/llk-composer.h"

#define URGENT_TEMPO 132
#define FOLLOW_SECONDS 3 /* from calm to the most urgent, or back */

/* A note that urgency brings in reaches its full touch over this much more. */
#define JOINING_URGENCY 0.15

/* By how much, and over how many beats, a calm phrase slows to its end. */
#define PHRASE_SLOWING 0.07
#define PIECE_SLOWING 0.25
#define SLOWING_BEATS 8

struct LlkPerformer
{
  LlkComposer *composer;
  LlkPluckFunc pluck;
  gpointer data;

  const LlkPhrase *phrase;
  guint n_played;
  double beat;
  double urgency;
};

static void
begin_phrase (LlkPerformer *self)
{
  self->phrase = llk_composer_next (self->composer);
  self->n_played = 0;
  self->beat = 0;
}

LlkPerformer *
llk_performer_new (guint64 seed, LlkPluckFunc pluck, gpointer data)
{
  LlkPerformer *self = g_new (LlkPerformer, 1);

  *self = (LlkPerformer){ llk_composer_new (seed), pluck, data };
  begin_phrase (self);
  return self;
}

void
llk_performer_free (LlkPerformer *self)
{
  llk_composer_free (self->composer);
  g_free (self);
}

static double
get_tempo (LlkPerformer *self)
{
  const LlkPhrase *phrase = self->phrase;
  const double ending = CLAMP (1 - (phrase->n_beats - self->beat) / SLOWING_BEATS, 0, 1);
  const double calm = phrase->tempo * (1 - ending * (phrase->ends_piece ? PIECE_SLOWING : PHRASE_SLOWING));

  return calm + (URGENT_TEMPO - calm) * self->urgency;
}

/* A rest shortens by whole beats, so that the pulse carries across it. None is left by the time that the left
 * hand runs. */
static double
get_length (LlkPerformer *self)
{
  return self->phrase->n_beats + round (self->phrase->n_rest_beats * fmax (0, 1 - 1.5 * self->urgency));
}

void
llk_performer_advance (LlkPerformer *self, double seconds, double urgency)
{
  GArray *notes;

  self->urgency += CLAMP (urgency - self->urgency, -seconds / FOLLOW_SECONDS, seconds / FOLLOW_SECONDS);
  self->beat += seconds * get_tempo (self) / 60;
  if (self->beat >= get_length (self))
    begin_phrase (self);
  notes = self->phrase->notes;
  while (self->n_played < notes->len && llk_notes_get (notes, self->n_played)->beat <= self->beat)
    {
      LlkNote note = *llk_notes_get (notes, self->n_played++);

      if (note.urgency > 0)
        note.touch *= fmin (1, (self->urgency - note.urgency) / JOINING_URGENCY);
      if (note.touch > 0)
        self->pluck (self->data, &note);
    }
}

void
llk_performer_skip_rest (LlkPerformer *self)
{
  for (guint i = self->n_played; i < self->phrase->notes->len; i++)
    if (llk_notes_get (self->phrase->notes, i)->urgency == 0)
      return;
  begin_phrase (self);
}
