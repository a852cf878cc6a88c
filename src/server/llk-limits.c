#include "server/llk-limits.h"

#include <sys/resource.h>

#define CLOSING_CONNECTIONS 32
#define OTHER_FILES 32
#define MILLION 1000000
#define DAY_SECONDS (24 * 60 * 60)
#define ACTION_BURST_SECONDS 2

typedef struct
{
  const char *name;
  const char *unit;
  const char *help;
  glong offset; /* of an int in LlkLimits */
  int least;
  int most;
} Option;

#define AT(member) G_STRUCT_OFFSET (LlkLimits, member)

static const Option options[] = {
  { "max-rooms", "N", "Hold at most N rooms", AT (max_rooms), 1, MILLION },
  { "max-rooms-per-address", "N", "Hold at most N rooms made from one address", AT (rooms_per_address.most),
    1, MILLION },
  { "max-watchers", "N", "Let at most N watch a room", AT (max_watchers), 0, 1000 },
  { "max-connections", "N", "Hold at most N connections", AT (max_connections), 1, MILLION },
  { "max-connections-per-address", "N", "Hold at most N connections from one address",
    AT (connections_per_address.most), 1, MILLION },
  { "max-header-size", "BYTES", "Refuse longer headers", AT (max_header_size), 1024, 65536 },
  { "max-action-rate", "N", "Take N actions a second from a seat, and twice that at once",
    AT (actions.per_second), 1, 1000 },
  { "max-new-rooms", "N", "Let an address ask for N rooms at once", AT (new_rooms.burst), 1, MILLION },
  { "max-wrong-codes", "N", "Let an address try N wrong codes at once", AT (wrong_codes.burst), 1, MILLION },
  { "request-timeout", "SECONDS", "Close a connection whose request takes longer", AT (request_timeout), 1,
    DAY_SECONDS },
  { "idle-timeout", "SECONDS", "Close a connection that is unused for longer", AT (idle_timeout), 1,
    DAY_SECONDS },
  { "send-timeout", "SECONDS", "Close a connection whose output waits for longer", AT (send_timeout), 1,
    DAY_SECONDS },
  { "room-timeout", "SECONDS", "End a room that is unused for so long", AT (room_timeout), 1,
    365 * DAY_SECONDS },
};

LlkLimits
llk_limits_default (void)
{
  return (LlkLimits){
    .max_rooms = 5000,
    .max_watchers = 64,
    .max_connections = 16000,
    .max_header_size = 8192,
    .rooms_per_address = { .most = 500, .spares_own_address = TRUE },
    .connections_per_address = { .most = 512, .spares_own_address = TRUE },
    .actions = { .burst = 40, .per_second = 20 },
    .new_rooms = { .burst = 1200, .per_second = 5 },
    .wrong_codes = { .burst = 200, .per_second = 2 },
    .request_timeout = 10,
    .idle_timeout = 60,
    .send_timeout = 30,
    .room_timeout = 600,
  };
}

/* GOption calls this only with a name from the table, after its dashes. */
static const Option *
find_option (const char *name)
{
  const Option *option = options;

  while (!g_str_equal (option->name, name + strlen ("--")))
    option++;
  return option;
}

static gboolean
read_option (const char *name, const char *text, gpointer data, GError **error)
{
  const Option *option = find_option (name);
  LlkLimits *limits = data;
  gint64 value;

  if (!g_ascii_string_to_signed (text, 10, option->least, option->most, &value, NULL))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   "“%s” is not a number from %d to %d, which %s needs.", text, option->least, option->most,
                   name);
      return FALSE;
    }
  G_STRUCT_MEMBER (int, limits, option->offset) = (int) value;
  limits->actions.burst = ACTION_BURST_SECONDS * limits->actions.per_second;

  /* A limit that the operator has chosen holds for everyone. */
  if (option->offset == AT (rooms_per_address.most))
    limits->rooms_per_address.spares_own_address = FALSE;
  if (option->offset == AT (connections_per_address.most))
    limits->connections_per_address.spares_own_address = FALSE;
  return TRUE;
}

void
llk_limits_add_options (LlkLimits *limits, GOptionContext *context)
{
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, limits, NULL);

  for (const Option *option = options; option < options + G_N_ELEMENTS (options); option++)
    {
      g_autofree char *help =
          g_strdup_printf ("%s (%d by default)", option->help, G_STRUCT_MEMBER (int, limits, option->offset));
      const GOptionEntry entries[] = {
        { option->name, 0, 0, G_OPTION_ARG_CALLBACK, G_GNUC_EXTENSION (gpointer) read_option,
          g_intern_string (help), option->unit },
        { NULL },
      };

      g_option_group_add_entries (group, entries);
    }
  g_option_context_set_main_group (context, group);
}

int
llk_limits_count_sockets (const LlkLimits *limits)
{
  return limits->max_connections + LLK_SPARE_CONNECTIONS + CLOSING_CONNECTIONS;
}

gboolean
llk_limits_reserve_files (LlkLimits *limits)
{
  const int needed = llk_limits_count_sockets (limits) + OTHER_FILES;
  struct rlimit files;
  struct rlimit raised;

  if (getrlimit (RLIMIT_NOFILE, &files) != 0 || files.rlim_cur >= (rlim_t) needed)
    return TRUE;
  raised = (struct rlimit){ MIN ((rlim_t) needed, files.rlim_max), files.rlim_max };
  if (setrlimit (RLIMIT_NOFILE, &raised) == 0)
    files = raised;
  limits->max_connections = MAX (1, limits->max_connections - (needed - (int) files.rlim_cur));
  return files.rlim_cur == (rlim_t) needed;
}
