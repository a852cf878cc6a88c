#include "model/room/llk-local-connection.h"

#include "room/llk-room-runner.h"

#include <glib/gi18n.h>

typedef struct
{
  gint64 seq;
  const char *refusal;
} Answer;

typedef struct
{
  LlkRoomConnection parent;
  LlkRoomRunner *runner;
  guint member;
  guint64 delivered; /* the revision of the last state, or 0 */
  GArray *answers;
  guint idle_id;
} Connection;

static gboolean
deliver (gpointer data)
{
  Connection *self = data;
  const LlkRoomConnectionListener *listener = self->parent.listener;
  const LlkRoom *room = llk_room_runner_get_room (self->runner);
  const guint64 since = self->delivered;
  g_autofree char *line = llk_room_runner_write_state (self->runner, since);
  g_autoptr (GArray) answers = self->answers;

  self->idle_id = 0;
  self->delivered = llk_room_get_state (room)->revision;
  self->answers = g_array_new (FALSE, FALSE, sizeof (Answer));

  if (since == 0)
    listener->seated (self->parent.data, llk_room_find_seat (room, self->member), NULL);
  listener->state (self->parent.data, line, since == 0);
  for (guint i = 0; i < answers->len; i++)
    {
      const Answer *answer = &g_array_index (answers, Answer, i);

      listener->answered (self->parent.data, answer->seq,
                          answer->refusal != NULL ? _ (answer->refusal) : NULL);
    }
  return G_SOURCE_REMOVE;
}

static void
on_changed (gpointer data)
{
  Connection *self = data;

  if (self->idle_id == 0)
    self->idle_id = g_idle_add_full (G_PRIORITY_DEFAULT, deliver, self, NULL);
}

static void
on_answered (gpointer data, guint64 ticket, LlkRoomAnswer answer)
{
  Connection *self = data;

  g_array_append_vals (self->answers, &(Answer){ (gint64) ticket, answer.refusal }, 1);
  on_changed (self);
}

static void
send_action (LlkRoomConnection *connection, const LlkRoomAction *action)
{
  Connection *self = (Connection *) connection;

  llk_room_runner_act (self->runner, self->member, action, action->seq);
}

static void
free_connection (LlkRoomConnection *connection, gboolean leaves)
{
  Connection *self = (Connection *) connection;

  llk_room_runner_free (self->runner);
  g_clear_handle_id (&self->idle_id, g_source_remove);
  g_array_unref (self->answers);
  g_free (self);
}

LlkRoomConnection *
llk_local_connection_new (const char *name, const LlkRoomConnectionListener *listener, gpointer data)
{
  static const LlkRoomConnectionClass klass = { send_action, free_connection };
  static const LlkRoomListener room_listener = { on_changed, on_answered };
  const LlkRoomSettings settings = llk_room_settings_default ();
  Connection *self = g_new0 (Connection, 1);

  self->parent = (LlkRoomConnection){ &klass, listener, data };
  self->answers = g_array_new (FALSE, FALSE, sizeof (Answer));
  self->runner = llk_room_runner_new (&settings, &room_listener, self);
  llk_room_runner_join (self->runner, name, &self->member);
  llk_room_runner_set_connected (self->runner, self->member, TRUE);
  return &self->parent;
}
