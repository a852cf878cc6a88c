#pragma once

#include "core/llk-rules.h"
#include "room/llk-room-action.h"

/* The host's choices, each a list of values, for a window that knows nothing of the game. */
typedef struct
{
  LlkRoomSets setting;
  const char *key;
  int n_values;

  /* Marked for translation. Both are NULL where the game's chooser for the key has the titles. */
  const char *title;
  const char *const *value_titles;
} LlkRoomChoice;

#define LLK_ROOM_N_CHOICES 5

extern const LlkRoomChoice llk_room_choices[LLK_ROOM_N_CHOICES];

/* The game that rooms play. */
const LlkRules *llk_room_get_rules (void);

/* Values go by their place in the list. */
int llk_room_choice_get (const LlkRoomChoice *choice, const LlkRoomSettings *settings);
void llk_room_choice_set (const LlkRoomChoice *choice, LlkRoomSettings *settings, int value);

/* The value's id in the game's chooser, for a choice with no titles. */
const char *llk_room_choice_get_id (const LlkRoomChoice *choice, int value);

/* Whether it is the one that decides how large the board is. */
gboolean llk_room_choice_is_size (const LlkRoomChoice *choice);

/* Whether the board's tiles are large enough to tap on a small phone. */
gboolean llk_room_settings_fit_a_phone (const LlkRoomSettings *settings);

/* The options of a game alone on the same kind of board. */
LlkOptions *llk_room_settings_to_options (const LlkRoomSettings *settings);
