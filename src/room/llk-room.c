#include "room/llk-room-private.h"

#include <glib/gi18n.h>

#define CLOSED LLK_ROOM_CONFLICT (N_ ("The room has closed"))

LlkRoom *
llk_room_new (const LlkRoomSettings *settings, guint64 seed)
{
  LlkRoom *room = g_new0 (LlkRoom, 1);

  room->state.settings = *settings;
  room->random = llk_random_seeded (seed);
  room->replies = g_array_new (FALSE, FALSE, sizeof (LlkRoomReply));
  llk_room_go_to_lobby (room);
  return room;
}

void
llk_room_free (LlkRoom *room)
{
  LLK_ROOM_FOREACH_MEMBER (member, room)
    llk_room_remove_seat (room, member);
  g_queue_clear_full (&room->jobs, (GDestroyNotify) llk_room_job_free);
  g_array_unref (room->replies);
  g_free (room);
}

const LlkRoomState *
llk_room_get_state (const LlkRoom *room)
{
  return &room->state;
}

int
llk_room_find_seat (const LlkRoom *room, guint member)
{
  const LlkRoomMember *found = llk_room_find_member (room, member);

  return found != NULL ? found->seat->number : 0;
}

gint64
llk_room_get_wake_ms (const LlkRoom *room)
{
  gint64 wake_ms = MIN (llk_room_get_round_wake_ms (room), llk_room_get_seats_wake_ms (room));

  LLK_ROOM_FOREACH_MEMBER (member, room)
    wake_ms = MIN (
        wake_ms, MIN (llk_room_get_requests_wake_ms (member), llk_room_get_computer_wake_ms (room, member)));
  return room->state.is_closed ? LLK_ROOM_NEVER : wake_ms;
}

/* The round is looked at after each move, since any of them may end it. */
void
llk_room_advance (LlkRoom *room, gint64 now_ms)
{
  room->now_ms = now_ms;
  if (room->state.is_closed)
    return;
  do
    {
      llk_room_advance_round (room);
      llk_room_advance_seats (room);
      LLK_ROOM_FOREACH_MEMBER (member, room)
        {
          llk_room_advance_computer (room, member);
          llk_room_do_next_request (room, member);
          llk_room_advance_round (room);
        }
    }
  while (llk_room_get_wake_ms (room) <= now_ms);
}

LlkRoomAnswer
llk_room_join (LlkRoom *room, const char *name, gint64 now_ms, guint *member)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (name));
  LlkRoomAnswer answer;

  llk_room_advance (room, now_ms);
  if (!llk_room_name_is_valid (trimmed))
    return (LlkRoomAnswer){ 400, N_ ("A name must be one line of 1 to 32 characters") };
  if (room->state.is_closed)
    return CLOSED;
  if (room->state.settings.is_locked)
    return LLK_ROOM_CONFLICT (N_ ("The host has locked the room"));
  answer = llk_room_add_seat (room, trimmed, LLK_ROOM_PERSON, member);
  llk_room_advance (room, now_ms);
  return answer;
}

void
llk_room_set_connected (LlkRoom *room, guint member, gboolean is_connected, gint64 now_ms)
{
  LlkRoomMember *found;

  llk_room_advance (room, now_ms);
  found = llk_room_find_member (room, member);
  if (found == NULL || found->is_connected == is_connected)
    return;
  found->is_connected = is_connected;
  found->heard_ms = now_ms;
  if (found->seat->is_away == is_connected)
    llk_room_touch (room);
  found->seat->is_away = !is_connected;
  if (!is_connected)
    found->seat->selected = LLK_ROOM_NO_TILE;
  llk_room_advance (room, now_ms);
}

void
llk_room_set_watchers (LlkRoom *room, int count)
{
  if (count != room->state.n_watchers)
    llk_room_touch (room);
  room->state.n_watchers = count;
}

void
llk_room_act (LlkRoom *room, guint member, const LlkRoomAction *action, guint64 ticket, gint64 now_ms)
{
  LlkRoomMember *found;

  llk_room_advance (room, now_ms);
  found = llk_room_find_member (room, member);
  if (found == NULL || room->state.is_closed)
    {
      llk_room_reply (room, ticket, found == NULL ? LLK_ROOM_NOT_SEATED : CLOSED);
      return;
    }
  found->heard_ms = now_ms;
  llk_room_add_request (room, found, &(LlkRoomRequest){ *action, ticket, now_ms });
  llk_room_advance (room, now_ms);
}

gboolean
llk_room_take_answer (LlkRoom *room, guint64 *ticket, LlkRoomAnswer *answer)
{
  if (room->replies->len == 0)
    return FALSE;
  *ticket = g_array_index (room->replies, LlkRoomReply, 0).ticket;
  *answer = g_array_index (room->replies, LlkRoomReply, 0).answer;
  g_array_remove_index (room->replies, 0);
  return TRUE;
}

void
llk_room_close (LlkRoom *room)
{
  LLK_ROOM_FOREACH_MEMBER (member, room)
    llk_room_refuse_requests (room, member, CLOSED);
  room->state.is_closed = TRUE;
  llk_room_touch (room);
}

LlkRoomJob *
llk_room_take_job (LlkRoom *room)
{
  return g_queue_pop_head (&room->jobs);
}

static void
use_result (LlkRoom *room, LlkRoomJob *job)
{
  LlkRoomMember *member = llk_room_find_member (room, job->member);

  if (job->type == LLK_ROOM_JOB_SHUFFLE)
    llk_room_finish_shuffle (room, job);
  else if (member == NULL)
    room->is_dealing &= job->type != LLK_ROOM_JOB_DEAL;
  else if (job->type == LLK_ROOM_JOB_DEAL)
    llk_room_finish_request (room, member, llk_room_finish_deal (room, job));
  else if (job->type == LLK_ROOM_JOB_PROP)
    llk_room_finish_request (room, member, llk_room_finish_prop (room, member, job));
  else
    llk_room_finish_plan (room, member, job);
}

void
llk_room_finish_job (LlkRoom *room, LlkRoomJob *job, gint64 now_ms)
{
  llk_room_advance (room, now_ms);
  if (!room->state.is_closed)
    use_result (room, job);
  llk_room_job_free (job);
  llk_room_advance (room, now_ms);
}
