#include "ui/hud/llk-scoreboard.h"

#include "core/llk-date-time.h"
#include "paint/llk-emblem.h"
#include "ui/hud/llk-stat-label.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-sound.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-shrink-bin.h"

#include <glib/gi18n.h>
#include <math.h>

#define STEP_MS 250
#define TICKING_SECONDS 10
#define HURRY_SHARE 7 /* the last seventh of the bar, or the ticking seconds if they are more */
#define MAX_HEARTS 5

struct _LlkScoreboard
{
  LlkHudWidget parent_instance;
  GtkWidget *row;
  GtkWidget *hearts;
  LlkStatLabel *score;
  LlkComboMeter *combo;
  LlkStatLabel *clock;
  GtkProgressBar *time_bar;

  LlkScoreState score_state;
  gint64 seconds_left;
  gboolean hurries;
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (LlkScoreboard, llk_scoreboard, LLK_TYPE_HUD_WIDGET)

static void
draw_hearts (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const int lives = LLK_SCOREBOARD (data)->score_state.lives;
  const int n_hearts = lives > MAX_HEARTS ? 1 : MAX (1, lives);
  const double pitch = fmin (height * 0.62, (double) width / MAX (3, n_hearts));
  g_autofree char *count = g_strdup_printf ("×%d", lives);

  for (int i = 0; i < n_hearts; i++)
    llk_emblem_heart (cr, (LlkPoint){ (i + 0.5) * pitch, height / 2.0 }, pitch * 0.46, lives > 0);
  llk_draw_set_color (cr, 0xffffff, 1);
  if (lives > MAX_HEARTS)
    llk_draw_label (cr, count, (LlkPoint){ pitch * 1.75, height / 2.0 }, pitch * 0.7, pitch * 1.5);
}

static void
show_score_state (LlkScoreboard *self, const LlkScoreState *score_state)
{
  const LlkStanding *standing = llk_session_get_standing (self->parent_instance.activity->session);
  const gboolean leads = standing->has_best && score_state->score > standing->best;
  g_autofree char *score = g_strdup_printf ("%d", score_state->score);
  /* Translators: %s is the best score or time so far. */
  g_autofree char *number = g_strdup_printf ("%d", (int) standing->best);
  g_autofree char *best = standing->has_best ? g_strdup_printf (_ ("Best %s"), number) : NULL;
  g_autofree char *lives = g_strdup_printf ("%s: %d", _ ("Lives"), score_state->lives);
  LlkComboReading combo = llk_hud_read_combo (&self->parent_instance);

  gtk_widget_set_visible (self->row, TRUE);
  self->score_state = *score_state;
  llk_stat_label_set (self->score, _ ("Score"), score, best);
  llk_widget_set_css_class (GTK_WIDGET (self->score), "leading", leads);
  llk_accessible_name_set (self->hearts, lives);
  gtk_widget_queue_draw (self->hearts);
  combo.stays = TRUE;
  llk_combo_meter_show (self->combo, &combo);
}

static void
set_hurry (LlkScoreboard *self, gboolean hurries)
{
  if (hurries == self->hurries)
    return;
  self->hurries = hurries;
  llk_widget_set_css_class (GTK_WIDGET (self), "hurry", hurries);
  llk_widget_set_css_class (GTK_WIDGET (self->parent_instance.pane), "hurry", hurries);
  if (hurries)
    llk_message_bar_announce (self->parent_instance.messages, _ ("Time is running out"));
}

static void
show_time (gpointer data)
{
  LlkScoreboard *self = data;
  LlkBoard *board = self->parent_instance.activity->board;
  const LlkSummary *summary = &llk_board_get_match (board)->summary;
  const gint64 now_ms = llk_board_get_time_ms (board);
  const gint64 left_ms = CLAMP (summary->deadline_ms - now_ms, 0, summary->allowance_ms);
  const gint64 seconds = (left_ms + 999) / 1000;

  self->timeout_id = 0;
  gtk_progress_bar_set_fraction (self->time_bar, (double) left_ms / (double) summary->allowance_ms);
  set_hurry (self, summary->status != LLK_STATUS_BETWEEN && !llk_status_is_over (summary->status)
                       && (seconds <= TICKING_SECONDS || left_ms <= summary->allowance_ms / HURRY_SHARE));
  if (gtk_widget_get_visible (self->row))
    {
      g_autofree char *time = llk_format_time (seconds * 1000);

      llk_stat_label_set (self->clock, _ ("Time Left"), time, self->hurries ? _ ("Hurry!") : NULL);
    }
  if (llk_board_is_running (board))
    {
      if (seconds < self->seconds_left && seconds <= TICKING_SECONDS && seconds > 0)
        llk_sound_play ("tick");
      self->timeout_id = g_timeout_add_once (left_ms % STEP_MS + 1, show_time, self);
    }
  self->seconds_left = seconds;
}

static void
llk_scoreboard_update (LlkHudWidget *hud)
{
  LlkScoreboard *self = LLK_SCOREBOARD (hud);
  const LlkMatch *match = llk_board_get_match (hud->activity->board);
  const LlkPhase phase = llk_session_get_shown_phase (hud->activity->session);
  const LlkView *view = llk_board_pane_get_view (hud->pane);
  const gboolean shows =
      match != NULL && match->summary.allowance_ms > 0 && phase != LLK_PHASE_READY && phase != LLK_PHASE_OVER;
  LlkScoreState score_state;

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), shows);
  if (!shows)
    {
      set_hurry (self, FALSE);
      return;
    }
  if (view != NULL && hud->game->activities != NULL
      && hud->game->activities->get_score_state (view, &score_state))
    show_score_state (self, &score_state);
  show_time (self);
}

static void
llk_scoreboard_setup (LlkHudWidget *hud)
{
  g_signal_connect_object (hud->activity->session, "notify::standing", G_CALLBACK (llk_scoreboard_update),
                           hud, G_CONNECT_SWAPPED);
}

static void
llk_scoreboard_dispose (GObject *object)
{
  g_clear_handle_id (&LLK_SCOREBOARD (object)->timeout_id, g_source_remove);
  G_OBJECT_CLASS (llk_scoreboard_parent_class)->dispose (object);
}

static void
llk_scoreboard_class_init (LlkScoreboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_scoreboard_dispose;
  klass->parent_class.setup = llk_scoreboard_setup;
  klass->parent_class.update = llk_scoreboard_update;
  g_type_ensure (LLK_TYPE_COMBO_METER);
  g_type_ensure (LLK_TYPE_SHRINK_BIN);
  g_type_ensure (LLK_TYPE_STAT_LABEL);
  gtk_widget_class_set_css_name (widget_class, "scoreboard");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "scoreboard.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkScoreboard, row);
  gtk_widget_class_bind_template_child (widget_class, LlkScoreboard, hearts);
  gtk_widget_class_bind_template_child (widget_class, LlkScoreboard, score);
  gtk_widget_class_bind_template_child (widget_class, LlkScoreboard, combo);
  gtk_widget_class_bind_template_child (widget_class, LlkScoreboard, clock);
  gtk_widget_class_bind_template_child (widget_class, LlkScoreboard, time_bar);
}

static void
llk_scoreboard_init (LlkScoreboard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->hearts), draw_hearts, self, NULL);
}
