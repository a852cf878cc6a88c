#pragma once

#include "room/llk-room-action.h"

/* One seat's way to its room, which runs in this process or on a server. */
typedef struct _LlkRoomConnection LlkRoomConnection;

/* The listener is called from the main loop, never from within a call of the connection. It must not free the
 * connection. Texts for the player are translated, bounded and valid UTF-8. */
typedef struct
{
  /* Comes before the first state. @token is NULL for a room in this process. */
  void (*seated) (gpointer data, int seat, const char *token);

  /* A line of JSON, not yet checked. @is_whole marks the first of a stream, which also ends an interruption.
   */
  void (*state) (gpointer data, const char *line, gboolean is_whole);

  /* Once for each action that was sent, unless the connection ends first. @refusal is NULL if it was done. */
  void (*answered) (gpointer data, gint64 seq, const char *refusal);

  /* The stream of states has broken, and the connection is trying to mend it. */
  void (*interrupted) (gpointer data);

  /* The last call. With @may_return the seat may still exist, though the room cannot be reached. */
  void (*ended) (gpointer data, const char *reason, gboolean may_return);
} LlkRoomConnectionListener;

typedef struct
{
  /* @action has a number, higher than any before it. It is sent again until it is answered. */
  void (*send) (LlkRoomConnection *self, const LlkRoomAction *action);

  /* With @leaves, it gives the seat up on its way out. */
  void (*free) (LlkRoomConnection *self, gboolean leaves);
} LlkRoomConnectionClass;

/* Each kind's own struct starts with this. */
struct _LlkRoomConnection
{
  const LlkRoomConnectionClass *klass;
  const LlkRoomConnectionListener *listener;
  gpointer data;
};
