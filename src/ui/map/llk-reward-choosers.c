#include "ui/map/llk-reward-choosers.h"

#include "model/activities/llk-rewards.h"
#include "paint/rewards/llk-reward-picture.h"

#include <glib/gi18n.h>

static void
add_rewards (LlkChoices *choices, const char *key)
{
  for (const LlkReward *reward = llk_rewards; reward->key != NULL; reward++)
    if (g_str_equal (reward->key, key))
      llk_choices_add (choices, reward->id, _ (reward->title));
}

static void
list_lines (LlkChoices *choices)
{
  llk_choices_add (choices, LLK_REWARD_DEFAULT, _ ("Classic Line"));
  add_rewards (choices, LLK_REWARD_KEY_LINE);
}

static void
list_backs (LlkChoices *choices)
{
  llk_choices_add (choices, LLK_REWARD_DEFAULT, _ ("Classic Tiles"));
  add_rewards (choices, LLK_REWARD_KEY_BACK);
}

const LlkChooser llk_reward_choosers[] = {
  { LLK_REWARD_KEY_LINE, N_ ("Link Line"), list_lines, llk_reward_picture_draw_line },
  { LLK_REWARD_KEY_BACK, N_ ("Tile Back"), list_backs, llk_reward_picture_draw_back },
  { NULL },
};
