#include "games/mines/solve/llk-mines-frontier.h"

typedef enum
{
  KIND_BORDER,
  KIND_NUMBER,
  KIND_UNDECIDED,
  KIND_SAFE,
  KIND_MINE
} Kind;

typedef struct
{
  guint8 kind;
  gint8 lack;   /* of a number: mines yet to be found */
  gint8 room;   /* of a number: cells yet to be decided or ordered */
  gint8 slot;   /* of a number: counted from 1 */
  gint16 group; /* of an undecided cell: counted from 1 */
  gint16 cell;
} Spot;

typedef struct
{
  LlkMinesGroup group;
  int place;
  gboolean queued;
} PendingGroup;

/* The cells are padded with a border, so that each has eight neighbours. The constraints of pending groups
 * hold indexes into this padded array. */
typedef struct
{
  LlkMinesFrontier *frontier;
  Spot *spots;
  int around[8];
  int *covered;
  int n_covered;
  PendingGroup *pending_groups;
  int n_pending;
  int *queue;
  int n_queued;
  guint64 slots;
} Builder;

static void
lay_out (Builder *self, const LlkMinesPosition *position)
{
  for (int row = 0, cell = 0; row < position->height; row++)
    for (int column = 0; column < position->width; column++, cell++)
      {
        const int at = (row + 1) * (position->width + 2) + column + 1;
        const gboolean covered = position->cells[cell] == LLK_MINES_COVERED;

        self->spots[at] = (Spot){ .kind = covered ? KIND_UNDECIDED : KIND_NUMBER,
                                  .lack = (gint8) position->cells[cell],
                                  .cell = (gint16) cell };
        self->frontier->roles[cell] = LLK_MINES_ROLE_SAFE;
        if (covered)
          self->covered[self->n_covered++] = at;
      }
  for (int i = 0; i < self->n_covered; i++)
    for (int k = 0; k < 8; k++)
      self->spots[self->covered[i] + self->around[k]].room++;
}

static gboolean
is_decisive (const Spot *spot)
{
  return spot->kind == KIND_NUMBER && (spot->lack != 0 || spot->room != 0)
         && (spot->lack <= 0 || spot->lack >= spot->room);
}

static void
decide (Builder *self, int at, gboolean mine)
{
  self->spots[at].kind = mine ? KIND_MINE : KIND_SAFE;
  self->frontier->roles[self->spots[at].cell] = mine ? LLK_MINES_ROLE_MINE : LLK_MINES_ROLE_SAFE;
  self->frontier->n_mines -= mine;
  for (int k = 0; k < 8; k++)
    {
      Spot *number = &self->spots[at + self->around[k]];

      if (number->kind != KIND_NUMBER)
        continue;
      number->room--;
      number->lack = (gint8) (number->lack - mine);
      if (is_decisive (number))
        self->queue[self->n_queued++] = at + self->around[k];
    }
}

/* Decides all that single numbers can, which cuts the frontier into short components. */
static gboolean
settle (Builder *self, int n_spots)
{
  for (int start = 0; start < n_spots; start++)
    {
      if (is_decisive (&self->spots[start]))
        self->queue[self->n_queued++] = start;
      while (self->n_queued > 0)
        {
          const int at = self->queue[--self->n_queued];
          const Spot *number = &self->spots[at];

          if (number->lack < 0 || number->lack > number->room)
            {
              self->frontier->culprit = number->cell;
              return FALSE;
            }
          for (int k = 0; k < 8 && number->room > 0; k++)
            if (self->spots[at + self->around[k]].kind == KIND_UNDECIDED)
              decide (self, at + self->around[k], number->lack > 0);
        }
    }
  return TRUE;
}

static gboolean
same_constraints (const LlkMinesGroup *a, const LlkMinesGroup *b)
{
  if (a->n_constraints != b->n_constraints)
    return FALSE;
  for (int i = 0; i < a->n_constraints; i++)
    if (a->constraints[i].cell != b->constraints[i].cell)
      return FALSE;
  return TRUE;
}

static void
join_group (Builder *self, int at)
{
  Spot *spot = &self->spots[at];
  LlkMinesGroup group = { 0 };

  for (int k = 0; k < 8; k++)
    if (self->spots[at + self->around[k]].kind == KIND_NUMBER)
      group.constraints[group.n_constraints++].cell = (gint16) (at + self->around[k]);
  if (group.n_constraints == 0)
    {
      self->frontier->roles[spot->cell] = LLK_MINES_ROLE_INTERIOR;
      self->frontier->n_interior++;
      return;
    }
  for (int k = 0; k < 8 && spot->group == 0; k++)
    {
      const gint16 other = self->spots[group.constraints[0].cell + self->around[k]].group;

      if (other != 0 && same_constraints (&self->pending_groups[other - 1].group, &group))
        spot->group = other;
    }
  if (spot->group == 0)
    {
      self->pending_groups[self->n_pending++] = (PendingGroup){ .group = group };
      spot->group = (gint16) self->n_pending;
    }
  self->pending_groups[spot->group - 1].group.size++;
}

/* Takes the queued group that leaves the fewest numbers partly counted; of equals, the oldest. */
static PendingGroup *
take_next (Builder *self)
{
  int best = 0;
  int least = G_MAXINT;
  PendingGroup *pending;

  for (int i = 0; i < self->n_queued; i++)
    {
      const LlkMinesGroup *group = &self->pending_groups[self->queue[i]].group;
      int growth = 0;

      for (int k = 0; k < group->n_constraints; k++)
        {
          const Spot *number = &self->spots[group->constraints[k].cell];

          growth += (number->slot == 0) - (number->room == group->size);
        }
      if (growth < least)
        {
          least = growth;
          best = i;
        }
    }
  pending = &self->pending_groups[self->queue[best]];
  self->n_queued--;
  memmove (self->queue + best, self->queue + best + 1, (self->n_queued - best) * sizeof *self->queue);
  return pending;
}

static gboolean
open_number (Builder *self, int at)
{
  int slot = 0;

  if (self->slots == G_MAXUINT64)
    return FALSE;
  while (self->slots >> slot & 1)
    slot++;
  self->slots |= (guint64) 1 << slot;
  self->spots[at].slot = (gint8) (slot + 1);
  for (int k = 0; k < 8; k++)
    {
      const int other = self->spots[at + self->around[k]].group - 1;

      if (other >= 0 && !self->pending_groups[other].queued)
        {
          self->pending_groups[other].queued = TRUE;
          self->queue[self->n_queued++] = other;
        }
    }
  return TRUE;
}

static gboolean
place (Builder *self, PendingGroup *pending)
{
  LlkMinesGroup *group = &self->frontier->groups[self->frontier->n_groups];
  guint64 freed = 0;

  pending->place = self->frontier->n_groups++;
  *group = pending->group;
  for (int k = 0; k < group->n_constraints; k++)
    {
      Spot *number = &self->spots[group->constraints[k].cell];
      const gboolean fresh = number->slot == 0;

      if (fresh && !open_number (self, group->constraints[k].cell))
        return FALSE;
      number->room = (gint8) (number->room - group->size);
      group->constraints[k] = (LlkMinesConstraint){ number->cell, (gint8) (number->slot - 1),
                                                    (gint8) (fresh ? number->lack : 0), number->room };
      if (number->room == 0)
        freed |= (guint64) 1 << ((number->slot - 1) & (LLK_MINES_N_SLOTS - 1));
    }
  self->slots &= ~freed;
  group->last = self->n_queued == 0;
  return TRUE;
}

static gboolean
order_groups (Builder *self, LlkBudget *budget)
{
  self->frontier->groups = g_new (LlkMinesGroup, self->n_pending);
  for (int start = 0; start < self->n_pending; start++)
    {
      if (self->pending_groups[start].queued)
        continue;
      self->pending_groups[start].queued = TRUE;
      self->queue[self->n_queued++] = start;
      while (self->n_queued > 0)
        if (!llk_budget_spend (budget, 1) || !place (self, take_next (self)))
          return FALSE;
    }
  for (int i = 0; i < self->n_covered; i++)
    {
      const Spot *spot = &self->spots[self->covered[i]];

      if (spot->group != 0)
        self->frontier->roles[spot->cell] = self->pending_groups[spot->group - 1].place;
    }
  return TRUE;
}

gboolean
llk_mines_frontier_init (LlkMinesFrontier *frontier, const LlkMinesPosition *position, LlkBudget *budget)
{
  const int n_cells = position->width * position->height;
  const int stride = position->width + 2;
  const int n_spots = stride * (position->height + 2);
  g_autofree Spot *spots = g_new0 (Spot, n_spots);
  g_autofree int *covered = g_new (int, n_cells);
  g_autofree int *queue = g_new (int, (gsize) 8 * n_cells + 1);
  g_autofree PendingGroup *pending_groups = g_new (PendingGroup, n_cells);
  Builder self = { .frontier = frontier,
                   .spots = spots,
                   .around = { -stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1 },
                   .covered = covered,
                   .pending_groups = pending_groups,
                   .queue = queue };

  *frontier = (LlkMinesFrontier){ .roles = g_new (int, n_cells),
                                  .n_mines = (int) MIN (position->n_mines, LLK_MINES_MAX_CELLS + 1),
                                  .culprit = -1 };
  lay_out (&self, position);
  if (!settle (&self, n_spots))
    return FALSE;
  for (int i = 0; i < self.n_covered; i++)
    if (spots[covered[i]].kind == KIND_UNDECIDED)
      join_group (&self, covered[i]);
  return llk_budget_spend (budget, 1 + n_cells / 16) && order_groups (&self, budget);
}

void
llk_mines_frontier_clear (LlkMinesFrontier *frontier)
{
  g_clear_pointer (&frontier->roles, g_free);
  g_clear_pointer (&frontier->groups, g_free);
}
