#include "ui/system/llk-sound-mix.h"

#include <math.h>

#define CEILING (LLK_SOUND_MIX_CEILING * G_MAXINT16)

struct LlkSoundMix
{
  GArray *sum; /* of float */
  gint64 waiting_since;
};

LlkSoundMix *
llk_sound_mix_new (void)
{
  LlkSoundMix *self = g_new0 (LlkSoundMix, 1);

  self->sum = g_array_new (FALSE, TRUE, sizeof (float));
  return self;
}

void
llk_sound_mix_free (LlkSoundMix *self)
{
  g_array_unref (self->sum);
  g_free (self);
}

void
llk_sound_mix_clear (LlkSoundMix *self)
{
  g_array_set_size (self->sum, 0);
}

static void
drop_if_stale (LlkSoundMix *self, gint64 now)
{
  if (now - self->waiting_since > LLK_SOUND_MIX_PATIENCE)
    llk_sound_mix_clear (self);
}

void
llk_sound_mix_add (LlkSoundMix *self, const gint16 *samples, guint n_samples, float gain, gint64 now)
{
  float peak = 0;

  drop_if_stale (self, now);
  if (self->sum->len == 0)
    self->waiting_since = now;
  g_array_set_size (self->sum, MAX (self->sum->len, n_samples));
  for (guint i = 0; i < n_samples; i++)
    {
      float *sum = &g_array_index (self->sum, float, i);

      *sum += gain * (float) GINT16_FROM_LE (samples[i]);
      peak = MAX (peak, fabsf (*sum));
    }
  if (peak > CEILING)
    for (guint i = 0; i < self->sum->len; i++)
      g_array_index (self->sum, float, i) *= CEILING / peak;
}

gboolean
llk_sound_mix_read (LlkSoundMix *self, gint16 *samples, guint n_samples, gint64 now)
{
  drop_if_stale (self, now);
  if (self->sum->len == 0)
    return FALSE;

  for (guint i = 0; i < n_samples; i++)
    samples[i] = GINT16_TO_LE (i < self->sum->len ? lrintf (g_array_index (self->sum, float, i)) : 0);
  g_array_remove_range (self->sum, 0, MIN (n_samples, self->sum->len));
  self->waiting_since = now;
  return TRUE;
}
