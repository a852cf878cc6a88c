/* Does each seat's actions one at a time, the numbered ones in order and each of those once. */

#include "room/llk-room-private.h"

#include <glib/gi18n.h>

#define MAX_WAITING 48
#define GAP_MS 2000 /* how long an action waits for one with a lower number */
#define EMOTES_APART_MS 900

void
llk_room_add_request (LlkRoom *room, LlkRoomMember *member, const LlkRoomRequest *request)
{
  if (member->requests->len < MAX_WAITING)
    g_array_append_vals (member->requests, request, 1);
  else
    llk_room_reply (room, request->ticket, (LlkRoomAnswer){ 429, N_ ("Too many actions are waiting") });
}

void
llk_room_finish_request (LlkRoom *room, LlkRoomMember *member, LlkRoomAnswer answer)
{
  const gint64 seq = member->current.action.seq;

  member->is_busy = answer.status == LLK_ROOM_LATER.status;
  if (member->is_busy || !llk_room_member_is_person (member))
    return;
  llk_room_reply (room, member->current.ticket, answer);
  if (seq == LLK_ROOM_NO_SEQ)
    return;
  member->has_seq = TRUE;
  member->seat->seq = seq;
  member->answers[seq % LLK_ROOM_KEPT_ANSWERS].seq = seq;
  member->answers[seq % LLK_ROOM_KEPT_ANSWERS].answer = answer;
  llk_room_touch (room);
}

static LlkRoomAnswer
emote (LlkRoom *room, LlkRoomMember *member, int what)
{
  if (room->now_ms < member->emoted_ms + EMOTES_APART_MS)
    return LLK_ROOM_CONFLICT (N_ ("Wait a moment before the next emote"));
  member->emoted_ms = room->now_ms;
  llk_room_add_event (room, (LlkRoomEvent){ LLK_ROOM_EVENT_EMOTE, member->seat->number, .what = what });
  return LLK_ROOM_DONE;
}

static LlkRoomAnswer
perform (LlkRoom *room, LlkRoomMember *member, const LlkRoomAction *action)
{
  if (action->deal != 0 && action->deal != room->state.deal)
    return LLK_ROOM_CONFLICT (N_ ("That was meant for another round"));

  switch (action->verb)
    {
    case LLK_ROOM_DO_LINK:
      return llk_room_play_link (room, member, action->tiles);
    case LLK_ROOM_DO_SELECT:
      return llk_room_select (room, member, action->tiles[0]);
    case LLK_ROOM_DO_PROP:
      return llk_room_use_prop (room, member, action->what);
    case LLK_ROOM_DO_EMOTE:
      return emote (room, member, action->what);
    case LLK_ROOM_DO_SIT_OUT:
      return llk_room_sit_out (room, member, action->what != 0);
    default:
      return llk_room_do_as_host (room, member, action);
    }
}

static LlkRoomAnswer
recall_answer (const LlkRoomMember *member, gint64 seq)
{
  const gsize index = seq % LLK_ROOM_KEPT_ANSWERS;

  if (member->answers[index].seq == seq && member->answers[index].answer.status != 0)
    return member->answers[index].answer;
  return LLK_ROOM_CONFLICT (N_ ("A later action has been done already"));
}

/* The index of the request with the lowest number, in which none counts as the lowest. */
static guint
find_first (const LlkRoomMember *member)
{
  const LlkRoomRequest *requests = (const LlkRoomRequest *) member->requests->data;
  guint first = 0;

  for (guint i = 1; i < member->requests->len; i++)
    if (requests[i].action.seq < requests[first].action.seq)
      first = i;
  return first;
}

gint64
llk_room_get_requests_wake_ms (const LlkRoomMember *member)
{
  const LlkRoomRequest *first;

  if (member->is_busy || member->requests->len == 0)
    return LLK_ROOM_NEVER;
  first = &g_array_index (member->requests, LlkRoomRequest, find_first (member));
  return first->arrived_ms + (first->action.seq > member->seat->seq + 1 ? GAP_MS : 0);
}

void
llk_room_do_next_request (LlkRoom *room, LlkRoomMember *member)
{
  const LlkRoomAction *action = &member->current.action;
  guint first;

  if (room->now_ms < llk_room_get_requests_wake_ms (member))
    return;
  first = find_first (member);
  member->current = g_array_index (member->requests, LlkRoomRequest, first);
  g_array_remove_index (member->requests, first);
  if (action->seq != LLK_ROOM_NO_SEQ && member->has_seq && action->seq <= member->seat->seq)
    llk_room_reply (room, member->current.ticket, recall_answer (member, action->seq));
  else if (action->verb == LLK_ROOM_DO_LEAVE)
    {
      llk_room_reply (room, member->current.ticket, LLK_ROOM_DONE);
      llk_room_remove_seat (room, member);
    }
  else
    llk_room_finish_request (room, member, perform (room, member, action));
}
