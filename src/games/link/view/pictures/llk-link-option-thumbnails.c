#include "games/link/board/llk-link-movement.h"
#include "games/link/coach/llk-link-puzzle.h"
#include "games/link/deal/llk-link-deal.h"
#include "games/link/formats/llk-link-layout.h"
#include "games/link/play/llk-link-rules.h"
#include "games/link/view/llk-link-view.h"
#include "paint/themes/llk-theme-own.h"

#include <glib/gi18n.h>
#include <math.h>

/* The options that are chosen from thumbnails, and how each thumbnail is drawn. */

#define MAX_THUMBNAIL_CELL 16

static void
offer_layouts (const char *const *ids, LlkChoices *choices)
{
  for (; *ids != NULL; ids++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *note = NULL;
      g_autoptr (LlkLinkField) field = llk_link_layout_load (*ids, &note, &error);
      g_autofree char *title = llk_link_layout_get_title (*ids);

      if (note != NULL)
        g_ptr_array_add (choices->problems, g_strjoin (": ", *ids, note, NULL));
      if (field != NULL)
        llk_choices_add (choices, *ids, title);
      else
        g_ptr_array_add (choices->problems, g_strdup (error->message));
    }
}

static void
list_layouts (LlkChoices *choices)
{
  g_auto (GStrv) own = llk_link_layout_list_own (choices->problems);

  llk_choices_add (choices, LLK_LINK_NO_LAYOUT, C_ ("layout", "Rectangle"));
  offer_layouts (llk_link_layout_list_builtin (), choices);
  offer_layouts ((const char *const *) own, choices);
}

static void
draw_small_tile (cairo_t *cr, LlkRect cell, gboolean is_stone)
{
  const double gap = cell.width >= 3 ? 1 : 0;
  LlkRect body = { cell.x, cell.y, cell.width - gap, cell.height - gap };

  llk_draw_fill_rounded (cr, body, cell.width * 0.18, is_stone ? 0x3d444b : 0xcf9c45, 1);
  body.height -= cell.height >= 4 ? ceil (cell.height / 9) : 0;
  llk_draw_fill_rounded (cr, body, cell.width * 0.18, is_stone ? 0x8f979c : 0xfdf8e8, 1);
}

/* A tile this small has no room for a mark's picture. */
static void
tint_small_tile (cairo_t *cr, LlkRect cell, LlkLinkMark mark)
{
  static const LlkColor colors[] = { 0x7fd6ff, 0x6b4a8f, 0xffc61f, 0xe8402f };

  llk_draw_fill_rounded (cr, (LlkRect){ cell.x, cell.y, cell.width - 1, cell.height - 1 }, cell.width * 0.18,
                         colors[g_bit_nth_lsf (mark, -1)], 1);
}

/* Whole pixels keep tiles this small crisp. */
static LlkRect
draw_field (const LlkLinkField *field, cairo_t *cr, LlkRect area, double most)
{
  const double side = CLAMP (floor (fmin (area.width / field->width, area.height / field->height)), 1, most);
  const LlkGrid grid = { field->width,
                         field->height,
                         round (area.x + (area.width - side * field->width) / 2),
                         round (area.y + (area.height - side * field->height) / 2),
                         side,
                         side };

  for (int i = 0; i < field->width * field->height; i++)
    {
      const LlkCell cell = llk_link_field_cell (field, i);

      if (field->kinds[i] != LLK_LINK_EMPTY)
        draw_small_tile (cr, llk_grid_rect (&grid, cell.column, cell.row), field->kinds[i] == LLK_LINK_STONE);
      if (field->marks != NULL && field->marks[i] != 0)
        tint_small_tile (cr, llk_grid_rect (&grid, cell.column, cell.row), field->marks[i]);
    }
  return llk_grid_bounds (&grid);
}

static void
draw_layout (const char *id, cairo_t *cr, LlkRect area)
{
  g_autoptr (LlkLinkField) field = g_str_equal (id, LLK_LINK_NO_LAYOUT)
                                       ? llk_link_shape_new (12, 7, LLK_LINK_RULE_STILL)
                                       : llk_link_layout_load (id, NULL, NULL);

  if (field != NULL)
    draw_field (field, cr, area, MAX_THUMBNAIL_CELL);
}

static void
list_difficulties (LlkChoices *choices)
{
  for (int i = 0; i < LLK_LINK_N_DIFFICULTIES; i++)
    llk_choices_add (choices, llk_link_difficulties[i].id,
                     llk_link_name_difficulty (&llk_link_difficulties[i]));
  llk_choices_add (choices, llk_link_custom_form.value, _ ("Custom…"));
}

/* All difficulties are drawn to one scale. */
static void
draw_difficulty (const char *id, cairo_t *cr, LlkRect area)
{
  const LlkLinkDifficulty *difficulty = llk_link_difficulty_find (id);
  const LlkLinkDifficulty *largest = &llk_link_difficulties[LLK_LINK_N_DIFFICULTIES - 1];
  g_autoptr (LlkLinkField) field =
      difficulty != NULL ? llk_link_shape_new (difficulty->width, difficulty->height, LLK_LINK_RULE_STILL)
                         : NULL;

  llk_draw_set_color (cr, 0xfdf8e8, 1);
  if (field != NULL)
    draw_field (field, cr, area,
                fmax (1, floor (fmin (area.width / largest->width, area.height / largest->height))));
  else
    llk_draw_label (cr, "? × ?", llk_rect_center (area), area.height * 0.4, area.width);
}

static void
list_rules (LlkChoices *choices)
{
  for (LlkLinkRule rule = 0; rule < LLK_LINK_N_RULES; rule++)
    llk_choices_add (choices, llk_link_rule_to_id (rule), llk_link_name_rule (rule));
}

static void
draw_rule (const char *id, cairo_t *cr, LlkRect area)
{
  g_autoptr (LlkLinkField) field = llk_link_shape_new (6, 4, LLK_LINK_RULE_STILL);
  LlkRect board;

  llk_link_rule_from_id (id, &field->rule);
  cairo_push_group (cr);
  board = draw_field (field, cr, area, area.height);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, field->rule == LLK_LINK_RULE_STILL ? 1 : 0.3);
  llk_link_draw_arrows (cr, field->rule, board);
}

static void
list_marks (LlkChoices *choices)
{
  for (gsize i = 0; i < LLK_LINK_N_MARK_SETS; i++)
    llk_choices_add (choices, llk_link_mark_sets[i].id, _ (llk_link_mark_sets[i].title));
}

/* Four tiles, with those of the marks that the set has. */
static void
draw_marks (const char *id, cairo_t *cr, LlkRect area)
{
  const LlkLinkMark marks[] = { LLK_LINK_ICE, LLK_LINK_LOCK, llk_link_fuse_of (5), LLK_LINK_KEY };
  const LlkGrid grid = llk_grid_fit (2, 2, area, 1, &(LlkGridStyle){ 1, 1, area.width });
  LlkLinkMark flags = 0;

  for (gsize i = 0; i < LLK_LINK_N_MARK_SETS; i++)
    flags |= g_str_equal (id, llk_link_mark_sets[i].id) ? llk_link_mark_sets[i].flags : 0;
  flags |= (flags & LLK_LINK_LOCK) != 0 ? LLK_LINK_KEY : 0;
  for (int i = 0; i < 4; i++)
    {
      const LlkCell cell = LLK_CELL (i % 2, i / 2);
      const LlkRect rect = llk_grid_rect (&grid, cell.column, cell.row);

      draw_small_tile (cr, rect, FALSE);
      if ((marks[i] & flags) != 0)
        llk_link_draw_mark (cr, marks[i], rect, TRUE);
    }
}

static void
list_themes (LlkChoices *choices)
{
  g_auto (GStrv) own = llk_theme_list_own ();

  llk_choices_add (choices, "friends", _ ("Friends"));
  llk_choices_add (choices, "animals", _ ("Animals"));
  llk_choices_add (choices, "fruit", _ ("Fruit and Snacks"));
  llk_choices_add (choices, "mahjong", _ ("Mahjong"));
  llk_choices_add (choices, "shapes", _ ("Shapes"));
  for (char **name = own; *name != NULL; name++)
    {
      g_autofree char *id = g_strconcat (LLK_THEME_OWN_PREFIX, *name, NULL);

      llk_choices_add (choices, id, *name);
    }
}

/* Six faces from all over the theme. */
static void
draw_theme (const char *id, cairo_t *cr, LlkRect area)
{
  g_autoptr (LlkTheme) theme = llk_theme_load (id, NULL);
  const double aspect = theme != NULL ? theme->aspect : 1;
  const LlkGrid grid = llk_grid_fit (3, 2, area, 1, &(LlkGridStyle){ aspect, aspect, area.width });
  g_autoptr (LlkTiles) tiles =
      theme != NULL ? llk_tiles_new (theme, grid.cell_width, grid.cell_height, 2, FALSE) : NULL;

  for (int i = 0; tiles != NULL && i < 6; i++)
    {
      const LlkCell cell = LLK_CELL (i % 3, i / 3);
      const LlkPoint corner = llk_grid_corner (&grid, cell.column, cell.row);

      llk_stamp_draw (llk_tiles_get_stamp (tiles, i * theme->faces->len / 6, LLK_TILE_PLAIN, corner, 1), cr);
    }
}

static char *
get_theme_folder (void)
{
  return llk_theme_get_folder (NULL);
}

/* A stage has the same outline and marks at every difficulty, so the default stands for them all. */
static void
list_stages (LlkChoices *choices)
{
  const LlkLinkDifficulty *size = llk_link_difficulty_find (LLK_LINK_DEFAULT_DIFFICULTY);

  for (int stage = 1; stage <= LLK_LINK_N_STAGES; stage++)
    {
      g_autofree char *id = g_strdup_printf ("%d", stage);
      g_autofree char *title = llk_link_name_stage (stage);

      llk_choices_add (choices, id, title);
      g_array_index (choices->items, LlkChoice, stage - 1).note =
          llk_link_explain_new_obstacle (LLK_LINK_DESIGN_NEWEST, size->width, size->height, stage);
    }
}

static void
draw_stage (const char *id, cairo_t *cr, LlkRect area)
{
  const LlkLinkDifficulty *size = llk_link_difficulty_find (LLK_LINK_DEFAULT_DIFFICULTY);
  g_autoptr (LlkLinkField) shape = llk_link_stage_load (LLK_LINK_DESIGN_NEWEST, size->width, size->height,
                                                        (int) g_ascii_strtoll (id, NULL, 10), NULL);
  const double side = shape->rule != LLK_LINK_RULE_STILL ? area.width / 4 : 0;
  const LlkRect board = draw_field (shape, cr, (LlkRect){ area.x, area.y, area.width - side, area.height },
                                    area.height / size->height);

  llk_link_draw_arrows (
      cr, shape->rule, (LlkRect){ board.x + board.width + 2, area.y + (area.height - side) / 2, side, side });
}

static void
list_grades (LlkChoices *choices)
{
  for (int i = 0; i < LLK_LINK_N_GRADES; i++)
    llk_choices_add (choices, llk_link_grades[i].id, llk_link_name_grade (llk_link_grades[i].id));
  llk_choices_add (choices, LLK_LINK_GRADE_OWN, llk_link_name_grade (LLK_LINK_GRADE_OWN));
}

/* Shows a grade's depth: a tile for every second move from a wrong move to the dead end. */
static void
draw_grade (const char *id, cairo_t *cr, LlkRect area)
{
  const LlkLinkGrade *grade = llk_link_grade_find (id);
  const int n_steps = grade != NULL ? 1 + (int) (grade->least_depth + 1) / 2 : 0;
  const double side = floor (fmin (area.width / 6.4, area.height / 2));
  const LlkPoint center = llk_rect_center (area);
  const LlkPoint end = { center.x + n_steps * side / 2, center.y };

  for (int i = 0; i < n_steps; i++)
    draw_small_tile (cr,
                     (LlkRect){ round (center.x + (i - (n_steps + 1.2) / 2) * side),
                                round (center.y - side / 2), side, side },
                     FALSE);
  llk_draw_circle (cr, end, side * (grade != NULL ? 0.55 : 1));
  llk_draw_fill (cr, 0xd7261c, 1);
  llk_draw_star (cr, end, side * (grade != NULL ? 0.4 : 0.72), side * (grade != NULL ? 0.11 : 0.2), 4,
                 G_PI_4);
  llk_draw_fill (cr, 0xffffff, 1);
}

static void
list_skills (LlkChoices *choices)
{
  for (const LlkSkill *skill = llk_link_racing.skills; skill->id != NULL; skill++)
    llk_choices_add (choices, skill->id, llk_skill_get_title (skill));
}

/* A speedometer. */
static void
draw_skill (const char *id, cairo_t *cr, LlkRect area)
{
  static const LlkColor colors[] = { 0x9ff0a8, 0xffd84d, 0xffa040, 0xff6b5e };
  const int rank = (int) (llk_rules_find_skill (&llk_link_rules, id) - llk_link_racing.skills);
  const double radius = fmin (area.width * 0.4, area.height * 0.72);
  const LlkPoint hub = { area.x + area.width / 2, area.y + area.height / 2 + radius * 0.48 };
  const double angle = G_PI * (1 + (rank + 0.5) / 4);

  for (int i = 0; i < 4; i++)
    {
      cairo_arc (cr, hub.x, hub.y, radius, G_PI * (1.015 + i / 4.0), G_PI * (0.985 + (i + 1) / 4.0));
      llk_draw_stroke (cr, radius * 0.26, i <= rank ? colors[i] : 0xffffff, i <= rank ? 1 : 0.2);
    }
  llk_draw_polyline (
      cr, (LlkPoint[]){ hub, { hub.x + radius * 0.72 * cos (angle), hub.y + radius * 0.72 * sin (angle) } },
      2);
  llk_draw_stroke (cr, radius * 0.12, 0xffffff, 1);
  llk_draw_circle (cr, hub, radius * 0.16);
  cairo_fill (cr);
}

const LlkChooser llk_link_choosers[] = {
  {
      .key = "layout",
      .title = N_ ("Layout"),
      .list = list_layouts,
      .draw = draw_layout,
      .is_folded = TRUE,
      .get_folder = llk_link_layout_get_folder,
      .folder_help = N_ ("Draw one in a text file, with X for a tile, a dot for a gap and * for a stone."),
  },
  {
      .key = "theme",
      .title = N_ ("Tile Theme"),
      .list = list_themes,
      .draw = draw_theme,
      .get_folder = get_theme_folder,
      .folder_help = N_ ("Make a folder there, with six pictures or more."),
      .takes_pictures = TRUE,
  },
  { .key = "difficulty", .title = N_ ("Difficulty"), .list = list_difficulties, .draw = draw_difficulty },
  { .key = "rule", .title = N_ ("Movement"), .list = list_rules, .draw = draw_rule, .is_folded = TRUE },
  { .key = "marks", .title = N_ ("Obstacles"), .list = list_marks, .draw = draw_marks, .is_folded = TRUE },
  { .key = "grade", .title = N_ ("Difficulty"), .list = list_grades, .draw = draw_grade },
  { .key = LLK_OPTION_RACE, .title = N_ ("Rival"), .list = list_skills, .draw = draw_skill },
  { .key = "stage", .title = N_ ("Practice a Stage"), .list = list_stages, .draw = draw_stage },
  { NULL },
};
