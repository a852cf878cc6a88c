#include "music/llk-accompaniment.h"

#define SLOTS_IN_BAR 8
#define SLOT_BEATS 0.5

/* G, A, C and D, which have a fifth in the scale. */
static const int roots[] = { -7, -6, -5, -4 };

/* In steps above the root. */
static const int figures[LLK_N_FIGURES][SLOTS_IN_BAR] = {
  { 0, 3, 5, 3, 6, 5, 3, 5 },
  { 0, 5, 3, 5, 0, 3, 5, 3 },
  { 0, 3, 5, 6, 5, 3, 5, 3 },
};

/* The urgency at which each slot joins in: first the half bars, then the beats, then what lies between. */
static const double urgencies[SLOTS_IN_BAR] = { 0.05, 0.65, 0.4, 0.65, 0.2, 0.65, 0.4, 0.65 };

/* How well a note sits over a bass this many semitones below it, octaves aside. */
static const double agreement[12] = {
  [0] = 1, [7] = 1, [4] = 0.9, [3] = 0.9, [9] = 0.4, [2] = -0.2, [5] = -0.4, [10] = -0.2, [8] = -0.2
};

static gboolean
is_same_degree (int one, int other)
{
  return (one - other) % LLK_OCTAVE == 0;
}

/* The note of the melody that was last begun by @beat, or else its first. */
static LlkNote
find_melody (GArray *notes, double beat)
{
  LlkNote found = *llk_notes_get (notes, 0);

  for (guint i = 1; i < notes->len; i++)
    if (llk_notes_get (notes, i)->part == LLK_PART_MELODY && llk_notes_get (notes, i)->beat <= beat)
      found = *llk_notes_get (notes, i);
  return found;
}

static double
rate_root (GArray *notes, int bar, int root)
{
  double rating = 0;

  for (int slot = 0; slot < SLOTS_IN_BAR; slot++)
    {
      const int step = find_melody (notes, bar * LLK_BEATS_IN_BAR + slot * SLOT_BEATS).step;
      const int semitones = llk_step_get_semitones (step) - llk_step_get_semitones (root);

      rating += agreement[(semitones + 24) % 12] * (slot == 0 ? 3 : 1);
    }
  return rating;
}

/* A phrase likes to begin at home and then to move. It ends on the last note of its melody, and leaves that
 * root free in the bar before. */
static int
choose_root (const LlkAccompaniment *self, GArray *notes, int bar, int n_bars, int last_root)
{
  const int last_step = find_melody (notes, n_bars * LLK_BEATS_IN_BAR).step;
  double best_rating = -INFINITY;
  int best = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (roots); i++)
    {
      double rating = rate_root (notes, bar, roots[i]);

      if (bar == 0 && is_same_degree (roots[i], self->home))
        rating += 4;
      if (bar > 0 && roots[i] == last_root)
        rating -= 2;
      if (bar == n_bars - 2 && is_same_degree (roots[i], last_step))
        rating -= 3;
      if (bar == n_bars - 1 && is_same_degree (roots[i], last_step))
        rating += 20;
      if (rating > best_rating)
        {
          best_rating = rating;
          best = roots[i];
        }
    }
  return best;
}

static gboolean
plays_when_calm (LlkTexture texture, int bar, int n_bars, int slot, gboolean is_melody_held)
{
  const gboolean is_last_bar = bar == n_bars - 1;

  switch (texture)
    {
    case LLK_TEXTURE_BARE:
      return slot == 0 && (bar == 0 || is_last_bar);
    case LLK_TEXTURE_BASS:
      return slot == 0 || (is_last_bar && is_melody_held && slot <= 4 && slot % 2 == 0);
    case LLK_TEXTURE_FLOWING:
      return slot == 0 || (is_melody_held && slot <= 5);
    default:
      return FALSE;
    }
}

void
llk_accompaniment_add (const LlkAccompaniment *self, GArray *notes, int n_bars)
{
  int root = 0;
  int last_step = 0;

  for (int bar = 0; bar < n_bars; bar++)
    {
      root = choose_root (self, notes, bar, n_bars, root);
      for (int slot = 0; slot < SLOTS_IN_BAR; slot++)
        {
          const double beat = bar * LLK_BEATS_IN_BAR + slot * SLOT_BEATS;
          const LlkNote melody = find_melody (notes, beat);
          LlkNote note = { beat, SLOT_BEATS, root + figures[self->figure][slot], self->touch * 0.36,
                           LLK_PART_CHORD };

          /* Under a low melody, the left hand rocks between the root and the fifth. */
          if (slot > 0 && (note.step > melody.step - 2 || note.step == last_step))
            note.step = last_step == root ? root + LLK_FIFTH : root;
          last_step = note.step;
          if (slot == 0)
            {
              note.part = LLK_PART_BASS;
              note.touch = self->touch * 0.55;
            }
          if (!plays_when_calm (self->texture, bar, n_bars, slot, melody.beat != beat))
            note.urgency = urgencies[slot];
          g_array_append_val (notes, note);
        }
    }
}
