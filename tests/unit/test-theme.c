#include "paint/llk-bitmap.h"
#include "paint/themes/llk-tiles.h"

#define SIDE 32

static const char *const ids[] = { "friends", "animals", "fruit", "mahjong", "shapes" };

static GBytes *
render (LlkTiles *tiles, guint face)
{
  g_autoptr (cairo_surface_t) image = llk_draw_new_image (SIDE, SIDE, 1);
  g_autoptr (cairo_t) cr = cairo_create (image);

  llk_stamp_draw (llk_tiles_get_stamp (tiles, face, LLK_TILE_PLAIN, (LlkPoint){ 0, 0 }, 1), cr);
  cairo_surface_flush (image);
  return g_bytes_new (cairo_image_surface_get_data (image), (gsize) SIDE * SIDE * 4);
}

/* How many pixels differ plainly in some channel. */
static int
count_differences (GBytes *a, GBytes *b)
{
  const guint8 *first = g_bytes_get_data (a, NULL);
  const guint8 *second = g_bytes_get_data (b, NULL);
  int count = 0;

  for (int i = 0; i < SIDE * SIDE * 4; i += 4)
    count += ABS (first[i] - second[i]) > 32 || ABS (first[i + 1] - second[i + 1]) > 32
             || ABS (first[i + 2] - second[i + 2]) > 32;
  return count;
}

static void
test_faces_differ_in_name_and_picture (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (LlkTheme) theme = llk_theme_load (ids[i], &error);
      g_autoptr (LlkTiles) tiles = NULL;
      g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
      g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      g_assert_no_error (error);
      g_assert_cmpuint (theme->faces->len, ==, 42);
      tiles = llk_tiles_new (theme, SIDE, SIDE, 1, FALSE);
      for (guint face = 0; face < 6 * 42; face++)
        {
          g_ptr_array_add (pictures, render (tiles, face));
          for (guint other = 0; other < face; other++)
            g_assert_cmpint (count_differences (pictures->pdata[face], pictures->pdata[other]), >=, 20);
        }
      for (guint face = 0; face < 3600; face++)
        g_assert_true (g_hash_table_add (names, llk_theme_get_face_name (theme, face)));
    }
}

/* The signs are those of a hint and of the coach. */
static void
test_no_picture_is_an_obstacle_or_a_sign (void)
{
  g_autoptr (GRegex) taken =
      g_regex_new ("\\b(ice$|snowflake|(pad)?lock|key|fuse|bomb|flame|stone|cube|star|cross|plus|ring)\\b",
                   G_REGEX_CASELESS, 0, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (LlkTheme) theme = llk_theme_load (ids[i], NULL);

      for (guint face = 0; face < theme->faces->len; face++)
        if (g_regex_match (taken, llk_theme_get_face (theme, face)->name, 0, NULL))
          g_test_fail_printf ("%s has %s", ids[i], llk_theme_get_face (theme, face)->name);
    }
}

#define SVG(body) "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'>" body "</svg>"
#define CALM "<g id='calm'><rect width='4' height='8' fill='#f00'/></g>"
#define REACTION "<g id='selected' display='none'><rect x='4' width='4' height='8' fill='#00f'/></g>"

static void
expect_groups (const LlkTheme *theme, guint face, LlkTileStyle style, gboolean calm, gboolean reaction)
{
  g_autoptr (LlkTiles) tiles = llk_tiles_new (theme, SIDE, SIDE, 1, FALSE);
  g_autoptr (cairo_surface_t) image = llk_draw_new_image (SIDE, SIDE, 1);
  g_autoptr (cairo_t) cr = cairo_create (image);

  llk_stamp_draw (llk_tiles_get_stamp (tiles, face, style, (LlkPoint){ 0, 0 }, 1), cr);
  g_assert_cmpint (llk_bitmap_get_row (image, SIDE / 2)[SIDE / 3] == 0xffff0000, ==, calm);
  g_assert_cmpint (llk_bitmap_get_row (image, SIDE / 2)[2 * SIDE / 3] == 0xff0000ff, ==, reaction);
}

static void
test_only_a_selected_tile_reacts (void)
{
  static const char *const images[] = { SVG (CALM REACTION), SVG (CALM) };
  g_autoptr (LlkTheme) theme = llk_theme_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (images); i++)
    {
      const LlkFaceLayer layer = { .image = g_bytes_new_static (images[i], strlen (images[i])) };

      g_array_append_vals (llk_theme_add_face (theme, ""), &layer, 1);
    }
  for (LlkTileStyle style = LLK_TILE_PLAIN; style < LLK_TILE_BLANK; style++)
    {
      expect_groups (theme, 0, style, style != LLK_TILE_SELECTED, style == LLK_TILE_SELECTED);
      expect_groups (theme, 1, style, TRUE, FALSE);
    }
}

static GBytes *
render_bare (const LlkTheme *theme, guint face, gboolean is_selected)
{
  g_autoptr (cairo_surface_t) image = llk_draw_new_image (SIDE, SIDE, 1);
  g_autoptr (cairo_t) cr = cairo_create (image);

  llk_theme_draw_face (theme, cr, face, (LlkRect){ 0, 0, SIDE, SIDE }, is_selected);
  return g_bytes_new (llk_bitmap_get_row (image, 0), (gsize) SIDE * SIDE * 4);
}

/* The face is then drawn from its outlines. */
static void
drop_bitmap (const LlkTheme *theme, guint face)
{
  g_clear_pointer (&g_array_index (llk_theme_get_face (theme, face)->layers, LlkFaceLayer, 0).path, g_free);
}

static void
test_every_friend_reacts_and_no_other_face (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (LlkTheme) theme = llk_theme_load (ids[i], NULL);

      for (guint face = 0; face < theme->faces->len; face++)
        {
          g_autoptr (GBytes) selected = render_bare (theme, face, TRUE);
          g_autoptr (GBytes) calm = render_bare (theme, face, FALSE);

          if (g_str_equal (ids[i], "friends") ? count_differences (calm, selected) == 0
                                              : !g_bytes_equal (calm, selected))
            g_test_fail_printf ("%s of %s", llk_theme_get_face (theme, face)->name, ids[i]);
        }
    }
}

static void
test_small_friends_are_drawn_from_bitmaps (void)
{
  g_autoptr (LlkTheme) theme = llk_theme_load ("friends", NULL);
  g_autoptr (LlkTheme) outlines = llk_theme_load ("friends", NULL);

  for (guint i = 0; i < 2 * theme->faces->len; i++)
    {
      g_autoptr (GBytes) small = render_bare (theme, i / 2, i % 2 == 1);
      g_autoptr (GBytes) exact = NULL;

      drop_bitmap (outlines, i / 2);
      exact = render_bare (outlines, i / 2, i % 2 == 1);
      g_assert_false (g_bytes_equal (small, exact));
      g_assert_cmpint (count_differences (small, exact), <, SIDE * SIDE / 10);
    }
}

static void
test_an_unknown_theme_is_named (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (llk_theme_load ("plaid", &error));
  g_assert_nonnull (strstr (error->message, "plaid"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/theme/faces-differ-in-name-and-picture", test_faces_differ_in_name_and_picture);
  g_test_add_func ("/theme/no-picture-is-an-obstacle-or-a-sign", test_no_picture_is_an_obstacle_or_a_sign);
  g_test_add_func ("/theme/only-a-selected-tile-reacts", test_only_a_selected_tile_reacts);
  g_test_add_func ("/theme/every-friend-reacts-and-no-other-face",
                   test_every_friend_reacts_and_no_other_face);
  g_test_add_func ("/theme/small-friends-are-drawn-from-bitmaps", test_small_friends_are_drawn_from_bitmaps);
  g_test_add_func ("/theme/an-unknown-theme-is-named", test_an_unknown_theme_is_named);
  return g_test_run ();
}
