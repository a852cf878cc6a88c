/* The searches of llk_link_deal() and llk_link_shuffle(). */

#include "games/link/deal/llk-link-deal.h"
#include "core/llk-error.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/deal/llk-link-construct.h"
#include "games/link/deal/llk-link-deal-marks.h"
#include "games/link/deal/llk-link-rating.h"
#include "games/link/solve/llk-link-playout.h"
#include "games/link/solve/llk-link-solver.h"

#include <glib/gi18n.h>
#include <string.h>

/* The unit of work is one pair tested in a playout. Other steps are converted to that unit. */
#define WORK_UNDER_STILL 5400000
#define WORK_UNDER_MOVEMENT 1500000
#define WORK_WITHOUT_BAND 800000
#define WORK_A_MOVE 4
#define WORK_A_MARKED_MOVE 60
#define WORK_A_SHUFFLED_CELL 4
#define WORK_A_CONSTRUCTED_MOVE 120
#define WORK_A_SETUP 900
#define WORK_A_SOLVER_NODE 55
#define SOLVER_NODES 6000

#define ROUND 8              /* playouts between checks of the rating */
#define MAX_CONSTRUCTIONS 32 /* to find an arrangement that differs */

typedef struct
{
  const LlkLinkField *original;
  GArray *pair_kinds;
  LlkRandom *random;
  LlkBudget *budget;
  gint64 work; /* what is left */
  LlkLinkField *candidate;
  LlkLinkField *best;
  GArray *line;         /* wins the best, or NULL while there is none */
  LlkLinkRating rating; /* of the best */
} Dealer;

static void
dealer_clear (Dealer *dealer)
{
  llk_link_field_free (dealer->candidate);
  llk_link_field_free (dealer->best);
  g_clear_pointer (&dealer->line, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Dealer, dealer_clear)

static Dealer
dealer_start (const LlkLinkField *field, GArray *pair_kinds, gint64 work, LlkRandom *random,
              LlkBudget *budget)
{
  return (Dealer){
    field, pair_kinds, random, budget, work, llk_link_field_copy (field), llk_link_field_copy (field)
  };
}

static gsize
get_size (const LlkLinkField *field)
{
  return field->width * field->height * sizeof *field->kinds;
}

static void
spend (Dealer *dealer, gint64 work)
{
  dealer->work -= work;
  if (!llk_budget_spend (dealer->budget, work))
    dealer->work = 0;
}

static void
keep_candidate (Dealer *dealer, GArray *line)
{
  g_clear_pointer (&dealer->line, g_array_unref);
  dealer->line = line;
  memcpy (dealer->best->kinds, dealer->candidate->kinds, get_size (dealer->best));
}

/* Every arrangement of the tiles is equally likely. */
static void
shuffle_candidate (Dealer *dealer)
{
  const LlkLinkField *original = dealer->original;
  const int n_cells = original->width * original->height;
  LlkLinkKind tiles[LLK_LINK_MAX_CELLS] = { 0 };

  for (guint i = 0; i < dealer->pair_kinds->len * 2; i++)
    tiles[i] = g_array_index (dealer->pair_kinds, LlkLinkKind, i / 2);
  llk_random_shuffle (dealer->random, tiles, dealer->pair_kinds->len * 2, sizeof *tiles);
  for (int i = 0, next = 0; i < n_cells; i++)
    dealer->candidate->kinds[i] = llk_link_is_tile (original->kinds[i]) ? tiles[next++] : original->kinds[i];
  spend (dealer, n_cells * WORK_A_SHUFFLED_CELL);
}

static GArray *
construct (Dealer *dealer, LlkLinkField *field, GArray *kinds, gboolean may_move, GError **error)
{
  const gint64 nodes = dealer->budget->nodes;
  GArray *line;

  llk_random_shuffle (dealer->random, kinds->data, kinds->len, sizeof (LlkLinkKind));
  line = (field->marks != NULL ? llk_link_construct_marked : llk_link_construct) (
      field, kinds, may_move, dealer->random, dealer->budget, error);
  spend (dealer, (nodes - dealer->budget->nodes + 1) * WORK_A_CONSTRUCTED_MOVE);
  return line;
}

static GArray *
construct_candidate (Dealer *dealer, gboolean may_move, GError **error)
{
  memcpy (dealer->candidate->kinds, dealer->original->kinds, get_size (dealer->original));
  return construct (dealer, dealer->candidate, dealer->pair_kinds, may_move, error);
}

/* Shuffles, plays at random until stuck, and constructs only what is left. How tiles move does not depend on
 * their kinds, so the moves made stay legal. */
static GArray *
repair_candidate (Dealer *dealer)
{
  LlkLinkField *candidate = dealer->candidate;
  const int n_cells = candidate->width * candidate->height;
  g_autoptr (LlkLinkPlayer) player = NULL;
  g_autoptr (LlkLinkField) rest = NULL;
  g_autoptr (GArray) kinds = NULL;
  g_autoptr (GArray) line = NULL;
  g_autoptr (GArray) ending = NULL;

  shuffle_candidate (dealer);
  player = llk_link_player_new (candidate);
  spend (dealer, (gint64) llk_link_player_play (player, dealer->random).n_tries);
  line = llk_link_player_get_line (player);
  rest = llk_link_field_copy (candidate);
  for (int i = 0; i < n_cells; i++)
    rest->ids[i] = (guint16) i;
  for (guint i = 0; i < line->len; i++)
    llk_link_field_remove (rest, g_array_index (line, LlkLinkPair, i));
  spend (dealer, line->len * WORK_A_CONSTRUCTED_MOVE / 2);

  kinds = llk_link_list_pair_kinds (rest);
  ending = construct (dealer, rest, kinds, FALSE, NULL);
  if (ending == NULL)
    return NULL;
  for (int i = 0; i < n_cells; i++)
    if (llk_link_is_tile (rest->kinds[i]))
      candidate->kinds[rest->ids[i]] = rest->kinds[i];
  return g_array_append_vals (g_steal_pointer (&line), ending->data, ending->len);
}

static GArray *
solve_candidate (Dealer *dealer)
{
  LlkBudget share = { SOLVER_NODES, dealer->budget->deadline, dealer->budget->cancelled };
  GArray *line = NULL;

  llk_link_solve (dealer->candidate, llk_random_next (dealer->random), &share, &line);
  spend (dealer, (SOLVER_NODES - share.nodes) * WORK_A_SOLVER_NODE);
  llk_budget_check (dealer->budget);
  return line;
}

/* A winning playout is a winning line: the first one goes to @line. */
static void
play (Dealer *dealer, LlkLinkPlayer *player, LlkLinkRating *rating, GArray **line)
{
  const LlkLinkPlayout playout = llk_link_player_play (player, dealer->random);

  rating->n_playouts++;
  rating->n_wins += playout.won;
  if (playout.won && *line == NULL)
    *line = llk_link_player_get_line (player);
  spend (dealer,
         (gint64) playout.n_tries
             + playout.n_moves * (dealer->candidate->marks != NULL ? WORK_A_MARKED_MOVE : WORK_A_MOVE));
}

static gboolean
is_worse_than_best (const Dealer *dealer, LlkLinkRating rating, LlkLinkBand band)
{
  return dealer->line != NULL
         && ABS (llk_link_rating_get_excess (rating, band))
                > ABS (llk_link_rating_get_excess (dealer->rating, band));
}

/* Runs playouts until the candidate is further from the band than the best, or is known to be in or out of
 * it. Keeps it if it is the nearest so far. Takes @known_line, which may be NULL. */
static void
rate_candidate (Dealer *dealer, GArray *known_line, LlkLinkBand band)
{
  g_autoptr (LlkLinkPlayer) player = llk_link_player_new (dealer->candidate);
  g_autoptr (GArray) line = known_line;
  LlkLinkRating rating = { 0, 0 };

  while (!llk_link_rating_is_settled (rating, band))
    {
      for (int i = 0; i < ROUND; i++)
        play (dealer, player, &rating, &line);
      if (is_worse_than_best (dealer, rating, band) || dealer->budget->nodes < 0)
        return;
      if (line == NULL && band.least == 0)
        line = solve_candidate (dealer);
      if (line == NULL)
        return;
    }
  keep_candidate (dealer, g_steal_pointer (&line));
  dealer->rating = rating;
}

/* Tries shuffled boards first. If they stay too hard, it mixes in boards that are winnable by design:
 * repaired shuffles, which stay hard, for a band that starts at zero, and constructed boards for the others.
 */
static void
search_band (Dealer *dealer, LlkLinkBand band)
{
  const gint64 designed_work = dealer->work / 6 * (dealer->original->rule == LLK_LINK_RULE_STILL ? 1 : 5);
  gboolean can_design = TRUE;

  for (guint turn = 0; dealer->work > 0 && !llk_link_rating_is_surely_in (dealer->rating, band); turn++)
    {
      const gboolean too_hard =
          dealer->line == NULL || band.least == 0 || llk_link_rating_get_excess (dealer->rating, band) < 0;
      g_autoptr (GArray) line = NULL;

      if (can_design && too_hard && dealer->work < designed_work && turn % 8 != 0)
        {
          line = band.least == 0 ? repair_candidate (dealer) : construct_candidate (dealer, FALSE, NULL);
          can_design = line != NULL;
        }
      if (line == NULL)
        shuffle_candidate (dealer);
      if (llk_link_looks_random (dealer->candidate))
        rate_candidate (dealer, g_steal_pointer (&line), band);
    }
}

static gboolean
is_original (const Dealer *dealer, const LlkLinkField *field)
{
  return memcmp (field->kinds, dealer->original->kinds, get_size (field)) == 0;
}

/* Keeps the first shuffled board that is seen to be winnable. */
static void
search_any (Dealer *dealer, gboolean must_differ)
{
  while (dealer->work > 0 && dealer->line == NULL)
    {
      g_autoptr (LlkLinkPlayer) player = NULL;
      LlkLinkRating rating = { 0, 0 };
      GArray *line = NULL;

      shuffle_candidate (dealer);
      spend (dealer, WORK_A_SETUP);
      if (must_differ && is_original (dealer, dealer->candidate))
        continue;
      player = llk_link_player_new (dealer->candidate);
      while (line == NULL && rating.n_playouts < ROUND && dealer->work > 0)
        play (dealer, player, &rating, &line);
      if (line == NULL && dealer->work > 0)
        line = solve_candidate (dealer);
      if (line != NULL)
        keep_candidate (dealer, line);
    }
}

/* Falls back on construction if need be, and puts the best board into @field. */
static GArray *
finish (Dealer *dealer, LlkLinkField *field, gboolean may_move, gboolean must_differ, GError **error)
{
  for (int i = 0;
       i < MAX_CONSTRUCTIONS && (dealer->line == NULL || (must_differ && is_original (dealer, dealer->best)));
       i++)
    {
      GArray *line = construct_candidate (dealer, may_move, dealer->line == NULL ? error : NULL);

      if (line == NULL && dealer->line == NULL)
        return NULL;
      if (line == NULL)
        break;
      keep_candidate (dealer, line);
    }
  if (dealer->budget->nodes < 0)
    {
      llk_fail_to_arrange (error);
      return NULL;
    }
  memcpy (field->kinds, dealer->best->kinds, get_size (field));
  return g_steal_pointer (&dealer->line);
}

GArray *
llk_link_deal (LlkLinkField *field, guint n_kinds, const LlkLinkDifficulty *difficulty, LlkRandom *random,
               LlkBudget *budget, GError **error)
{
  const guint n_tiles = llk_link_field_count_tiles (field);
  const guint n_pairs = n_tiles / 2;
  const gint64 band_work = field->rule == LLK_LINK_RULE_STILL ? WORK_UNDER_STILL : WORK_UNDER_MOVEMENT;
  LlkBudget unlimited = llk_budget_of_nodes (G_MAXINT64);
  g_autoptr (GArray) pair_kinds = g_array_new (FALSE, FALSE, sizeof (LlkLinkKind));
  g_auto (Dealer) dealer =
      dealer_start (field, pair_kinds, difficulty != NULL ? band_work : WORK_WITHOUT_BAND, random,
                    budget != NULL ? budget : &unlimited);

  if (n_tiles % 2 != 0)
    {
      llk_impossible (error, _ ("A board needs an even number of tiles, but this one has %u"), n_tiles);
      return NULL;
    }
  if (n_kinds < 1 || n_kinds > n_pairs)
    {
      llk_impossible (error, _ ("The number of kinds must be from 1 to %u, half the number of tiles"),
                      n_pairs);
      return NULL;
    }

  for (guint i = 0; i < n_pairs; i++)
    {
      const LlkLinkKind kind = (LlkLinkKind) (i % n_kinds + 1);

      g_array_append_val (pair_kinds, kind);
    }
  if (difficulty != NULL)
    search_band (&dealer, difficulty->band);
  else
    search_any (&dealer, FALSE);
  return finish (&dealer, field, FALSE, FALSE, error);
}

GArray *
llk_link_shuffle (LlkLinkField *field, LlkRandom *random, LlkBudget *budget, GError **error)
{
  g_autoptr (GArray) pair_kinds = llk_link_list_pair_kinds (field);
  LlkBudget unlimited = llk_budget_of_nodes (G_MAXINT64);
  g_auto (Dealer) dealer =
      dealer_start (field, pair_kinds, WORK_WITHOUT_BAND, random, budget != NULL ? budget : &unlimited);
  gboolean must_differ = FALSE;

  if (pair_kinds->len * 2 != llk_link_field_count_tiles (field))
    {
      llk_impossible (error, _ ("One kind has an odd number of tiles, so no arrangement can be cleared"));
      return NULL;
    }
  for (guint i = 1; i < pair_kinds->len; i++)
    must_differ |= g_array_index (pair_kinds, LlkLinkKind, i) != g_array_index (pair_kinds, LlkLinkKind, 0);
  search_any (&dealer, must_differ);
  return finish (&dealer, field, TRUE, must_differ, error);
}
