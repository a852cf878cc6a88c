#include "ui/hud/llk-notice.h"

#include "core/llk-signal.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-double-click.h"
#include "ui/system/llk-widget-utils.h"

#include <math.h>

#define SPACING 8
#define STACK_SPACING 2
#define MAX_LINES 4
#define ZOOM_STEP 0.09
#define SHORT_TEXT 200 /* a wider one may take two lines at its full size */

struct _LlkNotice
{
  GtkWidget parent_instance;
  GtkWidget *text;
  GtkWidget *offers;
  GtkWidget *more;
  GtkWidget *close;

  char *key; /* identifies the message */
  gboolean is_summary;
};

G_DEFINE_FINAL_TYPE (LlkNotice, llk_notice, GTK_TYPE_WIDGET)

static guint closed_signal;

typedef struct
{
  double zoom;
  gboolean is_stacked; /* the offers stand under the text */
  gboolean is_cut;
} Fit;

static int
get_width_with_gap (GtkWidget *part)
{
  return gtk_widget_get_visible (part) ? llk_widget_get_natural_size (part).width + SPACING : 0;
}

/* The size of the whole text, wrapped at @width, or on one line for -1. */
static GtkRequisition
measure_text (const LlkNotice *self, int width, int *n_lines)
{
  g_autoptr (PangoLayout) layout = pango_layout_copy (gtk_label_get_layout (GTK_LABEL (self->text)));
  GtkRequisition size;

  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_NONE);
  pango_layout_set_width (layout, width < 0 ? -1 : width * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &size.width, &size.height);
  if (n_lines != NULL)
    *n_lines = pango_layout_get_line_count (layout);
  return size;
}

static int
measure_longest_word (const LlkNotice *self)
{
  g_autoptr (PangoLayout) layout =
      gtk_widget_create_pango_layout (self->text, gtk_label_get_text (GTK_LABEL (self->text)));
  int width = 0;

  pango_layout_set_width (layout, 0);
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

static int
get_text_width (const LlkNotice *self, Fit fit, int width)
{
  return (int) (width / fit.zoom) - get_width_with_gap (self->close)
         - (fit.is_stacked ? 0 : get_width_with_gap (self->offers))
         - (fit.is_cut ? get_width_with_gap (self->more) : 0);
}

static Fit
find_fit (const LlkNotice *self, int width, int height)
{
  const double least = llk_widget_get_least_zoom (self->text);
  const GtkRequisition offers = llk_widget_get_natural_size (self->offers);
  const int longest_word = MIN (SHORT_TEXT, measure_longest_word (self));

  /* At each size, the offers are tried beside the text and then under it. */
  for (int i = 0; 1 - ZOOM_STEP * (i - i % 2) / 2 >= least; i++)
    {
      const Fit fit = { 1 - ZOOM_STEP * (i - i % 2) / 2, i % 2 == 1, self->is_summary };
      const int room = get_text_width (self, fit, width);
      int n_lines = 0;
      const int text = measure_text (self, MAX (1, room), &n_lines).height;

      if (n_lines <= MAX_LINES && room >= MAX (longest_word, fit.is_stacked ? offers.width : 1)
          && (text + (fit.is_stacked ? STACK_SPACING + offers.height : 0)) * fit.zoom <= height)
        return fit;
    }
  return (Fit){ fmin (0.8, (double) height / (MAX_LINES * measure_text (self, -1, NULL).height)), FALSE,
                TRUE };
}

static void
put (GtkWidget *part, double zoom, LlkRect place)
{
  int height;

  if (!gtk_widget_get_visible (part))
    return;
  place.width = fmax (place.width, llk_widget_get_least_width (part));
  height = llk_widget_get_natural_height (part, (int) place.width);
  gtk_widget_allocate (
      part, (int) place.width, height, -1,
      gsk_transform_translate (
          gsk_transform_scale (NULL, (float) zoom, (float) zoom),
          &GRAPHENE_POINT_INIT ((float) place.x, (float) floor (place.y + (place.height - height) / 2))));
}

static void
llk_notice_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LlkNotice *self = LLK_NOTICE (widget);
  const Fit fit = find_fit (self, width, MAX (1, height));
  const GtkRequisition offers = llk_widget_get_natural_size (self->offers);
  const double whole = height / fit.zoom;
  const double under = fit.is_stacked ? offers.height + STACK_SPACING : 0;
  const int text = get_text_width (self, fit, width);
  int x = text + SPACING;

  gtk_widget_set_child_visible (self->more, fit.is_cut);
  put (self->text, fit.zoom, (LlkRect){ 0, 0, text, whole - under });
  if (fit.is_stacked)
    put (self->offers, fit.zoom, (LlkRect){ 0, whole - under, offers.width, under });
  for (GtkWidget *part = fit.is_stacked ? self->more : self->offers; part != NULL;
       part = gtk_widget_get_next_sibling (part))
    if (gtk_widget_get_child_visible (part))
      {
        put (part, fit.zoom, (LlkRect){ x, 0, llk_widget_get_natural_size (part).width, whole });
        x += get_width_with_gap (part);
      }
}

/* Its natural width has the text on one line; for a given height, a long text on two. */
static void
llk_notice_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline)
{
  const LlkNotice *self = LLK_NOTICE (widget);
  const int text = measure_text (self, -1, NULL).width + 1;

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural = (for_size < 0 ? text : MIN (text, MAX (SHORT_TEXT, text * 3 / 5)))
               + get_width_with_gap (self->offers) + (self->is_summary ? get_width_with_gap (self->more) : 0)
               + get_width_with_gap (self->close);
}

static GtkSizeRequestMode
llk_notice_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_WIDTH_FOR_HEIGHT;
}

static void
on_close (LlkNotice *self)
{
  g_signal_emit (self, closed_signal, 0);
}

static void
llk_notice_dispose (GObject *object)
{
  llk_widget_remove_children (GTK_WIDGET (object));
  g_clear_pointer (&LLK_NOTICE (object)->key, g_free);
  G_OBJECT_CLASS (llk_notice_parent_class)->dispose (object);
}

static void
llk_notice_class_init (LlkNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_notice_dispose;
  widget_class->get_request_mode = llk_notice_get_request_mode;
  widget_class->measure = llk_notice_measure;
  widget_class->size_allocate = llk_notice_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "notice");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  closed_signal = llk_signal_new (klass, "closed", G_TYPE_NONE);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "notice.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkNotice, text);
  gtk_widget_class_bind_template_child (widget_class, LlkNotice, offers);
  gtk_widget_class_bind_template_child (widget_class, LlkNotice, more);
  gtk_widget_class_bind_template_child (widget_class, LlkNotice, close);
  gtk_widget_class_bind_template_callback (widget_class, on_close);
}

static void
llk_notice_init (LlkNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
llk_offer_button_new (const LlkOffer *offer)
{
  GtkWidget *button = g_object_new (
      GTK_TYPE_BUTTON, "label", offer->brief != NULL ? offer->brief : offer->label, "tooltip-text",
      offer->brief != NULL ? offer->label : NULL, "focus-on-click", FALSE, NULL);

  if (offer->action != NULL)
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), offer->action);
  llk_accessible_name_set (button, offer->label);
  g_signal_connect (button, "clicked", llk_double_click_ignore_second, NULL);
  return button;
}

static char *
make_key (const LlkMessage *message)
{
  return g_strdup_printf ("%s %p %p", message->text, (const void *) message->offers[0].label,
                          (const void *) message->offers[1].label);
}

gboolean
llk_notice_shows (LlkNotice *self, const LlkMessage *message)
{
  g_autofree char *key = make_key (message);

  return g_str_equal (key, self->key);
}

gboolean
llk_notice_is_closable (LlkNotice *self)
{
  return gtk_widget_get_visible (self->close);
}

const char *
llk_notice_get_main_action (LlkNotice *self)
{
  GtkWidget *button = gtk_widget_get_first_child (self->offers);

  return button != NULL ? gtk_actionable_get_action_name (GTK_ACTIONABLE (button)) : NULL;
}

LlkNotice *
llk_notice_new (const LlkMessage *message)
{
  LlkNotice *self = g_object_new (LLK_TYPE_NOTICE, NULL);
  g_autofree char *line = g_strdup (message->summary != NULL ? message->summary : message->text);

  self->key = make_key (message);
  self->is_summary = !g_str_equal (line, message->text);
  g_object_set (self->text, "label", g_strdelimit (line, "\n", ' '), "lines", MAX_LINES, NULL);
  for (int i = 0; i < LLK_MAX_MESSAGE_OFFERS; i++)
    if (message->offers[i].label != NULL)
      gtk_box_append (GTK_BOX (self->offers), llk_offer_button_new (&message->offers[i]));
  gtk_widget_set_visible (self->offers, gtk_widget_get_first_child (self->offers) != NULL);
  gtk_widget_set_visible (self->close, message->is_closable);
  g_object_set (self->more, "action-target", g_variant_new_string (message->text), "action-name", "win.read",
                NULL);
  if (message->style != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (self), message->style);
  llk_accessible_name_set (GTK_WIDGET (self), message->text);
  return self;
}
