#include "ui/system/llk-music-player.h"

#include "core/llk-random.h"
#include "music/llk-music.h"
#include "ui/system/llk-sound-output.h"

/* A longer buffer would wake the thread less often, but be slower to fall silent. A server takes what the
 * buffer has beyond two requests as the delay that the sound card may have, and sounds share that delay. */
#define REQUEST_MS 200
#define BUFFER_MS (2 * REQUEST_MS + 10)

/* By then a fade has been asked for and played. Waiting for the server to say so could take for ever. */
#define CLOSE_DELAY ((2 * REQUEST_MS + BUFFER_MS + LLK_MUSIC_FADE_MS) * G_TIME_SPAN_MILLISECOND)

/* The wait for a missing server doubles from the one to the other. */
#define FIRST_RETRY (G_TIME_SPAN_SECOND / 2)
#define LAST_RETRY (16 * G_TIME_SPAN_SECOND)

struct LlkMusicPlayer
{
  GMainContext *context;
  const char *name;
  LlkMusicCue sent; /* only the caller's thread touches this */

  /* Only the music's thread touches these. */
  LlkMusic *music;
  LlkSoundOutput *output;
  GSource *alarm;
  LlkMusicCue cue;
  gint64 retry_delay;
  gboolean is_ending;
  gboolean has_ended;
};

typedef struct
{
  LlkMusicPlayer *player;
  LlkMusicCue cue;
  gboolean is_last;
} Message;

/* As a share of the time bar. */
static double
get_time_left (const LlkMusicCue *cue)
{
  return cue->allowance > 0 ? (double) (cue->deadline - g_get_monotonic_time ()) / (double) cue->allowance
                            : 1;
}

static void
feed (pa_stream *stream, size_t n_bytes, void *data)
{
  LlkMusicPlayer *self = data;
  const gsize frame_size = pa_frame_size (pa_stream_get_sample_spec (stream));
  const gsize n_frames = n_bytes / frame_size;
  g_autofree gint16 *samples = g_malloc_n (n_frames, frame_size);

  if (n_frames == 0)
    return;
  self->retry_delay = FIRST_RETRY;
  llk_music_set_time_left (self->music, get_time_left (&self->cue));
  llk_music_read (self->music, samples, n_frames);
  pa_stream_write (stream, samples, n_frames * frame_size, NULL, 0, PA_SEEK_RELATIVE);
}

static void
on_lost (gpointer data)
{
  LlkMusicPlayer *self = data;

  g_source_set_ready_time (self->alarm, g_get_monotonic_time () + self->retry_delay);
  self->retry_delay = MIN (2 * self->retry_delay, LAST_RETRY);
}

static gboolean
on_alarm (gpointer data)
{
  LlkMusicPlayer *self = data;

  if (self->cue.volume > 0)
    llk_sound_output_open (self->output);
  else
    llk_sound_output_close (self->output);
  self->has_ended = self->is_ending;
  return G_SOURCE_CONTINUE;
}

static gboolean
receive (gpointer data)
{
  const Message *message = data;
  LlkMusicPlayer *self = message->player;
  const gboolean was_silent = self->cue.volume == 0;

  self->cue = message->cue;
  g_debug ("Music for %.0f%% of the time", 100 * get_time_left (&self->cue));
  self->is_ending = message->is_last;
  llk_music_set_gain (self->music, llk_sound_output_get_gain (self->cue.volume));
  if (self->cue.volume == 0)
    g_source_set_ready_time (self->alarm, g_get_monotonic_time () + CLOSE_DELAY);
  else if (was_silent)
    llk_sound_output_open (self->output);
  return G_SOURCE_REMOVE;
}

/* Nothing joins it, so quitting never waits for the server. */
static gpointer
run_music_thread (gpointer data)
{
  LlkMusicPlayer *self = data;
  const LlkSoundOutputSetup setup = {
    .name = self->name,
    .format = { .format = PA_SAMPLE_S16LE, .rate = LLK_MUSIC_RATE, .channels = 2 },
    .buffer_ms = BUFFER_MS,
    .request_ms = REQUEST_MS,
    .feed = feed,
    .lost = on_lost,
    .data = self,
  };

  self->music = llk_music_new (llk_random_fresh_seed ());
  self->output = llk_sound_output_new (self->context, &setup);
  self->alarm = llk_sound_output_add_alarm (self->context, on_alarm, self);
  self->retry_delay = FIRST_RETRY;
  while (!self->has_ended)
    g_main_context_iteration (self->context, TRUE);

  llk_sound_output_free (self->output);
  llk_music_free (self->music);
  g_main_context_unref (self->context);
  g_free (self);
  return NULL;
}

LlkMusicPlayer *
llk_music_player_new (const char *name)
{
  LlkMusicPlayer *self = g_new0 (LlkMusicPlayer, 1);

  self->context = g_main_context_new ();
  self->name = name;
  g_thread_unref (g_thread_new ("music", run_music_thread, self));
  return self;
}

static void
post (const Message *message)
{
  /* After the last message, the thread may free the player at any time. */
  g_autoptr (GMainContext) context = g_main_context_ref (message->player->context);

  g_main_context_invoke_full (context, G_PRIORITY_DEFAULT, receive, g_memdup2 (message, sizeof *message),
                              g_free);
}

void
llk_music_player_free (LlkMusicPlayer *self)
{
  post (&(Message){ self, .is_last = TRUE });
}

void
llk_music_player_cue (LlkMusicPlayer *self, LlkMusicCue cue)
{
  if (cue.volume == self->sent.volume && cue.deadline == self->sent.deadline
      && cue.allowance == self->sent.allowance)
    return;
  self->sent = cue;
  post (&(Message){ self, cue });
}
