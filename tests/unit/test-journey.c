/* Stars: how they are earned, and what they open. */

#include "games/link/play/llk-link-rules.h"
#include "llk-test-manager.h"
#include "model/activities/llk-level-progress.h"

static LlkGameManager *
set_out (void)
{
  settings_reset ();
  return manager_open (&llk_link_rules);
}

static int
get_level (LlkGameManager *manager)
{
  return llk_options_get_int (manager_match (manager)->log->options, "level", 0);
}

static void
clear_level (LlkGameManager *manager, int level)
{
  g_autofree char *number = g_strdup_printf ("%d", level);

  manager_act (manager, "level", number);
  g_assert_cmpint (get_level (manager), ==, level);
  manager_win (manager);
}

static guint
count_stars (LlkGameManager *manager, int level)
{
  return llk_level_progress_get (llk_game_manager_find (manager, "journey"), level).n_stars;
}

static guint
win_after (LlkGameManager *manager, gint64 time_ms)
{
  static const char *const verdicts[] = { "?", "Next star: clear it without help",
                                          "Next star: finish within 0:10", "You beat the target of 0:10!" };
  g_auto (LlkResultText) text = { NULL };

  manual_clock_advance (time_ms);
  manager_win (manager);
  text = manager_result (manager);
  g_assert_true (g_str_has_prefix (text.verdict, verdicts[text.n_stars]));
  return text.n_stars;
}

static void
test_each_star_has_its_terms (void)
{
  LlkGameManager *manager = set_out ();

  manager_act (manager, "level", "2");
  manager_link (manager, 1);
  manager_act (manager, "undo", NULL);
  manager_win (manager);
  g_assert_cmpuint (count_stars (manager, 2), ==, 1);

  manager_act (manager, "restart", NULL);
  g_assert_cmpuint (win_after (manager, 10001), ==, 2);
  manager_act (manager, "restart", NULL);
  g_assert_cmpuint (win_after (manager, 10000), ==, 3);
  g_assert_cmpint (progress_get ("journey", "2", 1), ==, 10000);

  manager_act (manager, "level", "2");
  manager_act (manager, "shuffle", NULL);
  g_assert_cmpuint (win_after (manager, 1), ==, 1);
  g_assert_cmpuint (count_stars (manager, 2), ==, 3);
  manager_close (manager);
}

static void
test_a_level_from_elsewhere_earns_nothing (void)
{
  LlkGameManager *manager = set_out ();
  LlkMatch *match = match_from_seed (&llk_link_rules, "mode=journey level=3", 1);

  llk_match_set_origin (match, LLK_ORIGIN_CODE);
  llk_game_manager_start (manager, match);
  manager_win (manager);
  g_assert_cmpuint (count_stars (manager, 3), ==, 0);
  manager_act (manager, "restart", NULL);
  manager_win (manager);
  g_assert_cmpuint (count_stars (manager, 3), ==, 0);
  manager_close (manager);
}

static void
test_seven_levels_open_a_chapter (void)
{
  LlkGameManager *manager = set_out ();
  g_auto (LlkResultText) report = { NULL };

  for (int level = 5; level <= 10; level++)
    clear_level (manager, level);
  manager_act (manager, "level", "11");
  manager_act (manager, "level", "eleven");
  g_assert_cmpint (get_level (manager), ==, 10);
  manager_act (manager, "new-game", NULL);
  g_assert_cmpint (get_level (manager), ==, 1);
  g_assert_cmpint (manager_phase (manager), ==, LLK_PHASE_READY);
  manager_win (manager);
  report = manager_result (manager);
  g_assert_cmpstr (report.note, ==, "A new chapter is open: Stone Garden");
  clear_level (manager, 20);
  manager_close (manager);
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
  manager_close (manager);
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
  return g_test_run ();
}
