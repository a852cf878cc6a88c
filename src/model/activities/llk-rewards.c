#include "model/activities/llk-rewards.h"

#include "model/activities/llk-level-progress.h"

#include <glib/gi18n.h>

const LlkReward llk_rewards[] = {
  { 10, LLK_REWARD_KEY_LINE, "rainbow", N_ ("Rainbow Line") },
  { 25, LLK_REWARD_KEY_BACK, "jade", N_ ("Jade Tiles") },
  { 50, LLK_REWARD_KEY_LINE, "blossom", N_ ("Blossom Line") },
  { 80, LLK_REWARD_KEY_BACK, "porcelain", N_ ("Porcelain Tiles") },
  { 120, LLK_REWARD_KEY_LINE, "ink", N_ ("Ink Brush Line") },
  { 160, LLK_REWARD_KEY_BACK, "lacquer", N_ ("Lacquer Tiles") },
  { 210, LLK_REWARD_KEY_LINE, "lightning", N_ ("Lightning Line") },
  { 270, LLK_REWARD_KEY_BACK, "gold", N_ ("Gold Tiles") },
  { 350, LLK_REWARD_KEY_LINE, "braid", N_ ("Silk Braid Line") },
  { 450, LLK_REWARD_KEY_BACK, "starry", N_ ("Starry Tiles") },
  { 0 },
};

static const char *const activities_with_stars[] = { "journey", "trail" };

gboolean
llk_rewards_are_offered (LlkGameManager *manager)
{
  return llk_game_manager_get_rules (manager)->get_levels != NULL;
}

guint
llk_rewards_count_stars (LlkGameManager *manager)
{
  guint n_stars = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (activities_with_stars); i++)
    {
      LlkActivity *activity = llk_game_manager_find (manager, activities_with_stars[i]);

      if (activity != NULL)
        n_stars += llk_level_progress_count_all_stars (activity);
    }
  return n_stars;
}

const LlkReward *
llk_rewards_find_next (guint n_stars)
{
  for (const LlkReward *reward = llk_rewards; reward->key != NULL; reward++)
    if (reward->n_stars > n_stars)
      return reward;
  return NULL;
}

const LlkReward *
llk_rewards_find (const char *key, const char *id)
{
  for (const LlkReward *reward = llk_rewards; reward->key != NULL; reward++)
    if (g_str_equal (reward->key, key) && g_str_equal (reward->id, id))
      return reward;
  return NULL;
}

static const LlkReward *
find_chosen (LlkGameManager *manager, const char *key)
{
  g_autofree char *id = g_settings_get_string (llk_game_manager_get_settings (manager), key);

  return llk_rewards_find (key, id);
}

const char *
llk_rewards_get_chosen (LlkGameManager *manager, const char *key)
{
  const LlkReward *reward = find_chosen (manager, key);

  return reward != NULL ? reward->id : LLK_REWARD_DEFAULT;
}

char *
llk_rewards_describe_next (guint n_stars)
{
  const LlkReward *reward = llk_rewards_find_next (n_stars);
  guint n_lacking;

  if (reward == NULL)
    return g_strdup (_ ("You have earned every reward"));
  n_lacking = reward->n_stars - n_stars;
  /* Translators: %s is a reward, such as “Jade Tiles”. */
  return g_strdup_printf (ngettext ("Next: %s, with %u more star", "Next: %s, with %u more stars", n_lacking),
                          _ (reward->title), n_lacking);
}

/* The prices lie further apart than the stars of one level, so it is enough to name one reward. */
char *
llk_rewards_describe_earned (guint stars_before, guint stars_after)
{
  const LlkReward *reward = llk_rewards_find_next (stars_before);

  if (reward == NULL || reward->n_stars > stars_after)
    return NULL;
  /* Translators: %s is a reward, such as “Jade Tiles”. */
  return g_strdup_printf (_ ("New reward: %s. Choose it on the map"), _ (reward->title));
}

/* An unknown id is left alone, since it may be a later version's. It is drawn as the default. */
static void
check_setting (LlkGameManager *manager, const char *key)
{
  const LlkReward *reward = find_chosen (manager, key);

  if (reward != NULL && reward->n_stars > llk_rewards_count_stars (manager))
    g_settings_reset (llk_game_manager_get_settings (manager), key);
}

static void
on_opened (LlkGameManager *manager)
{
  static const char *const keys[] = { LLK_REWARD_KEY_LINE, LLK_REWARD_KEY_BACK };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autofree char *signal = g_strconcat ("changed::", keys[i], NULL);

      g_signal_connect_object (llk_game_manager_get_settings (manager), signal, G_CALLBACK (check_setting),
                               manager, G_CONNECT_SWAPPED);
      check_setting (manager, keys[i]);
    }
}

void
llk_rewards_guard_settings (LlkGameManager *manager)
{
  if (llk_rewards_are_offered (manager))
    g_signal_connect_after (manager, "opening", G_CALLBACK (on_opened), NULL);
}
