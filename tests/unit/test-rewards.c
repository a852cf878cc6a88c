/* What stars earn, and the settings that choose it. */

#include "games/link/play/llk-link-rules.h"
#include "llk-test-manager.h"
#include "model/activities/llk-level-progress.h"
#include "model/activities/llk-rewards.h"
#include "model/store/llk-settings.h"
#include "model/store/llk-write-queue.h"

static void
earn (LlkGameManager *manager, guint n_stars)
{
  for (int level = 1; n_stars > 0; level++)
    {
      const LlkAward award = { MIN (n_stars, LLK_MAX_STARS), 1000 };

      llk_level_progress_add (llk_game_manager_find (manager, "journey"), level, award);
      n_stars -= award.n_stars;
    }
}

static const char *
choose (LlkGameManager *manager, const char *key, const char *id)
{
  g_settings_set_string (llk_game_manager_get_settings (manager), key, id);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  return llk_rewards_get_chosen (manager, key);
}

static void
test_prices_rise_by_more_than_a_level (void)
{
  for (const LlkReward *reward = llk_rewards; reward[1].key != NULL; reward++)
    g_assert_cmpuint (reward[1].n_stars, >, reward->n_stars + LLK_MAX_STARS);
}

static void
test_the_next_reward (void)
{
  g_autofree char *next = llk_rewards_describe_next (24);
  g_autofree char *none = llk_rewards_describe_next (450);

  g_assert_cmpstr (llk_rewards_find_next (9)->id, ==, "rainbow");
  g_assert_cmpstr (llk_rewards_find_next (10)->id, ==, "jade");
  g_assert_null (llk_rewards_find_next (450));
  g_assert_cmpstr (next, ==, "Next: Jade Tiles, with 1 more star");
  g_assert_cmpstr (none, ==, "You have earned every reward");
}

static void
test_a_reward_is_announced_once (void)
{
  g_autofree char *reached = llk_rewards_describe_earned (9, 10);
  g_autofree char *passed = llk_rewards_describe_earned (24, 27);

  g_assert_cmpstr (reached, ==, "New reward: Rainbow Line. Choose it on the map");
  g_assert_nonnull (strstr (passed, "Jade Tiles"));
  g_assert_null (llk_rewards_describe_earned (6, 9));
  g_assert_null (llk_rewards_describe_earned (10, 13));
  g_assert_null (llk_rewards_describe_earned (450, 453));
}

static void
test_only_what_is_earned_stays_chosen (void)
{
  g_autoptr (LlkGameManager) manager = NULL;

  settings_reset ();
  manager = manager_new (&llk_link_rules);
  earn (manager, 24);
  g_assert_cmpuint (llk_rewards_count_stars (manager), ==, 24);
  g_assert_cmpstr (choose (manager, LLK_REWARD_KEY_LINE, "rainbow"), ==, "rainbow");
  g_assert_cmpstr (choose (manager, LLK_REWARD_KEY_BACK, "jade"), ==, LLK_REWARD_DEFAULT);
  g_assert_cmpstr (choose (manager, LLK_REWARD_KEY_BACK, "rainbow"), ==, LLK_REWARD_DEFAULT);
  g_assert_cmpstr (choose (manager, LLK_REWARD_KEY_LINE, "marble"), ==, LLK_REWARD_DEFAULT);
  earn (manager, 25);
  g_assert_cmpstr (choose (manager, LLK_REWARD_KEY_BACK, "jade"), ==, "jade");
}

static void
test_settings_are_checked_against_earlier_stars (void)
{
  g_autoptr (GSettings) settings = llk_settings_new ("link");
  g_autoptr (LlkGameManager) manager = NULL;

  settings_reset ();
  manager = manager_new (&llk_link_rules);
  earn (manager, 10);
  g_assert_null (llk_write_queue_flush ());
  g_clear_object (&manager);

  g_settings_set_string (settings, LLK_REWARD_KEY_LINE, "rainbow");
  g_settings_set_string (settings, LLK_REWARD_KEY_BACK, "gold");
  manager = manager_new (&llk_link_rules);
  g_assert_cmpuint (llk_rewards_count_stars (manager), ==, 10);
  g_assert_cmpstr (llk_rewards_get_chosen (manager, LLK_REWARD_KEY_LINE), ==, "rainbow");
  g_assert_cmpstr (llk_rewards_get_chosen (manager, LLK_REWARD_KEY_BACK), ==, LLK_REWARD_DEFAULT);
}

static void
test_the_trail_adds_its_stars (void)
{
  static const LlkActivityType journey = { "journey" };
  static const LlkActivityType trail = { "trail", .marker = "trail" };
  static const LlkActivityType *const types[] = { &journey, &trail, NULL };
  g_autoptr (GSettings) preferences = llk_settings_new (NULL);
  g_autoptr (LlkProgress) progress = NULL;
  g_autoptr (LlkGameManager) manager = NULL;

  settings_reset ();
  progress = progress_open ();
  manager =
      llk_game_manager_new (&llk_link_rules, types, &(LlkContext){ preferences, progress, manual_clock () });
  earn (manager, 9);
  llk_level_progress_add (llk_game_manager_find (manager, "trail"), 101, (LlkAward){ 2, 1000 });
  g_assert_cmpuint (llk_rewards_count_stars (manager), ==, 11);
  g_assert_null (llk_write_queue_flush ());
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/rewards/prices-rise-by-more-than-a-level", test_prices_rise_by_more_than_a_level);
  g_test_add_func ("/rewards/the-next-reward", test_the_next_reward);
  g_test_add_func ("/rewards/a-reward-is-announced-once", test_a_reward_is_announced_once);
  g_test_add_func ("/rewards/only-what-is-earned-stays-chosen", test_only_what_is_earned_stays_chosen);
  g_test_add_func ("/rewards/settings-are-checked-against-earlier-stars",
                   test_settings_are_checked_against_earlier_stars);
  g_test_add_func ("/rewards/the-trail-adds-its-stars", test_the_trail_adds_its_stars);
  return g_test_run ();
}
