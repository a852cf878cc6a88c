/* Finds a result for a prop that is proved to leave a winnable board winnable. */

#include "games/link/board/llk-link-marks.h"
#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/deal/llk-link-deal.h"
#include "games/link/solve/llk-link-solver.h"
#include "room/llk-room-job.h"

#include <string.h>

#define MAX_FROZEN 4
#define MAX_ADDED_PAIRS 2
#define N_TRIES 5 /* for each size of an attack */
#define N_LAST_TRIES 24

#define VERDICT_NODES 100000
#define TRY_NODES 4000
#define ALL_TRIES_NODES 40000
#define BLANK_NODES 60000
#define SHUFFLE_NODES 4000000

typedef struct
{
  LlkRoomJob *job;
  LlkVerdict verdict; /* of the board before the prop; the job has its line, if it is winnable */
  gint64 nodes;       /* that the tries may still spend */
} Prover;

static void
take_result (LlkRoomJob *job, LlkLinkField *field, GArray *line)
{
  llk_link_field_free (job->field);
  g_clear_pointer (&job->line, g_array_unref);
  job->field = field;
  job->line = line;
}

static gboolean
shuffle_as_it_is (LlkRoomJob *job)
{
  g_autoptr (LlkLinkField) field = llk_link_field_copy (job->field);
  LlkBudget budget = llk_budget_of_nodes (SHUFFLE_NODES);
  g_autoptr (GArray) line = llk_link_shuffle (field, &job->random, &budget, NULL);

  if (line == NULL || !llk_link_field_carry_ids (job->field, field))
    return FALSE;
  take_result (job, g_steal_pointer (&field), g_steal_pointer (&line));
  job->was_shuffled = TRUE;
  return TRUE;
}

/* Whether the cells could be cleared if all tiles were alike. If not, the dealer would search for up to a
 * second. */
static gboolean
can_keep_ice (LlkRoomJob *job)
{
  g_autoptr (LlkLinkField) blank = llk_link_field_copy (job->field);
  LlkBudget budget = llk_budget_of_nodes (BLANK_NODES);

  for (int i = 0; i < blank->width * blank->height; i++)
    if (llk_link_is_tile (blank->kinds[i]))
      blank->kinds[i] = 1;
  return llk_link_solve (blank, llk_random_next (&job->random), &budget, NULL) == LLK_VERDICT_WINNABLE;
}

gboolean
llk_room_job_shuffle (LlkRoomJob *job)
{
  if (llk_link_field_count_marks (job->field, LLK_LINK_ICE) > 0 && can_keep_ice (job)
      && shuffle_as_it_is (job))
    return TRUE;
  g_clear_pointer (&job->field->marks, g_free);
  return shuffle_as_it_is (job);
}

static LlkVerdict
judge (LlkRoomJob *job)
{
  LlkBudget budget = llk_budget_of_nodes (VERDICT_NODES);

  if (job->proof != NULL)
    job->line = llk_link_proof_follow (job->proof, job->field);
  if (job->line != NULL)
    return LLK_VERDICT_WINNABLE;
  return llk_link_solve (job->field, llk_random_next (&job->random), &budget, &job->line);
}

/* Takes @field and @guess, a line that may win it, or NULL. Makes the field the job's if it can be won, or if
 * there was nothing to lose. */
static gboolean
try_field (Prover *prover, LlkLinkField *field, GArray *guess)
{
  g_autoptr (LlkLinkProof) proof = guess != NULL ? llk_link_proof_new (field, guess) : NULL;
  LlkBudget budget = llk_budget_of_nodes (MIN (prover->nodes, TRY_NODES));
  const gboolean is_lost = prover->verdict == LLK_VERDICT_LOST;

  if (proof == NULL)
    g_clear_pointer (&guess, g_array_unref);
  if (proof == NULL && !is_lost && prover->nodes > 0)
    {
      prover->nodes -= budget.nodes;
      llk_link_solve (field, llk_random_next (&prover->job->random), &budget, &guess);
      prover->nodes += MAX (budget.nodes, 0);
    }
  if (guess == NULL && !is_lost)
    {
      llk_link_field_free (field);
      return FALSE;
    }
  take_result (prover->job, field, guess);
  return TRUE;
}

/* The indexes of the cells that hold a tile, or of the empty ones, in random order. */
static GArray *
list_cells (LlkRoomJob *job, gboolean with_tiles)
{
  const LlkLinkField *field = job->field;
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < field->width * field->height; i++)
    if (with_tiles ? llk_link_is_tile (field->kinds[i]) && field->ids[i] != job->spared
                   : !llk_link_field_blocks_at (field, i))
      g_array_append_val (cells, i);
  llk_random_shuffle (&job->random, cells->data, cells->len, sizeof (int));
  return cells;
}

/* The first tries prefer tiles that could be linked now, since their loss is felt at once. */
static gboolean
try_ice (Prover *prover, int count, int turn)
{
  LlkRoomJob *job = prover->job;
  g_autoptr (LlkLinkField) field = llk_link_field_copy (job->field);
  g_autoptr (GArray) cells = list_cells (job, TRUE);
  g_autoptr (GArray) moves = llk_link_list_moves (field);

  for (guint i = 0; turn < N_TRIES / 2 && i < MIN (moves->len, (guint) count / 2); i++)
    {
      const LlkLinkPair pair =
          g_array_index (moves, LlkLinkPair, llk_random_below (&job->random, moves->len));
      const int index = llk_link_field_index (field, pair.to);

      if (field->ids[index] != job->spared)
        g_array_prepend_val (cells, index);
    }
  for (guint i = 0; i < cells->len && count > 0; i++)
    {
      const LlkCell cell = llk_link_field_cell (field, g_array_index (cells, int, i));

      if (llk_link_field_can_pick (field, cell))
        {
          llk_link_field_add_mark (field, cell, LLK_LINK_ICE);
          count--;
        }
    }
  return count == 0
         && try_field (prover, g_steal_pointer (&field), job->line != NULL ? g_array_copy (job->line) : NULL);
}

/* Whether the tile at @index stays there when the board next moves. */
static gboolean
is_at_rest (const LlkLinkField *field, int index)
{
  g_autoptr (LlkLinkField) moved = llk_link_field_copy (field);

  llk_link_field_move (moved);
  return moved->kinds[index] != LLK_LINK_EMPTY && moved->ids[index] == field->ids[index];
}

/* With @partner, only where it links with the tile there. */
static gboolean
add_tile (LlkLinkField *field, const GArray *cells, LlkLinkKind kind, int id, const LlkCell *partner,
          LlkCell *cell)
{
  for (guint i = 0; i < cells->len; i++)
    {
      const int index = g_array_index (cells, int, i);

      if (field->kinds[index] != LLK_LINK_EMPTY)
        continue;
      *cell = llk_link_field_cell (field, index);
      field->kinds[index] = kind;
      field->ids[index] = (guint16) id;
      if (is_at_rest (field, index) && (partner == NULL || llk_link_find_path (field, *partner, *cell, NULL)))
        return TRUE;
      field->kinds[index] = LLK_LINK_EMPTY;
    }
  return FALSE;
}

/* The later tries add pairs that can be taken again at once, which seldom needs a search. */
static gboolean
try_pairs (Prover *prover, int count, int turn)
{
  LlkRoomJob *job = prover->job;
  g_autoptr (LlkLinkField) field = llk_link_field_copy (job->field);
  g_autoptr (GArray) cells = list_cells (job, FALSE);
  g_autoptr (GArray) tiles = list_cells (job, TRUE);
  g_autoptr (GArray) guess = job->line != NULL ? g_array_copy (job->line) : NULL;

  if (job->next_id + 2 * count > LLK_ROOM_MAX_TILE_ID || tiles->len == 0)
    return FALSE;
  for (int i = 0; i < count; i++)
    {
      const LlkLinkKind kind = field->kinds[g_array_index (tiles, int, i % tiles->len)];
      const int id = job->next_id + 2 * i;
      LlkLinkPair pair;

      if (!add_tile (field, cells, kind, id, NULL, &pair.from)
          || !add_tile (field, cells, kind, id + 1, turn > N_TRIES / 2 ? &pair.from : NULL, &pair.to))
        return FALSE;
      if (guess != NULL)
        g_array_prepend_val (guess, pair);
    }
  if (!try_field (prover, g_steal_pointer (&field), g_steal_pointer (&guess)))
    return FALSE;
  job->next_id += 2 * count;
  return TRUE;
}

static gboolean
attack (Prover *prover, gboolean (*try_size) (Prover *, int, int), int most)
{
  for (int count = most; count > 0; count--)
    for (int turn = 0; turn < (count > 1 ? N_TRIES : N_LAST_TRIES); turn++)
      if (try_size (prover, count, turn))
        return TRUE;
  return FALSE;
}

/* A bomb moves no tile, so with @must_rest it takes only a pair that leaves no gap to close. */
static gboolean
try_bomb (Prover *prover, const LlkLinkProof *proof, int first, int second, gboolean must_rest)
{
  g_autoptr (LlkLinkField) field = llk_link_field_copy (prover->job->field);
  GArray *guess;

  field->kinds[first] = field->kinds[second] = LLK_LINK_EMPTY;
  llk_link_field_update_marks (
      field, (LlkLinkPair){ llk_link_field_cell (field, first), llk_link_field_cell (field, second) });
  if (must_rest && !llk_link_field_is_at_rest (field))
    return FALSE;
  guess = proof != NULL ? llk_link_proof_follow (proof, field) : NULL;
  return try_field (prover, g_steal_pointer (&field), guess);
}

/* It first tries the pairs that cannot be linked, since those help most. */
static gboolean
bomb (Prover *prover)
{
  LlkRoomJob *job = prover->job;
  const LlkLinkField *field = job->field;
  g_autoptr (LlkLinkProof) proof = job->line != NULL ? llk_link_proof_new (field, job->line) : NULL;
  g_autoptr (GArray) cells = list_cells (job, TRUE);

  for (int pass = 0; pass < 3; pass++)
    for (guint i = 0; i < cells->len; i++)
      for (guint k = i + 1; k < cells->len; k++)
        {
          const int first = g_array_index (cells, int, i);
          const int second = g_array_index (cells, int, k);

          if (field->kinds[first] != field->kinds[second]
              || (pass == 0
                  && llk_link_find_path (field, llk_link_field_cell (field, first),
                                         llk_link_field_cell (field, second), NULL)))
            continue;
          if (try_bomb (prover, proof, first, second, pass < 2))
            return TRUE;
        }
  return FALSE;
}

gboolean
llk_room_job_prove_prop (LlkRoomJob *job)
{
  Prover prover = { job, judge (job), ALL_TRIES_NODES };

  if (job->prop == LLK_PROP_ICE)
    return attack (&prover, try_ice, MAX_FROZEN);
  if (job->prop == LLK_PROP_PAIRS)
    return attack (&prover, try_pairs, MAX_ADDED_PAIRS);
  if (prover.verdict == LLK_VERDICT_LOST)
    {
      if (!llk_room_job_shuffle (job))
        return FALSE;
      prover.verdict = LLK_VERDICT_WINNABLE;
    }
  if (job->prop == LLK_PROP_BOMB)
    return bomb (&prover);
  return prover.verdict == LLK_VERDICT_WINNABLE;
}
