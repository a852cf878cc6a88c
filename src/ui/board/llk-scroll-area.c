#include "ui/board/llk-scroll-area.h"

#include <math.h>

typedef struct
{
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
} LlkScrollAreaPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (LlkScrollArea, llk_scroll_area, GTK_TYPE_DRAWING_AREA,
                                  G_ADD_PRIVATE (LlkScrollArea)
                                      G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};

static GtkAdjustment **
get_adjustments (gpointer self)
{
  return ((LlkScrollAreaPrivate *) llk_scroll_area_get_instance_private (self))->adjustments;
}

static gboolean
can_scroll (LlkScrollArea *self)
{
  return get_adjustments (self)[0] != NULL && get_adjustments (self)[1] != NULL;
}

void
llk_scroll_area_set_least_size (LlkScrollArea *self, LlkPoint least)
{
  for (GtkOrientation axis = 0; axis < 2 && can_scroll (self); axis++)
    {
      GtkAdjustment *adjustment = get_adjustments (self)[axis];
      const double room = gtk_widget_get_size (GTK_WIDGET (self), axis);
      const double length = fmax (room, axis == GTK_ORIENTATION_HORIZONTAL ? least.x : least.y);

      if (length != gtk_adjustment_get_upper (adjustment)
          || room != gtk_adjustment_get_page_size (adjustment))
        gtk_adjustment_configure (adjustment, gtk_adjustment_get_value (adjustment), 0, length, room / 10,
                                  room * 0.9, room);
    }
}

LlkPoint
llk_scroll_area_get_offset (LlkScrollArea *self)
{
  if (!can_scroll (self))
    return (LlkPoint){ 0, 0 };
  return (LlkPoint){ round (gtk_adjustment_get_value (get_adjustments (self)[0])),
                     round (gtk_adjustment_get_value (get_adjustments (self)[1])) };
}

gboolean
llk_scroll_area_scroll_by (LlkScrollArea *self, LlkPoint distance)
{
  gboolean is_larger = FALSE;

  for (GtkOrientation axis = 0; axis < 2 && can_scroll (self); axis++)
    {
      GtkAdjustment *adjustment = get_adjustments (self)[axis];

      is_larger |= gtk_adjustment_get_upper (adjustment) > gtk_adjustment_get_page_size (adjustment);
      gtk_adjustment_set_value (adjustment,
                                gtk_adjustment_get_value (adjustment)
                                    + (axis == GTK_ORIENTATION_HORIZONTAL ? distance.x : distance.y));
    }
  return is_larger;
}

void
llk_scroll_area_reveal (LlkScrollArea *self, LlkRect rect)
{
  const LlkPoint offset = llk_scroll_area_get_offset (self);

  if (!can_scroll (self))
    return;
  gtk_adjustment_clamp_page (get_adjustments (self)[0], rect.x + offset.x, rect.x + rect.width + offset.x);
  gtk_adjustment_clamp_page (get_adjustments (self)[1], rect.y + offset.y, rect.y + rect.height + offset.y);
}

static void
llk_scroll_area_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, get_adjustments (object)[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
on_value_changed (LlkScrollArea *self)
{
  LLK_SCROLL_AREA_GET_CLASS (self)->scrolled (self);
}

static void
llk_scroll_area_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT
      && g_set_object (&get_adjustments (object)[id - PROP_HADJUSTMENT], g_value_get_object (value))
      && g_value_get_object (value) != NULL)
    g_signal_connect_object (g_value_get_object (value), "value-changed", G_CALLBACK (on_value_changed),
                             object, G_CONNECT_SWAPPED);
}

static void
llk_scroll_area_finalize (GObject *object)
{
  g_clear_object (&get_adjustments (object)[0]);
  g_clear_object (&get_adjustments (object)[1]);
  G_OBJECT_CLASS (llk_scroll_area_parent_class)->finalize (object);
}

static void
llk_scroll_area_class_init (LlkScrollAreaClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = llk_scroll_area_finalize;
  object_class->get_property = llk_scroll_area_get_property;
  object_class->set_property = llk_scroll_area_set_property;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
}

static void
llk_scroll_area_init (LlkScrollArea *self)
{
}
