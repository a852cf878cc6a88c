#pragma once

/* Which moves the solver tries, and in what order. */

#include "games/link/solve/llk-link-search-state.h"

/* Lists more moves, until the shortlist is full or all are listed. Returns FALSE when the budget runs out. */
gboolean llk_link_search_refill (LlkLinkSearch *search, LlkLinkShortlist *shortlist);

LlkLinkCouple llk_link_shortlist_take_best (LlkLinkShortlist *shortlist);

/* Notes that no move is left at @depth, to steer the rounds that follow. */
void llk_link_search_note_dead_end (LlkLinkSearch *search, guint depth);

/* Chooses how round @round, from 1, starts, and how long it lasts. */
void llk_link_search_plan_round (LlkLinkSearch *search, gint64 round);
