#pragma once

#include "room/llk-room-state.h"

#include <gio/gio.h>

/* The words for what is in a room, translated. */

/* The player's name from @preferences, as a room accepts it. */
char *llk_room_text_get_own_name (GSettings *preferences);

/* A name that several seats have gets the seat's number. */
char *llk_room_text_name_seat (const LlkRoomState *state, const LlkRoomSeat *seat);

/* All their names, with commas between. */
char *llk_room_text_list_seats (const LlkRoomState *state);

const char *llk_room_text_name_skill (int skill);
const char *llk_room_text_name_head_start (int sixths);
const char *llk_room_text_name_prop (LlkProp prop);
const char *llk_room_text_explain_prop (LlkProp prop);
const char *llk_room_text_explain_stuck (void);
const char *llk_room_text_name_emote (LlkEmote emote);
const char *llk_room_text_name_place (int place);

/* The time of a seat that has finished, or else the pairs that it has left. */
char *llk_room_text_describe_progress (const LlkRoomSeat *seat);

/* What a round's clock shows. Once someone has finished, that is the time that the others have left. */
typedef struct
{
  const char *title;
  gboolean counts_down;
  gint64 shown_ms;
  guint next_ms; /* until it shows another second */
} LlkRoomClock;

LlkRoomClock llk_room_clock_read (const LlkRoomState *state, gint64 time_ms);

/* One seat in the result of a round. */
typedef struct
{
  const LlkRoomSeat *seat;
  int place; /* in the round; after the last of several, in the match */
  char *name;
  char *caption; /* either may be NULL */
  char *score;
} LlkRoomStanding;

typedef struct
{
  char *title;
  char *figure;        /* the team's time, or NULL */
  gboolean is_victory; /* the player's or the team's; for a spectator, anyone's */
  gboolean ends_long_match;
  LlkRoomStanding standings[LLK_ROOM_MAX_SEATS]; /* the best first */
  guint n_standings;
  char *spoken; /* the standings in a sentence each */
} LlkRoomResult;

/* For a round that is over, as seat @own sees it. It points into @state. */
LlkRoomResult llk_room_result_make (const LlkRoomState *state, const LlkRoomSeat *own);
void llk_room_result_clear (LlkRoomResult *result);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LlkRoomResult, llk_room_result_clear)
