#include "music/llk-reverb.h"

#include <math.h>

#define N_PATHS 8
#define LONGEST_PATH 2203
#define SECONDS_TO_SILENCE 1.6 /* to fall by 60 dB */
#define BRIGHTNESS 0.6F
#define WETNESS 0.075F

/* In frames. They are primes, so that echoes seldom coincide. */
static const int lengths[N_PATHS] = { 641, 809, 1013, 1201, 1433, 1663, 1931, LONGEST_PATH };

typedef struct
{
  float samples[LONGEST_PATH];
  int at;
  float gain;
  float echo;
} Path;

/* A feedback delay network, with a Householder matrix. */
struct LlkReverb
{
  Path paths[N_PATHS];
};

LlkReverb *
llk_reverb_new (void)
{
  LlkReverb *self = g_new0 (LlkReverb, 1);

  for (int i = 0; i < N_PATHS; i++)
    self->paths[i].gain = (float) pow (0.001, lengths[i] / (SECONDS_TO_SILENCE * LLK_MUSIC_RATE));
  return self;
}

void
llk_reverb_free (LlkReverb *self)
{
  g_free (self);
}

void
llk_reverb_add_echoes (LlkReverb *self, LlkFrame *block)
{
  for (LlkFrame *frame = block; frame < block + LLK_MUSIC_BLOCK; frame++)
    {
      const float dry = (frame->left + frame->right) / 2;
      float sides[2] = { 0 };

      for (int i = 0; i < N_PATHS; i++)
        {
          Path *path = &self->paths[i];

          path->echo += BRIGHTNESS * (path->gain * path->samples[path->at] - path->echo);
          sides[i % 2] += path->echo;
        }
      for (int i = 0; i < N_PATHS; i++)
        {
          Path *path = &self->paths[i];

          /* Taking another path's echo keeps each from ringing at a pitch of its own. */
          path->samples[path->at] = (i < N_PATHS / 2 ? dry : -dry) + self->paths[(i + 3) % N_PATHS].echo
                                    - (sides[0] + sides[1]) * 2 / N_PATHS;
          if (++path->at == lengths[i])
            path->at = 0;
        }
      frame->left += WETNESS * sides[0];
      frame->right += WETNESS * sides[1];
    }
}
