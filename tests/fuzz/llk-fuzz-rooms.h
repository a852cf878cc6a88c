#pragma once

#include "room/client/llk-room-mirror.h"

#include <gio/gio.h>

/* The readers of rooms' messages, and what they share. */

/* A script of requests to a real server. llk-fuzz-requests.c describes it. */
gboolean llk_fuzz_read_requests (GBytes *bytes, GError **error);

/* One state on each line, for the window's copy of a room. */
gboolean llk_fuzz_read_states (GBytes *bytes, GError **error);

/* The body of a stream of events, through a socket, libsoup and the window's reader. */
gboolean llk_fuzz_read_event_stream (GBytes *bytes, GError **error);

/* A mirror that checks each change that it reports. */
LlkRoomMirror *llk_fuzz_new_mirror (void);

/* Finds a link that @seat can make on the board that @mirror shows. */
gboolean llk_fuzz_find_link (const LlkRoomMirror *mirror, int seat, int tiles[2]);

/* Listens on a free port of 127.0.0.1. */
GSocket *llk_fuzz_listen (void);

/* Closes and frees @socket so that its port is free at once. */
void llk_fuzz_drop_socket (GSocket *socket);

/* Moves the process's monotonic clock forward. */
void llk_fuzz_let_pass (gint64 ms);

/* Runs the main context until nothing is ready, and no room waits for a thread. */
void llk_fuzz_settle (void);
