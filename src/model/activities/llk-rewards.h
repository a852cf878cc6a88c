#pragma once

#include "model/play/llk-game-manager.h"

/* The link lines and tile backs that stars earn. Which are earned follows from the progress alone. */

#define LLK_REWARD_KEY_LINE "link-line"
#define LLK_REWARD_KEY_BACK "tile-back"

/* The default of both settings, which costs nothing. */
#define LLK_REWARD_DEFAULT "classic"

typedef struct
{
  guint n_stars;     /* that earn it */
  const char *key;   /* of the game's settings */
  const char *id;    /* the value for that key */
  const char *title; /* marked for translation */
} LlkReward;

/* The cheapest comes first, and the last has a NULL key. */
extern const LlkReward llk_rewards[];

/* Whether the game of @manager has stars to earn. */
gboolean llk_rewards_are_offered (LlkGameManager *manager);

/* Those of the Journey and the Trail together. */
guint llk_rewards_count_stars (LlkGameManager *manager);

/* NULL for the default, and for an unknown @id. */
const LlkReward *llk_rewards_find (const char *key, const char *id);

/* The cheapest that @n_stars do not earn, or NULL. */
const LlkReward *llk_rewards_find_next (guint n_stars);

/* The id in use for @key: the setting, or LLK_REWARD_DEFAULT if that names no reward. */
const char *llk_rewards_get_chosen (LlkGameManager *manager, const char *key);

/* A sentence about the next reward, or that there is none. */
char *llk_rewards_describe_next (guint n_stars);

/* A sentence about what the new stars have earned, or NULL if that is nothing. */
char *llk_rewards_describe_earned (guint stars_before, guint stars_after);

/* From now on, a setting that names a reward which is not earned returns to its default. */
void llk_rewards_guard_settings (LlkGameManager *manager);
