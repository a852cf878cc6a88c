#pragma once

#include "games/mines/board/llk-mines-board.h"

static inline char *
position_to_text (const LlkMinesPosition *position)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "mines: %u\n", position->n_mines);
  for (int i = 0; i < position->width * position->height; i++)
    g_string_append_printf (text, "%c%s", "012345678##"[position->cells[i]],
                            (i + 1) % position->width == 0 ? "\n" : "");
  return g_string_free (text, FALSE);
}
