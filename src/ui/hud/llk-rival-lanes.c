#include "ui/hud/llk-rival-lanes.h"

#include "paint/llk-emblem.h"
#include "ui/system/llk-accessible-name.h"

#include <glib/gi18n.h>
#include <math.h>

#define LONGEST 900
#define OWN_COLOR 0xffd460
#define RIVAL_COLOR 0x7fd6ff

static const LlkSummary *
get_own (LlkSession *session)
{
  return &llk_board_get_match (llk_session_get_board (session))->summary;
}

/* The leader's runner is a star, so that colour says nothing alone. */
static void
draw_lane (cairo_t *cr, LlkRect lane, const char *name, const LlkSummary *summary, gboolean leads,
           LlkColor color)
{
  const double unit = lane.height;
  const double names = fmin (lane.width * 0.3, unit * 6);
  const double y = lane.y + unit / 2;
  LlkRect way = { lane.x + names + unit * 0.7, y - unit * 0.16, lane.width - names - unit * 1.3,
                  unit * 0.32 };
  g_autofree char *count = g_strdup_printf ("%u", summary->done);
  LlkPoint runner;

  llk_draw_set_color (cr, color, 1);
  llk_draw_label (cr, name, (LlkPoint){ lane.x + (names - unit * 1.4) / 2, y }, unit * 0.62,
                  names - unit * 1.6);
  llk_draw_label (cr, count, (LlkPoint){ lane.x + names - unit * 0.6, y }, unit * 0.68, unit * 1.4);
  llk_draw_fill_rounded (cr, way, way.height / 2, 0xffffff, 0.16);
  way.width *= (double) summary->done / summary->goal;
  runner = (LlkPoint){ way.x + way.width, y };
  if (way.width > way.height)
    llk_draw_fill_rounded (cr, way, way.height / 2, color, 1);
  if (leads)
    llk_draw_star (cr, runner, unit * 0.56, unit * 0.27, 5, 0);
  else
    llk_draw_circle (cr, runner, unit * 0.3);
  llk_draw_stroke_preserve (cr, unit * 0.14, 0x0b2428, 1);
  llk_draw_fill (cr, color, 1);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer session)
{
  LlkRace *race = llk_session_get_race (session);
  const LlkMatch *rival = llk_race_get_rival (race);
  const LlkRaceResult result = llk_race_get_result (race);
  const double length = fmin (width - 8, LONGEST);
  LlkRect lane = { (width - length) / 2, height * 0.06, length - height * 0.85, height * 0.44 };
  const LlkSummary *own;

  if (rival == NULL)
    return;
  own = get_own (session);
  draw_lane (cr, lane, C_ ("racer", "You"), own,
             result == LLK_RACE_OPEN ? own->done > rival->summary.done : result != LLK_RACE_LOST, OWN_COLOR);
  lane.y += lane.height;
  draw_lane (cr, lane, llk_race_get_name (race), &rival->summary,
             result == LLK_RACE_OPEN ? rival->summary.done > own->done : result != LLK_RACE_WON, RIVAL_COLOR);
  llk_emblem_flag (cr, (LlkPoint){ lane.x + lane.width + height * 0.42, height / 2.0 }, height * 0.4);
}

char *
llk_rival_lanes_describe (LlkSession *session)
{
  LlkRace *race = llk_session_get_race (session);

  /* Translators: how far two racers have come; %s is the rival's name. */
  return g_strdup_printf (_ ("You: %u of %u. %s: %u."), get_own (session)->done, get_own (session)->goal,
                          llk_race_get_name (race), llk_race_get_rival (race)->summary.done);
}

void
llk_rival_lanes_update (GtkWidget *lanes, LlkSession *session)
{
  g_autofree char *text = llk_rival_lanes_describe (session);
  g_autofree char *print =
      g_strdup_printf ("%s %d", text, llk_race_get_result (llk_session_get_race (session)));

  (llk_race_is_close (llk_session_get_race (session)) ? gtk_widget_add_css_class
                                                      : gtk_widget_remove_css_class) (lanes, "close-finish");
  if (g_strcmp0 (print, g_object_get_data (G_OBJECT (lanes), "llk-print")) == 0)
    return;
  g_object_set_data_full (G_OBJECT (lanes), "llk-print", g_steal_pointer (&print), g_free);
  llk_accessible_name_set (lanes, text);
  gtk_widget_queue_draw (lanes);
}

GtkWidget *
llk_rival_lanes_new (LlkSession *session)
{
  GtkWidget *lanes = g_object_new (GTK_TYPE_DRAWING_AREA, "css-name", "lanes", "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (lanes), draw, session, NULL);
  return lanes;
}
