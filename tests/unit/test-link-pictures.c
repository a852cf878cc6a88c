/* Every picture that shows a link, judged by the rules. The linker passes the real drawing calls through the
 * wrappers here, which note where the tiles and the lines go. */

#include "games/link/board/llk-link-movement.h"
#include "games/link/play/llk-link-journey.h"
#include "games/link/view/llk-link-view.h"
#include "llk-test-link.h"
#include "llk-test-view.h"

#include <math.h>

#define SIDE 9         /* of a field that holds any picture's tiles, with the link's start in the middle */
#define TOLERANCE 0.05 /* of a cell */

typedef struct
{
  LlkRect rect;
  LlkLinkKind kind;
} Tile;

/* A line, and the tiles that were drawn after it. */
typedef struct
{
  GArray *points;
  GArray *tiles;
  LlkLinkField *field; /* with its marks and border, where the picture has those; or NULL */
  LlkGrid grid;
} Link;

static GArray *links;
static Link next_link;
static LlkRect tile_size;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming) */
__typeof__ (llk_tiles_new) __real_llk_tiles_new, __wrap_llk_tiles_new;
__typeof__ (llk_tiles_get_stamp) __real_llk_tiles_get_stamp, __wrap_llk_tiles_get_stamp;
__typeof__ (llk_link_draw_edges) __real_llk_link_draw_edges, __wrap_llk_link_draw_edges;
__typeof__ (llk_link_draw_beam) __real_llk_link_draw_beam, __wrap_llk_link_draw_beam;

LlkTiles *
__wrap_llk_tiles_new (const LlkTheme *theme, double width, double height, double scale, gboolean contrast)
{
  tile_size = (LlkRect){ 0, 0, width, height };
  return __real_llk_tiles_new (theme, width, height, scale, contrast);
}

LlkStamp
__wrap_llk_tiles_get_stamp (LlkTiles *tiles, guint face, LlkTileStyle style, LlkPoint corner, double alpha)
{
  const Tile tile = { { corner.x, corner.y, tile_size.width, tile_size.height },
                      style >= LLK_TILE_BLANK ? LLK_LINK_STONE : (LlkLinkKind) (face + 1) };

  if (links != NULL && links->len > 0)
    g_array_append_val (g_array_index (links, Link, links->len - 1).tiles, tile);
  return __real_llk_tiles_get_stamp (tiles, face, style, corner, alpha);
}

void
__wrap_llk_link_draw_edges (cairo_t *cr, const LlkLinkField *field, const LlkGrid *grid, gboolean contrast)
{
  if (links != NULL)
    {
      llk_link_field_free (next_link.field);
      next_link = (Link){ .field = llk_link_field_copy (field), .grid = *grid };
    }
  __real_llk_link_draw_edges (cr, field, grid, contrast);
}

void
__wrap_llk_link_draw_beam (cairo_t *cr, const LlkPoint *points, guint n_points, double width)
{
  if (links != NULL)
    {
      next_link.points =
          g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (LlkPoint)), points, n_points);
      next_link.tiles = g_array_new (FALSE, FALSE, sizeof (Tile));
      g_array_append_val (links, next_link);
      next_link.field = NULL;
    }
  __real_llk_link_draw_beam (cr, points, n_points, width);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming) */

static LlkCell
find_cell (const LlkGrid *grid, LlkPoint point)
{
  return LLK_CELL ((int) floor ((point.x - grid->x) / grid->cell_width),
                   (int) floor ((point.y - grid->y) / grid->cell_height));
}

/* Makes a field of the tiles that lie on one grid with the tile where the line starts. */
static void
rebuild_field (Link *link)
{
  const LlkPoint start = g_array_index (link->points, LlkPoint, 0);
  const int margin = SIDE / 2;

  link->grid = (LlkGrid){ 0 };
  for (guint i = 0; i < link->tiles->len; i++)
    {
      const LlkRect rect = g_array_index (link->tiles, Tile, i).rect;

      if (start.x > rect.x && start.x < rect.x + rect.width && start.y > rect.y
          && start.y < rect.y + rect.height)
        link->grid =
            (LlkGrid){ SIDE,       SIDE,       rect.x - margin * rect.width, rect.y - margin * rect.height,
                       rect.width, rect.height };
    }
  g_assert_cmpint (link->grid.columns, ==, SIDE);
  link->field = llk_link_field_new (SIDE, SIDE);
  for (guint i = 0; i < link->tiles->len; i++)
    {
      const Tile tile = g_array_index (link->tiles, Tile, i);
      const LlkCell cell = find_cell (&link->grid, llk_rect_center (tile.rect));

      g_assert_true (llk_link_field_contains (link->field, cell));
      g_assert_cmpfloat_with_epsilon (llk_grid_rect (&link->grid, cell.column, cell.row).x, tile.rect.x,
                                      TOLERANCE * tile.rect.width);
      link->field->kinds[llk_link_field_index (link->field, cell)] = tile.kind;
    }
}

/* The line runs along rows and columns, through nothing that blocks it. */
static void
check_line (const Link *link, LlkCell end)
{
  LlkCell at = find_cell (&link->grid, g_array_index (link->points, LlkPoint, 0));

  for (guint i = 1; i < link->points->len; i++)
    {
      const LlkCell corner = find_cell (&link->grid, g_array_index (link->points, LlkPoint, i));

      g_assert_true (corner.column == at.column || corner.row == at.row);
      while (!llk_cell_equal (at, corner))
        {
          at.column += CLAMP (corner.column - at.column, -1, 1);
          at.row += CLAMP (corner.row - at.row, -1, 1);
          g_assert_true (llk_cell_equal (at, end) || !llk_link_field_blocks (link->field, at));
          g_assert_true (link->field->outside || llk_link_field_contains (link->field, at));
        }
    }
}

static void
check_link (Link *link)
{
  g_autoptr (GError) error = NULL;
  LlkLinkPath path = { 0 };
  LlkLinkPair pair;

  g_assert_cmpuint (link->points->len, >=, 2);
  if (link->field == NULL)
    rebuild_field (link);
  pair.from = find_cell (&link->grid, g_array_index (link->points, LlkPoint, 0));
  pair.to = find_cell (&link->grid, g_array_index (link->points, LlkPoint, link->points->len - 1));
  check_line (link, pair.to);
  g_assert_true (llk_link_find_path (link->field, pair.from, pair.to, &path));
  g_assert_cmpuint (link->points->len, ==, path.n_points);
  llk_link_field_play (link->field, pair, &error);
  g_assert_no_error (error);
}

static void
clear_link (gpointer data)
{
  Link *link = data;

  g_array_unref (link->points);
  g_array_unref (link->tiles);
  llk_link_field_free (link->field);
}

static const LlkRect area = { 0, 0, 600, 300 };

static cairo_t *
begin_picture (const char *name)
{
  g_autoptr (cairo_surface_t) image = llk_draw_new_image ((int) area.width, (int) area.height, 1);

  g_test_message ("%s", name);
  links = g_array_new (FALSE, FALSE, sizeof (Link));
  g_array_set_clear_func (links, clear_link);
  return cairo_create (image);
}

/* Checks the links that were drawn, and returns how many they are. */
static guint
end_picture (cairo_t *cr)
{
  g_autoptr (GArray) drawn = g_steal_pointer (&links);

  cairo_destroy (cr);
  g_clear_pointer (&next_link.field, llk_link_field_free);
  for (guint i = 0; i < drawn->len; i++)
    check_link (&g_array_index (drawn, Link, i));
  return drawn->len;
}

static void
test_lessons (void)
{
  for (int level = 1; llk_level_pack_has (llk_link_journey_get (), level); level++)
    if (llk_link_journey_has_lesson (level))
      {
        g_autofree char *options = g_strdup_printf ("mode=journey level=%d", level);
        g_autoptr (Stage) stage = stage_new (&llk_link_game, match_from_seed (&llk_link_rules, options, 1));
        cairo_t *cr = begin_picture (options);

        stage->view->klass->illustrate (stage->view, LLK_SCENE_START, cr, area);
        g_assert_cmpuint (end_picture (cr), ==, level == 1 ? 3 : 1);
      }
}

static void
test_cards (void)
{
  g_autoptr (Stage) stage = stage_new (&llk_link_game, match_from_seed (&llk_link_rules, "mode=arcade", 1));

  for (LlkScene scene = LLK_SCENE_WELCOME; scene <= LLK_SCENE_LOST; scene++)
    {
      cairo_t *cr = begin_picture ("a card");

      stage->view->klass->illustrate (stage->view, scene, cr, area);
      g_assert_cmpuint (end_picture (cr), >=, scene == LLK_SCENE_WELCOME ? 3 : 0);
    }
}

static void
test_home_entries_and_choices (void)
{
  static const char *const cards[] = { "journey", "daily", "arcade", "free", "puzzles", "together" };
  g_autoptr (Stage) stage = stage_new (&llk_link_game, match_from_text (&llk_link_rules, "A A"));
  guint n_links = 0;

  g_date_set_dmy (&stage->view->today, 4, G_DATE_MARCH, 2024);
  for (gsize i = 0; i < G_N_ELEMENTS (cards); i++)
    {
      cairo_t *cr = begin_picture (cards[i]);

      g_assert_true (llk_link_game.activities->draw_home_picture (stage->view, cards[i], cr, area));
      n_links += end_picture (cr);
    }
  for (const LlkChooser *chooser = llk_link_choosers; chooser->key != NULL; chooser++)
    {
      g_autoptr (LlkChoices) choices = llk_choices_new ();

      chooser->list (choices);
      for (guint i = 0; i < choices->items->len; i++)
        {
          cairo_t *cr = begin_picture (chooser->key);

          chooser->draw (g_array_index (choices->items, LlkChoice, i).id, cr, area);
          n_links += end_picture (cr);
        }
    }
  g_assert_cmpuint (n_links, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/link-pictures/lessons", test_lessons);
  g_test_add_func ("/link-pictures/cards", test_cards);
  g_test_add_func ("/link-pictures/home-entries-and-choices", test_home_entries_and_choices);
  return g_test_run ();
}
