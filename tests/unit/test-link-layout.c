#include "games/link/board/llk-link-movement.h"
#include "games/link/deal/llk-link-deal.h"
#include "games/link/formats/llk-link-layout-file.h"
#include "games/link/formats/llk-link-layout.h"
#include "llk-test-link.h"

#include <string.h>

#define KMAHJONGG "kmahjongg-layout-v1.1\n"

static LlkLinkField *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return llk_link_layout_parse (bytes, NULL, error);
}

static void
test_every_layout_deals_winnably_under_every_rule (void)
{
  LlkRandom random = llk_random_seeded (1);

  g_assert_cmpuint (g_strv_length ((GStrv) llk_link_layout_list_builtin ()), >=, 10);
  for (const char *const *id = llk_link_layout_list_builtin (); *id != NULL; id++)
    for (int round = 0; round < 2 * LLK_LINK_N_RULES; round++)
      {
        g_autoptr (GError) error = NULL;
        g_autoptr (LlkLinkField) shape = llk_link_layout_load (*id, NULL, NULL);
        g_autoptr (LlkLinkField) field = llk_link_field_copy (shape);
        const guint n_tiles = llk_link_field_count_tiles (shape);
        g_autoptr (GArray) line = NULL;

        g_assert_true (n_tiles >= 60 && n_tiles <= 150 && shape->width > shape->height);
        field->rule = (LlkLinkRule) (round % LLK_LINK_N_RULES);
        line = llk_link_deal (field, llk_link_default_kinds (n_tiles), NULL, &random, NULL, &error);
        g_assert_no_error (error);
        for (int i = 0; i < field->width * field->height; i++)
          g_assert_cmpuint (llk_link_is_tile (field->kinds[i]) ? 1 : field->kinds[i], ==, shape->kinds[i]);
        for (guint i = 0; i < line->len; i++)
          g_assert_true (llk_link_field_play (field, g_array_index (line, LlkLinkPair, i), NULL));
        g_assert_cmpuint (llk_link_field_count_tiles (field), ==, 0);
      }
}

static void
assert_layout (const char *text, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LlkLinkField) field = parse (text, &error);
  g_autofree char *rows = NULL;

  g_assert_no_error (error);
  rows = field_to_rows (field);
  g_assert_cmpstr (rows, ==, expected);
}

static void
test_layouts_are_read_as_people_type_them (void)
{
  static const char *const texts[] = {
    ".XX.\nX*.X\n.XX.",
    "# Mine\n#\n. X X .\r\nX * . X\r\n. X X .\r\n",
    ".##.\n#*.#\n.##.\n",
    " XX\nX* X\n XX\n",
    "My ring\n ##\n#* #\n ##\n",
    "  o o\no *   o\n  o o\n",
    ",1,1,\n1,*,,1\n,1,1,\n",
    "[0, 1, 1, 0],\n[1, *, 0, 1],\n[0, 1, 1, 0],\n",
    "0,1,1,0\n1,-1,0,1\n0,1,1,0\n",
    "0.0,1.0,1.0,0.0\n1.0,-1.0,0.0,1.0\n0.0,1.0,1.0,0.0\n",
    "3 4\n.XX.\nX*.X\n.XX.\n",
    "□■■□\n■*□■\n□■■□\n",
    "⬜️⬛️⬛️⬜️\n⬛️*⬜️⬛️\n⬜️⬛️⬛️⬜️\n",
    ".○○.\n○*.○\n.○○.\n",
    "My ring\n ██\n█* █\n ██\n",
    " 口口\n口* 口\n 口口\n",
    "  口口\n口*   口\n  口口\n",
    "　口口\n口* 　口\n　口口\n",
    "  ♥ ♥\n♥ *   ♥\n  ♥ ♥\n",
    "-xx-\nx*-x\n-xx-\n",
    "......\n..AB..\n.C*.D.\n..猫猫..\n",
    "\tx\tx\t\nx\t*\t\tx\n\tx\tx\t\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_layout (texts[i], ".AA./A*.A/.AA.");
}

static void
test_bad_layouts_are_refused_with_the_cause (void)
{
  g_autofree char *wide = g_strnfill (LLK_LINK_MAX_SIDE + 2, 'X');
  g_autofree char *large = g_strnfill (LLK_LINK_LAYOUT_LIMIT + 1, '\n');
  const char *const cases[][2] = {
    { "XX.\n.X.", "has 3" },
    { "**\n**", "no tiles" },
    { "", "no rows" },
    { "# A\nXX.X\nX.XX\nX.\n", "Line 4 has 2 cells" },
    { "1 1 1\n-1 -1 0\n", "has 3" },
    { "1,1,1\n1,-1,1\n", "has 5" },
    { "1,1\n#DIV/0!,1\n1,1\n", "Line 2 has the spreadsheet error" },
    { "1,1\n1,#N/A\n", "Line 2 has the spreadsheet error" },
    { KMAHJONGG "w4\nh2\nd2\n1212\n4343\n1212\n4343\n", "KMahjongg layout stacks tiles" },
    { KMAHJONGG "w4\nh4\nd1\n12..\n4312\n..43\n....\n", "KMahjongg layout shifts tiles" },
    { KMAHJONGG "w4\nh0\n", "Line 3 does not belong in a KMahjongg layout" },
    { KMAHJONGG, "no tiles" },
    { wide, "Line 1 takes the board past" },
    { large, "64" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (parse (cases[i][0], &error));
      if (strstr (error->message, cases[i][1]) == NULL)
        g_assert_cmpstr (error->message, ==, cases[i][1]);
    }
}

static void
test_two_symbols_for_tiles_are_noted (void)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static ("X+\n+X", 5);
  g_autofree char *note = NULL;
  g_autoptr (LlkLinkField) field = llk_link_layout_parse (bytes, &note, NULL);

  g_assert_cmpuint (llk_link_field_count_tiles (field), ==, 4);
  g_assert_true (g_str_has_prefix (note, "“X” and “+” were both"));
}

static void
test_flat_layouts_of_kmahjongg (void)
{
  static const char *const texts[] = {
    KMAHJONGG "w8\nh4\nd1\n12121212\n43434343\n12....12\n43....43\n",
    KMAHJONGG "# Off the edge\nw9\nh5\nd2\n.........\n.12121212\n.43434343\n.12....12\n.43....43\n"
              "# Level 1\n.........\n.........\n.........\n.........\n.........\n",
    "kmahjongg-layout-v1.0\r\n12121212\r\n43434343\r\n12....12\r\n43....43\r\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_layout (texts[i], "AAAA/A..A");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/link-layout/every-layout-deals-winnably-under-every-rule",
                   test_every_layout_deals_winnably_under_every_rule);
  g_test_add_func ("/link-layout/layouts-are-read-as-people-type-them",
                   test_layouts_are_read_as_people_type_them);
  g_test_add_func ("/link-layout/bad-layouts-are-refused-with-the-cause",
                   test_bad_layouts_are_refused_with_the_cause);
  g_test_add_func ("/link-layout/two-symbols-for-tiles-are-noted", test_two_symbols_for_tiles_are_noted);
  g_test_add_func ("/link-layout/flat-layouts-of-kmahjongg", test_flat_layouts_of_kmahjongg);
  return g_test_run ();
}
