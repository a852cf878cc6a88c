#include "ui/pictures/llk-tile-preview.h"

#include "paint/themes/llk-tiles.h"
#include "ui/board/llk-board-area.h"

#include <math.h>

/* The room for the shadow, as a fraction of the cell. */
#define MARGIN 0.06

#define EASY_COLUMNS 12
#define EASY_ROWS 7

struct _LlkTilePreview
{
  GtkDrawingArea parent_instance;
  LlkTheme *theme; /* of one face */
  LlkPoint cell;
};

G_DEFINE_FINAL_TYPE (LlkTilePreview, llk_tile_preview, GTK_TYPE_DRAWING_AREA)

/* A lesson has a board too, so the widest is taken. */
static void
find_board (GtkWidget *widget, const LlkView **widest)
{
  const LlkView *view = LLK_IS_BOARD_AREA (widget) ? llk_board_area_get_view (LLK_BOARD_AREA (widget)) : NULL;

  if (view != NULL && !view->look.is_miniature
      && view->look.width > (*widest != NULL ? (*widest)->look.width : 0))
    *widest = view;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      find_board (child, widest);
}

LlkPoint
llk_tile_preview_measure_cell (GtkWidget *window)
{
  const LlkRect area = { 0, 0, gtk_widget_get_width (window), gtk_widget_get_height (window) };
  const LlkGridStyle style = { LLK_TILE_MIN_ASPECT, 1, area.width, .ring = 0.3, .may_turn = TRUE };
  const LlkView *view = NULL;
  LlkGrid grid;

  find_board (window, &view);
  grid =
      view != NULL ? view->klass->get_grid (view) : llk_grid_fit (EASY_COLUMNS, EASY_ROWS, area, 1, &style);

  /* The theme in use may have taller tiles than the player's own will. */
  return (LlkPoint){ grid.cell_width, fmin (grid.cell_height, ceil (grid.cell_width / LLK_TILE_MIN_ASPECT)) };
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const LlkTilePreview *self = LLK_TILE_PREVIEW (area);
  const LlkLook look = llk_board_area_get_look (GTK_WIDGET (area));
  const LlkPoint corner = { floor ((width - self->cell.x) / 2), floor ((height - self->cell.y) / 2) };
  g_autoptr (LlkTiles) tiles =
      llk_tiles_new (self->theme, self->cell.x, self->cell.y, look.scale, look.contrast);

  llk_stamp_draw (llk_tiles_get_stamp (tiles, 0, LLK_TILE_PLAIN, corner, 1), cr);
}

void
llk_tile_preview_show (LlkTilePreview *self, cairo_surface_t *face, LlkPictureTraits traits, LlkPoint cell)
{
  GtkDrawingArea *area = GTK_DRAWING_AREA (self);

  g_clear_pointer (&self->theme, llk_theme_free);
  self->theme = llk_theme_new ();
  self->cell = cell;
  llk_theme_add_bitmap (self->theme, "", face, (traits & LLK_PICTURE_PHOTO) != 0);
  gtk_drawing_area_set_content_width (area, (int) ceil (cell.x * (1 + 2 * MARGIN)));
  gtk_drawing_area_set_content_height (area, (int) ceil (cell.y * (1 + 2 * MARGIN)));
  gtk_drawing_area_set_draw_func (area, draw, NULL, NULL);
}

static void
llk_tile_preview_finalize (GObject *object)
{
  g_clear_pointer (&LLK_TILE_PREVIEW (object)->theme, llk_theme_free);
  G_OBJECT_CLASS (llk_tile_preview_parent_class)->finalize (object);
}

static void
llk_tile_preview_class_init (LlkTilePreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = llk_tile_preview_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
llk_tile_preview_init (LlkTilePreview *self)
{
}
