#include "ui/screens/llk-ending-player.h"

#include "ui/system/llk-sound.h"

#define SKIP_DELAY_US (250 * G_TIME_SPAN_MILLISECOND)

struct _LlkEndingPlayer
{
  GObject parent_instance;
  LlkActivity *activity;
  LlkBoardPane *pane;

  gint64 started_at;
  gboolean owes_sound;
  guint timeout_id; /* while it plays */
};

G_DEFINE_FINAL_TYPE (LlkEndingPlayer, llk_ending_player, G_TYPE_OBJECT)

static gboolean
is_lost (const LlkEndingPlayer *self)
{
  return llk_activity_get_match (self->activity)->summary.status == LLK_STATUS_LOST;
}

/* A record is known only once the records have been read, which the last move usually leaves time for. */
static LlkEndingSize
get_size (const LlkEndingPlayer *self)
{
  g_auto (LlkResultText) text = llk_result_text_make (self->activity, 0, (LlkOffer){ NULL });

  if (text.celebrates || text.is_milestone)
    return LLK_ENDING_GRAND;
  if (text.is_victory)
    return LLK_ENDING_WIN;
  return is_lost (self) ? LLK_ENDING_LOSS : LLK_ENDING_STAGE;
}

/* A loss has had its sound already. */
static void
play_sound (LlkEndingPlayer *self)
{
  static const char *const names[] = {
    [LLK_ENDING_STAGE] = "stage", [LLK_ENDING_WIN] = "win", [LLK_ENDING_GRAND] = "fanfare"
  };
  const char *name = self->owes_sound ? names[get_size (self)] : NULL;

  if (name != NULL)
    llk_sound_play (name);
  self->owes_sound = FALSE;
}

static void
stop (LlkEndingPlayer *self)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  llk_board_pane_get_view (self->pane)->ending = (LlkEnding){ 0 };
  llk_board_area_refresh (llk_board_pane_get_area (self->pane));
}

void
llk_ending_player_finish (LlkEndingPlayer *self)
{
  if (!llk_ending_player_is_playing (self))
    return;
  play_sound (self);
  stop (self);
  llk_session_release_result (self->activity->session);
}

static gboolean
on_sequence_over (gpointer data)
{
  llk_ending_player_finish (data);
  return G_SOURCE_REMOVE;
}

static void
start_sequence (LlkEndingPlayer *self, LlkView *view)
{
  play_sound (self);
  llk_ending_start_sequence (&view->ending, get_size (self), view->now, view->look.pace);
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  self->timeout_id = g_timeout_add (view->ending.sequence.length / 1000, on_sequence_over, self);
}

/* With animations off, the last move is all that is shown. */
static gboolean
on_last_move_shown (gpointer data)
{
  LlkEndingPlayer *self = data;
  LlkView *view = llk_board_pane_get_view (self->pane);

  if (llk_ending_is_on (&view->ending))
    start_sequence (self, view);
  else
    llk_ending_player_finish (self);
  return G_SOURCE_REMOVE;
}

/* With a slow disk or a long history, a record may be known only after the sequence has started. */
static void
on_standing (LlkEndingPlayer *self)
{
  LlkView *view = llk_board_pane_get_view (self->pane);

  if (!llk_ending_player_is_playing (self) || view->ending.sequence.length == 0
      || view->ending.size == LLK_ENDING_GRAND || get_size (self) != LLK_ENDING_GRAND)
    return;
  self->owes_sound = TRUE;
  start_sequence (self, view);
}

void
llk_ending_player_follow (LlkEndingPlayer *self, const LlkChange *change)
{
  LlkSession *session = self->activity->session;
  LlkView *view = llk_board_pane_get_view (self->pane);

  if (llk_ending_player_is_playing (self))
    stop (self);
  if (llk_session_get_phase (session) < LLK_PHASE_BETWEEN || change->cause == LLK_CAUSE_STARTED)
    return;
  if (is_lost (self))
    llk_sound_play ("lose");
  self->owes_sound = TRUE;
  self->started_at = view->now;
  if (view->look.pace > 0)
    view->ending = llk_ending_new (view->now, view->look.pace);
  self->timeout_id = g_timeout_add (llk_view_readable_span (view, LLK_ENDING_LAST_MOVE_MS).length / 1000,
                                    on_last_move_shown, self);
  llk_session_hold_result (session);
}

gboolean
llk_ending_player_is_playing (LlkEndingPlayer *self)
{
  return self->timeout_id != 0;
}

void
llk_ending_player_skip (LlkEndingPlayer *self)
{
  if (g_get_monotonic_time () - self->started_at >= SKIP_DELAY_US)
    llk_ending_player_finish (self);
}

static void
llk_ending_player_dispose (GObject *object)
{
  g_clear_handle_id (&LLK_ENDING_PLAYER (object)->timeout_id, g_source_remove);
  G_OBJECT_CLASS (llk_ending_player_parent_class)->dispose (object);
}

static void
llk_ending_player_class_init (LlkEndingPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = llk_ending_player_dispose;
}

static void
llk_ending_player_init (LlkEndingPlayer *self)
{
}

LlkEndingPlayer *
llk_ending_player_new (LlkActivity *activity, LlkBoardPane *pane)
{
  LlkEndingPlayer *self = g_object_new (LLK_TYPE_ENDING_PLAYER, NULL);

  self->activity = activity;
  self->pane = pane;
  g_signal_connect_object (activity->session, "notify::standing", G_CALLBACK (on_standing), self,
                           G_CONNECT_SWAPPED);
  return self;
}
