#pragma once

#include "model/play/llk-board.h"

/* Keeps a board's game, and the one that it replaced, on disk. */
#define LLK_TYPE_KEEPER (llk_keeper_get_type ())
G_DECLARE_FINAL_TYPE (LlkKeeper, llk_keeper, LLK, KEEPER, GObject)

LlkKeeper *llk_keeper_new (LlkBoard *board);

/* Gives the board its saved games, if they are under way. A file that cannot be read is moved aside
 * unchanged, and @error says so; the other file is still used. */
gboolean llk_keeper_restore (LlkKeeper *self, GError **error);

/* Starts saving now, without waiting for the next move. */
void llk_keeper_save (LlkKeeper *self);
