#pragma once

#include <glib.h>

/* Named choices as text, such as difficulty = easy. They hold ids, never translated names. */
typedef struct _LlkOptions LlkOptions;

#define LLK_OPTION_MODE "mode"
#define LLK_OPTION_DIFFICULTY "difficulty"
#define LLK_DIFFICULTY_CUSTOM "custom"

/* A number that varies how a deal is shown, and nothing else about it. */
#define LLK_OPTION_LOOK "look"

/* YYYY-MM-DD, for a deal of the day. */
#define LLK_OPTION_DATE "date"

/* "true" for a deal of the day that is played on another. */
#define LLK_OPTION_LATE "late"

/* Ids of what a new deal must not have, with spaces between. It is not kept with the game. */
#define LLK_OPTION_WITHOUT "without"

/* A level's target time in seconds, where the game's own levels do not have it; and the title that its maker
 * gave it. */
#define LLK_OPTION_PAR "par"
#define LLK_OPTION_TITLE "title"

/* In records alone: the variant of a game's summary. */
#define LLK_OPTION_VARIANT "variant"

/* In a race: the id of a computer's skill, or one of the two words below; and the rival's game, as a code. */
#define LLK_OPTION_RACE "race"
#define LLK_OPTION_RIVAL "rival"
#define LLK_RACE_REPEAT "repeat"
#define LLK_RACE_CHALLENGE "challenge"

/* Only on a board of a room: the default theme's face for each kind, as numbers with spaces between. */
#define LLK_OPTION_ROOM_FACES "room-faces"

LlkOptions *llk_options_new (void);
LlkOptions *llk_options_copy (const LlkOptions *options);

/* A copy that describes the deal alone, whoever is raced on it. */
LlkOptions *llk_options_copy_without_race (const LlkOptions *options);

void llk_options_free (LlkOptions *options);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkOptions, llk_options_free)

/* A NULL @value removes the key. */
void llk_options_set (LlkOptions *options, const char *key, const char *value);
void llk_options_set_int (LlkOptions *options, const char *key, int value);

/* Sets every key of @others, which may be NULL. */
void llk_options_merge (LlkOptions *options, const LlkOptions *others);

/* Removes every key but those in @kept, which ends with NULL. */
void llk_options_keep_only (LlkOptions *options, const char *const *kept);

const char *llk_options_get (const LlkOptions *options, const char *key, const char *fallback);
int llk_options_get_int (const LlkOptions *options, const char *key, int fallback);
gboolean llk_options_is (const LlkOptions *options, const char *key, const char *value);

/* The keys in alphabetical order, ending with NULL. Free the array alone. */
const char **llk_options_list_keys (const LlkOptions *options);
