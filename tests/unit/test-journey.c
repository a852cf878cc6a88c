/* Stars: how they are earned, what they open, and how they are kept. */

#include "core/llk-text.h"
#include "games/link/play/llk-link-rules.h"
#include "llk-test-shelf.h"
#include "model/play/llk-report.h"
#include "model/store/llk-stars-file.h"
#include "model/store/llk-store.h"

static char *
read_file (const char *name)
{
  g_autofree char *path = llk_own_files_path ("progress", name, NULL);
  char *text = NULL;

  g_free (llk_store_flush ());
  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

static void
write_file (const char *name, const char *text)
{
  g_autofree char *path = llk_own_files_path ("progress", name, NULL);

  g_free (llk_store_flush ());
  g_assert_true (llk_store_write_now (path, text, NULL));
}

static LlkShelf *
set_out (void)
{
  settings_reset ();
  return shelf_open (&llk_link_rules);
}

static void
finish (LlkShelf *shelf)
{
  shelf_quit (shelf);
  g_assert_null (llk_store_flush ());
}

static void
win (LlkShelf *shelf)
{
  shelf_link (shelf, count_tiles (shelf_match (shelf)) / 2);
}

static void
clear_level (LlkShelf *shelf, int level)
{
  g_autofree char *number = g_strdup_printf ("%d", level);

  shelf_act (shelf, "level", number);
  g_assert_cmpint (llk_match_get_level (shelf_match (shelf)), ==, level);
  win (shelf);
}

static guint
count_stars (LlkShelf *shelf, int level)
{
  return llk_shelf_get_stars (shelf)->levels[level].n_stars;
}

static void
test_each_star_has_its_terms (void)
{
  LlkShelf *shelf = set_out ();
  g_autoptr (LlkMatch) slow = NULL;

  shelf_act (shelf, "level", "2");
  shelf_link (shelf, 1);
  shelf_act (shelf, "undo", NULL);
  win (shelf);
  g_assert_cmpuint (count_stars (shelf, 2), ==, 1);

  shelf_act (shelf, "restart", NULL);
  win (shelf);
  g_assert_cmpuint (count_stars (shelf, 2), ==, 3);
  slow = llk_match_copy (shelf_match (shelf));
  slow->time_ms = 10000;
  g_assert_cmpuint (llk_award_judge (slow).n_stars, ==, 3);
  slow->time_ms++;
  g_assert_cmpuint (llk_award_judge (slow).n_stars, ==, 2);

  shelf_act (shelf, "level", "2");
  shelf_act (shelf, "shuffle", NULL);
  win (shelf);
  g_assert_cmpuint (llk_award_judge (shelf_match (shelf)).n_stars, ==, 1);
  g_assert_cmpuint (count_stars (shelf, 2), ==, 3);
  finish (shelf);
}

static void
test_a_level_from_elsewhere_earns_nothing (void)
{
  LlkShelf *shelf = set_out ();
  LlkMatch *match = match_from_seed (&llk_link_rules, "mode=journey level=3", 1);

  llk_match_set_origin (match, LLK_ORIGIN_CODE);
  llk_shelf_start (shelf, match);
  win (shelf);
  g_assert_cmpuint (count_stars (shelf, 3), ==, 0);
  shelf_act (shelf, "restart", NULL);
  win (shelf);
  g_assert_cmpuint (count_stars (shelf, 3), ==, 0);
  finish (shelf);
}

static void
test_seven_levels_open_a_chapter (void)
{
  LlkShelf *shelf = set_out ();
  g_auto (LlkReport) report = { NULL };

  for (int level = 5; level <= 10; level++)
    clear_level (shelf, level);
  shelf_act (shelf, "level", "11");
  shelf_act (shelf, "level", "eleven");
  g_assert_cmpint (llk_match_get_level (shelf_match (shelf)), ==, 10);
  shelf_act (shelf, "new-game", NULL);
  g_assert_cmpint (llk_match_get_level (shelf_match (shelf)), ==, 1);
  g_assert_cmpint (shelf_phase (shelf), ==, LLK_PHASE_READY);
  win (shelf);
  report = llk_report_make (shelf_match (shelf), &(LlkStanding){ 0 }, llk_shelf_get_stars (shelf), 0);
  g_assert_cmpstr (report.facts, ==, "A new chapter is open: Stone Garden");
  clear_level (shelf, 20);
  finish (shelf);
}

static void
test_other_choices_leave_the_level_waiting (void)
{
  LlkShelf *shelf = set_out ();

  shelf_act (shelf, "level", "4");
  shelf_link (shelf, 1);
  shelf_act (shelf, "difficulty", "beginner");
  g_assert_cmpuint (count_tiles (shelf_match (shelf)), ==, 48);
  shelf_link (shelf, 1);
  shelf_act (shelf, "level", "4");
  g_assert_cmpuint (shelf_match (shelf)->n_moves, ==, 1);
  shelf_act (shelf, "marks", "ice");
  g_assert_nonnull (((const LlkLinkState *) shelf_match (shelf)->state)->field->marks);
  finish (shelf);
}

static void
test_a_damaged_file_gives_way_to_its_copy (void)
{
  LlkShelf *shelf = set_out ();
  g_autofree char *whole = NULL;
  g_autofree char *mended = NULL;
  g_autofree char *aside = NULL;

  clear_level (shelf, 3);
  finish (shelf);
  whole = read_file ("link.txt");
  write_file ("link.txt", "lianliankan-progress 1\n9 3 1\n");
  shelf = set_out ();
  g_assert_cmpuint (count_stars (shelf, 3), ==, 3);
  g_assert_cmpuint (count_stars (shelf, 9), ==, 0);
  mended = read_file ("link.txt");
  aside = read_file ("link-unreadable-1.txt");
  g_assert_cmpstr (mended, ==, whole);
  g_assert_cmpstr (aside, ==, "lianliankan-progress 1\n9 3 1\n");
  finish (shelf);
}

static void
test_stars_of_another_window_are_kept (void)
{
  LlkShelf *shelf = set_out ();
  g_autofree char *text = NULL;

  write_file ("link.txt", "\xef\xbb\xbflianliankan-progress 1\r\n\r\n7\t2 99000 \r\nend");
  clear_level (shelf, 2);
  text = read_file ("link-spare.txt");
  g_assert_true (g_regex_match_simple ("^lianliankan-progress 1\n2 3 [0-9]+\n7 2 99000\nend\n$", text, 0, 0));
  finish (shelf);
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
