#include "ui/widgets/llk-combo-meter.h"

#include "paint/llk-ease.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-fit-label.h"

#include <glib/gi18n.h>
#include <math.h>

#define BAR_HEIGHT 3
#define BAR_GAP 3
#define SWELL_DELAY_MS 25
#define SWELL_MS 200
#define SWELL_STEP_MS 33
#define DRAIN_STEP_MS 75
#define N_STILL_STEPS 3
#define FULL_SIZE_COUNT 10
#define ZOOM_SLACK 0.08 /* the label shrinks in steps */
#define FIRST_ZOOM 0.82

struct _LlkComboMeter
{
  GtkWidget parent_instance;
  GtkWidget *label;

  LlkComboReading reading;
  gint64 read_at;
  LlkSpan swell;
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (LlkComboMeter, llk_combo_meter, GTK_TYPE_WIDGET)

static gint64
get_left_ms (const LlkComboMeter *self)
{
  const gint64 passed_ms = self->reading.is_running ? (g_get_monotonic_time () - self->read_at) / 1000 : 0;

  return self->reading.count > 0 ? MAX (0, self->reading.left_ms - passed_ms) : 0;
}

static gint64
get_step_ms (const LlkComboMeter *self)
{
  if (!self->reading.moves)
    return MAX (1, self->reading.full_ms / N_STILL_STEPS);
  return g_get_monotonic_time () < llk_span_end (self->swell) ? SWELL_STEP_MS : DRAIN_STEP_MS;
}

static void
update (gpointer data)
{
  LlkComboMeter *self = data;
  const gint64 left_ms = get_left_ms (self);
  /* Translators: %d counts quick links in a row, and in Arcade multiplies the points. Keep it short. */
  g_autofree char *text = g_strdup_printf (_ ("Combo ×%d"), left_ms > 0 ? self->reading.count : 1);

  self->timeout_id = 0;
  llk_fit_label_set_text (LLK_FIT_LABEL (self->label), text);
  llk_widget_set_css_class (data, "live", left_ms > 0);
  gtk_widget_set_visible (data, left_ms > 0 || self->reading.stays);
  gtk_widget_queue_draw (data);
  if (left_ms > 0 && self->reading.is_running)
    self->timeout_id = g_timeout_add_once ((left_ms - 1) % get_step_ms (self) + 2, update, self);
}

/* A higher count shows a frame late, so that it does not delay the link's own first frame. */
void
llk_combo_meter_show (LlkComboMeter *self, const LlkComboReading *reading)
{
  const gboolean swells =
      reading->moves && reading->is_running && reading->count > MAX (1, self->reading.count);

  self->reading = *reading;
  self->read_at = g_get_monotonic_time ();
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  if (!swells)
    {
      update (self);
      return;
    }
  self->swell = llk_span_new (self->read_at, SWELL_DELAY_MS, SWELL_MS, 1);
  self->timeout_id = g_timeout_add_once (SWELL_DELAY_MS, update, self);
}

static void
llk_combo_meter_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *label = LLK_COMBO_METER (widget)->label;

  gtk_widget_measure (label, orientation, -1, NULL, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = (int) ceil (*natural * fmin (1, llk_widget_get_least_zoom (label) + ZOOM_SLACK));
  else
    *minimum = *natural = *natural + BAR_GAP + BAR_HEIGHT;
}

static void
llk_combo_meter_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (LLK_COMBO_METER (widget)->label, width, height - BAR_GAP - BAR_HEIGHT, -1, NULL);
}

static void
append_bar (GtkWidget *widget, GtkSnapshot *snapshot, double share, float alpha)
{
  const graphene_rect_t bar = { { 0, (float) (gtk_widget_get_height (widget) - BAR_HEIGHT) },
                                { (float) round (gtk_widget_get_width (widget) * share), BAR_HEIGHT } };
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  color.alpha *= alpha;
  gtk_snapshot_append_color (snapshot, &color, &bar);
}

static void
llk_combo_meter_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const LlkComboMeter *self = LLK_COMBO_METER (widget);
  const double left = (double) get_left_ms (self) / (double) MAX (1, self->reading.full_ms);
  const double swell = 1 - llk_ease_out (llk_span_progress (self->swell, g_get_monotonic_time ()));
  const double grown = (double) MIN (self->reading.count, FULL_SIZE_COUNT) / FULL_SIZE_COUNT;
  const float zoom = (float) (llk_lerp (FIRST_ZOOM, 1, grown) + swell * (0.1 + 0.15 * grown));
  const graphene_point_t foot = { (float) gtk_widget_get_width (widget) / 2,
                                  (float) gtk_widget_get_height (self->label) };

  append_bar (widget, snapshot, 1, 0.2F);
  append_bar (widget, snapshot, self->reading.moves ? left : ceil (left * N_STILL_STEPS) / N_STILL_STEPS, 1);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (foot.x * (1 - zoom), foot.y * (1 - zoom)));
  gtk_snapshot_scale (snapshot, zoom, zoom);
  gtk_widget_snapshot_child (widget, self->label, snapshot);
}

static void
llk_combo_meter_dispose (GObject *object)
{
  g_clear_handle_id (&LLK_COMBO_METER (object)->timeout_id, g_source_remove);
  g_clear_pointer (&LLK_COMBO_METER (object)->label, gtk_widget_unparent);
  G_OBJECT_CLASS (llk_combo_meter_parent_class)->dispose (object);
}

static void
llk_combo_meter_class_init (LlkComboMeterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_combo_meter_dispose;
  widget_class->measure = llk_combo_meter_measure;
  widget_class->size_allocate = llk_combo_meter_size_allocate;
  widget_class->snapshot = llk_combo_meter_snapshot;
  gtk_widget_class_set_css_name (widget_class, "combometer");
}

static void
llk_combo_meter_init (LlkComboMeter *self)
{
  self->label = g_object_new (LLK_TYPE_FIT_LABEL, NULL);
  gtk_widget_set_parent (self->label, GTK_WIDGET (self));
  g_object_set (self, "visible", FALSE, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
}
