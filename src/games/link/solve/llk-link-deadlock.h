#pragma once

#include "games/link/solve/llk-link-position.h"

/* What the solver can deduce under every rule that packs columns alone, rows alone, or nothing. There, tiles
 * keep their order in a stretch of a line, their run, so a position depends only on which tiles are gone. */
typedef struct LlkLinkRuns LlkLinkRuns;

/* Returns NULL for a rule that moves tiles both ways, or that moves them among ice. The positions given later
 * must stem from @position, and be at rest: a board that was never moved may not be. */
LlkLinkRuns *llk_link_runs_new (const LlkLinkPosition *position);
void llk_link_runs_free (LlkLinkRuns *runs);

/* Whether no tile lies behind this one, so that taking it early moves nothing and only opens paths. */
gboolean llk_link_runs_is_last (const LlkLinkRuns *runs, const LlkLinkPosition *position, guint tile);

/* Whether some tile could not be removed even if tiles went one at a time, and each could be anywhere that it
 * might ever slide to. That proves the position lost. Ice counts as melted and fuses as endless, but locks
 * wait for their keys. @bans holds llk_link_ban_bit() of the partners that each tile may not have. Adds the
 * tests made to @work. */
gboolean llk_link_runs_find_deadlock (LlkLinkRuns *runs, const LlkLinkPosition *position, const guint64 *bans,
                                      gint64 *work);

/* The same search, with no bans, as if all but the @n_tiles in @group were gone. Leaves there those that
 * could still never be removed, and returns how many they are. */
guint llk_link_runs_keep_stuck (LlkLinkRuns *runs, const LlkLinkPosition *position, guint16 *group,
                                guint n_tiles);

/* Only the last 64 tiles of a kind can be banned. */
static inline guint64
llk_link_ban_bit (const LlkLinkPosition *position, guint tile)
{
  const guint rank = position->kind_ends[tile] - 1 - tile;

  return rank < 64 ? G_GUINT64_CONSTANT (1) << rank : 0;
}
