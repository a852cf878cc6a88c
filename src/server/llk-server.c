#include "config.h"

#include "core/llk-deal-code.h"
#include "server/llk-proxy.h"
#include "server/llk-routes.h"
#include "server/llk-server-time.h"
#include "server/llk-socket.h"

#include <errno.h>
#include <glib-unix.h>
#include <locale.h>
#include <malloc.h>
#include <stdio.h>

#define PROGRAM "lianliankan-server"
#define DEFAULT_ADDRESS "127.0.0.1"
#define DEFAULT_PORT 7746
#define TICK_MS 1000
#define TICKS_PER_TRIM 10
#define FLUSH_MS 1000

enum
{
  STATUS_DONE = 0,
  STATUS_FAILED = 1,
  STATUS_BAD_OPTIONS = 2,
  STATUS_PORT_IN_USE = 3,
};

typedef struct
{
  GInetSocketAddress *address;
  GStrv host_names;
  GPtrArray *proxies; /* of GInetAddress */
  LlkLimits limits;
  char shard;
  gboolean has_one_room;
  gboolean wants_version;
} Options;

static void
options_clear (Options *options)
{
  g_clear_object (&options->address);
  g_strfreev (options->host_names);
  g_clear_pointer (&options->proxies, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
refuse (GError **error, const char *text, const char *reason)
{
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "“%s” %s", text, reason);
  return FALSE;
}

/* Either text is NULL if its option was not given. */
static gboolean
read_address (const char *host, const char *port_text, Options *options, GError **error)
{
  guint64 port = DEFAULT_PORT;

  if (port_text != NULL && !g_ascii_string_to_unsigned (port_text, 10, 0, G_MAXUINT16, &port, NULL))
    return refuse (error, port_text, "is not a number from 0 to 65535, which --port needs.");
  if (host == NULL || g_str_equal (host, "localhost"))
    host = DEFAULT_ADDRESS;
  options->address = (GInetSocketAddress *) g_inet_socket_address_new_from_string (host, (guint) port);
  if (options->address == NULL)
    return refuse (error, host, "is not an IPv4 or IPv6 address, which --listen needs.");
  return TRUE;
}

static gboolean
read_shard (const char *text, Options *options, GError **error)
{
  if (text == NULL)
    return TRUE;
  options->shard = g_ascii_toupper (text[0]);
  if (strlen (text) != 1 || strchr (LLK_CODE_ALPHABET, options->shard) == NULL)
    return refuse (error, text, "is not one character of " LLK_CODE_ALPHABET ", which --shard needs.");
  return TRUE;
}

static gboolean
read_proxies (char **texts, Options *options, GError **error)
{
  options->proxies = g_ptr_array_new_with_free_func (g_object_unref);
  for (gsize i = 0; texts != NULL && texts[i] != NULL; i++)
    {
      GInetAddress *address = llk_proxy_parse_address (texts[i]);

      if (address == NULL)
        return refuse (error, texts[i], "is not an IPv4 or IPv6 address, which --proxy needs.");
      g_ptr_array_add (options->proxies, address);
    }
  return TRUE;
}

static gboolean
read_options (char **argv, Options *options, GError **error)
{
  g_autofree char *host = NULL;
  g_autofree char *port = NULL;
  g_autofree char *shard = NULL;
  g_auto (GStrv) proxies = NULL;
  const GOptionEntry entries[] = {
    { "listen", 0, 0, G_OPTION_ARG_STRING, &host, "Listen on this address (" DEFAULT_ADDRESS " by default)",
      "ADDRESS" },
    { "port", 0, 0, G_OPTION_ARG_STRING, &port,
      "Listen on this port (" G_STRINGIFY (DEFAULT_PORT) " by default; 0 takes a free one)", "N" },
    { "shard", 0, 0, G_OPTION_ARG_STRING, &shard, "Start every room’s code with this letter", "LETTER" },
    { "host-name", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->host_names,
      "Accept this name in the Host header; may be repeated", "NAME" },
    { "proxy", 0, 0, G_OPTION_ARG_STRING_ARRAY, &proxies,
      "Believe X-Forwarded-For from this address; may be repeated", "ADDRESS" },
    { "one-room", 0, 0, G_OPTION_ARG_NONE, &options->has_one_room,
      "Serve one room, until standard input ends", NULL },
    { "version", 0, 0, G_OPTION_ARG_NONE, &options->wants_version, "Print the version", NULL },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) arguments = g_strdupv (argv);

  g_option_context_set_summary (context, "Serves live rooms of Lianliankan over HTTP.");
  options->limits = llk_limits_default ();
  llk_limits_add_options (&options->limits, context);
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse_strv (context, &arguments, error))
    return FALSE;
  if (g_strv_length (arguments) > 1)
    return refuse (error, arguments[1], "is not an option.");
  return read_address (host, port, options, error) && read_shard (shard, options, error)
         && read_proxies (proxies, options, error);
}

/* The default is only a ceiling, so a system that allows less is not worth a message. */
static void
reserve_files (LlkLimits *limits)
{
  const gboolean is_default = limits->max_connections == llk_limits_default ().max_connections;

  if (!llk_limits_reserve_files (limits) && !is_default)
    g_printerr (PROGRAM ": The limit on open files allows only %d connections. Raise it with “ulimit -n”.\n",
                limits->max_connections);
}

/* The operator's names, and the bound address, which for a wildcard is no connection's own. */
static GStrv
list_host_names (const Options *options)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autofree char *bound = g_inet_address_to_string (g_inet_socket_address_get_address (options->address));

  g_strv_builder_add (names, bound);
  if (options->host_names != NULL)
    g_strv_builder_addv (names, (const char **) options->host_names);
  return g_strv_builder_end (names);
}

static gboolean
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_CONTINUE;
}

static gboolean
set_flag_at_end_of_file (int fd, GIOCondition condition, gpointer flag)
{
  char ignored[256];
  const gssize length = read (fd, ignored, sizeof ignored);

  if (length > 0 || (length < 0 && (errno == EINTR || errno == EAGAIN)))
    return G_SOURCE_CONTINUE;
  set_flag (flag);
  return G_SOURCE_REMOVE;
}

typedef struct
{
  LlkRoomTable *table;
  LlkRoutes *routes;
  LlkHttp *http;
  guint n_ticks;
} Ticked;

/* By itself, glibc gives back only the end of its heap, which one live block can hold on to. */
static void
give_memory_back (LlkRoutes *routes)
{
  llk_routes_prune (routes, llk_server_get_time_ms ());
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}

static gboolean
tick (gpointer data)
{
  Ticked *ticked = data;

  llk_http_tick (ticked->http);
  llk_room_table_tick (ticked->table, llk_server_get_time_ms ());
  ticked->n_ticks++;
  if (ticked->n_ticks % TICKS_PER_TRIM == 0)
    give_memory_back (ticked->routes);
  return G_SOURCE_CONTINUE;
}

static void
announce (GSocket *listener, const char *code)
{
  g_autofree char *url = llk_socket_get_url (listener);

  printf ("listening: %s\n", url);
  if (code != NULL)
    printf ("room: %s\n", code);
  (void) fflush (stdout);
}

static void
flush (const LlkHttp *http)
{
  gboolean is_late = FALSE;
  const guint timeout = g_timeout_add (FLUSH_MS, set_flag, &is_late);

  while (llk_http_is_sending (http) && !is_late)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (timeout);
}

static gboolean
serve (const Options *options, GError **error)
{
  /* Its sources stay until the process ends, so that a second signal cannot cut the last states short. */
  static gboolean must_stop;

  g_auto (GStrv) names = list_host_names (options);
  g_autoptr (LlkRoomTable) table = llk_room_table_new (options->shard, &options->limits);
  g_autoptr (LlkRoutes) routes =
      llk_routes_new (table, &options->limits, (const char *const *) names, !options->has_one_room);
  g_autoptr (GSocket) listener = llk_socket_listen (G_SOCKET_ADDRESS (options->address), error);
  Ticked ticked = { table, routes };
  LlkHttp *http;
  const char *code = NULL;
  guint ticker;

  if (listener == NULL)
    return FALSE;
  http = llk_http_new (listener, &options->limits, options->proxies, llk_routes_handle, routes, error);
  if (http == NULL)
    return FALSE;
  g_unix_signal_add (SIGTERM, set_flag, &must_stop);
  g_unix_signal_add (SIGINT, set_flag, &must_stop);
  if (options->has_one_room)
    {
      code = llk_room_table_add_permanent (table, llk_server_get_time_ms ());
      g_unix_fd_add (STDIN_FILENO, G_IO_IN | G_IO_HUP | G_IO_ERR, set_flag_at_end_of_file, &must_stop);
    }
  announce (listener, code);

  ticked.http = http;
  ticker = g_timeout_add (TICK_MS, tick, &ticked);
  while (!must_stop)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (ticker);

  llk_room_table_close (table);
  flush (http);
  llk_http_free (http);
  return TRUE;
}

static int
report_failure (const Options *options, const GError *error)
{
  g_autofree char *place = g_socket_connectable_to_string (G_SOCKET_CONNECTABLE (options->address));

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE))
    {
      /* A window tries another port. */
      if (!options->has_one_room)
        g_printerr (PROGRAM ": Cannot listen on %s: the port is in use. Choose another with --port.\n",
                    place);
      return STATUS_PORT_IN_USE;
    }
  g_printerr (PROGRAM ": Cannot listen on %s: %s\n", place, error->message);
  return STATUS_FAILED;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_auto (Options) options = { 0 };

  /* Only the character set is chosen, so messages stay in English. */
  (void) setlocale (LC_CTYPE, "C.UTF-8");
  (void) signal (SIGPIPE, SIG_IGN);
  g_set_prgname (PROGRAM);
#ifdef __GLIBC__
  /* malloc_trim() leaves the end of each further thread's own heap alone. */
  mallopt (M_ARENA_MAX, 1);
#endif

  if (!read_options (argv, &options, &error))
    {
      g_printerr (PROGRAM ": %s\nRun “" PROGRAM " --help” to see how it is used.\n", error->message);
      return STATUS_BAD_OPTIONS;
    }
  if (options.wants_version)
    {
      g_print (PROGRAM " " LLK_VERSION "\n");
      return STATUS_DONE;
    }
  reserve_files (&options.limits);
  if (!serve (&options, &error))
    return report_failure (&options, error);
  return STATUS_DONE;
}
