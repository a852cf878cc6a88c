#include "core/llk-code.h"
#include "core/llk-error.h"
#include "core/llk-log-text.h"
#include "games/link/play/llk-link-rules.h"
#include "llk-test-match.h"
#include "model/play/llk-import.h"
#include "model/store/llk-keeper.h"
#include "model/store/llk-store.h"

#include <glib/gstdio.h>

#define LINK(c1, r1, c2, r2) ((LlkMove){ LLK_LINK_VERB_LINK, { (c1), (r1), (c2), (r2) } })
#define HEAD "lianliankan 1\ngame link\norigin fresh\ndeal 4 1 0 1 2 2 3 3\n"

static char *
read_fixture (const char *name)
{
  char *text = NULL;

  g_assert_true (
      g_file_get_contents (g_test_get_filename (G_TEST_DIST, "fixtures", name, NULL), &text, NULL, NULL));
  return text;
}

static LlkMatch *
import (const char *text, gssize length, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, length < 0 ? strlen (text) : (gsize) length);

  return llk_import_log (bytes, error);
}

static guint
count_tiles (LlkBoard *board)
{
  return ((const LlkLinkState *) llk_board_get_match (board)->state)->n_tiles;
}

static void
test_format_1_opens_whole (void)
{
  g_autofree char *text = read_fixture ("link-1.llk");
  g_autoptr (LlkMatch) match = import (text, -1, NULL);
  g_autofree char *again = llk_log_to_text (match->log, match->time_ms);

  g_assert_cmpuint (match->n_moves, ==, 2);
  g_assert_cmpint (match->time_ms, ==, 9000);
  g_assert_true (match->assisted);
  g_assert_true (llk_match_can_redo (match));
  g_assert_cmpstr (llk_options_get (match->log->options, "layout", NULL), ==, "my 猫");
  g_assert_cmpstr (strchr (again, '\n'), ==, strchr (text, '\n'));
}

static void
test_a_save_cut_at_any_byte_is_refused_or_whole (void)
{
  g_autofree char *text = read_fixture ("link-1.llk");

  for (gssize length = 0; length < (gssize) strlen (text); length++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (LlkMatch) match = import (text, length, &error);

      if (length == (gssize) strlen (text) - 1)
        g_assert_cmpint (match->time_ms, ==, 9000);
      else
        g_assert_true (match == NULL && error->domain == LLK_FILE_ERROR);
    }
}

static void
test_bad_saves_name_the_cause (void)
{
  static const char *const cases[][2] = {
    { "", "empty" },
    { "lianliankan 2\nnew things\n", "newer" },
    { "lianliankan 1\ngame chess\n", "Line 2: “chess”" },
    { HEAD "5 link 1 1 2\nend", "Line 5 ends too soon" },
    { HEAD "5 link 1 1 2 1 9\nend", "Line 5: “9”" },
    { HEAD "end\n5 undo", "Line 6: “5”" },
    { HEAD "5 undo\nend", "Event 1, at 5 ms: There is no move" },
    { HEAD "5 clock\n4 clock\nend", "backwards" },
    { HEAD "5 shuffle\nend", "result is missing" },
    { HEAD "1 link 1 1 2 1\n2 link 3 1 4 1\n3 link 3 1 4 1\nend", "Event 3" },
    { "lianliankan 1\ngame link\norigin fresh\ndeal 4 1 0 1 2 2 3 3 0 2 1 3\nend", "does not win" },
    { "lianliankan 1\ngame link\norigin fresh\ndeal 4000000000 1 0 1\nend", "do not describe a board" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (import (cases[i][0], -1, &error));
      if (strstr (error->message, cases[i][1]) == NULL)
        g_assert_cmpstr (error->message, ==, cases[i][1]);
    }
}

static void
test_code_format_1_survives_a_chat (void)
{
  g_autofree char *code = g_strchomp (read_fixture ("link-1.code"));
  g_autoptr (GString) mangled = g_string_new ("[12:01] llk2: try \xff this > `");
  g_autoptr (LlkMatch) match = NULL;
  g_autofree char *again = NULL;

  for (guint i = 0; code[i] != '\0'; i++)
    g_string_append_printf (mangled, "%c%s", g_ascii_tolower (code[i]), i % 9 == 8 ? " \r\n> \u200b" : "");
  g_string_append (mangled, "` 好玩! Good luck");

  match = llk_import_code (mangled->str, NULL);
  g_assert_cmpuint (((const LlkLinkState *) match->state)->n_tiles, ==, 8);
  g_assert_nonnull (((const LlkLinkState *) match->state)->proof);
  g_assert_true (match->assisted);
  again = llk_export_code (match, NULL);
  g_assert_cmpstr (again, ==, code);
}

static void
test_a_file_with_a_code_opens (void)
{
  g_autoptr (LlkMatch) match = llk_import_file (
      g_test_get_filename (G_TEST_DIST, "fixtures", "link-1.code", NULL), &llk_link_rules, NULL);

  g_assert_nonnull (match);
  g_assert_cmpuint (((const LlkLinkState *) match->state)->n_tiles, ==, 8);
}

static void
test_a_damaged_code_is_refused (void)
{
  g_autofree char *code = g_strchomp (read_fixture ("link-1.code"));

  /* The last digit may hold padding alone. */
  for (gsize i = 0; i + 1 < strlen (code); i++)
    {
      g_autofree char *changed = g_strdup (code);
      g_autofree char *cut = g_strndup (code, i);

      changed[i] = changed[i] == '7' ? '9' : '7';
      g_assert_null (llk_import_code (changed, NULL));
      g_assert_null (llk_import_code (cut, NULL));
    }
}

typedef struct
{
  LlkBoard *board;
  LlkKeeper *keeper;
  GError *error;
} Run;

static Run *
run_start (void)
{
  Run *run = g_new0 (Run, 1);

  run->board = llk_board_new (&llk_link_rules);
  run->keeper = llk_keeper_new (run->board);
  llk_keeper_restore (run->keeper, &run->error);
  return run;
}

static void
run_quit (Run *run)
{
  llk_keeper_save (run->keeper);
  llk_store_flush ();
  g_object_unref (run->keeper);
  g_object_unref (run->board);
  g_clear_error (&run->error);
  g_free (run);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Run, run_quit)

static void
start_and_link (const Run *run, const char *board)
{
  llk_board_start (run->board, match_from_text (&llk_link_rules, board));
  llk_board_play (run->board, &LINK (1, 1, 2, 1));
}

static void
put (const char *name, const char *text)
{
  g_autofree char *path = llk_own_files_path ("saves", name, NULL);

  g_assert_true (llk_store_write_now (path, text, NULL));
}

static void
test_both_games_outlast_the_program (void)
{
  Run *run = run_start ();

  start_and_link (run, "A A B B");
  start_and_link (run, "A A B B C C");
  for (int i = 0; i < 3; i++)
    {
      run_quit (run);
      run = run_start ();
      g_assert_cmpuint (count_tiles (run->board), ==, i % 2 == 0 ? 4 : 2);
      g_assert_false (llk_board_get_match (run->board)->assisted);
      llk_board_go_back (run->board);
    }
  run_quit (run);
}

static void
test_an_untouched_deal_is_not_resumed (void)
{
  Run *run = run_start ();

  start_and_link (run, "A A B B");
  llk_board_start (run->board, match_from_text (&llk_link_rules, "A A"));
  run_quit (run);
  run = run_start ();
  g_assert_null (llk_board_get_match (run->board));
  g_assert_true (llk_board_can_go_back (run->board));
  run_quit (run);
}

static void
test_a_swap_cut_short_loses_neither_game (void)
{
  g_autoptr (Run) run = NULL;

  put ("link-previous.llk", HEAD "1 link 1 1 2 1\nend");
  put ("link-next.llk", HEAD "7 link 3 1 4 1\nend");
  run = run_start ();
  g_assert_cmpint (llk_board_get_match (run->board)->time_ms, ==, 7);
  g_assert_true (llk_board_can_go_back (run->board));
}

static void
test_an_unreadable_save_is_kept_aside (void)
{
  static const char *const texts[] = { "lianliankan 7\nfrom the future\n", HEAD "5 li" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *name = g_strdup_printf ("link-unreadable-%u.llk", i + 1);
      g_autofree char *path = llk_own_files_path ("saves", name, NULL);
      g_autofree char *kept = NULL;
      Run *run;

      put ("link.llk", texts[i]);
      run = run_start ();
      g_assert_nonnull (strstr (run->error->message, name));
      start_and_link (run, "A A B B");
      run_quit (run);
      g_assert_true (g_file_get_contents (path, &kept, NULL, NULL));
      g_assert_cmpstr (kept, ==, texts[i]);
    }
}

static void
count_report (gpointer counter, const GError *error)
{
  (*(int *) counter)++;
}

static void
test_a_folder_that_cannot_be_written_is_reported_once (void)
{
  g_autofree char *saves = llk_own_files_path ("saves", NULL);
  g_autoptr (Run) run = NULL;
  int n_reports = 0;

  g_assert_true (llk_store_write_now (saves, "a file in the folder's place", NULL));
  llk_store_set_reporter (count_report, &n_reports);
  run = run_start ();
  for (int i = 0; i < 3; i++)
    {
      start_and_link (run, "A A B B");
      llk_keeper_save (run->keeper);
      llk_store_flush ();
      while (g_main_context_iteration (NULL, FALSE))
        continue;
    }
  llk_store_set_reporter (NULL, NULL);
  g_assert_cmpint (n_reports, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/saves/format-1-opens-whole", test_format_1_opens_whole);
  g_test_add_func ("/saves/a-save-cut-at-any-byte-is-refused-or-whole",
                   test_a_save_cut_at_any_byte_is_refused_or_whole);
  g_test_add_func ("/saves/bad-saves-name-the-cause", test_bad_saves_name_the_cause);
  g_test_add_func ("/saves/code-format-1-survives-a-chat", test_code_format_1_survives_a_chat);
  g_test_add_func ("/saves/a-damaged-code-is-refused", test_a_damaged_code_is_refused);
  g_test_add_func ("/saves/both-games-outlast-the-program", test_both_games_outlast_the_program);
  g_test_add_func ("/saves/an-untouched-deal-is-not-resumed", test_an_untouched_deal_is_not_resumed);
  g_test_add_func ("/saves/a-swap-cut-short-loses-neither-game", test_a_swap_cut_short_loses_neither_game);
  g_test_add_func ("/saves/an-unreadable-save-is-kept-aside", test_an_unreadable_save_is_kept_aside);
  g_test_add_func ("/saves/a-folder-that-cannot-be-written-is-reported-once",
                   test_a_folder_that_cannot_be_written_is_reported_once);
  g_test_add_func ("/saves/a-file-with-a-code-opens", test_a_file_with_a_code_opens);
  return g_test_run ();
}
