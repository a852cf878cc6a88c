#include "games/link/levels/llk-link-first-fill.h"

#include "core/llk-error.h"
#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/deal/llk-link-construct.h"
#include "games/link/levels/llk-link-careless.h"
#include "games/link/solve/llk-link-solver.h"

#include <glib/gi18n.h>

#define MAX_NODES 400000
#define MAX_NODES_A_TILE 600 /* on top of those */
#define PLAYOUTS_A_SHUFFLE 4
#define TURNS_A_SOLVE 16
#define SOLVER_NODES_A_TURN 100

/* The kinds that wild tiles may get, and how many tiles each has so far. */
typedef struct
{
  guint n_wild;
  guint n_kinds;
  LlkLinkKind kinds[LLK_LINK_MAX_CELLS];
  guint16 counts[LLK_LINK_MAX_CELLS + 1]; /* by kind */
} Palette;

static void
palette_init (Palette *palette, const LlkLinkField *shape, guint n_kinds)
{
  *palette = (Palette){ 0 };
  for (int i = 0; i < shape->width * shape->height; i++)
    {
      const LlkLinkKind kind = shape->kinds[i];

      if (kind == LLK_LINK_WILD)
        palette->n_wild++;
      else if (llk_link_is_tile (kind) && palette->counts[kind]++ == 0)
        palette->kinds[palette->n_kinds++] = kind;
    }
  for (LlkLinkKind kind = 1; palette->n_kinds < CLAMP (n_kinds, 1, LLK_LINK_FILL_MAX_KINDS); kind++)
    if (palette->counts[kind] == 0)
      palette->kinds[palette->n_kinds++] = kind;
}

/* Adds a pair to the kind with the fewest tiles. */
static LlkLinkKind
palette_add_pair (Palette *palette)
{
  LlkLinkKind rarest = palette->kinds[0];

  for (guint i = 1; i < palette->n_kinds; i++)
    if (palette->counts[palette->kinds[i]] < palette->counts[rarest])
      rarest = palette->kinds[i];
  palette->counts[rarest] += 2;
  return rarest;
}

LlkLinkField *
llk_link_fill_shuffled (const LlkLinkField *shape, guint n_kinds, LlkRandom *random)
{
  LlkLinkField *field = llk_link_field_copy (shape);
  LlkLinkKind tiles[LLK_LINK_MAX_CELLS] = { 0 };
  guint n_tiles = 0;
  Palette palette;

  palette_init (&palette, shape, n_kinds);
  for (guint i = 0; i < palette.n_kinds; i++)
    if (palette.counts[palette.kinds[i]] % 2 != 0)
      {
        tiles[n_tiles++] = palette.kinds[i];
        palette.counts[palette.kinds[i]]++;
      }
  for (; n_tiles < palette.n_wild; n_tiles += 2)
    tiles[n_tiles] = tiles[n_tiles + 1] = palette_add_pair (&palette);
  llk_random_shuffle (random, tiles, n_tiles, sizeof *tiles);
  for (int i = 0, next = 0; i < field->width * field->height; i++)
    if (field->kinds[i] == LLK_LINK_WILD)
      field->kinds[i] = tiles[next++];
  return field;
}

/* The board that @line wins: a wild tile takes its partner's kind, and two wild tiles take any. */
static LlkLinkField *
label_line (const LlkLinkField *shape, guint n_kinds, const GArray *line, LlkRandom *random)
{
  LlkLinkField *field = llk_link_field_copy (shape);
  g_autoptr (LlkLinkField) rest = llk_link_field_copy (shape);
  guint16 wild_pairs[LLK_LINK_MAX_CELLS / 2][2] = { { 0 } };
  guint n_wild_pairs = 0;
  Palette palette;

  for (int i = 0; i < rest->width * rest->height; i++)
    rest->ids[i] = (guint16) i;
  for (guint i = 0; i < line->len; i++)
    {
      const LlkLinkPair pair = g_array_index (line, LlkLinkPair, i);
      const guint16 one = rest->ids[llk_link_field_index (rest, pair.from)];
      const guint16 other = rest->ids[llk_link_field_index (rest, pair.to)];

      field->kinds[one] = field->kinds[other] = MIN (shape->kinds[one], shape->kinds[other]);
      if (field->kinds[one] == LLK_LINK_WILD)
        {
          wild_pairs[n_wild_pairs][0] = one;
          wild_pairs[n_wild_pairs++][1] = other;
        }
      llk_link_field_remove (rest, pair);
    }

  palette_init (&palette, field, n_kinds);
  llk_random_shuffle (random, wild_pairs, n_wild_pairs, sizeof *wild_pairs);
  for (guint i = 0; i < n_wild_pairs; i++)
    field->kinds[wild_pairs[i][0]] = field->kinds[wild_pairs[i][1]] = palette_add_pair (&palette);
  return field;
}

static gboolean
check_shape (const LlkLinkField *shape, const Palette *palette, GError **error)
{
  const guint n_tiles = llk_link_field_count_tiles (shape);
  guint n_odd = 0;

  for (guint i = 0; i < palette->n_kinds; i++)
    n_odd += palette->counts[palette->kinds[i]] % 2;
  if (n_tiles == 0)
    return llk_impossible (error, _ ("The board has no tiles"));
  if (n_tiles % 2 != 0)
    return llk_impossible (error, _ ("A board needs an even number of tiles, but this one has %u"), n_tiles);
  if (n_odd > palette->n_wild)
    return llk_impossible (error, _ ("Too few tiles are left to give every chosen picture a partner"));
  if (llk_link_field_is_burnt (shape))
    return llk_impossible (error, _ ("A fuse has burnt down"));
  if (llk_link_is_walled_in (shape))
    return llk_impossible (error, _ ("Stones wall in an odd number of tiles"));
  return TRUE;
}

static GArray *
win_carelessly (const LlkLinkField *field, LlkRandom *random, LlkBudget *budget)
{
  g_autoptr (LlkLinkPlayer) player = llk_link_careless_start (field, budget);

  for (int i = 0; i < PLAYOUTS_A_SHUFFLE && budget->nodes >= 0; i++)
    if (llk_link_careless_play (player, field, random, budget).won)
      return llk_link_player_get_line (player);
  return NULL;
}

static GArray *
solve_within (const LlkLinkField *field, gint64 nodes, LlkRandom *random, LlkBudget *budget)
{
  const gint64 granted = MIN (nodes, budget->nodes);
  LlkBudget share = { granted, budget->deadline, budget->cancelled };
  GArray *line = NULL;

  llk_link_solve (field, llk_random_next (random), &share, &line);
  llk_budget_spend (budget, granted - share.nodes);
  return line;
}

/* Wild playouts suit a shape that is mostly wild, and the solver one that is mostly fixed, so they take
 * turns. A shuffle that careless play wins comes first, because it looks the most natural. */
static LlkLinkField *
search (const LlkLinkField *shape, guint n_kinds, GArray **line, LlkRandom *random, LlkBudget *budget)
{
  g_autofree guint *urgency = g_new0 (guint, (gsize) shape->width * (gsize) shape->height);

  for (gint64 turn = 0; llk_budget_check (budget); turn++)
    {
      if (turn % TURNS_A_SOLVE == 0)
        {
          g_autoptr (LlkLinkField) field = llk_link_fill_shuffled (shape, n_kinds, random);

          if (turn == 0)
            *line = win_carelessly (field, random, budget);
          else
            *line = solve_within (field, turn * SOLVER_NODES_A_TURN, random, budget);
          if (*line != NULL)
            return g_steal_pointer (&field);
        }
      *line = llk_link_play_wild (shape, urgency, random, budget);
      if (*line != NULL)
        return label_line (shape, n_kinds, *line, random);
    }
  return NULL;
}

LlkLinkField *
llk_link_fill_first (const LlkLinkField *shape, guint n_kinds, GArray **line, LlkRandom *random,
                     LlkBudget *budget, GError **error)
{
  const gint64 granted =
      MIN (budget->nodes, MAX_NODES + MAX_NODES_A_TILE * (gint64) llk_link_field_count_tiles (shape));
  LlkBudget share = { granted, budget->deadline, budget->cancelled };
  LlkLinkField *field = NULL;
  Palette palette;

  palette_init (&palette, shape, n_kinds);
  if (!check_shape (shape, &palette, error))
    return NULL;
  if (palette.n_wild > 0)
    field = search (shape, n_kinds, line, random, &share);
  else
    {
      *line = solve_within (shape, granted, random, &share);
      if (*line != NULL)
        field = llk_link_field_copy (shape);
    }
  llk_budget_spend (budget, granted - share.nodes);
  if (field == NULL)
    llk_fail_to_arrange (error);
  return field;
}
