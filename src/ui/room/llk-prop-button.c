#include "ui/room/llk-prop-button.h"

#include "model/room/llk-room-text.h"
#include "paint/llk-room-art.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>
#include <math.h>

#define NO_PROP LLK_N_PROPS

struct _LlkPropButton
{
  GtkButton parent_instance;
  GtkWidget *picture;
  int slot;
  LlkProp prop;
};

G_DEFINE_FINAL_TYPE (LlkPropButton, llk_prop_button, GTK_TYPE_BUTTON)

/* The prop, with its key on a badge. */
static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const LlkPropButton *self = data;
  const double radius = fmin (width, height) * 0.44;
  const LlkPoint middle = { width / 2.0, height / 2.0 };
  const LlkPoint badge = { middle.x + fmin (radius * 1.05, width / 2.0 - radius * 0.42),
                           middle.y + radius * 0.68 };
  const char key[] = { (char) ('1' + self->slot), '\0' };

  if (self->prop == NO_PROP)
    {
      llk_draw_circle (cr, middle, radius * 0.8);
      cairo_set_dash (cr, (const double[]){ radius * G_PI / 10 }, 1, 0);
      llk_draw_stroke (cr, 1.5, 0x808080, 0.9);
      llk_draw_label (cr, key, middle, radius * 0.75, radius);
      return;
    }

  llk_room_art_prop (cr, middle, radius, llk_prop_ids[self->prop]);
  llk_draw_circle (cr, badge, radius * 0.4);
  llk_draw_fill (cr, 0x14202a, 1);
  llk_draw_set_color (cr, 0xffffff, 1);
  llk_draw_label (cr, key, badge, radius * 0.58, radius);
}

static void
set_prop (LlkPropButton *self, LlkProp prop)
{
  const char *title = prop != NO_PROP ? llk_room_text_name_prop (prop) : C_ ("prop", "Empty");
  const char *effect = prop != NO_PROP ? llk_room_text_explain_prop (prop) : _ ("Linking pairs earns props");
  /* Translators: a key from 1 to 3, and a prop such as "Bomb", or "Empty". */
  g_autofree char *name = g_strdup_printf (_ ("Prop %d: %s"), self->slot + 1, title);
  g_autofree char *tooltip = g_strjoin ("\n", name, effect, NULL);

  self->prop = prop;
  llk_accessible_name_set (GTK_WIDGET (self), name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), tooltip);
  llk_accessible_name_describe (GTK_WIDGET (self), effect);
  llk_widget_set_css_class (GTK_WIDGET (self), "filled", prop != NO_PROP);
  gtk_widget_queue_draw (self->picture);
}

void
llk_prop_button_show (LlkPropButton *self, const LlkPropTray *tray)
{
  const LlkProp prop = tray->slots[self->slot].is_filled ? tray->slots[self->slot].prop : NO_PROP;

  if (prop != self->prop)
    set_prop (self, prop);
  gtk_widget_set_opacity (self->picture, tray->slots[self->slot].seq != 0 ? 0.35 : 1);
}

LlkPropButton *
llk_prop_button_new (int slot)
{
  LlkPropButton *self = g_object_new (LLK_TYPE_PROP_BUTTON, "focus-on-click", FALSE, "action-target",
                                      g_variant_new_int32 (slot), "action-name", "room.prop", NULL);

  self->slot = slot;
  set_prop (self, NO_PROP);
  return self;
}

static void
llk_prop_button_class_init (LlkPropButtonClass *klass)
{
}

static void
llk_prop_button_init (LlkPropButton *self)
{
  self->picture = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                "content-width", 36, "content-height", 36, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->picture), draw, self, NULL);
  gtk_button_set_child (GTK_BUTTON (self), self->picture);
  gtk_widget_add_css_class (GTK_WIDGET (self), "prop");
}
