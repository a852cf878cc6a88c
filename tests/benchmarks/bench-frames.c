/* Times the frames of the real window, full screen. bench_frames.py gives it a display, and
 * the X server's process id as its argument. */

#include "../widgets/llk-test-window.h"
#include "games/blocks/play/llk-blocks-rules.h"
#include "games/link/board/llk-link-path.h"
#include "games/link/play/llk-link-rules.h"
#include "llk-bench.h"

#include <time.h>

typedef enum
{
  REAL,
  PROCESSOR, /* of this thread and the X server, which other programs disturb less */
  N_CLOCKS
} Clock;

typedef struct
{
  double ms[N_CLOCKS];
} Cost;

typedef struct
{
  LlkWindow *window;
  clockid_t server_clock;
  GArray *times; /* Cost, of each frame */
  Cost frame_start;
} Bench;

static Cost
read_clocks (const Bench *bench)
{
  struct timespec server;

  clock_gettime (bench->server_clock, &server);
  return (Cost){ { [REAL] = (double) g_get_monotonic_time () / 1e3,
                   [PROCESSOR] =
                       llk_bench_now () + (double) server.tv_sec * 1e3 + (double) server.tv_nsec / 1e6 } };
}

static void
on_before_paint (Bench *bench)
{
  bench->frame_start = read_clocks (bench);
}

/* The wait takes in the X server's share of the drawing. */
static void
on_after_paint (Bench *bench)
{
  Cost cost;

  gdk_display_sync (gdk_display_get_default ());
  cost = read_clocks (bench);
  for (Clock clock = 0; clock < N_CLOCKS; clock++)
    cost.ms[clock] -= bench->frame_start.ms[clock];
  g_array_append_val (bench->times, cost);
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
run_for (guint ms)
{
  gboolean over = FALSE;

  g_timeout_add_once (ms, set_flag, &over);
  while (!over)
    g_main_context_iteration (NULL, TRUE);
}

static const LlkMatch *
get_match (const Bench *bench)
{
  return llk_board_get_match (window_get_board (bench->window));
}

static void
wait_for_play (Bench *bench)
{
  do
    run_for (900);
  while (llk_session_get_phase (window_get_session (bench->window)) != LLK_PHASE_PLAYING
         || llk_board_get_busy (window_get_board (bench->window)));
  g_array_set_size (bench->times, 0);
}

static void
start_game (Bench *bench)
{
  g_action_group_activate_action (G_ACTION_GROUP (bench->window), "new-game", NULL);
  wait_for_play (bench);
}

/* Returns the median of the last clock. */
static double
report (const char *what, const GArray *costs, double target_ms)
{
  double median = 0;

  g_print ("%s: %u frames\n", what, costs->len);
  for (Clock clock = 0; clock < N_CLOCKS; clock++)
    {
      g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
      guint n_within = 0;

      for (guint i = 0; i < costs->len; i++)
        {
          const double ms = g_array_index (costs, Cost, i).ms[clock];

          g_array_append_val (times, ms);
          n_within += ms < target_ms;
        }
      median = llk_bench_percentile (times, 50);
      g_print ("  %s time: median %.2f ms, 99th percentile %.1f ms, %.1f%% under %.0f ms\n",
               clock == REAL ? "real" : "processor", median, llk_bench_percentile (times, 99),
               100.0 * n_within / times->len, target_ms);
    }
  return median;
}

/* Returns the median frame's processor time. */
static double
bench_link (Bench *bench, gboolean races)
{
  GSettings *settings = llk_game_manager_get_settings (llk_window_get_manager (bench->window));

  g_settings_set_string (settings, "difficulty", "custom");
  g_settings_set_string (settings, "rule", "down");
  g_settings_set_int (settings, "custom-width", 30);
  g_settings_set_int (settings, "custom-height", 16);
  start_game (bench);
  if (races)
    {
      g_action_group_activate_action (G_ACTION_GROUP (bench->window), "race",
                                      g_variant_new_string ("master"));
      wait_for_play (bench);
    }

  for (int i = 0; i < 60; i++)
    {
      g_autoptr (GArray) moves =
          llk_link_list_moves (((const LlkLinkState *) get_match (bench)->state)->field);
      LlkMove move = { LLK_LINK_VERB_SHUFFLE };

      if (moves->len > 0)
        move = llk_link_move_new (LLK_LINK_VERB_LINK, g_array_index (moves, LlkLinkPair, moves->len - 1));
      llk_board_play (window_get_board (bench->window), &move);
      run_for (250);
    }
  return report (races ? "The same in a race" : "Lianliankan, 30x16 tiles sliding", bench->times, 16);
}

static void
tap (const Bench *bench, guint control)
{
  llk_board_area_send (window_get_area (bench->window),
                       &(LlkInput){ .type = LLK_INPUT_KEY_DOWN, .control = control });
  llk_board_area_send (window_get_area (bench->window),
                       &(LlkInput){ .type = LLK_INPUT_KEY_UP, .control = control });
}

static void
count (guint *counter)
{
  (*counter)++;
}

static void
bench_blocks (Bench *bench)
{
  static const LlkBlocksKey keys[] = { LLK_BLOCKS_KEY_LEFT, LLK_BLOCKS_KEY_RIGHT, LLK_BLOCKS_KEY_CLOCKWISE };
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (Cost));
  LlkRandom random = llk_random_seeded (1);
  guint n_changes = 0;
  guint n_keys = 0;
  guint n_at_once = 0;

  llk_window_show_game (bench->window, "blocks");
  g_signal_connect_swapped (window_get_board (bench->window), "changed", G_CALLBACK (count), &n_changes);
  for (int game = 0; game < 4; game++)
    {
      start_game (bench);
      for (int i = 0; i < 64 && get_match (bench)->summary.status == LLK_STATUS_PLAYING; i++)
        {
          const guint before = n_changes;

          /* The model changes within the key's own event, so the next frame, whenever it comes, shows it. */
          tap (bench,
               i % 8 == 7 ? LLK_BLOCKS_KEY_HARD_DROP : keys[llk_random_below (&random, G_N_ELEMENTS (keys))]);
          n_keys++;
          n_at_once += n_changes > before;
          run_for (60);
        }
      g_array_append_vals (times, bench->times->data, bench->times->len);
    }
  report ("Blocks", times, 8);
  g_print ("Blocks: %u of %u keys took effect before the next frame\n", n_at_once, n_keys);

  start_game (bench);
  n_changes = 0;
  run_for (5000);
  g_print ("Blocks, left alone for 5 s: %u changes, %u frames\n", n_changes, bench->times->len);
  g_signal_handlers_disconnect_by_data (window_get_board (bench->window), &n_changes);
  llk_session_pause (window_get_session (bench->window));
  run_for (500);
  g_array_set_size (bench->times, 0);
  run_for (2000);
  g_print ("Blocks, paused for 2 s: %u frames\n", bench->times->len);
}

int
main (int argc, char **argv)
{
  g_autoptr (LlkApplication) application = llk_application_new ();
  Bench bench = { .times = g_array_new (FALSE, FALSE, sizeof (Cost)) };
  GdkFrameClock *clock;
  double alone;

  if (argc != 2 || clock_getcpuclockid ((pid_t) g_ascii_strtoll (argv[1], NULL, 10), &bench.server_clock) != 0
      || !g_application_register (G_APPLICATION (application), NULL, NULL))
    return EXIT_FAILURE;
  bench.window = llk_application_get_window (application, NULL);
  gtk_window_fullscreen (GTK_WINDOW (bench.window));
  llk_window_present (bench.window);
  run_for (1000);

  clock = gtk_widget_get_frame_clock (GTK_WIDGET (bench.window));
  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (on_before_paint), &bench);
  g_signal_connect_data (clock, "after-paint", G_CALLBACK (on_after_paint), &bench, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_print ("window: %dx%d\n", gtk_widget_get_width (GTK_WIDGET (bench.window)),
           gtk_widget_get_height (GTK_WIDGET (bench.window)));
  alone = bench_link (&bench, FALSE);
  g_print ("A frame in a race takes %.2f times as long\n", bench_link (&bench, TRUE) / alone);
  bench_blocks (&bench);
  return EXIT_SUCCESS;
}
