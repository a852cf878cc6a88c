#include "llk-load-connection.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <unistd.h>

#define FIRST_CLIENT_ADDRESS 0x7f010001 /* 127.1.0.1 */
#define N_CLIENT_ADDRESSES 0x100000
#define EVENTS_AT_ONCE 64

struct _LlkLoadConnection
{
  int fd; /* or -1 */
  guint16 port;
  int client;
  LlkLoadReceiver receive;
  gpointer data;
  gboolean is_waiting; /* for an answer */
  gboolean is_stream;
  GString *input;
  GString *lines; /* of a stream, without the chunks' frames */
};

static int
get_epoll (void)
{
  static int fd = -1;

  if (fd < 0)
    fd = epoll_create1 (EPOLL_CLOEXEC);
  return fd;
}

LlkLoadConnection *
llk_load_connection_new (guint16 port, int client, LlkLoadReceiver receive, gpointer data)
{
  LlkLoadConnection *connection = g_new (LlkLoadConnection, 1);

  *connection = (LlkLoadConnection){
    -1, port, client, receive, data, .input = g_string_new (NULL), .lines = g_string_new (NULL)
  };
  return connection;
}

void
llk_load_connection_free (LlkLoadConnection *connection)
{
  if (connection->fd >= 0)
    close (connection->fd);
  g_string_free (connection->input, TRUE);
  g_string_free (connection->lines, TRUE);
  g_free (connection);
}

void
llk_load_connection_break (LlkLoadConnection *connection)
{
  const struct linger at_once = { .l_onoff = 1 };

  if (connection->fd >= 0)
    g_assert_no_errno (setsockopt (connection->fd, SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once));
}

static void
open_socket (LlkLoadConnection *connection)
{
  const struct sockaddr_in from = {
    AF_INET, 0, { g_htonl (FIRST_CLIENT_ADDRESS + connection->client % N_CLIENT_ADDRESSES) }
  };
  const struct sockaddr_in to = { AF_INET, g_htons (connection->port), { g_htonl (INADDR_LOOPBACK) } };
  struct epoll_event event = { .events = EPOLLIN, .data.ptr = connection };
  const int fd = socket (AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const int on = 1;

  if (fd < 0)
    g_error ("No socket: %s. Raise the hard limit of open files", g_strerror (errno));
  g_assert_no_errno (setsockopt (fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on));
  g_assert_no_errno (setsockopt (fd, IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT, &on, sizeof on));
  g_assert_no_errno (bind (fd, (const struct sockaddr *) &from, sizeof from));
  g_assert_no_errno (connect (fd, (const struct sockaddr *) &to, sizeof to));
  g_assert_no_errno (epoll_ctl (get_epoll (), EPOLL_CTL_ADD, fd, &event));
  connection->fd = fd;
}

void
llk_load_connection_send (LlkLoadConnection *connection, const char *path, const char *token,
                          const char *body)
{
  g_autoptr (GString) request = g_string_sized_new (512);

  g_string_printf (request, "%s %s HTTP/1.1\r\nHost: 127.0.0.1:%u\r\n", body != NULL ? "POST" : "GET", path,
                   connection->port);
  if (token != NULL)
    g_string_append_printf (request, "Authorization: Bearer %s\r\n", token);
  if (body != NULL)
    g_string_append_printf (request, "Content-Type: application/json\r\nContent-Length: %zu\r\n\r\n%s",
                            strlen (body), body);
  else
    g_string_append (request, "\r\n");

  if (connection->fd < 0)
    open_socket (connection);
  connection->is_waiting = TRUE;
  if (send (connection->fd, request->str, request->len, MSG_NOSIGNAL) != (gssize) request->len)
    g_error ("A request was not sent: %s", g_strerror (errno));
}

static void
read_answer (LlkLoadConnection *connection)
{
  GString *input = connection->input;
  const char *body = strstr (input->str, "\r\n\r\n");
  const char *header;
  gsize length;

  if (body == NULL)
    return;
  body += 4;
  connection->is_stream = g_strstr_len (input->str, body - input->str, "Transfer-Encoding: chunked") != NULL;
  if (connection->is_stream)
    {
      connection->is_waiting = FALSE;
      g_string_erase (input, 0, body - input->str);
      return;
    }
  header = strstr (input->str, "Content-Length:");
  g_assert_nonnull (header);
  length = strtoul (header + strlen ("Content-Length:"), NULL, 10);
  if (strlen (body) < length)
    return;
  connection->is_waiting = FALSE;
  connection->receive (connection->data, atoi (input->str + strlen ("HTTP/1.1")), body, length);
  g_string_truncate (input, 0);
}

static void
read_chunks (LlkLoadConnection *connection)
{
  GString *input = connection->input;

  for (const char *end = strchr (input->str, '\n'); end != NULL; end = strchr (input->str, '\n'))
    {
      const gsize length = strtoul (input->str, NULL, 16);
      const gsize framed = end + 1 - input->str + length + strlen ("\r\n");

      if (input->len < framed)
        return;
      g_string_append_len (connection->lines, end + 1, (gssize) length);
      g_string_erase (input, 0, (gssize) framed);
    }
}

static void
read_lines (LlkLoadConnection *connection)
{
  char *line = connection->lines->str;

  for (char *end = strchr (line, '\n'); end != NULL; line = end + 1, end = strchr (line, '\n'))
    {
      *end = '\0';
      if (end > line)
        connection->receive (connection->data, 200, line, end - line);
    }
  g_string_erase (connection->lines, 0, line - connection->lines->str);
}

/* The server may close an idle connection, which the next request opens again. */
static void
read_socket (LlkLoadConnection *connection)
{
  char buffer[16 * 1024];
  const gssize length = recv (connection->fd, buffer, sizeof buffer, 0);

  if (length <= 0)
    {
      if (connection->is_waiting)
        g_error ("The server closed a connection without an answer");
      close (connection->fd);
      connection->fd = -1;
      return;
    }
  g_string_append_len (connection->input, buffer, length);
  if (!connection->is_stream)
    read_answer (connection);
  if (connection->is_stream)
    {
      read_chunks (connection);
      read_lines (connection);
    }
}

/* epoll_wait() counts in milliseconds, which would send the links in bunches. */
void
llk_load_connections_poll (gint64 until_us)
{
  const gint64 wait_us = MAX (0, until_us - g_get_monotonic_time ());
  const struct timespec timeout = { wait_us / G_USEC_PER_SEC, wait_us % G_USEC_PER_SEC * 1000 };
  struct pollfd any = { get_epoll (), POLLIN };
  struct epoll_event events[EVENTS_AT_ONCE];
  int count;

  if (ppoll (&any, 1, &timeout, NULL) <= 0)
    return;
  count = epoll_wait (get_epoll (), events, EVENTS_AT_ONCE, 0);
  for (int i = 0; i < count; i++)
    read_socket (events[i].data.ptr);
}
