#include "ui/system/llk-sound-output.h"

#include "config.h"

#include <pulse/glib-mainloop.h>

struct LlkSoundOutput
{
  LlkSoundOutputSetup setup;
  pa_glib_mainloop *loop;
  pa_context *server;
  pa_stream *stream;
};

LlkSoundOutput *
llk_sound_output_new (GMainContext *context, const LlkSoundOutputSetup *setup)
{
  return g_memdup2 (&(LlkSoundOutput){ *setup, pa_glib_mainloop_new (context) }, sizeof (LlkSoundOutput));
}

void
llk_sound_output_free (LlkSoundOutput *self)
{
  llk_sound_output_close (self);
  pa_glib_mainloop_free (self->loop);
  g_free (self);
}

void
llk_sound_output_close (LlkSoundOutput *self)
{
  if (self->stream != NULL)
    {
      pa_stream_set_state_callback (self->stream, NULL, NULL);
      pa_stream_set_write_callback (self->stream, NULL, NULL);
      pa_stream_disconnect (self->stream);
      g_clear_pointer (&self->stream, pa_stream_unref);
    }
  if (self->server != NULL)
    {
      pa_context_set_state_callback (self->server, NULL, NULL);
      pa_context_disconnect (self->server);
      g_clear_pointer (&self->server, pa_context_unref);
    }
}

static void
give_up (LlkSoundOutput *self)
{
  g_debug ("Sound output is absent");
  llk_sound_output_close (self);
  self->setup.lost (self->setup.data);
}

static void
on_stream_changed (pa_stream *stream, void *self)
{
  if (!PA_STREAM_IS_GOOD (pa_stream_get_state (stream)))
    give_up (self);
}

static void
open_stream (LlkSoundOutput *self)
{
  const LlkSoundOutputSetup *setup = &self->setup;
  const pa_buffer_attr buffer = {
    .maxlength = G_MAXUINT32,
    .tlength = pa_usec_to_bytes (setup->buffer_ms * PA_USEC_PER_MSEC, &setup->format),
    .minreq = pa_usec_to_bytes (setup->request_ms * PA_USEC_PER_MSEC, &setup->format),
    .prebuf = pa_frame_size (&setup->format),
  };

  self->stream = pa_stream_new (self->server, setup->name, &setup->format, NULL);
  if (self->stream == NULL
      || pa_stream_connect_playback (self->stream, NULL, &buffer, setup->flags, NULL, NULL) < 0)
    {
      give_up (self);
      return;
    }
  pa_stream_set_state_callback (self->stream, on_stream_changed, self);
  pa_stream_set_write_callback (self->stream, setup->feed, setup->data);
}

static void
on_server_changed (pa_context *server, void *self)
{
  const pa_context_state_t state = pa_context_get_state (server);

  if (state == PA_CONTEXT_READY)
    {
      g_debug ("Sound output is ready");
      open_stream (self);
    }
  else if (!PA_CONTEXT_IS_GOOD (state))
    give_up (self);
}

void
llk_sound_output_open (LlkSoundOutput *self)
{
  pa_proplist *properties;

  if (self->server != NULL)
    return;
  properties = pa_proplist_new ();
  pa_proplist_sets (properties, PA_PROP_APPLICATION_ICON_NAME, LLK_APP_ID);
  pa_proplist_sets (properties, PA_PROP_MEDIA_ROLE, "game");
  self->server = pa_context_new_with_proplist (pa_glib_mainloop_get_api (self->loop),
                                               g_get_application_name (), properties);
  pa_proplist_free (properties);
  if (self->server == NULL || pa_context_connect (self->server, NULL, PA_CONTEXT_NOAUTOSPAWN, NULL) < 0)
    give_up (self);
  else
    pa_context_set_state_callback (self->server, on_server_changed, self);
}

pa_stream *
llk_sound_output_get_stream (LlkSoundOutput *self)
{
  return self->stream != NULL && pa_stream_get_state (self->stream) == PA_STREAM_READY ? self->stream : NULL;
}

static void
on_done (pa_stream *stream, int success, void *self)
{
  if (!success)
    give_up (self);
}

static void
unref_operation (pa_operation *operation)
{
  if (operation != NULL)
    pa_operation_unref (operation);
}

void
llk_sound_output_set_corked (LlkSoundOutput *self, gboolean is_corked)
{
  if (pa_stream_is_corked (self->stream) == is_corked)
    return;
  unref_operation (pa_stream_cork (self->stream, is_corked, on_done, self));
  if (is_corked)
    unref_operation (pa_stream_flush (self->stream, on_done, self));
}

static gboolean
ring (GSource *source, GSourceFunc func, gpointer data)
{
  g_source_set_ready_time (source, -1);
  return func (data);
}

GSource *
llk_sound_output_add_alarm (GMainContext *context, GSourceFunc func, gpointer data)
{
  static GSourceFuncs funcs = { .dispatch = ring };
  g_autoptr (GSource) source = g_source_new (&funcs, sizeof (GSource));

  g_source_set_callback (source, func, data, NULL);
  g_source_attach (source, context);
  return source;
}
