#pragma once

#include "core/llk-budget.h"
#include "core/llk-random.h"
#include "games/link/board/llk-link-field.h"

/* Difficulties, and the dealing and shuffling of winnable boards. */

#define LLK_LINK_DEFAULT_DIFFICULTY "easy"

/* The allowed win rate, in percent, of a player who links pairs at random. */
typedef struct
{
  int least;
  int most;
} LlkLinkBand;

typedef struct
{
  const char *id;
  int width;
  int height;
  guint n_kinds;
  LlkLinkBand band;
} LlkLinkDifficulty;

#define LLK_LINK_N_DIFFICULTIES 5

/* From `beginner` to `expert`. */
extern const LlkLinkDifficulty llk_link_difficulties[LLK_LINK_N_DIFFICULTIES];

/* Returns NULL for `custom` and for unknown ids. */
const LlkLinkDifficulty *llk_link_difficulty_find (const char *id);

/* The number of kinds that a custom board with this many tiles starts with. */
guint llk_link_default_kinds (guint n_tiles);

/* A field to deal into, with a tile in every cell. */
LlkLinkField *llk_link_shape_new (int width, int height, LlkLinkRule rule);

/* Gives every tile of @field a kind from 1 to @n_kinds so that it can be won under its rule; stones and
 * empty cells stay. Returns the winning line, as LlkLinkPair. The deal is in the band of @difficulty, or the
 * nearest to it that a fixed amount of work finds; with no @difficulty it is any winnable deal. @budget,
 * which may be NULL, can only make the deal fail, never change it. On failure the field is unchanged. */
GArray *llk_link_deal (LlkLinkField *field, guint n_kinds, const LlkLinkDifficulty *difficulty,
                       LlkRandom *random, LlkBudget *budget, GError **error);

/* Deals the same tiles again into the same cells, winnably, and returns the winning line. Where those cells
 * cannot be won, tiles move to others. The result differs from @field if another arrangement is found. On
 * failure the field is unchanged. Ids and marks are left in their cells. */
GArray *llk_link_shuffle (LlkLinkField *field, LlkRandom *random, LlkBudget *budget, GError **error);
