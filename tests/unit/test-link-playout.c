#include "games/link/board/llk-link-path.h"
#include "games/link/deal/llk-link-deal.h"
#include "games/link/solve/llk-link-batch-link-test.h"
#include "games/link/solve/llk-link-playout.h"
#include "llk-test-link.h"

#define MAX_DEVIATIONS 4.5

static LlkLinkField *
shuffled_field (int width, int height, int n_kinds, int n_stones, LlkLinkRule rule, LlkRandom *random)
{
  LlkLinkField *field = llk_link_shape_new (width, height, rule);

  for (int i = 0; i < width * height; i++)
    field->kinds[i] = i < n_stones ? LLK_LINK_STONE : (LlkLinkKind) (i / 2 % n_kinds + 1);
  llk_random_shuffle (random, field->kinds, width * height, sizeof *field->kinds);
  return field;
}

static double
compute_odds (const LlkLinkField *field)
{
  g_autoptr (GArray) moves = llk_link_list_moves (field);
  double odds = llk_link_field_count_tiles (field) == 0;

  for (guint i = 0; i < moves->len; i++)
    {
      g_autoptr (LlkLinkField) next = llk_link_field_copy (field);

      llk_link_field_remove (next, g_array_index (moves, LlkLinkPair, i));
      odds += compute_odds (next) / moves->len;
    }
  return odds;
}

static double
measure_odds (const LlkLinkField *field, int n_playouts, LlkRandom *random)
{
  g_autoptr (LlkLinkPlayer) player = llk_link_player_new (field);
  int n_wins = 0;

  for (int i = 0; i < n_playouts; i++)
    {
      const gboolean won = llk_link_player_play (player, random).won;
      g_autoptr (GArray) line = i < 5 ? llk_link_player_get_line (player) : NULL;

      n_wins += won;
      if (line != NULL)
        g_assert_cmpint (line_wins (field, line), ==, won);
    }
  return (double) n_wins / n_playouts;
}

static void
assert_close (double a, double b, double variance)
{
  g_assert_cmpfloat ((a - b) * (a - b), <=, MAX_DEVIATIONS * MAX_DEVIATIONS * variance + 1e-12);
}

static void
test_exact_odds (void)
{
  LlkRandom random = llk_random_seeded (1);

  for (LlkLinkRule rule = 0; rule < LLK_LINK_N_RULES; rule++)
    for (int n_uncertain = 0; n_uncertain < MAX (2, ROUNDS (6));)
      {
        g_autoptr (LlkLinkField) field = shuffled_field (4, 3, 3, n_uncertain % 2 * 2, rule, &random);
        double odds;

        field->outside = n_uncertain % 3 == 0;
        odds = compute_odds (field);
        assert_close (measure_odds (field, 4000, &random), odds, odds * (1 - odds) / 4000);
        n_uncertain += odds > 0.01 && odds < 0.99;
      }
}

static gboolean
play_plainly (const LlkLinkField *start, LlkRandom *random)
{
  g_autoptr (LlkLinkField) field = llk_link_field_copy (start);

  for (;;)
    {
      g_autoptr (GArray) moves = llk_link_list_moves (field);

      if (moves->len == 0)
        return llk_link_field_count_tiles (field) == 0;
      llk_link_field_remove (field,
                             g_array_index (moves, LlkLinkPair, llk_random_below (random, moves->len)));
    }
}

static void
test_agrees_with_plain_play (void)
{
  LlkRandom random = llk_random_seeded (2);

  for (int i = 0; i < 2 * LLK_LINK_N_RULES; i++)
    {
      g_autoptr (LlkLinkField) field = shuffled_field (8, 6, 11, i % 2 * 4, i / 2, &random);
      const double fast = measure_odds (field, 3000, &random);
      int n_wins = 0;

      for (int n = 0; n < 200; n++)
        n_wins += play_plainly (field, &random);
      assert_close (n_wins / 200.0, fast, (fast * (1 - fast) + 0.01) * (1.0 / 200 + 1.0 / 3000));
    }
}

/* With few kinds the pair is drawn; with many it often comes from trying them all. */
static void
test_first_move_is_uniform (void)
{
  LlkRandom random = llk_random_seeded (3);
  LlkRandom boards = llk_random_seeded (5);

  for (int n_kinds = 3; n_kinds <= 9; n_kinds += 3)
    {
      g_autoptr (LlkLinkField) field =
          n_kinds < 9 ? shuffled_field (6, 4, n_kinds, 0, LLK_LINK_RULE_STILL, &boards)
                      : field_from_rows ("A A C D E F G H I J", "B B D C F E H G J I", NULL);
      g_autoptr (GArray) moves = llk_link_list_moves (field);
      const double share = 1.0 / moves->len;
      int counts[24][24] = { { 0 } };

      g_assert_cmpuint (moves->len, >, 0);
      for (int i = 0; i < 20000; i++)
        {
          g_autoptr (LlkLinkPlayer) player = llk_link_player_new (field);
          const LlkLinkPlayout playout = llk_link_player_play (player, &random);
          g_autoptr (GArray) line = llk_link_player_get_line (player);
          const LlkLinkPair pair = g_array_index (line, LlkLinkPair, 0);

          g_assert_cmpuint (line->len, ==, playout.n_moves);
          counts[llk_link_field_index (field, pair.from)][llk_link_field_index (field, pair.to)]++;
        }
      for (guint i = 0; i < moves->len; i++)
        {
          const LlkLinkPair pair = g_array_index (moves, LlkLinkPair, i);

          assert_close (counts[llk_link_field_index (field, pair.from)][llk_link_field_index (field, pair.to)]
                            / 20000.0,
                        share, share * (1 - share) / 20000);
        }
    }
}

/* One seed gives one deal on every processor only if this holds. */
static void
test_batch_functions_agree (void)
{
  LlkRandom random = llk_random_seeded (4);

  for (int n = 0; n < 3000; n++)
    {
      g_autoptr (LlkLinkField) field = random_field (&random, 33, 3);
      g_autoptr (LlkLinkPosition) position = llk_link_position_new (field);
      const guint n_tiles = position->n_tiles;

      if (n_tiles < 2)
        continue;
      llk_link_position_remove (position, 0, n_tiles - 1);
      for (int round = 0; round < 20; round++)
        {
          LlkLinkCouple couples[LLK_LINK_BATCH_SIZE];

          for (int i = 0; i < LLK_LINK_BATCH_SIZE; i++)
            couples[i] =
                (LlkLinkCouple){ llk_random_below (&random, n_tiles), llk_random_below (&random, n_tiles) };
          g_assert_cmphex (llk_link_batch_choose (field) (position, couples), ==,
                           llk_link_batch_test (position, couples));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/link/playout/exact-odds", test_exact_odds);
  g_test_add_func ("/link/playout/agrees-with-plain-play", test_agrees_with_plain_play);
  g_test_add_func ("/link/playout/first-move-is-uniform", test_first_move_is_uniform);
  g_test_add_func ("/link/playout/batch-functions-agree", test_batch_functions_agree);
  return g_test_run ();
}
