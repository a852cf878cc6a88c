#pragma once

#include "../widgets/llk-test-window.h"

#include <time.h>

/* Times the frames of the real window, full screen. bench_frames.py gives the program a display, and the X
 * server's process id as its argument. */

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

/* Returns FALSE for wrong arguments. */
gboolean bench_open (Bench *bench, LlkApplication *application, int argc, char **argv);

Cost read_clocks (const Bench *bench);
void run_for (guint ms);
const LlkMatch *get_match (const Bench *bench);
void click (LlkBoardArea *area, LlkCell cell);

/* These forget the frames so far. */
void wait_for_play (Bench *bench);
void start_game (Bench *bench);

/* Returns a percentile of the processor time. */
double get_percentile (const GArray *costs, int percent);
void report (const char *what, const GArray *costs, double target_ms);
