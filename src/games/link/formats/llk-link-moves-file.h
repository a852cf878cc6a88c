#pragma once

#include "games/link/board/llk-link-field.h"

/* Reads and writes files of moves. */

typedef struct
{
  LlkLinkPair pair; /* its cells may lie off any board */
  guint line;       /* where the file gave it, from 1 */
} LlkLinkFileMove;

/* Reads one `C1 R1 C2 R2` a line, into an array of LlkLinkFileMove. */
GArray *llk_link_moves_parse (GBytes *bytes, GError **error);

/* The moves file for @moves, an array of LlkLinkPair. */
char *llk_link_moves_to_text (const GArray *moves);
