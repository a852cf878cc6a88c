#include "music/llk-music.h"

#include "music/llk-performer.h"
#include "music/llk-reverb.h"
#include "music/llk-zither.h"

#include <string.h>

#define LEVEL 0.043F
#define KNEE (0.8F * LLK_MUSIC_CEILING)
#define FADE_FRAMES (LLK_MUSIC_FADE_MS * LLK_MUSIC_RATE / 1000)

/* The shares of the time that are left when the music begins to quicken, and when it is fastest. */
#define CALM_SHARE 0.7
#define URGENT_SHARE 0.05

struct LlkMusic
{
  LlkPerformer *performer;
  LlkZither *zither;
  LlkReverb *reverb;

  LlkFrame block[LLK_MUSIC_BLOCK];
  guint n_unread;
  double urgency;

  float gain;
  float wanted_gain;
  guint n_fade_frames; /* that are still to come */
};

static void
pluck (gpointer zither, const LlkNote *note)
{
  llk_zither_pluck (zither, note);
}

LlkMusic *
llk_music_new (guint64 seed)
{
  LlkMusic *self = g_new0 (LlkMusic, 1);

  self->zither = llk_zither_new ();
  self->reverb = llk_reverb_new ();
  self->performer = llk_performer_new (seed, pluck, self->zither);
  return self;
}

void
llk_music_free (LlkMusic *self)
{
  llk_performer_free (self->performer);
  llk_zither_free (self->zither);
  llk_reverb_free (self->reverb);
  g_free (self);
}

void
llk_music_set_gain (LlkMusic *self, float gain)
{
  if (gain == self->wanted_gain)
    return;
  if (self->gain == 0 && gain > 0)
    llk_performer_skip_rest (self->performer);
  self->wanted_gain = gain;
  self->n_fade_frames = FADE_FRAMES;
}

void
llk_music_set_time_left (LlkMusic *self, double share)
{
  self->urgency = CLAMP ((CALM_SHARE - share) / (CALM_SHARE - URGENT_SHARE), 0, 1);
}

static LlkFrame
read_frame (LlkMusic *self)
{
  if (self->n_unread == 0)
    {
      memset (self->block, 0, sizeof self->block);
      llk_performer_advance (self->performer, LLK_MUSIC_BLOCK_SECONDS, self->urgency);
      llk_zither_add_block (self->zither, self->block);
      llk_reverb_add_echoes (self->reverb, self->block);
      self->n_unread = LLK_MUSIC_BLOCK;
    }
  return self->block[LLK_MUSIC_BLOCK - self->n_unread--];
}

/* The rare peak that passes the knee is rounded off under the ceiling. */
static gint16
to_sample (float value)
{
  const float room = LLK_MUSIC_CEILING - KNEE;

  if (fabsf (value) > KNEE)
    value = copysignf (KNEE + room * tanhf ((fabsf (value) - KNEE) / room), value);
  return GINT16_TO_LE ((gint16) lrintf (value * G_MAXINT16));
}

void
llk_music_read (LlkMusic *self, gint16 *samples, gsize n_frames)
{
  for (gsize i = 0; i < n_frames; i++)
    {
      LlkFrame frame = { 0 };

      if (self->gain > 0 || self->wanted_gain > 0)
        frame = read_frame (self);
      if (self->n_fade_frames > 0)
        self->gain += (self->wanted_gain - self->gain) / (float) self->n_fade_frames--;
      samples[2 * i] = to_sample (LEVEL * self->gain * frame.left);
      samples[2 * i + 1] = to_sample (LEVEL * self->gain * frame.right);
    }
}
