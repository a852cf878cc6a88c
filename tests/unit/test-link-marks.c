#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/board/llk-link-serialize.h"
#include "games/link/deal/llk-link-deal.h"
#include "games/link/formats/llk-link-file.h"
#include "games/link/play/llk-link-rules.h"
#include "games/link/solve/llk-link-playout.h"
#include "games/link/solve/llk-link-solver.h"
#include "llk-test-link.h"

#define BOARDS_PER_RULE ROUNDS (600)

static LlkLinkFile *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return llk_link_file_parse (bytes, error);
}

/* @after is NULL for a move that is refused. */
static void
check_move (const char *before, LlkLinkPair pair, const char *after)
{
  g_autoptr (LlkLinkFile) file = parse (before, NULL);
  const gboolean is_played = llk_link_field_play (file->field, pair, NULL);
  g_autofree char *text = llk_link_field_to_text (file->field, file->words);

  g_assert_cmpstr (is_played ? strchr (strstr (text, "outside"), '\n') + 1 : NULL, ==, after);
}

static void
test_rules (void)
{
  check_move ("ice: 1 1\nA A\n", PAIR (0, 0, 1, 0), NULL);
  check_move ("outside: no\nice: 2 1\nA . A\n", PAIR (0, 0, 2, 0), NULL);
  check_move ("ice: 1 2\nice: 3 2\nA A .\nB . B\n", PAIR (0, 0, 1, 0), "ice: 3 2\n. . .\nB . B\n");
  check_move ("rule: down\nice: 1 2\nB .\n. .\n. .\nB .\nA A\n", PAIR (0, 4, 1, 4),
              "ice: 1 2\nB .\n. .\n. .\n. .\nB .\n");
  check_move ("rule: left\nice: 3 1\nA A B B\n", PAIR (0, 0, 1, 0), "B B . .\n");
  check_move ("lock: 1 1\nkey: 3 1\nA A B B\n", PAIR (0, 0, 1, 0), NULL);
  check_move ("lock: 1 1\nkey: 3 1\nA A B B\n", PAIR (2, 0, 3, 0), "A A . .\n");
  check_move ("rule: right\nlock: 1 1\nkey: 2 1\nkey: 3 1\nA A B B\n", PAIR (2, 0, 3, 0),
              "lock: 3 1\nkey: 4 1\n. . A A\n");
  check_move ("fuse: 1 1 1\nfuse: 3 1 2\nA A B B\n", PAIR (0, 0, 1, 0), "fuse: 3 1 1\n. . B B\n");
  check_move ("fuse: 1 1 1\nA A B B\n", PAIR (2, 0, 3, 0), "fuse: 1 1 0\nA A . .\n");
  check_move ("fuse: 1 1 0\nA A B B\n", PAIR (0, 0, 1, 0), NULL);
  check_move ("Key: cats and dogs\n\"ICE: 3 1\",,,\nA,A,B,B\n", PAIR (0, 0, 1, 0), ". . B B\n");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "ice: 5 1", "off the board" }, { "ice: -1 1", "off the board" }, { "ice: 3 1", "stone" },
    { "key: 4 1", "no tile" },       { "fuse: 1 1 3", "already" },     { "lock: 2 1", "no key" },
    { "fuse: 2 1", "moves" },        { "ice: 1 1 1", "one column" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf ("fuse: 1 1 2\n%s\nA A * .\n", cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (parse (text, &error));
      g_assert_true (g_str_has_prefix (error->message, "Line 2 "));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

/* Tries every two cells by the plain rules. */
static gboolean
can_be_won (const LlkLinkField *field, GHashTable *seen)
{
  g_autoptr (GArray) listed = NULL;
  guint n_moves = 0;

  if (llk_link_field_count_tiles (field) == 0)
    return TRUE;
  if (!g_hash_table_add (seen, llk_link_field_to_text (field, NULL)))
    return FALSE;
  for (int i = 0; i < field->width * field->height; i++)
    for (int k = 0; k < i; k++)
      {
        const LlkLinkPair pair = { llk_link_field_cell (field, k), llk_link_field_cell (field, i) };
        g_autoptr (LlkLinkField) next = NULL;

        if (!llk_link_find_path (field, pair.from, pair.to, NULL))
          continue;
        n_moves++;
        next = llk_link_field_copy (field);
        llk_link_field_remove (next, pair);
        if (can_be_won (next, seen))
          return TRUE;
      }
  listed = llk_link_list_moves (field);
  g_assert_cmpuint (listed->len, ==, n_moves);
  return FALSE;
}

static void
test_verdicts (void)
{
  LlkRandom random = llk_random_seeded (15);

  for (LlkLinkRule rule = 0; rule < LLK_LINK_N_RULES; rule++)
    {
      guint n_won = 0;

      for (guint i = 0; i < BOARDS_PER_RULE; i++)
        {
          g_autoptr (LlkLinkField) field = deal_marked (&random, rule);
          g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
          g_autoptr (LlkLinkPlayer) player = llk_link_player_new (field);
          g_autoptr (GArray) line = NULL;
          LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);
          const gboolean wins = can_be_won (field, seen);

          g_assert_cmpint (llk_link_solve (field, i, &budget, &line), ==,
                           wins ? LLK_VERDICT_WINNABLE : LLK_VERDICT_LOST);
          g_assert_true (!wins || line_wins (field, line));
          n_won += wins;

          /* A careless game is legal, and ends only where no pair is left. */
          g_clear_pointer (&line, g_array_unref);
          llk_link_player_play (player, &random);
          line = llk_link_player_get_line (player);
          for (guint k = 0; k < line->len; k++)
            g_assert_true (llk_link_field_play (field, g_array_index (line, LlkLinkPair, k), NULL));
          g_array_unref (line);
          line = llk_link_list_moves (field);
          g_assert_cmpuint (line->len, ==, 0);
        }
      g_assert_cmpuint (n_won, >, BOARDS_PER_RULE / 10);
      g_assert_cmpuint (n_won, <, BOARDS_PER_RULE * 9 / 10);
    }
}

static void
test_a_board_is_stuck_only_with_no_pair (void)
{
  g_autoptr (LlkOptions) options = llk_options_new ();
  LlkRandom random = llk_random_seeded (17);

  for (guint i = 0; i < 3000; i++)
    {
      g_autoptr (LlkLinkField) field = deal_marked (&random, i % LLK_LINK_N_RULES);
      g_autoptr (LlkNumbers) numbers = llk_link_board_to_numbers (field, NULL);
      g_autoptr (LlkState) state = llk_link_rules.start (options, numbers, NULL);
      g_autoptr (GArray) moves = llk_link_list_moves (field);

      g_assert_cmpint (((LlkLinkState *) state)->can_link, ==, moves->len > 0);
    }
}

static void
test_shuffles_and_numbers (void)
{
  LlkRandom random = llk_random_seeded (16);
  guint n_shuffled = 0;

  for (guint i = 0; i < 200; i++)
    {
      g_autoptr (LlkLinkField) before = deal_marked (&random, i % LLK_LINK_N_RULES);
      g_autoptr (LlkLinkField) field = llk_link_field_copy (before);
      g_autoptr (GArray) line = llk_link_shuffle (field, &random, NULL, NULL);
      g_autoptr (LlkNumbers) numbers = llk_link_board_to_numbers (field, line);
      g_autoptr (GArray) read_line = NULL;
      g_autoptr (LlkLinkField) read = llk_link_board_from_numbers (numbers, &read_line, NULL);

      n_shuffled += line != NULL;
      g_assert_true (line == NULL || line_wins (read, read_line));
      for (int k = 0; before->marks != NULL && k < field->width * field->height; k++)
        {
          g_assert_cmpuint (read->marks[k], ==, before->marks[k]);
          g_assert_true (before->marks[k] == 0
                         || llk_link_is_tile (read->kinds[k]) == llk_link_is_tile (before->kinds[k]));
        }
    }
  g_assert_cmpuint (n_shuffled, >, 180);
}

static void
test_free_play (void)
{
  for (guint i = 0; i < LLK_LINK_N_RULES; i++)
    {
      const LlkLinkMarkSet *set = &llk_link_mark_sets[i % LLK_LINK_N_MARK_SETS];
      g_autoptr (LlkOptions) options = llk_options_new ();
      g_autoptr (LlkNumbers) deal = NULL;
      g_autoptr (LlkLinkField) field = NULL;
      g_autoptr (GArray) line = NULL;

      llk_options_set (options, "marks", set->id);
      llk_options_set (options, "rule", llk_link_rule_to_id (i));
      llk_options_set (options, "difficulty", llk_link_difficulties[i / 3].id);
      deal = llk_link_rules.deal (options, i, NULL, NULL);
      field = llk_link_board_from_numbers (deal, &line, NULL);
      g_assert_true (line_wins (field, line));
      for (LlkLinkMark flag = 1; flag <= LLK_LINK_FUSE; flag *= 2)
        g_assert_cmpint (llk_link_field_count_marks (field, flag) > 0, ==,
                         (set->flags & (flag == LLK_LINK_KEY ? LLK_LINK_LOCK : flag)) != 0);
    }
}

/* The first marks laid on some of these defeat the dealer. */
static void
test_marked_deals_never_fail (void)
{
  for (guint seed = 0; seed < ROUNDS (8) * LLK_LINK_N_RULES; seed++)
    {
      g_autoptr (LlkOptions) options = llk_options_new ();
      g_autoptr (LlkNumbers) deal = NULL;

      llk_options_set (options, "marks", "all");
      llk_options_set (options, "rule", llk_link_rule_to_id (seed % LLK_LINK_N_RULES));
      deal = llk_link_rules.deal (options, seed, NULL, NULL);
      g_assert_nonnull (deal);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/marks/rules", test_rules);
  g_test_add_func ("/marks/refusals", test_refusals);
  g_test_add_func ("/marks/verdicts", test_verdicts);
  g_test_add_func ("/marks/shuffles-and-numbers", test_shuffles_and_numbers);
  g_test_add_func ("/marks/free-play", test_free_play);
  g_test_add_func ("/marks/a-board-is-stuck-only-with-no-pair", test_a_board_is_stuck_only_with_no_pair);
  g_test_add_func ("/marks/marked-deals-never-fail", test_marked_deals_never_fail);
  return g_test_run ();
}
