#include "editor/llk-editor-view.h"

#include "core/llk-text.h"
#include "games/link/levels/llk-link-first-fill.h"

#include <glib/gi18n.h>
#include <math.h>

#define MIN_CELL 14
#define PREVIEW_ALPHA 0.45
#define PIN_COLOR 0x1560d0

static LlkState *
copy_state (const LlkState *state)
{
  return g_memdup2 (state, sizeof (LlkEditorState));
}

static void
free_state (LlkState *state)
{
  g_free (state);
}

static const LlkRules rules = { .id = "link", .copy = copy_state, .free = free_state };

LlkEditorState
llk_editor_view_make_state (LlkEditor *editor)
{
  return (LlkEditorState){ { &rules }, editor };
}

static void
clear (LlkView *view)
{
  g_clear_object (&((LlkEditorView *) view)->editor);
  llk_link_game.view->clear (view);
}

static void
restyle (LlkView *view, const LlkOptions *style)
{
  llk_link_game.view->restyle (view, style);
}

static void
changed (LlkView *view, const LlkChange *change, const LlkState *before)
{
  LlkEditorView *self = (LlkEditorView *) view;
  const LlkLinkField *field;

  if (g_set_object (&self->editor, ((const LlkEditorState *) change->state)->editor))
    self->hovered = LLK_CELL (-1, -1);
  field = self->editor->draft->field;
  view->cursor =
      LLK_CELL (MIN (view->cursor.column, field->width - 1), MIN (view->cursor.row, field->height - 1));
  view->floor = (guint) field->outside + 2 * self->editor->mirror + 8 * field->rule;
}

static LlkGrid
get_grid (const LlkView *view)
{
  const LlkEditorView *self = (const LlkEditorView *) view;
  const LlkLinkField *field = self->editor->draft->field;
  const double aspect = self->parent.theme->aspect;
  const LlkGridStyle style = { .min_aspect = fmin (1, 0.9 * aspect),
                               .max_aspect = fmax (1, 0.5 + 0.55 * aspect),
                               .max_cell = 120,
                               .ring = 0.42,
                               .min_cell = MIN_CELL };

  return llk_view_fit_grid (view, field->width, field->height, &style);
}

static void
paint_mirror (cairo_t *cr, LlkPoint from, LlkPoint to, double unit)
{
  llk_draw_polyline (cr, (const LlkPoint[]){ from, to }, 2);
  cairo_set_dash (cr, (const double[]){ unit * 0.2, unit * 0.16 }, 2, 0);
  llk_draw_stroke (cr, fmax (2, unit * 0.06), 0xffd460, 1);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
paint_floor (LlkView *view, cairo_t *cr)
{
  const LlkEditor *editor = ((LlkEditorView *) view)->editor;
  const LlkLinkField *field = editor->draft->field;
  const LlkGrid grid = get_grid (view);
  const double unit = fmin (grid.cell_width, grid.cell_height);
  const LlkRect reach = llk_rect_inset (llk_grid_bounds (&grid), -unit * 0.36);
  const LlkPoint middle = llk_rect_center (reach);

  llk_draw_fill_rounded (cr, llk_rect_inset (llk_grid_bounds (&grid), -unit * 0.08), unit * 0.2, 0x000000,
                         0.22);
  for (int row = 0; row < field->height; row++)
    for (int column = 0; column < field->width; column++)
      llk_draw_fill_rounded (cr, llk_rect_inset (llk_grid_rect (&grid, column, row), fmax (1, unit * 0.05)),
                             unit * 0.13, 0xffffff, view->look.contrast ? 0.3 : 0.1);
  llk_link_draw_edges (cr, field, &grid, view->look.contrast);
  if ((editor->mirror & LLK_MIRROR_COLUMNS) != 0)
    paint_mirror (cr, (LlkPoint){ middle.x, reach.y }, (LlkPoint){ middle.x, reach.y + reach.height }, unit);
  if ((editor->mirror & LLK_MIRROR_ROWS) != 0)
    paint_mirror (cr, (LlkPoint){ reach.x, middle.y }, (LlkPoint){ reach.x + reach.width, middle.y }, unit);
}

static LlkStamp
get_tile (const LlkLinkView *self, LlkTiles *tiles, LlkLinkKind kind, LlkPoint corner, double alpha)
{
  if (kind == LLK_LINK_STONE || kind == LLK_DRAFT_BLANK)
    return llk_tiles_get_stamp (tiles, 0, kind == LLK_LINK_STONE ? LLK_TILE_STONE : LLK_TILE_BLANK, corner,
                                alpha);
  return llk_tiles_get_stamp (tiles, llk_link_view_get_face (self, kind), LLK_TILE_PLAIN, corner, alpha);
}

static void
add_cell (LlkLinkView *self, LlkDisplayList *display_list, LlkRect place, LlkLinkKind kind, LlkLinkMark mark,
          double alpha)
{
  if (kind != LLK_LINK_EMPTY)
    llk_display_list_add_stamp (display_list,
                                get_tile (self, self->tiles, kind, (LlkPoint){ place.x, place.y }, alpha));
  if (mark != 0)
    llk_display_list_add_stamp (display_list,
                                llk_link_mark_get_stamp (self->mark_images, mark, llk_link_is_tile (kind),
                                                         place, self->parent.look.scale, alpha));
}

/* The ring alone is hard to see on a blank tile. */
static void
draw_fault (cairo_t *cr, LlkRect top, double radius, double unit)
{
  llk_draw_fill_rounded (cr, top, radius, 0xe0271c, 0.3);
  llk_link_draw_ring (cr, top, radius, unit);
}

/* A dot marks a picture that Fill will keep. */
static void
draw_pin (cairo_t *cr, LlkRect top)
{
  const double radius = fmax (2.5, top.width * 0.1);

  llk_draw_circle (cr, (LlkPoint){ top.x + radius * 1.4, top.y + top.height - radius * 1.4 }, radius);
  llk_draw_stroke_preserve (cr, radius * 0.8, 0xffffff, 1);
  llk_draw_fill (cr, PIN_COLOR, 1);
}

/* What @brush leaves on an empty cell. */
static LlkLinkKind
get_brush_kind (LlkBrush brush)
{
  if (brush.tool == LLK_TOOL_ICE || brush.tool == LLK_TOOL_ERASER)
    return LLK_LINK_EMPTY;
  if (brush.tool == LLK_TOOL_STONE)
    return LLK_LINK_STONE;
  return brush.tool == LLK_TOOL_PICTURE ? brush.kind : LLK_DRAFT_BLANK;
}

/* Shows where a click would draw. */
static void
add_preview (LlkEditorView *self, LlkDisplayList *display_list, const LlkGrid *grid)
{
  const LlkEditor *editor = self->editor;
  LlkCell cells[4];
  const guint n_cells =
      llk_grid_contains (grid, self->hovered) ? llk_editor_reflect (editor, self->hovered, cells) : 0;

  for (guint i = 0; i < n_cells; i++)
    {
      const LlkRect place = llk_grid_rect (grid, cells[i].column, cells[i].row);
      cairo_t *cr;

      if (!self->is_stroking && !llk_link_field_blocks (editor->draft->field, cells[i]))
        add_cell (&self->parent, display_list, place, get_brush_kind (editor->brush),
                  llk_brush_get_mark (editor->brush), PREVIEW_ALPHA);
      cr = llk_display_list_add_drawing (display_list);
      llk_draw_rounded (cr, place, place.width * 0.16);
      llk_draw_stroke (cr, 2, editor->brush.tool == LLK_TOOL_ERASER ? 0xff6b5e : 0xffffff,
                       i == 0 ? 0.9 : 0.5);
    }
}

static gint64
draw (LlkView *view, LlkDisplayList *display_list)
{
  LlkEditorView *self = (LlkEditorView *) view;
  const LlkDraft *draft = self->editor->draft;
  const LlkDraftCheck *check = self->editor->check;
  const LlkGrid grid = get_grid (view);
  const int n_cells = grid.columns * grid.rows;

  llk_link_view_prepare_images (&self->parent, &grid);
  for (int i = 0; i < n_cells; i++)
    {
      const LlkCell cell = llk_link_field_cell (draft->field, i);

      add_cell (&self->parent, display_list, llk_grid_rect (&grid, cell.column, cell.row),
                draft->field->kinds[i], draft->field->marks[i], 1);
    }
  for (int i = 0; i < n_cells; i++)
    {
      const LlkCell cell = llk_link_field_cell (draft->field, i);
      double radius;
      const LlkRect top =
          llk_tiles_get_top (self->parent.tiles, llk_grid_corner (&grid, cell.column, cell.row), &radius);

      if (check != NULL && check->is_ringed[i])
        draw_fault (llk_display_list_add_drawing (display_list), top, radius,
                    fmin (grid.cell_width, grid.cell_height));
      if (draft->is_fixed[i])
        draw_pin (llk_display_list_add_drawing (display_list), top);
    }
  add_preview (self, display_list, &grid);
  if (self->parent.shows_cursor)
    llk_link_draw_cursor (llk_display_list_add_drawing (display_list),
                          llk_grid_rect (&grid, view->cursor.column, view->cursor.row), view->look.contrast);
  return LLK_NEVER;
}

static void
draw_eraser (cairo_t *cr, LlkRect area)
{
  llk_draw_enter (cr, llk_rect_center (area), fmin (area.width, area.height));
  cairo_rotate (cr, -G_PI / 4);
  llk_draw_fill_rounded (cr, (LlkRect){ -0.42, -0.21, 0.84, 0.42 }, 0.09, 0xf0718a, 1);
  cairo_rectangle (cr, -0.08, -0.21, 0.4, 0.42);
  llk_draw_fill (cr, 0x4a86d8, 1);
  llk_draw_fill_rounded (cr, (LlkRect){ 0.1, -0.21, 0.32, 0.42 }, 0.09, 0x4a86d8, 1);
  llk_draw_rounded (cr, (LlkRect){ -0.42, -0.21, 0.84, 0.42 }, 0.09);
  llk_draw_stroke (cr, 0.045, 0x20242c, 0.7);
  cairo_restore (cr);
}

void
llk_editor_view_draw_brush (LlkView *view, LlkBrush brush, cairo_t *cr, LlkRect area)
{
  const LlkLinkView *self = (const LlkLinkView *) view;
  const double side = floor (fmin (area.width, area.height) * 0.9);
  const LlkRect place = { round (area.x + (area.width - side) / 2), round (area.y + (area.height - side) / 2),
                          side, side };
  g_autoptr (LlkTiles) tiles = llk_link_view_new_tiles (self, side, side);
  const LlkLinkKind kind = brush.tool == LLK_TOOL_ICE ? LLK_DRAFT_BLANK : get_brush_kind (brush);

  if (brush.tool == LLK_TOOL_ERASER)
    {
      draw_eraser (cr, area);
      return;
    }
  llk_stamp_draw (get_tile (self, tiles, kind, (LlkPoint){ place.x, place.y }, 1), cr);
  llk_link_draw_mark (cr, llk_brush_get_mark (brush), place, TRUE);
}

guint
llk_editor_view_count_kinds (const LlkView *view)
{
  return MIN (((const LlkLinkView *) view)->theme->faces->len, LLK_LINK_FILL_MAX_KINDS);
}

char *
llk_editor_view_name_kind (const LlkView *view, LlkLinkKind kind)
{
  return kind == LLK_DRAFT_BLANK ? g_strdup (_ ("Blank tile"))
                                 : llk_link_view_name_kind ((const LlkLinkView *) view, kind);
}

static LlkCellInfo
describe_cell (const LlkView *view, LlkCell cell)
{
  const LlkEditor *editor = ((const LlkEditorView *) view)->editor;
  const LlkLinkField *field = editor->draft->field;
  const int index = llk_link_field_index (field, cell);
  g_autofree char *face =
      field->kinds[index] != LLK_LINK_EMPTY ? llk_editor_view_name_kind (view, field->kinds[index]) : NULL;
  LlkCellInfo info = { .face = llk_link_name_marked (face, field->marks[index]),
                       .is_empty = !llk_link_field_blocks (field, cell) };

  if (editor->check != NULL && editor->check->is_ringed[index])
    info.description = _ ("Ringed");
  if (editor->draft->is_fixed[index])
    /* Translators: %s is a tile, such as "Cat", whose picture the player has chosen in the level editor. */
    llk_text_replace (&info.face, g_strdup_printf (_ ("%s, set by hand"), info.face));
  return info;
}

static const LlkControl controls[] = {
  LLK_READER_CONTROLS,
  [LLK_EDITOR_CONTROL_DRAW] = { "draw", N_ ("Draw; hold it to go on with the arrow keys"), "space Return" },
  [LLK_EDITOR_CONTROL_ERASE] = { "erase", N_ ("Erase"), "Delete BackSpace" },

  /* The screen has these keys; they are here to be listed. */
  { "tool", N_ ("Take the first tool; 2 to 8 for the others"), "1", "level.tool" },
  { "mirror", N_ ("Change the mirroring"), "m", "editor.mirror" },
  { "fill", N_ ("Fill with Pictures"), "f", "editor.fill" },
  { "test", N_ ("Test the level"), "t", "level.test" },
  { NULL },
};

static const LlkViewClass view_class = {
  .size = sizeof (LlkEditorView),
  .clear = clear,
  .restyle = restyle,
  .changed = changed,
  .input = llk_editor_view_input,
  .draw = draw,
  .paint_floor = paint_floor,
  .get_grid = get_grid,
  .describe_cell = describe_cell,
};

const LlkGame llk_editor_game = {
  .rules = &rules,
  .view = &view_class,
  .style_keys = llk_link_style_keys,
  .controls = controls,
};
