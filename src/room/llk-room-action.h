#pragma once

#include "room/llk-room-state.h"

/* What a seat asks of its room, and the answer. */

#define LLK_ROOM_NO_SEQ (-1)
#define LLK_ROOM_MAX_SEQ (G_GINT64_CONSTANT (1) << 52)

typedef enum
{
  LLK_ROOM_DO_LINK,
  LLK_ROOM_DO_SELECT,
  LLK_ROOM_DO_PROP,
  LLK_ROOM_DO_EMOTE,
  LLK_ROOM_DO_LEAVE,
  LLK_ROOM_DO_SIT_OUT,
  LLK_ROOM_DO_START, /* this and the rest are for the host */
  LLK_ROOM_DO_LOBBY,
  LLK_ROOM_DO_SET,
  LLK_ROOM_DO_ADD_COMPUTER,
  LLK_ROOM_DO_SKILL,
  LLK_ROOM_DO_HEAD_START,
  LLK_ROOM_DO_REMOVE,
} LlkRoomVerb;

/* A bit for each member of LlkRoomSettings. */
typedef enum
{
  LLK_ROOM_SETS_MODE = 1 << 0,
  LLK_ROOM_SETS_DIFFICULTY = 1 << 1,
  LLK_ROOM_SETS_RULE = 1 << 2,
  LLK_ROOM_SETS_PROPS = 1 << 3,
  LLK_ROOM_SETS_ROUNDS = 1 << 4,
  LLK_ROOM_SETS_LOCKED = 1 << 5,
  LLK_ROOM_SETS_ALL = (1 << 6) - 1,
} LlkRoomSets;

typedef struct
{
  LlkRoomVerb verb;
  gint64 seq;   /* or LLK_ROOM_NO_SEQ */
  int tiles[2]; /* of a link; a selection has the first, which may be LLK_ROOM_NO_TILE */
  int what;     /* a prop, an emote, a skill, a head start, or whether to sit out */
  int seat;     /* that the host acts on */
  LlkRoomSettings settings;
  guint sets; /* LlkRoomSets: which of the settings count */
  int deal;   /* the round that it is meant for, as the state counts them; or 0 for any */
} LlkRoomAction;

typedef struct
{
  guint status;        /* as in HTTP: 200, 400, 401, 403, 409 or 429 */
  const char *refusal; /* a static English sentence that is marked for translation; NULL for 200 */
} LlkRoomAnswer;

static inline gboolean
llk_room_verb_is_for_host (LlkRoomVerb verb)
{
  return verb >= LLK_ROOM_DO_START;
}
