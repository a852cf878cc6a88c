#include "ui/room/llk-flights.h"

#include "paint/llk-ease.h"
#include "paint/llk-room-art.h"

#include <math.h>

#define MAX_FLIGHTS 8
#define THROW_MS 420
#define EMOTE_MS 1700
#define ARC 0.22           /* of the distance */
#define RADIUS_SHARE 0.055 /* of the shorter side */

typedef struct
{
  cairo_surface_t *image; /* NULL where there is none */
  gboolean is_emote;
  gboolean moves;
  LlkPoint from;
  LlkPoint to;
  LlkSpan span;
} Flight;

struct _LlkFlights
{
  GtkWidget parent_instance;
  Flight flights[MAX_FLIGHTS];
  guint next;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (LlkFlights, llk_flights, GTK_TYPE_WIDGET)

static double
get_radius (GtkWidget *widget)
{
  return round (
      CLAMP (MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget)) * RADIUS_SHARE, 18, 40));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LlkFlights *self = LLK_FLIGHTS (widget);
  gboolean goes_on = FALSE;

  for (Flight *flight = self->flights; flight < self->flights + MAX_FLIGHTS; flight++)
    if (g_get_monotonic_time () >= llk_span_end (flight->span))
      g_clear_pointer (&flight->image, cairo_surface_destroy);
    else
      goes_on = TRUE;

  gtk_widget_queue_draw (widget);
  if (!goes_on)
    self->tick_id = 0;
  return goes_on;
}

/* Its picture is drawn once, on a disc in the sender's colour. */
static void
add (LlkFlights *self, Flight flight, const char *id, LlkColor color)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const double radius = get_radius (widget);
  const LlkPoint middle = { radius, radius };
  Flight *slot = &self->flights[self->next++ % MAX_FLIGHTS];
  g_autoptr (cairo_t) cr = NULL;

  g_clear_pointer (&slot->image, cairo_surface_destroy);
  *slot = flight;
  slot->image = llk_draw_new_image (2 * radius, 2 * radius, gtk_widget_get_scale_factor (widget));
  cr = cairo_create (slot->image);
  llk_draw_circle (cr, middle, radius * 0.92);
  llk_draw_stroke_preserve (cr, radius * 0.14, 0x14202a, 1);
  llk_draw_fill (cr, color, 1);
  if (flight.is_emote)
    llk_room_art_emote (cr, middle, radius * 0.74, id);
  else
    llk_room_art_prop (cr, middle, radius * 0.7, id);

  if (self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);
}

void
llk_flights_throw (LlkFlights *self, const char *id, LlkColor color, LlkPoint from, LlkPoint to, double pace)
{
  if (pace > 0)
    add (self,
         (Flight){ NULL, FALSE, TRUE, from, to, llk_span_new (g_get_monotonic_time (), 0, THROW_MS, pace) },
         id, color);
}

void
llk_flights_emote (LlkFlights *self, const char *id, LlkColor color, LlkPoint at, double pace)
{
  add (self, (Flight){ NULL, TRUE, pace > 0, at, at, llk_span_new (g_get_monotonic_time (), 0, EMOTE_MS, 1) },
       id, color);
}

/* A prop flies in an arc, and swells away where it lands. An emote pops up, and fades. */
static LlkStamp
get_stamp (GtkWidget *widget, const Flight *flight)
{
  const double t = llk_span_progress (flight->span, g_get_monotonic_time ());
  const double way = llk_ease_out (fmin (1, t / 0.78));
  const double landing = CLAMP ((t - 0.78) / 0.22, 0, 1);
  const double radius = get_radius (widget);
  const double height = hypot (flight->to.x - flight->from.x, flight->to.y - flight->from.y) * ARC;
  const LlkPoint middle = { llk_lerp (flight->from.x, flight->to.x, way),
                            llk_lerp (flight->from.y, flight->to.y, way) - height * sin (G_PI * way) };
  LlkStamp stamp = { flight->image,
                     { CLAMP (middle.x - radius, 0, gtk_widget_get_width (widget) - 2 * radius),
                       fmax (0, middle.y - radius) },
                     1,
                     1 };

  if (!flight->moves)
    return stamp;
  stamp.zoom = flight->is_emote ? llk_ease_pop (fmin (1, t * 6)) : 0.7 + 0.3 * way + 0.6 * landing;
  stamp.alpha = 1 - landing;
  return stamp;
}

static void
llk_flights_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const LlkFlights *self = LLK_FLIGHTS (widget);
  g_autoptr (GskRenderNode) nothing = gsk_container_node_new (NULL, 0);

  /* If this layer's node came and went with the flights, GTK would repaint all that lies under it. */
  gtk_snapshot_append_node (snapshot, nothing);
  for (const Flight *flight = self->flights; flight < self->flights + MAX_FLIGHTS; flight++)
    {
      g_autoptr (cairo_t) cr = NULL;
      LlkStamp stamp;
      LlkRect bounds;

      if (flight->image == NULL)
        continue;
      stamp = get_stamp (widget, flight);
      if (!llk_stamp_shows (stamp))
        continue;
      bounds = llk_stamp_get_bounds (stamp);
      cr = gtk_snapshot_append_cairo (snapshot,
                                      &GRAPHENE_RECT_INIT ((float) bounds.x, (float) bounds.y,
                                                           (float) bounds.width, (float) bounds.height));
      llk_stamp_draw (stamp, cr);
    }
}

static void
llk_flights_finalize (GObject *object)
{
  for (int i = 0; i < MAX_FLIGHTS; i++)
    g_clear_pointer (&LLK_FLIGHTS (object)->flights[i].image, cairo_surface_destroy);
  G_OBJECT_CLASS (llk_flights_parent_class)->finalize (object);
}

static void
llk_flights_class_init (LlkFlightsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_flights_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = llk_flights_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
llk_flights_init (LlkFlights *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}
