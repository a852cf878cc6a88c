#include "ui/contest/llk-podium-view.h"

#include "paint/llk-ease.h"
#include "paint/llk-room-art.h"

#define DELAY_MS 120
#define RISE_MS 650

struct _LlkPodiumView
{
  GtkDrawingArea parent_instance;
  LlkPodiumStep steps[LLK_N_SEAT_COLORS];
  guint n_steps;
  GStringChunk *texts;
  gboolean is_team;
  double pace;
  LlkSpan rise;
};

G_DEFINE_FINAL_TYPE (LlkPodiumView, llk_podium_view, GTK_TYPE_DRAWING_AREA)

static const char *
keep (LlkPodiumView *self, const char *text)
{
  return text != NULL ? g_string_chunk_insert (self->texts, text) : NULL;
}

void
llk_podium_view_show (LlkPodiumView *self, const LlkPodiumStep *steps, guint n_steps, gboolean is_team,
                      double pace)
{
  g_string_chunk_clear (self->texts);
  for (guint i = 0; i < n_steps; i++)
    self->steps[i] = (LlkPodiumStep){
      keep (self, steps[i].name),    steps[i].is_computer,       steps[i].color, steps[i].place,
      keep (self, steps[i].caption), keep (self, steps[i].score)
    };
  self->n_steps = n_steps;
  self->is_team = is_team;
  self->pace = pace;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
llk_podium_view_find_avatar (LlkPodiumView *self, LlkColor color, GtkWidget *target, LlkPoint *point)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const LlkRect area = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };

  for (guint i = 0; i < self->n_steps; i++)
    if (self->steps[i].color == color)
      {
        const LlkPoint at = llk_podium_find_avatar (area, self->steps, self->n_steps, self->is_team, i);

        return gtk_widget_translate_coordinates (widget, target, at.x, at.y, &point->x, &point->y);
      }
  return FALSE;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const LlkPodiumView *self = LLK_PODIUM_VIEW (area);

  llk_podium_draw (cr, (LlkRect){ 0, 0, width, height }, self->steps, self->n_steps, self->is_team,
                   llk_span_progress (self->rise, g_get_monotonic_time ()));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_draw (widget);
  return g_get_monotonic_time () < llk_span_end (LLK_PODIUM_VIEW (widget)->rise);
}

static void
on_map (LlkPodiumView *self)
{
  self->rise = llk_span_new (g_get_monotonic_time (), DELAY_MS, RISE_MS, self->pace);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
llk_podium_view_finalize (GObject *object)
{
  g_string_chunk_free (LLK_PODIUM_VIEW (object)->texts);
  G_OBJECT_CLASS (llk_podium_view_parent_class)->finalize (object);
}

static void
llk_podium_view_class_init (LlkPodiumViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_podium_view_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
llk_podium_view_init (LlkPodiumView *self)
{
  self->texts = g_string_chunk_new (256);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  g_signal_connect (self, "map", G_CALLBACK (on_map), NULL);
}
