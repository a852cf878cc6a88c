#include "music/llk-zither.h"

#define N_STRINGS (LLK_HIGHEST_STEP - LLK_LOWEST_STEP + 1)
#define MAX_PARTIALS 24
#define HIGHEST_PARTIAL_HZ 9000
#define INAUDIBLE 3e-4F

#define PLUCK_POINT 0.13 /* as a share of the string, from the bridge */
#define STIFFNESS 3e-5

/* A string swings in two planes. One gives its energy to the board quickly, and the other sings on. */
#define N_PROMPT_PARTIALS 3
#define PROMPT_DECAY 6.0

/* Decays are in nepers a second. */
#define PLUCK_DAMPING 120.0
#define PALM_DAMPING 5.0

#define SLIDE_START 0.07
#define SLIDE_SECONDS 0.15
#define VIBRATO_START 0.3
#define VIBRATO_HZ 5.0
#define VIBRATO_CENTS 16.0

/* A sine wave that dies away, as a point that spirals in on the origin. */
typedef struct
{
  float x, y;
  float turn_x, turn_y;
  double frequency;
  double decay;
} Partial;

typedef struct
{
  LlkNote note;
  double age;
  double damping;
  Partial partials[N_PROMPT_PARTIALS + MAX_PARTIALS];
  guint n_partials;
} Tone;

struct LlkZither
{
  /* A string's last tone dies under the finger while its new one begins. */
  struct
  {
    Tone now, before;
  } strings[N_STRINGS];
};

LlkZither *
llk_zither_new (void)
{
  return g_new0 (LlkZither, 1);
}

void
llk_zither_free (LlkZither *self)
{
  g_free (self);
}

static double
ease (double share)
{
  return 0.5 - 0.5 * cos (G_PI * CLAMP (share, 0, 1));
}

static double
get_bend_in_cents (const Tone *tone)
{
  const int below = llk_step_get_semitones (tone->note.step - 1) - llk_step_get_semitones (tone->note.step);

  if (tone->note.stroke == LLK_STROKE_SLIDE)
    return 100 * below * (1 - ease ((tone->age - SLIDE_START) / SLIDE_SECONDS));
  if (tone->note.stroke == LLK_STROKE_VIBRATO)
    return VIBRATO_CENTS * ease ((tone->age - VIBRATO_START) / VIBRATO_START)
           * sin (2 * G_PI * VIBRATO_HZ * tone->age);
  return 0;
}

static void
tune (Tone *tone)
{
  const double bend = exp2 (get_bend_in_cents (tone) / 1200);

  for (Partial *partial = tone->partials; partial < tone->partials + tone->n_partials; partial++)
    {
      const float angle = (float) (2 * G_PI * partial->frequency * bend / LLK_MUSIC_RATE);
      const float shrink = expf ((float) (-(partial->decay + tone->damping) / LLK_MUSIC_RATE));

      partial->turn_x = shrink * cosf (angle);
      partial->turn_y = shrink * sinf (angle);
    }
}

static void
damp (Tone *tone, double damping)
{
  tone->damping = damping;
  tune (tone);
}

/* A harder pluck is brighter, and the left hand plucks with no pick. */
static double
get_strength (const LlkNote *note, int number, double frequency)
{
  const gboolean has_pick = note->part == LLK_PART_MELODY || note->part == LLK_PART_ORNAMENT;
  const double cutoff = (has_pick ? 3600 : 2000) * (0.4 + note->touch);

  if (note->stroke == LLK_STROKE_HARMONIC)
    return pow (number, -2.5);
  return sin (G_PI * PLUCK_POINT * number) * pow (number, -1.35) / (1 + pow (frequency / cutoff, 2));
}

static void
start_tone (Tone *tone, const LlkNote *note)
{
  const double pitch = llk_step_get_frequency (note->step);
  double energy = 0;

  *tone = (Tone){ *note };
  for (int number = 1; number <= MAX_PARTIALS && number * pitch < HIGHEST_PARTIAL_HZ; number++)
    {
      const double frequency = pitch * number * sqrt (1 + STIFFNESS * (number * number - 1));
      const double strength = get_strength (note, number, frequency);
      /* Partials that began in step would add up to a spike. */
      const double phase = 0.45 * number * number;
      Partial partial = { (float) (strength * cos (phase)), (float) (strength * sin (phase)),
                          .frequency = frequency,
                          .decay = 0.55 + frequency / 1100 + pow (frequency / 2000, 2) };

      energy += strength * strength / 2;
      if (number <= N_PROMPT_PARTIALS)
        {
          partial.x /= 2;
          partial.y /= 2;
          tone->partials[tone->n_partials++] = partial;
          partial.decay += PROMPT_DECAY;
        }
      tone->partials[tone->n_partials++] = partial;
    }
  for (guint i = 0; i < tone->n_partials; i++)
    {
      tone->partials[i].x *= (float) (note->touch / sqrt (energy));
      tone->partials[i].y *= (float) (note->touch / sqrt (energy));
    }
  tune (tone);
}

void
llk_zither_pluck (LlkZither *self, const LlkNote *note)
{
  const int string = note->step - LLK_LOWEST_STEP;

  g_return_if_fail (string >= 0 && string < N_STRINGS);

  /* Low notes that ring into each other are muddy. */
  for (int i = 0; i < N_STRINGS && note->part == LLK_PART_BASS; i++)
    if (self->strings[i].now.note.part == LLK_PART_BASS || self->strings[i].now.note.part == LLK_PART_CHORD)
      damp (&self->strings[i].now, PALM_DAMPING);
  self->strings[string].before = self->strings[string].now;
  damp (&self->strings[string].before, PLUCK_DAMPING);
  start_tone (&self->strings[string].now, note);
}

static void
drop_inaudible_partials (Tone *tone)
{
  for (guint i = tone->n_partials; i-- > 0;)
    if (fabsf (tone->partials[i].x) + fabsf (tone->partials[i].y) < INAUDIBLE)
      tone->partials[i] = tone->partials[--tone->n_partials];
}

/* The low strings lie to the left. A tone rises over its first block. */
static void
add_tone (Tone *tone, LlkFrame *block)
{
  const float side = 0.03F * (float) (tone->note.step - 2);

  if (tone->n_partials == 0)
    return;
  if (tone->note.stroke == LLK_STROKE_VIBRATO || tone->note.stroke == LLK_STROKE_SLIDE)
    tune (tone);
  for (int i = 0; i < LLK_MUSIC_BLOCK; i++)
    {
      float sum = 0;

      for (Partial *partial = tone->partials; partial < tone->partials + tone->n_partials; partial++)
        {
          const float x = partial->x;

          sum += x;
          partial->x = x * partial->turn_x - partial->y * partial->turn_y;
          partial->y = x * partial->turn_y + partial->y * partial->turn_x;
        }
      if (tone->age == 0)
        sum *= (float) ease ((double) i / LLK_MUSIC_BLOCK);
      block[i].left += sum * (1 - side);
      block[i].right += sum * (1 + side);
    }
  tone->age += LLK_MUSIC_BLOCK_SECONDS;
  drop_inaudible_partials (tone);
}

void
llk_zither_add_block (LlkZither *self, LlkFrame *block)
{
  for (int i = 0; i < N_STRINGS; i++)
    {
      add_tone (&self->strings[i].before, block);
      add_tone (&self->strings[i].now, block);
    }
}
