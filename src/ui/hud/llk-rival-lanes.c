#include "ui/hud/llk-rival-lanes.h"

#include "paint/llk-emblem.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"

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

/* The leader's runner is a star, so that colour is not the only sign. */
static void
draw_lane (cairo_t *cr, LlkRect lane, const char *name, const LlkSummary *summary, gboolean leads,
           LlkColor color)
{
  const double unit = lane.height;
  const double names = fmin (lane.width * 0.45, unit * 6.5);
  const double y = lane.y + unit / 2;
  LlkRect bar = { lane.x + names + unit * 0.7, y - unit * 0.16, lane.width - names - unit * 1.3,
                  unit * 0.32 };
  g_autofree char *count = g_strdup_printf ("%u", summary->done);
  LlkPoint runner;

  llk_draw_set_color (cr, color, 1);
  llk_draw_label (cr, name, (LlkPoint){ lane.x + (names - unit * 1.4) / 2, y }, unit * 0.62,
                  names - unit * 1.6);
  llk_draw_label (cr, count, (LlkPoint){ lane.x + names - unit * 0.6, y }, unit * 0.68, unit * 1.4);
  llk_draw_fill_rounded (cr, bar, bar.height / 2, 0xffffff, 0.16);
  bar.width *= (double) summary->done / summary->goal;
  runner = (LlkPoint){ bar.x + bar.width, y };
  if (bar.width > bar.height)
    llk_draw_fill_rounded (cr, bar, bar.height / 2, color, 1);
  if (leads)
    llk_draw_star (cr, runner, unit * 0.56, unit * 0.27, 5, 0);
  else
    llk_draw_circle (cr, runner, unit * 0.3);
  llk_draw_stroke_preserve (cr, unit * 0.14, 0x0b2428, 1);
  llk_draw_fill (cr, color, 1);
}

static guint
count_rivals (LlkSession *session)
{
  return g_list_model_get_n_items (G_LIST_MODEL (llk_session_get_rivals (session)));
}

/* The session's list keeps it. */
static const LlkRival *
get_rival (LlkSession *session, guint index)
{
  g_autoptr (LlkRival) rival = g_list_model_get_item (G_LIST_MODEL (llk_session_get_rivals (session)), index);

  return rival;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer session)
{
  const guint n_rivals = count_rivals (session);
  const double length = fmin (width - 8, LONGEST);
  const LlkRect first = { (width - length) / 2, height * 0.06, length - height * 0.85,
                          height * 0.88 / (n_rivals + 1) };
  LlkRect lane = first;
  gboolean player_leads = TRUE;

  if (n_rivals == 0)
    return;
  for (guint i = 0; i < n_rivals; i++)
    {
      const LlkRival *rival = get_rival (session, i);
      const gboolean is_open = rival->contest == LLK_CONTEST_OPEN;
      const int lead = (int) get_own (session)->done - (int) rival->match->summary.done;

      lane.y += lane.height;
      player_leads &= is_open ? lead > 0 : rival->contest != LLK_CONTEST_LOST;
      draw_lane (cr, lane, rival->name, &rival->match->summary,
                 is_open ? lead < 0 : rival->contest != LLK_CONTEST_WON, RIVAL_COLOR);
    }
  draw_lane (cr, first, C_ ("racer", "You"), get_own (session), player_leads, OWN_COLOR);
  llk_emblem_flag (cr, (LlkPoint){ lane.x + lane.width + height * 0.42, height / 2.0 }, height * 0.4);
}

char *
llk_rival_lanes_describe (LlkSession *session)
{
  if (count_rivals (session) == 0)
    return g_strdup ("");
  /* Translators: how far two racers have come; %s is the rival's name. */
  return g_strdup_printf (_ ("You: %u of %u. %s: %u."), get_own (session)->done, get_own (session)->goal,
                          get_rival (session, 0)->name, get_rival (session, 0)->match->summary.done);
}

void
llk_rival_lanes_update (GtkWidget *lanes, LlkSession *session)
{
  const LlkRival *rival = get_rival (session, 0);
  g_autofree char *text = llk_rival_lanes_describe (session);
  g_autofree char *shown = g_strdup_printf ("%s %d", text, rival->contest);

  llk_widget_set_css_class (lanes, "close-finish", rival->is_close);
  if (g_strcmp0 (shown, g_object_get_data (G_OBJECT (lanes), "llk-shown")) == 0)
    return;
  g_object_set_data_full (G_OBJECT (lanes), "llk-shown", g_steal_pointer (&shown), g_free);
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
