#include "music/llk-composer.h"

#include "music/llk-accompaniment.h"
#include "music/llk-chance.h"
#include "music/llk-motifs.h"
#include "music/llk-ornaments.h"

#define SLOWEST_TEMPO 62
#define FASTEST_TEMPO 74
#define TIMING_SPREAD 0.014 /* in beats, either way */
#define TOUCH_SPREAD 0.07

/* What a phrase begins with. */
typedef enum
{
  OPENING_THEME,
  OPENING_RAISED_THEME, /* a step higher */
  OPENING_LONG_THEME,   /* its second bar comes again, a step lower */
  OPENING_SECOND_THEME,
  OPENING_TURN, /* a figure and its sequence, which are the climax */
  OPENING_ECHO, /* nothing: the last ending comes again, in harmonics */
} Opening;

typedef struct
{
  Opening opening;
  LlkMotifKind ending;
  LlkTexture texture;
  double touch;
  double flowers; /* how much the tune is varied */
  int n_rest_beats;
} Line;

#define QUESTION LLK_MOTIF_QUESTION
#define ANSWER LLK_MOTIF_ANSWER
#define MAX_LINES 6

/* Each form varies the classical quatrain: begin, carry on, turn away, and close. */
/* clang-format off */
static const struct
{
  guint n_lines;
  Line lines[MAX_LINES];
} forms[] = {
  { 4, { { OPENING_THEME,        QUESTION, LLK_TEXTURE_BARE,    0.72, 0,    2 },
         { OPENING_THEME,        ANSWER,   LLK_TEXTURE_BASS,    0.76, 0.2,  2 },
         { OPENING_TURN,         QUESTION, LLK_TEXTURE_FLOWING, 0.88, 0.1,  0 },
         { OPENING_LONG_THEME,   ANSWER,   LLK_TEXTURE_BASS,    0.72, 0.45, 3 } } },
  { 5, { { OPENING_THEME,        QUESTION, LLK_TEXTURE_BASS,    0.74, 0,    0 },
         { OPENING_RAISED_THEME, QUESTION, LLK_TEXTURE_BASS,    0.8,  0.15, 2 },
         { OPENING_TURN,         QUESTION, LLK_TEXTURE_FLOWING, 0.88, 0.15, 2 },
         { OPENING_THEME,        ANSWER,   LLK_TEXTURE_FLOWING, 0.74, 0.3,  0 },
         { OPENING_ECHO,         ANSWER,   LLK_TEXTURE_NONE,    0.42, 0,    3 } } },
  { 6, { { OPENING_THEME,        QUESTION, LLK_TEXTURE_BARE,    0.7,  0,    0 },
         { OPENING_ECHO,         QUESTION, LLK_TEXTURE_NONE,    0.42, 0,    2 },
         { OPENING_THEME,        ANSWER,   LLK_TEXTURE_BASS,    0.76, 0.25, 2 },
         { OPENING_SECOND_THEME, QUESTION, LLK_TEXTURE_FLOWING, 0.8,  0,    0 },
         { OPENING_TURN,         QUESTION, LLK_TEXTURE_FLOWING, 0.88, 0.2,  2 },
         { OPENING_THEME,        ANSWER,   LLK_TEXTURE_BARE,    0.68, 0.4,  3 } } },
  { 5, { { OPENING_THEME,        QUESTION, LLK_TEXTURE_FLOWING, 0.74, 0,    0 },
         { OPENING_LONG_THEME,   ANSWER,   LLK_TEXTURE_FLOWING, 0.78, 0.3,  2 },
         { OPENING_SECOND_THEME, QUESTION, LLK_TEXTURE_BARE,    0.66, 0,    2 },
         { OPENING_TURN,         QUESTION, LLK_TEXTURE_BASS,    0.84, 0.1,  0 },
         { OPENING_THEME,        ANSWER,   LLK_TEXTURE_FLOWING, 0.74, 0.4,  3 } } },
};
/* clang-format on */

/* The modes on C, D, G and A. That on C comes in two registers, since the sounds of links are in it. */
static const int homes[] = { 0, 5, 1, 3, 4 };

struct LlkComposer
{
  LlkRandom random;

  /* Each queue holds indices, with the one that has waited longest first. */
  GArray *motif_queues[LLK_N_MOTIF_KINDS];
  GArray *form_queue;
  GArray *home_queue;

  guint form;
  guint line;
  guint theme;
  guint ending;
  guint figure;
  LlkPhrase phrase;
};

static GArray *
make_queue (LlkRandom *random, guint length)
{
  GArray *queue = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < length; i++)
    g_array_insert_val (queue, llk_random_below (random, i + 1), i);
  return queue;
}

static guint
take_at (GArray *queue, guint place)
{
  const guint index = g_array_index (queue, guint, place);

  g_array_remove_index (queue, place);
  g_array_append_val (queue, index);
  return index;
}

/* Taking one of the first few keeps a motif away for long, without settling into an order. */
static guint
take (LlkComposer *self, GArray *queue)
{
  return take_at (queue, llk_random_below (&self->random, MAX (2, queue->len / 5)));
}

/* The longest unused that follows from the last note by a step or a small skip; or else the nearest. */
static guint
take_ending (LlkComposer *self, LlkMotifKind kind)
{
  GArray *queue = self->motif_queues[kind];
  const int last = llk_notes_get (self->phrase.notes, self->phrase.notes->len - 1)->step - self->phrase.home;
  int best_distance = G_MAXINT;
  guint best = 0;

  for (guint i = 0; i + 2 < queue->len; i++)
    {
      const int distance =
          MAX (2, ABS (llk_motifs_get_first_step (kind, g_array_index (queue, guint, i)) - last));

      if (distance < best_distance)
        {
          best_distance = distance;
          best = i;
        }
    }
  return take_at (queue, best);
}

static void
begin_piece (LlkComposer *self)
{
  self->form = take (self, self->form_queue);
  self->line = 0;
  self->theme = take (self, self->motif_queues[LLK_MOTIF_THEME]);
  self->figure = llk_random_below (&self->random, LLK_N_FIGURES);
  self->phrase.home = homes[take (self, self->home_queue)];
  self->phrase.tempo = llk_chance_between (&self->random, SLOWEST_TEMPO, FASTEST_TEMPO);
}

/* The sequence climbs by a step, or begins at the top and falls by one. */
static double
write_turn (LlkComposer *self)
{
  const guint turn = take (self, self->motif_queues[LLK_MOTIF_TURN]);
  const int first = 1 + (int) llk_random_below (&self->random, 2);
  const double beat =
      llk_motifs_append (self->phrase.notes, LLK_MOTIF_TURN, turn, 0, self->phrase.home + first);

  return llk_motifs_append (self->phrase.notes, LLK_MOTIF_TURN, turn, beat, self->phrase.home + 3 - first);
}

static double
repeat_second_bar (GArray *notes)
{
  const guint n_notes = notes->len;

  for (guint i = 0; i < n_notes; i++)
    {
      LlkNote note = *llk_notes_get (notes, i);

      if (note.beat < LLK_BEATS_IN_BAR)
        continue;
      note.beat += LLK_BEATS_IN_BAR;
      note.step--;
      g_array_append_val (notes, note);
    }
  return 3 * LLK_BEATS_IN_BAR;
}

/* Returns the number of beats. */
static double
write_melody (LlkComposer *self, const Line *line)
{
  GArray *notes = self->phrase.notes;
  const int home = self->phrase.home;
  double beat;

  if (line->opening == OPENING_ECHO)
    return llk_motifs_append (notes, line->ending, self->ending, 0,
                              home < LLK_FIFTH ? home + LLK_OCTAVE : home);
  if (line->opening == OPENING_TURN)
    beat = write_turn (self);
  else if (line->opening == OPENING_SECOND_THEME)
    beat =
        llk_motifs_append (notes, LLK_MOTIF_THEME, take (self, self->motif_queues[LLK_MOTIF_THEME]), 0, home);
  else
    beat = llk_motifs_append (notes, LLK_MOTIF_THEME, self->theme, 0,
                              home + (line->opening == OPENING_RAISED_THEME));
  if (line->opening == OPENING_LONG_THEME)
    beat = repeat_second_bar (notes);
  self->ending = take_ending (self, line->ending);
  return llk_motifs_append (notes, line->ending, self->ending, beat, home);
}

/* A phrase swells to its middle, and a note between beats is lighter. */
static void
shape_melody (LlkPhrase *phrase, const Line *line)
{
  for (guint i = 0; i < phrase->notes->len; i++)
    {
      LlkNote *note = llk_notes_get (phrase->notes, i);

      note->touch = line->touch * (0.85 + 0.2 * sin (G_PI * note->beat / phrase->n_beats));
      if (note->beat != floor (note->beat))
        note->touch *= 0.78;
      if (line->opening == OPENING_ECHO)
        note->stroke = LLK_STROKE_HARMONIC;
    }
}

static void
decorate (LlkComposer *self, const Line *line)
{
  GArray *notes = self->phrase.notes;

  if (line->opening == OPENING_ECHO)
    return;
  llk_ornaments_add_graces (notes, &self->random);
  if (line->opening == OPENING_TURN)
    llk_ornaments_add_climax (notes, &self->random);
  else if (self->phrase.ends_piece)
    llk_ornaments_add_close (notes, &self->random);
}

static int
compare_beats (gconstpointer one, gconstpointer other)
{
  const double difference = ((const LlkNote *) one)->beat - ((const LlkNote *) other)->beat;

  return (difference > 0) - (difference < 0);
}

/* No hand plays two notes alike, or quite on the beat. */
static void
loosen (GArray *notes, LlkRandom *random)
{
  for (guint i = 0; i < notes->len; i++)
    {
      LlkNote *note = llk_notes_get (notes, i);

      note->beat = fmax (0, note->beat + llk_chance_between (random, -TIMING_SPREAD, TIMING_SPREAD));
      note->touch *= llk_chance_between (random, 1 - TOUCH_SPREAD, 1 + TOUCH_SPREAD);
    }
  g_array_sort (notes, compare_beats);
}

const LlkPhrase *
llk_composer_next (LlkComposer *self)
{
  LlkPhrase *phrase = &self->phrase;
  const Line *line;

  if (phrase->ends_piece)
    begin_piece (self);
  line = &forms[self->form].lines[self->line++];
  g_array_set_size (phrase->notes, 0);
  phrase->n_beats = (int) write_melody (self, line);
  phrase->n_rest_beats = line->n_rest_beats;
  phrase->ends_piece = self->line == forms[self->form].n_lines;

  llk_ornaments_add_flowers (phrase->notes, line->flowers, &self->random);
  shape_melody (phrase, line);
  decorate (self, line);
  llk_accompaniment_add (
      &(LlkAccompaniment){ phrase->home, line->texture, self->figure, fmax (0.7, line->touch) },
      phrase->notes, phrase->n_beats / LLK_BEATS_IN_BAR);
  loosen (phrase->notes, &self->random);
  return phrase;
}

LlkComposer *
llk_composer_new (guint64 seed)
{
  LlkComposer *self = g_new0 (LlkComposer, 1);

  self->random = llk_random_seeded (seed);
  for (LlkMotifKind kind = 0; kind < LLK_N_MOTIF_KINDS; kind++)
    self->motif_queues[kind] = make_queue (&self->random, llk_motifs_count (kind));
  self->form_queue = make_queue (&self->random, G_N_ELEMENTS (forms));
  self->home_queue = make_queue (&self->random, G_N_ELEMENTS (homes));
  self->phrase.notes = g_array_new (FALSE, FALSE, sizeof (LlkNote));
  begin_piece (self);
  return self;
}

void
llk_composer_free (LlkComposer *self)
{
  for (LlkMotifKind kind = 0; kind < LLK_N_MOTIF_KINDS; kind++)
    g_array_unref (self->motif_queues[kind]);
  g_array_unref (self->form_queue);
  g_array_unref (self->home_queue);
  g_array_unref (self->phrase.notes);
  g_free (self);
}
