/* The Journey's boards. */

#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/formats/llk-link-file.h"
#include "games/link/play/llk-link-journey.h"
#include "games/link/play/llk-link-rules.h"
#include "games/link/solve/llk-link-playout.h"
#include "llk-test-match.h"

#define N_PLAYOUTS 1000

static void
test_every_line_wins (void)
{
  for (int level = 1; llk_level_pack_has (llk_link_journey_get (), level); level++)
    {
      g_autoptr (GArray) line = NULL;
      g_autoptr (LlkLinkField) field = llk_link_journey_load (level, &line);
      g_autofree char *options = g_strdup_printf ("mode=journey level=%d", level);
      g_autoptr (LlkMatch) match = match_from_seed (&llk_link_rules, options, 1);
      const int par = llk_link_journey_get_level (level)->par_seconds;

      for (guint i = 0; i < line->len; i++)
        {
          g_assert_cmpint (match->summary.status, ==, LLK_STATUS_PLAYING);
          g_assert_true (match_play (
              match, llk_link_move_new (LLK_LINK_VERB_LINK, g_array_index (line, LlkLinkPair, i))));
        }
      g_assert_cmpint (match->summary.status, ==, LLK_STATUS_WON);
      g_assert_cmpuint (llk_link_field_count_tiles (field), ==, 2 * line->len);
      g_assert_cmpint (par, >=, level < 5 || llk_link_journey_has_lesson (level) ? 5 : 40);
      g_assert_cmpint (par, <=, 240);
    }
}

/* In percent. */
static double
rate (int level)
{
  g_autoptr (LlkLinkField) field = llk_link_journey_load (level, NULL);
  g_autoptr (LlkLinkPlayer) player = llk_link_player_new (field);
  LlkRandom random = llk_random_seeded (level);
  int n_wins = 0;

  for (int i = 0; i < N_PLAYOUTS; i++)
    n_wins += llk_link_player_play (player, &random).won;
  return 100.0 * n_wins / N_PLAYOUTS;
}

static void
test_the_curve_falls_with_rests (void)
{
  const LlkLevelPack *pack = llk_link_journey_get ();
  g_autofree double *wins = g_new0 (double, pack->n_levels + 1);
  g_autofree double *means = g_new0 (double, pack->n_chapters);
  int n_hard = 0;

  for (int level = 1; level <= pack->n_levels; level++)
    {
      wins[level] = rate (level);
      means[llk_link_journey_get_level (level)->chapter] +=
          wins[level] / llk_level_pack_get_chapter (pack, level)->n_levels;
    }
  g_assert_cmpfloat (means[0], >=, 90);
  g_assert_cmpfloat (means[pack->n_chapters - 1], <=, 20);
  for (int chapter = 1; chapter < pack->n_chapters; chapter++)
    g_assert_cmpfloat (means[chapter], <, means[chapter - 1]);
  for (int level = 1; level < pack->n_levels; level++)
    if (wins[level] < means[llk_link_journey_get_level (level)->chapter] - 13)
      {
        g_assert_cmpfloat (wins[level + 1], >, wins[level] + 10);
        n_hard++;
      }
  g_assert_cmpint (n_hard, >=, 15);
}

static void
test_the_levels_are_varied (void)
{
  g_autoptr (GHashTable) shapes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint rules = 0;
  LlkLinkMark marks = 0;

  for (int level = 1; llk_level_pack_has (llk_link_journey_get (), level); level++)
    {
      g_autoptr (LlkLinkField) field = llk_link_journey_load (level, NULL);
      GString *shape = g_string_new (NULL);

      for (int i = 0; i < field->width * field->height; i++)
        {
          if (llk_link_is_tile (field->kinds[i]))
            g_string_append_printf (shape, "%d,%d ", i % field->width, i / field->width);
          marks |= llk_link_field_get_mark (field, llk_link_field_cell (field, i));
        }
      g_hash_table_add (shapes, g_string_free (shape, FALSE));
      rules |= 1U << field->rule;
    }
  g_test_message ("%u shapes", g_hash_table_size (shapes));
  g_assert_cmpuint (g_hash_table_size (shapes), >=, 60);
  g_assert_cmpint (__builtin_popcount (rules), ==, LLK_LINK_N_RULES);
  g_assert_cmpuint (marks % LLK_LINK_FUSE_MOVE, ==,
                    LLK_LINK_ICE | LLK_LINK_LOCK | LLK_LINK_KEY | LLK_LINK_FUSE);
}

/* Players' stars refer to these boards. */
static void
test_released_levels_never_change (void)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA1);

  for (int level = 1; llk_level_pack_has (llk_link_journey_get (), level); level++)
    {
      g_autoptr (LlkLinkField) field = llk_link_journey_load (level, NULL);
      g_autofree char *text = llk_link_field_to_text (field, NULL);

      g_checksum_update (sum, (const guchar *) text, -1);
    }
  g_assert_cmpstr (g_checksum_get_string (sum), ==, "5fefab07280e376a7a9f74d7b0ee3406a389e42c");
}

#define LEVEL(number) "level " #number " par 5\nA A\nmoves\n1 1 2 1\n\n"

static void
test_a_pack_is_read_or_refused (void)
{
  static const char *const refusals[][2] = {
    { "", "Its end is missing" },
    { "chapter one\n\n" LEVEL (1) "chapter two\n", "Line 8 is damaged" },
    { "chapter one\n\n" LEVEL (1) "chapter two", "Its end is missing" },
    { LEVEL (1), "Line 1 is damaged" },
    { "chapter one\n\nchapter two\n\n" LEVEL (1), "Line 3 is damaged" },
    { "chapter one\n\n" LEVEL (1) LEVEL (3), "Line 8 is damaged" },
    { "chapter one\n\nlevel 1 par 0\nA A\nmoves\n1 1 2 1", "Line 3 is damaged" },
    { "chapter one\n\nlevel 1 par 5\nA A", "Line 3 is damaged" },
    { "chapter one\n\n" LEVEL (1) LEVEL (2) LEVEL (3) LEVEL (4) LEVEL (5) LEVEL (6) LEVEL (7) LEVEL (8)
          LEVEL (9) LEVEL (10) LEVEL (11),
      "Line 53 is damaged" },
  };
  g_autoptr (LlkLevelPack) pack =
      llk_level_pack_parse ("chapter one\n\n" LEVEL (1) "chapter two lesson\n\n" LEVEL (2) LEVEL (3), NULL);
  const LlkChapter *chapter = llk_level_pack_get_chapter (pack, 3);

  g_assert_cmpint (pack->n_levels, ==, 3);
  g_assert_cmpstr (chapter->id, ==, "two");
  g_assert_cmpint (chapter->first_level, ==, 2);
  g_assert_cmpint (chapter->n_levels, ==, 2);
  g_assert_true (chapter->has_lesson && !pack->chapters[0].has_lesson);
  g_assert_cmpstr (llk_level_pack_get (pack, 3)->moves, ==, "1 1 2 1");
  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (llk_level_pack_parse (refusals[i][0], &error));
      g_assert_cmpstr (error->message, ==, refusals[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/levels/every-line-wins", test_every_line_wins);
  g_test_add_func ("/levels/the-curve-falls-with-rests", test_the_curve_falls_with_rests);
  g_test_add_func ("/levels/are-varied", test_the_levels_are_varied);
  g_test_add_func ("/levels/never-change", test_released_levels_never_change);
  g_test_add_func ("/levels/a-pack-is-read-or-refused", test_a_pack_is_read_or_refused);
  return g_test_run ();
}
