#include "ui/screens/llk-page-private.h"
#include "ui/system/llk-sound.h"

#define COUNT_FROM 3
#define BEAT_MS 600

static void
show_count (LlkPage *self)
{
  g_autofree char *number = g_strdup_printf ("%u", self->count);

  gtk_label_set_text (self->countdown, number);
  gtk_widget_set_visible (GTK_WIDGET (self->countdown), self->count > 0);
  llk_board_area_set_frozen (self->area, self->count > 0);
  if (self->count > 0)
    {
      llk_speaker_announce (self->speaker, number);
      llk_sound_play ("tick");
    }
}

static void
stop_countdown (LlkPage *self)
{
  g_clear_handle_id (&self->countdown_id, g_source_remove);
  self->count = 0;
  show_count (self);
}

static gboolean
on_beat (gpointer data)
{
  LlkPage *self = data;

  if (--self->count > 0)
    {
      show_count (self);
      return G_SOURCE_CONTINUE;
    }
  self->countdown_id = 0;
  llk_board_set_paused (self->board, FALSE);
  show_count (self);
  return G_SOURCE_REMOVE;
}

void
llk_page_resume (LlkPage *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);

  self->welcoming = FALSE;
  stop_countdown (self);
  if (!self->game->rules->real_time || match == NULL || match->time_ms == 0
      || llk_status_is_over (match->summary.status) || llk_board_get_busy (self->board))
    {
      llk_board_set_paused (self->board, FALSE);
      return;
    }

  /* The board stays paused, but is seen, so that the player can find their place. */
  self->count = COUNT_FROM;
  self->countdown_id = g_timeout_add (BEAT_MS, on_beat, self);
  llk_board_set_paused (self->board, TRUE);
  llk_page_update (self);
  show_count (self);
}

void
llk_page_pause (LlkPage *self)
{
  const gboolean was_counting = self->count > 0;

  stop_countdown (self);
  llk_board_set_paused (self->board, TRUE);
  if (was_counting)
    llk_page_update (self);
}
