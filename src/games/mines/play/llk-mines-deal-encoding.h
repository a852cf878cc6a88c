#pragma once

#include "games/mines/play/llk-mines-rules.h"

/* A deal is the width, the height and the count of mines. Once the mines are laid it goes on with the first
 * cell's index plus 1, or 0 for any, and then the mines. */
LlkNumbers *llk_mines_encoding_write_deal (const LlkMinesBoard *board, int first);

/* Fills in @state's seen, board, first and no_guess, which the caller frees even on failure. */
gboolean llk_mines_encoding_read_deal (LlkMinesState *state, const LlkOptions *options,
                                       const LlkNumbers *deal, GError **error);

/* Each mine, in reading order, is the count of safe cells since the one before. */
void llk_mines_encoding_write_mines (const LlkMinesBoard *board, LlkNumbers *numbers);

/* Reads from @offset to the end, and checks that the mines suit @state and the @first cell. */
LlkMinesBoard *llk_mines_encoding_read_mines (const LlkMinesState *state, const LlkNumbers *numbers,
                                              guint offset, int first, GError **error);

/* For LlkRules. */
LlkNumbers *llk_mines_encoding_new_deal (LlkOptions *options, guint64 seed, LlkBudget *budget,
                                         GError **error);
LlkNumbers *llk_mines_encoding_read_board (GBytes *bytes, LlkOptions *options, char **note, GError **error);
