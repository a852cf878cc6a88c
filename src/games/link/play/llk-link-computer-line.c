#include "games/link/play/llk-link-computer-line.h"

#include "games/link/solve/llk-link-playout.h"
#include "games/link/solve/llk-link-solver.h"

#define CARELESS_TILES 6000 /* summed over the random playouts */
#define SOLVER_NODES 2000000

GArray *
llk_link_computer_find_line (const LlkLinkField *field, const LlkLinkProof *proof, LlkRandom *random,
                             const LlkBudget *budget)
{
  const guint n_tiles = llk_link_field_count_tiles (field);
  g_autoptr (LlkLinkPlayer) player = llk_link_player_new (field);
  LlkBudget share = { MIN (budget->nodes, SOLVER_NODES), budget->deadline, budget->cancelled };
  GArray *line = NULL;

  for (guint spent = 0; spent < CARELESS_TILES; spent += n_tiles + 1)
    if (llk_link_player_play (player, random).won)
      return llk_link_player_get_line (player);
  if (proof != NULL)
    line = llk_link_proof_follow (proof, field);
  if (line == NULL)
    llk_link_solve (field, 0, &share, &line);
  return line;
}
