/* The Journey's new ideas, each as a board before and after one move. The rules themselves make the move. */

#include "games/link/board/llk-link-movement.h"
#include "games/link/formats/llk-link-file.h"
#include "games/link/play/llk-link-journey.h"
#include "games/link/view/llk-link-view.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct
{
  const char *chapter;
  const char *title;
  const char *text;
  const char *board; /* as a file, where 1 is the pair to link; NULL for the picture of the rule */
} Lesson;

static const Lesson lessons[] = {
  { "meadow", N_ ("Linking"), N_ ("Link two equal tiles with a line of at most two turns"), NULL },
  { "garden", N_ ("Stones"), N_ ("A line must go round a stone"), ". . .\n1 * 1\n2 * 3" },
  { "falls", N_ ("Falling Tiles"), N_ ("After each link, the tiles fall into the gaps"),
    "rule: down\n2 3 .\n4 5 6\n1 1 2" },
  { "glacier", N_ ("Ice"), N_ ("Ice melts when a tile beside it is linked"),
    "ice: 1 2\nice: 2 2\nice: 3 2\n1 1 2\n3 4 5\n6 2 3" },
  { "dunes", N_ ("Sliding Tiles"), N_ ("After each link, the tiles slide the way of the arrows"),
    "rule: left\n1 2 3\n1 4 5\n6 2 ." },
  { "wall", N_ ("Locks"), N_ ("Locks open when every tile with a key is linked"),
    "key: 1 1\nlock: 1 3\nlock: 2 3\nlock: 3 3\n1 . 1\n. . .\n2 3 4" },
  { "lake", N_ ("Apart and Together"), N_ ("Each half of the board slides its own way"),
    "rule: apart-h\n1 6 2 1\n2 3 4 5\n3 4 5 6" },
  { "festival", N_ ("Fuses"), N_ ("Link a tile with a fuse before its moves run out"),
    "fuse: 2 2 3\n1 1 3\n4 2 5\n6 3 2" },
  { "grove", N_ ("A Closed Border"), N_ ("Lines can no longer go round the outside"),
    "outside: no\n1 2 1\n. . .\n3 4 2" },
};

/* A chapter with no lesson of its own has the first. */
static const Lesson *
find_lesson (int level)
{
  const char *chapter = llk_link_journey_get_chapter (level).id;

  for (gsize i = 0; i < G_N_ELEMENTS (lessons); i++)
    if (g_str_equal (lessons[i].chapter, chapter))
      return &lessons[i];
  return lessons;
}

LlkCaption
llk_link_describe_lesson (int level)
{
  const Lesson *lesson = find_lesson (level);

  return (LlkCaption){ g_strdup (_ (lesson->title)), g_strdup (_ (lesson->text)) };
}

static void
draw_link (cairo_t *cr, const LlkLinkField *field, const LlkGrid *grid, LlkLinkPair pair)
{
  const LlkRect reach = llk_rect_inset (llk_grid_bounds (grid), -grid->cell_width * 0.2);
  LlkPoint points[4];
  LlkLinkPath path = { 0 };

  llk_link_find_path (field, pair.from, pair.to, &path);
  for (guint i = 0; i < path.n_points; i++)
    {
      const LlkPoint at = llk_rect_center (llk_grid_rect (grid, path.points[i].column, path.points[i].row));

      points[i] = (LlkPoint){ CLAMP (at.x, reach.x, reach.x + reach.width),
                              CLAMP (at.y, reach.y, reach.y + reach.height) };
    }
  llk_link_draw_beam (cr, points, path.n_points, grid->cell_width * 0.11);
}

/* Tiles of the @lit kind stand out. */
void
llk_link_view_draw_example (const LlkLinkView *self, cairo_t *cr, const LlkLinkField *field,
                            const LlkGrid *grid, LlkLinkKind lit)
{
  g_autoptr (LlkTiles) tiles = llk_link_view_new_tiles (self, grid->cell_width, grid->cell_height);

  for (int i = 0; i < field->width * field->height; i++)
    {
      const LlkCell cell = llk_link_field_cell (field, i);
      const LlkRect rect = llk_grid_rect (grid, cell.column, cell.row);
      const LlkLinkKind kind = field->kinds[i];
      const LlkTileStyle style = kind == lit ? LLK_TILE_SELECTED : LLK_TILE_PLAIN;

      if (kind != LLK_LINK_EMPTY)
        llk_stamp_draw (
            llk_tiles_get_stamp (tiles, llk_link_is_tile (kind) ? llk_link_view_get_face (self, kind) : 0,
                                 llk_link_is_tile (kind) ? style : LLK_TILE_STONE,
                                 (LlkPoint){ rect.x, rect.y }, 1),
            cr);
      llk_link_draw_mark (cr, llk_link_field_get_mark (field, cell), rect, llk_link_is_tile (kind));
    }
}

static LlkLinkKind
find_pair (const LlkLinkFile *file, LlkLinkPair *pair)
{
  guint index = 0;

  g_ptr_array_find_with_equal_func (file->words, "1", g_str_equal, &index);
  for (int i = 0; i < file->field->width * file->field->height; i++)
    if (file->field->kinds[i] == index + 1)
      *pair = (LlkLinkPair){ pair->to, llk_link_field_cell (file->field, i) };
  return (LlkLinkKind) (index + 1);
}

gboolean
llk_link_view_draw_lesson (const LlkLinkView *self, cairo_t *cr, LlkRect area)
{
  const char *board = find_lesson (self->state->level)->board;
  g_autoptr (GBytes) bytes = board != NULL ? g_bytes_new_static (board, strlen (board)) : NULL;
  g_autoptr (LlkLinkFile) file = bytes != NULL ? llk_link_file_parse (bytes, NULL) : NULL;
  const LlkPoint center = llk_rect_center (area);
  LlkLinkPair pair = { 0 };
  LlkLinkField *field;
  LlkLinkKind lit;
  double unit;

  if (file == NULL)
    return FALSE;
  field = file->field;
  lit = find_pair (file, &pair);
  unit = fmax (4, floor (fmin (area.width / (2 * field->width + 3.4), area.height / (field->height + 1.2))));
  for (int side = -1; side <= 1; side += 2)
    {
      const LlkGrid grid = { field->width,
                             field->height,
                             round (center.x
                                    + (side * (field->width / 2.0 + 1.1) - field->width / 2.0) * unit),
                             round (center.y - field->height * unit / 2),
                             unit,
                             unit };

      llk_draw_fill_rounded (cr, llk_rect_inset (llk_grid_bounds (&grid), -unit * 0.5), unit * 0.32, 0x000000,
                             0.35);
      llk_link_draw_edges (cr, field, &grid, self->parent.look.contrast);
      if (side < 0)
        draw_link (cr, field, &grid, pair);
      llk_link_view_draw_example (self, cr, field, &grid, lit);
      if (side < 0)
        llk_link_field_remove (field, pair);
    }
  llk_link_draw_arrow (cr, center, unit * 0.42, 0);
  return TRUE;
}
