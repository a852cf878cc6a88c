#include "ui/screens/llk-home-card.h"

#include "core/llk-locale.h"
#include "model/coach/llk-puzzles.h"
#include "model/play/llk-report.h"
#include "paint/llk-emblem.h"
#include "paint/photos/llk-theme-folder.h"
#include "paint/scenery/llk-scenery.h"
#include "ui/board/llk-board-area.h"
#include "ui/board/llk-preview.h"
#include "ui/screens/llk-screen.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-clock.h"

#include <glib/gi18n.h>
#include <math.h>

#define FIRST_COLOR 0x17564c

struct _LlkHomeCard
{
  GtkButton parent_instance;
  GtkWidget *picture;
  GtkLabel *title;
  GtkLabel *state;

  const LlkGame *game;
  LlkGameManager *manager;
  const LlkHomeEntry *entry;
  LlkView *view; /* is made when it is first drawn */
  gboolean is_sealed;
};

G_DEFINE_FINAL_TYPE (LlkHomeCard, llk_home_card, GTK_TYPE_BUTTON)

static const LlkMatch *
find_match (LlkHomeCard *self)
{
  const LlkMatch *match =
      llk_game_manager_get_match (self->manager, self->entry != NULL ? self->entry->mode : NULL);

  return match != NULL && !llk_status_is_over (match->summary.status) && !llk_match_is_out_of_date (match)
             ? match
             : NULL;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LlkHomeCard *self = data;
  const LlkHomeEntry *entry = self->entry;
  const LlkRect whole = { 0, 0, width, height };
  const LlkRect inner = llk_rect_inset (whole, fmin (width, height) * 0.06);
  const LlkColor color = entry != NULL ? entry->color : FIRST_COLOR;

  if (self->view == NULL)
    self->view = llk_preview_new (self->game, llk_game_manager_get_settings (self->manager),
                                  entry == NULL ? find_match (self) : NULL);
  self->view->look = llk_board_area_get_look (GTK_WIDGET (area));
  llk_draw_set_gradient (cr, whole, llk_color_mix (color, self->view->look.dark ? 0x000000 : 0xffffff, 0.14),
                         llk_color_mix (color, 0x000000, self->view->look.dark ? 0.45 : 0.2));
  if (entry != NULL && entry->kind == LLK_HOME_ENTRY_MAP)
    llk_scenery_draw (self->game->rules->journey
                          ->chapters[llk_level_get_chapter (llk_game_manager_get_next_level (self->manager))]
                          .id,
                      cr, whole);
  else
    cairo_paint (cr);
  cairo_save (cr);
  if (self->view->state != NULL)
    llk_view_draw_miniature (self->view, cr, inner);
  else if (entry != NULL && entry->draw != NULL)
    entry->draw (self->view, cr, inner);
  else
    self->view->klass->illustrate (self->view, LLK_SCENE_WELCOME, cr, inner);
  cairo_restore (cr);
  if (self->is_sealed)
    llk_emblem_seal (cr, (LlkPoint){ width - height * 0.24, height * 0.24 }, height * 0.19, TRUE);
}

static void
redraw (LlkHomeCard *self)
{
  g_clear_pointer (&self->view, llk_view_free);
  gtk_widget_queue_draw (self->picture);
}

static void
restyle (LlkHomeCard *self, const char *key)
{
  if (g_strv_contains (self->game->style_keys, key))
    redraw (self);
}

static void
set_state (LlkHomeCard *self, const char *first, const char *second)
{
  g_autofree char *text = g_strjoin (" · ", first, second, NULL);

  gtk_label_set_text (self->state, text);
  llk_accessible_name_describe (GTK_WIDGET (self), text);
}

static void
show_day (LlkHomeCard *self, const LlkRecords *records)
{
  const GDate today = llk_date_today ();
  const gboolean is_done = llk_records_find_day (records, &today) != NULL;
  const char *today_is = is_done ? _ ("Done") : _ ("Not done yet");
  const guint streak = llk_records_get_daily_streak (records, &today);
  g_autofree char *days =
      streak > 0 ? g_strdup_printf (ngettext ("%u-day streak", "%u-day streak", streak), streak) : NULL;

  self->is_sealed = is_done;
  gtk_widget_queue_draw (self->picture);
  set_state (self, days != NULL ? days : today_is, days != NULL ? today_is : NULL);
}

static void
show_journey (LlkHomeCard *self)
{
  g_autofree char *level = g_strdup_printf (_ ("Level %d"), llk_game_manager_get_next_level (self->manager));
  g_autofree char *count = NULL;
  guint n_stars = 0;

  for (int chapter = 0; chapter < LLK_JOURNEY_N_CHAPTERS; chapter++)
    n_stars += llk_stars_count (llk_game_manager_get_stars (self->manager), chapter);
  count = g_strdup_printf (ngettext ("%u star", "%u stars", n_stars), n_stars);
  if (n_stars > 0)
    set_state (self, level, count);
}

static void
show_puzzles (LlkHomeCard *self)
{
  const LlkPuzzleTally tally = llk_puzzles_read_tally (llk_game_manager_get_settings (self->manager));
  g_autofree char *streak = g_strdup_printf (_ ("Streak: %u"), tally.current);
  g_autofree char *own = g_strdup_printf (
      ngettext ("%u from your games", "%u from your games", tally.n_waiting), tally.n_waiting);

  if (tally.current > 0)
    set_state (self, streak, tally.n_waiting > 0 ? own : NULL);
  else if (tally.n_waiting > 0)
    set_state (self, own, NULL);
}

static void
show_races (LlkHomeCard *self)
{
  GSettings *settings = llk_game_manager_get_settings (self->manager);
  g_autofree char *id = g_settings_get_string (settings, LLK_OPTION_RACE);
  const LlkSkill *skill = llk_rules_find_skill (self->game->rules, id);
  const LlkRaceTally tally = llk_race_read_tally (settings, skill);
  g_autofree char *count = llk_report_count_races (tally);

  if (find_match (self) != NULL)
    set_state (self, _ ("Under way"), NULL);
  else if (tally.won + tally.lost > 0)
    set_state (self, llk_skill_get_title (skill), count);
}

/* The best result in the kind of game that was played last, of those that have one. */
static const LlkRecord *
find_best (LlkHomeCard *self, const LlkRecords *records)
{
  const LlkRecord *best = NULL;
  gint64 latest = G_MININT64;

  for (guint i = 0; i < records->groups->len; i++)
    {
      const LlkRecordGroup *group = records->groups->pdata[i];
      const LlkRecord *last = group->games->pdata[group->games->len - 1];
      g_autoptr (LlkOptions) options = llk_group_to_options (group->id);

      if (last->ended_at >= latest && llk_record_group_get_best (group) != NULL
          && (self->entry->mode == NULL
              || g_str_equal (llk_rules_get_mode (self->game->rules, options), self->entry->mode)))
        {
          latest = last->ended_at;
          best = llk_record_group_get_best (group);
        }
    }
  return best;
}

static void
show_best (LlkHomeCard *self, const LlkRecord *best)
{
  g_autoptr (LlkOptions) options = llk_group_to_options (best->group);
  g_autofree char *value = best->ranking == LLK_RANK_BY_SCORE ? g_strdup_printf ("%d", best->score)
                                                              : llk_format_time (best->time_ms);
  g_autofree char *result = g_strdup_printf (_ ("Best %s"), value);
  g_autofree char *kind = NULL;

  if (self->entry->mode != NULL)
    llk_options_set (options, "mode", NULL);
  kind = self->game->describe_options (options);
  set_state (self, result, kind);
}

void
llk_home_card_show_records (LlkHomeCard *self, const LlkGame *game, const LlkRecords *records)
{
  const LlkMatch *match;
  const LlkRecord *best;

  if (game != self->game || self->entry == NULL)
    return;
  match = find_match (self);
  best = find_best (self, records);
  if (self->entry->kind == LLK_HOME_ENTRY_CALENDAR)
    show_day (self, records);
  else if (self->entry->kind == LLK_HOME_ENTRY_MAP)
    show_journey (self);
  else if (self->entry->kind == LLK_HOME_ENTRY_PUZZLES)
    show_puzzles (self);
  else if (self->entry->kind == LLK_HOME_ENTRY_RACES)
    show_races (self);
  else if (best != NULL)
    show_best (self, best);
  else if (match != NULL && llk_match_is_under_way (match))
    set_state (self, _ ("Under way"), NULL);

  /* A game that was never played is entered by its first screen, which gives the rule. */
  if (self->entry->kind == LLK_HOME_ENTRY_BOARD && records->games->len == 0 && match == NULL)
    g_object_set (self, "action-name", "win.game", "action-target", g_variant_new_string (game->rules->id),
                  NULL);
}

static void
show_game_in_hand (LlkHomeCard *self)
{
  const LlkMatch *match = find_match (self);
  g_autofree char *kind = match != NULL ? llk_screen_describe (self->game, match) : NULL;

  gtk_label_set_text (self->title, match != NULL ? _ ("Continue") : _ ("Play"));
  set_state (self, _ (self->game->rules->title), kind);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "win.continue");
  gtk_widget_add_css_class (GTK_WIDGET (self), "first");
}

static void
on_new_day (LlkHomeCard *self)
{
  if (self->entry == NULL)
    {
      show_game_in_hand (self);
      llk_accessible_name_set (GTK_WIDGET (self), gtk_label_get_text (self->title));
    }
  redraw (self);
}

GtkWidget *
llk_home_card_new (const LlkGame *game, LlkGameManager *manager, const LlkHomeEntry *entry)
{
  LlkHomeCard *self = g_object_new (LLK_TYPE_HOME_CARD, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  self->game = game;
  self->manager = manager;
  self->entry = entry;
  if (entry == NULL)
    show_game_in_hand (self);
  else
    {
      gtk_label_set_text (self->title, _ (entry->title));
      set_state (self, entry->blurb != NULL ? _ (entry->blurb) : "", NULL);
      g_object_set (self, "action-target", g_variant_new_string (entry->id), "action-name", "win.enter",
                    NULL);
    }
  llk_accessible_name_set (GTK_WIDGET (self), gtk_label_get_text (self->title));
  g_signal_connect_object (llk_game_manager_get_settings (manager), "changed", G_CALLBACK (restyle), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (llk_theme_folder_get_bell (), "rung", G_CALLBACK (redraw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (llk_clock_get (), "day-changed", G_CALLBACK (on_new_day), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
llk_home_card_finalize (GObject *object)
{
  g_clear_pointer (&LLK_HOME_CARD (object)->view, llk_view_free);
  G_OBJECT_CLASS (llk_home_card_parent_class)->finalize (object);
}

static void
llk_home_card_class_init (LlkHomeCardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_home_card_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "homecard");
}

static GtkLabel *
add_label (GtkBox *box, const char *style)
{
  GtkWidget *label = llk_accessible_name_new_quiet_label ("", style);

  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
  gtk_box_append (box, label);
  return GTK_LABEL (label);
}

static void
llk_home_card_init (LlkHomeCard *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  self->picture = g_object_new (GTK_TYPE_DRAWING_AREA, "vexpand", TRUE, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->picture), draw, self, NULL);
  gtk_box_append (box, self->picture);
  self->title = add_label (box, "heading");
  self->state = add_label (box, "state");
  gtk_button_set_child (GTK_BUTTON (self), GTK_WIDGET (box));
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self->picture, G_CONNECT_SWAPPED);
}
