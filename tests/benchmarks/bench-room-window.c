/* Plays in a room on lianliankan-server: bench-room-window PID [MODE [URL]]
 *
 * Without a mode, it times the frames among five rivals against those of the same board alone. With one, it
 * is the host or the guest of bench_room_delay.py, and prints when it clicks a link and when it has shown
 * one. */

#include "games/link/board/llk-link-serialize.h"
#include "games/link/deal/llk-link-deal.h"
#include "games/link/solve/llk-link-computer-pace.h"
#include "games/link/view/llk-link-view.h"
#include "llk-bench-window.h"
#include "room/client/llk-room-choices.h"
#include "ui/room/llk-room-screen.h"

#define N_LINKS 40
#define N_EXCHANGED 24 /* by each of two, so that a shared board lasts */
#define PICK_MS 150    /* between a link's two clicks */
#define WAIT_MS 30000

typedef struct
{
  Bench bench;
  LlkRoomClient *client; /* NULL while it plays alone */
  gboolean prints_links;
  GArray *unshown; /* int: the rivals' links since the last frame, each as its lower tile */
  guint n_links;   /* of rivals */
  guint n_props;
} Player;

static const LlkRoomState *
get_state (const Player *self)
{
  return llk_room_client_get_state (self->client);
}

static LlkBoardArea *
get_area (const Player *self)
{
  if (self->client == NULL)
    return window_get_area (self->bench.window);
  return llk_board_pane_get_area (LLK_BOARD_PANE (gtk_widget_get_template_child (
      GTK_WIDGET (llk_window_get_screen (self->bench.window)), LLK_TYPE_ROOM_SCREEN, "pane")));
}

static const LlkLinkField *
get_field (const Player *self)
{
  return ((const LlkLinkView *) llk_board_area_get_view (get_area (self)))->state->field;
}

/* The boards have changed before an event is emitted, so the next frame shows it. */
static void
on_event (Player *self, const LlkRoomEvent *event)
{
  const int tile = MIN (event->tiles[0], event->tiles[1]);

  self->n_props += event->type == LLK_ROOM_EVENT_PROP;
  if (event->type != LLK_ROOM_EVENT_LINK || event->seat == llk_room_client_get_seat (self->client)->number)
    return;
  self->n_links++;
  if (self->prints_links)
    g_array_append_val (self->unshown, tile);
}

/* This follows the wait for the X server in llk-bench-window.c. */
static void
on_after_paint (Player *self)
{
  for (guint i = 0; i < self->unshown->len; i++)
    g_print ("shown %d %.3f\n", g_array_index (self->unshown, int, i), read_clocks (&self->bench).ms[REAL]);
  g_array_set_size (self->unshown, 0);
}

static void
wait_for_room (const Player *self, int n_seats, LlkRoomPhase phase)
{
  for (int ms = 0; llk_room_state_count_seats (get_state (self)) < n_seats || get_state (self)->phase != phase
                   || !llk_room_client_is_seated (self->client);
       ms += 50)
    {
      if (llk_room_client_get_status (self->client) == LLK_ROOM_ENDED)
        g_error ("%s", llk_room_client_get_end_reason (self->client));
      if (ms > WAIT_MS)
        g_error ("The room is not ready");
      run_for (50);
    }
}

/* Opens a room if @url is NULL. */
static void
enter (Player *self, const char *url)
{
  LlkWindow *window = self->bench.window;
  LlkGameManager *manager = llk_window_get_manager (window);

  self->client = llk_room_client_new (llk_game_manager_get_context (manager),
                                      url != NULL ? LLK_ROOM_JOINED : LLK_ROOM_HOSTED, url);
  g_signal_connect_swapped (self->client, "event", G_CALLBACK (on_event), self);
  llk_window_show (window, llk_room_screen_new (self->client, llk_window_get_game (window), manager));
  if (url == NULL)
    wait_for_room (self, 1, LLK_ROOM_WAITING);
}

static void
start_round (Player *self, int n_seats, LlkRoomMode mode, LlkLinkRule rule)
{
  LlkRoomSettings settings = llk_room_settings_default ();

  settings.mode = mode;
  settings.difficulty = (int) (llk_link_difficulty_find ("normal") - llk_link_difficulties);
  settings.rule = rule;
  wait_for_room (self, n_seats, LLK_ROOM_WAITING);
  llk_room_client_act (self->client,
                       (LlkRoomAction){ LLK_ROOM_DO_SET, .settings = settings, .sets = LLK_ROOM_SETS_ALL });
  llk_room_client_act (self->client, (LlkRoomAction){ LLK_ROOM_DO_START });
  wait_for_room (self, n_seats, LLK_ROOM_PLAYING);
}

/* Clicks pairs, and uses each prop as it comes. It stops early on a stuck board. The pauses are uneven, so
 * that the clicks fall anywhere between two frames. A guest plays from the other end of the board. */
static void
play (Player *self, int n_links, gboolean is_guest)
{
  LlkRandom random = llk_random_seeded (is_guest ? 2 : 1);

  for (int i = 0; i < n_links; i++)
    {
      const LlkLinkField *field = get_field (self);
      g_autoptr (GArray) moves = llk_link_list_moves (field);
      LlkLinkPair pair;
      int tile;
      double clicked_ms;

      if (moves->len == 0)
        return;
      pair = g_array_index (moves, LlkLinkPair, is_guest ? 0 : moves->len - 1);
      tile = MIN (field->ids[llk_link_field_index (field, pair.from)],
                  field->ids[llk_link_field_index (field, pair.to)]);
      click (get_area (self), pair.from);
      run_for (PICK_MS);
      clicked_ms = read_clocks (&self->bench).ms[REAL];
      click (get_area (self), pair.to);
      if (self->prints_links)
        g_print ("clicked %d %.3f\n", tile, clicked_ms);
      else if (self->client != NULL)
        llk_room_client_use_prop (self->client, 0);
      run_for (300 + (guint) llk_random_below (&random, 400));
    }
}

static void
compare_frames (Player *self, LlkLinkRule rule, const char *what)
{
  Bench *bench = &self->bench;
  g_autofree char *in_room = g_strconcat (what, ", with five rivals", NULL);
  g_autofree char *alone = g_strconcat (what, ", alone", NULL);
  g_autoptr (LlkOptions) options = NULL;
  g_autoptr (LlkNumbers) deal = NULL;
  g_autoptr (GArray) times = NULL;

  enter (self, NULL);
  for (int i = 1; i < LLK_ROOM_MAX_SEATS; i++)
    llk_room_client_act (self->client,
                         (LlkRoomAction){ LLK_ROOM_DO_ADD_COMPUTER, .what = LLK_LINK_SKILL_MASTER });
  start_round (self, LLK_ROOM_MAX_SEATS, LLK_ROOM_VERSUS, rule);
  options = llk_room_settings_to_options (&get_state (self)->settings);
  deal = llk_link_board_to_numbers (get_field (self), NULL);
  run_for (900);
  g_array_set_size (bench->times, 0);
  self->n_links = self->n_props = 0;
  play (self, N_LINKS, FALSE);
  times = g_array_copy (bench->times);
  report (in_room, times, 16);
  g_print ("  %d links of its own, %u of rivals, and %u props\n",
           llk_room_client_get_seat (self->client)->n_linked, self->n_links, self->n_props);
  llk_room_client_leave (self->client);
  g_clear_object (&self->client);

  llk_window_start (bench->window, llk_match_new (&llk_link_rules, options, deal, LLK_ORIGIN_FRESH, NULL));
  wait_for_play (bench);
  play (self, N_LINKS, FALSE);
  report (alone, bench->times, 16);
  g_print ("With five rivals, the median is %.2f times as long, and the 99th percentile %.2f times\n",
           get_percentile (times, 50) / get_percentile (bench->times, 50),
           get_percentile (times, 99) / get_percentile (bench->times, 99));
}

static void
exchange_links (Player *self, LlkRoomMode mode, const char *url)
{
  self->prints_links = TRUE;
  g_signal_connect_data (gtk_widget_get_frame_clock (GTK_WIDGET (self->bench.window)), "after-paint",
                         G_CALLBACK (on_after_paint), self, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  enter (self, url);
  if (url == NULL)
    {
      g_print ("room %s\n", llk_room_client_get_url (self->client));
      start_round (self, 2, mode, LLK_LINK_RULE_STILL);
    }
  wait_for_room (self, 2, LLK_ROOM_PLAYING);
  run_for (900);
  play (self, N_EXCHANGED, url != NULL);

  /* The other may not have finished. */
  run_for (2000);
  llk_room_client_leave (self->client);
}

int
main (int argc, char **argv)
{
  g_autoptr (LlkApplication) application = llk_application_new ();
  g_autoptr (GArray) unshown = g_array_new (FALSE, FALSE, sizeof (int));
  Player player = { .unshown = unshown };

  if (!bench_open (&player.bench, application, MIN (argc, 2), argv))
    return EXIT_FAILURE;
  if (argc > 2)
    exchange_links (&player, g_str_equal (argv[2], "together") ? LLK_ROOM_TOGETHER : LLK_ROOM_VERSUS,
                    argv[3]);
  else
    {
      compare_frames (&player, LLK_LINK_RULE_STILL, "14x8 still tiles");
      compare_frames (&player, LLK_LINK_RULE_DOWN, "14x8 falling tiles");
    }
  return EXIT_SUCCESS;
}
