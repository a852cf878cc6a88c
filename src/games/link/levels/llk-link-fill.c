/* A local search from the first winnable filling towards the target. docs/contributing/levels.md describes
 * it. Rates and costs are in thousandths. */

#include "games/link/levels/llk-link-fill.h"

#include "core/llk-error.h"
#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/deal/llk-link-rating.h"
#include "games/link/levels/llk-link-careless.h"
#include "games/link/levels/llk-link-first-fill.h"

#include <string.h>

#define MAX_STEPS 20000
#define OPENING_SHUFFLES 6 /* the first steps, which find the number of kinds */
#define STEPS_A_SHUFFLE 10
#define STEPS_A_RESTART 300 /* with no progress */

#define ROUND 6 /* playouts between checks of the rating */
#define MIN_PLAYOUTS 18
#define MAX_PLAYOUTS 4000

/* A higher target may have so few kinds that the board looks plain. */
#define NEARLY_ALL_WINS 85

#define FLAW_COST 150
#define SHALLOW_FLAWS 3 /* a key or a fuse that can be taken at once spoils the point of the board */
#define LEAST_OPENINGS 3
#define MAX_DEPTH 4
#define CELLS_LISTED_A_NODE 8

typedef struct
{
  LlkLinkField *field;
  GArray *win;  /* a winning line, or NULL while none is known */
  GArray *loss; /* the moves of a lost playout, or NULL */
  int n_flaws;
  gboolean is_confirmed; /* playouts that had no part in choosing it found it on target */
  gint64 n_playouts;
  gint64 n_wins;
  gint64 n_moves;
} Filling;

typedef struct
{
  const LlkLinkField *shape; /* its free tiles are wild */
  const LlkLinkFillTarget *target;
  LlkRandom *random;
  LlkBudget *budget;
  GArray *free_cells; /* their indices, as int */
  GArray *key_cells;  /* those of them that have a key or a fuse */
  guint n_pairs;
  guint n_kinds;   /* of the next shuffle */
  gint64 n_enough; /* the playouts after which a rate is trusted */
} Search;

/* Takes @field. */
static Filling *
filling_new (LlkLinkField *field)
{
  Filling *filling = g_rc_box_new0 (Filling);

  filling->field = field;
  return filling;
}

static void
filling_clear (gpointer data)
{
  Filling *filling = data;

  llk_link_field_free (filling->field);
  g_clear_pointer (&filling->win, g_array_unref);
  g_clear_pointer (&filling->loss, g_array_unref);
}

static void
filling_unref (Filling *filling)
{
  g_rc_box_release_full (filling, filling_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Filling, filling_unref)

static void
set_filling (Filling **slot, Filling *filling)
{
  Filling *old = *slot;

  *slot = g_rc_box_acquire (filling);
  filling_unref (old);
}

static GArray *
list_moves (const Search *search, const LlkLinkField *field)
{
  llk_budget_spend (search->budget, 1 + field->width * field->height / CELLS_LISTED_A_NODE);
  return llk_link_list_moves (field);
}

/* Whether a key or a fuse can be taken within @n_moves, of which the first is one of @moves. */
static gboolean
is_shallow (const Search *search, const LlkLinkField *field, const GArray *moves, int n_moves)
{
  for (guint i = 0; n_moves > 0 && i < moves->len; i++)
    {
      const LlkLinkPair pair = g_array_index (moves, LlkLinkPair, i);

      if ((llk_link_field_get_mark (field, pair.from) | llk_link_field_get_mark (field, pair.to)) != 0)
        return TRUE;
    }
  for (guint i = 0; n_moves > 1 && i < moves->len && search->budget->nodes >= 0; i++)
    {
      g_autoptr (LlkLinkField) after = llk_link_field_copy (field);
      g_autoptr (GArray) next = NULL;

      llk_link_field_remove (after, g_array_index (moves, LlkLinkPair, i));
      next = list_moves (search, after);
      if (is_shallow (search, after, next, n_moves - 1))
        return TRUE;
    }
  return FALSE;
}

static int
count_flaws (const Search *search, const LlkLinkField *field)
{
  g_autoptr (GArray) openings = list_moves (search, field);
  int n_flaws = (openings->len < MIN (LEAST_OPENINGS, search->n_pairs)) + !llk_link_looks_random (field);

  if (llk_link_field_count_marks (field, LLK_LINK_KEY | LLK_LINK_FUSE) > 0)
    n_flaws +=
        SHALLOW_FLAWS * is_shallow (search, field, openings, MIN (search->target->depth, MAX_DEPTH) - 1);
  return n_flaws;
}

/* How far careless play is above the target, or below it if negative. */
static gint64
get_excess (const Search *search, const Filling *filling)
{
  return 1000 * filling->n_wins / MAX (filling->n_playouts, 1) - 10 * search->target->wins;
}

/* The standard error of the rate. A win and a loss are added, so that it is never 0. */
static gint64
get_error (const Filling *filling)
{
  const gint64 n = filling->n_playouts + 2;
  const gint64 variance = 1000000 * (filling->n_wins + 1) * (n - filling->n_wins - 1) / (n * n * n);
  gint64 root = 1;

  while (root * root < variance)
    root++;
  return root;
}

/* Where careless play never wins, how far it gets still shows the way. */
static gint64
get_cost (const Search *search, const Filling *filling)
{
  gint64 cost = FLAW_COST * filling->n_flaws + ABS (get_excess (search, filling));

  if (filling->n_wins == 0)
    cost += 200 - 200 * filling->n_moves / MAX (filling->n_playouts * search->n_pairs, 1);
  return cost;
}

/* Whether the rate is within the tolerance by more than chance would explain. */
static gboolean
is_sure (const Search *search, const Filling *filling)
{
  return filling->n_playouts >= MIN_PLAYOUTS
         && ABS (get_excess (search, filling)) + 2 * get_error (filling)
                <= 10 * (gint64) search->target->tolerance;
}

static gboolean
is_on_target (const Search *search, const Filling *filling)
{
  if (filling->win == NULL || filling->n_flaws > 0)
    return FALSE;
  return is_sure (search, filling)
         || (filling->n_playouts >= search->n_enough
             && ABS (get_excess (search, filling)) <= 5 * (gint64) search->target->tolerance);
}

static void
play_round (const Search *search, Filling *filling, LlkLinkPlayer *player)
{
  for (int i = 0; i < ROUND && search->budget->nodes >= 0; i++)
    {
      const LlkLinkPlayout playout =
          llk_link_careless_play (player, filling->field, search->random, search->budget);
      GArray **line = playout.won ? &filling->win : &filling->loss;

      filling->n_playouts++;
      filling->n_wins += playout.won;
      filling->n_moves += playout.n_moves;
      if (*line == NULL)
        *line = llk_link_player_get_line (player);
    }
}

/* Plays until @filling seems to cost more than @limit, or more playouts would not change what is done with
 * it. Returns whether it costs no more. */
static gboolean
rate (const Search *search, Filling *filling, gint64 limit)
{
  g_autoptr (LlkLinkPlayer) player = NULL;

  filling->n_flaws = count_flaws (search, filling->field);
  if (FLAW_COST * (gint64) filling->n_flaws > limit)
    return FALSE;
  player = llk_link_careless_start (filling->field, search->budget);
  while (filling->n_playouts < search->n_enough && !is_on_target (search, filling))
    {
      gint64 error;

      play_round (search, filling, player);
      error = get_error (filling);
      if (search->budget->nodes < 0 || get_cost (search, filling) - error > limit)
        return FALSE;
      if (filling->n_playouts >= MIN_PLAYOUTS && get_cost (search, filling) > 3 * error)
        break;
    }
  return get_cost (search, filling) <= limit;
}

/* A rating that was lucky would hold up the search, so the current filling is played a little at each step.
 */
static void
rate_again (const Search *search, Filling *filling)
{
  g_autoptr (LlkLinkPlayer) player = NULL;

  if (filling->n_playouts >= 2 * search->n_enough || get_cost (search, filling) > 6 * get_error (filling))
    return;
  player = llk_link_careless_start (filling->field, search->budget);
  play_round (search, filling, player);
}

/* Among many fillings, some seem on target by luck. So one that does is rated again from nothing. */
static void
confirm (const Search *search, Filling *filling)
{
  g_autoptr (LlkLinkPlayer) player = NULL;
  const Filling before = *filling;

  if (!is_on_target (search, filling))
    return;
  player = llk_link_careless_start (filling->field, search->budget);
  filling->n_playouts = filling->n_wins = filling->n_moves = 0;
  while (filling->n_playouts < search->n_enough && !is_sure (search, filling) && search->budget->nodes >= 0)
    play_round (search, filling, player);
  filling->is_confirmed = is_on_target (search, filling);
  if (search->budget->nodes < 0)
    {
      filling->n_playouts += before.n_playouts;
      filling->n_wins += before.n_wins;
      filling->n_moves += before.n_moves;
    }
}

static int
choose_cell (const Search *search, const GArray *cells)
{
  return g_array_index (cells, int, llk_random_below (search->random, cells->len));
}

/* The cell where a free tile started that a lost playout left over, or any free cell. */
static int
choose_stranded_cell (const Search *search, const Filling *filling)
{
  g_autoptr (LlkLinkField) rest = llk_link_field_copy (filling->field);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));
  const int n_cells = rest->width * rest->height;

  for (int i = 0; i < n_cells; i++)
    rest->ids[i] = (guint16) i;
  for (guint i = 0; i < filling->loss->len; i++)
    llk_link_field_remove (rest, g_array_index (filling->loss, LlkLinkPair, i));
  llk_budget_spend (search->budget, filling->loss->len * llk_link_removal_nodes (rest));
  for (int i = 0; i < n_cells; i++)
    {
      const int start = rest->ids[i];

      if (llk_link_is_tile (rest->kinds[i]) && search->shape->kinds[start] == LLK_LINK_WILD)
        g_array_append_val (cells, start);
    }
  return choose_cell (search, cells->len > 0 ? cells : search->free_cells);
}

static void
swap (LlkLinkField *field, int one, int other)
{
  const LlkLinkKind kind = field->kinds[one];

  field->kinds[one] = field->kinds[other];
  field->kinds[other] = kind;
}

/* Brings a free tile of the kind at @model to the free cell @place, if there is another such tile. */
static void
bring_twin (const Search *search, LlkLinkField *field, int model, int place)
{
  const guint n_free = search->free_cells->len;
  const guint first = llk_random_below (search->random, n_free);

  for (guint i = 0; i < n_free && field->kinds[place] != field->kinds[model]; i++)
    {
      const int index = g_array_index (search->free_cells, int, (first + i) % n_free);

      if (index != model && field->kinds[index] == field->kinds[model])
        swap (field, index, place);
    }
}

/* Lays two kinds crosswise in a square of four cells. Neither diagonal can ever link there, so the player
 * must keep partners for them. Returns FALSE if the cell that it chose has no such square. */
static gboolean
lay_cross (const Search *search, LlkLinkField *field)
{
  const int index = choose_cell (search, search->free_cells);
  const LlkCell corner = llk_link_field_cell (field, index);

  for (int i = 1; i < 4; i++)
    if (llk_link_field_get (search->shape, llk_cell_add (corner, LLK_CELL (i % 2, i / 2))) != LLK_LINK_WILD)
      return FALSE;
  bring_twin (search, field, index, index + field->width + 1);
  bring_twin (search, field, index + 1, index + field->width);
  return TRUE;
}

/* A copy of @filling with a small change, of a sort that tends to move it towards the target. */
static LlkLinkField *
vary (const Search *search, const Filling *filling)
{
  LlkLinkField *field = llk_link_field_copy (filling->field);
  const gboolean is_too_easy = get_excess (search, filling) > 0;
  const guint choice = llk_random_below (search->random, 4);
  int one;

  if (choice >= 2 && is_too_easy && lay_cross (search, field))
    return field;
  if (choice >= 2 && !is_too_easy && filling->loss != NULL)
    one = choose_stranded_cell (search, filling);
  else if (choice == 1 && search->key_cells->len > 0)
    one = choose_cell (search, search->key_cells);
  else
    one = choose_cell (search, search->free_cells);
  swap (field, one, choose_cell (search, search->free_cells));
  return field;
}

/* More kinds make a board harder, until so many are single pairs that there is little left to choose. */
static void
adjust_kinds (Search *search, const Filling *shuffled)
{
  const int n_pairs = (int) search->n_pairs;
  const int most = CLAMP (n_pairs * 3 / 5, 1, LLK_LINK_FILL_MAX_KINDS);
  const int least = CLAMP (n_pairs / (search->target->wins > NEARLY_ALL_WINS ? 8 : 3), 1, most / 2 + 1);
  const int step = (int) (get_excess (search, shuffled) * most / 3000);

  if (search->target->n_kinds == 0 && shuffled->n_playouts > 0)
    search->n_kinds = (guint) CLAMP ((int) search->n_kinds + step, least, most);
}

/* Replaces @best, which is winnable, with whatever comes nearer to the target. */
static void
improve (Search *search, Filling **best)
{
  g_autoptr (Filling) current = g_rc_box_acquire (*best);
  int n_idle = 0;

  rate (search, current, G_MAXINT);
  adjust_kinds (search, current);
  confirm (search, current);
  for (int step = 0; step < MAX_STEPS && !(*best)->is_confirmed && llk_budget_check (search->budget); step++)
    {
      const gboolean restarts = n_idle >= STEPS_A_RESTART;
      const gboolean shuffles = restarts || step < OPENING_SHUFFLES || step % STEPS_A_SHUFFLE == 0;
      const gint64 limit = restarts ? G_MAXINT : get_cost (search, current);
      g_autoptr (Filling) next =
          filling_new (shuffles ? llk_link_fill_shuffled (search->shape, search->n_kinds, search->random)
                                : vary (search, current));

      n_idle++;
      if (rate (search, next, limit) || is_on_target (search, next))
        {
          if (get_cost (search, next) < limit)
            n_idle = 0;
          set_filling (&current, next);
        }
      else
        rate_again (search, current);
      if (shuffles)
        adjust_kinds (search, next);
      confirm (search, current);
      if (current->win != NULL
          && (current->is_confirmed || get_cost (search, current) < get_cost (search, *best)))
        set_filling (best, current);
    }
}

/* Enough for a standard error of two fifths of the tolerance. */
static gint64
count_enough_playouts (const LlkLinkFillTarget *target)
{
  const gint64 wins = CLAMP (target->wins, 5, 95);

  if (target->tolerance <= 0)
    return MAX_PLAYOUTS;
  return CLAMP (6 * wins * (100 - wins) / target->tolerance / target->tolerance, MIN_PLAYOUTS, MAX_PLAYOUTS);
}

GArray *
llk_link_fill (LlkLinkField *field, const guint8 *is_fixed, const LlkLinkFillTarget *target,
               LlkRandom *random, LlkBudget *budget, GError **error)
{
  const int n_cells = field->width * field->height;
  const guint n_pairs = llk_link_field_count_tiles (field) / 2;
  g_autoptr (LlkLinkField) shape = llk_link_field_copy (field);
  g_autoptr (GArray) free_cells = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) key_cells = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (Filling) best = filling_new (NULL);
  Search search = {
    .shape = shape,
    .target = target,
    .random = random,
    .budget = budget,
    .free_cells = free_cells,
    .key_cells = key_cells,
    .n_pairs = n_pairs,
    .n_kinds = MIN (target->n_kinds > 0 ? target->n_kinds : (n_pairs + 1) / 2, LLK_LINK_FILL_MAX_KINDS),
    .n_enough = count_enough_playouts (target),
  };

  for (int i = 0; i < n_cells; i++)
    if (llk_link_is_tile (field->kinds[i]) && (is_fixed == NULL || !is_fixed[i]))
      {
        shape->kinds[i] = LLK_LINK_WILD;
        g_array_append_val (free_cells, i);
        if (field->marks != NULL && (field->marks[i] & (LLK_LINK_KEY | LLK_LINK_FUSE)) != 0)
          g_array_append_val (key_cells, i);
      }

  best->field = llk_link_fill_first (shape, search.n_kinds, &best->win, random, budget, error);
  if (best->field == NULL)
    return NULL;
  if (free_cells->len >= 2 && target->tolerance < MAX (target->wins, 100 - target->wins))
    improve (&search, &best);
  if (budget->cancelled != NULL && g_atomic_int_get (budget->cancelled))
    {
      llk_fail_to_arrange (error);
      return NULL;
    }
  memcpy (field->kinds, best->field->kinds, n_cells * sizeof *field->kinds);
  return g_steal_pointer (&best->win);
}
