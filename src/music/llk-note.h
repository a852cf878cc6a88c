#pragma once

#include <glib.h>
#include <math.h>

/* The scale is C D E G A, as in data/sounds/make_sounds.py. Steps count along it from middle C. */
#define LLK_MIDDLE_C 261.63
#define LLK_OCTAVE 5
#define LLK_FIFTH 3 /* from any note but E */
#define LLK_LOWEST_STEP (-7)
#define LLK_HIGHEST_STEP 13

#define LLK_BEATS_IN_BAR 4

typedef enum
{
  LLK_PART_MELODY,
  LLK_PART_ORNAMENT,
  LLK_PART_BASS,
  LLK_PART_CHORD,
} LlkPart;

typedef enum
{
  LLK_STROKE_PLAIN,
  LLK_STROKE_VIBRATO,
  LLK_STROKE_SLIDE, /* the string below is plucked, and pressed up to the note */
  LLK_STROKE_HARMONIC,
} LlkStroke;

typedef struct
{
  double beat;   /* from the start of its phrase */
  double length; /* in beats; the string rings on after it */
  int step;
  double touch; /* how hard it is plucked, up to 1 */
  LlkPart part;
  LlkStroke stroke;
  double urgency; /* it is left out unless the music is at least this urgent */
} LlkNote;

static inline int
llk_step_get_semitones (int step)
{
  static const int scale[LLK_OCTAVE] = { 0, 2, 4, 7, 9 };
  const int degree = (step % LLK_OCTAVE + LLK_OCTAVE) % LLK_OCTAVE;

  return (step - degree) / LLK_OCTAVE * 12 + scale[degree];
}

static inline double
llk_step_get_frequency (int step)
{
  return LLK_MIDDLE_C * exp2 (llk_step_get_semitones (step) / 12.0);
}

static inline LlkNote *
llk_notes_get (GArray *notes, guint index)
{
  return &g_array_index (notes, LlkNote, index);
}
