#pragma once

#include "games/link/board/llk-link-field.h"

/* What everyone in a room may know of it. docs/server.md describes each member as JSON. */

#define LLK_ROOM_MAX_SEATS 6
#define LLK_ROOM_MAX_PROPS 3
#define LLK_ROOM_MAX_NAME 32 /* characters */
#define LLK_ROOM_MAX_FACES 42
#define LLK_ROOM_MAX_SIDE 24 /* of a board that the window accepts */
#define LLK_ROOM_MAX_TILE_ID (LLK_LINK_MAX_CELLS - 1)
#define LLK_ROOM_MAX_HEAD_START 3
#define LLK_ROOM_MAX_EVENTS 64
#define LLK_ROOM_NO_TILE (-1)
#define LLK_ROOM_PERSON (-1) /* in place of a computer's skill */
#define LLK_ROOM_COUNTDOWN_MS 3000
#define LLK_ROOM_IDLE_MS 60000 /* after this long without a link, a seat no longer holds the round open */

typedef enum
{
  LLK_ROOM_WAITING,
  LLK_ROOM_COUNTDOWN,
  LLK_ROOM_PLAYING,
  LLK_ROOM_OVER,
} LlkRoomPhase;

typedef enum
{
  LLK_ROOM_VERSUS,
  LLK_ROOM_TOGETHER,
} LlkRoomMode;

typedef enum
{
  LLK_PROP_HINT,
  LLK_PROP_BOMB,
  LLK_PROP_ICE,
  LLK_PROP_PAIRS,
  LLK_N_PROPS,
} LlkProp;

typedef enum
{
  LLK_EMOTE_HELLO,
  LLK_EMOTE_CHEER,
  LLK_EMOTE_WOW,
  LLK_EMOTE_OOPS,
  LLK_EMOTE_THANKS,
  LLK_N_EMOTES,
} LlkEmote;

typedef enum
{
  LLK_ROOM_EVENT_LINK,
  LLK_ROOM_EVENT_PROP,
  LLK_ROOM_EVENT_SHUFFLE,
  LLK_ROOM_EVENT_EMOTE,
} LlkRoomEventType;

/* The words of the protocol, in the order of the enumerations. Each list ends with NULL. */
extern const char *const llk_room_phase_ids[];
extern const char *const llk_room_mode_ids[];
extern const char *const llk_prop_ids[];
extern const char *const llk_emote_ids[];
extern const char *const llk_room_event_ids[];
extern const char *const llk_room_skill_ids[];

typedef struct
{
  LlkRoomMode mode;
  int difficulty; /* an index into llk_link_difficulties */
  LlkLinkRule rule;
  gboolean has_props;
  int n_rounds;
  gboolean is_locked;
} LlkRoomSettings;

typedef struct
{
  int number; /* from 1; 0 where nobody sits */
  char name[LLK_ROOM_MAX_NAME * 4 + 1];
  int skill; /* an LlkLinkSkill, or LLK_ROOM_PERSON */
  gboolean is_away;
  gboolean sits_out; /* it is dealt no board */
  int head_start;    /* in sixths of the board */
  int score;         /* in the match */
  gint64 seq;        /* of its last numbered action, or 0 */

  /* In the round. */
  int board; /* from 1; 0 while it only watches */
  int n_left;
  int n_linked;
  int place;        /* from 1; 0 until it is known */
  gint64 finish_ms; /* when its board was cleared */
  int selected;
  LlkProp props[LLK_ROOM_MAX_PROPS];
  int n_props;
} LlkRoomSeat;

typedef struct
{
  LlkLinkField *field; /* its ids are those of the protocol; NULL where there is no board */
  int hint[2];
  guint64 revision; /* of the state, when it last changed */
} LlkRoomBoard;

typedef struct
{
  LlkRoomEventType type;
  int seat;  /* who did it; 0 for a shuffle */
  int board; /* which it changed; 0 for an emote */
  int tiles[2];
  int what; /* an LlkProp or an LlkEmote */
  guint64 revision;
} LlkRoomEvent;

typedef struct
{
  guint64 revision; /* from 1; it grows with every change but that of the time */
  LlkRoomPhase phase;
  gboolean is_closed;
  LlkRoomSettings settings;
  int host;        /* a seat's number, or 0 */
  int round;       /* of the match, from 1; 0 in the lobby */
  int deal;        /* counts the room's rounds */
  int n_pairs;     /* of the deal, before head starts */
  gint64 time_ms;  /* since play began: below 0 in the countdown, and at rest when the round is over */
  gint64 limit_ms; /* when the round ends at the latest; or 0 */
  int combo;       /* of the whole room, in Together */
  int n_watchers;

  guint8 faces[LLK_ROOM_MAX_FACES]; /* by kind from 0, as places in llk_room_faces_get() */
  int n_faces;
  LlkRoomSeat seats[LLK_ROOM_MAX_SEATS];    /* by number less 1 */
  LlkRoomBoard boards[LLK_ROOM_MAX_SEATS];  /* the same */
  LlkRoomEvent events[LLK_ROOM_MAX_EVENTS]; /* the latest, oldest first */
  int n_events;
} LlkRoomState;

LlkRoomSettings llk_room_settings_default (void);

/* Frees its boards. */
void llk_room_state_clear (LlkRoomState *state);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LlkRoomState, llk_room_state_clear)

/* NULL where nobody sits, and for a number that no seat can have. */
const LlkRoomSeat *llk_room_state_get_seat (const LlkRoomState *state, int number);
int llk_room_state_count_seats (const LlkRoomState *state);
int llk_room_state_count_people (const LlkRoomState *state);

/* Whether the seats that do not sit out are enough for a round: two, of which one is a person. */
gboolean llk_room_state_has_players (const LlkRoomState *state);

/* Whether the seat has a board in a round that is being played, and has not cleared it. */
gboolean llk_room_state_is_playing (const LlkRoomState *state, const LlkRoomSeat *seat);

/* The seat that a prop against a rival goes to: of the others that still play, the one with most links. Or
 * NULL. */
const LlkRoomSeat *llk_room_state_find_target (const LlkRoomState *state, const LlkRoomSeat *sender);

/* The number of the one seat with the fewest pairs left, or 0. */
int llk_room_state_find_leader (const LlkRoomState *state);

/* Fills @tiles, by seat, with what each has selected on @board, or else LLK_ROOM_NO_TILE. */
void llk_room_state_list_selections (const LlkRoomState *state, int board, int tiles[LLK_ROOM_MAX_SEATS]);

/* A name is one line of 1 to LLK_ROOM_MAX_NAME characters, none of which is barred. */
gboolean llk_room_name_is_valid (const char *name);
gboolean llk_room_name_bars (gunichar character);

static inline gboolean
llk_room_state_is_in_round (const LlkRoomState *state)
{
  return state->phase == LLK_ROOM_COUNTDOWN || state->phase == LLK_ROOM_PLAYING;
}

/* From the first countdown to the end of the last round. */
static inline gboolean
llk_room_state_is_in_match (const LlkRoomState *state)
{
  return llk_room_state_is_in_round (state)
         || (state->phase == LLK_ROOM_OVER && state->round < state->settings.n_rounds);
}

static inline gboolean
llk_prop_is_attack (LlkProp prop)
{
  return prop == LLK_PROP_ICE || prop == LLK_PROP_PAIRS;
}
