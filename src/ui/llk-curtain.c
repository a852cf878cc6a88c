#include "ui/llk-curtain.h"

#define MARGIN 6
#define PICTURE_ASPECT 2.2

enum
{
  TITLE,
  BODY,
  PICTURE,
  PROMPT,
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
  g_autofree char *description = body != NULL ? g_strjoin ("\n", body, prompt, NULL) : g_strdup (prompt);

  gtk_label_set_text (GTK_LABEL (self->parts[TITLE]), title);
  gtk_label_set_text (GTK_LABEL (self->parts[BODY]), body != NULL ? body : "");
  gtk_label_set_text (GTK_LABEL (self->parts[PROMPT]), prompt);
  gtk_widget_set_visible (self->parts[BODY], body != NULL);
  gtk_widget_set_visible (self->parts[PICTURE], has_picture);
  gtk_widget_queue_draw (self->parts[PICTURE]);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

/* The words get the room that they need and the picture what is left, and the whole is centred. */
static void
llk_curtain_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LlkCurtain *self = LLK_CURTAIN (widget);
  const int spacing = height / 40;
  int heights[N_PARTS] = { 0 };
  int inner = width - 2 * MARGIN;
  int used = 0;
  int y;

  for (int i = 0; i < N_PARTS; i++)
    {
      int least = 0;

      gtk_widget_measure (self->parts[i], GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
      inner = MAX (inner, least);
    }
  for (int i = 0; i < N_PARTS; i++)
    if (gtk_widget_get_visible (self->parts[i]))
      {
        gtk_widget_measure (self->parts[i], GTK_ORIENTATION_VERTICAL, inner, NULL, &heights[i], NULL, NULL);
        used += heights[i] + spacing;
      }
  if (gtk_widget_get_visible (self->parts[PICTURE]))
    heights[PICTURE] =
        (int) MAX (0, MIN (height - used - 2 * MARGIN, MIN (inner / PICTURE_ASPECT, height * 0.56)));

  y = MAX (0, (height - used - heights[PICTURE] + spacing) / 2);
  for (int i = 0; i < N_PARTS; i++)
    if (gtk_widget_get_visible (self->parts[i]))
      {
        gtk_widget_size_allocate (self->parts[i],
                                  &(GtkAllocation){ (width - inner) / 2, y, inner, heights[i] }, -1);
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
  static const guint keys[] = { GDK_KEY_space, GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_Escape };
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
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->parts[PICTURE]), draw, self, NULL);

  for (int i = 0; i < N_PARTS; i++)
    gtk_widget_set_parent (self->parts[i], GTK_WIDGET (self));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}
