#pragma once

#include "ui/screens/llk-play-screen.h"

/* A game played again on a board of its own, with the controls to move about in it.
 *
 * Signals:
 *   "closed"
 *   "play-on" (LlkMatch *)   the handler takes the match */
#define LLK_TYPE_REPLAY_PAGE (llk_replay_page_get_type ())
G_DECLARE_FINAL_TYPE (LlkReplayPage, llk_replay_page, LLK, REPLAY_PAGE, GtkBox)

/* @page is that of @match's game, and gives the looks. @match is copied. */
LlkReplayPage *llk_replay_page_new (LlkPage *page, const LlkMatch *match);
