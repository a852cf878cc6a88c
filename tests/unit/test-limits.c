#include "core/llk-log-text.h"
#include "games/blocks/play/llk-blocks-script.h"
#include "games/link/formats/llk-link-file.h"
#include "games/mines/board/llk-mines-file.h"
#include "llk-test-match.h"
#include "model/match/llk-import-export.h"
#include "model/match/llk-replay.h"

#define HEAD(game) "lianliankan 1\ngame " game "\norigin fresh\n"
#define LARGEST_MINES                                                                                        \
  HEAD ("mines")                                                                                             \
  "option difficulty custom\noption no-guess false\noption custom-width 100\noption custom-height 100\n"

static GString *
repeat (GString *text, const char *piece, guint count)
{
  for (guint i = 0; i < count; i++)
    g_string_append (text, piece);
  return text;
}

/* Takes @text. */
static LlkMatch *
open_game (GString *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (g_string_append (text, "end\n"));

  return llk_import_log (bytes, error);
}

static void
assert_too_large (GString *text, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (open_game (text, &error));
  g_assert_error (error, LLK_FILE_ERROR, LLK_FILE_ERROR_TOO_LARGE);
  g_assert_nonnull (strstr (error->message, cause));
}

/* 60×60 falling tiles, in pairs side by side. */
static GString *
start_largest_link (void)
{
  GString *text = g_string_new (HEAD ("link") "deal 60 60 1 1");

  for (int i = 0; i < 3600; i++)
    g_string_append_printf (text, " %d", 2 + i / 2);
  return g_string_append_c (text, '\n');
}

static void
test_floods_of_work_are_refused (void)
{
  GString *opening = g_string_new (
      LARGEST_MINES "option custom-mines 2\ndeal 100 100 2\n0 mark 50 50 1\n0 open 1 1 : 9997 0\n");
  GString *hints =
      repeat (g_string_append (start_largest_link (), "0 link 1 1 2 1\n"), "0 hint 3 1 4 1\n", 1000);

  assert_too_large (repeat (opening, "0 undo\n0 redo\n", 2000), "too long to open");
  assert_too_large (repeat (hints, "0 undo\n0 redo\n", 1000), "too long to open");
}

static void
test_floods_of_text_are_refused (void)
{
  assert_too_large (repeat (g_string_new (HEAD ("link")), "\n", 1100000), "lines");
  assert_too_large (repeat (g_string_new (HEAD ("link") "deal"), " 1", 20001), "Line 4");
}

static void
test_the_largest_game_opens_after_undoing_it_all (void)
{
  GString *text = start_largest_link ();
  g_autoptr (GError) error = NULL;
  g_autoptr (LlkMatch) match = NULL;
  guint n_snapshots = 0;

  for (int i = 0; i < 1799; i++)
    g_string_append_printf (text, "0 link %d 60 %d 60\n", i % 30 * 2 + 1, i % 30 * 2 + 2);
  match = open_game (repeat (repeat (text, "0 undo\n", 1799), "0 redo\n", 1799), &error);
  g_assert_no_error (error);
  g_assert_cmpuint (match->n_moves, ==, 1799);
  for (guint i = 0; i < match->snapshots->len; i++)
    n_snapshots += match->snapshots->pdata[i] != NULL;
  g_assert_cmpuint (n_snapshots, <, 48);
}

static void
test_the_largest_game_takes_hundreds_of_shuffles (void)
{
  g_autoptr (LlkMatch) match = open_game (start_largest_link (), NULL);
  g_autofree char *text = NULL;
  LlkMove shuffle = { 0 };
  LlkEvent event;

  g_assert_true (llk_rules_find_verb (match->log->rules, "shuffle", &shuffle.verb));
  g_assert_true (match_play (match, shuffle));
  event = *llk_log_get (match->log, 0);
  while (llk_match_make_room (match, NULL))
    g_assert_cmpint (llk_match_apply (match, &event, NULL), ==, LLK_OUTCOME_ACCEPTED);
  g_assert_cmpuint (match->log->events->len, >, 400);
  text = llk_log_to_text (match->log, 0);
  g_assert_cmpuint (strlen (text), <, LLK_LOG_FILE_LIMIT);
}

static void
test_a_game_ends_when_it_tops_out (void)
{
  g_autoptr (LlkMatch) match =
      open_game (g_string_new (HEAD ("blocks") "deal 0 1\n31536000000 clock\n"), NULL);
  g_autoptr (LlkReplay) replay = llk_replay_new (match);
  g_autoptr (LlkMatch) again = llk_match_new_restart (match, LLK_ORIGIN_RESTART);

  g_assert_cmpint (match->summary.status, ==, LLK_STATUS_LOST);
  g_assert_cmpint (llk_replay_get_length (replay), ==, match->time_ms);
  llk_match_advance (again, match->time_ms - 1);
  g_assert_cmpint (again->summary.status, ==, LLK_STATUS_PLAYING);
  llk_match_advance (again, match->time_ms);
  g_assert_cmpint (again->summary.status, ==, LLK_STATUS_LOST);
}

static void
test_long_text_is_not_normalized (void)
{
  GString *texts[] = { repeat (g_string_new ("*"), "\u0301\u0323", 200000),
                       repeat (g_string_new ("*.\n"), "# A note\n", 30000) };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GBytes) bytes = g_string_free_to_bytes (texts[i]);
      g_autoptr (GError) error = NULL;

      g_assert_null (llk_mines_board_parse (bytes, NULL, &error));
      g_assert_error (error, LLK_FILE_ERROR, LLK_FILE_ERROR_TOO_LARGE);
    }
}

/* Each once took time in the square of its length. */
static void
test_long_rows_are_refused (void)
{
  GString *row = g_string_append (repeat (g_string_new ("field:\nxxxxxxxxx."), " ", 1000000), "x");
  g_autoptr (GBytes) script = g_string_free_to_bytes (row);
  g_autoptr (GBytes) board = g_string_free_to_bytes (repeat (g_string_new (NULL), "a ‘b,", 20000));
  g_autoptr (GError) script_error = NULL;
  g_autoptr (GError) board_error = NULL;

  g_assert_null (llk_blocks_play_script (script, &script_error));
  g_assert_error (script_error, LLK_FILE_ERROR, LLK_FILE_ERROR_SHAPE);
  g_assert_null (llk_link_file_parse (board, &board_error));
  g_assert_error (board_error, LLK_FILE_ERROR, LLK_FILE_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/limits/floods-of-work-are-refused", test_floods_of_work_are_refused);
  g_test_add_func ("/limits/floods-of-text-are-refused", test_floods_of_text_are_refused);
  g_test_add_func ("/limits/the-largest-game-opens-after-undoing-it-all",
                   test_the_largest_game_opens_after_undoing_it_all);
  g_test_add_func ("/limits/the-largest-game-takes-hundreds-of-shuffles",
                   test_the_largest_game_takes_hundreds_of_shuffles);
  g_test_add_func ("/limits/a-game-ends-when-it-tops-out", test_a_game_ends_when_it_tops_out);
  g_test_add_func ("/limits/long-text-is-not-normalized", test_long_text_is_not_normalized);
  g_test_add_func ("/limits/long-rows-are-refused", test_long_rows_are_refused);
  return g_test_run ();
}
