#include "core/llk-error.h"
#include "core/llk-random.h"
#include "model/play/llk-settings.h"
#include "ui/screens/llk-page-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (LlkPage, llk_page, GTK_TYPE_BOX)

static guint updated_signal;

void
llk_page_update (LlkPage *self)
{
  const gboolean was_covered = self->cover != LLK_COVER_NONE;

  llk_page_update_cover (self);
  llk_page_update_actions (self);
  llk_bar_update (self->bar, self->board, llk_board_area_get_view (self->area),
                  self->cover == LLK_COVER_PAUSE);
  llk_time_bar_update (self->time_bar, self->board);
  if (was_covered && self->cover == LLK_COVER_NONE)
    llk_page_say_status (self, FALSE);
  g_signal_emit (self, updated_signal, 0);
}

void
llk_page_say_status (LlkPage *self, gboolean with_clock)
{
  const LlkView *view = llk_board_area_get_view (self->area);
  g_autofree char *figures = llk_bar_describe (self->bar, with_clock);
  g_autofree char *rest = view != NULL ? view->klass->describe_status (view) : NULL;
  g_autofree char *text = g_strconcat (figures, rest, NULL);

  llk_speaker_announce (self->speaker, text);
}

static void
on_helped (LlkPage *self)
{
  llk_board_note_help (self->board);
}

static void
on_changed (LlkPage *self, const LlkChange *change)
{
  const gboolean was_open = self->cover == LLK_COVER_NONE;

  if (!self->keeps_remark && !llk_advisor_is_showing (self->advisor))
    llk_speaker_hush (self->speaker);
  self->keeps_remark = FALSE;
  if (!llk_status_is_over (change->summary->status))
    g_clear_pointer (&self->praise, g_free);
  g_clear_pointer (&self->explanation, g_free);
  self->shows_result = llk_status_is_over (change->summary->status);
  llk_board_area_show_change (self->area, change);
  llk_page_update (self);
  if (change->cause == LLK_CAUSE_STARTED && was_open && self->cover == LLK_COVER_NONE)
    llk_page_say_status (self, FALSE);
  llk_page_update_notice (self, change->cause == LLK_CAUSE_UNDONE);
  if (change->cause != LLK_CAUSE_STARTED
      && (self->shows_result || change->summary->status == LLK_STATUS_BETWEEN))
    llk_page_celebrate (self);
  llk_page_ask (self);
}

static void
on_paused (LlkPage *self)
{
  llk_page_update (self);
  llk_page_update_notice (self, FALSE);
  llk_page_ask (self);
}

static void
on_busy (LlkPage *self)
{
  llk_board_area_set_waiting (self->area, llk_board_get_busy (self->board));
}

void
llk_page_remark (LlkPage *self, const char *text)
{
  llk_speaker_remark (self->speaker, text, NULL);
}

static void
on_set_aside (LlkPage *self)
{
  llk_speaker_remark (self->speaker, _ ("Game set aside"), &(LlkOffer){ _ ("Go Back"), "win.previous-game" });
}

static void
on_rejected (LlkPage *self, const GError *error)
{
  llk_page_remark (self, error->message);
}

static void
show_problem (LlkPage *self, const char *text, const LlkOffer offers[LLK_MAX_OFFERS], gboolean lasts)
{
  self->problem_lasts = lasts;
  llk_notice_show (self->problem, text, offers, TRUE);
  llk_speaker_announce (self->speaker, text);
}

static void
on_failed (LlkPage *self, const GError *error)
{
  const gboolean has_fallback = self->game->fallback.label != NULL && error->domain == LLK_GAME_ERROR;
  const LlkOffer offers[LLK_MAX_OFFERS] = { { has_fallback ? _ (self->game->fallback.label) : NULL,
                                              self->game->fallback.action } };

  show_problem (self, error->message, has_fallback ? offers : NULL, FALSE);
  llk_page_update_notice (self, TRUE);
}

static void
on_move_requested (LlkPage *self, const LlkMove *move)
{
  llk_board_play (self->board, move);
}

static void
on_said (LlkPage *self, LlkVoice voice, const char *text)
{
  if (voice == LLK_VOICE_LASTING)
    llk_page_show_lasting_problem (self, text);
  else if (voice == LLK_VOICE_EXPLAINED)
    {
      g_free (self->explanation);
      self->explanation = g_strdup (text);
    }
  else if (voice == LLK_VOICE_SHOWN)
    llk_page_remark (self, text);
  else
    llk_speaker_announce (self->speaker, text);
}

static gboolean
on_place_remark (LlkPage *self, GtkWidget *speaker, GdkRectangle *room)
{
  int wanted = 0;
  int one_line = 0;

  /* The least width at which its text, wrapped, fits the bar's height. */
  gtk_widget_measure (speaker, GTK_ORIENTATION_VERTICAL, -1, &one_line, NULL, NULL, NULL);
  gtk_widget_measure (speaker, GTK_ORIENTATION_HORIZONTAL,
                      MAX (one_line, gtk_widget_get_height (gtk_widget_get_parent (speaker))), &wanted, NULL,
                      NULL, NULL);
  return llk_bar_find_room (self->bar, gtk_widget_get_parent (speaker), wanted, room);
}

static void
restyle (LlkPage *self)
{
  g_autoptr (LlkOptions) style = llk_settings_read (self->settings, self->game->style_keys);

  llk_board_area_restyle (self->area, style);
  llk_page_update (self);
}

static void
on_setting_changed (LlkPage *self, const char *key)
{
  if (g_strv_contains (self->game->style_keys, key))
    {
      gtk_widget_set_visible (GTK_WIDGET (self->problem), FALSE);
      restyle (self);
      llk_page_ask (self);
    }
}

static void
deal (LlkPage *self)
{
  g_autoptr (LlkOptions) options = llk_settings_read (self->settings, self->game->rules->option_keys);

  llk_board_deal (self->board, options, llk_random_fresh_seed ());
}

void
llk_page_prepare (LlkPage *self)
{
  if (llk_board_get_match (self->board) == NULL && !llk_board_get_busy (self->board))
    deal (self);
}

static void
clear_passing_problem (LlkPage *self)
{
  if (!self->problem_lasts)
    gtk_widget_set_visible (GTK_WIDGET (self->problem), FALSE);
}

void
llk_page_new_game (LlkPage *self)
{
  clear_passing_problem (self);
  deal (self);
  llk_page_resume (self);
}

void
llk_page_start (LlkPage *self, LlkMatch *match)
{
  clear_passing_problem (self);
  llk_board_start (self->board, match);
  llk_page_resume (self);
}

void
llk_page_show_problem (LlkPage *self, const char *text)
{
  show_problem (self, text, NULL, FALSE);
}

void
llk_page_show_lasting_problem (LlkPage *self, const char *text)
{
  show_problem (self, text, NULL, TRUE);
}

gboolean
llk_page_is_welcoming (LlkPage *self)
{
  return self->welcoming;
}

gboolean
llk_page_is_timed (LlkPage *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);

  return self->game->rules->real_time || (match != NULL && match->summary.deadline_ms > 0);
}

const LlkViewClass *
llk_page_get_game (LlkPage *self)
{
  return self->game;
}

LlkBoard *
llk_page_get_board (LlkPage *self)
{
  return self->board;
}

GSettings *
llk_page_get_settings (LlkPage *self)
{
  return self->settings;
}

GActionGroup *
llk_page_get_actions (LlkPage *self)
{
  return G_ACTION_GROUP (self->actions);
}

char *
llk_page_get_subtitle (LlkPage *self)
{
  const LlkMatch *match = llk_board_get_match (self->board);

  return match != NULL ? self->game->describe_options (match->log->options) : g_strdup ("");
}

static gboolean
llk_page_grab_focus (GtkWidget *widget)
{
  LlkPage *self = LLK_PAGE (widget);

  return gtk_widget_grab_focus (self->cover == LLK_COVER_NONE ? GTK_WIDGET (self->cells)
                                                              : GTK_WIDGET (self->curtain));
}

static void
llk_page_dispose (GObject *object)
{
  LlkPage *self = LLK_PAGE (object);

  if (self->board != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->board, self);
      g_signal_handlers_disconnect_by_data (self->settings, self);
    }
  g_clear_handle_id (&self->countdown_id, g_source_remove);
  g_clear_object (&self->advisor);
  g_clear_object (&self->recorder);
  g_clear_object (&self->keeper);
  g_clear_pointer (&self->praise, g_free);
  g_clear_pointer (&self->explanation, g_free);
  g_clear_pointer (&self->said_result, g_free);
  g_clear_object (&self->preferences);
  G_OBJECT_CLASS (llk_page_parent_class)->dispose (object);
  g_clear_object (&self->board);
  g_clear_object (&self->settings);
  g_clear_object (&self->actions);
}

static void
llk_page_class_init (LlkPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_page_dispose;
  widget_class->grab_focus = llk_page_grab_focus;
  updated_signal =
      g_signal_new ("updated", LLK_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (LLK_TYPE_BAR);
  g_type_ensure (LLK_TYPE_BOARD_AREA);
  g_type_ensure (LLK_TYPE_CELL_LAYER);
  g_type_ensure (LLK_TYPE_CURTAIN);
  g_type_ensure (LLK_TYPE_NOTICE);
  g_type_ensure (LLK_TYPE_SPEAKER);
  g_type_ensure (LLK_TYPE_TIME_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/com/example/Lianliankan/ui/play-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkPage, area);
  gtk_widget_class_bind_template_child (widget_class, LlkPage, cells);
  gtk_widget_class_bind_template_child (widget_class, LlkPage, curtain);
  gtk_widget_class_bind_template_child (widget_class, LlkPage, countdown);
  gtk_widget_class_bind_template_child (widget_class, LlkPage, notice);
  gtk_widget_class_bind_template_child (widget_class, LlkPage, problem);
  gtk_widget_class_bind_template_child (widget_class, LlkPage, speaker);
  gtk_widget_class_bind_template_child (widget_class, LlkPage, bar);
  gtk_widget_class_bind_template_child (widget_class, LlkPage, time_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_move_requested);
  gtk_widget_class_bind_template_callback (widget_class, on_said);
  gtk_widget_class_bind_template_callback (widget_class, on_helped);
  gtk_widget_class_bind_template_callback (widget_class, llk_page_place_notice);
  gtk_widget_class_bind_template_callback (widget_class, on_place_remark);
}

static void
llk_page_init (LlkPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
on_player_named (LlkRecorder *recorder, const char *key, GSettings *preferences)
{
  g_autofree char *name = g_settings_get_string (preferences, key);

  llk_recorder_set_player (recorder, name);
}

static void
init_recorder (LlkPage *self)
{
  self->recorder = llk_recorder_new (self->board);
  g_signal_connect_swapped (self->recorder, "praised", G_CALLBACK (llk_page_set_praise), self);
  g_signal_connect_object (self->preferences, "changed::player-name", G_CALLBACK (on_player_named),
                           self->recorder, G_CONNECT_SWAPPED);
  on_player_named (self->recorder, "player-name", self->preferences);
}

LlkPage *
llk_page_new (const LlkViewClass *game)
{
  LlkPage *self = g_object_new (LLK_TYPE_PAGE, NULL);

  self->game = game;
  self->board = llk_board_new (game->rules);
  self->settings = llk_settings_new (game->rules->id);
  self->preferences = llk_settings_new (NULL);
  self->welcoming = TRUE;
  llk_board_set_paused (self->board, TRUE);

  llk_board_area_set_game (self->area, game);
  llk_cell_layer_set_area (self->cells, self->area, self->settings);
  llk_page_init_scenes (self);
  llk_page_init_actions (self);
  llk_page_init_advice (self);
  init_recorder (self);

  g_signal_connect_swapped (self->board, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->board, "rejected", G_CALLBACK (on_rejected), self);
  g_signal_connect_swapped (self->board, "set-aside", G_CALLBACK (on_set_aside), self);
  g_signal_connect_swapped (self->board, "failed", G_CALLBACK (on_failed), self);
  g_signal_connect_swapped (self->board, "notify::paused", G_CALLBACK (on_paused), self);
  g_signal_connect_swapped (self->board, "notify::busy", G_CALLBACK (on_busy), self);
  g_signal_connect_swapped (self->settings, "changed", G_CALLBACK (on_setting_changed), self);
  restyle (self);
  llk_page_init_memory (self);
  return self;
}

void
llk_page_illustrate (LlkPage *self, cairo_t *cr, int width, int height)
{
  LlkView *view = llk_board_area_get_view (self->area);

  if (view != NULL)
    view->klass->illustrate (view, LLK_SCENE_WELCOME, cr, (LlkRect){ 0, 0, width, height });
}
