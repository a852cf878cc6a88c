#include "games/link/solve/llk-link-computer-pace.h"

#include "games/link/board/llk-link-path.h"

/* Times for the gentle skill. Each higher skill takes two thirds as long. */
#define LOOK_MS 960
#define CLICKS_MS 1400
#define MOVEMENT_MS 500 /* to find one's place after the tiles have slid */

/* After this many looks, a person would search systematically. */
#define MAX_LOOKS 16

guint
llk_link_pace_count_looks (const LlkLinkField *field, LlkRandom *random)
{
  g_autoptr (GArray) moves = llk_link_list_moves (field);
  const guint n_tiles = llk_link_field_count_tiles (field);
  guint n_looks = 1;

  while (llk_random_below (random, n_tiles) >= 2 * moves->len)
    n_looks++;
  return n_looks;
}

gint64
llk_link_pace_time_move (const LlkLinkField *field, LlkLinkSkill skill, LlkRandom *random)
{
  const gint64 n_looks = llk_link_pace_count_looks (field, random);
  gint64 ms = MIN (n_looks, MAX_LOOKS) * LOOK_MS
              + CLICKS_MS * (75 + (gint64) llk_random_below (random, 51)) / 100
              + (field->rule != LLK_LINK_RULE_STILL ? MOVEMENT_MS : 0);

  for (LlkLinkSkill slower = 0; slower < skill; slower++)
    ms = ms * 2 / 3;
  return ms;
}
