/* The least that libmicrohttpd needs to carry a room's messages: relay [BATCH_MS]
 *
 * It has the server's requests, headers and heartbeats, but no game, JSON, GLib or checks. An action goes to
 * the room's streams, padded to the length that its token gives as a number. With BATCH_MS, it resumes
 * streams only that often, as the server does under load. */

#include <arpa/inet.h>
#include <microhttpd.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define MAX_ROOMS 2048
#define SEATS 4
#define CONNECTION_MEMORY (12 * 1024) /* the server's */
#define HEARTBEAT ": heartbeat\n\n"
#define TICK_MS 100
#define TICKS_PER_HEARTBEAT 50

typedef struct Stream
{
  struct MHD_Connection *connection;
  bool is_suspended;
  struct Stream *next_woken;
  char *unsent;
  size_t n_unsent;
} Stream;

typedef struct
{
  Stream streams[SEATS];
  int n_streams;
} Room;

typedef struct
{
  char text[128];
  size_t length;
} Body;

static Room rooms[MAX_ROOMS];
static int n_rooms;
static Stream *woken;

static void
send_to_stream (Stream *stream, const char *text, size_t length)
{
  char *unsent = realloc (stream->unsent, stream->n_unsent + length);

  if (unsent == NULL)
    abort ();
  memcpy (unsent + stream->n_unsent, text, length);
  stream->unsent = unsent;
  stream->n_unsent += length;
  if (!stream->is_suspended)
    return;
  stream->is_suspended = false;
  stream->next_woken = woken;
  woken = stream;
}

static void
send_to_room (Room *room, const char *text, size_t length)
{
  for (int i = 0; i < room->n_streams; i++)
    send_to_stream (&room->streams[i], text, length);
}

static ssize_t
read_stream (void *data, uint64_t position, char *buffer, size_t size)
{
  Stream *stream = data;

  if (stream->n_unsent == 0)
    {
      stream->is_suspended = true;
      MHD_suspend_connection (stream->connection);
      return 0;
    }
  if (size > stream->n_unsent)
    size = stream->n_unsent;
  memcpy (buffer, stream->unsent, size);
  stream->n_unsent -= size;
  memmove (stream->unsent, stream->unsent + size, stream->n_unsent);
  return (ssize_t) size;
}

static enum MHD_Result
respond (struct MHD_Connection *connection, unsigned status, const char *type, struct MHD_Response *response)
{
  enum MHD_Result result;

  MHD_add_response_header (response, "Cache-Control", "no-store");
  MHD_add_response_header (response, "X-Content-Type-Options", "nosniff");
  MHD_add_response_header (response, "Cross-Origin-Resource-Policy", "same-origin");
  MHD_add_response_header (response, "X-Frame-Options", "DENY");
  MHD_add_response_header (response, "Content-Type", type);
  result = MHD_queue_response (connection, status, response);
  MHD_destroy_response (response);
  return result;
}

static enum MHD_Result
answer (struct MHD_Connection *connection, unsigned status, const char *text)
{
  return respond (connection, status, "application/json",
                  MHD_create_response_from_buffer (strlen (text), (void *) text, MHD_RESPMEM_MUST_COPY));
}

static enum MHD_Result
make_room (struct MHD_Connection *connection)
{
  char text[32];

  if (n_rooms == MAX_ROOMS)
    return MHD_NO;
  (void) snprintf (text, sizeof text, "{\"room\":\"%08d\"}", n_rooms++);
  return answer (connection, MHD_HTTP_CREATED, text);
}

static enum MHD_Result
open_stream (struct MHD_Connection *connection, Room *room)
{
  Stream *stream = &room->streams[room->n_streams];

  if (room->n_streams == SEATS)
    return MHD_NO;
  room->n_streams++;
  stream->connection = connection;
  send_to_stream (stream, "data: {}\n\n", strlen ("data: {}\n\n"));
  return respond (connection, MHD_HTTP_OK, "text/event-stream",
                  MHD_create_response_from_callback (MHD_SIZE_UNKNOWN, 1024, read_stream, stream, NULL));
}

static enum MHD_Result
act (struct MHD_Connection *connection, Room *room, const Body *body)
{
  static char line[16 * 1024] = "data: ";
  const size_t start = strlen ("data: ");
  const char *header = MHD_lookup_connection_value (connection, MHD_HEADER_KIND, "Authorization");
  const size_t length = header != NULL ? strtoul (header + strcspn (header, " "), NULL, 10) : 0;

  if (length < start + body->length || length > sizeof line - 2)
    return MHD_NO;
  memset (line + start, ' ', length - start);
  memcpy (line + start, body->text, body->length);
  line[length] = line[length + 1] = '\n';
  send_to_room (room, line, length + 2);
  return answer (connection, MHD_HTTP_OK, "{}");
}

static enum MHD_Result
route (struct MHD_Connection *connection, const char *path, const Body *body)
{
  unsigned long number;
  char *rest;

  if (strncmp (path, "/r/", 3) != 0)
    return make_room (connection);
  number = strtoul (path + 3, &rest, 10);
  if (number >= (unsigned long) n_rooms)
    return MHD_NO;
  if (strcmp (rest, "/actions") == 0)
    return act (connection, &rooms[number], body);
  if (strcmp (rest, "/events") == 0)
    return open_stream (connection, &rooms[number]);
  return answer (connection, MHD_HTTP_CREATED, "{\"token\":\"0\"}");
}

static enum MHD_Result
on_request (void *data, struct MHD_Connection *connection, const char *path, const char *method,
            const char *version, const char *bytes, size_t *n_bytes, void **context)
{
  Body *body = *context;

  if (body == NULL)
    {
      *context = calloc (1, sizeof (Body));
      return MHD_YES;
    }
  if (*n_bytes == 0)
    return route (connection, path, body);
  if (*n_bytes > sizeof body->text - body->length)
    return MHD_NO;
  memcpy (body->text + body->length, bytes, *n_bytes);
  body->length += *n_bytes;
  *n_bytes = 0;
  return MHD_YES;
}

static void
on_completed (void *data, struct MHD_Connection *connection, void **context,
              enum MHD_RequestTerminationCode reason)
{
  free (*context);
}

static long
get_time_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void
send_heartbeats (void)
{
  static int n_ticks;

  for (int i = n_ticks++ % TICKS_PER_HEARTBEAT; i < n_rooms; i += TICKS_PER_HEARTBEAT)
    send_to_room (&rooms[i], HEARTBEAT, strlen (HEARTBEAT));
}

static void
serve (struct MHD_Daemon *daemon, long batch_ms)
{
  struct pollfd any = { MHD_get_daemon_info (daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN };
  long tick_ms = get_time_ms ();
  long resume_ms = 0;

  for (;;)
    {
      const long now_ms = get_time_ms ();
      MHD_UNSIGNED_LONG_LONG daemon_wait_ms;
      long wait_ms;

      for (; tick_ms <= now_ms; tick_ms += TICK_MS)
        send_heartbeats ();
      if (woken != NULL && now_ms >= resume_ms)
        {
          for (; woken != NULL; woken = woken->next_woken)
            MHD_resume_connection (woken->connection);
          resume_ms = now_ms + batch_ms;
        }
      MHD_run (daemon);
      wait_ms = (woken != NULL ? resume_ms : tick_ms) - now_ms;
      if (wait_ms > 0 && (MHD_get_timeout (daemon, &daemon_wait_ms) == MHD_NO || daemon_wait_ms > 0))
        (void) poll (&any, 1, (int) wait_ms);
    }
}

static void
quit (int signal)
{
  _exit (EXIT_SUCCESS);
}

int
main (int argc, char **argv)
{
  struct sockaddr_in address = { AF_INET, 0, { htonl (INADDR_LOOPBACK) } };
  struct MHD_Daemon *daemon = MHD_start_daemon (
      MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request, NULL, MHD_OPTION_SOCK_ADDR,
      &address, MHD_OPTION_CONNECTION_LIMIT, (unsigned) (2 * SEATS * MAX_ROOMS),
      MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t) CONNECTION_MEMORY, MHD_OPTION_NOTIFY_COMPLETED,
      on_completed, NULL, MHD_OPTION_END);

  if (daemon == NULL)
    return EXIT_FAILURE;
  (void) signal (SIGTERM, quit);
  printf ("listening: http://127.0.0.1:%u\n", MHD_get_daemon_info (daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
  (void) fflush (stdout);
  serve (daemon, argc > 1 ? atol (argv[1]) : 0);
}
