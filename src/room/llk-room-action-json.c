/* Actions, and the settings that they and states hold, as JSON. */

#include "games/link/board/llk-link-movement.h"
#include "games/link/deal/llk-link-deal.h"
#include "room/llk-room-json.h"

static const char *const verb_ids[] = { "link",    "select",     "prop",   "emote", "leave",
                                        "sit-out", "start",      "lobby",  "set",   "add-computer",
                                        "skill",   "head-start", "remove", NULL };

guint
llk_room_json_read_settings (JsonObject *object, LlkRoomSettings *settings, GError **error)
{
  const LlkJsonReader reader = { object, error };
  const char *id;
  guint sets = 0;
  int mode;

  if (llk_json_read_word (reader, "mode", llk_room_mode_ids, &mode))
    {
      settings->mode = mode;
      sets |= LLK_ROOM_SETS_MODE;
    }
  if (llk_json_read_string (reader, "difficulty", &id))
    {
      const LlkLinkDifficulty *difficulty = llk_link_difficulty_find (id);

      if (difficulty == NULL)
        return llk_json_refuse (reader, "difficulty");
      settings->difficulty = (int) (difficulty - llk_link_difficulties);
      sets |= LLK_ROOM_SETS_DIFFICULTY;
    }
  if (llk_json_read_string (reader, "rule", &id))
    {
      if (!llk_link_rule_from_id (id, &settings->rule))
        return llk_json_refuse (reader, "rule");
      sets |= LLK_ROOM_SETS_RULE;
    }
  if (llk_json_read_int (reader, "rounds", 1, 5, &settings->n_rounds))
    {
      if (settings->n_rounds % 2 == 0)
        return llk_json_refuse (reader, "rounds");
      sets |= LLK_ROOM_SETS_ROUNDS;
    }
  if (llk_json_read_boolean (reader, "props", &settings->has_props))
    sets |= LLK_ROOM_SETS_PROPS;
  if (llk_json_read_boolean (reader, "locked", &settings->is_locked))
    sets |= LLK_ROOM_SETS_LOCKED;
  return sets;
}

void
llk_room_json_write_settings (JsonObject *object, const LlkRoomSettings *settings, guint sets)
{
  if ((sets & LLK_ROOM_SETS_MODE) != 0)
    json_object_set_string_member (object, "mode", llk_room_mode_ids[settings->mode]);
  if ((sets & LLK_ROOM_SETS_DIFFICULTY) != 0)
    json_object_set_string_member (object, "difficulty", llk_link_difficulties[settings->difficulty].id);
  if ((sets & LLK_ROOM_SETS_RULE) != 0)
    json_object_set_string_member (object, "rule", llk_link_rule_to_id (settings->rule));
  if ((sets & LLK_ROOM_SETS_PROPS) != 0)
    json_object_set_boolean_member (object, "props", settings->has_props);
  if ((sets & LLK_ROOM_SETS_ROUNDS) != 0)
    json_object_set_int_member (object, "rounds", settings->n_rounds);
  if ((sets & LLK_ROOM_SETS_LOCKED) != 0)
    json_object_set_boolean_member (object, "locked", settings->is_locked);
}

static void
read_needed_word (LlkJsonReader reader, const char *name, const char *const *words, int *value)
{
  llk_json_require (reader, name);
  llk_json_read_word (reader, name, words, value);
}

static void
read_needed_int (LlkJsonReader reader, const char *name, int least, int most, int *value)
{
  llk_json_require (reader, name);
  llk_json_read_int (reader, name, least, most, value);
}

static void
read_arguments (LlkJsonReader reader, LlkRoomAction *action)
{
  if (action->verb >= LLK_ROOM_DO_SKILL)
    read_needed_int (reader, "seat", 1, LLK_ROOM_MAX_SEATS, &action->seat);
  switch (action->verb)
    {
    case LLK_ROOM_DO_LINK:
      llk_json_require (reader, "tiles");
      llk_json_read_pair (reader, "tiles", G_MAXINT, action->tiles);
      break;
    case LLK_ROOM_DO_SELECT:
      llk_json_read_int (reader, "tile", 0, G_MAXINT, &action->tiles[0]);
      break;
    case LLK_ROOM_DO_PROP:
      read_needed_word (reader, "prop", llk_prop_ids, &action->what);
      break;
    case LLK_ROOM_DO_EMOTE:
      read_needed_word (reader, "emote", llk_emote_ids, &action->what);
      break;
    case LLK_ROOM_DO_SIT_OUT:
      llk_json_require (reader, "out");
      llk_json_read_boolean (reader, "out", &action->what);
      break;
    case LLK_ROOM_DO_SET:
      action->sets = llk_room_json_read_settings (reader.object, &action->settings, reader.error);
      break;
    case LLK_ROOM_DO_ADD_COMPUTER:
      llk_json_read_word (reader, "skill", llk_room_skill_ids, &action->what);
      break;
    case LLK_ROOM_DO_SKILL:
      read_needed_word (reader, "skill", llk_room_skill_ids, &action->what);
      break;
    case LLK_ROOM_DO_HEAD_START:
      read_needed_int (reader, "sixths", 0, LLK_ROOM_MAX_HEAD_START, &action->what);
      break;
    default:
      break;
    }
}

gboolean
llk_room_json_read_action (JsonObject *object, LlkRoomAction *action, GError **error)
{
  GError *fault = NULL;
  const LlkJsonReader reader = { object, &fault };
  int verb = 0;

  *action = (LlkRoomAction){ .seq = LLK_ROOM_NO_SEQ, .tiles = { LLK_ROOM_NO_TILE, LLK_ROOM_NO_TILE } };
  read_needed_word (reader, "do", verb_ids, &verb);
  action->verb = verb;
  llk_json_read_int64 (reader, "seq", 0, LLK_ROOM_MAX_SEQ, &action->seq);
  llk_json_read_int (reader, "deal", 0, G_MAXINT, &action->deal);
  read_arguments (reader, action);
  if (fault == NULL)
    return TRUE;
  g_propagate_error (error, fault);
  return FALSE;
}

char *
llk_room_json_write_action (const LlkRoomAction *action)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "do", verb_ids[action->verb]);
  if (action->seq != LLK_ROOM_NO_SEQ)
    json_object_set_int_member (object, "seq", action->seq);
  if (action->deal != 0)
    json_object_set_int_member (object, "deal", action->deal);
  if (action->verb >= LLK_ROOM_DO_SKILL)
    json_object_set_int_member (object, "seat", action->seat);
  switch (action->verb)
    {
    case LLK_ROOM_DO_LINK:
      json_object_set_array_member (object, "tiles", llk_json_new_ints (action->tiles, 2));
      break;
    case LLK_ROOM_DO_SELECT:
      if (action->tiles[0] != LLK_ROOM_NO_TILE)
        json_object_set_int_member (object, "tile", action->tiles[0]);
      break;
    case LLK_ROOM_DO_PROP:
      json_object_set_string_member (object, "prop", llk_prop_ids[action->what]);
      break;
    case LLK_ROOM_DO_EMOTE:
      json_object_set_string_member (object, "emote", llk_emote_ids[action->what]);
      break;
    case LLK_ROOM_DO_SIT_OUT:
      json_object_set_boolean_member (object, "out", action->what != 0);
      break;
    case LLK_ROOM_DO_SET:
      llk_room_json_write_settings (object, &action->settings, action->sets);
      break;
    case LLK_ROOM_DO_ADD_COMPUTER:
    case LLK_ROOM_DO_SKILL:
      json_object_set_string_member (object, "skill", llk_room_skill_ids[action->what]);
      break;
    case LLK_ROOM_DO_HEAD_START:
      json_object_set_int_member (object, "sixths", action->what);
      break;
    default:
      break;
    }
  return llk_json_print (object);
}
