#include "ui/hud/llk-overlay-picture.h"

#include "model/activities/llk-level-progress.h"
#include "paint/llk-emblem.h"
#include "paint/llk-room-art.h"
#include "ui/contest/llk-podium-view.h"
#include "ui/system/llk-sound.h"

#include <glib/gi18n.h>
#include <math.h>

#define FIRST_MS 200 /* after the result has opened */
#define APART_MS 340
#define POP_MS 380
#define FRAME_MS 16
#define N_SPARKS 10

struct _LlkOverlayPicture
{
  LlkHudWidget parent_instance;

  gboolean is_victory;
  guint n_stars;
  guint n_heard;
  LlkSpan pops[LLK_MAX_STARS];
  guint timeout_id;
  GtkWidget *podium; /* its one child, after a race */
};

G_DEFINE_FINAL_TYPE (LlkOverlayPicture, llk_overlay_picture, LLK_TYPE_HUD_WIDGET)

static void
draw_star (cairo_t *cr, LlkPoint center, double radius, double t)
{
  if (t < 1)
    llk_emblem_star (cr, center, radius * 0.92, FALSE);
  if (t > 0)
    llk_emblem_star (cr, center, radius * llk_ease_pop (t), TRUE);
  for (int i = 0; t > 0 && t < 1 && i < N_SPARKS; i++)
    {
      const double angle = i * 2 * G_PI / N_SPARKS;
      const double distance = radius * (0.8 + 0.55 * llk_ease_out (t));
      const double size = radius * 0.16 * sin (G_PI * t);

      llk_draw_star (cr, (LlkPoint){ center.x + distance * cos (angle), center.y + distance * sin (angle) },
                     size, size * 0.36, 4, t);
      llk_draw_fill (cr, i % 2 == 0 ? 0xffd84d : 0xffffff, 1);
    }
}

static void
draw_stars (const LlkOverlayPicture *self, cairo_t *cr, int width, int height)
{
  const double radius = fmin (fmin (height * 0.4, 36 + height * 0.17), width * 0.14);

  for (guint i = 0; i < LLK_MAX_STARS; i++)
    {
      const double side = (double) i - 1;

      draw_star (cr,
                 (LlkPoint){ width / 2.0 + side * radius * 2.05, height * 0.5 + fabs (side) * radius * 0.3 },
                 radius * (1 - 0.2 * fabs (side)),
                 i < self->n_stars ? llk_span_progress (self->pops[i], g_get_monotonic_time ()) : 0);
    }
}

static gboolean
on_frame (gpointer data)
{
  LlkOverlayPicture *self = data;
  const gint64 now = g_get_monotonic_time ();

  if (self->n_heard < self->n_stars && now >= self->pops[self->n_heard].start)
    {
      llk_sound_play ("star");
      self->n_heard++;
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (now < llk_span_end (self->pops[self->n_stars - 1]))
    return G_SOURCE_CONTINUE;
  self->timeout_id = 0;
  return G_SOURCE_REMOVE;
}

static void
show_podium (LlkOverlayPicture *self)
{
  const LlkHudWidget *hud = &self->parent_instance;
  const LlkRival *rival = llk_session_get_first_rival (hud->activity->session);
  LlkPodiumStep steps[2];
  gboolean has_lost;

  if (rival == NULL || !llk_hud_has_result (hud->activity))
    {
      g_clear_pointer (&self->podium, gtk_widget_unparent);
      return;
    }
  if (self->podium != NULL)
    return;

  has_lost = rival->contest == LLK_CONTEST_LOST;
  steps[has_lost] = (LlkPodiumStep){ C_ ("racer", "You"), FALSE, llk_seat_color (1), 1 + has_lost };
  steps[!has_lost] = (LlkPodiumStep){ rival->name, rival->is_computer, llk_seat_color (2),
                                      1 + (rival->contest == LLK_CONTEST_WON) };
  self->podium = g_object_new (LLK_TYPE_PODIUM_VIEW, NULL);
  llk_podium_view_show (LLK_PODIUM_VIEW (self->podium), steps, 2, FALSE,
                        llk_board_pane_get_view (hud->pane)->look.pace);
  gtk_widget_set_parent (self->podium, GTK_WIDGET (self));
}

static void
llk_overlay_picture_update (LlkHudWidget *hud)
{
  LlkOverlayPicture *self = LLK_OVERLAY_PICTURE (hud);
  g_auto (LlkResultText) result = llk_hud_get_result (hud->activity);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  self->is_victory = result.is_victory;
  self->n_stars = result.n_stars;
  self->n_heard = 0;
  show_podium (self);
  for (guint i = 0; i < self->n_stars; i++)
    self->pops[i] = llk_span_new (g_get_monotonic_time (), FIRST_MS + i * APART_MS, POP_MS,
                                  llk_board_pane_get_view (hud->pane)->look.pace);
  if (self->n_stars > 0)
    self->timeout_id = g_timeout_add (FRAME_MS, on_frame, self);
}

/* GTK would replay the drawing in each frame of a result's opening, so it gets an image. */
static void
draw_scene (LlkView *view, LlkScene scene, cairo_t *cr, int width, int height)
{
  g_autoptr (cairo_surface_t) image = llk_draw_new_image (width, height, view->look.scale);
  g_autoptr (cairo_t) inner = cairo_create (image);

  view->klass->illustrate (view, scene, inner, (LlkRect){ 0, 0, width, height });
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
}

static void
llk_overlay_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const LlkOverlayPicture *self = LLK_OVERLAY_PICTURE (widget);
  LlkActivity *activity = self->parent_instance.activity;
  LlkView *view = llk_board_pane_get_view (self->parent_instance.pane);
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height);
  g_autoptr (cairo_t) cr = NULL;
  LlkScene scene;

  if (self->podium != NULL)
    gtk_widget_snapshot_child (widget, self->podium, snapshot);
  if (self->podium != NULL || view == NULL || width == 0 || height == 0)
    return;
  /* A star overshoots as it pops, and throws sparks. */
  graphene_rect_inset (&bounds, -(float) height / 4, -(float) height / 4);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  scene = llk_hud_get_scene (activity);
  if (scene == LLK_SCENE_WON && !self->is_victory)
    scene = LLK_SCENE_PAUSED; /* the plain picture */
  if (self->n_stars > 0)
    draw_stars (self, cr, width, height);
  else
    draw_scene (view, scene, cr, width, height);
}

static void
llk_overlay_picture_dispose (GObject *object)
{
  g_clear_handle_id (&LLK_OVERLAY_PICTURE (object)->timeout_id, g_source_remove);
  G_OBJECT_CLASS (llk_overlay_picture_parent_class)->dispose (object);
}

static void
llk_overlay_picture_class_init (LlkOverlayPictureClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = llk_overlay_picture_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = llk_overlay_picture_snapshot;
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BIN_LAYOUT);
  klass->parent_class.update = llk_overlay_picture_update;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
llk_overlay_picture_init (LlkOverlayPicture *self)
{
}
