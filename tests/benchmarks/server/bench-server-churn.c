/* Lets rooms come and go, waits until the server has ended them, and compares its memory and descriptors with
 * those at its start: bench-server-churn [OPTION…] SERVER
 *
 * It fails if a descriptor or a room is left. */

#include "llk-load-connection.h"
#include "llk-load-game.h"
#include "llk-load-process.h"

#include <stdio.h>

#define MAX_SECONDS 7200
#define MAX_ROOMS_A_SECOND 50
#define MAX_OPEN_ROOMS 1000
#define MEAN_STAY_SECONDS 60
#define LINKS_A_ROOM 2 /* a second */
#define MAX_KEPT_MB 5
#define RECLAIM_SECONDS 20 /* after the last room's timeout */
#define REPORT_SECONDS 120
#define STEPS_A_SECOND 100
#define STEP_US (G_USEC_PER_SEC / STEPS_A_SECOND)

static int n_seconds = 1800;
static int rooms_a_second = 5;
static int room_timeout = LLK_LOAD_ROOM_TIMEOUT;

typedef struct
{
  LlkLoadProcess server;
  LlkLoadTally tally;
  GPtrArray *games;
  GPtrArray *leaving; /* games whose seats wait for their answers to `leave` */
  GPtrArray *codes;   /* of the rooms that were given up */
  int n_made;
  gint64 start_us;
} Churn;

typedef struct
{
  double resident;
  double anonymous;
  int n_descriptors;
} Use;

static void
poll_until (gint64 until_us)
{
  do
    llk_load_connections_poll (until_us);
  while (g_get_monotonic_time () < until_us);
}

static void
let_pass (int seconds)
{
  poll_until (g_get_monotonic_time () + (gint64) seconds * G_USEC_PER_SEC);
}

static Use
report (const Churn *churn, const char *when)
{
  const Use use = { llk_load_process_get_megabytes (&churn->server, "VmRSS"),
                    llk_load_process_get_megabytes (&churn->server, "RssAnon"),
                    llk_load_process_count_descriptors (&churn->server) };

  printf ("%-10s %7.0f %10d %10u %9d %11.1f %12.1f %11d\n", when,
          (double) (g_get_monotonic_time () - churn->start_us) / G_USEC_PER_SEC, churn->n_made,
          churn->games->len, churn->tally.n_links_seen, use.resident, use.anonymous, use.n_descriptors);
  (void) fflush (stdout);
  return use;
}

/* A third of the parties leave, a third close their connections, and a third have them reset. */
static void
give_up (Churn *churn, guint index)
{
  LlkLoadGame *game = g_ptr_array_steal_index_fast (churn->games, index);
  LlkLoadParty *party = llk_load_game_get_party (game);
  const int way = g_random_int_range (0, 3);

  if (llk_load_party_get_code (party) != NULL)
    g_ptr_array_add (churn->codes, g_strdup (llk_load_party_get_code (party)));
  if (way == 0 && llk_load_party_is_free (party))
    {
      llk_load_game_leave (game);
      g_ptr_array_add (churn->leaving, game);
      return;
    }
  /* Some are cut off in the middle of an action. */
  llk_load_game_move (game, g_random_boolean () ? LLK_LOAD_LINK : LLK_LOAD_PROP, 0);
  if (way == 1)
    llk_load_party_break (party);
  llk_load_game_free (game);
}

static gboolean
happens (double per_second)
{
  return g_random_double () * STEPS_A_SECOND < per_second;
}

static void
step (Churn *churn)
{
  for (guint i = churn->leaving->len; i-- > 0;)
    if (llk_load_party_is_free (llk_load_game_get_party (churn->leaving->pdata[i])))
      g_ptr_array_remove_index_fast (churn->leaving, i);
  if (happens (rooms_a_second) && churn->games->len < MAX_OPEN_ROOMS)
    g_ptr_array_add (churn->games, llk_load_game_new (churn->server.port, churn->n_made++, &churn->tally));
  for (guint i = churn->games->len; i-- > 0;)
    if (happens (1.0 / MEAN_STAY_SECONDS))
      give_up (churn, i);
    else if (happens (LINKS_A_ROOM))
      llk_load_game_move (churn->games->pdata[i], LLK_LOAD_LINK, 0);
    else if (happens ((double) LINKS_A_ROOM / LLK_LOAD_LINKS_A_PROP))
      llk_load_game_move (churn->games->pdata[i], LLK_LOAD_PROP, 0);
}

static void
play (Churn *churn)
{
  for (int i = 1; i <= n_seconds * STEPS_A_SECOND; i++)
    {
      step (churn);
      poll_until (churn->start_us + (gint64) i * STEP_US);
      if (i % (REPORT_SECONDS * STEPS_A_SECOND) == 0 || i == n_seconds * STEPS_A_SECOND)
        report (churn, "playing");
    }
  while (churn->games->len > 0)
    give_up (churn, 0);
  let_pass (1);
  g_ptr_array_set_size (churn->leaving, 0);
}

static void
keep_status (gpointer data, int status, const char *text, gsize length)
{
  *(int *) data = status;
}

/* Each asks from an address of its own, since wrong codes are limited. */
static int
count_rooms_left (const Churn *churn)
{
  int count = 0;

  for (guint i = 0; i < churn->codes->len; i++)
    {
      g_autofree char *path = g_strconcat ("/r/", churn->codes->pdata[i], NULL);
      const gint64 deadline_us = g_get_monotonic_time () + (gint64) 10 * G_USEC_PER_SEC;
      int status = 0;
      LlkLoadConnection *connection =
          llk_load_connection_new (churn->server.port, (int) i, keep_status, &status);

      llk_load_connection_send (connection, path, NULL, NULL);
      while (status == 0 && g_get_monotonic_time () < deadline_us)
        llk_load_connections_poll (deadline_us);
      llk_load_connection_free (connection);
      if (status != 200 && status != 404)
        g_error ("Asking for a room got %d", status);
      count += status == 200;
    }
  return count;
}

static gboolean
run (const char *program)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new ();
  g_autoptr (GPtrArray) leaving = g_ptr_array_new_with_free_func ((GDestroyNotify) llk_load_game_free);
  g_autoptr (GPtrArray) codes = g_ptr_array_new_with_free_func (g_free);
  Churn churn = { .games = games, .leaving = leaving, .codes = codes };
  Use first, last;
  int n_left;

  churn.server = llk_load_process_start_server (program, room_timeout);
  churn.start_us = g_get_monotonic_time ();
  printf ("%-10s %7s %10s %10s %9s %11s %12s %11s\n", "", "seconds", "rooms made", "in use", "links",
          "resident MB", "anonymous MB", "descriptors");
  first = report (&churn, "start");
  play (&churn);
  let_pass (1);
  report (&churn, "all gone");
  let_pass (room_timeout + RECLAIM_SECONDS);
  last = report (&churn, "end");
  n_left = count_rooms_left (&churn);
  printf ("\nagainst the start: %+.1f MB resident, %+.1f MB anonymous, %+d descriptors, %d rooms left\n",
          last.resident - first.resident, last.anonymous - first.anonymous,
          last.n_descriptors - first.n_descriptors, n_left);
  llk_load_process_stop (&churn.server);
  return n_left == 0 && last.n_descriptors == first.n_descriptors
         && last.anonymous - first.anonymous <= MAX_KEPT_MB;
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "seconds", 0, 0, G_OPTION_ARG_INT, &n_seconds, "In which rooms come and go, up to 7200 (1800)", "N" },
    { "rooms", 0, 0, G_OPTION_ARG_INT, &rooms_a_second, "New ones a second, up to 50 (5)", "N" },
    { "room-timeout", 0, 0, G_OPTION_ARG_INT, &room_timeout, "The server’s option, from 10 to 600 (600)",
      "N" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("SERVER");

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || argc != 2 || n_seconds < 1
      || n_seconds > MAX_SECONDS || rooms_a_second < 1 || rooms_a_second > MAX_ROOMS_A_SECOND
      || room_timeout < 10 || room_timeout > LLK_LOAD_ROOM_TIMEOUT)
    {
      g_printerr ("Run “%s --help” to see how it is used.\n", argv[0]);
      return 2;
    }
  g_random_set_seed (1);
  llk_load_process_prepare ();
  return run (argv[1]) ? 0 : 1;
}
