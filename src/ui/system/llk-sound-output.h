#pragma once

#include <glib.h>
#include <pulse/pulseaudio.h>

typedef struct
{
  const char *name; /* for the desktop's mixer */
  pa_sample_spec format;
  guint buffer_ms;
  guint request_ms;
  pa_stream_flags_t flags;

  pa_stream_request_cb_t feed;
  void (*lost) (gpointer data); /* the server is absent or has failed, and the output is closed */
  gpointer data;
} LlkSoundOutputSetup;

/* A connection to the sound server with one stream. It never waits for the server. Only the thread that runs
 * its context may use it. */
typedef struct LlkSoundOutput LlkSoundOutput;

LlkSoundOutput *llk_sound_output_new (GMainContext *context, const LlkSoundOutputSetup *setup);
void llk_sound_output_free (LlkSoundOutput *self);

/* Does nothing if it is open, or opening. */
void llk_sound_output_open (LlkSoundOutput *self);
void llk_sound_output_close (LlkSoundOutput *self);

/* NULL unless it can be written to. */
pa_stream *llk_sound_output_get_stream (LlkSoundOutput *self);

/* For a stream that can be written to. Corking also drops what the server still holds. */
void llk_sound_output_set_corked (LlkSoundOutput *self, gboolean is_corked);

/* A source that calls @func whenever its ready time comes. It belongs to @context. */
GSource *llk_sound_output_add_alarm (GMainContext *context, GSourceFunc func, gpointer data);

/* For a volume in percent. It is squared, so that half the volume sounds about half as loud. */
static inline float
llk_sound_output_get_gain (int volume)
{
  return (float) (volume * volume) / (100 * 100);
}
