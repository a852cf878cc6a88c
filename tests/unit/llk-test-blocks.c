#include "llk-test-blocks.h"

#include "games/blocks/play/llk-blocks-piece.h"
#include "games/blocks/play/llk-blocks-play.h"

void
blocks_send (LlkMatch *match, LlkBlocksVerb verb, int first, int second)
{
  const LlkEvent event = { LLK_EVENT_MOVE, match->time_ms, { .verb = verb, .args = { first, second } } };

  g_assert_cmpint (llk_match_apply (match, &event, NULL), ==, LLK_OUTCOME_ACCEPTED);
}

void
blocks_tap (LlkMatch *match, LlkBlocksKey key)
{
  blocks_send (match, LLK_BLOCKS_VERB_PRESS, key, 0);
  if (key <= LLK_BLOCKS_KEY_SOFT_DROP)
    blocks_send (match, LLK_BLOCKS_VERB_RELEASE, key, 0);
}

/* Height, ragged edges, covered holes and deep wells all count against a field. */
static int
count_faults (const LlkBlocksState *state)
{
  int faults = 4 * state->last_lock.piece.origin.row - 3 * (int) state->last_lock.n_lines;

  for (int column = 0; column <= LLK_BLOCKS_WIDTH; column++)
    {
      gboolean covered = FALSE;
      int depth = 0;

      for (int row = LLK_BLOCKS_HEIGHT; row >= 0; row--)
        {
          const gboolean here = llk_blocks_is_blocked (state, LLK_CELL (column, row));
          const gboolean left = llk_blocks_is_blocked (state, LLK_CELL (column - 1, row));

          depth = !here && left && llk_blocks_is_blocked (state, LLK_CELL (column + 1, row)) ? depth + 1 : 0;
          covered |= here;
          faults += 3 * (here != left)
                    + 9 * (here != llk_blocks_is_blocked (state, LLK_CELL (column, row - 1)))
                    + 8 * (covered && !here) + 3 * depth;
        }
    }
  return faults;
}

void
blocks_play_piece (LlkMatch *match, int wait_ms)
{
  int least = G_MAXINT;
  int best_turns = 0;
  int best_shift = 0;

  for (int turns = 0; turns < 4; turns++)
    for (int shift = -5; shift <= 5; shift++)
      {
        LlkBlocksState trial = *BLOCKS (match);
        int n_moved = 0;
        int faults;

        trial.mode =
            trial.mode == LLK_BLOCKS_ZEN ? LLK_BLOCKS_MARATHON : trial.mode; /* to leave its past alone */
        for (int i = 0; i < turns; i++)
          llk_blocks_turn (&trial, 1);
        while (n_moved < ABS (shift) && llk_blocks_shift (&trial, shift > 0 ? 1 : -1))
          n_moved++;
        llk_blocks_drop (&trial);
        faults = count_faults (&trial);
        if (n_moved == ABS (shift) && faults < least)
          {
            least = faults;
            best_turns = turns;
            best_shift = shift;
          }
      }
  for (int i = 0; i < best_turns; i++)
    blocks_tap (match, LLK_BLOCKS_KEY_CLOCKWISE);
  for (int i = 0; i < ABS (best_shift); i++)
    blocks_tap (match, best_shift > 0 ? LLK_BLOCKS_KEY_RIGHT : LLK_BLOCKS_KEY_LEFT);
  llk_match_advance (match, match->time_ms + wait_ms);
  if (!llk_status_is_over (match->summary.status))
    blocks_tap (match, LLK_BLOCKS_KEY_HARD_DROP);
}
