#include "games/link/coach/llk-link-losing-move.h"

#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/coach/llk-link-exhaustive-search.h"
#include "games/link/solve/llk-link-deadlock.h"
#include "games/link/solve/llk-link-solver.h"

#include <string.h>

#define WALK_NODES 150000
#define SOLVE_NODES 1000000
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

/* The ids of @after are the indexes of the @roles. */
static void
show_longest (const LlkLinkField *after, guint32 *roles, const LlkBudget *budget)
{
  LlkBudget share = { WALK_NODES, .cancelled = budget->cancelled };
  g_auto (LlkLinkContinuations) ways = llk_link_continuations_walk (after, &share);
  const GArray *longest = ways.longest;

  if (longest->len == 0)
    return;
  for (int i = 0; i < after->width * after->height; i++)
    if (llk_link_is_tile (after->kinds[i]))
      roles[after->ids[i]] = LLK_LINK_ROLE_LEFT_OVER;
  for (guint i = 0; i < longest->len; i++)
    roles[after->ids[g_array_index (longest, guint16, i)]] = (i / 2 + 1) * LLK_LINK_ROLE_STEP;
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

/* The moves left on the fuse at @index, or G_MAXUINT if there is none. */
static guint
get_fuse (const LlkLinkField *field, int index)
{
  return (field->marks[index] & LLK_LINK_FUSE) != 0 ? llk_link_mark_get_fuse (field->marks[index])
                                                    : G_MAXUINT;
}

static void
unmark_all (LlkLinkField *field, LlkLinkMark flag)
{
  for (int i = 0; field->marks != NULL && i < field->width * field->height; i++)
    unmark (field, i, flag);
}

/* Copies a lost @field without each type of mark that it is proved lost without. These marks only forbid
 * moves, so a tile stranded in the copy is stranded in @field. Ice is kept where tiles slide, since it
 * changes where they go. */
static LlkLinkField *
drop_irrelevant_marks (const LlkLinkField *field, const LlkBudget *budget)
{
  static const LlkLinkMark flags[] = { LLK_LINK_FUSE, LLK_LINK_LOCK, LLK_LINK_ICE };
  LlkLinkField *kept = llk_link_field_copy (field);

  for (gsize i = 0; i < G_N_ELEMENTS (flags); i++)
    {
      g_autoptr (LlkLinkField) trial = NULL;

      if (llk_link_field_count_marks (kept, flags[i]) == 0
          || (flags[i] == LLK_LINK_ICE && field->rule != LLK_LINK_RULE_STILL))
        continue;
      trial = llk_link_field_copy (kept);
      unmark_all (trial, flags[i]);
      if (judge (trial, budget) == LLK_VERDICT_LOST)
        unmark_all (kept, flags[i]);
    }
  return kept;
}

/* If the board could be won without the fuses that cannot be linked in time, gives the shortest of them their
 * roles and returns TRUE. Here and below, the ids of @after are the indexes of the @roles. */
static gboolean
show_late_fuses (const LlkLinkField *after, guint32 *roles, const LlkBudget *budget)
{
  g_autoptr (LlkLinkField) trial = NULL;
  LlkBudget share = { WALK_NODES, .cancelled = budget->cancelled };
  guint16 unremovable[LLK_LINK_MAX_CELLS];
  guint shortest = G_MAXUINT;
  guint n_unremovable;

  if (llk_link_field_count_marks (after, LLK_LINK_FUSE) == 0)
    return FALSE;
  n_unremovable = find_unremovable (after, unremovable, &share);
  trial = llk_link_field_copy (after);
  for (guint i = 0; i < n_unremovable; i++)
    {
      shortest = MIN (shortest, get_fuse (after, unremovable[i]));
      unmark (trial, unremovable[i], LLK_LINK_FUSE);
    }
  if (shortest == G_MAXUINT || judge (trial, budget) != LLK_VERDICT_WINNABLE)
    return FALSE;
  for (guint i = 0; i < n_unremovable; i++)
    if (get_fuse (after, unremovable[i]) == shortest)
      roles[after->ids[unremovable[i]]] = LLK_LINK_ROLE_STRANDED | LLK_LINK_ROLE_RINGED | LLK_LINK_ROLE_LATE;
  return TRUE;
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
    roles[after->ids[stranded[i]]] |= LLK_LINK_ROLE_RINGED;
  return n_stranded > 0;
}

LlkNumbers *
llk_link_losing_move_explain (const LlkLinkField *before, LlkLinkPair losing, LlkLinkPair instead,
                              const LlkBudget *budget)
{
  const guint n_cells = before->width * before->height;
  g_autoptr (LlkLinkField) after = llk_link_field_copy (before);
  LlkNumbers *numbers = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint32)), n_cells);
  guint32 *roles = (guint32 *) numbers->data;

  for (guint i = 0; i < n_cells; i++)
    after->ids[i] = (guint16) i;
  llk_link_field_remove (after, losing);
  if (!show_late_fuses (after, roles, budget)
      && !show_stranded (after, llk_link_field_get (before, losing.from), roles, budget))
    show_longest (after, roles, budget);
  roles[llk_link_field_index (before, instead.from)] |= LLK_LINK_ROLE_INSTEAD;
  roles[llk_link_field_index (before, instead.to)] |= LLK_LINK_ROLE_INSTEAD;
  return numbers;
}

guint
llk_link_count_role (const LlkNumbers *roles, guint32 role)
{
  guint count = 0;

  for (guint i = 0; i < roles->len; i++)
    count += (llk_numbers_get (roles, i) & role) != 0;
  return count;
}
