#include "ui/screens/llk-calendar-screen.h"

#include "core/llk-date-time.h"
#include "model/store/llk-records-file.h"
#include "ui/screens/llk-month-grid.h"
#include "ui/screens/llk-page-layout.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>

#define TALLEST_PAGE 1.5 /* its height over its width */

struct _LlkCalendarScreen
{
  LlkMenuScreen parent_instance;
  GtkWidget *content;
  GtkWidget *later;
  GtkLabel *heading;
  GtkLabel *streak;
  LlkMonthGrid *month;
  GtkLabel *day;
  GtkLabel *state;
  GtkDropDown *choice;
  GtkWidget *share;
  GtkButton *play;

  const LlkGame *game;
  LlkActivity *activity;
  const char *key;   /* the activity's one choice */
  GPtrArray *values; /* of that key */
  GCancellable *loading;
  LlkRecords *records;
};

G_DEFINE_FINAL_TYPE (LlkCalendarScreen, llk_calendar_screen, LLK_TYPE_MENU_SCREEN)

static const char *
get_value (LlkCalendarScreen *self)
{
  return self->values->pdata[gtk_drop_down_get_selected (self->choice)];
}

static const LlkDayWon *
find_win (LlkCalendarScreen *self)
{
  const GDate day = llk_month_grid_get_day (self->month);

  return self->records != NULL ? llk_records_find_day (self->records, &day) : NULL;
}

static LlkOptions *
make_choices (LlkCalendarScreen *self, const char *date)
{
  LlkOptions *choices = llk_options_new ();

  llk_options_set (choices, self->key, get_value (self));
  llk_options_set (choices, LLK_OPTION_DATE, date);
  return choices;
}

static void
show_streak (LlkCalendarScreen *self, const GDate *today)
{
  const guint days = llk_records_get_daily_streak (self->records, today);
  g_autofree char *streak = g_strdup_printf (ngettext ("%u-day streak", "%u-day streak", days), days);

  llk_label_show_text (self->streak, days > 0 ? streak : NULL);
}

static char *
name_day (LlkCalendarScreen *self, const GDate *day)
{
  /* Translators: a day and its month, as a format for g_date_time_format(). */
  g_autofree char *date = llk_format_date (day, _ ("%B %-d"));
  const char *word = llk_month_grid_get_word (self->month, day);

  /* Translators: “Today” or “Yesterday”, and a date such as “April 30”. */
  return word != NULL ? g_strdup_printf (C_ ("day", "%s, %s"), word, date) : g_steal_pointer (&date);
}

static void
update (LlkCalendarScreen *self)
{
  const GDate today = llk_clock_get_today (self->activity->context->clock);
  const GDate day = llk_month_grid_get_day (self->month);
  const GDate month = llk_month_grid_get_month (self->month);
  const LlkMatch *match = llk_activity_get_match (self->activity);
  g_autofree char *date = llk_date_to_id (&day);
  /* Translators: a month and its year, as a format for g_date_time_format(). */
  g_autofree char *heading = llk_format_date (&month, _ ("%OB %Y"));
  g_autoptr (LlkOptions) choices = make_choices (self, date);
  g_autofree char *board = self->game->describe_options (choices);
  g_autofree char *name = name_day (self, &day);
  g_autofree char *state = llk_month_grid_describe_day (self->month, &day);
  const gboolean goes_on = match != NULL && llk_match_is_under_way (match)
                           && g_strcmp0 (llk_match_get_option (match, LLK_OPTION_DATE), date) == 0
                           && llk_options_is (match->log->options, self->key, get_value (self));

  if (self->records != NULL)
    show_streak (self, &today);
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->day, name);
  gtk_label_set_text (self->state, state);
  gtk_button_set_label (self->play, goes_on ? _ ("Continue") : _ ("Play"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play), board);
  gtk_widget_set_visible (self->share, find_win (self) != NULL);
  gtk_widget_set_sensitive (self->later, g_date_get_month (&month) != g_date_get_month (&today)
                                             || g_date_get_year (&month) != g_date_get_year (&today));
  if (llk_accessible_name_is_old_gtk ())
    llk_accessible_name_set (gtk_widget_get_first_child (GTK_WIDGET (self->choice)),
                             gtk_string_object_get_string (gtk_drop_down_get_selected_item (self->choice)));
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  LlkRecords *records = llk_records_file_load_finish (result);
  LlkCalendarScreen *self = data;

  if (records == NULL)
    return;
  self->records = records;
  llk_month_grid_set_records (self->month, records);
  update (self);
  if (gtk_widget_get_visible (GTK_WIDGET (self->streak)))
    llk_message_bar_announce (llk_screen_get_messages (data), gtk_label_get_text (self->streak));
}

static void
on_turn (LlkCalendarScreen *self, GtkWidget *button)
{
  llk_month_grid_turn (self->month, button == self->later ? 1 : -1);
  llk_message_bar_announce (llk_screen_get_messages (LLK_SCREEN (self)), gtk_label_get_text (self->heading));
}

static void
on_play (LlkCalendarScreen *self)
{
  const GDate day = llk_month_grid_get_day (self->month);
  g_autofree char *date = llk_date_to_id (&day);
  g_autoptr (LlkOptions) choices = make_choices (self, date);
  const LlkPlayKind kind =
      llk_activity_get_open_match (self->activity) != NULL ? LLK_PLAY_NEW_IF_DIFFERENT : LLK_PLAY_NEW;

  llk_game_manager_play (self->activity->manager, &(LlkPlayRequest){ self->activity, kind, choices });
}

static void
on_share (LlkCalendarScreen *self)
{
  const LlkRecord *best = find_win (self)->best;
  g_autoptr (LlkOptions) options = llk_group_to_options (best->group);
  g_autofree char *line = NULL;

  llk_options_set (options, LLK_OPTION_DATE, best->date);
  line = self->game->activities->describe_day (options, best->time_ms, best->assisted);
  llk_screen_share (LLK_SCREEN (self), line);
}

/* It begins at the value that the current board has, if there is one. */
static void
list_values (LlkCalendarScreen *self)
{
  const LlkMatch *match = llk_activity_get_match (self->activity);
  const LlkChooser *chooser = llk_chooser_find (self->game->choosers, self->key);
  g_autoptr (LlkOptions) current = llk_activity_read_choices (self->activity);
  g_autoptr (LlkChoices) choices = llk_choices_new ();
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  guint index = 0;

  llk_options_merge (current, match != NULL ? match->log->options : NULL);
  chooser->list (choices);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->choice), _ (chooser->title));
  llk_accessible_name_set (GTK_WIDGET (self->choice), _ (chooser->title));
  for (guint i = 0; i < choices->items->len; i++)
    {
      const LlkChoice *choice = &g_array_index (choices->items, LlkChoice, i);

      if (llk_activity_judge_choice (self->activity, self->key, choice->id) == LLK_CHOICE_REFUSED)
        continue;
      g_ptr_array_add (self->values, g_strdup (choice->id));
      gtk_string_list_append (titles, choice->title);
    }
  g_ptr_array_find_with_equal_func (self->values, llk_options_get (current, self->key, ""), g_str_equal,
                                    &index);
  gtk_drop_down_set_model (self->choice, G_LIST_MODEL (titles));
  gtk_drop_down_set_selected (self->choice, index);
}

static const char *
get_title (LlkScreen *screen)
{
  return _ (LLK_CALENDAR_SCREEN (screen)->activity->type->home.title);
}

static gboolean
llk_calendar_screen_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (LLK_CALENDAR_SCREEN (widget)->month));
}

static void
llk_calendar_screen_dispose (GObject *object)
{
  g_cancellable_cancel (LLK_CALENDAR_SCREEN (object)->loading);
  G_OBJECT_CLASS (llk_calendar_screen_parent_class)->dispose (object);
}

static void
llk_calendar_screen_finalize (GObject *object)
{
  LlkCalendarScreen *self = LLK_CALENDAR_SCREEN (object);

  g_object_unref (self->loading);
  g_ptr_array_unref (self->values);
  g_clear_pointer (&self->records, llk_records_free);
  G_OBJECT_CLASS (llk_calendar_screen_parent_class)->finalize (object);
}

static void
llk_calendar_screen_class_init (LlkCalendarScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_calendar_screen_dispose;
  G_OBJECT_CLASS (klass)->finalize = llk_calendar_screen_finalize;
  widget_class->grab_focus = llk_calendar_screen_grab_focus;
  LLK_SCREEN_CLASS (klass)->get_title = get_title;
  g_type_ensure (LLK_TYPE_MONTH_GRID);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "calendar-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkCalendarScreen, content);
  gtk_widget_class_bind_template_child (widget_class, LlkCalendarScreen, later);
  gtk_widget_class_bind_template_child (widget_class, LlkCalendarScreen, heading);
  gtk_widget_class_bind_template_child (widget_class, LlkCalendarScreen, streak);
  gtk_widget_class_bind_template_child (widget_class, LlkCalendarScreen, month);
  gtk_widget_class_bind_template_child (widget_class, LlkCalendarScreen, day);
  gtk_widget_class_bind_template_child (widget_class, LlkCalendarScreen, state);
  gtk_widget_class_bind_template_child (widget_class, LlkCalendarScreen, choice);
  gtk_widget_class_bind_template_child (widget_class, LlkCalendarScreen, share);
  gtk_widget_class_bind_template_child (widget_class, LlkCalendarScreen, play);
  gtk_widget_class_bind_template_callback (widget_class, on_turn);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  gtk_widget_class_bind_template_callback (widget_class, on_share);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.home", NULL);
}

static void
llk_calendar_screen_init (LlkCalendarScreen *self)
{
  self->loading = g_cancellable_new ();
  self->values = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  llk_page_layout_attach (self->content, TALLEST_PAGE);
}

LlkScreen *
llk_calendar_screen_new (const LlkGame *game, LlkActivity *activity)
{
  LlkCalendarScreen *self = g_object_new (LLK_TYPE_CALENDAR_SCREEN, NULL);

  self->game = game;
  self->activity = activity;
  self->key = activity->type->home.keys[0];
  llk_month_grid_set_clock (self->month, activity->context->clock);
  list_values (self);
  update (self);
  g_signal_connect_swapped (self->month, "chosen", G_CALLBACK (update), self);
  g_signal_connect_object (self->choice, "notify::selected", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  llk_menu_screen_set_content (LLK_MENU_SCREEN (self), activity->manager, self->content);
  llk_records_file_load (game->rules, self->loading, on_loaded, self);
  return LLK_SCREEN (self);
}
