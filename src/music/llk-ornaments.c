#include "music/llk-ornaments.h"

#include "music/llk-chance.h"

#define GRACE_BEATS 0.11
#define SWEEP_BEATS 0.085
#define SWEEP_STRINGS 7
#define TREMOLO_BEATS 0.14
#define TREMOLO_STROKES 12

/* A leap is filled in, a repeated note gets its upper neighbour, and a step is taken from the other side. */
static int
find_leading_step (int from, int to)
{
  if (from == to || to - from == 1 || from - to > 1)
    return to + 1;
  return to - from > 1 ? to - 1 : from + 1;
}

void
llk_ornaments_add_flowers (GArray *melody, double probability, LlkRandom *random)
{
  for (guint i = melody->len - 1; i > 0; i--)
    {
      LlkNote *note = llk_notes_get (melody, i - 1);
      const LlkNote *next = llk_notes_get (melody, i);
      const gboolean has_room = note->length >= 1 || ABS (next->step - note->step) == 2;
      const double length = note->length >= 1 ? 0.5 : 0.25;
      const LlkNote flower = { next->beat - length, length, find_leading_step (note->step, next->step) };

      if (has_room && note->length > length && note->beat + note->length == next->beat
          && llk_chance_happens (random, probability))
        {
          note->length -= length;
          g_array_insert_val (melody, i, flower);
        }
    }
}

static void
add_ornament (GArray *notes, double beat, int step, double touch)
{
  if (beat >= 0 && step >= LLK_LOWEST_STEP && step <= LLK_HIGHEST_STEP)
    g_array_append_vals (notes, &(LlkNote){ beat, 0, step, touch, LLK_PART_ORNAMENT }, 1);
}

void
llk_ornaments_add_graces (GArray *notes, LlkRandom *random)
{
  const guint n_notes = notes->len;

  for (guint i = 1; i < n_notes; i++)
    {
      const LlkNote before = *llk_notes_get (notes, i - 1);
      LlkNote *note = llk_notes_get (notes, i);

      if (note->length >= 1 && before.step < note->step && llk_chance_happens (random, 0.22))
        note->stroke = LLK_STROKE_SLIDE;
      else if (note->length >= 1.5)
        note->stroke = LLK_STROKE_VIBRATO;
      if (note->length >= 1 && before.length >= 1 && note->stroke != LLK_STROKE_SLIDE
          && llk_chance_happens (random, 0.2))
        add_ornament (notes, note->beat - GRACE_BEATS, note->step + 1, note->touch * 0.5);
    }
}

/* The melody comes before its ornaments. */
static guint
count_melody (GArray *notes)
{
  guint count = 0;

  while (count < notes->len && llk_notes_get (notes, count)->part == LLK_PART_MELODY)
    count++;
  return count;
}

static gboolean
has_room_for_sweep (GArray *notes, guint index)
{
  return index > 0 && llk_notes_get (notes, index)->beat - llk_notes_get (notes, index - 1)->beat >= 1;
}

static void
add_sweep (GArray *notes, LlkNote goal, int direction)
{
  for (int i = 1; i <= SWEEP_STRINGS; i++)
    add_ornament (notes, goal.beat - i * SWEEP_BEATS, goal.step - i * direction,
                  goal.touch * (0.42 - 0.03 * i));
}

/* The thumb goes to and fro, and its way back is lighter. */
static void
add_tremolo (GArray *notes, LlkNote note)
{
  for (int i = 1; i <= TREMOLO_STROKES; i++)
    add_ornament (notes, note.beat + i * TREMOLO_BEATS, note.step,
                  note.touch * (0.55 - 0.022 * i) * (i % 2 == 1 ? 0.8 : 1));
}

void
llk_ornaments_add_climax (GArray *notes, LlkRandom *random)
{
  const guint n_notes = count_melody (notes);
  const LlkNote last = *llk_notes_get (notes, n_notes - 1);
  LlkNote peak = { .step = G_MININT };

  for (guint i = 0; i < n_notes; i++)
    {
      const LlkNote note = *llk_notes_get (notes, i);

      if (fmod (note.beat, 2) != 0 || note.stroke == LLK_STROKE_SLIDE)
        continue;
      add_ornament (notes, note.beat, note.step - LLK_OCTAVE, note.touch * 0.4);
      if (note.step > peak.step && has_room_for_sweep (notes, i))
        peak = note;
    }
  if (peak.step != G_MININT && llk_chance_happens (random, 0.6))
    add_sweep (notes, peak, 1);
  else if (last.stroke != LLK_STROKE_SLIDE)
    add_tremolo (notes, last);
}

void
llk_ornaments_add_close (GArray *notes, LlkRandom *random)
{
  const guint last = count_melody (notes) - 1;

  if (has_room_for_sweep (notes, last) && llk_chance_happens (random, 0.6))
    add_sweep (notes, *llk_notes_get (notes, last), -1);
}
