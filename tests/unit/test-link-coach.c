/* The coach's claims, and puzzles, against a search by the plain rules. */

#include "core/llk-turning-point.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/board/llk-link-serialize.h"
#include "games/link/coach/llk-link-losing-move.h"
#include "games/link/coach/llk-link-puzzle.h"
#include "games/link/formats/llk-link-file.h"
#include "games/link/play/llk-link-rules.h"
#include "games/link/solve/llk-link-deduce.h"
#include "games/link/solve/llk-link-playout.h"
#include "llk-test-link.h"

#define GAMES_PER_RULE ROUNDS (250)
#define MAX_CELLS 30
#define FUSE_BITS (~(LlkLinkMark) (LLK_LINK_FUSE - 1))
#define CAUSES                                                                                               \
  (LLK_LINK_ROLE_BY_FUSE | LLK_LINK_ROLE_BY_LOCKS | LLK_LINK_ROLE_BY_ICE | LLK_LINK_ROLE_BY_SLIDING)

typedef struct
{
  guint longest;
  gboolean goes[MAX_CELLS]; /* by id */
  gboolean wins;
} Truth;

static void
search (const LlkLinkField *field, guint depth, GHashTable *seen, Truth *truth)
{
  g_autofree char *board = llk_link_field_to_text (field, NULL);
  GString *key = g_string_new (board);
  g_autoptr (GArray) moves = NULL;

  for (int i = 0; i < field->width * field->height; i++)
    g_string_append_c (key, (char) (llk_link_is_tile (field->kinds[i]) ? 'A' + field->ids[i] : '.'));
  if (!g_hash_table_add (seen, g_string_free (key, FALSE)))
    return;
  truth->longest = MAX (truth->longest, depth);
  truth->wins |= llk_link_field_count_tiles (field) == 0;
  moves = llk_link_list_moves (field);
  for (guint i = 0; i < moves->len; i++)
    {
      const LlkLinkPair pair = g_array_index (moves, LlkLinkPair, i);
      g_autoptr (LlkLinkField) next = llk_link_field_copy (field);

      truth->goes[field->ids[llk_link_field_index (field, pair.from)]] = TRUE;
      truth->goes[field->ids[llk_link_field_index (field, pair.to)]] = TRUE;
      g_assert_true (llk_link_field_play (next, pair, NULL));
      search (next, depth + 1, seen, truth);
    }
}

static Truth
search_all (const LlkLinkField *field)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Truth truth = { 0 };

  search (field, 0, seen, &truth);
  return truth;
}

/* @field after @pair, which may be NULL. The ids of its tiles are their cells in @field. */
static LlkLinkField *
play_copy (const LlkLinkField *field, const LlkLinkPair *pair)
{
  LlkLinkField *copy = llk_link_field_copy (field);

  for (int i = 0; i < field->width * field->height; i++)
    copy->ids[i] = (guint16) i;
  g_assert_true (pair == NULL || llk_link_field_play (copy, *pair, NULL));
  return copy;
}

static Truth
find_truth (const LlkLinkField *field, const LlkLinkPair *pair)
{
  g_autoptr (LlkLinkField) copy = play_copy (field, pair);

  return search_all (copy);
}

static const LlkLinkField *
get_field (const GPtrArray *states, int index)
{
  return ((const LlkLinkState *) states->pdata[index])->field;
}

/* What follows @losing if each type of mark is then taken off that the game is lost without. */
static Truth
find_truth_without_innocent_marks (const LlkLinkField *before, LlkLinkPair losing)
{
  static const LlkLinkMark masks[] = { FUSE_BITS, LLK_LINK_LOCK, LLK_LINK_ICE };
  g_autoptr (LlkLinkField) field = play_copy (before, &losing);
  Truth truth = search_all (field);

  for (guint type = 0; field->marks != NULL && type < (field->rule == LLK_LINK_RULE_STILL ? 3 : 2); type++)
    {
      g_autoptr (LlkLinkField) trial = llk_link_field_copy (field);
      Truth without;

      for (int i = 0; i < field->width * field->height; i++)
        trial->marks[i] &= ~masks[type];
      without = search_all (trial);
      if (without.wins)
        continue;
      truth = without;
      llk_link_field_free (field);
      field = g_steal_pointer (&trial);
    }
  return truth;
}

/* Whether @losing would not lose if the marks in @mask then came off: off the ringed tiles, or with NULL for
 * @roles off all. */
static gboolean
wins_without (const LlkLinkField *before, LlkLinkPair losing, LlkLinkMark mask, const LlkNumbers *roles)
{
  g_autoptr (LlkLinkField) field = play_copy (before, &losing);

  for (int i = 0; field->marks != NULL && i < field->width * field->height; i++)
    if (roles == NULL || (llk_numbers_get (roles, field->ids[i]) & LLK_LINK_ROLE_RINGED) != 0)
      field->marks[i] &= ~mask;
  return search_all (field).wins;
}

static gboolean
wins_without_sliding (const LlkLinkField *before, LlkLinkPair losing)
{
  g_autoptr (LlkLinkField) still = llk_link_field_copy (before);

  still->rule = LLK_LINK_RULE_STILL;
  return find_truth (still, &losing).wins;
}

static guint32 causes_named;

static void
check_cause (const LlkLinkField *field, LlkLinkPair losing, const LlkNumbers *roles)
{
  const gboolean has_rings = llk_link_count_role (roles, LLK_LINK_ROLE_RINGED) > 0;
  guint32 expected = 0;
  guint32 named = 0;

  if (wins_without (field, losing, FUSE_BITS, NULL))
    expected = LLK_LINK_ROLE_BY_FUSE;
  else if (has_rings && wins_without (field, losing, LLK_LINK_LOCK, NULL))
    expected = LLK_LINK_ROLE_BY_LOCKS;
  else if (has_rings && wins_without (field, losing, LLK_LINK_ICE, NULL))
    expected = LLK_LINK_ROLE_BY_ICE;
  else if (has_rings && wins_without_sliding (field, losing))
    expected = LLK_LINK_ROLE_BY_SLIDING;
  for (guint i = 0; i < roles->len; i++)
    named |= llk_numbers_get (roles, i) & CAUSES;
  g_assert_cmphex (named, ==, expected);
  causes_named |= named;

  /* The ringed fuses lose the game, and so does each of them alone. */
  g_assert_true (named != LLK_LINK_ROLE_BY_FUSE || wins_without (field, losing, FUSE_BITS, roles));
  for (guint i = 0; i < roles->len; i++)
    if ((llk_numbers_get (roles, i) & LLK_LINK_ROLE_BY_FUSE) != 0)
      {
        g_autoptr (LlkNumbers) others = g_array_copy ((GArray *) roles);

        g_array_index (others, guint32, i) = 0;
        g_assert_false (wins_without (field, losing, FUSE_BITS, others));
      }
}

static gboolean
shares_a_tile (LlkLinkPair a, LlkLinkPair b)
{
  return llk_link_pair_holds (a, b.from) || llk_link_pair_holds (a, b.to);
}

static guint n_own_alternatives;

static void
check_better_pair (const LlkState *before, LlkLinkPair losing, const LlkNumbers *roles, const LlkMove *hint)
{
  const LlkLinkField *field = ((const LlkLinkState *) before)->field;
  const LlkLinkPair better = llk_link_move_get_pair (hint);
  g_autoptr (GArray) moves = llk_link_list_moves (field);
  g_autoptr (LlkState) hinted = llk_link_rules.copy (before);
  gboolean has_own = FALSE;

  g_assert_cmpuint (llk_link_count_role (roles, LLK_LINK_ROLE_INSTEAD), ==, 2);
  g_assert_true (llk_numbers_get (roles, llk_link_field_index (field, better.from))
                 & llk_numbers_get (roles, llk_link_field_index (field, better.to)) & LLK_LINK_ROLE_INSTEAD);
  g_assert_true (find_truth (field, &better).wins);
  g_assert_cmpint (llk_link_rules.apply (hinted, hint, NULL), ==, LLK_OUTCOME_ACCEPTED);
  for (guint i = 0; i < moves->len && !has_own; i++)
    has_own = shares_a_tile (g_array_index (moves, LlkLinkPair, i), losing)
              && find_truth (field, &g_array_index (moves, LlkLinkPair, i)).wins;
  g_assert_cmpint (shares_a_tile (better, losing), ==, has_own);
  n_own_alternatives += has_own;
}

/* Returns whether tiles were named. */
static gboolean
check_blame (const LlkState *before, LlkLinkPair losing)
{
  const LlkLinkField *field = ((const LlkLinkState *) before)->field;
  const LlkMove move = llk_link_move_new (LLK_LINK_VERB_LINK, losing);
  LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);
  g_auto (LlkMove) hint = { 0 };
  g_autoptr (LlkNumbers) roles = llk_link_rules.coach->blame (before, &move, &hint, &budget);
  const Truth truth = find_truth (field, &losing);
  const gboolean blames_fuse = llk_link_count_role (roles, LLK_LINK_ROLE_BY_FUSE) > 0;
  const Truth plain = blames_fuse ? truth : find_truth_without_innocent_marks (field, losing);
  const guint32 proved = LLK_LINK_ROLE_STRANDED | (blames_fuse ? 0 : LLK_LINK_ROLE_RINGED);
  gboolean names_tiles = blames_fuse;

  for (guint i = 0; i < roles->len; i++)
    {
      const guint32 role = llk_numbers_get (roles, i);
      const gboolean stays = llk_link_is_tile (field->kinds[i]) && !plain.goes[i]
                             && !llk_link_pair_holds (losing, llk_link_field_cell (field, (int) i));

      g_assert_true ((stays && !truth.goes[i]) || (role & proved) == 0);
      names_tiles |= stays;
    }
  g_assert_cmpint (llk_link_count_role (roles, LLK_LINK_ROLE_RINGED) > 0, ==, names_tiles);
  check_cause (field, losing, roles);
  check_better_pair (before, losing, roles, &hint);
  return names_tiles;
}

static GPtrArray *
list_states (const LlkLinkField *field, const GArray *line)
{
  g_autoptr (LlkOptions) options = llk_options_new ();
  g_autoptr (LlkNumbers) deal = llk_link_board_to_numbers (field, NULL);
  GPtrArray *states = g_ptr_array_new_with_free_func ((GDestroyNotify) llk_state_free);
  g_autoptr (LlkState) state = llk_link_rules.start (options, deal, NULL);

  for (guint i = 0; i <= line->len; i++)
    {
      g_ptr_array_add (states, llk_link_rules.copy (state));
      if (i < line->len)
        llk_link_rules.apply (
            state,
            (LlkMove[]){ llk_link_move_new (LLK_LINK_VERB_LINK, g_array_index (line, LlkLinkPair, i)) },
            NULL);
    }
  return states;
}

static void
test_the_coach_agrees_with_the_plain_rules (void)
{
  LlkRandom random = llk_random_seeded (16);
  guint n_blamed = 0;
  guint n_named = 0;

  for (guint game = 0; game < GAMES_PER_RULE * LLK_LINK_N_RULES; game++)
    {
      g_autoptr (LlkLinkField) field = deal_marked (&random, game % LLK_LINK_N_RULES);
      g_autoptr (LlkLinkPlayer) player = NULL;
      g_autoptr (GArray) line = NULL;
      g_autoptr (GPtrArray) states = NULL;
      LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);
      LlkTurningPoint turn;

      if (game % 2 == 0)
        g_clear_pointer (&field->marks, g_free);
      player = llk_link_player_new (field);
      if (llk_link_player_play (player, &random).won && game % 16 != 0)
        continue;
      line = llk_link_player_get_line (player);
      states = list_states (field, line);
      turn = llk_turning_point_find (states, &budget);
      g_assert_cmpint (turn.first_lost, ==, turn.last_winnable + 1);
      g_assert_true (turn.last_winnable < 0
                     || find_truth (get_field (states, turn.last_winnable), NULL).wins);
      g_assert_true (turn.first_lost > (int) line->len
                     || !find_truth (get_field (states, turn.first_lost), NULL).wins);
      if (llk_turning_point_is_proved (turn, states))
        {
          n_blamed++;
          n_named += check_blame (states->pdata[turn.last_winnable],
                                  g_array_index (line, LlkLinkPair, turn.last_winnable));
        }
    }
  g_test_message ("%u losing moves, %u with stranded tiles", n_blamed, n_named);
  g_assert_cmphex (causes_named, ==, CAUSES);
  g_assert_cmpuint (n_own_alternatives, >, ROUNDS (50));
  g_assert_cmpuint (n_named, >, ROUNDS (150));
}

/* The two C can never go either, but only because they wait behind the four that cross. */
static void
test_the_smallest_knot_is_named (void)
{
  g_autoptr (LlkLinkField) field = field_from_rows ("* A A *", "C A B C", "* B A *", NULL);
  const LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);
  g_autoptr (LlkNumbers) roles = NULL;

  field->outside = FALSE;
  roles = llk_link_losing_move_explain (field, PAIR (1, 0, 2, 0), PAIR (1, 0, 1, 1), &budget);
  g_assert_cmpuint (llk_link_count_role (roles, LLK_LINK_ROLE_STRANDED), ==, 4);
  g_assert_cmpuint (llk_numbers_get (roles, 4) | llk_numbers_get (roles, 7), ==, 0);
}

static void
test_an_empty_budget_proves_nothing (void)
{
  g_autoptr (LlkLinkField) field = field_from_rows ("A B", "B A", NULL);
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (LlkLinkPair));
  g_autoptr (GPtrArray) states = list_states (field, line);
  LlkBudget budget = llk_budget_of_nodes (-1);
  const LlkTurningPoint turn = llk_turning_point_find (states, &budget);

  g_assert_cmpint (turn.last_winnable, ==, -1);
  g_assert_cmpint (turn.first_lost, ==, 1);
  g_assert_false (llk_turning_point_is_proved (turn, states));
}

/* Only long searches probe, so small boards do not come to it by themselves. */
static void
test_probing_bans_no_winning_pair (void)
{
  LlkRandom random = llk_random_seeded (18);
  guint n_banned = 0;

  for (guint game = 0; game < 400 * LLK_LINK_N_RULES; game++)
    {
      g_autoptr (LlkLinkField) field = deal_marked (&random, game % LLK_LINK_N_RULES);
      g_autoptr (GArray) moves = NULL;
      LlkBudget budget = llk_budget_of_nodes (G_MAXINT64);
      LlkLinkSearch search;
      gboolean is_lost;

      llk_link_field_move (field);
      moves = llk_link_list_moves (field);
      llk_link_search_init (&search, field, 0, &budget);
      is_lost = llk_link_search_probe (&search);
      for (guint i = 0; i < moves->len; i++)
        {
          const LlkLinkPair pair = g_array_index (moves, LlkLinkPair, i);
          const guint16 *numbers = search.position->field.ids;
          const LlkLinkCouple couple = { numbers[llk_link_field_index (field, pair.from)],
                                         numbers[llk_link_field_index (field, pair.to)] };

          if (is_lost || llk_link_search_is_banned (&search, couple))
            {
              g_assert_false (find_truth (field, &pair).wins);
              n_banned++;
            }
        }
      llk_link_search_clear (&search);
    }
  g_assert_cmpuint (n_banned, >, 20);
}

static void
test_puzzles (void)
{
  guint n_marked = 0;

  for (guint seed = 0; seed < 18; seed++)
    {
      const LlkLinkGrade *grade = &llk_link_grades[seed % LLK_LINK_N_GRADES];
      g_autoptr (GArray) line = NULL;
      g_autoptr (LlkLinkField) field =
          llk_link_puzzle_make (grade, (LlkLinkPuzzleBans){ 0 }, seed, NULL, &line);
      g_autoptr (GArray) moves = llk_link_list_moves (field);
      guint n_winning = 0;
      guint depth = 0;

      g_assert_true (line_wins (field, line));
      g_assert_cmpuint (llk_link_field_count_tiles (field), <=, MAX_CELLS);
      g_assert_cmpuint (moves->len, >=, 3);
      for (guint i = 0; i < moves->len; i++)
        {
          const LlkLinkPair pair = g_array_index (moves, LlkLinkPair, i);
          const gboolean is_right = llk_link_pair_holds (pair, g_array_index (line, LlkLinkPair, 0).from)
                                    && llk_link_pair_holds (pair, g_array_index (line, LlkLinkPair, 0).to);
          const Truth truth = is_right ? (Truth){ .wins = TRUE } : find_truth (field, &pair);

          n_winning += truth.wins;
          depth = MAX (depth, truth.longest);
        }
      g_assert_cmpuint (n_winning, ==, 1);
      g_assert_cmpuint (depth, >=, grade->least_depth);
      g_assert_cmpuint (depth, <=, grade->most_depth);
      n_marked += field->marks != NULL;
    }
  g_assert_cmpuint (n_marked, >, 0);
  g_assert_cmpuint (n_marked, <, 18);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/coach/agrees-with-the-plain-rules", test_the_coach_agrees_with_the_plain_rules);
  g_test_add_func ("/coach/the-smallest-knot-is-named", test_the_smallest_knot_is_named);
  g_test_add_func ("/coach/an-empty-budget-proves-nothing", test_an_empty_budget_proves_nothing);
  g_test_add_func ("/coach/probing-bans-no-winning-pair", test_probing_bans_no_winning_pair);
  g_test_add_func ("/coach/puzzles", test_puzzles);
  return g_test_run ();
}
