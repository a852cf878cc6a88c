#pragma once

/* The solver's pruning. None of it applies when tiles move along both axes, or slide among ice, which joins
 * their runs as it melts. */

#include "games/link/solve/llk-link-search-state.h"

/* A quiet move shifts no tile, so a line that makes it later also wins by making it now: ice only
 * melts sooner, and locks open sooner. No move is quiet while a fuse burns. */
gboolean llk_link_search_is_quiet (const LlkLinkSearch *search, LlkLinkCouple move);

/* Records that @move loses. If it is quiet, it also loses in every later position, and is banned. */
void llk_link_search_learn (LlkLinkSearch *search, LlkLinkCouple move);
gboolean llk_link_search_is_banned (const LlkLinkSearch *search, LlkLinkCouple move);

/* Removes all but the first @n_kept bans. */
void llk_link_search_lift_bans (LlkLinkSearch *search, guint n_kept);

/* Counts the other tiles of the move's kind, stopping at three. When there are two, they are @rest. */
guint llk_link_search_count_rest (const LlkLinkSearch *search, LlkLinkCouple move, LlkLinkCouple *rest);

/* TRUE proves the position lost. */
gboolean llk_link_search_is_deadlocked (LlkLinkSearch *search);

/* Assumes each two equal tiles in turn to be partners, and bans those that would leave a deadlock. The
 * position must be at rest. TRUE proves it lost. */
gboolean llk_link_search_probe (LlkLinkSearch *search);
