#include "llk-bench-window.h"

#include "llk-bench.h"

Cost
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

void
run_for (guint ms)
{
  gboolean over = FALSE;

  g_timeout_add_once (ms, set_flag, &over);
  while (!over)
    g_main_context_iteration (NULL, TRUE);
}

const LlkMatch *
get_match (const Bench *bench)
{
  return llk_board_get_match (window_get_board (bench->window));
}

void
click (LlkBoardArea *area, LlkCell cell)
{
  const LlkView *view = llk_board_area_get_view (area);
  const LlkGrid grid = view->klass->get_grid (view);
  const LlkPoint point = llk_rect_center (llk_grid_rect (&grid, cell.column, cell.row));

  llk_board_area_send (area, &(LlkInput){ LLK_INPUT_PRESS, point });
  llk_board_area_send (area, &(LlkInput){ LLK_INPUT_RELEASE, point });
}

void
wait_for_play (Bench *bench)
{
  do
    run_for (900);
  while (llk_session_get_phase (window_get_session (bench->window)) != LLK_PHASE_PLAYING
         || llk_board_get_busy (window_get_board (bench->window)));
  g_array_set_size (bench->times, 0);
}

void
start_game (Bench *bench)
{
  g_action_group_activate_action (G_ACTION_GROUP (bench->window), "new-game", NULL);
  wait_for_play (bench);
}

double
get_percentile (const GArray *costs, int percent)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < costs->len; i++)
    g_array_append_val (times, g_array_index (costs, Cost, i).ms[PROCESSOR]);
  return llk_bench_percentile (times, percent);
}

void
report (const char *what, const GArray *costs, double target_ms)
{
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
      g_print ("  %s time: median %.2f ms, 99th percentile %.1f ms, %.1f%% under %.0f ms\n",
               clock == REAL ? "real" : "processor", llk_bench_percentile (times, 50),
               llk_bench_percentile (times, 99), 100.0 * n_within / times->len, target_ms);
    }
}

gboolean
bench_open (Bench *bench, LlkApplication *application, int argc, char **argv)
{
  GdkFrameClock *clock;

  bench->times = g_array_new (FALSE, FALSE, sizeof (Cost));
  if (argc != 2
      || clock_getcpuclockid ((pid_t) g_ascii_strtoll (argv[1], NULL, 10), &bench->server_clock) != 0
      || !g_application_register (G_APPLICATION (application), NULL, NULL))
    return FALSE;
  bench->window = llk_application_get_window (application, NULL);
  gtk_window_fullscreen (GTK_WINDOW (bench->window));
  llk_window_present (bench->window);
  run_for (1000);

  clock = gtk_widget_get_frame_clock (GTK_WIDGET (bench->window));
  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (on_before_paint), bench);
  g_signal_connect_data (clock, "after-paint", G_CALLBACK (on_after_paint), bench, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_print ("window: %dx%d\n", gtk_widget_get_width (GTK_WIDGET (bench->window)),
           gtk_widget_get_height (GTK_WIDGET (bench->window)));
  return TRUE;
}
