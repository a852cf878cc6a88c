#include "games/link/deal/llk-link-deal.h"
#include "games/link/formats/llk-link-layout.h"
#include "games/link/view/llk-link-view.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_THUMBNAIL_CELL 16

static void
offer_layouts (const char *const *ids, LlkChoices *choices)
{
  for (; *ids != NULL; ids++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (LlkLinkField) field = llk_link_layout_load (*ids, &error);
      g_autofree char *title = llk_link_layout_get_title (*ids);

      if (field != NULL)
        llk_choices_add (choices, *ids, title, TRUE);
      else
        g_ptr_array_add (choices->problems, g_strdup (error->message));
    }
}

static void
list_layouts (const LlkOptions *settings, LlkChoices *choices)
{
  g_auto (GStrv) own = llk_link_layout_list_own (choices->problems);

  llk_choices_add (choices, LLK_LINK_NO_LAYOUT, C_ ("layout", "Rectangle"), TRUE);
  offer_layouts (llk_link_layout_list_builtin (), choices);
  offer_layouts ((const char *const *) own, choices);
}

static void
draw_small_tile (cairo_t *cr, LlkRect cell, gboolean is_stone)
{
  const double gap = cell.width >= 4 ? 1 : 0;
  LlkRect body = { cell.x, cell.y, cell.width - gap, cell.height - gap };

  llk_draw_fill_rounded (cr, body, cell.width * 0.18, is_stone ? 0x3d444b : 0xcf9c45, 1);
  body.height -= gap * ceil (cell.height / 9);
  llk_draw_fill_rounded (cr, body, cell.width * 0.18, is_stone ? 0x8f979c : 0xfdf8e8, 1);
}

static void
draw_layout (const char *id, cairo_t *cr, LlkRect area)
{
  g_autoptr (LlkLinkField) field = g_str_equal (id, LLK_LINK_NO_LAYOUT)
                                       ? llk_link_shape_new (12, 7, LLK_LINK_RULE_STILL)
                                       : llk_link_layout_load (id, NULL);
  LlkPoint corner;
  double side;

  if (field == NULL)
    return;

  /* Whole pixels keep tiles this small crisp. */
  side = CLAMP (floor (fmin (area.width / field->width, area.height / field->height)), 1, MAX_THUMBNAIL_CELL);
  corner.x = round (area.x + (area.width - side * field->width) / 2);
  corner.y = round (area.y + (area.height - side * field->height) / 2);
  for (int i = 0; i < field->width * field->height; i++)
    {
      const LlkCell cell = llk_link_field_cell (field, i);

      if (field->kinds[i] != LLK_LINK_EMPTY)
        draw_small_tile (cr,
                         (LlkRect){ corner.x + cell.column * side, corner.y + cell.row * side, side, side },
                         field->kinds[i] == LLK_LINK_STONE);
    }
}

static void
list_stages (const LlkOptions *settings, LlkChoices *choices)
{
  const int reached = MAX (1, llk_options_get_int (settings, "progress", 0));

  for (int stage = 1; stage <= LLK_LINK_N_STAGES; stage++)
    {
      g_autofree char *id = g_strdup_printf ("%d", stage);
      g_autofree char *title = llk_link_name_stage (stage);

      llk_choices_add (choices, id, title, stage <= reached);
    }
}

static void
draw_stage (const char *id, cairo_t *cr, LlkRect area)
{
  const int columns = 8;
  const int rows = 6;
  const double side = fmax (1, floor (fmin (area.width / columns, area.height / rows)));
  const LlkGrid grid = { columns,
                         rows,
                         round (area.x + (area.width - side * columns) / 2),
                         round (area.y + (area.height - side * rows) / 2),
                         side,
                         side };

  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      draw_small_tile (cr, llk_grid_rect (&grid, column, row), FALSE);
  llk_link_draw_arrows (cr, llk_link_stage_get_rule ((int) g_ascii_strtoll (id, NULL, 10)),
                        llk_grid_bounds (&grid));
}

const LlkChooser llk_link_choosers[] = {
  {
      .key = "layout",
      .title = N_ ("Layout"),
      .list = list_layouts,
      .draw = draw_layout,
      .get_folder = llk_link_layout_get_folder,
      .folder_help = N_ ("Draw one in a text file, with X for a tile, a dot for a gap and * for a stone."),
  },
  { .key = "stage", .title = N_ ("Practice a Stage"), .list = list_stages, .draw = draw_stage },
  { NULL },
};
