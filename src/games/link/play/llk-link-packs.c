#include "games/link/play/llk-link-packs.h"

#include "games/link/board/llk-link-serialize.h"
#include "games/link/coach/llk-link-odd-tiles.h"
#include "games/link/formats/llk-link-pack-file.h"
#include "games/link/levels/llk-link-par.h"
#include "games/link/play/llk-link-journey.h"
#include "games/link/solve/llk-link-solver.h"
#include "games/link/solve/llk-link-stored-proof.h"

#include <glib/gi18n.h>

#define SOLVE_NODES 4000000

static const char *
explain_loss (const LlkLinkField *field)
{
  switch (llk_link_find_odd_tiles (field, LLK_LINK_EMPTY, NULL))
    {
    case LLK_LINK_ODD_NONE:
      return N_ ("No order of moves clears it");
    case LLK_LINK_ODD_WALLED_IN:
      return N_ ("A tile is walled in, away from its partners");
    default:
      return N_ ("It has an odd number of one kind of tile");
    }
}

/* A line that does not win proves nothing either way, so the board is then solved. */
static LlkPackProof
prove (const LlkNumbers *deal, const LlkBudget *budget)
{
  g_autoptr (GArray) given = NULL;
  g_autoptr (GArray) found = NULL;
  g_autoptr (LlkLinkField) field = llk_link_board_from_numbers (deal, &given, NULL);
  g_autoptr (LlkLinkProof) proof = llk_link_proof_new (field, given);
  LlkBudget share = budget != NULL
                        ? (LlkBudget){ MIN (budget->nodes, SOLVE_NODES), .cancelled = budget->cancelled }
                        : llk_budget_of_nodes (SOLVE_NODES);
  const LlkVerdict verdict = proof != NULL ? LLK_VERDICT_WINNABLE : llk_link_solve (field, 0, &share, &found);

  if (verdict == LLK_VERDICT_WINNABLE)
    return (LlkPackProof){ verdict, llk_link_board_to_numbers (field, proof != NULL ? given : found) };
  return (LlkPackProof){ verdict, NULL,
                         verdict == LLK_VERDICT_LOST ? explain_loss (field)
                                                     : N_ ("The search for a way to clear it gave up") };
}

static int
measure_par (const LlkNumbers *deal)
{
  g_autoptr (GArray) line = NULL;
  g_autoptr (LlkLinkField) field = llk_link_board_from_numbers (deal, &line, NULL);

  return llk_link_measure_par (field, line);
}

static const char *
pick_scenery (const char *name, int number)
{
  return llk_link_journey_pick_scenery (g_str_hash (name) + ((guint) number - 1) / LLK_CHAPTER_MAX_LEVELS);
}

const LlkPacks llk_link_packs = { llk_link_pack_recognize, llk_link_pack_parse, prove, measure_par,
                                  pick_scenery };
