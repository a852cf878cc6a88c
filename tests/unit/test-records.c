#include "core/llk-data-folder.h"
#include "core/llk-log-text.h"
#include "games/link/play/llk-link-rules.h"
#include "games/llk-games.h"
#include "games/mines/play/llk-mines-rules.h"
#include "llk-test-manager.h"
#include "model/store/llk-records-file.h"
#include "model/store/llk-settings.h"
#include "model/store/llk-write-queue.h"

#include <glib/gstdio.h>

#define LINK(c1, c2) ((LlkMove){ LLK_LINK_VERB_LINK, { (c1), 1, (c2), 1 } })
#define PLAYER "小明 Nguyễn <b>%s\tx\n\\?"

static char *
read_text (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
put (const char *text)
{
  g_autofree char *path = llk_data_folder_path ("records", "link.tsv", NULL);

  g_free (llk_write_queue_flush ());
  g_assert_true (llk_store_write (path, text, NULL));
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer records)
{
  *(LlkRecords **) records = llk_records_file_load_finish (result);
}

static LlkRecords *
load_game (const LlkRules *game)
{
  LlkRecords *records = NULL;

  llk_records_file_load (game, NULL, on_loaded, (gpointer) &records);
  while (records == NULL)
    g_main_context_iteration (NULL, TRUE);
  return records;
}

static LlkRecords *
load (void)
{
  return load_game (&llk_link_rules);
}

static LlkMatch *
make_win (gint64 time_ms)
{
  LlkMatch *match = match_from_text (&llk_link_rules, "A A B B\n");

  match_play (match, LINK (1, 2));
  llk_match_advance (match, time_ms);
  match_play (match, LINK (3, 4));
  return match;
}

static void
win (gint64 time_ms)
{
  g_autoptr (LlkMatch) match = make_win (time_ms);

  llk_records_file_append (match, PLAYER, g_get_real_time () / G_USEC_PER_SEC);
}

static const LlkRecord *
at (const GPtrArray *games, guint index)
{
  g_assert_cmpuint (index, <, games->len);
  return games->pdata[index];
}

static guint
streak_in_march (const LlkRecords *records, GDateDay day)
{
  g_autoptr (GDate) today = g_date_new_dmy (day, G_DATE_MARCH, 2024);

  return llk_records_get_daily_streak (records, today);
}

static void
test_format_1_adds_up (void)
{
  g_autofree char *text = read_fixture ("records-1.tsv");
  g_autoptr (LlkRecords) records = NULL;
  const LlkRecordGroup *easy;

  put (text);
  records = load ();
  g_assert_null (records->problem);
  g_assert_cmpuint (records->groups->len, ==, 3);
  easy = llk_records_find_group (records, "difficulty=easy rule=still");
  g_assert_cmpuint (easy->games->len, ==, 5);
  g_assert_cmpuint (easy->n_won, ==, 4);
  g_assert_cmpuint (easy->streak, ==, 1);
  g_assert_cmpuint (easy->best_streak, ==, 3);
  g_assert_cmpint (at (easy->best, 0)->time_ms, ==, 81000);
  g_assert_cmpstr (at (easy->best, 2)->player, ==, "小明 Nguyễn <b>%s\tx");
  g_assert_cmpint (at (easy->best_assisted, 0)->time_ms, ==, 40000);
  g_assert_cmpint (at (llk_records_find_group (records, "mode=arcade")->best, 0)->score, ==, 4200);
  g_assert_cmpuint (streak_in_march (records, 1), ==, 3);
  g_assert_cmpuint (streak_in_march (records, 2), ==, 3);
  g_assert_cmpuint (streak_in_march (records, 3), ==, 0);
}

static void
test_a_file_cut_anywhere_keeps_its_whole_lines (void)
{
  g_autofree char *text = read_fixture ("records-1.tsv");
  const char *second = strchr (strchr (text, '\n') + 1, '\n') + 1;

  for (const char *cut = second; cut <= strchr (second, '\n'); cut++)
    {
      g_autofree char *start = g_strndup (text, cut - text);
      g_autoptr (LlkRecords) records = NULL;

      put (start);
      win (1234);
      records = load ();
      g_assert_null (records->problem);
      g_assert_cmpuint (records->games->len, ==, *cut == '\n' ? 3 : 2);
      g_assert_cmpstr (at (records->games, records->games->len - 1)->player, ==, PLAYER);
    }
}

static void
test_a_newer_or_damaged_file_is_never_changed (void)
{
  static const char *const texts[] = { "lianliankan-records 2\nnew\n", "lianliankan-records 10\n",
                                       "\xff\xfe junk" };
  g_autofree char *path = llk_data_folder_path ("records", "link.tsv", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (LlkRecords) records = NULL;
      g_autofree char *after = NULL;

      put (texts[i]);
      llk_records_file_clear (&llk_link_rules);
      win (1000);
      records = load ();
      after = read_text (path);
      g_assert_cmpstr (after, ==, texts[i]);
      g_assert_cmpuint (records->games->len, ==, 1);
      g_assert_nonnull (strstr (records->problem, "link.tsv"));
    }
}

static void
test_a_damaged_line_is_named_and_skipped (void)
{
  g_autoptr (LlkRecords) records = NULL;

  put (
      "lianliankan-records 1\n1\twon\tassisted\ttime\t5\t0\t\t\ta.llk\t\t.\n1\twon\tassisted\ttime\t5\t0\t\t\t../a.llk\t\t.\n");
  records = load ();
  g_assert_cmpuint (records->games->len, ==, 1);
  g_assert_nonnull (strstr (records->problem, "Line 3"));
}

static void
test_a_replay_is_kept_until_the_records_are_cleared (void)
{
  g_autoptr (LlkRecords) records = NULL;
  g_autoptr (LlkRecords) cleared = NULL;
  g_autoptr (LlkMatch) match = NULL;
  g_autoptr (LlkLog) log = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *path = NULL;
  char *text;

  win (4321);
  records = load ();
  path = llk_records_file_get_replay_path ("link", at (records->games, 0));
  text = read_text (path);
  bytes = g_bytes_new_take (text, strlen (text));
  log = llk_log_parse (bytes, llk_games, NULL);
  match = llk_match_new_from_log (log, NULL);
  g_assert_cmpint (match->summary.status, ==, LLK_STATUS_WON);
  g_assert_cmpint (match->time_ms, ==, 4321);

  llk_records_file_clear (&llk_link_rules);
  cleared = load ();
  g_assert_cmpuint (cleared->games->len, ==, 0);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_a_result_is_measured_against_the_best (void)
{
  static const struct
  {
    gint64 time_ms;
    const char *verdict;
    const char *facts;
  } games[] = { { 5000, "That is the time to beat", "" },
                { 5000, "Equal to your best", "" },
                { 3800, "New best time, by 1.2 s!", "3 wins in a row!" },
                { 68800, "1:05 behind your best", "4 wins in a row!" } };
  g_autoptr (GDate) today = g_date_new_dmy (1, G_DATE_MARCH, 2024);

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (LlkMatch) match = make_win (games[i].time_ms);
      g_autoptr (LlkRecords) records = NULL;
      g_auto (LlkResultText) report = { NULL };
      g_autoptr (LlkGameManager) manager = manager_new (&llk_link_rules);
      g_autofree char *facts = NULL;
      LlkStanding standing;

      llk_records_file_append (match, PLAYER, g_get_real_time () / G_USEC_PER_SEC);
      records = load ();
      standing = llk_records_get_standing (records, today);
      llk_game_manager_start (manager, llk_match_copy (match));
      llk_session_set_standing (manager_session (manager), &standing);
      report = manager_result (manager);
      facts = llk_result_text_join_facts (&report);
      g_assert_cmpstr (report.verdict, ==, games[i].verdict);
      g_assert_cmpstr (facts, ==, games[i].facts);
      g_assert_cmpint (report.celebrates, ==, i == 2);
    }
}

static void
test_a_result_with_help_beats_only_others_with_help (void)
{
  g_autoptr (LlkGameManager) manager = manager_new (&llk_link_rules);
  LlkMatch *match = make_win (4000);

  match->assisted = TRUE;
  llk_game_manager_start (manager, match);
  for (gboolean is_record = FALSE; is_record <= TRUE; is_record++)
    {
      g_auto (LlkResultText) report = { NULL };

      llk_session_set_standing (manager_session (manager),
                                &(LlkStanding){ .has_best = TRUE, .best = 5000, .is_record = is_record });
      report = manager_result (manager);
      g_assert_cmpstr (report.verdict, ==,
                       is_record ? "Your best with help, by 1.0 s!"
                                 : "Only a game without help can be your best");
      g_assert_cmpint (report.celebrates, ==, is_record);
    }
}

static void
win_day (LlkRecords *records, const char *date, gboolean is_late)
{
  g_autoptr (LlkMatch) match = make_win (1000);
  g_autofree char *noon = g_strconcat (date, "T12:00:00", NULL);
  g_autoptr (GTimeZone) zone = g_time_zone_new_local ();
  g_autoptr (GDateTime) when = g_date_time_new_from_iso8601 (noon, zone);

  llk_options_set (match->log->options, "date", date);
  llk_options_set (match->log->options, LLK_OPTION_LATE, is_late ? "true" : NULL);
  llk_records_add (records,
                   llk_record_new (match, PLAYER, g_date_time_to_unix (when) + (is_late ? 86400 : 0)));
}

static void
test_a_late_win_is_stamped_but_mends_no_streak (void)
{
  g_autoptr (LlkRecords) records = llk_records_new ();
  g_autoptr (GDate) missed = g_date_new_dmy (29, G_DATE_FEBRUARY, 2024);
  g_autoptr (GDate) today = g_date_new_dmy (1, G_DATE_MARCH, 2024);

  win_day (records, "2024-02-28", FALSE);
  win_day (records, "2024-03-01", FALSE);
  g_assert_null (llk_records_find_day (records, missed));
  win_day (records, "2024-02-29", TRUE);
  g_assert_false (llk_records_find_day (records, missed)->on_time);
  g_assert_cmpuint (llk_records_get_daily_streak (records, today), ==, 1);
  win_day (records, "2024-02-29", FALSE);
  g_assert_cmpuint (llk_records_get_daily_streak (records, today), ==, 3);
}

static void
test_a_board_counts_each_game_once (void)
{
  g_autoptr (LlkGameManager) manager = manager_open (&llk_link_rules);
  LlkBoard *board = manager_board (manager);
  g_autoptr (LlkRecords) records = NULL;
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);

  g_settings_set_string (preferences, "player-name", PLAYER);
  for (int i = 0; i < 3; i++)
    {
      llk_game_manager_start (manager, match_from_text (&llk_link_rules, "A A B B\n"));
      llk_board_play (board, &LINK (1, 2));
    }
  llk_board_play (board, &LINK (3, 4));

  records = load ();
  g_assert_cmpuint (records->games->len, ==, 2);
  g_assert_cmpint (at (records->games, 0)->result, ==, LLK_RESULT_GIVEN_UP);
  g_assert_cmpint (at (records->games, 1)->result, ==, LLK_RESULT_WON);
  g_assert_cmpstr (at (records->games, 1)->player, ==, PLAYER);
}

static void
open_cell (LlkBoard *board, int column)
{
  const LlkMove move = llk_mines_move_new (LLK_MINES_VERB_OPEN, LLK_CELL (column, 0), 0);

  llk_board_play (board, &move);
}

static void
test_an_undone_loss_counts_once (void)
{
  g_autoptr (LlkGameManager) manager = manager_open (&llk_mines_rules);
  LlkBoard *board = manager_board (manager);
  g_autoptr (LlkRecords) records = NULL;

  llk_game_manager_start (manager, match_from_text (&llk_mines_rules, ".*.\n"));
  open_cell (board, 0);
  open_cell (board, 1);
  llk_board_undo (board);

  /* As after a resume, which knows only the log. */
  llk_game_manager_start (manager, llk_match_new_from_log (llk_board_get_match (board)->log, NULL));
  llk_board_redo (board);
  llk_board_undo (board);
  llk_game_manager_start (manager, llk_match_copy (llk_board_get_match (board)));
  open_cell (board, 2);

  records = load_game (&llk_mines_rules);
  g_assert_cmpuint (records->games->len, ==, 2);
  g_assert_cmpint (at (records->games, 0)->result, ==, LLK_RESULT_LOST);
  g_assert_cmpint (at (records->games, 1)->result, ==, LLK_RESULT_WON);
  g_assert_true (at (records->games, 1)->assisted);
}

static void
test_names_stay_text_in_a_spreadsheet (void)
{
  static const char *const names[] = { "=1+1", "\"Bob", "+1", "-1", "@A1", "007", "a\"b", "小明" };
  g_autoptr (LlkMatch) match = make_win (1000);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (LlkRecord) record = llk_record_new (match, names[i], 0);
      g_autofree char *line = llk_record_to_line (record);
      g_autoptr (LlkRecord) read = llk_record_parse (line);

      g_assert_false (g_regex_match_simple ("\"|\t[-=+@\\d][^\t]*\t\\.$", line, 0, 0));
      g_assert_cmpstr (read->player, ==, names[i]);
    }
}

static void
test_records_saved_by_a_spreadsheet_are_read_and_added_to (void)
{
  static const char text[] =
      "\ufeff\"lianliankan-records 1\"\t\t\t\t\t\t\t\t\t\t\r\n\t\t\t\t\t\t\t\t\t\t\r\n"
      "1709640000\t\"won\"\tunassisted\ttime\t95000\t0\t\"difficulty=easy mode=daily\"\t3/5/2024\t\t\"Zoë \"\"Z\"\"\"\t.";
  g_autoptr (LlkRecords) records = NULL;

  put (text);
  win (1000);
  records = load ();
  g_assert_cmpstr (records->problem, ==, NULL);
  g_assert_cmpuint (records->games->len, ==, 2);
  g_assert_cmpstr (at (records->games, 0)->player, ==, "Zoë \"Z\"");
  g_assert_true (g_str_has_prefix (at (records->games, 0)->date, "2024-03-0"));
}

static void
test_dates_as_spreadsheets_write_them (void)
{
  /* Each game ended on 5 March 2024. */
  static const char *const cases[][3] = {
    { "", "3/4/2024", "2024-03-04" },
    { "", "4.3.2024", "2024-03-04" },
    { "", "45355", "2024-03-04" },
    { " late=true", "26/02/2024", "2024-02-26" },
    { " late=true", "02/26/2024", "2024-02-26" },
    { " late=true", "2024/2/26", "2024-02-26" },
    { " late=true", "26 Feb 2024", "2024-02-26" },
    { " late=true", "12/2/2024", "2024-02-12" },
    { " late=true", "n/a", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *line = g_strdup_printf (
          "1709640000\twon\tunassisted\ttime\t9\t0\tmode=daily%s\t%s\t\t\t.", cases[i][0], cases[i][1]);
      g_autoptr (LlkRecord) record = llk_record_parse (line);

      g_assert_cmpstr (record != NULL ? record->date : NULL, ==, cases[i][2]);
    }
}

static guint
count_results (void)
{
  g_autoptr (LlkRecords) records = load ();

  return records->games->len;
}

static void
test_a_last_line_needs_no_line_end (void)
{
  g_autofree char *text = g_strchomp (read_fixture ("records-1.tsv"));
  g_autofree char *marked = g_strconcat (text, "?\n", NULL);

  put (text);
  g_assert_cmpuint (count_results (), ==, 12);
  win (1000);
  g_assert_cmpuint (count_results (), ==, 13);

  /* Earlier releases marked such a line as cut short. */
  put (marked);
  g_assert_cmpuint (count_results (), ==, 12);
}

static void
test_every_file_counts (void)
{
  g_autofree char *mended = read_fixture ("records-1.tsv");
  g_autofree char *first = llk_data_folder_path ("records", "link.tsv", NULL);
  g_autofree char *second = llk_data_folder_path ("records", "link.2.tsv", NULL);
  g_autofree char *second_text = NULL;
  g_autofree char *joined = NULL;

  put ("damaged\n");
  win (1000);
  g_assert_cmpuint (count_results (), ==, 1);
  put (mended);
  g_assert_cmpuint (count_results (), ==, 13);

  /* The player copies the second file's line to the first, and later removes the first. */
  second_text = read_text (second);
  joined = g_strconcat (mended, strchr (second_text, '\n') + 1, NULL);
  put (joined);
  g_assert_cmpuint (count_results (), ==, 13);
  g_assert_no_errno (g_unlink (first));
  win (2000);
  g_assert_cmpuint (count_results (), ==, 2);

  put (mended);
  llk_records_file_clear (&llk_link_rules);
  g_assert_cmpuint (count_results (), ==, 0);
}

static void
test_a_copy_of_the_file_adds_nothing (void)
{
  g_autofree char *text = read_fixture ("records-1.tsv");
  g_autofree char *second = llk_data_folder_path ("records", "link.2.tsv", NULL);

  put (text);
  g_assert_true (llk_store_write (second, text, NULL));
  g_assert_cmpuint (count_results (), ==, 12);
}

static void
test_a_linked_file_stays_linked (void)
{
  g_autofree char *text = read_fixture ("records-1.tsv");
  g_autofree char *path = llk_data_folder_path ("records", "link.tsv", NULL);
  g_autofree char *target = llk_data_folder_path ("synced.tsv", NULL);

  put (text);
  g_assert_no_errno (g_rename (path, target));
  g_assert_no_errno (symlink (target, path));
  win (1000);
  g_assert_cmpuint (count_results (), ==, 13);
  g_assert_true (g_file_test (path, G_FILE_TEST_IS_SYMLINK));
}

static void
test_a_full_file_is_followed_by_another (void)
{
  g_autofree char *text = read_fixture ("records-1.tsv");
  g_autofree char *blanks = g_strnfill ((gsize) 16 * 1024 * 1024 - strlen (text), ' ');
  g_autofree char *full = g_strconcat (text, blanks, NULL);

  put (full);
  win (1000);
  g_assert_cmpuint (count_results (), ==, 13);
}

static void
test_other_encodings_are_named (void)
{
  static const char *const texts[] = {
    "lianliankan-records 1\n1\twon\tassisted\ttime\t5\t0\t\t\ta.llk\t\xc8\xe2\xe0\xed\t.\n",
    "lianliankan-records 1\t\t\n1\twon\tassisted\ttime\t5\t0\t\t\ta.llk\t\xc8\xe2\xe0\xed\t.\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (LlkRecords) records = NULL;

      put (texts[i]);
      records = load ();
      g_assert_cmpuint (records->games->len, ==, 0);
      g_assert_nonnull (strstr (records->problem, "not UTF-8"));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/records/format-1-adds-up", test_format_1_adds_up);
  g_test_add_func ("/records/a-file-cut-anywhere-keeps-its-whole-lines",
                   test_a_file_cut_anywhere_keeps_its_whole_lines);
  g_test_add_func ("/records/a-newer-or-damaged-file-is-never-changed",
                   test_a_newer_or_damaged_file_is_never_changed);
  g_test_add_func ("/records/a-damaged-line-is-named-and-skipped", test_a_damaged_line_is_named_and_skipped);
  g_test_add_func ("/records/a-replay-is-kept-until-the-records-are-cleared",
                   test_a_replay_is_kept_until_the_records_are_cleared);
  g_test_add_func ("/records/a-result-is-measured-against-the-best",
                   test_a_result_is_measured_against_the_best);
  g_test_add_func ("/records/a-late-win-is-stamped-but-mends-no-streak",
                   test_a_late_win_is_stamped_but_mends_no_streak);
  g_test_add_func ("/records/a-board-counts-each-game-once", test_a_board_counts_each_game_once);
  g_test_add_func ("/records/an-undone-loss-counts-once", test_an_undone_loss_counts_once);
  g_test_add_func ("/records/names-stay-text-in-a-spreadsheet", test_names_stay_text_in_a_spreadsheet);
  g_test_add_func ("/records/records-saved-by-a-spreadsheet-are-read-and-added-to",
                   test_records_saved_by_a_spreadsheet_are_read_and_added_to);
  g_test_add_func ("/records/a-last-line-needs-no-line-end", test_a_last_line_needs_no_line_end);
  g_test_add_func ("/records/dates-as-spreadsheets-write-them", test_dates_as_spreadsheets_write_them);
  g_test_add_func ("/records/every-file-counts", test_every_file_counts);
  g_test_add_func ("/records/a-copy-of-the-file-adds-nothing", test_a_copy_of_the_file_adds_nothing);
  g_test_add_func ("/records/a-linked-file-stays-linked", test_a_linked_file_stays_linked);
  g_test_add_func ("/records/a-full-file-is-followed-by-another", test_a_full_file_is_followed_by_another);
  g_test_add_func ("/records/other-encodings-are-named", test_other_encodings_are_named);
  g_test_add_func ("/records/help-beats-only-help", test_a_result_with_help_beats_only_others_with_help);
  return g_test_run ();
}
