#include "ui/map/llk-finale-view.h"

#include "model/activities/llk-level-progress.h"
#include "paint/scenery/llk-finale-art.h"
#include "ui/board/llk-board-area.h"
#include "ui/board/llk-canvas.h"
#include "ui/system/llk-widget-utils.h"

#include <adwaita.h>

struct _LlkFinaleView
{
  GtkWidget parent_instance;

  const LlkLevelPack *pack;
  guint *stars; /* by level */
  LlkFinaleArt *art;
  LlkCanvas *canvas;
  LlkRect place; /* these two are what the art and the canvas were made for */
  LlkLook look;
  LlkSpan span; /* zeros until the first frame */
};

G_DEFINE_FINAL_TYPE (LlkFinaleView, llk_finale_view, GTK_TYPE_WIDGET)

static void
drop_pictures (LlkFinaleView *self)
{
  g_clear_pointer (&self->canvas, llk_canvas_free);
  g_clear_pointer (&self->art, llk_finale_art_free);
}

static void
make_pictures (LlkFinaleView *self, LlkLook look, LlkRect place)
{
  cairo_surface_t *backdrop = llk_draw_new_image (look.width + 2, look.height + 2, look.scale);
  cairo_t *cr = cairo_create (backdrop);

  drop_pictures (self);
  self->art = llk_finale_art_new (self->pack, self->stars, (LlkRect){ 0, 0, look.width, look.height },
                                  look.scale, look.contrast);
  llk_finale_art_paint_backdrop (self->art, cr);
  cairo_destroy (cr);
  self->canvas = llk_canvas_new (backdrop, place);
  self->look = look;
  self->place = place;
}

/* The frame that it asks for is drawn later, so the last one shows the end. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_draw (widget);
  return g_get_monotonic_time () < llk_span_end (LLK_FINALE_VIEW (widget)->span);
}

static void
start (LlkFinaleView *self)
{
  self->span = llk_span_new (g_get_monotonic_time (), 0, LLK_FINALE_ART_MS,
                             llk_board_area_read_pace (GTK_WIDGET (self)));
  if (self->span.length > 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
llk_finale_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LlkFinaleView *self = LLK_FINALE_VIEW (widget);
  const LlkLook look = llk_board_area_get_look (widget);
  const LlkRect place = llk_widget_get_place (widget);
  LlkDisplayList *display_list = llk_display_list_new (look.scale);

  if (self->canvas == NULL || !llk_rect_equal (place, self->place) || look.scale != self->look.scale
      || look.contrast != self->look.contrast)
    make_pictures (self, look, place);
  if (self->span.start == 0)
    start (self);
  llk_finale_art_draw (self->art, display_list, llk_span_progress (self->span, g_get_monotonic_time ()));
  llk_canvas_show (self->canvas, display_list, snapshot);
}

void
llk_finale_view_set_activity (LlkFinaleView *self, LlkActivity *activity)
{
  self->pack = activity->rules->get_levels ();
  self->stars = g_new (guint, self->pack->n_levels);
  for (int level = 1; level <= self->pack->n_levels; level++)
    self->stars[level - 1] = llk_level_progress_get (activity, level).n_stars;
}

static void
llk_finale_view_finalize (GObject *object)
{
  drop_pictures (LLK_FINALE_VIEW (object));
  g_free (LLK_FINALE_VIEW (object)->stars);
  G_OBJECT_CLASS (llk_finale_view_parent_class)->finalize (object);
}

static void
llk_finale_view_class_init (LlkFinaleViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_finale_view_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = llk_finale_view_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
llk_finale_view_init (LlkFinaleView *self)
{
  g_signal_connect (self, "realize", G_CALLBACK (llk_widget_follow_scale), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
