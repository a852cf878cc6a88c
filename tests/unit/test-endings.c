/* The animations that end a game, frame by frame. */

#include "games/blocks/view/llk-blocks-view.h"
#include "games/link/view/llk-link-view.h"
#include "games/mines/view/llk-mines-view.h"
#include "llk-test-view.h"

#include <math.h>

#define FRAME_MS 50
#define FASTEST_PACE 0.55

/* WCAG's general flash is two opposite changes of a tenth in relative luminance, over a quarter of a field
 * that is a third of the screen's width and height. The squares here are smaller than that. */
#define SQUARE 50
#define N_COLUMNS 12 /* of them on a stage */
#define N_SQUARES (N_COLUMNS * 8)
#define LEAST_CHANGE 0.1
#define MAX_CHANGES_A_SECOND 6

typedef struct
{
  const char *name;
  Stage *(*end_game) (void);
  gboolean is_won;
} Case;

static Stage *
win_link (void)
{
  Stage *stage = stage_new (&llk_link_game, match_from_text (&llk_link_rules, "A . . A"));

  stage_click (stage, 1, 1);
  stage_click (stage, 4, 1);
  return stage;
}

static Stage *
lose_link (void)
{
  LlkMatch *match = match_from_seed (&llk_link_rules, "mode=arcade difficulty=beginner", 1);

  llk_match_advance (match, match->summary.deadline_ms);
  return stage_new (&llk_link_game, match);
}

static void
open_cell (Stage *stage, int column, int row)
{
  stage_click (stage, column, row);
  stage_send (stage, (LlkInput){ LLK_INPUT_RELEASE, stage_point (stage, column, row) });
  board_settle (stage->board);
}

static Stage *
end_mines (int column)
{
  Stage *stage = stage_new (&llk_mines_game,
                            match_from_text (&llk_mines_rules, "*.*.....\n........\n........\n.....*..\n"));

  for (int row = 4; row >= 1; row--)
    for (int other = 8; other >= 1; other--)
      if (row == 4 ? other != 6 : row > 1 || other > 3)
        open_cell (stage, other, row);
  open_cell (stage, column, 1);
  return stage;
}

static Stage *
win_mines (void)
{
  return end_mines (2);
}

static Stage *
lose_mines (void)
{
  return end_mines (1);
}

static Stage *
end_blocks (LlkStatus status)
{
  LlkMatch *match = match_from_seed (&llk_blocks_rules, "mode=marathon", 1);
  Stage *stage;

  while (!llk_match_is_over (match))
    match_play (match, (LlkMove){ LLK_BLOCKS_VERB_PRESS, { LLK_BLOCKS_KEY_HARD_DROP } });
  stage = stage_new (&llk_blocks_game, match);
  ((LlkBlocksState *) stage->view->state)->status = status;
  return stage;
}

static Stage *
win_blocks (void)
{
  return end_blocks (LLK_STATUS_WON);
}

static Stage *
lose_blocks (void)
{
  return end_blocks (LLK_STATUS_LOST);
}

static double
get_luminance (const Stage *stage, int left, int top)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (stage->image);
  const int step = 5;
  double sum = 0;

  for (int y = 0; y < SQUARE; y += step)
    for (int x = 0; x < SQUARE; x += step)
      {
        const LlkColor color = pixels[(top + y) * stage->view->look.width + left + x];

        for (int i = 0; i < 3; i++)
          sum += weights[i] * pow ((color >> 8 * i & 0xff) / 255.0, 2.2);
      }
  return sum * step * step / SQUARE / SQUARE;
}

typedef struct
{
  double extreme; /* since the last change */
  int way;
  guint n_changes;
  gint64 times[MAX_CHANGES_A_SECOND];
} Square;

static void
watch_square (Square *square, double luminance, gint64 now)
{
  const double change = luminance - square->extreme;
  gint64 *oldest = &square->times[square->n_changes % MAX_CHANGES_A_SECOND];

  if (change * square->way > 0)
    square->extreme = luminance;
  else if (fabs (change) >= LEAST_CHANGE)
    {
      g_assert_true (square->n_changes < MAX_CHANGES_A_SECOND || now - *oldest > G_TIME_SPAN_SECOND);
      *oldest = now;
      square->n_changes++;
      square->way = change > 0 ? 1 : -1;
      square->extreme = luminance;
    }
}

static void
watch_squares (const Stage *stage, Square *squares)
{
  for (int i = 0; i < N_SQUARES; i++)
    watch_square (&squares[i], get_luminance (stage, i % N_COLUMNS * SQUARE, i / N_COLUMNS * SQUARE),
                  stage->view->now);
}

/* Plays an ending as the window does, checking that nothing flashes. Returns how much
 * of the picture differed from the plain position, summed over the frames. */
static guint
film (const Case *test, LlkEndingSize size, double pace)
{
  g_autoptr (Stage) stage = test->end_game ();
  g_autoptr (Stage) plain = test->end_game ();
  LlkView *view = stage->view;
  const gint64 sequence_at = view->now + (gint64) (LLK_ENDING_LAST_MOVE_MS * pace) * G_TIME_SPAN_MILLISECOND;
  const int frame_ms = (int) (FRAME_MS * pace);
  Square squares[N_SQUARES] = { 0 };
  guint sum = 0;

  g_assert_cmpint (llk_status_is_over (view->state->rules->summarize (view->state).status), ==, TRUE);
  view->ending = llk_ending_new (view->now, pace);
  while (llk_ending_get_progress (&view->ending, view->now) < 1)
    {
      if (view->ending.sequence.length == 0 && view->now >= sequence_at)
        llk_ending_start_sequence (&view->ending, size, view->now, pace);
      stage_draw (stage, frame_ms);
      stage_draw (plain, frame_ms);
      sum += stage_count_differences (stage, plain, llk_view_get_area (view));
      if (test->is_won && view->now < sequence_at)
        g_assert_cmpuint (sum, ==, 0);
      watch_squares (stage, squares);
    }
  if (size != LLK_ENDING_LOSS && pace == 1)
    g_assert_true (view->ending.sequence.length >= G_TIME_SPAN_SECOND
                   && view->ending.sequence.length <= 2 * G_TIME_SPAN_SECOND);

  view->ending = (LlkEnding){ 0 };
  g_assert_cmpint (stage_draw (stage, 0), ==, stage_draw (plain, 0));
  g_assert_cmpuint (stage_count_differences (stage, plain, llk_view_get_area (view)), ==, 0);
  return sum;
}

/* A stage has no fireworks, so what it shows is the game's own. */
static void
test_ending (gconstpointer data)
{
  const Case *test = data;
  const guint own = film (test, test->is_won ? LLK_ENDING_STAGE : LLK_ENDING_LOSS, 1);
  const guint win = test->is_won ? film (test, LLK_ENDING_WIN, 1) : own;

  g_assert_cmpuint (own, >, 50000);
  g_assert_cmpuint (win, >=, own);
  g_assert_cmpuint (film (test, LLK_ENDING_GRAND, 1), >, win * 5 / 4);
  film (test, LLK_ENDING_GRAND, FASTEST_PACE);
  film (test, test->is_won ? LLK_ENDING_WIN : LLK_ENDING_LOSS, FASTEST_PACE);
}

/* Five links a second, which is more than a hand can make. */
static void
test_a_fast_combo_does_not_flash (void)
{
  g_autoptr (Stage) stage = stage_new (
      &llk_link_game, match_from_seed (&llk_link_rules, "mode=daily date=2026-01-05 difficulty=beginner", 1));
  const LlkLinkState *state = (const LlkLinkState *) stage->view->state;
  g_autoptr (GArray) line = llk_link_proof_follow (state->proof, state->field);
  Square squares[N_SQUARES] = { 0 };

  for (guint i = 0; i < line->len; i++)
    {
      const LlkMove move = llk_link_move_new (LLK_LINK_VERB_LINK, g_array_index (line, LlkLinkPair, i));

      llk_board_play (stage->board, &move);
      for (int frame = 0; frame < 4; frame++)
        {
          stage_draw (stage, FRAME_MS);
          watch_squares (stage, squares);
        }
    }
}

static void
test_only_the_boards_own_tiles_cheer (void)
{
  g_autoptr (Stage) stage = stage_new (&llk_link_game, match_from_text (&llk_link_rules, "A A * B B"));
  LlkView *view = stage->view;

  for (int column = 1; column <= 5; column++)
    if (column != 3)
      stage_click (stage, column, 1);
  view->ending = llk_ending_new (view->now, 1);
  llk_ending_start_sequence (&view->ending, LLK_ENDING_GRAND, view->now, 1);
  stage_draw (stage, 900);
  for (int i = 0; i < LLK_LINK_MAX_CHEERING; i++)
    g_assert_cmpint (((const LlkLinkView *) view)->cheer.kinds[i], ==, 1 + i % 2);
}

int
main (int argc, char **argv)
{
  static const Case cases[] = {
    { "/endings/link/win", win_link, TRUE },     { "/endings/link/loss", lose_link, FALSE },
    { "/endings/mines/win", win_mines, TRUE },   { "/endings/mines/loss", lose_mines, FALSE },
    { "/endings/blocks/win", win_blocks, TRUE }, { "/endings/blocks/loss", lose_blocks, FALSE },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].name, &cases[i], test_ending);
  g_test_add_func ("/endings/only-the-boards-own-tiles-cheer", test_only_the_boards_own_tiles_cheer);
  g_test_add_func ("/endings/a-fast-combo-does-not-flash", test_a_fast_combo_does_not_flash);
  return g_test_run ();
}
