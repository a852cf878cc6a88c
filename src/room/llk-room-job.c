#include "room/llk-room-job.h"

#include "games/link/board/llk-link-movement.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/deal/llk-link-deal.h"
#include "games/link/play/llk-link-computer-line.h"
#include "room/llk-room-faces.h"

#define PLAN_NODES 100000

/* The dealer bounds its own work. */
static gboolean
deal (LlkRoomJob *job)
{
  const LlkLinkDifficulty *difficulty = &llk_link_difficulties[job->settings.difficulty];

  job->field = llk_link_shape_new (difficulty->width, difficulty->height, job->settings.rule);
  job->line = llk_link_deal (job->field, difficulty->n_kinds, difficulty, &job->random, NULL, NULL);
  llk_room_faces_choose (llk_random_next (&job->random), job->faces, (int) difficulty->n_kinds);
  return job->line != NULL;
}

/* A winning line that begins with the selected tile, or NULL. */
static GArray *
plan_from_selection (LlkRoomJob *job, const LlkBudget *budget)
{
  g_autoptr (GArray) moves = NULL;
  LlkCell cell;

  if (!llk_link_field_find_tile (job->field, job->spared, &cell))
    return NULL;
  moves = llk_link_list_moves (job->field);
  for (guint i = 0; i < moves->len; i++)
    {
      const LlkLinkPair move = g_array_index (moves, LlkLinkPair, i);
      const LlkLinkPair pair = { cell, llk_cell_equal (move.from, cell) ? move.to : move.from };
      g_autoptr (LlkLinkField) rest = NULL;
      GArray *line;

      if (!llk_link_pair_holds (move, cell))
        continue;
      rest = llk_link_field_copy (job->field);
      llk_link_field_remove (rest, pair);
      line = llk_link_computer_find_line (rest, job->proof, &job->random, budget);
      if (line != NULL)
        return g_array_prepend_val (line, pair);
    }
  return NULL;
}

/* Where it finds no winning line, a computer links what it can, as a person would. */
static gboolean
plan (LlkRoomJob *job)
{
  const LlkBudget budget = llk_budget_of_nodes (PLAN_NODES);

  job->line = plan_from_selection (job, &budget);
  if (job->line == NULL)
    job->line = llk_link_computer_find_line (job->field, job->proof, &job->random, &budget);
  if (job->line != NULL)
    return TRUE;
  job->line = llk_link_list_moves (job->field);
  llk_random_shuffle (&job->random, job->line->data, job->line->len, sizeof (LlkLinkPair));
  g_array_set_size (job->line, MIN (job->line->len, 1));
  return job->line->len > 0;
}

void
llk_room_job_run (LlkRoomJob *job)
{
  static gboolean (*const runners[]) (LlkRoomJob *) = {
    [LLK_ROOM_JOB_DEAL] = deal,
    [LLK_ROOM_JOB_SHUFFLE] = llk_room_job_shuffle,
    [LLK_ROOM_JOB_PLAN] = plan,
    [LLK_ROOM_JOB_PROP] = llk_room_job_prove_prop,
  };

  job->is_done = runners[job->type](job);
  g_clear_pointer (&job->proof, g_array_unref);
  if (job->line != NULL)
    job->proof = llk_link_proof_new (job->field, job->line);
}

void
llk_room_job_free (LlkRoomJob *job)
{
  g_clear_pointer (&job->field, llk_link_field_free);
  g_clear_pointer (&job->proof, g_array_unref);
  g_clear_pointer (&job->line, g_array_unref);
  g_free (job);
}
