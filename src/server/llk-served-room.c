#include "server/llk-served-room.h"

#include "room/llk-room-runner.h"
#include "server/llk-event-sender.h"
#include "server/llk-rate-limit.h"
#include "server/llk-reply.h"
#include "server/llk-secret.h"
#include "server/llk-server-time.h"

#include <glib/gi18n.h>

#define WATCHER_ABSENCE_MS ((gint64) 2 * 60 * 1000)

/* A state holds the time, so its text serves other streams only for this long. */
#define SHARED_EVENT_MS 100

struct _LlkServedRoom
{
  LlkRoomRunner *runner;
  GPtrArray *guests;
  GHashTable *waiting; /* a ticket to the LlkRequest that waits for its answer */
  guint64 last_ticket;
  gint64 last_use_ms;

  /* The state that was last written, for the other streams that are at the same revision. */
  struct
  {
    GBytes *event;
    guint64 since;
    guint64 revision;
    gint64 written_ms;
  } shared;
};

struct _LlkGuest
{
  LlkServedRoom *room;
  char token[LLK_TOKEN_LENGTH + 1];
  char key[LLK_TOKEN_LENGTH + 1]; /* empty if it gave none */
  LlkBucket actions;
  LlkEventSender *stream;
  guint64 revision; /* that the stream last sent; 0 before its first state */
  gboolean has_last_state;

  gboolean is_watcher;
  guint member;        /* of a seat */
  gboolean has_left;   /* of a watcher */
  gint64 last_seen_ms; /* of a watcher */
};

static const LlkRoomState *
get_state (const LlkServedRoom *room)
{
  return llk_room_get_state (llk_room_runner_get_room (room->runner));
}

const char *
llk_guest_get_token (const LlkGuest *guest)
{
  return guest->token;
}

int
llk_guest_get_seat (const LlkGuest *guest)
{
  if (guest->is_watcher)
    return 0;
  return llk_room_find_seat (llk_room_runner_get_room (guest->room->runner), guest->member);
}

static gboolean
has_gone (const LlkGuest *guest)
{
  return guest->is_watcher ? guest->has_left : llk_guest_get_seat (guest) == 0;
}

static void
wake_stream (gpointer data, gpointer unused)
{
  const LlkGuest *guest = data;

  if (guest->stream != NULL)
    llk_event_sender_wake (guest->stream);
}

static void
on_changed (gpointer data)
{
  const LlkServedRoom *room = data;

  g_ptr_array_foreach (room->guests, wake_stream, NULL);
}

static void
send_answer (LlkRequest *request, LlkRoomAnswer answer)
{
  if (answer.refusal != NULL)
    llk_reply_error (request, answer.status, answer.refusal);
  else
    llk_reply_json (request, answer.status, json_object_new ());
}

static void
on_answered (gpointer data, guint64 ticket, LlkRoomAnswer answer)
{
  const LlkServedRoom *room = data;
  LlkRequest *request = g_hash_table_lookup (room->waiting, &ticket);

  g_return_if_fail (request != NULL);
  g_hash_table_remove (room->waiting, &ticket);
  send_answer (request, answer);
}

LlkServedRoom *
llk_served_room_new (const LlkRoomSettings *settings, gint64 now_ms)
{
  static const LlkRoomListener listener = { on_changed, on_answered };
  LlkServedRoom *room = g_new0 (LlkServedRoom, 1);

  room->guests = g_ptr_array_new_with_free_func (g_free);
  room->waiting = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  room->last_use_ms = now_ms;
  room->runner = llk_room_runner_new (settings, &listener, room);
  return room;
}

void
llk_served_room_close (LlkServedRoom *room)
{
  if (!get_state (room)->is_closed)
    llk_room_runner_close (room->runner);
}

void
llk_served_room_free (LlkServedRoom *room)
{
  llk_served_room_close (room);
  llk_room_runner_free (room->runner);
  g_ptr_array_unref (room->guests);
  g_hash_table_unref (room->waiting);
  g_clear_pointer (&room->shared.event, g_bytes_unref);
  g_free (room);
}

void
llk_served_room_touch (LlkServedRoom *room, gint64 now_ms)
{
  room->last_use_ms = now_ms;
}

gint64
llk_served_room_get_last_use_ms (const LlkServedRoom *room)
{
  return room->last_use_ms;
}

static int
count_watchers (const LlkServedRoom *room)
{
  int count = 0;

  for (guint i = 0; i < room->guests->len; i++)
    {
      const LlkGuest *guest = room->guests->pdata[i];

      count += guest->is_watcher && !guest->has_left;
    }
  return count;
}

void
llk_served_room_tick (LlkServedRoom *room, gint64 now_ms)
{
  for (guint i = room->guests->len; i-- > 0;)
    {
      LlkGuest *guest = room->guests->pdata[i];

      if (guest->stream != NULL)
        {
          room->last_use_ms = now_ms;
          guest->last_seen_ms = now_ms;
          llk_event_sender_tick (guest->stream);
        }
      else if (has_gone (guest) || (guest->is_watcher && now_ms - guest->last_seen_ms >= WATCHER_ABSENCE_MS))
        g_ptr_array_remove_index_fast (room->guests, i);
    }
  llk_room_runner_set_watchers (room->runner, count_watchers (room));
}

static LlkGuest *
add_guest (LlkServedRoom *room)
{
  LlkGuest *guest = g_new0 (LlkGuest, 1);

  guest->room = room;
  llk_secret_make_token (guest->token);
  g_ptr_array_add (room->guests, guest);
  return guest;
}

LlkRoomAnswer
llk_served_room_add_seat (LlkServedRoom *room, const char *name, LlkGuest **guest)
{
  guint member = 0;
  const LlkRoomAnswer answer = llk_room_runner_join (room->runner, name, &member);

  if (answer.refusal != NULL)
    return answer;
  *guest = add_guest (room);
  (*guest)->member = member;
  return answer;
}

LlkRoomAnswer
llk_served_room_add_watcher (LlkServedRoom *room, int max_watchers, gint64 now_ms, LlkGuest **guest)
{
  if (get_state (room)->is_closed)
    return (LlkRoomAnswer){ LLK_HTTP_CONFLICT, N_ ("The room has closed") };
  if (get_state (room)->settings.is_locked)
    return (LlkRoomAnswer){ LLK_HTTP_CONFLICT, N_ ("The host has locked the room") };
  if (count_watchers (room) >= max_watchers)
    return (LlkRoomAnswer){ LLK_HTTP_CONFLICT, N_ ("The room has too many watchers") };
  *guest = add_guest (room);
  (*guest)->is_watcher = TRUE;
  (*guest)->last_seen_ms = now_ms;
  llk_room_runner_set_watchers (room->runner, count_watchers (room));
  return (LlkRoomAnswer){ LLK_HTTP_OK };
}

LlkGuest *
llk_served_room_find_guest (LlkServedRoom *room, const char *token)
{
  for (guint i = 0; i < room->guests->len; i++)
    {
      LlkGuest *guest = room->guests->pdata[i];

      if (llk_secret_is_token (guest->token, token) && !has_gone (guest))
        return guest;
    }
  return NULL;
}

void
llk_guest_set_key (LlkGuest *guest, const char *key)
{
  g_strlcpy (guest->key, key, sizeof guest->key);
}

LlkGuest *
llk_served_room_find_key (LlkServedRoom *room, const char *key, gboolean is_watcher)
{
  for (guint i = 0; i < room->guests->len; i++)
    {
      LlkGuest *guest = room->guests->pdata[i];

      if (llk_secret_is_token (guest->key, key) && guest->is_watcher == is_watcher && !has_gone (guest))
        return guest;
    }
  return NULL;
}

gboolean
llk_guest_count_action (LlkGuest *guest, LlkRate rate, gint64 now_ms)
{
  return llk_bucket_take (&guest->actions, rate, now_ms);
}

static LlkRoomAnswer
act_as_watcher (LlkGuest *guest, LlkRoomVerb verb)
{
  if (llk_room_verb_is_for_host (verb))
    return (LlkRoomAnswer){ LLK_HTTP_FORBIDDEN, N_ ("Only the host can do that") };
  if (verb != LLK_ROOM_DO_LEAVE)
    return (LlkRoomAnswer){ LLK_HTTP_CONFLICT, N_ ("A watcher has no seat, and can only leave") };
  guest->has_left = TRUE;
  wake_stream (guest, NULL);
  return (LlkRoomAnswer){ LLK_HTTP_OK };
}

void
llk_guest_act (LlkGuest *guest, const LlkRoomAction *action, LlkRequest *request)
{
  LlkServedRoom *room = guest->room;

  if (guest->is_watcher)
    {
      send_answer (request, act_as_watcher (guest, action->verb));
      return;
    }
  room->last_ticket++;
  g_hash_table_insert (room->waiting, g_memdup2 (&room->last_ticket, sizeof room->last_ticket), request);
  llk_room_runner_act (room->runner, guest->member, action, room->last_ticket);
}

static void
update_shared_event (LlkServedRoom *room, guint64 since)
{
  const gint64 now_ms = llk_server_get_time_ms ();
  g_autofree char *line = NULL;

  if (since > 0 && room->shared.since == since && room->shared.revision == get_state (room)->revision
      && now_ms - room->shared.written_ms < SHARED_EVENT_MS)
    return;
  line = llk_room_runner_write_state (room->runner, since);
  g_clear_pointer (&room->shared.event, g_bytes_unref);
  room->shared.event = llk_event_new (line);
  room->shared.since = since;
  room->shared.revision = get_state (room)->revision;
  room->shared.written_ms = now_ms;
}

static GBytes *
get_next_event (gpointer data, gboolean *has_ended)
{
  LlkGuest *guest = data;
  LlkServedRoom *room = guest->room;

  /* A stream's last state is the first that was written after its guest went. */
  if (guest->has_last_state || guest->revision == get_state (room)->revision)
    {
      *has_ended = has_gone (guest) || get_state (room)->is_closed;
      return NULL;
    }
  update_shared_event (room, guest->revision);
  guest->revision = room->shared.revision;
  guest->has_last_state = has_gone (guest);
  return g_bytes_ref (room->shared.event);
}

static void
set_connected (const LlkGuest *guest, gboolean is_connected)
{
  if (llk_guest_get_seat (guest) != 0)
    llk_room_runner_set_connected (guest->room->runner, guest->member, is_connected);
}

static void
on_stream_closed (gpointer data)
{
  LlkGuest *guest = data;

  guest->stream = NULL;
  set_connected (guest, FALSE);
}

void
llk_guest_open_stream (LlkGuest *guest, LlkRequest *request)
{
  static const LlkEventSource source = { get_next_event, on_stream_closed };

  if (guest->stream != NULL)
    llk_event_sender_end (guest->stream);
  guest->stream = llk_event_sender_new (request, &source, guest);
  guest->revision = 0;
  set_connected (guest, TRUE);
}
