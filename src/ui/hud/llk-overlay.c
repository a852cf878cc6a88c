#include "ui/hud/llk-overlay.h"

#include "ui/hud/llk-notice.h"
#include "ui/system/llk-accessible-name.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 6
#define LONGEST_LINE 720
#define MIN_PICTURE_HEIGHT 56
#define PICTURE_ASPECT 1.7
#define ZOOM_STEP 0.1
#define MIN_ZOOM 0.65
#define MAX_ZOOM 1.5
#define ROOMY_WIDTH 900.0 /* in more room than this, the words grow */
#define ROOMY_HEIGHT 660.0

enum
{
  TITLE,
  BODY,
  PICTURE,
  FIGURE,
  VERDICT,
  FACTS,
  NEXT,
  PROMPT,
  OTHERS,
  N_PARTS
};

struct _LlkOverlay
{
  GtkWidget parent_instance;

  GtkWidget *parts[N_PARTS];
};

G_DEFINE_FINAL_TYPE (LlkOverlay, llk_overlay, GTK_TYPE_WIDGET)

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

static void
set_text (LlkOverlay *self, int part, const char *text, GString *words)
{
  const gboolean has_text = text != NULL && *text != '\0';

  gtk_label_set_text (GTK_LABEL (self->parts[part]), has_text ? text : "");
  gtk_widget_set_visible (self->parts[part], has_text);
  if (has_text)
    g_string_append_printf (words, "%s\n", text);
}

static void
on_clicked (LlkOverlay *self)
{
  g_signal_emit (self, signals[ACTIVATE], 0);
}

/* A row is left alone while its buttons stay the same, since one may have the focus or be half clicked. */
static void
set_row (LlkOverlay *self, int part, const char *lead, const LlkOffer offers[LLK_MAX_OFFERS])
{
  GtkWidget *row = self->parts[part];
  GString *print = g_string_new (NULL);
  gboolean is_same;

  for (int i = 0; i < LLK_MAX_OFFERS; i++)
    g_string_append (print, offers[i].label != NULL ? offers[i].label : "");
  gtk_widget_set_visible (row, print->len > 0);
  is_same = g_strcmp0 (print->str, g_object_get_data (G_OBJECT (row), "llk-print")) == 0;
  g_object_set_data_full (G_OBJECT (row), "llk-print", g_string_free (print, FALSE), g_free);
  if (is_same)
    return;

  if (gtk_widget_get_focus_child (row) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  while (gtk_widget_get_first_child (row) != NULL)
    gtk_box_remove (GTK_BOX (row), gtk_widget_get_first_child (row));
  if (lead != NULL)
    gtk_box_append (GTK_BOX (row), gtk_label_new (lead));
  for (int i = 0; i < LLK_MAX_OFFERS; i++)
    if (offers[i].label != NULL)
      {
        gtk_box_append (GTK_BOX (row), llk_offer_button_new (&offers[i]));
        if (offers[i].action == NULL)
          g_signal_connect_swapped (gtk_widget_get_last_child (row), "clicked", G_CALLBACK (on_clicked),
                                    self);
      }
}

void
llk_overlay_redraw_picture (LlkOverlay *self)
{
  gtk_widget_queue_draw (self->parts[PICTURE]);
}

void
llk_overlay_show (LlkOverlay *self, const LlkCard *card, const char *name)
{
  g_autoptr (GString) words = g_string_new (NULL);
  GtkWidget *widget = GTK_WIDGET (self);

  set_text (self, TITLE, card->title, words);
  set_text (self, BODY, card->body, words);
  set_text (self, FIGURE, card->figure, words);
  set_text (self, VERDICT, card->verdict, words);
  set_text (self, FACTS, card->facts, words);
  set_text (self, PROMPT, card->prompt, words);
  set_row (self, NEXT, NULL, card->next);
  set_row (self, OTHERS, card->aside, card->others);
  (card->celebrates ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, "record");
  (card->next[0].label != NULL ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, "result");
  gtk_widget_set_visible (self->parts[PICTURE], card->has_picture);
  llk_overlay_redraw_picture (self);
  llk_accessible_name_set (widget, name != NULL ? name : g_string_append (words, _ ("Or press Enter"))->str);
}

/* Fills in the height of each part at @width, and returns their sum with the gaps between them. */
static int
measure_parts (LlkOverlay *self, int width, int spacing, int heights[N_PARTS])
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

/* The words get the room that they need and the picture what is left, and the whole is centred. Words that
 * would crowd out the picture shrink. The picture is never scaled, so that it stays sharp. */
static void
llk_overlay_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LlkOverlay *self = LLK_OVERLAY (widget);
  const gboolean has_picture = gtk_widget_get_visible (self->parts[PICTURE]);
  const int spacing = CLAMP (height / 56, 4, 14);
  double zoom = CLAMP (fmin (width / ROOMY_WIDTH, height / ROOMY_HEIGHT), 1, MAX_ZOOM) + ZOOM_STEP;
  int heights[N_PARTS] = { 0 };
  int widest = 0;
  int inner;
  double spare;
  double picture;
  double y;

  for (int i = 0; i < N_PARTS; i++)
    {
      int least = 0;

      gtk_widget_measure (self->parts[i], GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
      widest = MAX (widest, least);
    }
  do
    {
      zoom -= ZOOM_STEP;
      inner = MIN (LONGEST_LINE, (int) (width / zoom) - 2 * MARGIN);
      spare = height - zoom * (2 * MARGIN + measure_parts (self, MAX (inner, widest), spacing, heights));
    }
  while (zoom - ZOOM_STEP > MIN_ZOOM
         && (inner < widest || spare < (has_picture ? fmax (MIN_PICTURE_HEIGHT, height * 0.3) : 0)));

  inner = MAX (inner, widest);
  picture = has_picture ? floor (fmax (0, fmin (spare, fmin (width / PICTURE_ASPECT, height * 0.5)))) : 0;
  y = fmax (0, MARGIN * zoom + (spare - picture) / 2);
  for (int i = 0; i < N_PARTS; i++)
    if (gtk_widget_get_visible (self->parts[i]))
      {
        const graphene_point_t corner = { i == PICTURE ? MARGIN : (float) round ((width - inner * zoom) / 2),
                                          (float) round (y) };
        GskTransform *move = gsk_transform_translate (NULL, &corner);

        if (i == PICTURE)
          gtk_widget_allocate (self->parts[i], MAX (0, width - 2 * MARGIN), (int) picture, -1, move);
        else
          gtk_widget_allocate (self->parts[i], inner, heights[i], -1,
                               gsk_transform_scale (move, (float) zoom, (float) zoom));
        y += (i == PICTURE ? picture : heights[i] * zoom) + spacing * zoom;
      }
}

static void
llk_overlay_dispose (GObject *object)
{
  LlkOverlay *self = LLK_OVERLAY (object);

  for (int i = 0; i < N_PARTS; i++)
    g_clear_pointer (&self->parts[i], gtk_widget_unparent);
  G_OBJECT_CLASS (llk_overlay_parent_class)->dispose (object);
}

static void
llk_overlay_class_init (LlkOverlayClass *klass)
{
  static const guint keys[] = { GDK_KEY_space, GDK_KEY_Return, GDK_KEY_KP_Enter };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_overlay_dispose;
  widget_class->size_allocate = llk_overlay_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "gameoverlay");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  signals[DRAW_PICTURE] = g_signal_new ("draw-picture", LLK_TYPE_OVERLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_INT, G_TYPE_INT);
  signals[ACTIVATE] = g_signal_new ("activate", LLK_TYPE_OVERLAY, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 0);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding_signal (widget_class, keys[i], 0, "activate", NULL);
}

static GtkWidget *
make_label (const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify",
                                   GTK_JUSTIFY_CENTER, "halign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static void
llk_overlay_init (LlkOverlay *self)
{
  self->parts[TITLE] = make_label ("headline");
  self->parts[BODY] = make_label ("subhead");
  self->parts[PICTURE] =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->parts[PROMPT] = make_label ("prompt");
  self->parts[FIGURE] = make_label ("figure");
  self->parts[VERDICT] = make_label ("verdict");
  self->parts[FACTS] = make_label ("facts");
  self->parts[NEXT] =
      g_object_new (GTK_TYPE_BOX, "css-name", "next", "halign", GTK_ALIGN_CENTER, "spacing", 6, NULL);
  self->parts[OTHERS] =
      g_object_new (GTK_TYPE_BOX, "css-name", "footer", "halign", GTK_ALIGN_CENTER, "spacing", 6, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->parts[PICTURE]), draw, self, NULL);

  for (int i = 0; i < N_PARTS; i++)
    gtk_widget_set_parent (self->parts[i], GTK_WIDGET (self));

  /* After the name, Orca would read every label that is related to nothing. */
  for (int i = 0; i < OTHERS; i++)
    gtk_accessible_update_relation (GTK_ACCESSIBLE (self->parts[i]), GTK_ACCESSIBLE_RELATION_FLOW_TO,
                                    self->parts[i + 1], NULL, -1);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}
