/* The link lines and tile backs, alone and on a board. */

#include "games/link/view/llk-link-view.h"
#include "llk-test-view.h"
#include "model/activities/llk-rewards.h"

#include <math.h>

#define SIDE 60

static guint32
get_pixel (cairo_surface_t *image, int x, int y)
{
  cairo_surface_flush (image);
  return (
      (const guint32 *) cairo_image_surface_get_data (image))[y * cairo_image_surface_get_width (image) + x];
}

/* A board with @id chosen for @key, a moment after a link with two turns. */
static Stage *
show_link (const char *key, const char *id, gboolean contrast, double pace)
{
  Stage *stage = stage_new (&llk_link_game, match_from_text (&llk_link_rules, "1 2 2 1\n3 3 4 4\n"));
  g_autoptr (LlkOptions) style = llk_options_new ();

  llk_options_set (style, key, id);
  stage->view->look.contrast = contrast;
  stage->view->look.pace = pace;
  stage->view->klass->restyle (stage->view, style);
  stage_draw (stage, 0);
  stage_click (stage, 1, 1);
  stage_click (stage, 4, 1);
  stage_draw (stage, 50);
  return stage;
}

static guint
count_differences (const Stage *one, const Stage *other)
{
  return stage_count_differences (one, other, llk_view_get_area (one->view));
}

static void
test_each_reward_shows_but_in_high_contrast (void)
{
  for (gboolean contrast = FALSE; contrast <= TRUE; contrast++)
    {
      g_autoptr (Stage) classic = show_link (LLK_REWARD_KEY_LINE, LLK_REWARD_DEFAULT, contrast, 1);

      for (const LlkReward *reward = llk_rewards; reward->key != NULL; reward++)
        {
          g_autoptr (Stage) stage = show_link (reward->key, reward->id, contrast, 1);

          if (contrast)
            g_assert_cmpuint (count_differences (stage, classic), ==, 0);
          else
            g_assert_cmpuint (count_differences (stage, classic), >, 1000);
        }
    }
}

static void
test_an_unknown_id_is_the_default (void)
{
  g_autoptr (Stage) classic = show_link (LLK_REWARD_KEY_LINE, LLK_REWARD_DEFAULT, FALSE, 1);
  g_autoptr (Stage) line = show_link (LLK_REWARD_KEY_LINE, "jade", FALSE, 1);
  g_autoptr (Stage) back = show_link (LLK_REWARD_KEY_BACK, "", FALSE, 1);

  g_assert_cmpuint (count_differences (line, classic), ==, 0);
  g_assert_cmpuint (count_differences (back, classic), ==, 0);
}

static void
test_a_line_rests_with_animations_off (void)
{
  g_autoptr (Stage) stage = show_link (LLK_REWARD_KEY_LINE, "lightning", FALSE, 0);

  g_assert_cmpfloat (stage_check_patching (stage, 100), ==, 0);
  g_assert_cmpfloat (stage_check_patching (stage, 1000), >, 0);
}

static void
test_a_line_follows_a_resized_board (void)
{
  g_autoptr (Stage) resized = show_link (LLK_REWARD_KEY_LINE, "rainbow", FALSE, 0);
  g_autoptr (Stage) fresh = show_link (LLK_REWARD_KEY_LINE, "rainbow", FALSE, 0);

  resized->view->look.width -= 40;
  fresh->view->look.width -= 40;
  llk_link_view_drop_beam_images ((LlkLinkView *) fresh->view);
  stage_draw (resized, 10);
  stage_draw (fresh, 10);
  g_assert_cmpuint (count_differences (resized, fresh), ==, 0);
}

/* The board would cut off anything further out. */
static void
test_lines_keep_within_their_reach (void)
{
  static const LlkPoint points[] = { { 30, 130 }, { 30, 30 }, { 130, 30 } };
  const LlkLine line = { points, G_N_ELEMENTS (points), 10, 1 };
  const int reach = LLK_LINE_REACH * 10;

  for (const LlkReward *reward = llk_rewards; reward->key != NULL; reward++)
    if (g_str_equal (reward->key, LLK_REWARD_KEY_LINE))
      {
        g_autoptr (cairo_surface_t) image = llk_draw_new_image (160, 160, 1);
        g_autoptr (cairo_t) cr = cairo_create (image);

        llk_line_style_draw (llk_line_style_find (reward->id), cr, &line);
        for (int y = 0; y < 160; y++)
          for (int x = 0; x < 160; x++)
            if (MIN (x, y) < 30 - reach || MIN (x, y) >= 30 + reach || MAX (x, y) >= 130 + reach)
              g_assert_cmphex (get_pixel (image, x, y), ==, 0);
      }
}

static cairo_surface_t *
draw_body (const char *back, LlkTileStyle style)
{
  g_autoptr (LlkTiles) tiles = llk_tiles_new (NULL, SIDE, SIDE, 1, FALSE);
  cairo_surface_t *image = llk_draw_new_image (SIDE, SIDE, 1);
  g_autoptr (cairo_t) cr = cairo_create (image);

  llk_tiles_set_back (tiles, llk_tile_back_find (back));
  llk_tiles_draw_body (tiles, cr, style);
  return image;
}

static int
get_lightness (guint32 pixel)
{
  return (int) (2 * (pixel >> 16 & 0xff) + 7 * (pixel >> 8 & 0xff) + (pixel & 0xff)) / 10;
}

/* The oval is where a face has its ink. */
static void
test_faces_lie_on_as_light_a_ground (void)
{
  g_autoptr (cairo_surface_t) classic = draw_body (NULL, LLK_TILE_PLAIN);

  for (const LlkReward *reward = llk_rewards; reward->key != NULL; reward++)
    {
      g_autoptr (cairo_surface_t) image = draw_body (reward->id, LLK_TILE_PLAIN);

      for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
          if (hypot ((x - 29) / 24.0, (y - 26) / 21.0) < 1)
            g_assert_cmpint (get_lightness (get_pixel (image, x, y)), >=,
                             get_lightness (get_pixel (classic, x, y)) - 3);
    }
}

static void
test_states_keep_their_colors (void)
{
  for (LlkTileStyle style = LLK_TILE_SELECTED; style < LLK_TILE_N_STYLES; style++)
    {
      g_autoptr (cairo_surface_t) classic = draw_body (NULL, style);
      g_autoptr (cairo_surface_t) lacquer = draw_body ("lacquer", style);

      for (int y = 0; y < SIDE; y++)
        g_assert_cmphex (get_pixel (lacquer, SIDE / 2, y), ==, get_pixel (classic, SIDE / 2, y));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reward-art/each-reward-shows-but-in-high-contrast",
                   test_each_reward_shows_but_in_high_contrast);
  g_test_add_func ("/reward-art/an-unknown-id-is-the-default", test_an_unknown_id_is_the_default);
  g_test_add_func ("/reward-art/a-line-rests-with-animations-off", test_a_line_rests_with_animations_off);
  g_test_add_func ("/reward-art/a-line-follows-a-resized-board", test_a_line_follows_a_resized_board);
  g_test_add_func ("/reward-art/lines-keep-within-their-reach", test_lines_keep_within_their_reach);
  g_test_add_func ("/reward-art/faces-lie-on-as-light-a-ground", test_faces_lie_on_as_light_a_ground);
  g_test_add_func ("/reward-art/states-keep-their-colors", test_states_keep_their_colors);
  return g_test_run ();
}
