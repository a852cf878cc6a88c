#pragma once

#include "core/llk-random.h"
#include "games/link/levels/llk-link-sketch.h"

/* The grammar in data/trail/shapes.txt. Any thread may use it. */

/* Draws a random derivation of @symbol on an empty @sketch. @choice, taken modulo their number, says which of
 * the symbol's own alternatives, and its quotient chooses within an alternative of one word. Returns FALSE if
 * the parts that were drawn do not fit together. */
gboolean llk_link_grammar_draw (const char *symbol, guint choice, LlkLinkSketch *sketch, LlkRandom *random);
