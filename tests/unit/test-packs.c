/* Packs: reading them, keeping them, their pages of the map, and playing them. */

#include "core/llk-data-folder.h"
#include "games/link/play/llk-link-rules.h"
#include "llk-test-manager.h"
#include "model/activities/llk-card-text.h"
#include "model/activities/llk-rewards.h"
#include "model/map/llk-map-page.h"
#include "model/match/llk-import-export.h"
#include "model/store/llk-pack-folder.h"
#include "model/store/llk-store-io.h"

#define LAST "That was the pack’s last level"
#define ABCD "# A\n1 1\n---\n# B\n1 2 2 1\n---\n# C\n1 1 2 2\n---\n# D\n1 1 1 1\n"
#define TWO_PAIRS "be51d7026c72b5fb2a9c"

static GPtrArray *
read_pack (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return llk_link_rules.packs->read (bytes, error);
}

static const LlkPackLevel *
get_level (const GPtrArray *levels, guint number)
{
  return levels->pdata[number - 1];
}

static LlkVerdict
judge (const LlkPackLevel *level, gint64 nodes)
{
  const LlkBudget budget = llk_budget_of_nodes (nodes);
  g_auto (LlkPackProof) proof = llk_link_rules.packs->prove (level->deal, &budget);

  g_assert_true ((proof.deal != NULL) == (proof.verdict == LLK_VERDICT_WINNABLE));
  g_assert_true ((proof.reason == NULL) == (proof.verdict == LLK_VERDICT_WINNABLE));
  return proof.verdict;
}

static void
expect_added (const char *name, const char *text, const char *expected)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autofree char *added =
      llk_pack_folder_add (&llk_link_rules, name, bytes, expected != NULL ? &error : NULL);

  g_assert_no_error (error);
  g_assert_cmpstr (added, ==, expected);
}

static void
test_the_first_format_is_read (void)
{
  g_autofree char *text = read_fixture ("pack-1.txt");
  g_autoptr (GPtrArray) levels = read_pack (text, NULL);

  g_assert_cmpuint (levels->len, ==, 3);
  g_assert_cmpstr (get_level (levels, 1)->title, ==, "Two Pairs");
  g_assert_cmpstr (get_level (levels, 1)->checksum, ==, TWO_PAIRS);
  g_assert_null (get_level (levels, 3)->title);
  g_assert_cmpuint (get_level (levels, 3)->line, ==, 11);
  g_assert_cmpint (judge (get_level (levels, 2), G_MAXINT), ==, LLK_VERDICT_LOST);
  g_assert_cmpint (judge (get_level (levels, 3), G_MAXINT), ==, LLK_VERDICT_WINNABLE);
}

static void
test_every_way_of_saving_reads_alike (void)
{
  static const char *const texts[] = {
    "\xef\xbb\xbf# A, \"b\"\r\n1 2 2 1\r\n# solution: 2 1 3 1 1 1 4 1\r\n---\r\n1 1\r\n",
    "\n\n  # A, \"b\"  \rx y y x\r# Solution: 2 1 3 1 1 1 4 1\r  ---  \r\r1 1\r---\r",
    "\"# A, \"\"b\"\"\",,,\n1,2,2,1\n# solution: 2 1 3 1 1 1 4 1,,,\n---,,,\n1,1\n",
    "# A, \"b\"\t\t\t\n5\t9\t9\t5\n\"# solution: 2 1 3 1 1 1 4 1\"\t\t\t\n\"---\"\t\t\t\n1\t1",
    "\"# A, \"\"b\"\"\",\"\"\n\"1\",\"2\",\"2\",\"1\"\n\"# solution: 2 1 3 1 1 1 4 1\",\"\"\n\"---\",\"\"\n1,1\n",
    "# Only a heading\n---\n```\n# A, \"b\"\n猫 狗 狗 猫\n# solution: 2 1 3 1\n# solution: 1 1 4 1\n---\n1 1\n```\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GPtrArray) levels = read_pack (texts[i], NULL);

      g_assert_cmpuint (levels->len, ==, 2);
      g_assert_cmpstr (get_level (levels, 1)->title, ==, "A, \"b\"");
      g_assert_cmpstr (get_level (levels, 1)->checksum, ==, TWO_PAIRS);
      g_assert_cmpint (judge (get_level (levels, 1), 0), ==, LLK_VERDICT_WINNABLE);
    }
}

static void
test_a_line_is_checked_by_playing_it (void)
{
  g_autoptr (GPtrArray) levels = read_pack ("A B\nB A\n# solution: 1 1 2 2 2 1 1 2\n---\n"
                                            "outside: no\nA B B A\n# solution: 1 1 4 1 2 1 3 1\n---\n"
                                            "A A\n# solution: 0 1 99999999999999999999999 1\n",
                                            NULL);

  g_assert_cmpint (judge (get_level (levels, 1), G_MAXINT), ==, LLK_VERDICT_LOST);
  g_assert_cmpint (judge (get_level (levels, 2), 0), ==, LLK_VERDICT_UNKNOWN);
  g_assert_cmpint (judge (get_level (levels, 2), G_MAXINT), ==, LLK_VERDICT_WINNABLE);
  g_assert_cmpint (judge (get_level (levels, 3), G_MAXINT), ==, LLK_VERDICT_WINNABLE);
}

static void
test_a_title_may_hold_anything (void)
{
  g_autoptr (GPtrArray) levels = read_pack ("# <b>%s</b>, #REF!, rule: up\n1 1\n", NULL);

  g_assert_cmpstr (get_level (levels, 1)->title, ==, "<b>%s</b>, #REF!, rule: up");
}

static void
expect_refusal (const char *text, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_pack (text, &error));
  if (!g_pattern_match_simple (pattern, error->message))
    g_error ("“%s” is not “%s”", error->message, pattern);
}

static void
test_an_error_names_the_level_and_its_line (void)
{
  expect_refusal ("1 1\n---\n\n# Two\nrule: sideways\n1 1\n", "Level 2, which starts at line 4: Line 5 *");
  expect_refusal ("1 1\n---\n. .\n", "Level 2, which starts at line 3: *no tiles");
  expect_refusal ("---\n# nothing\n---\n", "*no levels");
}

static void
test_the_limits_hold (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *large = g_strnfill (LLK_PACK_FILE_LIMIT + 1, '\n');
  g_autoptr (GPtrArray) levels = NULL;

  for (int i = 0; i < LLK_PACK_MAX_LEVELS; i++)
    g_string_append (text, "1 1\n---\n");
  levels = read_pack (text->str, NULL);
  g_assert_cmpuint (levels->len, ==, LLK_PACK_MAX_LEVELS);
  expect_refusal (g_string_append (text, "1 1\n")->str, "Line 2001 *1000 levels");
  expect_refusal (large, "*4*MiB*");
}

static void
test_only_a_pack_is_opened_as_one (void)
{
  g_autofree char *code = read_fixture ("link-1.code");
  g_autofree char *letter = g_strconcat (code, "\n---\nAnn\n", NULL);
  g_autofree char *path = llk_data_folder_path ("file.txt", NULL);
  const struct
  {
    const char *text;
    gboolean is_pack;
  } cases[] = { { "1 1\n---\n2 2\n", TRUE },
                { "1 1\n# solution: 1 1 2 1\n", TRUE },
                { "# solution: later\n1 1\n", FALSE },
                { "| a | a |\n|---|---|\n| b | b |\n", FALSE },
                { letter, FALSE } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) found = NULL;

      g_assert_true (llk_store_write (path, cases[i].text, NULL));
      found = llk_import_find_pack (path);
      g_assert_cmpint (found != NULL, ==, cases[i].is_pack);
    }
}

static void
test_opening_one_never_loses_a_board (void)
{
  g_autoptr (GPtrArray) levels = NULL;

  expect_added ("Gift", "1 1\n---\n1 2 2 1\n", "Gift");
  expect_added ("Gift", "a b b a\n---\n1 1 1 1\n---\nx x\n", "Gift");
  expect_added ("Gift", "1 1\n", "Gift 2");
  expect_added ("Gift", "1 1\n", "Gift 2");
  expect_added ("Gift", "1 1\n---\nrule: odd\n1 1\n", NULL);
  levels = llk_pack_folder_read (&llk_link_rules, "Gift", NULL);
  g_assert_cmpuint (levels->len, ==, 3);
}

static int
put (const char *text, const char *origin, gboolean replaces, GError **error)
{
  return llk_pack_folder_put_level (&llk_link_rules, "Mine", text, (LlkPackOrigin){ origin, 1 }, replaces,
                                    error);
}

static void
test_a_level_replaces_another_only_when_asked (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  const char *expected = "# By Ann\n---\n# One\n1 2 2 1\n---\n# Three\n1 1 1 1\n";

  expect_added ("Mine", "# By Ann\n---\n# One\n1 1", "Mine");
  g_assert_cmpint (put ("# Two\n1 1 1 1\n", NULL, FALSE, NULL), ==, 2);
  g_assert_cmpint (put ("# Three\n1 1 1 1\n", NULL, TRUE, NULL), ==, 2);
  g_assert_cmpint (put ("# One\n1 2 2 1\n", NULL, FALSE, &error), ==, 0);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS);
  g_assert_cmpint (put ("1 1 1 1\n", NULL, FALSE, NULL), ==, 0);
  g_assert_cmpint (put ("# One\n1 2 2 1\n", NULL, TRUE, NULL), ==, 1);
  bytes = llk_pack_folder_load ("Mine", NULL);
  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), expected, strlen (expected));
}

static void
test_an_edited_level_goes_back_to_its_place (void)
{
  g_autoptr (GBytes) bytes = NULL;
  const char *expected = "# Bonus\n1 1\n---\n# Bonus\n1 2 2 1\n---\n7 7 8 8\n";

  expect_added ("Mine", "# Bonus\n1 1\n---\n# Bonus\n1 1 1 1\n---\n1 1 . .\n", "Mine");
  g_assert_cmpint (put ("# Bonus\n1 2 2 1\n", "# Bonus\n2 2 2 2\n", FALSE, NULL), ==, 2);
  g_assert_cmpint (put ("# Bonus\n1 . . 1\n", "# Bonus\n2 2 2 2\n", FALSE, NULL), ==, 0);
  g_assert_cmpint (put ("1 1 2 2\n", "1 1 . .\n", FALSE, NULL), ==, 3);
  g_assert_cmpint (put ("7 7 8 8\n", NULL, FALSE, NULL), ==, 0);
  g_assert_cmpint (put ("7 7 8 8\n", NULL, TRUE, NULL), ==, 3);
  bytes = llk_pack_folder_load ("Mine", NULL);
  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), expected, strlen (expected));
}

static void
test_a_level_is_removed (void)
{
  g_autoptr (GBytes) bytes = NULL;

  expect_added ("Mine", "1 2 2 1\n---\n1 1\n---\na b b a\n", "Mine");
  g_assert_false (llk_pack_folder_remove_level (&llk_link_rules, "Mine", 2, TWO_PAIRS, NULL));
  g_assert_true (llk_pack_folder_remove_level (&llk_link_rules, "Mine", 1, TWO_PAIRS, NULL));
  bytes = llk_pack_folder_load ("Mine", NULL);
  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), "1 1\n---\na b b a\n", 16);
  g_assert_true (llk_pack_folder_remove_level (&llk_link_rules, "Mine", 2, TWO_PAIRS, NULL));
  expect_added ("Two", "1 2 2 1\n---\n1 1\n", "Two");
  g_assert_true (llk_pack_folder_remove_level (&llk_link_rules, "Two", 1, TWO_PAIRS, NULL));
  g_bytes_unref (bytes);
  bytes = llk_pack_folder_load ("Two", NULL);
  g_assert_true (llk_link_rules.packs->recognize (bytes));
  expect_added ("One", "1 2 2 1\n", "One");
  g_assert_true (llk_pack_folder_remove_level (&llk_link_rules, "One", 1, TWO_PAIRS, NULL));
  g_assert_false (llk_pack_folder_has ("One"));
}

static void
test_a_name_stays_in_the_folder (void)
{
  g_autofree char *name = llk_store_clean_name (" ../..\n/a/b\t ");

  g_assert_cmpstr (name, ==, "a b");
}

/* Waits until the page has no level left to prove. */
static LlkMapPage
make_page (LlkActivity *journey, LlkPackLoader *pack, int level)
{
  for (;;)
    {
      LlkMapPage page = llk_map_page_make_for_pack (journey, pack, level);

      if (!page.is_checking && (page.next_level > 0 || page.n_levels == 0))
        return page;
      llk_map_page_clear (&page);
      g_main_context_iteration (NULL, TRUE);
    }
}

static LlkGameManager *
set_out (void)
{
  settings_reset ();
  return manager_open (&llk_link_rules);
}

/* The result follows the pack as that is read and proved. */
static void
await_offer (LlkGameManager *manager, const char *action, const char *note)
{
  const gint64 deadline = g_get_monotonic_time () + 20 * G_TIME_SPAN_SECOND;

  for (;;)
    {
      g_auto (LlkResultText) result = manager_result (manager);

      if (g_str_equal (result.main.action, action) && g_strcmp0 (result.note, note) == 0)
        return;
      if (g_get_monotonic_time () > deadline)
        g_error ("The result offers %s with “%s”, not %s", result.main.action, result.note, action);
      if (!g_main_context_iteration (NULL, FALSE))
        g_thread_yield ();
    }
}

static void
test_it_is_played_in_order_without_its_lost_level (void)
{
  g_autofree char *text = read_fixture ("pack-1.txt");
  LlkGameManager *manager = set_out ();
  LlkActivity *journey = llk_game_manager_find (manager, "journey");
  g_autoptr (LlkPackLoader) pack = NULL;
  g_auto (LlkMapPage) page = { NULL };
  g_auto (LlkResultText) result = { NULL };

  expect_added ("Gift", text, "Gift");
  pack = llk_pack_loader_new (&llk_link_rules, "Gift");
  page = make_page (journey, pack, 0);
  g_assert_cmpstr (page.problems, ==, "“Level 2: Crossed” is left out. No order of moves clears it");
  g_assert_cmpint (page.stops[1].state, ==, LLK_STOP_UNPROVED);

  llk_map_page_play (journey, pack, page.next_level);
  manager_win (manager);
  manager_close (manager);
  manager = manager_open (&llk_link_rules);
  manager_resume (manager, "pack");
  g_assert_cmpstr (llk_match_get_option (manager_match (manager), "pack-level"), ==, "3");
  manager_win (manager);
  await_offer (manager, "win.map", LAST);
  result = manager_result (manager);
  g_assert_cmpuint (result.n_stars, ==, 3);
  g_assert_cmpuint (llk_rewards_count_stars (manager), ==, 0);
  manager_close (manager);
}

static LlkGameManager *
start_level (const char *text, int level)
{
  LlkGameManager *manager = set_out ();
  LlkActivity *journey = llk_game_manager_find (manager, "journey");
  g_autoptr (LlkPackLoader) pack = NULL;
  g_auto (LlkMapPage) page = { NULL };

  expect_added ("Mine", text, "Mine");
  pack = llk_pack_loader_new (&llk_link_rules, "Mine");
  page = make_page (journey, pack, level);
  g_assert_cmpint (page.stops[level - 1].state, ==, LLK_STOP_OPEN);
  llk_map_page_play (journey, pack, level);
  board_settle (manager_board (manager));
  return manager;
}

static void
remove_level (int number)
{
  g_autoptr (GPtrArray) levels = llk_pack_folder_read (&llk_link_rules, "Mine", NULL);

  g_assert_true (llk_pack_folder_remove_level (&llk_link_rules, "Mine", number,
                                               get_level (levels, number)->checksum, NULL));
}

static void
expect_new_game (LlkGameManager *manager, const char *title)
{
  manager_act (manager, "new-game", NULL);
  g_assert_cmpstr (llk_match_get_option (manager_match (manager), "title"), ==, title);
}

static void
test_new_game_goes_by_the_pack_as_it_is_now (void)
{
  LlkGameManager *manager = start_level (ABCD, 3);

  remove_level (1);
  expect_new_game (manager, "C");
  manager_win (manager);
  remove_level (1);
  expect_new_game (manager, "D");
  manager_win (manager);
  g_assert_cmpint (put ("# E\n1 . 1\n", NULL, FALSE, NULL), ==, 3);
  expect_new_game (manager, "E");
  manager_win (manager);
  expect_new_game (manager, "C");
  manager_close (manager);
}

static void
test_the_result_goes_by_the_pack_as_it_is_now (void)
{
  LlkGameManager *manager = start_level (ABCD, 4);

  manager_win (manager);
  await_offer (manager, "win.map", LAST);
  manager_act (manager, "restart", NULL);
  g_assert_cmpint (put ("# E\n1 . 1\n", NULL, FALSE, NULL), ==, 5);
  manager_win (manager);
  await_offer (manager, "win.new-game", NULL);
  manager_act (manager, "restart", NULL);
  remove_level (4);
  manager_win (manager);
  await_offer (manager, "win.map", NULL);
  manager_close (manager);
}

static void
test_its_times_are_not_those_of_free_play (void)
{
  LlkGameManager *manager = start_level (ABCD, 2);
  g_autoptr (LlkRecords) records = llk_records_new ();
  g_auto (LlkCardText) card = { NULL };

  manager_win (manager);
  llk_records_add (records, llk_record_new (manager_match (manager), "", 1));
  card = llk_card_text_make (llk_game_manager_find (manager, "relaxed"), records);
  g_assert_null (card.state);
  manager_close (manager);
}

static void
count_call (guint *n_calls)
{
  ++*n_calls;
}

static void
test_a_result_is_shown_again_when_the_end_is_found (void)
{
  LlkGameManager *manager = start_level (ABCD, 3);
  guint n_notified = 0;

  remove_level (4);
  manager_win (manager);
  g_signal_connect_swapped (manager_session (manager), "notify::phase", G_CALLBACK (count_call), &n_notified);
  await_offer (manager, "win.map", LAST);
  g_assert_cmpuint (n_notified, ==, 1);
  manager_close (manager);
}

static void
test_stars_follow_the_board (void)
{
  g_autofree char *save = read_fixture ("link-1-pack.llk");
  LlkGameManager *manager = set_out ();
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (LlkPackLoader) pack = NULL;
  g_auto (LlkMapPage) page = { NULL };

  llk_game_manager_start (manager, match_from_log (save));
  manager_win (manager);
  for (int i = 0; i < 11; i++)
    g_string_append (text, "1 1\n---\n");
  expect_added ("Other", g_string_append (text, "# Moved\ncat dog dog cat\n")->str, "Other");
  pack = llk_pack_loader_new (&llk_link_rules, "Other");
  page = make_page (llk_game_manager_find (manager, "journey"), pack, 12);
  g_assert_cmpint (page.n_levels, ==, 2);
  g_assert_cmpuint (page.stops[0].award.n_stars, ==, 0);
  g_assert_cmpuint (page.stops[1].award.n_stars, ==, 3);
  g_assert_cmpstr (page.state, ==, "3 of 36 stars");
  manager_close (manager);
}

static void
test_new_game_works_once_the_pack_is_removed (void)
{
  g_autofree char *save = read_fixture ("link-1-pack.llk");
  LlkGameManager *manager = set_out ();

  expect_added ("Gift", "1 2 2 1\n", "Gift");
  llk_game_manager_start (manager, match_from_log (save));
  g_assert_true (llk_pack_folder_remove ("Gift", NULL));
  manager_act (manager, "new-game", NULL);
  g_assert_cmpstr (llk_game_manager_get_current (manager)->id, ==, "relaxed");
  manager_close (manager);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/packs/the-first-format-is-read", test_the_first_format_is_read);
  g_test_add_func ("/packs/every-way-of-saving-reads-alike", test_every_way_of_saving_reads_alike);
  g_test_add_func ("/packs/a-line-is-checked-by-playing-it", test_a_line_is_checked_by_playing_it);
  g_test_add_func ("/packs/a-title-may-hold-anything", test_a_title_may_hold_anything);
  g_test_add_func ("/packs/an-error-names-the-level-and-its-line",
                   test_an_error_names_the_level_and_its_line);
  g_test_add_func ("/packs/the-limits-hold", test_the_limits_hold);
  g_test_add_func ("/packs/only-a-pack-is-opened-as-one", test_only_a_pack_is_opened_as_one);
  g_test_add_func ("/packs/opening-one-never-loses-a-board", test_opening_one_never_loses_a_board);
  g_test_add_func ("/packs/a-level-replaces-another-only-when-asked",
                   test_a_level_replaces_another_only_when_asked);
  g_test_add_func ("/packs/an-edited-level-goes-back-to-its-place",
                   test_an_edited_level_goes_back_to_its_place);
  g_test_add_func ("/packs/a-level-is-removed", test_a_level_is_removed);
  g_test_add_func ("/packs/a-name-stays-in-the-folder", test_a_name_stays_in_the_folder);
  g_test_add_func ("/packs/it-is-played-in-order-without-its-lost-level",
                   test_it_is_played_in_order_without_its_lost_level);
  g_test_add_func ("/packs/new-game-goes-by-the-pack-as-it-is-now",
                   test_new_game_goes_by_the_pack_as_it_is_now);
  g_test_add_func ("/packs/the-result-goes-by-the-pack-as-it-is-now",
                   test_the_result_goes_by_the_pack_as_it_is_now);
  g_test_add_func ("/packs/a-result-is-shown-again-when-the-end-is-found",
                   test_a_result_is_shown_again_when_the_end_is_found);
  g_test_add_func ("/packs/stars-follow-the-board", test_stars_follow_the_board);
  g_test_add_func ("/packs/new-game-works-once-the-pack-is-removed",
                   test_new_game_works_once_the_pack_is_removed);
  g_test_add_func ("/packs/its-times-are-not-those-of-free-play", test_its_times_are_not_those_of_free_play);
  return g_test_run ();
}
