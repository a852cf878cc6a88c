/* Stars: how they are earned, what they open, and how they are kept. */

#include "core/text/llk-text.h"
#include "games/link/play/llk-link-rules.h"
#include "llk-test-manager.h"
#include "model/play/llk-report.h"
#include "model/store/llk-stars-file.h"
#include "model/store/llk-write-queue.h"

static char *
read_file (const char *name)
{
  g_autofree char *path = llk_data_folder_path ("progress", name, NULL);
  char *text = NULL;

  g_free (llk_write_queue_flush ());
  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

static void
write_file (const char *name, const char *text)
{
  g_autofree char *path = llk_data_folder_path ("progress", name, NULL);

  g_free (llk_write_queue_flush ());
  g_assert_true (llk_store_write_now (path, text, NULL));
}

static LlkGameManager *
set_out (void)
{
  settings_reset ();
  return manager_open (&llk_link_rules);
}

static void
finish (LlkGameManager *manager)
{
  manager_quit (manager);
  g_assert_null (llk_write_queue_flush ());
}

static void
win (LlkGameManager *manager)
{
  manager_link (manager, count_tiles (manager_match (manager)) / 2);
}

static void
clear_level (LlkGameManager *manager, int level)
{
  g_autofree char *number = g_strdup_printf ("%d", level);

  manager_act (manager, "level", number);
  g_assert_cmpint (llk_match_get_level (manager_match (manager)), ==, level);
  win (manager);
}

static guint
count_stars (LlkGameManager *manager, int level)
{
  return llk_game_manager_get_stars (manager)->levels[level].n_stars;
}

static void
test_each_star_has_its_terms (void)
{
  LlkGameManager *manager = set_out ();
  g_autoptr (LlkMatch) slow = NULL;

  manager_act (manager, "level", "2");
  manager_link (manager, 1);
  manager_act (manager, "undo", NULL);
  win (manager);
  g_assert_cmpuint (count_stars (manager, 2), ==, 1);

  manager_act (manager, "restart", NULL);
  win (manager);
  g_assert_cmpuint (count_stars (manager, 2), ==, 3);
  slow = llk_match_copy (manager_match (manager));
  slow->time_ms = 10000;
  g_assert_cmpuint (llk_award_judge (slow).n_stars, ==, 3);
  slow->time_ms++;
  g_assert_cmpuint (llk_award_judge (slow).n_stars, ==, 2);

  manager_act (manager, "level", "2");
  manager_act (manager, "shuffle", NULL);
  win (manager);
  g_assert_cmpuint (llk_award_judge (manager_match (manager)).n_stars, ==, 1);
  g_assert_cmpuint (count_stars (manager, 2), ==, 3);
  finish (manager);
}

static void
test_a_level_from_elsewhere_earns_nothing (void)
{
  LlkGameManager *manager = set_out ();
  LlkMatch *match = match_from_seed (&llk_link_rules, "mode=journey level=3", 1);

  llk_match_set_origin (match, LLK_ORIGIN_CODE);
  llk_game_manager_start (manager, match);
  win (manager);
  g_assert_cmpuint (count_stars (manager, 3), ==, 0);
  manager_act (manager, "restart", NULL);
  win (manager);
  g_assert_cmpuint (count_stars (manager, 3), ==, 0);
  finish (manager);
}

static void
test_seven_levels_open_a_chapter (void)
{
  LlkGameManager *manager = set_out ();
  g_auto (LlkReport) report = { NULL };

  for (int level = 5; level <= 10; level++)
    clear_level (manager, level);
  manager_act (manager, "level", "11");
  manager_act (manager, "level", "eleven");
  g_assert_cmpint (llk_match_get_level (manager_match (manager)), ==, 10);
  manager_act (manager, "new-game", NULL);
  g_assert_cmpint (llk_match_get_level (manager_match (manager)), ==, 1);
  g_assert_cmpint (manager_phase (manager), ==, LLK_PHASE_READY);
  win (manager);
  report =
      llk_report_make (manager_match (manager), &(LlkStanding){ 0 }, llk_game_manager_get_stars (manager), 0);
  g_assert_cmpstr (report.facts, ==, "A new chapter is open: Stone Garden");
  clear_level (manager, 20);
  finish (manager);
}

static void
test_other_choices_leave_the_level_waiting (void)
{
  LlkGameManager *manager = set_out ();

  manager_act (manager, "level", "4");
  manager_link (manager, 1);
  manager_act (manager, "difficulty", "beginner");
  g_assert_cmpuint (count_tiles (manager_match (manager)), ==, 48);
  manager_link (manager, 1);
  manager_act (manager, "level", "4");
  g_assert_cmpuint (manager_match (manager)->n_moves, ==, 1);
  manager_act (manager, "marks", "ice");
  g_assert_nonnull (((const LlkLinkState *) manager_match (manager)->state)->field->marks);
  finish (manager);
}

static void
test_a_damaged_file_gives_way_to_its_copy (void)
{
  LlkGameManager *manager = set_out ();
  g_autofree char *whole = NULL;
  g_autofree char *mended = NULL;
  g_autofree char *aside = NULL;

  clear_level (manager, 3);
  finish (manager);
  whole = read_file ("link.txt");
  write_file ("link.txt", "lianliankan-progress 1\n9 3 1\n");
  manager = set_out ();
  g_assert_cmpuint (count_stars (manager, 3), ==, 3);
  g_assert_cmpuint (count_stars (manager, 9), ==, 0);
  mended = read_file ("link.txt");
  aside = read_file ("link-unreadable-1.txt");
  g_assert_cmpstr (mended, ==, whole);
  g_assert_cmpstr (aside, ==, "lianliankan-progress 1\n9 3 1\n");
  finish (manager);
}

static void
test_stars_of_another_window_are_kept (void)
{
  LlkGameManager *manager = set_out ();
  g_autofree char *text = NULL;

  write_file ("link.txt", "\xef\xbb\xbflianliankan-progress 1\r\n\r\n7\t2 99000 \r\nend");
  clear_level (manager, 2);
  text = read_file ("link-spare.txt");
  g_assert_true (g_regex_match_simple ("^lianliankan-progress 1\n2 3 [0-9]+\n7 2 99000\nend\n$", text, 0, 0));
  finish (manager);
}

static void
test_the_first_format_opens (void)
{
  g_autoptr (GBytes) bytes =
      llk_file_read (g_test_get_filename (G_TEST_DIST, "fixtures", "progress-1.txt", NULL), 4096, NULL);
  LlkStars stars = { 0 };

  g_assert_true (llk_stars_file_parse (bytes, &stars, NULL));
  g_assert_cmpuint (llk_stars_count (&stars, 0), ==, 15);
  g_assert_cmpint (stars.levels[8].time_ms, ==, 70500);
  g_assert_true (llk_stars_is_open (&stars, 20));
  g_assert_false (llk_stars_is_open (&stars, 21));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/journey/each-star-has-its-terms", test_each_star_has_its_terms);
  g_test_add_func ("/journey/a-level-from-elsewhere-earns-nothing",
                   test_a_level_from_elsewhere_earns_nothing);
  g_test_add_func ("/journey/seven-levels-open-a-chapter", test_seven_levels_open_a_chapter);
  g_test_add_func ("/journey/other-choices-leave-the-level-waiting",
                   test_other_choices_leave_the_level_waiting);
  g_test_add_func ("/journey/a-damaged-file-gives-way-to-its-copy",
                   test_a_damaged_file_gives_way_to_its_copy);
  g_test_add_func ("/journey/stars-of-another-window-are-kept", test_stars_of_another_window_are_kept);
  g_test_add_func ("/journey/the-first-format-opens", test_the_first_format_opens);
  return g_test_run ();
}
