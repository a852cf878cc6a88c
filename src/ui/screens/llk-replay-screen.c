#include "ui/screens/llk-replay-screen.h"

#include "core/llk-date-time.h"
#include "core/llk-signal.h"
#include "model/match/llk-replay.h"
#include "model/match/llk-rival-game.h"
#include "ui/board/llk-board-pane.h"
#include "ui/hud/llk-bottom-bar-layout.h"
#include "ui/screens/llk-review-timeline.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-double-click.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-fit-label.h"
#include "ui/widgets/llk-shrink-bin.h"

#include <glib/gi18n.h>

/* After a stall, the replay goes on from where it was instead of leaping. */
#define LONGEST_FRAME_US (250 * G_TIME_SPAN_MILLISECOND)

/* In the order of the drop-down. */
static const double speeds[] = { 0.5, 1, 2, 4, 8 };

struct _LlkReplayScreen
{
  LlkScreen parent_instance;

  LlkBoardPane *pane;
  GtkButton *play;
  GtkRange *slider;
  GtkDropDown *speed;
  GtkLabel *clock;
  LlkFitLabel *figures;
  GtkWidget *play_on;
  GtkWidget *race;
  GtkWidget *next_note;
  LlkReviewTimeline *timeline;
  LlkMessageBar *messages;

  const LlkGame *game;
  LlkMatch *match;
  LlkReplay *replay;
  LlkReview *review; /* or NULL */
  int noted;         /* the finding that is shown, or -1 */
  gboolean is_sent;
  char *total_time;
  gboolean shows_playing;
  guint tick_id;
  gint64 last_frame;
};

G_DEFINE_FINAL_TYPE (LlkReplayScreen, llk_replay_screen, LLK_TYPE_SCREEN)

static guint closed_signal;
static guint play_on_signal;

static gboolean on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data);

static void
update_play_button (LlkReplayScreen *self, gboolean playing)
{
  const char *label = playing ? _ ("Pause") : C_ ("recording", "Play");

  self->shows_playing = playing;
  gtk_button_set_icon_name (self->play, playing ? "llk-pause-symbolic" : "llk-play-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static const LlkFinding *
get_finding (LlkReplayScreen *self, guint index)
{
  const GArray *findings = self->review != NULL ? llk_review_get_findings (self->review) : NULL;

  return findings != NULL && index < findings->len ? &g_array_index (findings, LlkFinding, index) : NULL;
}

/* A note is shown only while the replay stands still. */
static void
update_note (LlkReplayScreen *self)
{
  const guint position = llk_replay_count_played (self->replay);
  g_auto (LlkCaption) caption = { NULL };
  int found = -1;

  for (guint i = 0; get_finding (self, i) != NULL && get_finding (self, i)->first <= position; i++)
    found = position <= get_finding (self, i)->last && !llk_replay_get_playing (self->replay) ? (int) i : -1;
  if (found == self->noted)
    return;
  self->noted = found;
  caption = llk_board_pane_show_note (self->pane, found >= 0 ? &get_finding (self, found)->note : NULL);
  llk_message_bar_post (self->messages, LLK_SLOT_POSITION,
                        found >= 0 ? &(LlkMessage){ caption.title } : NULL);
  if (found >= 0)
    llk_message_bar_announce (self->messages, caption.spoken != NULL ? caption.spoken : caption.title);
}

static void
update_controls (LlkReplayScreen *self)
{
  const gboolean playing = llk_replay_get_playing (self->replay);
  g_autofree char *time = llk_format_time (llk_replay_get_match (self->replay)->time_ms);
  g_autofree char *clock = g_strdup_printf ("%s / %s", time, self->total_time);

  if (!g_str_equal (clock, gtk_label_get_text (self->clock)))
    {
      gtk_label_set_text (self->clock, clock);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->slider), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                      clock, -1);
    }
  gtk_range_set_value (self->slider, (double) llk_replay_get_position (self->replay));
  update_note (self);
  if (playing == self->shows_playing)
    return;

  update_play_button (self, playing);
  self->last_frame = 0;
  if (playing)
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
  else
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LlkReplayScreen *self = LLK_REPLAY_SCREEN (widget);
  const gint64 now = gdk_frame_clock_get_frame_time (clock);
  const gint64 elapsed_us = self->last_frame != 0 ? MIN (now - self->last_frame, LONGEST_FRAME_US) : 0;

  if (self->review != NULL)
    llk_review_advance_replay (self->review, self->replay, elapsed_us);
  else
    llk_replay_advance (self->replay, elapsed_us);
  self->last_frame = now;
  update_controls (self);
  return G_SOURCE_CONTINUE;
}

/* NULL where there is nothing to say, as in a game that has no verdicts. */
static const char *
name_verdict (LlkReplayScreen *self)
{
  const guint position = llk_replay_count_played (self->replay);

  if (self->review == NULL)
    return NULL;
  if (!llk_review_has_reached (self->review, position))
    return _ ("Reviewing…");
  switch (llk_review_get_verdict (self->review, position))
    {
    case LLK_VERDICT_WINNABLE:
      /* Translators: the board, at this point of a recording. */
      return llk_status_is_over (llk_replay_get_match (self->replay)->summary.status) ? NULL
                                                                                      : _ ("Can be cleared");
    case LLK_VERDICT_LOST:
      /* Translators: the board, at this point of a recording. */
      return _ ("Can no longer be cleared");
    default:
      return NULL;
    }
}

static void
update_figures (LlkReplayScreen *self)
{
  const LlkView *view = llk_board_pane_get_view (self->pane);
  g_autoptr (GString) text = g_string_new (name_verdict (self));
  LlkFigure figures[LLK_MAX_FIGURES];
  const guint n_figures = self->game->get_figures (view, figures);

  for (guint i = 0; i < n_figures; i++)
    {
      g_string_append (text, text->len > 0 ? " · " : "");
      /* Translators: a figure's name and its value, such as "Pairs left: 12". */
      g_string_append_printf (text, C_ ("figure", "%s: %d"), figures[i].label, figures[i].value);
    }
  llk_fit_label_set_text (self->figures, text->str);
}

static void
on_changed (LlkReplayScreen *self, const LlkChange *change)
{
  LlkBoardArea *area = llk_board_pane_get_area (self->pane);

  if (change->cause == LLK_CAUSE_STARTED)
    llk_board_area_show_at_once (area, change);
  else
    llk_board_area_show_change (area, change);
  /* A change clears the note from the view. */
  self->noted = -1;
  llk_message_bar_post (self->messages, LLK_SLOT_POSITION, NULL);
  update_figures (self);
  gtk_widget_set_sensitive (self->play_on, !llk_status_is_over (change->summary->status));
}

static void
on_play_clicked (LlkReplayScreen *self)
{
  const gboolean was_playing = llk_replay_get_playing (self->replay);

  llk_double_click_ignore_second ();
  if (!was_playing && self->review != NULL)
    llk_review_resume_replay (self->review, self->replay);
  else
    llk_replay_set_playing (self->replay, !was_playing);
  update_controls (self);
}

static void
on_slider_moved (LlkReplayScreen *self)
{
  const gint64 position = (gint64) gtk_range_get_value (self->slider);

  if (position == llk_replay_get_position (self->replay))
    return;
  llk_replay_seek (self->replay, position);
  update_controls (self);
}

/* The arrow keys go from event to event, however close together those are. */
static gboolean
on_slider_key (LlkReplayScreen *self, GtkScrollType scroll)
{
  if (scroll != GTK_SCROLL_STEP_FORWARD && scroll != GTK_SCROLL_STEP_BACKWARD)
    return GDK_EVENT_PROPAGATE;
  llk_replay_set_playing (self->replay, FALSE);
  llk_replay_step (self->replay, scroll == GTK_SCROLL_STEP_FORWARD);
  update_controls (self);
  return GDK_EVENT_STOP;
}

static void
go_to_finding (LlkReplayScreen *self, const LlkFinding *finding)
{
  llk_replay_set_playing (self->replay, FALSE);
  llk_replay_seek (self->replay, llk_finding_locate (finding, self->replay));
  update_controls (self);
}

/* After the last comment it goes back to the first. */
static void
on_next_note_clicked (LlkReplayScreen *self)
{
  guint next = 0;

  while (get_finding (self, next) != NULL
         && llk_finding_locate (get_finding (self, next), self->replay)
                <= llk_replay_get_position (self->replay))
    next++;
  if (get_finding (self, 0) != NULL)
    go_to_finding (self, get_finding (self, get_finding (self, next) != NULL ? next : 0));
  else
    llk_message_bar_tell (self->messages, LLK_SLOT_REMARK,
                          llk_review_is_done (self->review) ? _ ("The review has no comments on this game")
                                                            : _ ("Reviewing…"));
}

static void
on_reviewed (LlkReplayScreen *self)
{
  update_figures (self);
  update_note (self);
}

static void
on_speed_chosen (LlkReplayScreen *self)
{
  if (self->replay != NULL)
    llk_replay_set_speed (self->replay, speeds[gtk_drop_down_get_selected (self->speed)]);
}

static void
on_play_on_clicked (LlkReplayScreen *self)
{
  g_signal_emit (self, play_on_signal, 0, llk_replay_branch (self->replay));
}

static void
on_close_clicked (LlkReplayScreen *self)
{
  g_signal_emit (self, closed_signal, 0);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  on_close_clicked (LLK_REPLAY_SCREEN (widget));
  return GDK_EVENT_STOP;
}

static const char *
get_title (LlkScreen *screen)
{
  return _ ("Recording");
}

static LlkMessageBar *
get_messages (LlkScreen *screen)
{
  return LLK_REPLAY_SCREEN (screen)->messages;
}

static const LlkMatch *
get_match (LlkScreen *screen, gint64 *time_ms)
{
  *time_ms = LLK_REPLAY_SCREEN (screen)->match->time_ms;
  return LLK_REPLAY_SCREEN (screen)->match;
}

static gboolean
llk_replay_screen_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (LLK_REPLAY_SCREEN (widget)->play));
}

static void
llk_replay_screen_finalize (GObject *object)
{
  LlkReplayScreen *self = LLK_REPLAY_SCREEN (object);

  g_clear_object (&self->review);
  g_object_unref (self->replay);
  llk_match_free (self->match);
  g_free (self->total_time);
  G_OBJECT_CLASS (llk_replay_screen_parent_class)->finalize (object);
}

static void
llk_replay_screen_class_init (LlkReplayScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LLK_SCREEN_CLASS (klass)->get_title = get_title;
  LLK_SCREEN_CLASS (klass)->get_messages = get_messages;
  LLK_SCREEN_CLASS (klass)->get_match = get_match;
  G_OBJECT_CLASS (klass)->finalize = llk_replay_screen_finalize;
  widget_class->grab_focus = llk_replay_screen_grab_focus;
  closed_signal = llk_signal_new (klass, "closed", G_TYPE_NONE);
  play_on_signal = llk_signal_new (klass, "play-on", G_TYPE_POINTER);

  g_type_ensure (LLK_TYPE_BOARD_PANE);
  g_type_ensure (LLK_TYPE_BOTTOM_BAR_LAYOUT);
  g_type_ensure (LLK_TYPE_REVIEW_TIMELINE);
  g_type_ensure (LLK_TYPE_MESSAGE_BAR);
  g_type_ensure (LLK_TYPE_FIT_LABEL);
  g_type_ensure (LLK_TYPE_SHRINK_BIN);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "replay-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkReplayScreen, pane);
  gtk_widget_class_bind_template_child (widget_class, LlkReplayScreen, play);
  gtk_widget_class_bind_template_child (widget_class, LlkReplayScreen, slider);
  gtk_widget_class_bind_template_child (widget_class, LlkReplayScreen, speed);
  gtk_widget_class_bind_template_child (widget_class, LlkReplayScreen, clock);
  gtk_widget_class_bind_template_child (widget_class, LlkReplayScreen, figures);
  gtk_widget_class_bind_template_child (widget_class, LlkReplayScreen, play_on);
  gtk_widget_class_bind_template_child (widget_class, LlkReplayScreen, race);
  gtk_widget_class_bind_template_child (widget_class, LlkReplayScreen, next_note);
  gtk_widget_class_bind_template_child (widget_class, LlkReplayScreen, timeline);
  gtk_widget_class_bind_template_child (widget_class, LlkReplayScreen, messages);
  gtk_widget_class_bind_template_callback (widget_class, on_play_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_slider_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_slider_key);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_play_on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_close_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_next_note_clicked);
  gtk_widget_class_bind_template_callback (widget_class, go_to_finding);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
llk_replay_screen_init (LlkReplayScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  llk_accessible_name_set (self->play_on, _ ("Play from Here"));
}

LlkScreen *
llk_replay_screen_new (const LlkGame *game, GSettings *settings, const LlkMatch *match, gboolean is_sent)
{
  LlkReplayScreen *self = g_object_new (LLK_TYPE_REPLAY_SCREEN, NULL);
  double length;

  self->game = game;
  self->match = llk_match_copy (match);
  self->replay = llk_replay_new (match);
  self->total_time = llk_format_time (match->time_ms);
  self->review = llk_review_new (match);
  self->noted = -1;
  self->is_sent = is_sent;
  gtk_widget_set_visible (self->race, llk_rival_game_can_be (match));
  gtk_widget_set_visible (self->next_note, self->review != NULL);
  if (self->review != NULL)
    {
      llk_review_timeline_show (self->timeline, self->slider, self->replay, self->review);
      g_signal_connect_object (self->review, "changed", G_CALLBACK (on_reviewed), self, G_CONNECT_SWAPPED);
    }

  llk_board_pane_set_game (self->pane, game, settings);
  gtk_widget_set_can_target (GTK_WIDGET (llk_board_pane_get_area (self->pane)), FALSE);
  g_signal_connect_swapped (self->replay, "changed", G_CALLBACK (on_changed), self);

  length = (double) llk_replay_get_length (self->replay);
  gtk_range_set_range (self->slider, 0, length);
  gtk_range_set_increments (self->slider, length / 100, length / 10);
  llk_replay_seek (self->replay, 0);
  llk_replay_set_playing (self->replay, TRUE);
  update_play_button (self, FALSE);
  update_controls (self);
  return LLK_SCREEN (self);
}

gboolean
llk_screen_shows_sent_game (LlkScreen *screen)
{
  return LLK_IS_REPLAY_SCREEN (screen) && LLK_REPLAY_SCREEN (screen)->is_sent;
}
