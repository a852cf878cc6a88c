/* Turning and scoring, on fields built for the purpose. */

#include "games/blocks/play/llk-blocks-piece.h"
#include "games/blocks/play/llk-blocks-play.h"

#define SPEED 3

static void
carve (LlkBlocksState *state, LlkBlocksPiece piece)
{
  LlkCell cells[4];

  llk_blocks_piece_get_cells (piece, cells);
  for (int i = 0; i < 4; i++)
    state->cells[cells[i].row][cells[i].column] = LLK_BLOCKS_NONE;
}

/* In solid rock with room for the piece before and after, returns whether the kick was the first to fit. */
static gboolean
force_kick (LlkBlocksShape shape, int from, int to, const LlkCell *offsets, int attempt)
{
  LlkBlocksState state = llk_blocks_state_make (LLK_BLOCKS_MARATHON, 1, 0);
  const LlkBlocksPiece turned = { shape, to, { 3, 8 } };
  const LlkBlocksPiece target =
      llk_blocks_piece_moved (turned, offsets[attempt].column, offsets[attempt].row);
  const int way = (from + 1) % 4 == to ? 1 : -1;
  LlkBlocksState classic;

  state.piece = (LlkBlocksPiece){ shape, from, turned.origin };
  memset (state.cells, LLK_BLOCKS_GIVEN, sizeof state.cells);
  carve (&state, state.piece);
  g_assert_false (llk_blocks_turn (&state, way));
  carve (&state, target);
  for (int i = 0; i < attempt; i++)
    if (llk_blocks_fits (&state, llk_blocks_piece_moved (turned, offsets[i].column, offsets[i].row)))
      return FALSE;
  classic = state;
  classic.mode = LLK_BLOCKS_CLASSIC;
  g_assert_cmpint (llk_blocks_turn (&classic, way), ==, attempt == 0);
  g_assert_true (llk_blocks_turn (&state, way));
  g_assert_cmpmem (&state.piece, sizeof target, &target, sizeof target);
  g_assert_cmpint (state.kicked_far, ==,
                   ABS (offsets[attempt].column) == 1 && ABS (offsets[attempt].row) == 2);
  return TRUE;
}

static void
test_every_published_kick (void)
{
  static const char states[] = "0R2L";
  const char *folder = g_getenv ("LIANLIANKAN_TEST_DATA");
  g_autofree char *path = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  int n_kicks = 0;

  if (folder == NULL)
    {
      g_test_skip ("LIANLIANKAN_TEST_DATA is not set");
      return;
    }
  path = g_build_filename (folder, "blocks", "srs-kicks.txt", NULL);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) words = g_regex_split_simple ("[ ,]+", *line, 0, 0);
      LlkCell offsets[LLK_BLOCKS_N_KICKS];

      if (!g_ascii_isupper (**line))
        continue;
      for (int i = 0; i < LLK_BLOCKS_N_KICKS; i++, n_kicks++)
        {
          int n_forced = 0;

          offsets[i] = LLK_CELL ((int) g_ascii_strtoll (words[3 + 2 * i], NULL, 10),
                                 (int) g_ascii_strtoll (words[4 + 2 * i], NULL, 10));
          for (const char *letter = words[0]; *letter != '\0'; letter++)
            n_forced += force_kick (llk_blocks_shape_from_letter (*letter), (int) strcspn (states, words[1]),
                                    (int) strcspn (states, words[2]), offsets, i);
          g_assert_cmpint (n_forced, >, 0);
        }
    }
  g_assert_cmpint (n_kicks, ==, 80);
}

/* Locks @piece so that it completes the lowest @n_lines, and returns the points for each speed. */
static int
lock (LlkBlocksState *state, LlkBlocksPiece piece, guint n_lines)
{
  const int before = state->score;
  const int speed = (int) state->speed;

  memset (state->cells, LLK_BLOCKS_GIVEN, (gsize) n_lines * LLK_BLOCKS_WIDTH);
  carve (state, piece);
  state->piece = piece;
  llk_blocks_drop (state);
  g_assert_cmpuint (state->last_lock.n_lines, ==, n_lines);
  g_assert_cmpint ((state->score - before) % speed, ==, 0);
  memset (state->cells, 0, sizeof state->cells);
  return (state->score - before) / speed;
}

static int
clear (LlkBlocksState *state, LlkBlocksSpin spin, guint n_lines)
{
  state->cells[9][0] = LLK_BLOCKS_GIVEN;
  if (spin == LLK_BLOCKS_SPIN_NONE)
    return lock (state, (LlkBlocksPiece){ LLK_BLOCKS_I, 1, { 0, 0 } }, n_lines);
  state->cells[0][3] = state->cells[0][5] = state->cells[2][3] = LLK_BLOCKS_GIVEN;
  state->cells[2][5] = spin == LLK_BLOCKS_SPIN_FULL;
  state->turned_last = TRUE;
  return lock (state, (LlkBlocksPiece){ LLK_BLOCKS_T, 1, { 3, 0 } }, n_lines);
}

static LlkBlocksState
begin (void)
{
  LlkBlocksState state = llk_blocks_state_make (LLK_BLOCKS_MARATHON, SPEED, 0);

  llk_blocks_begin (&state);
  return state;
}

static void
test_scoring_table (void)
{
  static const int table[][5] = { { 0, 100, 300, 500, 800 },
                                  { 100, 200, 400, -1, -1 },
                                  { 400, 800, 1200, 1600, -1 } };

  for (int spin = 0; spin < 3; spin++)
    for (guint n_lines = 0; n_lines < 5 && table[spin][n_lines] >= 0; n_lines++)
      {
        const gboolean difficult = n_lines == 4 || (spin > 0 && n_lines > 0);
        LlkBlocksState state = begin ();

        g_assert_cmpint (clear (&state, spin, n_lines), ==, table[spin][n_lines]);
        clear (&state, LLK_BLOCKS_SPIN_NONE, 0);
        g_assert_cmpint (clear (&state, spin, n_lines), ==, table[spin][n_lines] * (difficult ? 3 : 2) / 2);
      }
}

static void
test_empty_field (void)
{
  static const LlkBlocksPiece pieces[] = { { LLK_BLOCKS_I, 0, { 0, -2 } },
                                           { LLK_BLOCKS_O, 0, { 0, 0 } },
                                           { LLK_BLOCKS_J, 1, { 0, 0 } },
                                           { LLK_BLOCKS_I, 1, { 0, 0 } } };
  static const int points[] = { 100 + 800, 300 + 1200, 500 + 1800, 800 + 2000 };
  LlkBlocksState state;

  for (guint i = 0; i < 4; i++)
    {
      state = begin ();
      g_assert_cmpint (lock (&state, pieces[i], i + 1), ==, points[i]);
    }
  g_assert_cmpint (lock (&state, pieces[3], 4), ==, 1200 + 3200 + 50);
}

static void
test_chains (void)
{
  LlkBlocksState state = begin ();

  g_assert_cmpint (clear (&state, LLK_BLOCKS_SPIN_NONE, 4), ==, 800);
  g_assert_cmpint (clear (&state, LLK_BLOCKS_SPIN_MINI, 1), ==, 300 + 50);
  g_assert_cmpint (clear (&state, LLK_BLOCKS_SPIN_NONE, 1), ==, 100 + 100);
  g_assert_cmpuint (state.speed, ==, SPEED);
  g_assert_cmpint (clear (&state, LLK_BLOCKS_SPIN_NONE, 4), ==, 800 + 150);
  g_assert_cmpuint (state.speed, ==, SPEED + 1);
  g_assert_cmpint (clear (&state, LLK_BLOCKS_SPIN_FULL, 0), ==, 400);
  g_assert_cmpint (clear (&state, LLK_BLOCKS_SPIN_FULL, 2), ==, 1800);
  state.kicked_far = TRUE;
  g_assert_cmpint (clear (&state, LLK_BLOCKS_SPIN_MINI, 0), ==, 400);
}

static void
test_score_cannot_overflow (void)
{
  LlkBlocksState state = begin ();

  state.speed = 10000000;
  state.score = G_MAXINT - 10000000;
  clear (&state, LLK_BLOCKS_SPIN_NONE, 4);
  g_assert_cmpint (state.score, ==, G_MAXINT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/blocks-pieces/every-published-kick", test_every_published_kick);
  g_test_add_func ("/blocks-pieces/scoring-table", test_scoring_table);
  g_test_add_func ("/blocks-pieces/empty-field", test_empty_field);
  g_test_add_func ("/blocks-pieces/chains", test_chains);
  g_test_add_func ("/blocks-pieces/score-cannot-overflow", test_score_cannot_overflow);
  return g_test_run ();
}
