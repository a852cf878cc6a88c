/* Who sits in a room, who is its host, and the host's choices. */

#include "games/link/play/llk-link-rules.h"
#include "room/llk-room-private.h"

#include <glib/gi18n.h>

#define FIRST_STREAM_MS 5000 /* a new seat with no stream by then counts as away */
#define HOST_AWAY_MS 30000
#define SEAT_KEPT_MS 120000 /* for someone who is away outside a match */

static void
set_skill (LlkRoomSeat *seat, int skill)
{
  seat->skill = skill;
  g_strlcpy (seat->name, llk_link_racing.skills[skill].title, sizeof seat->name);
}

LlkRoomAnswer
llk_room_add_seat (LlkRoom *room, const char *name, int skill, guint *id)
{
  LlkRoomMember *member = room->members;
  LlkRoomSeat *seat = room->state.seats;

  if (llk_room_state_count_seats (&room->state) == LLK_ROOM_MAX_SEATS)
    return LLK_ROOM_CONFLICT (N_ ("The room is full"));
  for (; member->id != 0; member++)
    seat++;
  *seat = (LlkRoomSeat){ (int) (seat - room->state.seats) + 1, .skill = LLK_ROOM_PERSON,
                         .selected = LLK_ROOM_NO_TILE };
  if (skill == LLK_ROOM_PERSON)
    g_strlcpy (seat->name, name, sizeof seat->name);
  else
    set_skill (seat, skill);
  *member = (LlkRoomMember){ seat, ++room->last_id, .heard_ms = room->now_ms, .emoted_ms = G_MININT64,
                             .requests = g_array_new (FALSE, FALSE, sizeof (LlkRoomRequest)) };
  *id = member->id;
  llk_room_touch (room);
  return LLK_ROOM_DONE;
}

void
llk_room_refuse_requests (LlkRoom *room, LlkRoomMember *member, LlkRoomAnswer answer)
{
  if (member->is_busy && llk_room_member_is_person (member))
    llk_room_reply (room, member->current.ticket, answer);
  for (guint i = 0; i < member->requests->len; i++)
    llk_room_reply (room, g_array_index (member->requests, LlkRoomRequest, i).ticket, answer);
  g_array_set_size (member->requests, 0);
  member->is_busy = FALSE;
}

void
llk_room_remove_seat (LlkRoom *room, LlkRoomMember *member)
{
  llk_room_refuse_requests (room, member, LLK_ROOM_NOT_SEATED);
  if (room->state.host == member->seat->number)
    room->state.host = 0;
  g_array_unref (member->requests);
  g_clear_pointer (&member->plan, g_array_unref);
  *member->seat = (LlkRoomSeat){ 0 };
  *member = (LlkRoomMember){ 0 };
  llk_room_drop_unused_boards (room);
  llk_room_touch (room);
}

/* The result of the last round, and the points of the match so far, stay as they are. */
LlkRoomAnswer
llk_room_sit_out (LlkRoom *room, LlkRoomMember *member, gboolean sits_out)
{
  if (llk_room_state_is_in_round (&room->state))
    return LLK_ROOM_CONFLICT (N_ ("A round is being played"));
  member->seat->sits_out = sits_out;
  llk_room_touch (room);
  return LLK_ROOM_DONE;
}

static LlkRoomAnswer
change_settings (LlkRoom *room, const LlkRoomAction *action)
{
  LlkRoomSettings *settings = &room->state.settings;
  const LlkRoomSettings *wanted = &action->settings;

  if ((action->sets & ~LLK_ROOM_SETS_LOCKED) != 0 && room->state.phase == LLK_ROOM_OVER)
    llk_room_go_to_lobby (room);
  if ((action->sets & LLK_ROOM_SETS_MODE) != 0)
    settings->mode = wanted->mode;
  if ((action->sets & LLK_ROOM_SETS_DIFFICULTY) != 0)
    settings->difficulty = wanted->difficulty;
  if ((action->sets & LLK_ROOM_SETS_RULE) != 0)
    settings->rule = wanted->rule;
  if ((action->sets & LLK_ROOM_SETS_PROPS) != 0)
    settings->has_props = wanted->has_props;
  if ((action->sets & LLK_ROOM_SETS_ROUNDS) != 0)
    settings->n_rounds = wanted->n_rounds;
  if ((action->sets & LLK_ROOM_SETS_LOCKED) != 0)
    settings->is_locked = wanted->is_locked;
  llk_room_touch (room);
  return LLK_ROOM_DONE;
}

static LlkRoomAnswer
change_seat (LlkRoom *room, const LlkRoomMember *host, const LlkRoomAction *action)
{
  LlkRoomMember *member = &room->members[action->seat - 1];

  if (member->id == 0)
    return LLK_ROOM_CONFLICT (N_ ("Nobody has that seat"));
  if ((action->verb == LLK_ROOM_DO_REMOVE && member == host)
      || (action->verb == LLK_ROOM_DO_SKILL && llk_room_member_is_person (member)))
    return LLK_ROOM_CONFLICT (N_ ("That cannot be done to this seat"));
  if (action->verb == LLK_ROOM_DO_REMOVE)
    llk_room_remove_seat (room, member);
  else if (action->verb == LLK_ROOM_DO_SKILL)
    set_skill (member->seat, action->what);
  else
    member->seat->head_start = action->what;
  llk_room_touch (room);
  return LLK_ROOM_DONE;
}

LlkRoomAnswer
llk_room_do_as_host (LlkRoom *room, const LlkRoomMember *host, const LlkRoomAction *action)
{
  const gboolean only_locks = action->verb == LLK_ROOM_DO_SET && (action->sets & ~LLK_ROOM_SETS_LOCKED) == 0;
  guint id;

  if (host->seat->number != room->state.host)
    return (LlkRoomAnswer){ 403, N_ ("Only the host can do that") };
  if ((room->is_dealing || llk_room_state_is_in_round (&room->state)) && !only_locks
      && action->verb != LLK_ROOM_DO_REMOVE)
    return LLK_ROOM_CONFLICT (N_ ("A round is being played"));
  switch (action->verb)
    {
    case LLK_ROOM_DO_START:
      return llk_room_start (room, host);
    case LLK_ROOM_DO_LOBBY:
      llk_room_go_to_lobby (room);
      return LLK_ROOM_DONE;
    case LLK_ROOM_DO_SET:
      return change_settings (room, action);
    case LLK_ROOM_DO_ADD_COMPUTER:
      return llk_room_add_seat (room, NULL, action->what, &id);
    default:
      return change_seat (room, host, action);
    }
}

/* When it will have been away for @ms. */
static gint64
get_absence_ms (const LlkRoomMember *member, gint64 ms)
{
  return llk_room_member_is_person (member) && !member->is_connected ? member->heard_ms + ms : LLK_ROOM_NEVER;
}

/* The earliest to arrive of the people who are there; with no host, of all people. Or NULL. */
static const LlkRoomMember *
find_next_host (const LlkRoom *room)
{
  const LlkRoomMember *next = NULL;

  LLK_ROOM_FOREACH_MEMBER (member, room)
    if (llk_room_member_is_person (member) && member->seat->number != room->state.host
        && (room->state.host == 0 || room->now_ms < get_absence_ms (member, HOST_AWAY_MS))
        && (next == NULL || member->id < next->id))
      next = member;
  return next;
}

static gint64
get_handover_ms (const LlkRoom *room)
{
  if (find_next_host (room) == NULL)
    return LLK_ROOM_NEVER;
  if (room->state.host == 0)
    return room->now_ms;
  return get_absence_ms (&room->members[room->state.host - 1], HOST_AWAY_MS);
}

/* The wait begins again when a round ends, so that its result shows every seat. */
static gint64
get_removal_ms (const LlkRoom *room, const LlkRoomMember *member)
{
  if (llk_room_state_is_in_match (&room->state))
    return LLK_ROOM_NEVER;
  return MAX (get_absence_ms (member, SEAT_KEPT_MS), room->over_ms + SEAT_KEPT_MS);
}

static gint64
get_away_ms (const LlkRoomMember *member)
{
  return member->seat->is_away ? LLK_ROOM_NEVER : get_absence_ms (member, FIRST_STREAM_MS);
}

void
llk_room_advance_seats (LlkRoom *room)
{
  LLK_ROOM_FOREACH_MEMBER (member, room)
    {
      if (room->now_ms >= get_removal_ms (room, member))
        llk_room_remove_seat (room, member);
      else if (room->now_ms >= get_away_ms (member))
        {
          member->seat->is_away = TRUE;
          llk_room_touch (room);
        }
    }
  while (room->now_ms >= get_handover_ms (room))
    {
      room->state.host = find_next_host (room)->seat->number;
      llk_room_touch (room);
    }
}

gint64
llk_room_get_seats_wake_ms (const LlkRoom *room)
{
  gint64 wake_ms = get_handover_ms (room);

  LLK_ROOM_FOREACH_MEMBER (member, room)
    wake_ms = MIN (wake_ms, MIN (get_removal_ms (room, member), get_away_ms (member)));
  return wake_ms;
}
