#include "games/link/coach/llk-link-losing-move.h"

#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/coach/llk-link-exhaustive-search.h"
#include "games/link/solve/llk-link-deadlock.h"
#include "games/link/solve/llk-link-solver.h"

#include <string.h>

#define WALK_NODES 150000
#define SOLVE_NODES 1000000
#define FUSE_NODES 2000000 /* for all of a board's fuses */
#define FEW 8

/* Finds a small group of tiles that block each other, as cell indexes. Each tile is dropped from the group in
 * turn, to see whether some of the others are still stuck. */
static guint
find_blocking_group (const LlkLinkField *field, guint16 *smallest, LlkBudget *budget)
{
  g_autoptr (LlkLinkPosition) position = llk_link_position_new (field);
  LlkLinkRuns *runs = llk_link_runs_new (position);
  guint16 group[LLK_LINK_MAX_CELLS];
  guint16 trial[LLK_LINK_MAX_CELLS];
  guint n_smallest;

  for (guint i = 0; i < position->n_numbers; i++)
    smallest[i] = (guint16) i;
  n_smallest = runs != NULL ? llk_link_runs_keep_stuck (runs, position, smallest, position->n_numbers) : 0;
  for (guint n_group = G_MAXUINT; n_smallest < n_group;)
    {
      n_group = n_smallest;
      memcpy (group, smallest, n_group * sizeof *group);
      for (guint freed = 0; freed < n_group && llk_budget_spend (budget, n_group); freed++)
        {
          guint n_stuck;

          memcpy (trial, group, n_group * sizeof *trial);
          trial[freed] = trial[n_group - 1];
          n_stuck = llk_link_runs_keep_stuck (runs, position, trial, n_group - 1);
          if (n_stuck > 0 && n_stuck < n_smallest)
            {
              n_smallest = n_stuck;
              memcpy (smallest, trial, n_smallest * sizeof *smallest);
            }
        }
    }
  for (guint i = 0; i < n_smallest; i++)
    smallest[i] = llk_link_position_index (position, position->places[smallest[i]]);
  llk_link_runs_free (runs);
  return n_smallest;
}

/* Ranks stranded tiles for highlighting: the kind that the losing move took comes first. */
static guint
get_rank (const LlkLinkField *field, int index, LlkLinkKind taken)
{
  return field->kinds[index] == taken ? G_MAXUINT16 + 1 : G_MAXUINT16 - field->kinds[index];
}

/* Keeps all @tiles if they are few, or else those of the highest rank. Returns how many. */
static guint
keep_highlighted (const LlkLinkField *field, LlkLinkKind taken, guint16 *tiles, guint n_tiles)
{
  guint highest = 0;
  guint n_kept = 0;

  for (guint i = 0; i < n_tiles; i++)
    highest = MAX (highest, get_rank (field, tiles[i], taken));
  for (guint i = 0; i < n_tiles; i++)
    if (get_rank (field, tiles[i], taken) == highest || n_tiles <= FEW)
      tiles[n_kept++] = tiles[i];
  return n_kept;
}

/* Finds the tiles that no sequence of moves removes. */
static guint
find_unremovable (const LlkLinkField *field, guint16 *unremovable, LlkBudget *budget)
{
  g_auto (LlkLinkContinuations) ways = llk_link_continuations_walk (field, budget);
  guint n_unremovable = 0;

  for (int i = 0; ways.is_complete && i < field->width * field->height; i++)
    if (llk_link_is_tile (field->kinds[i]) && !ways.is_removable[i])
      unremovable[n_unremovable++] = (guint16) i;
  return n_unremovable;
}

static LlkVerdict
judge (const LlkLinkField *field, const LlkBudget *budget)
{
  LlkBudget share = { SOLVE_NODES, .cancelled = budget->cancelled };

  return llk_link_solve (field, 0, &share, NULL);
}

/* Takes the mark @flag off the cell at @index. A fuse takes its count along. */
static void
unmark (LlkLinkField *field, int index, LlkLinkMark flag)
{
  field->marks[index] &= flag == LLK_LINK_FUSE ? LLK_LINK_FUSE - 1 : ~flag;
}

static void
unmark_all (LlkLinkField *field, LlkLinkMark flag)
{
  for (int i = 0; field->marks != NULL && i < field->width * field->height; i++)
    unmark (field, i, flag);
}

/* @field is lost, so with no mark of that type it needs no search. */
static LlkVerdict
judge_without (const LlkLinkField *field, LlkLinkMark flag, const LlkBudget *budget)
{
  g_autoptr (LlkLinkField) trial = NULL;

  if (llk_link_field_count_marks (field, flag) == 0)
    return LLK_VERDICT_LOST;
  trial = llk_link_field_copy (field);
  unmark_all (trial, flag);
  return judge (trial, budget);
}

/* Copies a lost @field without its fuses, and without locks and ice if it is proved lost without them. These
 * marks only forbid moves, so a tile stranded in the copy is stranded in @field. Ice is kept where tiles
 * slide, since it changes where they go. */
static LlkLinkField *
drop_irrelevant_marks (const LlkLinkField *field, const LlkBudget *budget)
{
  LlkLinkField *kept = llk_link_field_copy (field);

  unmark_all (kept, LLK_LINK_FUSE);
  if (judge_without (kept, LLK_LINK_LOCK, budget) == LLK_VERDICT_LOST)
    unmark_all (kept, LLK_LINK_LOCK);
  if (field->rule == LLK_LINK_RULE_STILL && judge_without (kept, LLK_LINK_ICE, budget) == LLK_VERDICT_LOST)
    unmark_all (kept, LLK_LINK_ICE);
  return kept;
}

static int
compare_longest_first (gconstpointer a, gconstpointer b, gpointer field)
{
  const LlkLinkMark *marks = ((const LlkLinkField *) field)->marks;

  return (int) llk_link_mark_get_fuse (marks[*(const int *) b])
         - (int) llk_link_mark_get_fuse (marks[*(const int *) a]);
}

/* The board can be won without its fuses. They are put back one by one, and those that it is not proved
 * winnable with are ringed. Here and below, the ids of @after are the indexes of the @roles. */
static void
show_short_fuses (const LlkLinkField *after, guint32 *roles, const LlkBudget *budget)
{
  g_autoptr (LlkLinkField) trial = llk_link_field_copy (after);
  g_autoptr (GArray) fuses = g_array_new (FALSE, FALSE, sizeof (int));
  LlkBudget share = { WALK_NODES, .cancelled = budget->cancelled };
  g_auto (LlkLinkContinuations) ways = llk_link_continuations_walk (after, &share);

  for (int i = 0; i < after->width * after->height; i++)
    if ((after->marks[i] & LLK_LINK_FUSE) != 0)
      g_array_append_val (fuses, i);
  g_array_sort_with_data (fuses, compare_longest_first, (gpointer) after);
  unmark_all (trial, LLK_LINK_FUSE);
  share = (LlkBudget){ FUSE_NODES, .cancelled = budget->cancelled };
  for (guint i = 0; i < fuses->len; i++)
    {
      const int index = g_array_index (fuses, int, i);

      trial->marks[index] = after->marks[index];
      if (llk_link_solve (trial, 0, &share, NULL) == LLK_VERDICT_WINNABLE)
        continue;
      unmark (trial, index, LLK_LINK_FUSE);
      roles[after->ids[index]] = LLK_LINK_ROLE_RINGED | LLK_LINK_ROLE_BY_FUSE;
      if (ways.is_complete && !ways.is_removable[index])
        roles[after->ids[index]] |= LLK_LINK_ROLE_STRANDED;
    }
}

/* Rings the tile at @index, and its partner if it has only one, since that is stranded with it. */
static void
ring (const LlkLinkField *after, int index, guint32 *roles)
{
  guint n_partners = 0;
  int partner = index;

  for (int i = 0; i < after->width * after->height; i++)
    if (i != index && after->kinds[i] == after->kinds[index])
      {
        n_partners++;
        partner = i;
      }
  roles[after->ids[index]] |= LLK_LINK_ROLE_RINGED;
  if (n_partners == 1)
    roles[after->ids[partner]] |= LLK_LINK_ROLE_RINGED;
}

/* Returns whether any tiles are stranded. */
static gboolean
show_stranded (const LlkLinkField *after, LlkLinkKind taken, guint32 *roles, const LlkBudget *budget)
{
  g_autoptr (LlkLinkField) field = drop_irrelevant_marks (after, budget);
  LlkBudget share = { WALK_NODES, .cancelled = budget->cancelled };
  guint16 stranded[LLK_LINK_MAX_CELLS];
  guint n_stranded = find_blocking_group (field, stranded, &share);

  if (n_stranded == 0)
    n_stranded = keep_highlighted (field, taken, stranded, find_unremovable (field, stranded, &share));
  for (guint i = 0; i < n_stranded; i++)
    roles[after->ids[stranded[i]]] = LLK_LINK_ROLE_STRANDED;
  n_stranded = keep_highlighted (field, taken, stranded, n_stranded);
  for (guint i = 0; i < n_stranded; i++)
    ring (after, stranded[i], roles);
  return n_stranded > 0;
}

static gboolean
wins_without_sliding (const LlkLinkField *before, const LlkLinkPair *losing, const LlkBudget *budget)
{
  g_autoptr (LlkLinkField) still = llk_link_field_copy (before);
  LlkBudget share = { WALK_NODES, .cancelled = budget->cancelled };

  still->rule = LLK_LINK_RULE_STILL;
  if (losing != NULL)
    llk_link_field_remove (still, *losing);
  return llk_link_solve (still, 0, &share, NULL) == LLK_VERDICT_WINNABLE;
}

/* Gives the ringed tiles the first cause without which @after is proved not to be lost, if there is one. */
static void
show_cause (const LlkLinkField *before, const LlkLinkPair *losing, const LlkLinkField *after, guint32 *roles,
            const LlkBudget *budget)
{
  guint32 cause = 0;

  if (judge_without (after, LLK_LINK_LOCK, budget) == LLK_VERDICT_WINNABLE)
    cause = LLK_LINK_ROLE_BY_LOCKS;
  else if (judge_without (after, LLK_LINK_ICE, budget) == LLK_VERDICT_WINNABLE)
    cause = LLK_LINK_ROLE_BY_ICE;
  else if (before->rule != LLK_LINK_RULE_STILL && wins_without_sliding (before, losing, budget))
    cause = LLK_LINK_ROLE_BY_SLIDING;
  for (int i = 0; i < before->width * before->height; i++)
    if ((roles[i] & LLK_LINK_ROLE_RINGED) != 0)
      roles[i] |= cause;
}

/* @before is lost after the move @losing, or with NULL already. */
static LlkNumbers *
explain_loss (const LlkLinkField *before, const LlkLinkPair *losing, const LlkBudget *budget)
{
  const guint n_cells = before->width * before->height;
  const LlkLinkKind taken = losing != NULL ? llk_link_field_get (before, losing->from) : LLK_LINK_EMPTY;
  g_autoptr (LlkLinkField) after = llk_link_field_copy (before);
  LlkNumbers *numbers = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint32)), n_cells);
  guint32 *roles = (guint32 *) numbers->data;

  for (guint i = 0; i < n_cells; i++)
    after->ids[i] = (guint16) i;
  if (losing != NULL)
    llk_link_field_remove (after, *losing);
  if (judge_without (after, LLK_LINK_FUSE, budget) == LLK_VERDICT_WINNABLE)
    show_short_fuses (after, roles, budget);
  else if (show_stranded (after, taken, roles, budget))
    show_cause (before, losing, after, roles, budget);
  return numbers;
}

LlkNumbers *
llk_link_losing_move_explain (const LlkLinkField *before, LlkLinkPair losing, LlkLinkPair instead,
                              const LlkBudget *budget)
{
  LlkNumbers *roles = explain_loss (before, &losing, budget);

  g_array_index (roles, guint32, llk_link_field_index (before, instead.from)) |= LLK_LINK_ROLE_INSTEAD;
  g_array_index (roles, guint32, llk_link_field_index (before, instead.to)) |= LLK_LINK_ROLE_INSTEAD;
  return roles;
}

LlkNumbers *
llk_link_lost_board_explain (const LlkLinkField *field, const LlkBudget *budget)
{
  return explain_loss (field, NULL, budget);
}

guint
llk_link_count_role (const LlkNumbers *roles, guint32 role)
{
  guint count = 0;

  for (guint i = 0; i < roles->len; i++)
    count += (llk_numbers_get (roles, i) & role) != 0;
  return count;
}
