#include "ui/screens/llk-month-grid.h"

#include "core/llk-date-time.h"
#include "core/llk-signal.h"
#include "paint/llk-emblem.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_DAYS 42
#define FIRST_YEAR 1900 /* before any date that the clock can show */

struct _LlkMonthGrid
{
  GtkGrid parent_instance;
  GtkWidget *days[N_DAYS];
  const LlkRecords *records;
  GDate today;
  GDate chosen;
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

char *
llk_month_grid_describe_day (LlkMonthGrid *self, const GDate *day)
{
  const LlkDayWon *won = self->records != NULL ? llk_records_find_day (self->records, day) : NULL;
  g_autofree char *time = won != NULL ? llk_format_time (won->best->time_ms) : NULL;

  if (won != NULL)
    /* Translators: %s is a time, such as 4:07. */
    return g_strdup_printf (won->on_time ? _ ("Won in %s") : _ ("Won late, in %s"), time);
  return g_strdup (g_date_compare (day, &self->today) < 0 ? _ ("Missed. Playing it will not mend the streak")
                                                          : _ ("Not done yet"));
}

static void
draw_day (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LlkMonthGrid *self = data;
  GtkWidget *button = gtk_widget_get_parent (GTK_WIDGET (area));
  const GDate date = get_date (self, button);
  const LlkDayWon *won = self->records != NULL ? llk_records_find_day (self->records, &date) : NULL;
  const double size = fmin (width, height);
  const double text = fmax (11, size * (won != NULL ? 0.26 : 0.36));
  g_autofree char *number = g_strdup_printf ("%d", g_date_get_day (&date));

  if (won != NULL)
    llk_emblem_seal (cr, (LlkPoint){ width - size * 0.42, height - size * 0.44 }, size * 0.36, won->on_time);
  llk_draw_set_color (cr, gtk_widget_has_css_class (button, "chosen") ? 0x3d2a00 : 0xffffff,
                      gtk_widget_get_sensitive (button) ? 1 : 0.45);
  llk_draw_label (cr, number,
                  won != NULL ? (LlkPoint){ text * 0.85, text * 0.75 }
                              : (LlkPoint){ width / 2.0, height / 2.0 },
                  text, width);
}

static void
update_day (LlkMonthGrid *self, GtkWidget *button)
{
  const GDate date = get_date (self, button);
  const gboolean is_open = g_date_compare (&date, &self->today) <= 0;
  g_autofree char *name = llk_format_date (&date, "%x");
  g_autofree char *state = is_open ? llk_month_grid_describe_day (self, &date) : NULL;

  gtk_widget_set_visible (button, g_date_get_month (&date) == g_date_get_month (&self->chosen));
  gtk_widget_set_sensitive (button, is_open);
  gtk_widget_set_focusable (button, button == get_chosen_button (self));
  llk_widget_set_css_class (button, "chosen", button == get_chosen_button (self));
  llk_widget_set_css_class (button, "today", g_date_compare (&date, &self->today) == 0);
  llk_accessible_name_set (button, name);
  llk_accessible_name_describe (button, state);
  gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (button)));
}

/* The focus follows the chosen day, which is the only one that Tab reaches. */
static void
choose (LlkMonthGrid *self, GDate day)
{
  const gboolean has_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  if (g_date_get_year (&day) < FIRST_YEAR)
    return;
  self->chosen = g_date_compare (&day, &self->today) > 0 ? self->today : day;
  day = self->chosen;
  g_date_set_day (&day, 1);
  self->first = g_date_get_julian (&day) - (g_date_get_weekday (&day) + 7 - llk_get_first_weekday ()) % 7;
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
  choose (self, was_on_today ? self->today : self->chosen);
}

GDate
llk_month_grid_get_day (LlkMonthGrid *self)
{
  return self->chosen;
}

void
llk_month_grid_turn (LlkMonthGrid *self, int direction)
{
  GDate day = self->chosen;

  if (direction < 0)
    g_date_subtract_months (&day, 1);
  else
    g_date_add_months (&day, 1);
  choose (self, day);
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
    choose (self, get_date (self, button));
}

static gboolean
on_step (GtkWidget *widget, GVariant *days, gpointer data)
{
  GDate day = LLK_MONTH_GRID (widget)->chosen;

  g_date_set_julian (&day, g_date_get_julian (&day) + g_variant_get_int32 (days));
  choose (LLK_MONTH_GRID (widget), day);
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
  choose (self, self->today);
  for (int i = 0; i < 7; i++)
    {
      const GDate date = get_date (self, self->days[i]);
      g_autofree char *name = llk_format_date (&date, "%a");
      GtkWidget *label = llk_accessible_name_new_quiet_label (name, "weekday");

      g_object_set (label, "xalign", 0.5F, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
      gtk_grid_attach (GTK_GRID (self), label, i, 0, 1, 1);
    }
}
