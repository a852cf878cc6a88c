#pragma once

#include "room/llk-room-job.h"

#include <string.h>

/* The inside of a room, shared by the files of this folder. */

#define LLK_ROOM_NEVER G_MAXINT64
#define LLK_ROOM_KEPT_ANSWERS 64

#define LLK_ROOM_DONE ((LlkRoomAnswer){ 200, NULL })
#define LLK_ROOM_LATER ((LlkRoomAnswer){ 0, NULL }) /* a job will give the answer */
#define LLK_ROOM_CONFLICT(sentence) ((LlkRoomAnswer){ 409, sentence })
#define LLK_ROOM_NOT_SEATED ((LlkRoomAnswer){ 401, N_ ("You are no longer in the room") })

typedef struct
{
  LlkRoomAction action;
  guint64 ticket;
  gint64 arrived_ms;
} LlkRoomRequest;

typedef struct
{
  guint64 ticket;
  LlkRoomAnswer answer;
} LlkRoomReply;

/* What a seat has besides its public part. */
typedef struct
{
  LlkRoomSeat *seat;
  guint id; /* 0 where nobody sits */
  gboolean is_connected;
  gint64 heard_ms; /* when it last had a stream, or acted */
  gint64 emoted_ms;

  GArray *requests;       /* LlkRoomRequest that wait, in order of arrival */
  LlkRoomRequest current; /* the one that is being done */
  gboolean is_busy;       /* it waits for a job */
  gboolean has_seq;
  struct
  {
    gint64 seq;
    LlkRoomAnswer answer;
  } answers[LLK_ROOM_KEPT_ANSWERS];
  int n_proofs; /* that were made for the prop that it is using */

  /* In the round. */
  gint64 linked_ms; /* of its last link, or of the start */
  int credit;       /* towards its next prop */
  gboolean has_had_comeback;

  /* Of a computer. */
  gint64 move_ms;
  gint64 prop_ms;
  GArray *plan; /* LlkLinkPair; or NULL */
  guint64 plan_revision;
  gboolean has_picked; /* the first tile of its move */
  gboolean has_given_way;
} LlkRoomMember;

/* The same for a board. */
typedef struct
{
  LlkLinkProof *proof; /* the last winning line known, or NULL */
  int next_id;
  gboolean is_stuck;
  gint64 shuffle_ms;
} LlkRoomBoardSecrets;

struct _LlkRoom
{
  LlkRoomState state;
  LlkRoomMember members[LLK_ROOM_MAX_SEATS];
  LlkRoomBoardSecrets secrets[LLK_ROOM_MAX_SEATS];
  LlkRandom random;
  guint last_id;
  gint64 now_ms;
  gint64 start_ms; /* of play */
  gint64 over_ms;  /* when the last round ended */
  gint64 combo_ms; /* of the room's last link */
  int n_cleared;   /* boards in this round, also of seats that have left since */
  gboolean is_dealing;
  GQueue jobs;
  GArray *replies; /* LlkRoomReply */
};

#define LLK_ROOM_FOREACH_MEMBER(member, room)                                                                \
  for (LlkRoomMember * (member) = (LlkRoomMember *) (room)->members;                                         \
       (member) < (room)->members + LLK_ROOM_MAX_SEATS; (member)++)                                          \
    if ((member)->id != 0)

static inline guint64
llk_room_touch (LlkRoom *room)
{
  return ++room->state.revision;
}

static inline void
llk_room_add_event (LlkRoom *room, LlkRoomEvent event)
{
  LlkRoomState *state = &room->state;

  if (state->n_events == LLK_ROOM_MAX_EVENTS)
    memmove (state->events, state->events + 1, --state->n_events * sizeof event);
  event.revision = llk_room_touch (room);
  state->events[state->n_events++] = event;
}

static inline void
llk_room_reply (LlkRoom *room, guint64 ticket, LlkRoomAnswer answer)
{
  g_array_append_vals (room->replies, &(LlkRoomReply){ ticket, answer }, 1);
}

/* NULL once the member has gone. */
static inline LlkRoomMember *
llk_room_find_member (const LlkRoom *room, guint id)
{
  LLK_ROOM_FOREACH_MEMBER (member, room)
    if (member->id == id)
      return member;
  return NULL;
}

static inline gboolean
llk_room_member_is_person (const LlkRoomMember *member)
{
  return member->seat->skill == LLK_ROOM_PERSON;
}

/* llk-room-round.c. A job is on a copy of @board, or with 0 on none; @member may be NULL. */
LlkRoomJob *llk_room_add_job (LlkRoom *room, LlkRoomJobType type, const LlkRoomMember *member, int board);
gboolean llk_room_job_is_current (const LlkRoom *room, const LlkRoomJob *job);
void llk_room_take_board (LlkRoom *room, LlkRoomJob *job);
void llk_room_take_plan (LlkRoom *room, LlkRoomMember *member, LlkRoomJob *job);
LlkRoomAnswer llk_room_check_playing (const LlkRoom *room, const LlkRoomMember *member);
LlkRoomAnswer llk_room_start (LlkRoom *room, const LlkRoomMember *host);
LlkRoomAnswer llk_room_finish_deal (LlkRoom *room, const LlkRoomJob *job);
LlkRoomAnswer llk_room_link (LlkRoom *room, LlkRoomMember *member, const int tiles[2]);
LlkRoomAnswer llk_room_select (LlkRoom *room, LlkRoomMember *member, int tile);
void llk_room_finish_shuffle (LlkRoom *room, LlkRoomJob *job);
void llk_room_go_to_lobby (LlkRoom *room);
void llk_room_drop_unused_boards (LlkRoom *room);
void llk_room_advance_round (LlkRoom *room);
gint64 llk_room_get_round_wake_ms (const LlkRoom *room);

/* llk-room-props.c */
LlkRoomAnswer llk_room_use_prop (LlkRoom *room, LlkRoomMember *member, LlkProp prop);
LlkRoomAnswer llk_room_finish_prop (LlkRoom *room, LlkRoomMember *member, LlkRoomJob *job);

/* A link, with the props that it earns. */
LlkRoomAnswer llk_room_play_link (LlkRoom *room, LlkRoomMember *member, const int tiles[2]);

/* llk-room-seats.c */
LlkRoomAnswer llk_room_add_seat (LlkRoom *room, const char *name, int skill, guint *id);
LlkRoomAnswer llk_room_sit_out (LlkRoom *room, LlkRoomMember *member, gboolean sits_out);
LlkRoomAnswer llk_room_do_as_host (LlkRoom *room, const LlkRoomMember *host, const LlkRoomAction *action);
void llk_room_refuse_requests (LlkRoom *room, LlkRoomMember *member, LlkRoomAnswer answer);
void llk_room_remove_seat (LlkRoom *room, LlkRoomMember *member);
void llk_room_advance_seats (LlkRoom *room);
gint64 llk_room_get_seats_wake_ms (const LlkRoom *room);

/* llk-room-requests.c */
void llk_room_add_request (LlkRoom *room, LlkRoomMember *member, const LlkRoomRequest *request);
void llk_room_finish_request (LlkRoom *room, LlkRoomMember *member, LlkRoomAnswer answer);
void llk_room_do_next_request (LlkRoom *room, LlkRoomMember *member);
gint64 llk_room_get_requests_wake_ms (const LlkRoomMember *member);

/* llk-room-computer.c */
void llk_room_advance_computer (LlkRoom *room, LlkRoomMember *member);
void llk_room_finish_plan (LlkRoom *room, LlkRoomMember *member, LlkRoomJob *job);
gint64 llk_room_get_computer_wake_ms (const LlkRoom *room, const LlkRoomMember *member);
