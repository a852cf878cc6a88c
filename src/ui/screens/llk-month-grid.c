#include "ui/screens/llk-month-grid.h"

#include "core/llk-date-time.h"
#include "core/llk-signal.h"
#include "paint/llk-emblem.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_DAYS 42
#define LEAST_WORD 10   /* the size of the smallest “Yesterday” that is drawn */
#define FIRST_YEAR 1900 /* before any date that the clock can show */

struct _LlkMonthGrid
{
  GtkGrid parent_instance;
  GtkWidget *days[N_DAYS];
  const LlkRecords *records;
  GDate today;
  GDate chosen;
  GDate month;   /* its first day */
  guint32 first; /* the Julian day in the first place */
};

G_DEFINE_FINAL_TYPE (LlkMonthGrid, llk_month_grid, GTK_TYPE_GRID)

static guint chosen_signal;
static guint activate_signal;

static GDate
get_date (LlkMonthGrid *self, GtkWidget *button)
{
  GDate date = self->chosen;
  guint place = 0;

  while (self->days[place] != button)
    place++;
  g_date_set_julian (&date, self->first + place);
  return date;
}

static GtkWidget *
get_chosen_button (LlkMonthGrid *self)
{
  return self->days[g_date_get_julian (&self->chosen) - self->first];
}

static gboolean
is_shown (LlkMonthGrid *self, const GDate *day)
{
  const int n_days =
      g_date_get_days_in_month (g_date_get_month (&self->month), g_date_get_year (&self->month));

  return g_date_get_julian (day) >= self->first && g_date_days_between (&self->month, day) < n_days;
}

const char *
llk_month_grid_get_word (LlkMonthGrid *self, const GDate *day)
{
  const int age = g_date_days_between (day, &self->today);

  if (age == 0)
    return _ ("Today");
  return age == 1 ? _ ("Yesterday") : NULL;
}

char *
llk_month_grid_describe_day (LlkMonthGrid *self, const GDate *day)
{
  const LlkDayWon *won = self->records != NULL ? llk_records_find_day (self->records, day) : NULL;
  g_autofree char *time = won != NULL ? llk_format_time (won->best->time_ms) : NULL;

  if (won != NULL)
    /* Translators: %s is a time, such as 4:07. */
    return g_strdup_printf (won->on_time ? _ ("Won in %s") : _ ("Won late, in %s"), time);
  return g_strdup (g_date_compare (day, &self->today) < 0 ? _ ("You can still play it, but not for a streak")
                                                          : _ ("Not done yet"));
}

/* What stands under a day's number, or NULL. */
static char *
make_caption (LlkMonthGrid *self, const GDate *day)
{
  const char *word = llk_month_grid_get_word (self, day);

  if (word == NULL && g_date_compare (day, &self->month) < 0)
    return llk_format_date (day, "%Ob");
  return g_strdup (word);
}

static void
draw_day (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LlkMonthGrid *self = data;
  GtkWidget *button = gtk_widget_get_parent (GTK_WIDGET (area));
  const GDate date = get_date (self, button);
  const LlkDayWon *won = self->records != NULL ? llk_records_find_day (self->records, &date) : NULL;
  const double size = fmin (width, height);
  const double text = fmax (fmin (llk_widget_get_font_size (button), size * 0.8), size * 0.36);
  const double small = fmax (LEAST_WORD, fmin (text * 0.55, width / 7.0));
  g_autofree char *word =
      width >= 4 * small && height >= 1.3 * (text + small) ? make_caption (self, &date) : NULL;
  const double tick = won != NULL ? fmin (width * 0.19, text * 0.62) : 0;
  const LlkPoint middle = { width / 2.0, height / 2.0 - (word != NULL ? small * 0.6 : 0) };
  g_autofree char *number = g_strdup_printf ("%d", g_date_get_day (&date));

  if (won != NULL)
    llk_emblem_seal (cr, (LlkPoint){ middle.x + tick * 1.3, middle.y }, tick, won->on_time);
  llk_draw_set_color (cr, gtk_widget_has_css_class (button, "chosen") ? 0x3d2a00 : 0xffffff,
                      gtk_widget_get_sensitive (button) ? 1 : 0.4);
  llk_draw_label (cr, number, (LlkPoint){ middle.x - tick * 1.15, middle.y }, text, width - 2.7 * tick);
  if (word != NULL)
    llk_draw_label (cr, word, (LlkPoint){ middle.x, middle.y + (text + small) * 0.6 }, small, width - 4);
}

static void
update_day (LlkMonthGrid *self, GtkWidget *button)
{
  const GDate date = get_date (self, button);
  const gboolean is_open = g_date_compare (&date, &self->today) <= 0;
  g_autofree char *name = llk_format_date (&date, "%x");
  g_autofree char *state = is_open ? llk_month_grid_describe_day (self, &date) : NULL;

  gtk_widget_set_visible (button, is_shown (self, &date));
  gtk_widget_set_sensitive (button, is_open);
  gtk_widget_set_focusable (button, button == get_chosen_button (self));
  llk_widget_set_css_class (button, "chosen", button == get_chosen_button (self));
  llk_widget_set_css_class (button, "earlier", g_date_compare (&date, &self->month) < 0);
  llk_widget_set_css_class (button, "today", g_date_compare (&date, &self->today) == 0);
  llk_accessible_name_set (button, name);
  llk_accessible_name_describe (button, state);
  gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (button)));
}

static void
set_month (LlkMonthGrid *self, GDate day)
{
  guint n_before;

  g_date_set_day (&day, 1);
  n_before = (g_date_get_weekday (&day) + 7 - llk_get_first_weekday ()) % 7;
  if (n_before == 0 && g_date_compare (&day, &self->today) == 0)
    n_before = 7;
  self->month = day;
  self->first = g_date_get_julian (&day) - n_before;
}

/* The focus follows the chosen day, which is the only one that Tab reaches. The month stays while it shows
 * that day, unless @turns. */
static void
choose (LlkMonthGrid *self, GDate day, gboolean turns)
{
  const gboolean has_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  if (g_date_get_year (&day) < FIRST_YEAR)
    return;
  self->chosen = g_date_compare (&day, &self->today) > 0 ? self->today : day;
  if (turns || !is_shown (self, &self->chosen))
    set_month (self, self->chosen);
  if (has_focus)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  for (int i = 0; i < N_DAYS; i++)
    update_day (self, self->days[i]);
  if (has_focus)
    gtk_widget_grab_focus (get_chosen_button (self));
  g_signal_emit (self, chosen_signal, 0);
}

/* A day that the player went back to stays chosen. */
static void
on_new_day (LlkMonthGrid *self, LlkClock *clock)
{
  const gboolean was_on_today = g_date_compare (&self->chosen, &self->today) == 0;

  self->today = llk_clock_get_today (clock);
  choose (self, was_on_today ? self->today : self->chosen, TRUE);
}

GDate
llk_month_grid_get_day (LlkMonthGrid *self)
{
  return self->chosen;
}

GDate
llk_month_grid_get_month (LlkMonthGrid *self)
{
  return self->month;
}

void
llk_month_grid_turn (LlkMonthGrid *self, int direction)
{
  GDate day = g_date_compare (&self->chosen, &self->month) < 0 ? self->month : self->chosen;

  if (direction < 0)
    g_date_subtract_months (&day, 1);
  else
    g_date_add_months (&day, 1);
  choose (self, day, TRUE);
}

void
llk_month_grid_set_records (LlkMonthGrid *self, const LlkRecords *records)
{
  self->records = records;
  for (int i = 0; i < N_DAYS; i++)
    update_day (self, self->days[i]);
}

static void
on_clicked (LlkMonthGrid *self, GtkWidget *button)
{
  if (button == get_chosen_button (self))
    g_signal_emit (self, activate_signal, 0);
  else
    choose (self, get_date (self, button), FALSE);
}

static gboolean
on_step (GtkWidget *widget, GVariant *days, gpointer data)
{
  GDate day = LLK_MONTH_GRID (widget)->chosen;

  g_date_set_julian (&day, g_date_get_julian (&day) + g_variant_get_int32 (days));
  choose (LLK_MONTH_GRID (widget), day, FALSE);
  return GDK_EVENT_STOP;
}

static gboolean
on_page (GtkWidget *widget, GVariant *way, gpointer data)
{
  llk_month_grid_turn (LLK_MONTH_GRID (widget), g_variant_get_int32 (way));
  return GDK_EVENT_STOP;
}

static gboolean
llk_month_grid_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_chosen_button (LLK_MONTH_GRID (widget)));
}

static gboolean
llk_month_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && llk_month_grid_grab_focus (widget);
}

static void
llk_month_grid_class_init (LlkMonthGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = llk_month_grid_grab_focus;
  widget_class->focus = llk_month_grid_focus;
  gtk_widget_class_set_css_name (widget_class, "month");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, on_step, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, on_step, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, on_step, "i", -7);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, on_step, "i", 7);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Up, 0, on_page, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Down, 0, on_page, "i", 1);
  chosen_signal = llk_signal_new (klass, "chosen", G_TYPE_NONE);
  activate_signal = llk_signal_new (klass, "activate", G_TYPE_NONE);
}

static void
llk_month_grid_init (LlkMonthGrid *self)
{
  g_object_set (self, "column-homogeneous", TRUE, "row-spacing", 3, "column-spacing", 3, NULL);
  for (int i = 0; i < N_DAYS; i++)
    {
      GtkDrawingArea *face =
          g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

      self->days[i] = g_object_new (GTK_TYPE_BUTTON, "css-name", "day", "child", face, "vexpand", TRUE,
                                    "focus-on-click", FALSE, NULL);
      gtk_drawing_area_set_draw_func (face, draw_day, self, NULL);
      g_signal_connect_swapped (self->days[i], "clicked", G_CALLBACK (on_clicked), self);
      gtk_grid_attach (GTK_GRID (self), self->days[i], i % 7, 1 + i / 7, 1, 1);
    }
}

void
llk_month_grid_set_clock (LlkMonthGrid *self, LlkClock *clock)
{
  g_signal_connect_object (clock, "day-changed", G_CALLBACK (on_new_day), self, G_CONNECT_SWAPPED);
  self->today = llk_clock_get_today (clock);
  choose (self, self->today, TRUE);
  for (int i = 0; i < 7; i++)
    {
      const GDate date = get_date (self, self->days[i]);
      g_autofree char *name = llk_format_date (&date, "%a");
      GtkWidget *label = llk_accessible_name_new_quiet_label (name, "weekday");

      g_object_set (label, "xalign", 0.5F, NULL);
      gtk_grid_attach (GTK_GRID (self), label, i, 0, 1, 1);
    }
}
