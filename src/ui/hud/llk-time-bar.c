#include "ui/hud/llk-time-bar.h"

#include "ui/system/llk-sound.h"

#include <glib/gi18n.h>

#define STEP_MS 250
#define HURRY_SECONDS 10

struct _LlkTimeBar
{
  AdwBin parent_instance;

  GtkWidget *progress;
  LlkBoard *board;
  gint64 seconds_left;
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (LlkTimeBar, llk_time_bar, ADW_TYPE_BIN)

static void
on_timeout (gpointer data)
{
  LlkTimeBar *self = data;

  self->timeout_id = 0;
  llk_time_bar_update (self, self->board);
}

void
llk_time_bar_update (LlkTimeBar *self, LlkBoard *board)
{
  const LlkMatch *match = llk_board_get_match (board);
  const gboolean limited = match != NULL && match->summary.allowance_ms > 0;
  gint64 left_ms;
  gint64 seconds;

  g_set_object (&self->board, board);
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), limited);
  if (!limited)
    return;

  left_ms =
      CLAMP (match->summary.deadline_ms - llk_board_get_time_ms (board), 0, match->summary.allowance_ms);
  seconds = (left_ms + 999) / 1000;
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress),
                                 (double) left_ms / (double) match->summary.allowance_ms);
  (seconds <= HURRY_SECONDS ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self),
                                                                                       "hurry");

  if (llk_board_is_running (board))
    {
      if (seconds < self->seconds_left && seconds <= HURRY_SECONDS && seconds > 0)
        llk_sound_play ("tick");
      self->timeout_id = g_timeout_add_once (left_ms % STEP_MS + 1, on_timeout, self);
    }
  self->seconds_left = seconds;
}

static void
llk_time_bar_dispose (GObject *object)
{
  LlkTimeBar *self = LLK_TIME_BAR (object);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_clear_object (&self->board);
  G_OBJECT_CLASS (llk_time_bar_parent_class)->dispose (object);
}

static void
llk_time_bar_class_init (LlkTimeBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = llk_time_bar_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "timebar");
}

static void
llk_time_bar_init (LlkTimeBar *self)
{
  self->progress = gtk_progress_bar_new ();
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->progress), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Time Left"), -1);
  adw_bin_set_child (ADW_BIN (self), self->progress);
}
