#include "music/llk-composer.h"
#include "music/llk-motifs.h"
#include "music/llk-music.h"
#include "music/llk-performer.h"
#include "music/llk-zither.h"
#include "ui/system/llk-sound-mix.h"

#include <complex.h>

#define N_SEEDS 8
#define TEN_MINUTES 600
#define TICK 0.02

typedef struct
{
  double time;
  LlkNote note;
} Pluck;

typedef struct
{
  LlkPerformer *performer;
  GArray *plucks;
  double time;
} Recital;

static void
note_pluck (gpointer data, const LlkNote *note)
{
  Recital *recital = data;

  g_array_append_vals (recital->plucks, &(Pluck){ recital->time, *note }, 1);
}

static Recital *
recital_new (guint64 seed)
{
  Recital *recital = g_new0 (Recital, 1);

  recital->performer = llk_performer_new (seed, note_pluck, recital);
  recital->plucks = g_array_new (FALSE, FALSE, sizeof (Pluck));
  return recital;
}

static void
recital_free (Recital *recital)
{
  llk_performer_free (recital->performer);
  g_array_unref (recital->plucks);
  g_free (recital);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Recital, recital_free)

static void
play (Recital *recital, double seconds, double urgency)
{
  for (int i = 0; i < seconds / TICK; i++)
    {
      llk_performer_advance (recital->performer, TICK, urgency);
      recital->time += TICK;
    }
}

static GArray *
play_melody (guint64 seed, double seconds, double urgency)
{
  g_autoptr (Recital) recital = recital_new (seed);
  GArray *melody = g_array_new (FALSE, FALSE, sizeof (Pluck));

  play (recital, seconds, urgency);
  for (guint i = 0; i < recital->plucks->len; i++)
    if (g_array_index (recital->plucks, Pluck, i).note.part == LLK_PART_MELODY)
      g_array_append_val (melody, g_array_index (recital->plucks, Pluck, i));
  return melody;
}

static double complex
correlate (const LlkFrame *frames, int start, int length, double frequency)
{
  double complex sum = 0;

  for (int i = 0; i < length; i++)
    sum += frames[start + i].left * pow (sin (G_PI * i / length), 2)
           * cexp (-2 * G_PI * I * frequency * (start + i) / LLK_MUSIC_RATE);
  return sum / length;
}

/* A pitch that is off drifts in phase against the right one. The time measured is after a slide, and spans
 * one whole swing of a vibrato. */
static double
measure_cents (const LlkNote *note, double frequency)
{
  enum
  {
    START = LLK_MUSIC_RATE * 6 / 10,
    WINDOW = LLK_MUSIC_RATE / 25,
    HOP = LLK_MUSIC_RATE / 50,
    N_HOPS = 10,
  };
  g_autoptr (LlkZither) zither = llk_zither_new ();
  g_autofree LlkFrame *frames = g_new0 (LlkFrame, LLK_MUSIC_RATE);
  double complex before;
  double drift = 0;

  llk_zither_pluck (zither, note);
  for (int i = 0; i < LLK_MUSIC_RATE; i += LLK_MUSIC_BLOCK)
    llk_zither_add_block (zither, frames + i);
  before = correlate (frames, START, WINDOW, frequency);
  g_assert_cmpfloat (cabs (before), >, 0.005);
  for (int hop = 1; hop <= N_HOPS; hop++)
    {
      const double complex now = correlate (frames, START + hop * HOP, WINDOW, frequency);

      drift += carg (now / before);
      before = now;
    }
  return 1200 * log2 (1 + drift / (2 * G_PI) * LLK_MUSIC_RATE / (N_HOPS * HOP) / frequency);
}

static void
test_every_string_is_in_tune (void)
{
  /* G2 to G6, with A4 at 440 Hz. */
  static const double frequencies[] = { 98.00,  110.00, 130.81, 146.83,  164.81,  196.00,  220.00,
                                        261.63, 293.66, 329.63, 392.00,  440.00,  523.25,  587.33,
                                        659.26, 783.99, 880.00, 1046.50, 1174.66, 1318.51, 1567.98 };

  G_STATIC_ASSERT (G_N_ELEMENTS (frequencies) == LLK_HIGHEST_STEP - LLK_LOWEST_STEP + 1);
  for (int step = LLK_LOWEST_STEP; step <= LLK_HIGHEST_STEP; step++)
    for (LlkStroke stroke = LLK_STROKE_PLAIN; stroke <= LLK_STROKE_HARMONIC; stroke++)
      g_assert_cmpfloat_with_epsilon (measure_cents (&(LlkNote){ .step = step, .touch = 1, .stroke = stroke },
                                                     frequencies[step - LLK_LOWEST_STEP]),
                                      0, 1);
}

static void
test_motifs_fill_their_bars_and_end_as_named (void)
{
  for (LlkMotifKind kind = 0; kind < LLK_N_MOTIF_KINDS; kind++)
    for (guint i = 0; i < llk_motifs_count (kind); i++)
      {
        g_autoptr (GArray) notes = g_array_new (FALSE, FALSE, sizeof (LlkNote));
        const double n_beats = llk_motifs_append (notes, kind, i, 0, 0);

        g_assert_cmpfloat (n_beats, ==, kind == LLK_MOTIF_TURN ? LLK_BEATS_IN_BAR : 2 * LLK_BEATS_IN_BAR);
        if (kind == LLK_MOTIF_QUESTION || kind == LLK_MOTIF_ANSWER)
          g_assert_cmpint (llk_notes_get (notes, notes->len - 1)->step % LLK_OCTAVE == 0, ==,
                           kind == LLK_MOTIF_ANSWER);
      }
}

/* Only the notes of the scale have strings. */
static void
test_pieces_fit_the_strings_and_end_at_home (void)
{
  g_autoptr (LlkComposer) composer = llk_composer_new (1);

  for (int i = 0; i < 5000; i++)
    {
      const LlkPhrase *phrase = llk_composer_next (composer);
      int last_step = 0;

      for (guint k = 0; k < phrase->notes->len; k++)
        {
          const LlkNote *note = llk_notes_get (phrase->notes, k);

          g_assert_cmpint (note->step, >=, LLK_LOWEST_STEP);
          g_assert_cmpint (note->step, <=, LLK_HIGHEST_STEP);
          g_assert_cmpfloat (note->beat, <, phrase->n_beats);
          g_assert_cmpfloat (note->touch, <=, 1);
          if (note->part == LLK_PART_MELODY)
            last_step = note->step;
        }
      if (phrase->ends_piece)
        g_assert_cmpint ((last_step - phrase->home) % LLK_OCTAVE, ==, 0);
    }
}

static void
test_calm_music_rests_but_never_for_long (void)
{
  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (Recital) recital = recital_new (seed);
      const Pluck *plucks;
      int n_rests = 0;

      play (recital, TEN_MINUTES, 0);
      plucks = (const Pluck *) recital->plucks->data;
      g_assert_cmpfloat (plucks[0].time, <, 0.1);
      for (guint i = 1; i < recital->plucks->len; i++)
        {
          g_assert_cmpfloat (plucks[i].time - plucks[i - 1].time, <, 10);
          n_rests += plucks[i].time - plucks[i - 1].time > 5;
        }
      g_assert_cmpint (n_rests, >=, 10);
    }
}

/* In notes. A passage counts as the same on any step, in any rhythm. */
static guint
find_longest_repeat (GArray *one, GArray *other)
{
  const Pluck *first = (const Pluck *) one->data;
  const Pluck *second = (const Pluck *) other->data;
  guint longest = 0;

  for (guint i = 0; i < one->len; i++)
    for (guint k = one == other ? i + 1 : 0; k < other->len; k++)
      {
        const int shift = second[k].note.step - first[i].note.step;
        guint length = 0;

        while (i + length < one->len && k + length < other->len
               && second[k + length].note.step - first[i + length].note.step == shift)
          length++;
        longest = MAX (longest, length);
      }
  return longest;
}

/* A phrase has about 16 notes, and a piece comes back to its theme on purpose. */
static void
test_no_long_passage_comes_twice (void)
{
  for (guint seed = 0; seed < N_SEEDS; seed++)
    for (int urgency = 0; urgency <= 1; urgency++)
      {
        g_autoptr (GArray) melody = play_melody (seed, TEN_MINUTES, urgency);
        const guint longest = find_longest_repeat (melody, melody);

        g_test_message ("Seed %u, urgency %d: %u of %u notes", seed, urgency, longest, melody->len);
        g_assert_cmpuint (longest, <, 20);
      }
}

static void
test_a_seed_gives_its_own_music (void)
{
  g_autoptr (GArray) one = play_melody (1, 120, 0);
  g_autoptr (GArray) again = play_melody (1, 120, 0);
  g_autoptr (GArray) other = play_melody (2, 120, 0);

  g_assert_cmpuint (find_longest_repeat (one, again), ==, one->len);
  g_assert_cmpuint (find_longest_repeat (one, other), <, 20);
}

/* In beats a minute. */
static double
measure_tempo (Recital *recital, double urgency)
{
  const guint first = recital->plucks->len;
  const Pluck *plucks;
  double beats = 0;
  double seconds = 0;

  play (recital, 20, urgency);
  plucks = (const Pluck *) recital->plucks->data;
  for (guint i = first + 1; i < recital->plucks->len; i++)
    if (plucks[i].note.beat >= plucks[i - 1].note.beat)
      {
        beats += plucks[i].note.beat - plucks[i - 1].note.beat;
        seconds += plucks[i].time - plucks[i - 1].time;
      }
  return 60 * beats / seconds;
}

static void
test_tempo_follows_urgency (void)
{
  g_autoptr (Recital) recital = recital_new (1);
  const double calm = measure_tempo (recital, 0);
  const double middling = measure_tempo (recital, 0.5);
  const double urgent = measure_tempo (recital, 1);

  g_assert_cmpfloat_with_epsilon (calm, 66, 10);
  g_assert_cmpfloat_with_epsilon (middling, 97, 10);
  g_assert_cmpfloat_with_epsilon (urgent, 130, 5);
  play (recital, 3, 0);
  g_assert_cmpfloat_with_epsilon (measure_tempo (recital, 0), 66, 10);
}

static void
test_the_end_of_a_rest_can_be_skipped (void)
{
  g_autoptr (Recital) recital = recital_new (1);
  guint n_plucks;

  do
    {
      n_plucks = recital->plucks->len;
      play (recital, 4, 0);
    }
  while (recital->plucks->len > n_plucks);
  llk_performer_skip_rest (recital->performer);
  play (recital, 2 * TICK, 0);
  g_assert_cmpuint (recital->plucks->len, >, n_plucks);
}

static LlkMusic *
start_music (double time_left)
{
  LlkMusic *music = llk_music_new (1);

  llk_music_set_gain (music, 1);
  llk_music_set_time_left (music, time_left);
  return music;
}

static gint16 *
read_samples (LlkMusic *music, int n_frames)
{
  gint16 *samples = g_new (gint16, 2 * n_frames);

  llk_music_read (music, samples, n_frames);
  for (int i = 0; i < 2 * n_frames; i++)
    samples[i] = GINT16_FROM_LE (samples[i]);
  return samples;
}

static double
measure_level (double time_left)
{
  const int n_frames = 20 * LLK_MUSIC_RATE;
  g_autoptr (LlkMusic) music = start_music (time_left);
  g_autofree gint16 *samples = read_samples (music, n_frames);
  double energy = 0;
  int peak = 0;

  for (int i = 0; i < 2 * n_frames; i++)
    {
      peak = MAX (peak, ABS (samples[i]));
      energy += samples[i] * samples[i];
    }
  g_assert_cmpfloat (peak, <=, LLK_MUSIC_CEILING * G_MAXINT16);
  return sqrt (energy / (2 * n_frames)) / G_MAXINT16;
}

/* A link's sound has a level of 0.09. On a mono speaker, PipeWire makes the music 3 dB louder. */
static void
test_it_lies_under_the_sounds_and_never_clips_with_them (void)
{
  const double calm = measure_level (1);
  const double urgent = measure_level (0);

  g_assert_cmpfloat (G_SQRT2 * LLK_MUSIC_CEILING + LLK_SOUND_MIX_CEILING, <, 1);
  g_assert_cmpfloat (calm, >, 0.008);
  g_assert_cmpfloat (urgent, >, 1.1 * calm);
  g_assert_cmpfloat (urgent, <, 0.09 / 3);
}

/* A fade is compared with the same music at a steady gain. */
static void
expect_fade (LlkMusic *faded, LlkMusic *steady, int from, int to)
{
  const int n_frames = LLK_MUSIC_FADE_MS * LLK_MUSIC_RATE / 1000;
  g_autofree gint16 *samples = NULL;
  g_autofree gint16 *full = read_samples (steady, n_frames);

  llk_music_set_gain (faded, (float) to);
  samples = read_samples (faded, n_frames);
  for (int i = 0; i < 2 * n_frames; i++)
    g_assert_cmpfloat_with_epsilon (samples[i], full[i] * (from + (to - from) * (i / 2.0) / n_frames), 3);
}

static void
test_it_fades_out_waits_and_fades_in (void)
{
  g_autoptr (LlkMusic) faded = start_music (1);
  g_autoptr (LlkMusic) steady = start_music (1);
  g_autofree gint16 *silence = NULL;

  g_free (read_samples (faded, LLK_MUSIC_RATE));
  g_free (read_samples (steady, LLK_MUSIC_RATE));
  expect_fade (faded, steady, 1, 0);
  silence = read_samples (faded, LLK_MUSIC_RATE);
  for (int i = 0; i < 2 * LLK_MUSIC_RATE; i++)
    g_assert_cmpint (silence[i], ==, 0);
  expect_fade (faded, steady, 0, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/music/in-tune", test_every_string_is_in_tune);
  g_test_add_func ("/music/motifs", test_motifs_fill_their_bars_and_end_as_named);
  g_test_add_func ("/music/pieces", test_pieces_fit_the_strings_and_end_at_home);
  g_test_add_func ("/music/rests", test_calm_music_rests_but_never_for_long);
  g_test_add_func ("/music/no-loop", test_no_long_passage_comes_twice);
  g_test_add_func ("/music/seeds", test_a_seed_gives_its_own_music);
  g_test_add_func ("/music/tempo", test_tempo_follows_urgency);
  g_test_add_func ("/music/skipped-rest", test_the_end_of_a_rest_can_be_skipped);
  g_test_add_func ("/music/level", test_it_lies_under_the_sounds_and_never_clips_with_them);
  g_test_add_func ("/music/fades", test_it_fades_out_waits_and_fades_in);
  return g_test_run ();
}
