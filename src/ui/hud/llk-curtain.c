#include "ui/hud/llk-curtain.h"

#include <glib/gi18n.h>

#define MARGIN 6
#define MIN_PICTURE_HEIGHT 56
#define PICTURE_ASPECT 2.2

enum
{
  TITLE,
  BODY,
  PICTURE,
  PROMPT,
  FOOTER,
  N_PARTS
};

struct _LlkCurtain
{
  GtkWidget parent_instance;

  GtkWidget *parts[N_PARTS];
};

G_DEFINE_FINAL_TYPE (LlkCurtain, llk_curtain, GTK_TYPE_WIDGET)

enum
{
  DRAW_PICTURE,
  ACTIVATE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  g_signal_emit (self, signals[DRAW_PICTURE], 0, cr, width, height);
}

void
llk_curtain_set (LlkCurtain *self, const char *title, const char *body, const char *prompt,
                 gboolean has_picture)
{
  gtk_label_set_text (GTK_LABEL (self->parts[TITLE]), title);
  gtk_label_set_text (GTK_LABEL (self->parts[BODY]), body != NULL ? body : "");
  gtk_label_set_text (GTK_LABEL (self->parts[PROMPT]), prompt);
  gtk_widget_set_visible (self->parts[BODY], body != NULL);
  gtk_widget_set_visible (self->parts[PICTURE], has_picture);
  gtk_widget_queue_draw (self->parts[PICTURE]);
}

void
llk_curtain_introduce (LlkCurtain *self, const char *name)
{
  g_autofree char *words =
      g_strjoin ("\n", gtk_label_get_text (GTK_LABEL (self->parts[TITLE])),
                 gtk_label_get_text (GTK_LABEL (self->parts[BODY])),
                 gtk_label_get_text (GTK_LABEL (self->parts[PROMPT])), _ ("Or press Enter"), NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name != NULL ? name : words, -1);
}

GtkBox *
llk_curtain_get_footer (LlkCurtain *self)
{
  return GTK_BOX (self->parts[FOOTER]);
}

/* Fills in the height of each part at @width, and returns their sum with the gaps between them. */
static int
measure_parts (LlkCurtain *self, int width, int spacing, int heights[N_PARTS])
{
  int used = -spacing;

  for (int i = 0; i < N_PARTS; i++)
    if (gtk_widget_get_visible (self->parts[i]))
      {
        gtk_widget_measure (self->parts[i], GTK_ORIENTATION_VERTICAL, width, NULL, &heights[i], NULL, NULL);
        used += heights[i] + spacing;
      }
  return used;
}

/* The words get the room that they need and the picture what is left, and the whole is centred.
 * Words that would crowd out the picture shrink. */
static void
llk_curtain_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  static const float zooms[] = { 1, 0.9F, 0.8F, 0.7F };
  LlkCurtain *self = LLK_CURTAIN (widget);
  const gboolean has_picture = gtk_widget_get_visible (self->parts[PICTURE]);
  const int spacing = height / 40;
  int heights[N_PARTS] = { 0 };
  int widest = 0;
  int inner = 0;
  int spare = 0;
  float zoom = 1;
  int y;

  for (int i = 0; i < N_PARTS; i++)
    {
      int least = 0;

      gtk_widget_measure (self->parts[i], GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
      widest = MAX (widest, least);
    }
  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++)
    {
      zoom = zooms[i];
      inner = MAX (widest, (int) ((float) width / zoom) - 2 * MARGIN);
      spare = (int) ((float) height / zoom) - 2 * MARGIN - measure_parts (self, inner, spacing, heights);
      if (spare >= (has_picture ? MIN_PICTURE_HEIGHT : 0))
        break;
    }
  if (has_picture)
    heights[PICTURE] = (int) MAX (0, MIN (spare, MIN (inner / PICTURE_ASPECT, height * 0.56)));

  y = MAX (0, MARGIN + (spare - heights[PICTURE]) / 2);
  for (int i = 0; i < N_PARTS; i++)
    if (gtk_widget_get_visible (self->parts[i]))
      {
        const int x = ((int) ((float) width / zoom) - inner) / 2;

        gtk_widget_allocate (
            self->parts[i], inner, heights[i], -1,
            gsk_transform_translate (gsk_transform_scale (NULL, zoom, zoom), &GRAPHENE_POINT_INIT (x, y)));
        y += heights[i] + spacing;
      }
}

static void
llk_curtain_dispose (GObject *object)
{
  LlkCurtain *self = LLK_CURTAIN (object);

  for (int i = 0; i < N_PARTS; i++)
    g_clear_pointer (&self->parts[i], gtk_widget_unparent);
  G_OBJECT_CLASS (llk_curtain_parent_class)->dispose (object);
}

static void
llk_curtain_class_init (LlkCurtainClass *klass)
{
  static const guint keys[] = { GDK_KEY_space, GDK_KEY_Return, GDK_KEY_KP_Enter };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_curtain_dispose;
  widget_class->size_allocate = llk_curtain_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "curtain");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  signals[DRAW_PICTURE] = g_signal_new ("draw-picture", LLK_TYPE_CURTAIN, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_INT, G_TYPE_INT);
  signals[ACTIVATE] = g_signal_new ("activate", LLK_TYPE_CURTAIN, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 0);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding_signal (widget_class, keys[i], 0, "activate", NULL);
}

static GtkWidget *
make_label (const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify",
                                   GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static void
llk_curtain_init (LlkCurtain *self)
{
  self->parts[TITLE] = make_label ("headline");
  self->parts[BODY] = make_label ("subhead");
  self->parts[PICTURE] =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->parts[PROMPT] = make_label ("prompt");
  gtk_widget_set_halign (self->parts[PROMPT], GTK_ALIGN_CENTER);
  self->parts[FOOTER] =
      g_object_new (GTK_TYPE_BOX, "css-name", "footer", "halign", GTK_ALIGN_CENTER, "spacing", 6, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->parts[PICTURE]), draw, self, NULL);

  for (int i = 0; i < N_PARTS; i++)
    gtk_widget_set_parent (self->parts[i], GTK_WIDGET (self));

  /* After the name, Orca would read every label that is related to nothing. */
  for (int i = 0; i < FOOTER; i++)
    gtk_accessible_update_relation (GTK_ACCESSIBLE (self->parts[i]), GTK_ACCESSIBLE_RELATION_FLOW_TO,
                                    self->parts[i + 1], NULL, -1);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}
