#include "model/store/llk-settings.h"
#include "ui/app/llk-window-setup.h"
#include "ui/system/llk-music-player.h"

#include <glib/gi18n.h>

/* A menu or Preferences may have paused the game, so a change made there is heard for a while. */
#define SAMPLE_MS 8000

#define CONTROL_KEY "llk-music-control"

typedef struct
{
  LlkWindow *window;
  GSettings *settings;
  gboolean is_hidden;

  /* These exist only while the music is on. */
  LlkMusicPlayer *player;
  GSignalGroup *session_signals;
  guint sample_id;
  guint update_id;
} Control;

/* That of the play screen, if it is on top. */
static LlkSession *
get_session (Control *self)
{
  g_autoptr (LlkActivity) activity = NULL;

  if (!LLK_IS_PLAY_SCREEN (llk_window_get_screen (self->window)))
    return NULL;
  g_object_get (llk_window_get_screen (self->window), "activity", &activity, NULL);
  return activity->session;
}

static gboolean
is_paused (LlkSession *session)
{
  return session != NULL && llk_session_get_phase (session) == LLK_PHASE_PAUSED;
}

/* The player counts down by itself, so no timer is needed here. A real-time game has hurry enough. */
static void
add_time_limit (LlkMusicCue *cue, LlkBoard *board)
{
  const LlkSummary *summary;

  if (!llk_board_is_running (board) || llk_board_get_rules (board)->real_time != NULL)
    return;
  summary = &llk_board_get_match (board)->summary;
  if (summary->deadline_ms == 0)
    return;
  cue->allowance = summary->allowance_ms * G_TIME_SPAN_MILLISECOND;
  cue->deadline = g_get_monotonic_time ()
                  + (summary->deadline_ms - llk_board_get_time_ms (board)) * G_TIME_SPAN_MILLISECOND;
}

static gboolean
update (gpointer data)
{
  Control *self = data;
  LlkSession *session = get_session (self);
  LlkMusicCue cue = { 0 };

  self->update_id = 0;
  g_signal_group_set_target (self->session_signals, session);
  if (!is_paused (session))
    g_clear_handle_id (&self->sample_id, g_source_remove);
  if (gtk_widget_get_mapped (GTK_WIDGET (self->window)) && !self->is_hidden
      && (!is_paused (session) || self->sample_id != 0))
    cue.volume = g_settings_get_int (self->settings, "music-volume");
  if (session != NULL)
    add_time_limit (&cue, llk_session_get_board (session));
  llk_music_player_cue (self->player, cue);
  return G_SOURCE_REMOVE;
}

/* A change of screen pauses the game on its way, and that must not be heard. */
static void
queue_update (Control *self)
{
  if (self->player != NULL && self->update_id == 0)
    self->update_id = g_idle_add_full (G_PRIORITY_HIGH_IDLE, update, self, NULL);
}

static void
turn_on (Control *self)
{
  self->player = llk_music_player_new (_ ("Music"));
  self->session_signals = g_signal_group_new (LLK_TYPE_SESSION);
  g_signal_group_connect_swapped (self->session_signals, "changed", G_CALLBACK (queue_update), self);
  g_signal_group_connect_swapped (self->session_signals, "notify::phase", G_CALLBACK (queue_update), self);
}

static void
turn_off (Control *self)
{
  g_clear_handle_id (&self->sample_id, g_source_remove);
  g_clear_handle_id (&self->update_id, g_source_remove);
  g_clear_object (&self->session_signals);
  g_clear_pointer (&self->player, llk_music_player_free);
}

static void
end_sample (gpointer data)
{
  Control *self = data;

  self->sample_id = 0;
  queue_update (self);
}

static void
on_setting_changed (Control *self)
{
  if (!g_settings_get_boolean (self->settings, "music"))
    {
      turn_off (self);
      return;
    }
  if (self->player == NULL)
    turn_on (self);
  g_clear_handle_id (&self->sample_id, g_source_remove);
  self->sample_id = g_timeout_add_once (SAMPLE_MS, end_sample, self);
  queue_update (self);
}

static void
control_free (gpointer data)
{
  Control *self = data;

  g_signal_handlers_disconnect_by_data (self->window, self);
  g_signal_handlers_disconnect_by_data (self->settings, self);
  turn_off (self);
  g_object_unref (self->settings);
  g_free (self);
}

static void
on_unrealize (GObject *window)
{
  g_object_set_data (window, CONTROL_KEY, NULL);
}

void
llk_music_control_set_hidden (LlkWindow *window, gboolean is_hidden)
{
  Control *self = g_object_get_data (G_OBJECT (window), CONTROL_KEY);

  if (self == NULL)
    return;
  self->is_hidden = is_hidden;
  queue_update (self);
}

void
llk_music_control_start (LlkWindow *window)
{
  Control *self = g_memdup2 (&(Control){ window, llk_settings_new (NULL) }, sizeof (Control));
  g_autoptr (GAction) action = g_settings_create_action (self->settings, "music");

  g_object_set_data_full (G_OBJECT (window), CONTROL_KEY, self, control_free);
  g_action_map_add_action (G_ACTION_MAP (window), action);
  g_signal_connect_swapped (self->settings, "changed::music", G_CALLBACK (on_setting_changed), self);
  g_signal_connect_swapped (self->settings, "changed::music-volume", G_CALLBACK (on_setting_changed), self);
  g_signal_connect_swapped (window, "screen-shown", G_CALLBACK (queue_update), self);
  g_signal_connect_swapped (window, "map", G_CALLBACK (queue_update), self);
  g_signal_connect_swapped (window, "unmap", G_CALLBACK (queue_update), self);
  g_signal_connect (window, "unrealize", G_CALLBACK (on_unrealize), NULL);
  if (g_settings_get_boolean (self->settings, "music"))
    turn_on (self);
}
