#include "games/link/coach/llk-link-blame.h"

#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/coach/llk-link-ways.h"
#include "games/link/solve/llk-link-runs.h"

#include <string.h>

#define WALK_NODES 150000
#define FEW 8

/* The smallest group found that blocks itself, by the indexes of its cells. Each tile of a group is let go in
 * turn, to see whether some of the others would stay all the same. */
static guint
find_knot (const LlkLinkField *field, guint16 *knot, LlkBudget *budget)
{
  g_autoptr (LlkLinkPosition) position = llk_link_position_new (field);
  LlkLinkRuns *runs = llk_link_runs_new (position);
  guint16 group[LLK_LINK_MAX_CELLS];
  guint16 trial[LLK_LINK_MAX_CELLS];
  guint n_knot;

  for (guint i = 0; i < position->n_numbers; i++)
    knot[i] = (guint16) i;
  n_knot = runs != NULL ? llk_link_runs_keep_stuck (runs, position, knot, position->n_numbers) : 0;
  for (guint n_group = G_MAXUINT; n_knot < n_group;)
    {
      n_group = n_knot;
      memcpy (group, knot, n_group * sizeof *group);
      for (guint freed = 0; freed < n_group && llk_budget_spend (budget, n_group); freed++)
        {
          guint n_stuck;

          memcpy (trial, group, n_group * sizeof *trial);
          trial[freed] = trial[n_group - 1];
          n_stuck = llk_link_runs_keep_stuck (runs, position, trial, n_group - 1);
          if (n_stuck > 0 && n_stuck < n_knot)
            {
              n_knot = n_stuck;
              memcpy (knot, trial, n_knot * sizeof *knot);
            }
        }
    }
  for (guint i = 0; i < n_knot; i++)
    knot[i] = llk_link_position_index (position, position->places[knot[i]]);
  llk_link_runs_free (runs);
  return n_knot;
}

/* Of stranded tiles, a short fuse says most, and then the kind that was just broken up. */
static guint
weigh (const LlkLinkField *field, int index, LlkLinkKind taken)
{
  const LlkLinkMark mark = llk_link_field_get_mark (field, llk_link_field_cell (field, index));

  if ((mark & LLK_LINK_FUSE) != 0)
    return G_MAXUINT - llk_link_mark_get_fuse (mark);
  return field->kinds[index] == taken ? G_MAXUINT16 + 1 : G_MAXUINT16 - field->kinds[index];
}

/* Keeps all of a few @tiles, or else the weightiest. Returns how many. */
static guint
keep_telling (const LlkLinkField *field, LlkLinkKind taken, guint16 *tiles, guint n_tiles)
{
  guint heaviest = 0;
  guint n_kept = 0;

  for (guint i = 0; i < n_tiles; i++)
    heaviest = MAX (heaviest, weigh (field, tiles[i], taken));
  for (guint i = 0; i < n_tiles; i++)
    if (weigh (field, tiles[i], taken) == heaviest || (n_tiles <= FEW && heaviest <= G_MAXUINT16 + 1))
      tiles[n_kept++] = tiles[i];
  return n_kept;
}

/* The tiles that no way removes. */
static guint
find_stayers (const LlkLinkField *field, const LlkLinkWays *ways, guint16 *stayers)
{
  guint n_stayers = 0;

  for (int i = 0; ways->is_complete && i < field->width * field->height; i++)
    if (llk_link_is_tile (field->kinds[i]) && !ways->ever_goes[i])
      stayers[n_stayers++] = (guint16) i;
  return n_stayers;
}

/* The ids of @after are the indexes of the @roles. */
static void
show_longest (const LlkLinkField *after, const GArray *longest, guint32 *roles)
{
  for (int i = 0; i < after->width * after->height; i++)
    if (llk_link_is_tile (after->kinds[i]))
      roles[after->ids[i]] = LLK_LINK_ROLE_LEFT_OVER;
  for (guint i = 0; i < longest->len; i++)
    roles[after->ids[g_array_index (longest, guint16, i)]] = (i / 2 + 1) * LLK_LINK_ROLE_STEP;
}

LlkNumbers *
llk_link_blame (const LlkLinkField *before, LlkLinkPair losing, LlkLinkPair instead, const LlkBudget *budget)
{
  const guint n_cells = before->width * before->height;
  const LlkLinkKind taken = llk_link_field_get (before, losing.from);
  g_autoptr (LlkLinkField) after = llk_link_field_copy (before);
  LlkNumbers *numbers = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint32)), n_cells);
  guint32 *roles = (guint32 *) numbers->data;
  LlkBudget share = { WALK_NODES, .cancelled = budget->cancelled };
  guint16 stranded[LLK_LINK_MAX_CELLS];
  guint n_stranded;

  for (guint i = 0; i < n_cells; i++)
    after->ids[i] = (guint16) i;
  llk_link_field_remove (after, losing);
  n_stranded = find_knot (after, stranded, &share);
  if (n_stranded == 0)
    {
      g_auto (LlkLinkWays) ways = llk_link_ways_walk (after, &share);

      n_stranded = keep_telling (after, taken, stranded, find_stayers (after, &ways, stranded));
      if (n_stranded == 0 && ways.longest->len > 0)
        show_longest (after, ways.longest, roles);
    }
  for (guint i = 0; i < n_stranded; i++)
    roles[after->ids[stranded[i]]] = LLK_LINK_ROLE_STRANDED;
  n_stranded = keep_telling (after, taken, stranded, n_stranded);
  for (guint i = 0; i < n_stranded; i++)
    roles[after->ids[stranded[i]]] |= LLK_LINK_ROLE_TELLING;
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
