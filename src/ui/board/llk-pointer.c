#include "ui/board/llk-pointer.h"

#include <math.h>

/* Not every device says when a swipe ends, so a gap this long ends it too. */
#define SWIPE_GAP_MS 300

#define ANY_BUTTON (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

struct _LlkPointer
{
  GtkWidget *widget;
  LlkPointerFunc func;
  guint held;              /* a bit for each LlkButton whose press was passed on */
  guint32 last_press_time; /* the event's own, so that a slow frame cannot split a double-click */
  guint32 last_scroll_time;
  gboolean swiped; /* the current swipe has already sent its one step */
};

static int
get_double_click_ms (GtkWidget *widget)
{
  int ms = 0;

  g_object_get (gtk_widget_get_settings (widget), "gtk-double-click-time", &ms, NULL);
  return ms;
}

static gboolean
send (const LlkPointer *self, LlkInputType type, LlkPoint point)
{
  return self->func (self->widget, &(LlkInput){ .type = type, .point = point });
}

static gboolean
convert_button (guint number, LlkButton *button)
{
  if (number == GDK_BUTTON_SECONDARY)
    *button = LLK_BUTTON_SECONDARY;
  else if (number == GDK_BUTTON_MIDDLE)
    *button = LLK_BUTTON_MIDDLE;
  else
    *button = LLK_BUTTON_PRIMARY;
  return number <= GDK_BUTTON_SECONDARY;
}

static gboolean
press (LlkPointer *self, guint number, LlkPoint point, GdkEvent *event)
{
  const guint32 time = gdk_event_get_time (event);
  LlkInput input = { .type = LLK_INPUT_PRESS, .point = point };

  if (!convert_button (number, &input.button))
    return FALSE;

  input.quick = time - self->last_press_time <= (guint32) get_double_click_ms (self->widget);
  self->last_press_time = time;
  if (!self->func (self->widget, &input))
    return FALSE;
  self->held |= 1U << input.button;
  return TRUE;
}

static void
release (LlkPointer *self, guint number, LlkPoint point)
{
  LlkInput input = { .type = LLK_INPUT_RELEASE, .point = point };

  if (!convert_button (number, &input.button) || (self->held & 1U << input.button) == 0)
    return;
  self->held &= ~(1U << input.button);
  self->func (self->widget, &input);
}

static void
cancel (LlkPointer *self)
{
  if (self->held != 0)
    send (self, LLK_INPUT_CANCEL, (LlkPoint){ 0, 0 });
  self->held = 0;
}

/* A touch is left unclaimed, so that it can still become a scroll or a long press. */
static void
on_pressed (GtkGestureSingle *gesture, int n_press, double x, double y, LlkPointer *self)
{
  if (press (self, gtk_gesture_single_get_current_button (gesture), (LlkPoint){ x, y },
             gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture)))
      && gtk_gesture_single_get_current_sequence (gesture) == NULL)
    gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_cancelled (LlkPointer *self, GdkEventSequence *sequence)
{
  if (sequence != NULL)
    cancel (self);
}

static void
on_long_press (LlkPointer *self, double x, double y)
{
  if (self->held != 0)
    send (self, LLK_INPUT_LONG_PRESS, (LlkPoint){ x, y });
  self->held = 0;
}

static LlkPoint
locate (const LlkPointer *self, GdkEvent *event)
{
  GtkNative *native = gtk_widget_get_native (self->widget);
  graphene_point_t point;
  LlkPoint origin;
  LlkPoint at;

  gdk_event_get_position (event, &at.x, &at.y);
  gtk_native_get_surface_transform (native, &origin.x, &origin.y);
  if (!gtk_widget_compute_point (GTK_WIDGET (native), self->widget,
                                 &GRAPHENE_POINT_INIT ((float) (at.x - origin.x), (float) (at.y - origin.y)),
                                 &point))
    return (LlkPoint){ -1, -1 };
  return (LlkPoint){ point.x, point.y };
}

static void
end_swipe (LlkPointer *self)
{
  self->swiped = FALSE;
}

/* A click gesture misses a button that goes down while another is held, and then both releases. */
static gboolean
on_event (LlkPointer *self, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);
  const guint down = gdk_event_get_modifier_state (event) & ANY_BUTTON;
  const guint number = type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE
                           ? gdk_button_event_get_button (event)
                           : GDK_BUTTON_PRIMARY;

  if (type == GDK_BUTTON_PRESS && (down & ~(GDK_BUTTON1_MASK << (CLAMP (number, 1, 4) - 1))) != 0)
    {
      press (self, number, locate (self, event), event);
      return GDK_EVENT_STOP;
    }

  if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END)
    release (self, number, locate (self, event));
  else if (type == GDK_TOUCH_UPDATE || type == GDK_MOTION_NOTIFY)
    send (self, LLK_INPUT_MOTION, locate (self, event));
  if (type == GDK_TOUCH_END)
    send (self, LLK_INPUT_LEAVE, (LlkPoint){ 0, 0 });

  if (type == GDK_SCROLL)
    {
      if (gdk_event_get_time (event) - self->last_scroll_time > SWIPE_GAP_MS)
        end_swipe (self);
      self->last_scroll_time = gdk_event_get_time (event);
    }

  /* The second of two buttons may have been released over another widget. */
  if (type == GDK_MOTION_NOTIFY && down == 0)
    cancel (self);
  return GDK_EVENT_PROPAGATE;
}

/* On X11 a touchpad, too, counts in a wheel's units. */
static gboolean
is_swipe (GdkEvent *event)
{
  return gdk_scroll_event_get_unit (event) == GDK_SCROLL_UNIT_SURFACE
         || gdk_device_get_source (gdk_event_get_device (event)) == GDK_SOURCE_TOUCHPAD;
}

static gboolean
on_scroll (LlkPointer *self, double dx, double dy, GtkEventController *wheel)
{
  const gboolean zooms = (gtk_event_controller_get_current_event_state (wheel) & GDK_CONTROL_MASK) != 0;
  const LlkInputType up = zooms ? LLK_INPUT_ZOOM_IN : LLK_INPUT_WHEEL_UP;
  const LlkInputType down = zooms ? LLK_INPUT_ZOOM_OUT : LLK_INPUT_WHEEL_DOWN;
  int n_turns = (int) fabs (dy);

  if (n_turns > 0 && is_swipe (gtk_event_controller_get_current_event (wheel)))
    {
      n_turns = self->swiped ? 0 : 1;
      self->swiped = TRUE;
    }
  for (int i = 0; i < n_turns; i++)
    send (self, dy < 0 ? up : down, (LlkPoint){ 0, 0 });
  return zooms;
}

static void
on_leave (LlkPointer *self)
{
  if (self->held == 0)
    send (self, LLK_INPUT_LEAVE, (LlkPoint){ 0, 0 });
}

LlkPointer *
llk_pointer_new (GtkWidget *widget, LlkPointerFunc func)
{
  LlkPointer *self = g_new (LlkPointer, 1);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *long_press = gtk_gesture_long_press_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *wheel = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL
                                                               | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
  GtkEventController *legacy = gtk_event_controller_legacy_new ();

  *self = (LlkPointer){ .widget = widget, .func = func };
  g_object_set_data_full (G_OBJECT (widget), "llk-pointer", self, g_free);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (click, "cancel", G_CALLBACK (on_cancelled), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));

  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (long_press), TRUE);
  g_signal_connect_swapped (long_press, "pressed", G_CALLBACK (on_long_press), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (long_press));

  gtk_event_controller_set_propagation_phase (legacy, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (legacy, "event", G_CALLBACK (on_event), self);
  gtk_widget_add_controller (widget, legacy);

  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (wheel, "scroll-end", G_CALLBACK (end_swipe), self);
  gtk_widget_add_controller (widget, wheel);

  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (widget, motion);
  return self;
}
