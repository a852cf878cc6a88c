#include "ui/system/llk-sound.h"

#include "config.h"
#include "model/store/llk-settings.h"
#include "ui/system/llk-sound-mix.h"

#include <pulse/glib-mainloop.h>
#include <pulse/pulseaudio.h>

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
  pa_glib_mainloop *loop;
  pa_context *server;
  pa_stream *stream;
  LlkSoundMix *mix;
  GSource *linger;
  size_t n_silent_bytes; /* written since the mix ended */
} output;

static void
close_stream (void)
{
  if (output.stream == NULL)
    return;
  pa_stream_set_state_callback (output.stream, NULL, NULL);
  pa_stream_set_write_callback (output.stream, NULL, NULL);
  pa_stream_disconnect (output.stream);
  g_clear_pointer (&output.stream, pa_stream_unref);
  g_source_set_ready_time (output.linger, -1);
}

/* The next sound tries again. */
static void
give_up (void)
{
  g_debug ("Sound output is absent");
  llk_sound_mix_clear (output.mix);
  close_stream ();
  if (output.server == NULL)
    return;
  pa_context_set_state_callback (output.server, NULL, NULL);
  pa_context_disconnect (output.server);
  g_clear_pointer (&output.server, pa_context_unref);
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

static void
on_done (pa_stream *stream, int success, void *data)
{
  if (!success)
    give_up ();
}

static void
unref_operation (pa_operation *operation)
{
  if (operation != NULL)
    pa_operation_unref (operation);
}

static void
on_stream_changed (pa_stream *stream, void *data)
{
  if (!PA_STREAM_IS_GOOD (pa_stream_get_state (stream)))
    give_up ();
}

static void
open_stream (void)
{
  const pa_buffer_attr buffer = {
    .maxlength = G_MAXUINT32,
    .tlength = pa_usec_to_bytes (BUFFER_MS * PA_USEC_PER_MSEC, &format),
    .minreq = pa_usec_to_bytes (REQUEST_MS * PA_USEC_PER_MSEC, &format),
    .prebuf = sizeof (gint16),
  };

  output.stream = pa_stream_new (output.server, g_get_application_name (), &format, NULL);
  if (output.stream == NULL
      || pa_stream_connect_playback (output.stream, NULL, &buffer, PA_STREAM_EARLY_REQUESTS, NULL, NULL) < 0)
    {
      give_up ();
      return;
    }
  pa_stream_set_state_callback (output.stream, on_stream_changed, NULL);
  pa_stream_set_write_callback (output.stream, feed, NULL);
}

static void
on_server_changed (pa_context *server, void *data)
{
  const pa_context_state_t state = pa_context_get_state (server);

  if (state == PA_CONTEXT_READY)
    {
      g_debug ("Sound output is ready");
      open_stream ();
    }
  else if (!PA_CONTEXT_IS_GOOD (state))
    give_up ();
}

static void
connect_to_server (void)
{
  pa_proplist *properties = pa_proplist_new ();

  pa_proplist_sets (properties, PA_PROP_APPLICATION_ICON_NAME, LLK_APP_ID);
  pa_proplist_sets (properties, PA_PROP_MEDIA_ROLE, "game");
  output.server = pa_context_new_with_proplist (pa_glib_mainloop_get_api (output.loop),
                                                g_get_application_name (), properties);
  pa_proplist_free (properties);
  if (output.server == NULL || pa_context_connect (output.server, NULL, PA_CONTEXT_NOAUTOSPAWN, NULL) < 0)
    give_up ();
  else
    pa_context_set_state_callback (output.server, on_server_changed, NULL);
}

static gboolean
play (gpointer data)
{
  const Request *request = data;
  gsize size;
  const gint16 *wav = g_bytes_get_data (request->wav, &size);

  llk_sound_mix_add (output.mix, wav + WAV_HEADER_SIZE / sizeof *wav, (size - WAV_HEADER_SIZE) / sizeof *wav,
                     request->gain, request->time);
  if (output.server == NULL)
    connect_to_server ();
  else if (output.stream != NULL && pa_stream_get_state (output.stream) == PA_STREAM_READY)
    {
      feed (output.stream, pa_stream_writable_size (output.stream), NULL);
      if (pa_stream_is_corked (output.stream))
        unref_operation (pa_stream_cork (output.stream, FALSE, on_done, NULL));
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

static gboolean
on_lingered (GSource *source, GSourceFunc callback, gpointer data)
{
  g_source_set_ready_time (source, -1);
  if (!pa_stream_is_corked (output.stream))
    {
      unref_operation (pa_stream_cork (output.stream, TRUE, on_done, NULL));
      /* What a stalled server still holds would come before the next sound. */
      unref_operation (pa_stream_flush (output.stream, on_done, NULL));
    }
  return G_SOURCE_CONTINUE;
}

/* It ends with the process, so quitting never waits for the server. */
static gpointer
run_sound_thread (gpointer context)
{
  static GSourceFuncs linger_funcs = { .dispatch = on_lingered };

  output.loop = pa_glib_mainloop_new (context);
  output.mix = llk_sound_mix_new ();
  output.linger = g_source_new (&linger_funcs, sizeof (GSource));
  g_source_attach (output.linger, context);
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

/* Squared, so that half the volume sounds about half as loud. */
static float
get_gain (void)
{
  static GSettings *settings;
  float volume;

  if (settings == NULL)
    settings = llk_settings_new (NULL);
  volume = (float) g_settings_get_int (settings, "volume") / 100;
  return g_settings_get_boolean (settings, "sound") ? volume * volume : 0;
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
