#include "ui/spectator/llk-seat-board.h"

#include "core/llk-text.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>

#define LOWEST_BANNER 20
#define HIGHEST_BANNER 96

struct _LlkSeatBoard
{
  GtkWidget parent_instance;
  GtkWidget *banner;
  LlkBoardPane *pane;
  GtkWidget *stamp;
  LlkSeatBanner shown; /* its texts are in the next */
  GStringChunk *texts;
};

G_DEFINE_FINAL_TYPE (LlkSeatBoard, llk_seat_board, GTK_TYPE_WIDGET)

LlkBoardPane *
llk_seat_board_get_pane (LlkSeatBoard *self)
{
  return self->pane;
}

char *
llk_seat_board_describe (LlkSeatBoard *self)
{
  const LlkSeatBanner *shown = &self->shown;

  return LLK_JOIN (", ", shown->name, shown->figure, shown->stamp,
                   shown->leads && shown->progress < 1 ? _ ("In the Lead") : NULL);
}

static gboolean
are_equal (const LlkSeatBanner *one, const LlkSeatBanner *other)
{
  return g_strcmp0 (one->name, other->name) == 0 && g_strcmp0 (one->figure, other->figure) == 0
         && g_strcmp0 (one->stamp, other->stamp) == 0 && one->is_computer == other->is_computer
         && one->color == other->color && one->progress == other->progress && one->leads == other->leads;
}

void
llk_seat_board_show (LlkSeatBoard *self, const LlkSeatBanner *banner)
{
  g_autofree char *words = NULL;

  gtk_widget_set_visible (self->banner, TRUE);
  if (are_equal (banner, &self->shown))
    return;

  g_string_chunk_clear (self->texts);
  self->shown = *banner;
  self->shown.name = g_string_chunk_insert (self->texts, banner->name);
  self->shown.figure = g_string_chunk_insert (self->texts, banner->figure);
  if (banner->stamp != NULL)
    self->shown.stamp = g_string_chunk_insert (self->texts, banner->stamp);

  words = llk_seat_board_describe (self);
  llk_accessible_name_set (GTK_WIDGET (self), words);
  gtk_widget_queue_draw (self->banner);
  gtk_widget_queue_draw (self->stamp);
  gtk_widget_set_visible (self->stamp, banner->stamp != NULL);
}

void
llk_seat_board_show_bare (LlkSeatBoard *self, const char *name)
{
  self->shown = (LlkSeatBanner){ NULL };
  gtk_widget_set_visible (self->banner, FALSE);
  gtk_widget_set_visible (self->stamp, FALSE);
  llk_accessible_name_set (GTK_WIDGET (self), name);
}

static void
draw_banner (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  llk_seat_banner_draw (&LLK_SEAT_BOARD (self)->shown, cr, (LlkRect){ 0, 0, width, height });
}

static void
draw_stamp (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  llk_seat_banner_draw_stamp (&LLK_SEAT_BOARD (self)->shown, cr, (LlkRect){ 0, 0, width, height });
}

int
llk_seat_board_measure_banner (int width, int height)
{
  return CLAMP (MIN (width / 9, height / 6), LOWEST_BANNER, HIGHEST_BANNER);
}

static void
llk_seat_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const LlkSeatBoard *self = LLK_SEAT_BOARD (widget);
  const int top = gtk_widget_get_visible (self->banner) ? llk_seat_board_measure_banner (width, height) : 0;
  const GtkAllocation board = { 0, top, width, height - top };

  llk_widget_put (self->banner, (GtkAllocation){ 0, 0, width, top });
  llk_widget_put (GTK_WIDGET (self->pane), board);
  llk_widget_put (self->stamp, board);
}

static void
llk_seat_board_dispose (GObject *object)
{
  llk_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (llk_seat_board_parent_class)->dispose (object);
}

static void
llk_seat_board_finalize (GObject *object)
{
  g_string_chunk_free (LLK_SEAT_BOARD (object)->texts);
  G_OBJECT_CLASS (llk_seat_board_parent_class)->finalize (object);
}

static void
llk_seat_board_class_init (LlkSeatBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_seat_board_dispose;
  G_OBJECT_CLASS (klass)->finalize = llk_seat_board_finalize;
  widget_class->size_allocate = llk_seat_board_size_allocate;
  g_type_ensure (LLK_TYPE_BOARD_PANE);
  gtk_widget_class_set_css_name (widget_class, "seatboard");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "seat-board.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkSeatBoard, banner);
  gtk_widget_class_bind_template_child (widget_class, LlkSeatBoard, pane);
  gtk_widget_class_bind_template_child (widget_class, LlkSeatBoard, stamp);
}

static void
llk_seat_board_init (LlkSeatBoard *self)
{
  self->texts = g_string_chunk_new (256);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->banner), draw_banner, self, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->stamp), draw_stamp, self, NULL);
}

LlkSeatBoard *
llk_seat_board_new (const LlkGame *game, GSettings *settings)
{
  LlkSeatBoard *self = g_object_new (LLK_TYPE_SEAT_BOARD, NULL);

  llk_board_pane_set_miniature (self->pane, game, settings);
  return self;
}
