#include "ui/widgets/llk-fit-label.h"

#include "core/llk-text.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"

#include <math.h>

#define SEPARATOR " · "
#define SMALL_ZOOM 0.8 /* a part is left out before the text gets smaller than this */
#define ZOOM_STEP 0.04

struct _LlkFitLabel
{
  GtkWidget parent_instance;
  char *text;
  char *short_text; /* or NULL */
  float xalign;
  int max_lines;
};

G_DEFINE_FINAL_TYPE (LlkFitLabel, llk_fit_label, GTK_TYPE_WIDGET)

enum
{
  PROP_LABEL = 1,
  PROP_XALIGN,
  PROP_LINES
};

/* Wraps @layout for the largest zoom, down to @least, at which it fits @width. Returns that, or 0. */
static double
find_zoom (const LlkFitLabel *self, PangoLayout *layout, int width, double least)
{
  for (int i = 0; 1 - i * ZOOM_STEP >= least; i++)
    {
      const double zoom = 1 - i * ZOOM_STEP;
      int needed = 0;

      pango_layout_set_width (layout, (int) (width / zoom * PANGO_SCALE));
      pango_layout_get_size (layout, &needed, NULL);
      if (needed <= pango_layout_get_width (layout)
          && pango_layout_get_line_count (layout) <= self->max_lines)
        return zoom;
    }
  return 0;
}

static PangoLayout *
fit_text (LlkFitLabel *self, int width, double *zoom)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), self->text);
  const double least = llk_widget_get_least_zoom (GTK_WIDGET (self));
  const char *last_part = g_strrstr (self->text, SEPARATOR);

  if (self->xalign == 0.5F)
    pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  for (; last_part != NULL; last_part = g_strrstr_len (self->text, last_part - self->text, SEPARATOR))
    {
      *zoom = find_zoom (self, layout, width, fmax (SMALL_ZOOM, least));
      if (*zoom > 0)
        return layout;
      pango_layout_set_text (layout, self->text, (int) (last_part - self->text));
    }
  *zoom = find_zoom (self, layout, width, least);
  if (*zoom == 0 && self->short_text != NULL)
    {
      pango_layout_set_text (layout, self->short_text, -1);
      *zoom = find_zoom (self, layout, width, least);
    }
  if (*zoom > 0)
    return layout;

  *zoom = least;
  pango_layout_set_width (layout, (int) (width / least * PANGO_SCALE));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_height (layout, -self->max_lines);
  return layout;
}

void
llk_fit_label_set_short_text (LlkFitLabel *self, const char *text)
{
  llk_text_replace (&self->short_text, g_strdup (text));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
llk_fit_label_is_cut (LlkFitLabel *self)
{
  double zoom;
  g_autoptr (PangoLayout) layout = fit_text (self, gtk_widget_get_width (GTK_WIDGET (self)), &zoom);

  return pango_layout_is_ellipsized (layout);
}

static int
get_line_height (GtkWidget *widget)
{
  PangoFontMetrics *metrics = pango_context_get_metrics (gtk_widget_get_pango_context (widget), NULL, NULL);
  const int height = pango_font_metrics_get_ascent (metrics) + pango_font_metrics_get_descent (metrics);

  pango_font_metrics_unref (metrics);
  return PANGO_PIXELS_CEIL (height);
}

static GtkSizeRequestMode
llk_fit_label_get_request_mode (GtkWidget *widget)
{
  return LLK_FIT_LABEL (widget)->max_lines > 1 ? GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH
                                               : GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static int
measure_text (LlkFitLabel *self)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), self->text);
  int width = 0;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

/* One that may wrap takes the width that it is given. It then asks for all its lines unless the text fits on
 * one unshrunk, since GTK expects nothing to get lower as it gets narrower. */
static void
llk_fit_label_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  LlkFitLabel *self = LLK_FIT_LABEL (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = 0;
      *natural = self->max_lines > 1 ? 0 : measure_text (self);
      return;
    }
  *minimum = *natural = get_line_height (widget);
  if (self->max_lines == 1 || measure_text (self) <= for_size)
    return;
  *natural *= self->max_lines;
  if (for_size >= 0)
    *minimum = *natural;
}

static void
llk_fit_label_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LlkFitLabel *self = LLK_FIT_LABEL (widget);
  const int width = gtk_widget_get_width (widget);
  const float xalign =
      gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? 1 - self->xalign : self->xalign;
  double zoom;
  g_autoptr (PangoLayout) layout = fit_text (self, width, &zoom);
  const int room = self->max_lines > 1 ? get_line_height (widget) : gtk_widget_get_height (widget);
  PangoRectangle extents;
  double y;

  pango_layout_get_pixel_extents (layout, NULL, &extents);
  y = (room - extents.height * zoom) / 2;
  if (self->max_lines > 1)
    y = fmax (0, y);
  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT ((float) round ((width - extents.width * zoom) * xalign - extents.x * zoom),
                            (float) round (y)));
  gtk_snapshot_scale (snapshot, (float) zoom, (float) zoom);
  gtk_snapshot_render_layout (snapshot, gtk_widget_get_style_context (widget), 0, 0, layout);
}

void
llk_fit_label_set_text (LlkFitLabel *self, const char *text)
{
  if (text == NULL)
    text = "";
  if (g_strcmp0 (text, self->text) == 0)
    return;
  llk_text_replace (&self->text, g_strdup (text));
  llk_accessible_name_set (GTK_WIDGET (self), text);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

const char *
llk_fit_label_get_text (LlkFitLabel *self)
{
  return self->text;
}

static void
llk_fit_label_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LlkFitLabel *self = LLK_FIT_LABEL (object);

  if (id == PROP_LABEL)
    llk_fit_label_set_text (self, g_value_get_string (value));
  else if (id == PROP_XALIGN)
    self->xalign = g_value_get_float (value);
  else
    self->max_lines = g_value_get_int (value);
}

static void
llk_fit_label_finalize (GObject *object)
{
  g_free (LLK_FIT_LABEL (object)->short_text);
  g_free (LLK_FIT_LABEL (object)->text);
  G_OBJECT_CLASS (llk_fit_label_parent_class)->finalize (object);
}

static void
llk_fit_label_class_init (LlkFitLabelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;

  object_class->set_property = llk_fit_label_set_property;
  object_class->finalize = llk_fit_label_finalize;
  widget_class->get_request_mode = llk_fit_label_get_request_mode;
  widget_class->measure = llk_fit_label_measure;
  widget_class->snapshot = llk_fit_label_snapshot;
  g_object_class_install_property (object_class, PROP_LABEL,
                                   g_param_spec_string ("label", NULL, NULL, "", flags));
  g_object_class_install_property (object_class, PROP_XALIGN,
                                   g_param_spec_float ("xalign", NULL, NULL, 0, 1, 0.5F, flags));
  g_object_class_install_property (object_class, PROP_LINES,
                                   g_param_spec_int ("lines", NULL, NULL, 1, G_MAXINT, 1, flags));
  gtk_widget_class_set_css_name (widget_class, "label");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
llk_fit_label_init (LlkFitLabel *self)
{
}
