#pragma once

#include <glib.h>

/* lianliankan-server as a child process with one room. It ends when this is freed, or when this process dies.
 */
typedef struct _LlkRoomServer LlkRoomServer;

/* The listener is called from the main loop, never from within llk_room_server_start(). */
typedef struct
{
  void (*opened) (gpointer data, const char *url);

  /* It could not start, or has stopped. @reason is a translated sentence. This is the last call. */
  void (*ended) (gpointer data, const char *reason);
} LlkRoomServerListener;

LlkRoomServer *llk_room_server_start (const LlkRoomServerListener *listener, gpointer data);
void llk_room_server_free (LlkRoomServer *self);
