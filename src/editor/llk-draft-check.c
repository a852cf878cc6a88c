#include "editor/llk-draft-check.h"

#include "games/link/board/llk-link-marks.h"
#include "games/link/coach/llk-link-losing-move.h"
#include "games/link/coach/llk-link-odd-tiles.h"
#include "games/link/levels/llk-link-careless.h"
#include "games/link/levels/llk-link-fill.h"
#include "games/link/solve/llk-link-solver.h"
#include "games/link/solve/llk-link-stored-proof.h"

#include <glib/gi18n.h>

#define QUICK_NODES 150000
#define FILL_NODES 3000000
#define SOLVE_NODES 10000000
#define RATING_NODES 400000
#define MIN_PLAYOUTS 25
#define MAX_PLAYOUTS 400

/* Careless wins in percent, for each of llk_link_difficulties: the least that it takes, and what Fill seeks.
 */
static const struct
{
  int least;
  int aim;
  int tolerance;
} ratings[LLK_LINK_N_DIFFICULTIES] = {
  { 92, 98, 2 }, { 78, 85, 3 }, { 48, 64, 7 }, { 10, 29, 8 }, { 0, 3, 3 }
};

const LlkLinkDifficulty *
llk_draft_rate (int wins)
{
  guint i = 0;

  while (wins < ratings[i].least)
    i++;
  return &llk_link_difficulties[i];
}

static LlkBudget
share (const LlkBudget *budget, gint64 nodes)
{
  return (LlkBudget){ nodes, .cancelled = budget->cancelled };
}

/* Play is much quicker on a field that has no array of marks. */
static LlkLinkField *
copy_board (const LlkDraft *draft)
{
  LlkLinkField *field = llk_link_field_copy (draft->field);

  if (llk_link_field_count_marks (field, G_MAXUINT32) == 0)
    g_clear_pointer (&field->marks, g_free);
  return field;
}

static int
measure_wins (const LlkDraft *draft, const LlkBudget *budget)
{
  g_autoptr (LlkLinkField) field = copy_board (draft);
  LlkBudget nodes = share (budget, G_MAXINT64);
  g_autoptr (LlkLinkPlayer) player = llk_link_careless_start (field, &nodes);
  LlkRandom random = llk_random_seeded (0);
  int n_playouts = 0;
  int n_wins = 0;

  do
    n_wins += llk_link_careless_play (player, field, &random, &nodes).won;
  while (++n_playouts < MAX_PLAYOUTS && llk_budget_check (&nodes)
         && (n_playouts < MIN_PLAYOUTS || G_MAXINT64 - nodes.nodes < RATING_NODES));
  return (100 * n_wins + n_playouts / 2) / n_playouts;
}

static int
count_cells (const LlkDraft *draft)
{
  return draft->field->width * draft->field->height;
}

static gboolean
conclude (LlkDraftCheck *check, LlkVerdict verdict, const char *reason, const char *remedy)
{
  check->verdict = verdict;
  check->reason = reason;
  check->remedy = remedy;
  return TRUE;
}

/* Takes @filled, and @line unless that is NULL. */
static gboolean
conclude_winnable (LlkDraftCheck *check, LlkDraft *filled, GArray *line, const LlkBudget *budget)
{
  if (line != NULL)
    {
      g_array_unref (filled->line);
      filled->line = line;
    }
  check->filled = filled;
  check->wins = measure_wins (filled, budget);
  return conclude (check, LLK_VERDICT_WINNABLE, NULL, NULL);
}

/* Any one of the ringed tiles is the odd one. */
static void
ring_only_one (LlkDraftCheck *check, const LlkDraft *draft, LlkCell latest)
{
  int kept = llk_link_field_contains (draft->field, latest) ? llk_link_field_index (draft->field, latest) : 0;

  while (!check->is_ringed[kept])
    kept = (kept + count_cells (draft) - 1) % count_cells (draft);
  for (int i = 0; i < count_cells (draft); i++)
    check->is_ringed[i] = i == kept;
}

/* This and the next three return whether they have come to a conclusion. */
static gboolean
count_tiles (LlkDraftCheck *check, const LlkDraft *draft, LlkCell latest)
{
  const LlkLinkField *field = draft->field;
  LlkLinkOddity oddity;

  if (llk_link_field_count_tiles (field) == 0)
    return conclude (check, LLK_VERDICT_UNKNOWN, N_ ("Drag to draw tiles."),
                     N_ ("Or take a shape from “New”."));
  oddity = llk_link_find_odd_tiles (field, LLK_DRAFT_BLANK, check->is_ringed);
  if (oddity == LLK_LINK_ODD_WALLED_IN)
    return conclude (check, LLK_VERDICT_LOST, N_ ("A ringed tile is walled in with no partner."),
                     N_ ("Open the wall."));
  if (oddity == LLK_LINK_ODD_COUNT)
    ring_only_one (check, draft, latest);
  if (llk_link_field_count_tiles (field) % 2 != 0)
    return conclude (check, LLK_VERDICT_LOST, N_ ("One tile is left over."),
                     N_ ("Add a tile, or erase one."));
  if (oddity == LLK_LINK_ODD_KIND)
    return conclude (check, LLK_VERDICT_LOST, N_ ("The ringed pictures do not make whole pairs."),
                     N_ ("Fill again, or add their partners."));
  if (llk_link_field_count_marks (field, LLK_LINK_LOCK) == 0
      || llk_link_field_count_marks (field, LLK_LINK_KEY) > 0)
    return FALSE;
  for (int i = 0; i < count_cells (draft); i++)
    check->is_ringed[i] = (field->marks[i] & LLK_LINK_LOCK) != 0;
  return conclude (check, LLK_VERDICT_LOST, N_ ("The locks need a key."),
                   N_ ("Put one on a tile with no lock."));
}

static gboolean
explain_loss (LlkDraftCheck *check, const LlkLinkField *field, const LlkBudget *budget)
{
  static const struct
  {
    guint32 role;
    const char *reason;
    const char *remedy;
  } causes[] = {
    { LLK_LINK_ROLE_BY_FUSE, N_ ("A ringed fuse runs out too soon."),
      N_ ("Give it more moves, or Fill again.") },
    { LLK_LINK_ROLE_BY_LOCKS, N_ ("Locks trap the ringed tiles."), N_ ("Open a way to the keys.") },
    { LLK_LINK_ROLE_BY_ICE, N_ ("Ice traps the ringed tiles."), N_ ("Put a free tile beside the ice.") },
    { LLK_LINK_ROLE_BY_SLIDING, N_ ("Sliding traps the ringed tiles."), N_ ("Move them, or Fill again.") },
    { LLK_LINK_ROLE_RINGED, N_ ("The ringed tiles can never be linked."), N_ ("Move them, or Fill again.") }
  };
  g_autoptr (LlkNumbers) roles = llk_link_lost_board_explain (field, budget);

  for (guint i = 0; i < roles->len; i++)
    check->is_ringed[i] = (llk_numbers_get (roles, i) & LLK_LINK_ROLE_RINGED) != 0;
  for (gsize i = 0; i < G_N_ELEMENTS (causes); i++)
    if (llk_link_count_role (roles, causes[i].role) > 0)
      return conclude (check, LLK_VERDICT_LOST, causes[i].reason, causes[i].remedy);
  return conclude (check, LLK_VERDICT_LOST, N_ ("You get stuck, however you play."),
                   N_ ("Try fewer obstacles, or Fill again."));
}

/* The tiles of @draft have their kinds, but for at most one, whose kind is then the one that lacks a partner.
 */
static gboolean
solve (LlkDraftCheck *check, const LlkDraft *draft, const LlkBudget *budget)
{
  g_autoptr (LlkDraft) whole = llk_draft_copy (draft);
  g_autoptr (LlkLinkField) field = NULL;
  g_autoptr (LlkLinkProof) proof = NULL;
  LlkBudget nodes = share (budget, SOLVE_NODES);
  GArray *line = NULL;
  LlkVerdict verdict;

  for (int i = 0; i < count_cells (draft); i++)
    if (whole->field->kinds[i] == LLK_DRAFT_BLANK)
      {
        whole->field->kinds[i] = LLK_LINK_EMPTY;
        whole->field->kinds[i] = llk_link_find_odd_kind (whole->field);
      }
  field = copy_board (whole);
  proof = llk_link_proof_new (field, draft->line);
  verdict = proof != NULL ? LLK_VERDICT_WINNABLE : llk_link_solve (field, 0, &nodes, &line);
  if (verdict == LLK_VERDICT_WINNABLE)
    return conclude_winnable (check, g_steal_pointer (&whole), line, budget);
  return verdict == LLK_VERDICT_LOST && explain_loss (check, field, budget);
}

/* A board that is lost even if all its tiles are alike is lost with any kinds. */
static gboolean
solve_shape (LlkDraftCheck *check, const LlkDraft *draft, const LlkBudget *budget)
{
  g_autoptr (LlkLinkField) alike = copy_board (draft);
  LlkBudget nodes = share (budget, FILL_NODES);

  for (int i = 0; i < count_cells (draft); i++)
    if (llk_link_is_tile (alike->kinds[i]))
      alike->kinds[i] = 1;
  return llk_link_solve (alike, 0, &nodes, NULL) == LLK_VERDICT_LOST && explain_loss (check, alike, budget);
}

typedef struct
{
  const LlkLinkDifficulty *difficulty;
  guint64 seed;
  gint64 nodes;
} Filling;

static gboolean
fill_blanks (LlkDraftCheck *check, const LlkDraft *draft, Filling filling, const LlkBudget *budget)
{
  const gssize rank = filling.difficulty - llk_link_difficulties;
  const LlkLinkFillTarget target = { .wins = ratings[rank].aim, .tolerance = ratings[rank].tolerance };
  g_autoptr (LlkLinkField) field = copy_board (draft);
  g_autofree guint8 *has_kind = g_new (guint8, count_cells (draft));
  LlkRandom random = llk_random_seeded (filling.seed);
  LlkBudget nodes = share (budget, filling.nodes);
  LlkDraft *filled;
  GArray *line;

  for (int i = 0; i < count_cells (draft); i++)
    has_kind[i] = draft->field->kinds[i] != LLK_DRAFT_BLANK;
  line = llk_link_fill (field, has_kind, &target, &random, &nodes, NULL);
  if (line == NULL)
    return FALSE;
  filled = llk_draft_copy (draft);
  memcpy (filled->field->kinds, field->kinds, count_cells (draft) * sizeof *field->kinds);
  return conclude_winnable (check, filled, line, budget);
}

static int
count_blanks (const LlkDraft *draft)
{
  int n_blanks = 0;

  for (int i = 0; i < count_cells (draft); i++)
    n_blanks += draft->field->kinds[i] == LLK_DRAFT_BLANK;
  return n_blanks;
}

static LlkDraftCheck *
check_with (const LlkDraft *draft, LlkCell latest, Filling filling, const LlkBudget *budget)
{
  LlkDraftCheck *check = g_new0 (LlkDraftCheck, 1);
  const Filling again = { filling.difficulty, filling.seed + 1, FILL_NODES };

  check->is_ringed = g_new0 (guint8, count_cells (draft));
  if (count_tiles (check, draft, latest))
    return check;
  if (count_blanks (draft) > 1
          ? fill_blanks (check, draft, filling, budget) || solve_shape (check, draft, budget)
                || fill_blanks (check, draft, again, budget)
          : solve (check, draft, budget))
    return check;
  conclude (check, LLK_VERDICT_UNKNOWN, N_ ("No way to clear it was found."),
            N_ ("Try fewer obstacles, or Fill again."));
  return check;
}

LlkDraftCheck *
llk_draft_check (const LlkDraft *draft, const LlkLinkDifficulty *difficulty, LlkCell latest,
                 const LlkBudget *budget)
{
  return check_with (draft, latest, (Filling){ difficulty, 0, QUICK_NODES }, budget);
}

LlkDraftCheck *
llk_draft_fill (const LlkDraft *draft, const LlkLinkDifficulty *difficulty, LlkCell latest, guint64 seed,
                const LlkBudget *budget)
{
  g_autoptr (LlkDraft) blank = llk_draft_copy (draft);

  llk_draft_unfill (blank);
  return check_with (blank, latest, (Filling){ difficulty, seed, FILL_NODES }, budget);
}

void
llk_draft_check_free (LlkDraftCheck *check)
{
  g_free (check->is_ringed);
  g_clear_pointer (&check->filled, llk_draft_free);
  g_free (check);
}
