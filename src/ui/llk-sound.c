#include "ui/llk-sound.h"

#include "ui/llk-settings.h"
#include "ui/llk-sound-probe.h"

#include <gtk/gtk.h>

#define MAX_VOICES 5

/* Longer than any sound: a stream that never reports its end is let go too. */
#define VOICE_LIMIT_MS 4000

/* A sound that waited longer than this for the probe no longer belongs to its cause. */
#define PATIENCE (250 * G_TIME_SPAN_MILLISECOND)

/* A device may be plugged in during play. */
#define PROBE_INTERVAL (30 * G_TIME_SPAN_SECOND)

typedef enum
{
  OUTPUT_ABSENT,
  OUTPUT_PROBING,
  OUTPUT_READY
} Output;

/* Each play has a stream of its own, because one that is used again drops sounds. */
typedef struct
{
  GtkMediaStream *stream;
  guint timeout_id;
} Voice;

static struct
{
  GSettings *settings;
  Output output;
  gint64 next_probe;
  char *waiting; /* a resource's path */
  gint64 waiting_since;
  GQueue voices; /* oldest first */
} player;

static void
release (gpointer data)
{
  Voice *voice = data;

  g_queue_remove (&player.voices, voice);
  g_clear_handle_id (&voice->timeout_id, g_source_remove);
  g_signal_handlers_disconnect_by_data (voice->stream, voice);
  gtk_media_file_clear (GTK_MEDIA_FILE (voice->stream));
  g_object_unref (voice->stream);
  g_free (voice);
}

/* A stream cannot be freed from inside its own signal. */
static void
on_finished (Voice *voice)
{
  if (gtk_media_stream_get_error (voice->stream) != NULL)
    player.output = player.output == OUTPUT_READY ? OUTPUT_ABSENT : player.output;
  else if (!gtk_media_stream_get_ended (voice->stream))
    return;
  g_clear_handle_id (&voice->timeout_id, g_source_remove);
  voice->timeout_id = g_idle_add_once (release, voice);
}

static void
start (gpointer data)
{
  g_autofree char *path = data;
  Voice *voice = g_new (Voice, 1);

  if (player.voices.length == MAX_VOICES)
    release (g_queue_peek_head (&player.voices));
  g_queue_push_tail (&player.voices, voice);
  voice->stream = gtk_media_file_new_for_resource (path);
  voice->timeout_id = g_timeout_add_once (VOICE_LIMIT_MS, release, voice);
  g_signal_connect_swapped (voice->stream, "notify::ended", G_CALLBACK (on_finished), voice);
  g_signal_connect_swapped (voice->stream, "notify::error", G_CALLBACK (on_finished), voice);
  gtk_media_stream_play (voice->stream);
}

static void
on_probed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree char *path = g_steal_pointer (&player.waiting);
  const gint64 now = g_get_monotonic_time ();

  player.output = llk_sound_probe_finish (result) ? OUTPUT_READY : OUTPUT_ABSENT;
  player.next_probe = now + PROBE_INTERVAL;
  g_debug ("Sound output is %s", player.output == OUTPUT_READY ? "ready" : "absent");
  if (player.output == OUTPUT_READY && now - player.waiting_since < PATIENCE)
    start (g_steal_pointer (&path));
}

void
llk_sound_play (const char *name)
{
  g_autofree char *path = g_strdup_printf ("/com/example/Lianliankan/sounds/%s.wav", name);
  const gint64 now = g_get_monotonic_time ();

  g_return_if_fail (g_resources_get_info (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL));

  if (player.settings == NULL)
    player.settings = llk_settings_new (NULL);
  if (!g_settings_get_boolean (player.settings, "sound"))
    return;

  if (player.output == OUTPUT_ABSENT && now >= player.next_probe)
    {
      player.output = OUTPUT_PROBING;
      llk_sound_probe_async (on_probed, NULL);
    }

  if (player.output == OUTPUT_PROBING)
    {
      g_free (player.waiting);
      player.waiting = g_steal_pointer (&path);
      player.waiting_since = now;
    }
  else if (player.output == OUTPUT_READY)
    {
      /* Input and a frame that is due come first. */
      g_idle_add_once (start, g_steal_pointer (&path));
    }
}
