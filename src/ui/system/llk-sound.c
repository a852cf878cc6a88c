#include "ui/system/llk-sound.h"

#include "model/store/llk-settings.h"
#include "ui/system/llk-sound-mix.h"
#include "ui/system/llk-sound-output.h"

/* As data/sounds/make_sounds.py writes them. */
#define WAV_HEADER_SIZE 44
static const pa_sample_spec format = { .format = PA_SAMPLE_S16LE, .rate = 32000, .channels = 1 };

/* A longer buffer delays a sound that overlaps another; a shorter one underruns on a busy computer. */
#define BUFFER_MS 20
#define REQUEST_MS 5

/* Until it is corked, a stream keeps the sound card awake. It is not closed, because PipeWire is slow to
 * route a new one. */
#define LINGER (3 * G_TIME_SPAN_SECOND)

typedef struct
{
  GBytes *wav;
  float gain;
  gint64 time;
} Request;

/* Only the sound thread touches this. */
static struct
{
  LlkSoundOutput *server;
  LlkSoundMix *mix;
  GSource *linger;
  size_t n_silent_bytes; /* written since the mix ended */
} output;

/* The next sound tries again. */
static void
on_lost (gpointer data)
{
  llk_sound_mix_clear (output.mix);
  g_source_set_ready_time (output.linger, -1);
}

/* PipeWire plays only whole blocks, and keeps what is left over. No block is longer than the buffer, so a
 * buffer of silence follows the mix. The stream is then left to run dry, so the server asks for nothing and
 * the next sound does not wait behind a full buffer. */
static void
feed (pa_stream *stream, size_t n_bytes, void *data)
{
  const gint64 now = g_get_monotonic_time ();
  const guint n_samples = n_bytes / sizeof (gint16);
  g_autofree gint16 *samples = g_new0 (gint16, n_samples);

  g_source_set_ready_time (output.linger, now + LINGER);
  if (n_samples == 0)
    return;
  if (llk_sound_mix_read (output.mix, samples, n_samples, now))
    output.n_silent_bytes = 0;
  else if (output.n_silent_bytes < pa_stream_get_buffer_attr (stream)->tlength)
    output.n_silent_bytes += n_bytes;
  else
    return;
  pa_stream_write (stream, samples, n_samples * sizeof (gint16), NULL, 0, PA_SEEK_RELATIVE);
}

static gboolean
play (gpointer data)
{
  const Request *request = data;
  pa_stream *stream = llk_sound_output_get_stream (output.server);
  gsize size;
  const gint16 *wav = g_bytes_get_data (request->wav, &size);

  llk_sound_mix_add (output.mix, wav + WAV_HEADER_SIZE / sizeof *wav, (size - WAV_HEADER_SIZE) / sizeof *wav,
                     request->gain, request->time);
  if (stream == NULL)
    llk_sound_output_open (output.server);
  else
    {
      feed (stream, pa_stream_writable_size (stream), NULL);
      llk_sound_output_set_corked (output.server, FALSE);
    }
  return G_SOURCE_REMOVE;
}

static void
free_request (gpointer data)
{
  Request *request = data;

  g_bytes_unref (request->wav);
  g_free (request);
}

/* What a stalled server still holds is dropped, or it would come before the next sound. */
static gboolean
on_lingered (gpointer data)
{
  llk_sound_output_set_corked (output.server, TRUE);
  return G_SOURCE_CONTINUE;
}

/* It ends with the process, so quitting never waits for the server. */
static gpointer
run_sound_thread (gpointer context)
{
  const LlkSoundOutputSetup setup = {
    .name = g_get_application_name (),
    .format = format,
    .buffer_ms = BUFFER_MS,
    .request_ms = REQUEST_MS,
    .flags = PA_STREAM_EARLY_REQUESTS,
    .feed = feed,
    .lost = on_lost,
  };

  output.server = llk_sound_output_new (context, &setup);
  output.mix = llk_sound_mix_new ();
  output.linger = llk_sound_output_add_alarm (context, on_lingered, NULL);
  for (;;)
    g_main_context_iteration (context, TRUE);
  return NULL;
}

static GMainContext *
get_sound_context (void)
{
  static GMainContext *context;

  if (context == NULL)
    {
      context = g_main_context_new ();
      g_thread_unref (g_thread_new ("sound", run_sound_thread, context));
    }
  return context;
}

static float
get_gain (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = llk_settings_new (NULL);
  if (!g_settings_get_boolean (settings, "sound"))
    return 0;
  return llk_sound_output_get_gain (g_settings_get_int (settings, "volume"));
}

void
llk_sound_play (const char *name)
{
  g_autofree char *path = g_strdup_printf ("/com/example/Lianliankan/sounds/%s.wav", name);
  g_autoptr (GBytes) wav = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  const float gain = get_gain ();
  Request *request;

  g_return_if_fail (wav != NULL);

  if (gain == 0)
    return;
  request = g_new (Request, 1);
  *request = (Request){ g_steal_pointer (&wav), gain, g_get_monotonic_time () };
  g_main_context_invoke_full (get_sound_context (), G_PRIORITY_DEFAULT, play, request, free_request);
}
