#include "room/client/llk-room-choices.h"

#include "games/link/board/llk-link-movement.h"
#include "games/link/play/llk-link-rules.h"

#include <glib/gi18n.h>

/* With more cells than this along a side, tiles are under 40 pixels on a screen of 360 by 640. */
#define LONGEST_SIDE_ON_A_PHONE 12

const LlkRoomChoice llk_room_choices[LLK_ROOM_N_CHOICES] = {
  /* Translators: the modes of a room: everyone against the others, or all as a team. */
  { LLK_ROOM_SETS_MODE, "mode", 2, N_ ("Mode"), (const char *const[]){ N_ ("Versus"), N_ ("Together") } },
  { LLK_ROOM_SETS_DIFFICULTY, LLK_OPTION_DIFFICULTY, LLK_LINK_N_DIFFICULTIES },
  { LLK_ROOM_SETS_RULE, "rule", LLK_LINK_N_RULES },
  /* Translators: a contest of one or several rounds. */
  { LLK_ROOM_SETS_ROUNDS, "rounds", 3, N_ ("Match"),
    (const char *const[]){ N_ ("One Round"), N_ ("Three Rounds"), N_ ("Five Rounds") } },
  { LLK_ROOM_SETS_PROPS, "props", 2, N_ ("Props"),
    (const char *const[]){ N_ ("No Props"), N_ ("With Props") } },
};

const LlkRules *
llk_room_get_rules (void)
{
  return &llk_link_rules;
}

int
llk_room_choice_get (const LlkRoomChoice *choice, const LlkRoomSettings *settings)
{
  switch (choice->setting)
    {
    case LLK_ROOM_SETS_MODE:
      return (int) settings->mode;
    case LLK_ROOM_SETS_DIFFICULTY:
      return settings->difficulty;
    case LLK_ROOM_SETS_RULE:
      return (int) settings->rule;
    case LLK_ROOM_SETS_ROUNDS:
      return settings->n_rounds / 2;
    default:
      return settings->has_props;
    }
}

void
llk_room_choice_set (const LlkRoomChoice *choice, LlkRoomSettings *settings, int value)
{
  switch (choice->setting)
    {
    case LLK_ROOM_SETS_MODE:
      settings->mode = value;
      break;
    case LLK_ROOM_SETS_DIFFICULTY:
      settings->difficulty = value;
      break;
    case LLK_ROOM_SETS_RULE:
      settings->rule = value;
      break;
    case LLK_ROOM_SETS_ROUNDS:
      settings->n_rounds = 2 * value + 1;
      break;
    default:
      settings->has_props = value;
    }
}

const char *
llk_room_choice_get_id (const LlkRoomChoice *choice, int value)
{
  return choice->setting == LLK_ROOM_SETS_RULE ? llk_link_rule_to_id (value)
                                               : llk_link_difficulties[value].id;
}

gboolean
llk_room_choice_is_size (const LlkRoomChoice *choice)
{
  return choice->setting == LLK_ROOM_SETS_DIFFICULTY;
}

gboolean
llk_room_settings_fit_a_phone (const LlkRoomSettings *settings)
{
  const LlkLinkDifficulty *difficulty = &llk_link_difficulties[settings->difficulty];

  return MAX (difficulty->width, difficulty->height) <= LONGEST_SIDE_ON_A_PHONE;
}

LlkOptions *
llk_room_settings_to_options (const LlkRoomSettings *settings)
{
  LlkOptions *options = llk_options_new ();

  for (const LlkRoomChoice *choice = llk_room_choices; choice < llk_room_choices + LLK_ROOM_N_CHOICES;
       choice++)
    if (choice->title == NULL)
      llk_options_set (options, choice->key,
                       llk_room_choice_get_id (choice, llk_room_choice_get (choice, settings)));
  return options;
}
