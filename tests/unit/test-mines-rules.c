#include "core/llk-error.h"
#include "games/mines/board/llk-mines-file.h"
#include "games/mines/play/llk-mines-rules.h"
#include "llk-test-match.h"
#include "llk-test-mines.h"
#include "model/match/llk-import-export.h"

#define STATE(match) ((const LlkMinesState *) (match)->state)
#define OPEN(column, row) llk_mines_move_new (LLK_MINES_VERB_OPEN, LLK_CELL (column, row), 0)
#define CHORD(column, row) llk_mines_move_new (LLK_MINES_VERB_CHORD, LLK_CELL (column, row), 0)
#define MARK(column, row, mark)                                                                              \
  llk_mines_move_new (LLK_MINES_VERB_MARK, LLK_CELL (column, row), LLK_MINES_MARK_##mark)

static void
assert_seen (const LlkMatch *match, const char *rows)
{
  g_autofree char *text = position_to_text (STATE (match)->seen);

  g_assert_cmpstr (g_strchomp (strchr (text, '\n') + 1), ==, rows);
}

static void
test_flood_skips_flags_but_not_questions (void)
{
  g_autoptr (LlkMatch) match = match_from_text (&llk_mines_rules, "....\n....\n...*");

  g_assert_true (match_play (match, MARK (0, 2, FLAG)) && match_play (match, MARK (1, 0, QUESTION)));
  g_assert_true (match_play (match, MARK (3, 2, FLAG)));
  g_assert_cmpuint (STATE (match)->n_flags, ==, 2);
  g_assert_cmpint (match->summary.status, ==, LLK_STATUS_READY);
  g_assert_true (match_play (match, OPEN (0, 0)));
  assert_seen (match, "0000\n0011\n#01#");
  g_assert_cmpint (STATE (match)->marks[1], ==, LLK_MINES_MARK_NONE);
  g_assert_false (match_play (match, OPEN (0, 2)) || match_play (match, OPEN (0, 0)));
  g_assert_false (match_play (match, MARK (0, 0, FLAG)) || match_play (match, OPEN (4, 0)));
}

static void
test_chord_needs_its_flags_and_a_win_flags_the_rest (void)
{
  g_autoptr (LlkMatch) match = match_from_text (&llk_mines_rules, "*..*\n...*");

  g_assert_false (match_play (match, CHORD (1, 1)));
  g_assert_true (match_play (match, OPEN (1, 1)) && match_play (match, MARK (0, 0, QUESTION)));
  g_assert_false (match_play (match, CHORD (1, 1)));
  g_assert_true (match_play (match, MARK (0, 0, FLAG)) && match_play (match, MARK (1, 0, FLAG)));
  g_assert_false (match_play (match, CHORD (1, 1)));
  g_assert_true (match_play (match, MARK (1, 0, NONE)) && match_play (match, CHORD (1, 1)));
  assert_seen (match, "#12#\n112#");
  g_assert_cmpint (match->summary.status, ==, LLK_STATUS_WON);
  g_assert_cmpuint (STATE (match)->n_flags, ==, 3);
  g_assert_cmpint (STATE (match)->marks[7], ==, LLK_MINES_MARK_FLAG);
  g_assert_false (match->assisted || llk_match_can_undo (match));
}

static void
test_chord_on_a_safe_cell_and_a_mine_loses (void)
{
  g_autoptr (LlkMatch) match = match_from_text (&llk_mines_rules, "..\n.*");

  g_assert_true (match_play (match, OPEN (0, 0)) && match_play (match, MARK (0, 1, FLAG)));
  llk_match_advance (match, 500);
  g_assert_true (match_play (match, CHORD (0, 0)));
  g_assert_cmpint (match->summary.status, ==, LLK_STATUS_LOST);
  g_assert_cmpint (STATE (match)->fatal, ==, 3);
  assert_seen (match, "1#\n##");
  llk_match_advance (match, 9000);
  g_assert_cmpint (match->time_ms, ==, 500);
  g_assert_false (match_play (match, OPEN (1, 0)) || match->assisted);

  g_assert_true (match_step (match, LLK_EVENT_UNDO) && match->assisted);
  g_assert_cmpint (match->summary.status, ==, LLK_STATUS_PLAYING);
}

static void
test_first_cell_is_safe_at_any_density (void)
{
  for (int i = 0; i < 9; i++)
    {
      g_autoptr (LlkMatch) match = match_from_seed (
          &llk_mines_rules, "difficulty=custom custom-width=3 custom-height=3 custom-mines=8 no-guess=false",
          i);

      g_assert_true (match_play (match, OPEN (i % 3, i / 3)));
      g_assert_cmpint (match->summary.status, ==, LLK_STATUS_WON);
    }
}

static void
test_largest_board_opens_at_once (void)
{
  g_autoptr (LlkMatch) match = match_from_seed (
      &llk_mines_rules, "difficulty=custom custom-width=100 custom-height=100 custom-mines=1", 1);
  g_autoptr (LlkMatch) again = NULL;

  g_assert_true (match_play (match, OPEN (50, 50)));
  g_assert_cmpint (match->summary.status, ==, LLK_STATUS_WON);

  again = llk_match_new_restart (match, LLK_ORIGIN_RESTART);
  g_assert_cmpint (again->summary.status, ==, LLK_STATUS_READY);
  g_assert_false (match_play (again, OPEN (0, 0)));
  g_assert_true (match_play (again, OPEN (50, 50)));
}

static void
test_options_are_trimmed (void)
{
  g_autoptr (LlkMatch) match = match_from_seed (&llk_mines_rules, "custom-width=5 date=2001-01-01", 1);
  g_autofree const char **keys = llk_options_list_keys (match->log->options);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstrv (keys, ((const char *[]){ "difficulty", "no-guess", NULL }));
  g_assert_true (llk_options_is (match->log->options, "difficulty", "beginner") && STATE (match)->no_guess);
  g_assert_null (llk_export_code (match, &error));
  g_assert_error (error, LLK_GAME_ERROR, LLK_GAME_ERROR_IMPOSSIBLE);
}

static void
test_false_saves_are_refused (void)
{
  static const char *const cases[][2] = {
    { "deal 2 2 4", "at least one cell free" },
    { "deal 101 1 1", "100×100" },
    { "deal 2 2 1 5 0", "cell is off the board" },
    { "option difficulty expert\ndeal 2 2 1", "does not match its difficulty" },
    { "option no-guess true\ndeal 3 1 1 1 1", "no mine around it" },
    { "deal 2 2 1\n0 open 1 1 : 0", "cannot be a mine" },
    { "deal 2 2 1\n0 open 1 1 : 4", "mine is off the board" },
    { "deal 2 2 2\n0 open 1 1 : 1", "count of mines" },
    { "deal 2 2 1 1 3\n0 open 2 1 : 2", "already laid" },
    { "deal 2 2 1 1 3\n0 mark 2 1 3", "not a new mark" },
    { "deal 2 2 1 1 3\n0 hint 2 2 1 0", "hint does not fit" },
    { "deal 2 2 1 1 3\n0 hint 2 1 1 0 : 4", "hint does not fit" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
          g_strdup_printf ("lianliankan 1\ngame mines\norigin fresh\n%s\nend\n", cases[i][0]);
      g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
      g_autoptr (GError) error = NULL;

      g_assert_null (llk_import_log (bytes, &error));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_version_1_still_opens (void)
{
  g_autoptr (LlkMatch) saved = llk_import_file (
      g_test_get_filename (G_TEST_DIST, "fixtures", "mines-1.llk", NULL), &llk_mines_rules, NULL, NULL);
  g_autoptr (LlkMatch) shared = NULL;
  g_autofree char *code = NULL;

  g_assert_nonnull (saved);
  assert_seen (saved, "001#1\n11111\n#1000");
  g_assert_cmpint (saved->summary.status, ==, LLK_STATUS_WON);

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "fixtures", "mines-1.code", NULL),
                                      &code, NULL, NULL));
  shared = llk_import_code (code, NULL);
  g_assert_nonnull (shared);
  assert_seen (shared, "001##\n111##\n#####");
  g_assert_cmpmem (STATE (shared)->board->cells, 15, STATE (saved)->board->cells, 15);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mines-rules/flood-skips-flags-but-not-questions",
                   test_flood_skips_flags_but_not_questions);
  g_test_add_func ("/mines-rules/chord-needs-its-flags-and-a-win-flags-the-rest",
                   test_chord_needs_its_flags_and_a_win_flags_the_rest);
  g_test_add_func ("/mines-rules/chord-on-a-safe-cell-and-a-mine-loses",
                   test_chord_on_a_safe_cell_and_a_mine_loses);
  g_test_add_func ("/mines-rules/first-cell-is-safe-at-any-density", test_first_cell_is_safe_at_any_density);
  g_test_add_func ("/mines-rules/largest-board-opens-at-once", test_largest_board_opens_at_once);
  g_test_add_func ("/mines-rules/options-are-trimmed", test_options_are_trimmed);
  g_test_add_func ("/mines-rules/false-saves-are-refused", test_false_saves_are_refused);
  g_test_add_func ("/mines-rules/version-1-still-opens", test_version_1_still_opens);
  return g_test_run ();
}
