#include "ui/screens/llk-review-timeline.h"

#include "core/llk-signal.h"
#include "paint/llk-draw.h"

#include <math.h>

#define TRACK_HEIGHT 8
#define MARK_RADIUS 7.5
#define HATCH_PITCH 7

struct _LlkReviewTimeline
{
  GtkDrawingArea parent_instance;

  GtkRange *slider;
  LlkReplay *replay;
  LlkReview *review;
};

G_DEFINE_FINAL_TYPE (LlkReviewTimeline, llk_review_timeline, GTK_TYPE_DRAWING_AREA)

static guint picked_signal;

static LlkRect
get_track (LlkReviewTimeline *self)
{
  graphene_point_t corner = { 0 };
  GdkRectangle trough;

  gtk_range_get_range_rect (self->slider, &trough);
  g_warn_if_fail (gtk_widget_compute_point (GTK_WIDGET (self->slider), GTK_WIDGET (self),
                                            &GRAPHENE_POINT_INIT (trough.x, trough.y), &corner));
  return (LlkRect){ corner.x, round (corner.y + (trough.height - TRACK_HEIGHT) / 2.0), trough.width,
                    TRACK_HEIGHT };
}

static double
locate (LlkReviewTimeline *self, LlkRect track, guint position)
{
  return track.x
         + track.width * (double) llk_replay_locate (self->replay, position)
               / (double) MAX (1, llk_replay_get_length (self->replay));
}

/* What is lost is hatched, so that colour is not the only sign. */
static void
draw_stretch (cairo_t *cr, LlkRect stretch, LlkVerdict verdict)
{
  cairo_save (cr);
  cairo_rectangle (cr, stretch.x, stretch.y, stretch.width, stretch.height);
  cairo_clip (cr);
  llk_draw_set_color (cr, verdict == LLK_VERDICT_LOST ? 0xd7261c : 0x26a269, 1);
  cairo_paint (cr);
  for (int i = 0; verdict == LLK_VERDICT_LOST && i * HATCH_PITCH < stretch.width + stretch.height; i++)
    {
      cairo_move_to (cr, stretch.x + i * HATCH_PITCH, stretch.y);
      cairo_rel_line_to (cr, -stretch.height, stretch.height);
    }
  llk_draw_stroke (cr, 1.6, 0xffffff, 0.6);
  cairo_restore (cr);
}

/* A cross for a mistake, and a clock for a search. */
static void
draw_mark (cairo_t *cr, double x, LlkNoteType type)
{
  const LlkPoint at = { x, MARK_RADIUS + 1 };
  const double arm = MARK_RADIUS * 0.55;

  llk_draw_circle (cr, at, MARK_RADIUS);
  cairo_move_to (cr, x - arm, at.y + MARK_RADIUS * 0.7);
  cairo_line_to (cr, x + arm, at.y + MARK_RADIUS * 0.7);
  cairo_line_to (cr, x, at.y + MARK_RADIUS * 1.6);
  llk_draw_fill (cr, type == LLK_NOTE_MISTAKE ? 0xd7261c : 0xf5b211, 1);
  if (type == LLK_NOTE_MISTAKE)
    {
      llk_draw_star (cr, at, MARK_RADIUS * 0.75, MARK_RADIUS * 0.22, 4, G_PI_4);
      llk_draw_fill (cr, 0xffffff, 1);
    }
  else
    {
      llk_draw_polyline (cr, (LlkPoint[]){ { x, at.y - arm }, at, { x + arm * 0.8, at.y + arm * 0.4 } }, 3);
      llk_draw_stroke (cr, 1.6, 0x3d2a00, 1);
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LlkReviewTimeline *self = LLK_REVIEW_TIMELINE (area);
  const GArray *findings = llk_review_get_findings (self->review);
  const guint n_events = llk_replay_count_events (self->replay);
  const LlkRect track = get_track (self);

  cairo_save (cr);
  llk_draw_rounded (cr, track, track.height / 2);
  cairo_clip (cr);
  for (guint first = 0, end = 1; end <= n_events; end++)
    {
      const LlkVerdict verdict = llk_review_get_verdict (self->review, first);
      const double x = round (locate (self, track, first));

      if (end < n_events && llk_review_get_verdict (self->review, end) == verdict)
        continue;
      if (verdict != LLK_VERDICT_UNKNOWN)
        draw_stretch (cr, (LlkRect){ x, track.y, round (locate (self, track, end)) - x, track.height },
                      verdict);
      first = end;
    }
  cairo_restore (cr);
  for (guint i = 0; i < findings->len; i++)
    {
      const LlkFinding *finding = &g_array_index (findings, LlkFinding, i);

      draw_mark (cr, locate (self, track, finding->last + 1), finding->note.type);
    }
}

static void
on_pressed (LlkReviewTimeline *self, int n_press, double x, double y)
{
  const GArray *findings = llk_review_get_findings (self->review);
  const LlkFinding *nearest = NULL;
  double least = MARK_RADIUS * 2;

  for (guint i = 0; i < findings->len; i++)
    {
      const double distance =
          fabs (x - locate (self, get_track (self), g_array_index (findings, LlkFinding, i).last + 1));

      nearest = distance <= least ? &g_array_index (findings, LlkFinding, i) : nearest;
      least = fmin (least, distance);
    }
  if (nearest != NULL)
    g_signal_emit (self, picked_signal, 0, nearest);
}

void
llk_review_timeline_show (LlkReviewTimeline *self, GtkRange *slider, LlkReplay *replay, LlkReview *review)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->slider = slider;
  self->replay = replay;
  self->review = review;
  gtk_widget_add_css_class (GTK_WIDGET (slider), "reviewed");
  gtk_scale_set_has_origin (GTK_SCALE (slider), FALSE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  g_signal_connect_object (review, "changed", G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

static void
llk_review_timeline_class_init (LlkReviewTimelineClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
  picked_signal = llk_signal_new (klass, "picked", G_TYPE_POINTER);
}

static void
llk_review_timeline_init (LlkReviewTimeline *self)
{
}
