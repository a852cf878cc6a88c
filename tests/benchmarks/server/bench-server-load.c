/* Plays many rooms at once through lianliankan-server, and sends the same traffic through a bare relay:
 * bench-server-load [OPTION…] SERVER [RELAY]
 *
 * Without RELAY it makes only the first run, which suits a profiler. It fails if a link is lost. */

#include "../llk-bench.h"
#include "llk-load-connection.h"
#include "llk-load-game.h"
#include "llk-load-process.h"

#include <math.h>
#include <stdio.h>

#define MAX_ROOMS 1900 /* within the server's default limit of connections */
#define MAX_SECONDS 600
#define LINKS_A_ROUND (LLK_LOAD_SEATS * 42)
#define PARTIES_AT_ONCE 64 /* before the measurement */
#define LATE_US ((gint64) 10 * G_USEC_PER_SEC)
#define WARM_UP_US ((gint64) 200 * G_USEC_PER_SEC)
#define RETRY_US 1000
#define WARM_UP_GAP_US 20000 /* between a room's links, which keeps a seat within its burst of actions */
#define RELAY_BATCH_MS "5"

static int n_rooms = 1000;
static int n_seconds = 20;
static double links_a_room = 2;
static gboolean sends_selections;

typedef struct
{
  LlkLoadProcess process;
  LlkLoadTally tally;
  int n_rooms;
  int n_unsent; /* links that were due, but that no room was free to send */
  gint64 start_us;
  double start_seconds;
  double start_client_ms;
  double empty_megabytes;

  double cores; /* the share of one that the server took */
  double megabytes;
} Run;

static void
settle (const Run *run, int n_busy)
{
  if (!llk_load_tally_wait (&run->tally, n_busy))
    g_error ("%d rooms wait in vain for an answer or a state", run->tally.n_busy);
}

static void
begin_measuring (Run *run)
{
  settle (run, 0);
  run->tally = (LlkLoadTally){ .actions = g_array_new (FALSE, FALSE, sizeof (LlkLoadAction)),
                               .delays = g_array_new (FALSE, FALSE, sizeof (double)) };
  run->start_seconds = llk_load_process_get_seconds (&run->process);
  run->start_client_ms = llk_bench_now ();
  run->start_us = g_get_monotonic_time ();
}

/* Prints the run's row. Returns whether every link reached every seat. */
static gboolean
finish_measuring (Run *run, const char *name)
{
  const LlkLoadTally *tally = &run->tally;
  const gboolean is_settled = llk_load_tally_wait (tally, 0);
  const double seconds = (double) (g_get_monotonic_time () - run->start_us) / G_USEC_PER_SEC;
  const double client_cores = (llk_bench_now () - run->start_client_ms) / 1000 / seconds;
  const int n_lost = tally->n_links - tally->n_links_seen + run->n_unsent;

  run->cores = (llk_load_process_get_seconds (&run->process) - run->start_seconds) / seconds;
  run->megabytes = llk_load_process_get_megabytes (&run->process, "VmHWM");
  printf ("%-15s %5d %7.0f %9.0f %10.0f %6.2f %7d %4d %6.1f %6.1f %7.1f %6.1f %6.1f %8.1f\n", name,
          run->n_rooms, tally->n_links / seconds, tally->actions->len / seconds,
          (double) tally->n_messages / seconds, (double) tally->n_bytes / seconds / 1e6,
          tally->n_links_refused, n_lost, llk_bench_percentile (tally->delays, 50),
          llk_bench_percentile (tally->delays, 99), llk_bench_percentile (tally->delays, 100),
          run->cores * 100, run->megabytes, client_cores * 100);
  (void) fflush (stdout);
  return is_settled && n_lost == 0;
}

/* Plays each room to a random point of its round, much faster than people would. */
static void
stagger (Run *run, const GPtrArray *games)
{
  const gint64 deadline_us = g_get_monotonic_time () + WARM_UP_US;
  g_autofree int *n_left = g_new (int, games->len);
  int n_all = 0;

  for (guint i = 0; i < games->len; i++)
    {
      n_left[i] = g_random_int_range (1, LINKS_A_ROUND);
      n_all += n_left[i];
    }
  while (n_all > 0)
    {
      const gint64 next_us = g_get_monotonic_time () + WARM_UP_GAP_US;

      for (guint i = 0; i < games->len; i++)
        if (n_left[i] > 0 && llk_load_game_move (games->pdata[i], LLK_LOAD_LINK, 0))
          {
            n_left[i]--;
            n_all--;
            settle (run, PARTIES_AT_ONCE);
          }
      do
        llk_load_connections_poll (next_us);
      while (g_get_monotonic_time () < next_us);
      if (g_get_monotonic_time () > deadline_us)
        g_error ("The server is too slow to reach the measurement");
    }
}

/* Independent players make a Poisson process. */
static double
draw_gap_us (double per_second)
{
  return -log (1 - g_random_double ()) / per_second * G_USEC_PER_SEC;
}

/* Links fall due whatever the server does. One that no room is free to send keeps its time. */
static void
play (Run *run, const GPtrArray *games)
{
  const double links_a_second = links_a_room * run->n_rooms;
  const double shares[] = { [LLK_LOAD_LINK] = 1,
                            [LLK_LOAD_SELECT] = sends_selections ? 1 : 0,
                            [LLK_LOAD_PROP] = 1.0 / LLK_LOAD_LINKS_A_PROP };
  const double all_shares = shares[LLK_LOAD_LINK] + shares[LLK_LOAD_SELECT] + shares[LLK_LOAD_PROP];
  const gint64 end_us = run->start_us + (gint64) n_seconds * G_USEC_PER_SEC;

  for (gint64 due_us = run->start_us; due_us < end_us;
       due_us += llround (draw_gap_us (links_a_second * all_shares)))
    {
      double draw = g_random_double () * all_shares;
      LlkLoadMove move = LLK_LOAD_LINK;

      for (; move < LLK_LOAD_PROP && draw >= shares[move]; move++)
        draw -= shares[move];
      do
        llk_load_connections_poll (due_us);
      while (g_get_monotonic_time () < due_us);
      while (!llk_load_games_move (games, move, due_us) && move == LLK_LOAD_LINK)
        {
          if (g_get_monotonic_time () > end_us + LATE_US)
            {
              run->n_unsent++;
              break;
            }
          llk_load_connections_poll (g_get_monotonic_time () + RETRY_US);
        }
    }
}

static gboolean
run_server (Run *run, const char *program)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) llk_load_game_free);
  gboolean is_complete;

  run->process = llk_load_process_start_server (program, LLK_LOAD_ROOM_TIMEOUT);
  run->empty_megabytes = llk_load_process_get_megabytes (&run->process, "VmRSS");
  for (int i = 0; i < run->n_rooms; i++)
    {
      g_ptr_array_add (games, llk_load_game_new (run->process.port, i, &run->tally));
      settle (run, PARTIES_AT_ONCE);
    }
  stagger (run, games);
  begin_measuring (run);
  g_debug ("Measuring process %d", run->process.pid);
  play (run, games);
  is_complete = finish_measuring (run, "server");
  llk_load_process_stop (&run->process);
  return is_complete;
}

static gboolean
read_relayed (gpointer data, int seat, const char *state, const LlkLoadAction *action)
{
  return action != NULL && g_str_has_prefix (state + strlen ("data: "), action->body);
}

static int
compare_due_times (gconstpointer one, gconstpointer other)
{
  const gint64 difference = ((const LlkLoadAction *) one)->due_us - ((const LlkLoadAction *) other)->due_us;

  return (difference > 0) - (difference < 0);
}

/* Sends those of the @due actions whose parties are free. */
static void
relay_due_actions (GArray *due, const GPtrArray *parties)
{
  guint n_kept = 0;

  for (guint i = 0; i < due->len; i++)
    {
      const LlkLoadAction action = g_array_index (due, LlkLoadAction, i);
      char token[33];

      g_snprintf (token, sizeof token, "%032zu", action.state_length);
      if (llk_load_party_is_free (parties->pdata[action.party]))
        llk_load_party_act (parties->pdata[action.party], &action, token);
      else
        g_array_index (due, LlkLoadAction, n_kept++) = action;
    }
  g_array_set_size (due, n_kept);
}

/* Sends each action of the @model again, from the same seat and at the same time. */
static void
replay (const Run *run, const GPtrArray *parties, const Run *model)
{
  g_autoptr (GArray) due = g_array_new (FALSE, FALSE, sizeof (LlkLoadAction));

  g_array_sort (model->tally.actions, compare_due_times);
  for (guint i = 0; i < model->tally.actions->len; i++)
    {
      LlkLoadAction action = g_array_index (model->tally.actions, LlkLoadAction, i);

      action.due_us += run->start_us - model->start_us;
      do
        {
          llk_load_connections_poll (action.due_us);
          relay_due_actions (due, parties);
        }
      while (g_get_monotonic_time () < action.due_us);
      g_array_append_val (due, action);
      relay_due_actions (due, parties);
    }
  while (due->len > 0)
    {
      settle (run, 0);
      relay_due_actions (due, parties);
    }
}

static void
run_clear (Run *run)
{
  g_clear_pointer (&run->tally.actions, g_array_unref);
  g_clear_pointer (&run->tally.delays, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

/* Returns the share of a core that it took. */
static double
run_relay (const char *program, const char *batch_ms, const char *name, const Run *model)
{
  static const LlkLoadPlayers players = { read_relayed };
  const char *const argv[] = { program, batch_ms, NULL };
  g_auto (Run) run = { llk_load_process_start (argv), .n_rooms = model->n_rooms };
  g_autoptr (GPtrArray) parties = g_ptr_array_new_with_free_func ((GDestroyNotify) llk_load_party_free);

  for (int i = 0; i < run.n_rooms; i++)
    {
      g_ptr_array_add (parties, llk_load_party_new (run.process.port, i, &run.tally, &players, NULL));
      settle (&run, PARTIES_AT_ONCE);
    }
  begin_measuring (&run);
  replay (&run, parties, model);
  if (!finish_measuring (&run, name))
    g_error ("The relay lost a message");
  llk_load_process_stop (&run.process);
  return run.cores;
}

static gboolean
compare (const Run *full, const char *server, const char *relay)
{
  const double plain_cores = run_relay (relay, NULL, "relay", full);
  const double batching_cores = run_relay (relay, RELAY_BATCH_MS, "batching relay", full);
  g_auto (Run) tenth = { .n_rooms = n_rooms / 10 };
  const gboolean is_complete = run_server (&tenth, server);

  printf ("\nprocessor time against the relay: %.2f×; against the batching relay: %.2f×\n",
          full->cores / plain_cores, full->cores / batching_cores);
  printf ("%d rooms against %d: %.1f× the processor time, %.1f× the memory, and %.1f× that beyond the empty "
          "server's %.1f MB\n",
          full->n_rooms, tenth.n_rooms, full->cores / tenth.cores, full->megabytes / tenth.megabytes,
          (full->megabytes - full->empty_megabytes) / (tenth.megabytes - tenth.empty_megabytes),
          full->empty_megabytes);
  return is_complete;
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "rooms", 0, 0, G_OPTION_ARG_INT, &n_rooms, "From 100 to 1900 (1000)", "N" },
    { "seconds", 0, 0, G_OPTION_ARG_INT, &n_seconds, "Of each run, up to 600 (20)", "N" },
    { "links", 0, 0, G_OPTION_ARG_DOUBLE, &links_a_room, "A second in each room, from 0.1 to 10 (2)", "N" },
    { "select", 0, 0, G_OPTION_ARG_NONE, &sends_selections, "Select a tile for each link, as windows do" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("SERVER [RELAY]");
  g_auto (Run) full = { 0 };

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || argc < 2 || argc > 3 || n_rooms < 100
      || n_rooms > MAX_ROOMS || n_seconds < 1 || n_seconds > MAX_SECONDS
      || !(links_a_room >= 0.1 && links_a_room <= 10))
    {
      g_printerr ("Run “%s --help” to see how it is used.\n", argv[0]);
      return 2;
    }
  g_random_set_seed (1);
  llk_load_process_prepare ();
  printf ("%-15s %5s %7s %9s %10s %6s %7s %4s %6s %6s %7s %6s %6s %8s\n", "", "rooms", "links/s", "actions/s",
          "messages/s", "MB/s", "refused", "lost", "50% ms", "99% ms", "most ms", "core %", "MB", "client %");
  full.n_rooms = n_rooms;
  if (!run_server (&full, argv[1]))
    return 1;
  return argc < 3 || compare (&full, argv[1], argv[2]) ? 0 : 1;
}
