#include "ui/llk-board-area.h"

#include "paint/llk-table.h"
#include "ui/llk-settings.h"
#include "ui/llk-sound.h"

#include <adwaita.h>
#include <math.h>

/* How far the pointer may drift between the halves of a double-click. */
#define ECHO_DISTANCE 8

struct _LlkBoardArea
{
  GtkDrawingArea parent_instance;

  LlkView *view;
  gboolean has_position;
  gboolean covered;
  gboolean waiting;
  GArray *queue; /* LlkInput */
  GSettings *settings;
  cairo_surface_t *table;
  double pace;

  guint32 last_press_time; /* the event's own, so that a slow frame cannot split a double-click */
  LlkPoint echo_point;
  gint64 echo_until;

  guint tick_id;
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (LlkBoardArea, llk_board_area, GTK_TYPE_DRAWING_AREA)

enum
{
  MOVE_REQUESTED,
  SAID,
  PRESSED,
  CELLS_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static int
get_double_click_ms (LlkBoardArea *self)
{
  int ms = 0;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &ms, NULL);
  return ms;
}

/* Brings the view's look and time up to date; call before anything that it does. */
static LlkView *
sync_view (LlkBoardArea *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const LlkLook old = self->view->look;
  LlkLook *look = &self->view->look;

  look->width = MAX (1, gtk_widget_get_width (widget));
  look->height = MAX (1, gtk_widget_get_height (widget));
  look->scale = gtk_widget_get_scale_factor (widget);
  look->dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  look->pace = adw_get_enable_animations (widget) ? self->pace : 0;
  if (look->width != old.width || look->height != old.height || look->scale != old.scale
      || look->dark != old.dark)
    g_clear_pointer (&self->table, cairo_surface_destroy);

  self->view->now = g_get_monotonic_time ();
  return self->view;
}

static void
refresh (LlkBoardArea *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, signals[CELLS_CHANGED], 0);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_CONTINUE;
}

static void
on_timeout (gpointer data)
{
  LlkBoardArea *self = data;

  self->timeout_id = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
schedule (LlkBoardArea *self, gint64 next)
{
  const gboolean animating = next <= self->view->now;

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  if (animating && self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
  if (!animating && self->tick_id != 0)
    {
      gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
      self->tick_id = 0;
    }
  if (!animating && next != LLK_NEVER)
    self->timeout_id = g_timeout_add_once ((next - self->view->now) / 1000 + 1, on_timeout, self);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LlkBoardArea *self = LLK_BOARD_AREA (area);
  LlkView *view = sync_view (self);

  if (self->table == NULL)
    {
      g_autofree char *id = g_settings_get_string (self->settings, "table");

      self->table = llk_table_render (id, width, height, view->look.scale, view->look.dark);
    }
  cairo_set_source_surface (cr, self->table, 0, 0);
  cairo_paint (cr);

  schedule (self, self->has_position && !self->covered ? view->klass->draw (view, cr) : LLK_NEVER);
}

static void
host_play (gpointer data, const LlkMove *move)
{
  g_signal_emit (data, signals[MOVE_REQUESTED], 0, move);
}

static void
host_say (gpointer data, LlkVoice voice, const char *text)
{
  g_signal_emit (data, signals[SAID], 0, voice, text);
}

static void
host_sound (gpointer data, const char *name)
{
  llk_sound_play (name);
}

void
llk_board_area_set_game (LlkBoardArea *self, const LlkViewClass *game)
{
  const LlkViewHost host = { self, host_play, host_say, host_sound };

  self->view = llk_view_new (game, &host);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

void
llk_board_area_restyle (LlkBoardArea *self, const LlkOptions *style)
{
  self->view->klass->restyle (sync_view (self), style);
  refresh (self);
}

void
llk_board_area_show_change (LlkBoardArea *self, const LlkChange *change)
{
  self->view->klass->changed (sync_view (self), change);
  self->has_position = TRUE;
  refresh (self);
}

LlkView *
llk_board_area_get_view (LlkBoardArea *self)
{
  return self->has_position ? sync_view (self) : NULL;
}

void
llk_board_area_set_covered (LlkBoardArea *self, gboolean covered)
{
  if (self->covered == covered)
    return;
  self->covered = covered;
  refresh (self);
}

void
llk_board_area_send (LlkBoardArea *self, const LlkInput *input)
{
  const gboolean withdraws = input->type == LLK_INPUT_LEAVE || input->type == LLK_INPUT_BLUR;

  if (self->covered && !withdraws)
    return;
  if (self->waiting)
    g_array_append_val (self->queue, *input);
  else if (self->has_position && self->view->klass->input (sync_view (self), input))
    refresh (self);
}

void
llk_board_area_set_waiting (LlkBoardArea *self, gboolean waiting)
{
  self->waiting = waiting;
  while (!self->waiting && self->queue->len > 0)
    {
      const LlkInput input = g_array_index (self->queue, LlkInput, 0);

      g_array_remove_index (self->queue, 0);
      llk_board_area_send (self, &input);
    }
}

void
llk_board_area_ignore_echo (LlkBoardArea *self, LlkPoint point)
{
  self->echo_point = point;
  self->echo_until = g_get_monotonic_time () + get_double_click_ms (self) * G_TIME_SPAN_MILLISECOND;
}

static void
press (LlkBoardArea *self, guint button, LlkPoint point, guint32 time)
{
  static const LlkButton buttons[] = { [GDK_BUTTON_PRIMARY] = LLK_BUTTON_PRIMARY,
                                       [GDK_BUTTON_MIDDLE] = LLK_BUTTON_MIDDLE,
                                       [GDK_BUTTON_SECONDARY] = LLK_BUTTON_SECONDARY };
  const gboolean is_echo =
      g_get_monotonic_time () < self->echo_until
      && hypot (point.x - self->echo_point.x, point.y - self->echo_point.y) <= ECHO_DISTANCE;
  LlkInput input = { .type = LLK_INPUT_PRESS, .point = point };

  self->echo_until = 0;
  if (is_echo || button >= G_N_ELEMENTS (buttons))
    return;

  input.button = buttons[button];
  input.quick = time - self->last_press_time <= (guint32) get_double_click_ms (self);
  self->last_press_time = time;
  llk_board_area_send (self, &input);
  g_signal_emit (self, signals[PRESSED], 0);
}

static void
on_pressed (GtkGestureSingle *gesture, int n_press, double x, double y, LlkBoardArea *self)
{
  if (self->covered)
    return;
  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  press (self, MAX (GDK_BUTTON_PRIMARY, gtk_gesture_single_get_current_button (gesture)), (LlkPoint){ x, y },
         gtk_event_controller_get_current_event_time (GTK_EVENT_CONTROLLER (gesture)));
}

/* A click gesture misses a button that goes down while another is held, as happens in quick play. */
static gboolean
on_event (GtkEventController *controller, GdkEvent *event, LlkBoardArea *self)
{
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (self));
  graphene_point_t point;
  LlkPoint origin;
  LlkPoint at;

  if (gdk_event_get_event_type (event) != GDK_BUTTON_PRESS
      || (gdk_event_get_modifier_state (event) & (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)
          & ~(GDK_BUTTON1_MASK << (MIN (gdk_button_event_get_button (event), 4) - 1)))
             == 0)
    return GDK_EVENT_PROPAGATE;

  gdk_event_get_position (event, &at.x, &at.y);
  gtk_native_get_surface_transform (native, &origin.x, &origin.y);
  if (gtk_widget_compute_point (GTK_WIDGET (native), GTK_WIDGET (self),
                                &GRAPHENE_POINT_INIT ((float) (at.x - origin.x), (float) (at.y - origin.y)),
                                &point))
    press (self, gdk_button_event_get_button (event), (LlkPoint){ point.x, point.y },
           gdk_event_get_time (event));
  return GDK_EVENT_STOP;
}

static void
on_motion (LlkBoardArea *self, double x, double y)
{
  llk_board_area_send (self, &(LlkInput){ .type = LLK_INPUT_MOTION, .point = { x, y } });
}

static void
on_leave (LlkBoardArea *self)
{
  llk_board_area_send (self, &(LlkInput){ .type = LLK_INPUT_LEAVE });
}

static void
on_table_changed (LlkBoardArea *self)
{
  g_clear_pointer (&self->table, cairo_surface_destroy);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
read_pace (LlkBoardArea *self)
{
  static const struct
  {
    const char *id;
    double pace;
  } speeds[] = { { "slow", 1.6 }, { "normal", 1 }, { "fast", 0.55 }, { "off", 0 } };
  g_autofree char *id = g_settings_get_string (self->settings, "animation-speed");

  for (guint i = 0; i < G_N_ELEMENTS (speeds); i++)
    if (g_str_equal (speeds[i].id, id))
      self->pace = speeds[i].pace;
}

static void
llk_board_area_finalize (GObject *object)
{
  LlkBoardArea *self = LLK_BOARD_AREA (object);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_clear_pointer (&self->view, llk_view_free);
  g_clear_pointer (&self->table, cairo_surface_destroy);
  g_object_unref (self->settings);
  g_array_unref (self->queue);
  G_OBJECT_CLASS (llk_board_area_parent_class)->finalize (object);
}

static void
llk_board_area_class_init (LlkBoardAreaClass *klass)
{
  const GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = llk_board_area_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);

  signals[MOVE_REQUESTED] = g_signal_new ("move-requested", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SAID] = g_signal_new ("said", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                                G_TYPE_INT, G_TYPE_STRING);
  signals[PRESSED] = g_signal_new ("pressed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[CELLS_CHANGED] =
      g_signal_new ("cells-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
llk_board_area_init (LlkBoardArea *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *legacy = gtk_event_controller_legacy_new ();

  self->queue = g_array_new (FALSE, FALSE, sizeof (LlkInput));

  self->settings = llk_settings_new (NULL);
  g_signal_connect_object (self->settings, "changed::table", G_CALLBACK (on_table_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::animation-speed", G_CALLBACK (read_pace), self,
                           G_CONNECT_SWAPPED);
  read_pace (self);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));

  gtk_event_controller_set_propagation_phase (legacy, GTK_PHASE_CAPTURE);
  g_signal_connect (legacy, "event", G_CALLBACK (on_event), self);
  gtk_widget_add_controller (GTK_WIDGET (self), legacy);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);

  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
