#include "ui/hud/llk-notice.h"

#include "core/llk-signal.h"
#include "ui/system/llk-accessible-name.h"

#include <glib/gi18n.h>
#include <math.h>

#define SPACING 8
#define STACK_SPACING 2
#define MAX_LINES 4
#define SHORT_TEXT 200 /* a wider one may take two lines at its full size */

enum
{
  FIGURE,
  TEXT,
  OFFERS,
  MORE,
  CLOSE,
  N_PARTS
};

struct _LlkNotice
{
  GtkWidget parent_instance;
  GtkWidget *parts[N_PARTS];
  char *key;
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

static GtkRequisition
get_size (GtkWidget *part)
{
  GtkRequisition size = { 0 };

  gtk_widget_get_preferred_size (part, NULL, &size);
  return size;
}

/* A part's width, with the gap beside it. */
static int
get_width_with_gap (const LlkNotice *self, int part)
{
  return gtk_widget_get_visible (self->parts[part]) ? get_size (self->parts[part]).width + SPACING : 0;
}

/* The size of the whole text, wrapped at @width, or on one line for -1. */
static GtkRequisition
measure_text (const LlkNotice *self, int width, int *n_lines)
{
  g_autoptr (PangoLayout) layout = pango_layout_copy (gtk_label_get_layout (GTK_LABEL (self->parts[TEXT])));
  GtkRequisition size;

  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_NONE);
  pango_layout_set_width (layout, width < 0 ? -1 : width * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &size.width, &size.height);
  if (n_lines != NULL)
    *n_lines = pango_layout_get_line_count (layout);
  return size;
}

static int
get_text_width (const LlkNotice *self, Fit fit, int width)
{
  return (int) (width / fit.zoom) - get_width_with_gap (self, FIGURE) - get_width_with_gap (self, CLOSE)
         - (fit.is_stacked ? 0 : get_width_with_gap (self, OFFERS))
         - (fit.is_cut ? get_width_with_gap (self, MORE) : 0);
}

static Fit
find_fit (const LlkNotice *self, int width, int height)
{
  static const double zooms[] = { 1, 0.9, 0.8, 0.74 };
  const GtkRequisition offers = get_size (self->parts[OFFERS]);

  for (guint i = 0; i < 2 * G_N_ELEMENTS (zooms); i++)
    {
      const Fit fit = { zooms[i / 2], i % 2 == 1, self->is_summary };
      const int room = get_text_width (self, fit, width);
      int n_lines = 0;
      const int text = measure_text (self, MAX (1, room), &n_lines).height;

      if (n_lines <= MAX_LINES && room >= (fit.is_stacked ? offers.width : 1)
          && (text + (fit.is_stacked ? STACK_SPACING + offers.height : 0)) * fit.zoom <= height)
        return fit;
    }
  return (Fit){ fmin (0.8, (double) height / (MAX_LINES * measure_text (self, -1, NULL).height)), FALSE,
                TRUE };
}

static void
put (GtkWidget *part, double zoom, LlkRect place)
{
  int least = 0;
  int height = 0;

  if (!gtk_widget_get_visible (part))
    return;
  gtk_widget_measure (part, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  place.width = fmax (place.width, least);
  gtk_widget_measure (part, GTK_ORIENTATION_VERTICAL, (int) place.width, NULL, &height, NULL, NULL);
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
  const GtkRequisition offers = get_size (self->parts[OFFERS]);
  const double whole = height / fit.zoom;
  const double under = fit.is_stacked ? offers.height + STACK_SPACING : 0;
  const int text = get_text_width (self, fit, width);
  int x = get_width_with_gap (self, FIGURE);

  gtk_widget_set_child_visible (self->parts[MORE], fit.is_cut);
  put (self->parts[FIGURE], fit.zoom, (LlkRect){ 0, 0, 0, whole });
  put (self->parts[TEXT], fit.zoom, (LlkRect){ x, 0, text, whole - under });
  if (fit.is_stacked)
    put (self->parts[OFFERS], fit.zoom, (LlkRect){ x, whole - under, offers.width, under });
  x += text + SPACING;
  for (int part = fit.is_stacked ? MORE : OFFERS; part < N_PARTS; part++)
    if (gtk_widget_get_child_visible (self->parts[part]))
      {
        put (self->parts[part], fit.zoom, (LlkRect){ x, 0, get_size (self->parts[part]).width, whole });
        x += get_width_with_gap (self, part);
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
               + get_width_with_gap (self, FIGURE) + get_width_with_gap (self, OFFERS)
               + (self->is_summary ? get_width_with_gap (self, MORE) : 0) + get_width_with_gap (self, CLOSE);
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
  LlkNotice *self = LLK_NOTICE (object);

  for (int i = 0; i < N_PARTS; i++)
    g_clear_pointer (&self->parts[i], gtk_widget_unparent);
  g_clear_pointer (&self->key, g_free);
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
}

static void
llk_notice_init (LlkNotice *self)
{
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
  return button;
}

static GtkWidget *
make_icon_button (const char *icon, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name, "has-frame",
                                    FALSE, "focus-on-click", FALSE, NULL);

  llk_accessible_name_set (button, name);
  return button;
}

static GtkWidget *
make_text (const char *whole, gsize n_bold)
{
  g_autofree char *flat = g_strdelimit (g_strdup (whole), "\n", ' ');
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

  bold->end_index = (guint) n_bold;
  pango_attr_list_insert (attributes, bold);
  return g_object_new (GTK_TYPE_LABEL, "label", flat, "attributes", attributes, "xalign", 0.0F, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "ellipsize", PANGO_ELLIPSIZE_END, "lines",
                       MAX_LINES, NULL);
}

static char *
make_key (const LlkMessage *message)
{
  return g_strdup_printf ("%s %p %p %p", message->text, (const void *) message->offers[0].label,
                          (const void *) message->offers[1].label, (const void *) message->offers[2].label);
}

gboolean
llk_notice_shows (LlkNotice *self, const LlkMessage *message)
{
  g_autofree char *key = make_key (message);

  return g_str_equal (key, self->key);
}

LlkNotice *
llk_notice_new (const LlkMessage *message)
{
  LlkNotice *self = g_object_new (LLK_TYPE_NOTICE, NULL);
  g_autofree char *whole = message->lead != NULL ? g_strjoin (" · ", message->lead, message->text, NULL)
                                                 : g_strdup (message->text);
  GtkWidget **parts = self->parts;

  self->key = make_key (message);
  self->is_summary = message->summary != NULL && !g_str_equal (message->summary, whole);
  parts[FIGURE] =
      g_object_new (GTK_TYPE_LABEL, "label", message->figure, "visible", message->figure != NULL, NULL);
  parts[TEXT] = make_text (self->is_summary ? message->summary : whole,
                           message->lead != NULL ? strlen (message->lead) : 0);
  parts[OFFERS] = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING / 2);
  parts[MORE] = make_icon_button ("view-more-horizontal-symbolic", _ ("Read More"));
  parts[CLOSE] = make_icon_button ("window-close-symbolic", _ ("Close"));
  for (int i = 0; i < LLK_MAX_MESSAGE_OFFERS; i++)
    if (message->offers[i].label != NULL)
      gtk_box_append (GTK_BOX (parts[OFFERS]), llk_offer_button_new (&message->offers[i]));
  gtk_widget_set_visible (parts[OFFERS], gtk_widget_get_first_child (parts[OFFERS]) != NULL);
  gtk_widget_set_visible (parts[CLOSE], message->is_closable);
  gtk_widget_add_css_class (parts[FIGURE], "figure");
  gtk_widget_add_css_class (parts[OFFERS], "offers");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (parts[MORE]), "s", whole);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (parts[MORE]), "win.read");
  g_signal_connect_swapped (parts[CLOSE], "clicked", G_CALLBACK (on_close), self);
  for (int i = 0; i < N_PARTS; i++)
    gtk_widget_set_parent (parts[i], GTK_WIDGET (self));
  if (message->style != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (self), message->style);
  llk_accessible_name_set (GTK_WIDGET (self), whole);
  return self;
}
