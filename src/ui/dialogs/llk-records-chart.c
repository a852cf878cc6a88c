#include "ui/dialogs/llk-records-chart.h"

#include "core/llk-date-time.h"
#include "paint/llk-grid.h"
#include "ui/system/llk-focusable-text.h"

#include <glib/gi18n.h>

#define MAX_POINTS 50
#define HEIGHT 140
#define MARGIN 18
#define DOT_RADIUS 3.5

typedef struct
{
  LlkRanking ranking;
  guint n_points;
  struct
  {
    double value;
    gboolean assisted;
  } points[MAX_POINTS]; /* newest first */
  double top;
  double bottom;
} Chart;

static char *
format_value (const Chart *chart, double value)
{
  return chart->ranking == LLK_RANK_BY_SCORE ? g_strdup_printf ("%.0f", value)
                                             : llk_format_time ((gint64) value);
}

/* Draws the scale, and returns the room that is left for the points. */
static LlkRect
draw_scale (const Chart *chart, GtkWidget *widget, cairo_t *cr, const GdkRGBA *ink)
{
  g_autofree char *longest = format_value (chart, MAX (chart->top, chart->bottom));
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, longest);
  LlkRect plot = { 0, MARGIN, 0, gtk_widget_get_height (widget) - 2 * MARGIN };
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  plot.x = width + 26;
  plot.width = gtk_widget_get_width (widget) - plot.x - MARGIN;
  for (int line = 0; line <= 2; line++)
    {
      g_autofree char *text = format_value (chart, chart->top + (chart->bottom - chart->top) * line / 2);
      const double y = plot.y + plot.height * line / 2;

      pango_layout_set_text (layout, text, -1);
      pango_layout_get_pixel_size (layout, &width, &height);
      cairo_set_source_rgba (cr, ink->red, ink->green, ink->blue, 0.7);
      cairo_move_to (cr, plot.x - 14 - width, y - height / 2.0);
      pango_cairo_show_layout (cr, layout);
      cairo_set_source_rgba (cr, ink->red, ink->green, ink->blue, 0.12);
      cairo_rectangle (cr, plot.x - 6, y, plot.width + 12, 1);
      cairo_fill (cr);
    }
  return plot;
}

static LlkPoint
place (const Chart *chart, LlkRect plot, guint index)
{
  return (LlkPoint){
    plot.x + plot.width * (1 - (double) index / (chart->n_points - 1)),
    plot.y + plot.height * (chart->points[index].value - chart->top) / (chart->bottom - chart->top)
  };
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Chart *chart = data;
  GdkRGBA accent;
  GdkRGBA ink;
  LlkRect plot;

  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &accent);
  gtk_style_context_get_color (gtk_widget_get_style_context (gtk_widget_get_parent (GTK_WIDGET (area))),
                               &ink);
  G_GNUC_END_IGNORE_DEPRECATIONS

  plot = draw_scale (chart, GTK_WIDGET (area), cr, &ink);
  for (guint i = 0; i < chart->n_points; i++)
    cairo_line_to (cr, place (chart, plot, i).x, place (chart, plot, i).y);
  cairo_set_source_rgba (cr, accent.red, accent.green, accent.blue, 0.45);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke_preserve (cr);
  cairo_line_to (cr, plot.x, plot.y + plot.height);
  cairo_line_to (cr, plot.x + plot.width, plot.y + plot.height);
  cairo_set_source_rgba (cr, accent.red, accent.green, accent.blue, 0.1);
  cairo_fill (cr);

  gdk_cairo_set_source_rgba (cr, &accent);
  for (guint i = 0; i < chart->n_points; i++)
    {
      const LlkPoint point = place (chart, plot, i);

      cairo_arc (cr, point.x, point.y, DOT_RADIUS, 0, 2 * G_PI);
      if (chart->points[i].assisted)
        cairo_stroke (cr);
      else
        cairo_fill (cr);
    }
}

static Chart
plan (const LlkRecordGroup *group)
{
  Chart chart = { 0 };
  double least = G_MAXDOUBLE;
  double most = -G_MAXDOUBLE;

  for (guint i = group->games->len; i-- > 0 && chart.n_points < MAX_POINTS;)
    {
      const LlkRecord *record = group->games->pdata[i];
      const double value = record->ranking == LLK_RANK_BY_SCORE ? record->score : (double) record->time_ms;

      if (!llk_record_ranks (record))
        continue;
      chart.ranking = record->ranking;
      chart.points[chart.n_points].value = value;
      chart.points[chart.n_points++].assisted = record->assisted;
      least = MIN (least, value);
      most = MAX (most, value);
    }

  /* The three lines of the scale must read differently. */
  chart.top = chart.ranking == LLK_RANK_BY_SCORE ? MAX (most, least + 2) : least;
  chart.bottom = chart.ranking == LLK_RANK_BY_SCORE ? least : MAX (most, least + 2000);
  return chart;
}

GtkWidget *
llk_records_chart_new (const LlkRecordGroup *group)
{
  const Chart chart = plan (group);
  g_autofree char *first = NULL;
  g_autofree char *last = NULL;
  g_autofree char *label = NULL;
  GtkWidget *area;

  if (chart.n_points < 2)
    return NULL;
  first = format_value (&chart, chart.points[chart.n_points - 1].value);
  last = format_value (&chart, chart.points[0].value);
  /* Translators: each %s is a time or a score. */
  label = g_strdup_printf (_ ("A chart of results, from %s to %s"), first, last);

  area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", HEIGHT, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, "css-name", "chart", NULL);
  gtk_widget_add_css_class (area, "card");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, g_memdup2 (&chart, sizeof chart), g_free);
  return llk_passage_new (area, label);
}
