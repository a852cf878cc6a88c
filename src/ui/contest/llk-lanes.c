#include "ui/contest/llk-lanes.h"

#include "core/llk-text.h"
#include "paint/llk-emblem.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>
#include <math.h>

#define LONGEST 900 /* a column */
#define MAX_ROWS 3

struct _LlkLanes
{
  GtkDrawingArea parent_instance;
  LlkRacer racers[LLK_MAX_RACERS]; /* with names of its own */
  guint n_racers;
};

G_DEFINE_FINAL_TYPE (LlkLanes, llk_lanes, GTK_TYPE_DRAWING_AREA)

static guint
count_rows (const LlkLanes *self)
{
  return self->n_racers > MAX_ROWS ? (self->n_racers + 1) / 2 : MAX (2, self->n_racers);
}

static LlkRect
get_lane (LlkLanes *self, guint index)
{
  const double width = gtk_widget_get_width (GTK_WIDGET (self));
  const double height = gtk_widget_get_height (GTK_WIDGET (self));
  const guint n_rows = count_rows (self);
  const guint n_columns = self->n_racers > MAX_ROWS ? 2 : 1;
  const guint column = index / n_rows;
  const double length = fmin (width - 8, LONGEST * n_columns);
  const LlkPoint size = { (length - height * 0.85) / n_columns, height * 0.88 / n_rows };

  return (LlkRect){ (width - length) / 2 + column * size.x, height * 0.06 + index % n_rows * size.y, size.x,
                    size.y };
}

static double
get_names_width (LlkRect lane)
{
  return fmin (lane.width * 0.5, lane.height * 7);
}

static LlkRect
get_track (LlkRect lane)
{
  const double unit = lane.height;
  const double names = get_names_width (lane);

  return (LlkRect){ lane.x + names + unit * 0.7, lane.y + unit * 0.34, lane.width - names - unit * 1.3,
                    unit * 0.32 };
}

LlkPoint
llk_lanes_find_runner (LlkLanes *self, guint index)
{
  const LlkRect track = get_track (get_lane (self, index));
  const LlkRacer *racer = &self->racers[index];

  return (LlkPoint){ track.x + track.width * MIN (racer->done, racer->goal) / racer->goal,
                     track.y + track.height / 2 };
}

/* The leader's runner is a star, so that colour is not the only sign. A team's total is a pale bar in each
 * lane. */
static void
draw_lane (LlkLanes *self, cairo_t *cr, guint index)
{
  const LlkRacer *racer = &self->racers[index];
  const LlkColor color = racer->is_away ? llk_color_mix (racer->color, 0x0b2428, 0.55) : racer->color;
  const LlkRect lane = get_lane (self, index);
  const LlkPoint runner = llk_lanes_find_runner (self, index);
  const double unit = lane.height;
  const double names = get_names_width (lane);
  g_autofree char *count = g_strdup_printf ("%u", racer->done);
  LlkRect bar = get_track (lane);

  llk_draw_set_color (cr, color, 1);
  llk_room_art_name (cr, racer->name, (LlkRect){ lane.x, lane.y, names - unit * 1.4, unit },
                     fmax (LLK_ROOM_MIN_TEXT_SIZE, unit * 0.62), TRUE);
  llk_draw_label (cr, count, (LlkPoint){ lane.x + names - unit * 0.6, runner.y }, unit * 0.68, unit * 1.4);

  llk_draw_fill_rounded (cr, bar, bar.height / 2, 0xffffff, 0.16);
  bar.width *= fmin (1, (double) racer->team_done / racer->goal);
  if (bar.width > bar.height)
    llk_draw_fill_rounded (cr, bar, bar.height / 2, 0xffffff, 0.34);
  bar.width = runner.x - bar.x;
  if (bar.width > bar.height)
    llk_draw_fill_rounded (cr, bar, bar.height / 2, color, 1);
  if (racer->leads)
    llk_draw_star (cr, runner, unit * 0.56, unit * 0.27, 5, 0);
  else
    llk_draw_circle (cr, runner, unit * 0.3);
  llk_draw_stroke_preserve (cr, unit * 0.14, 0x0b2428, 1);
  llk_draw_fill (cr, color, 1);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LlkLanes *self = LLK_LANES (area);
  LlkRect last;

  if (self->n_racers == 0)
    return;

  for (guint i = 0; i < self->n_racers; i++)
    draw_lane (self, cr, i);
  last = get_lane (self, self->n_racers - 1);
  llk_emblem_flag (cr, (LlkPoint){ last.x + last.width + height * 0.42, height / 2.0 }, height * 0.4);
}

char *
llk_lanes_describe (const LlkRacer *racers, guint n_racers)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_racers; i++)
    if (i == 0)
      /* Translators: how far a racer has come; %s is "You" or a name. */
      g_string_append_printf (text, _ ("%s: %u of %u."), racers[i].name, racers[i].done, racers[i].goal);
    else
      /* Translators: how far another racer has come; it follows the last sentence, so keep the space if your
       * language has one there. */
      g_string_append_printf (text, _ (" %s: %u."), racers[i].name, racers[i].done);
  return g_string_free (text, FALSE);
}

static gboolean
are_equal (const LlkRacer *one, const LlkRacer *other)
{
  return g_str_equal (one->name, other->name) && one->color == other->color && one->done == other->done
         && one->team_done == other->team_done && one->goal == other->goal && one->leads == other->leads
         && one->is_away == other->is_away;
}

static void
forget_racers (LlkLanes *self)
{
  while (self->n_racers > 0)
    g_free ((char *) self->racers[--self->n_racers].name);
}

void
llk_lanes_show (LlkLanes *self, const LlkRacer *racers, guint n_racers, gboolean is_close)
{
  gboolean differs = n_racers != self->n_racers;
  g_autofree char *text = NULL;

  llk_widget_set_css_class (GTK_WIDGET (self), "close-finish", is_close);
  for (guint i = 0; i < n_racers && !differs; i++)
    differs = !are_equal (&racers[i], &self->racers[i]);
  if (!differs)
    return;

  forget_racers (self);
  for (; self->n_racers < n_racers; self->n_racers++)
    {
      self->racers[self->n_racers] = racers[self->n_racers];
      self->racers[self->n_racers].name = g_strdup (racers[self->n_racers].name);
    }
  text = llk_lanes_describe (racers, n_racers);
  llk_accessible_name_set (GTK_WIDGET (self), text);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
llk_lanes_finalize (GObject *object)
{
  forget_racers (LLK_LANES (object));
  G_OBJECT_CLASS (llk_lanes_parent_class)->finalize (object);
}

static void
llk_lanes_class_init (LlkLanesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_lanes_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "lanes");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
llk_lanes_init (LlkLanes *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}
