/* What the map and the progress file cost with 10,000 levels of the Trail cleared, beside 100 of the Journey.
 */

#include "../unit/llk-test-manager.h"
#include "core/llk-data-folder.h"
#include "games/link/play/llk-link-rules.h"
#include "llk-bench.h"
#include "model/activities/llk-rewards.h"
#include "model/map/llk-map-page.h"
#include "model/store/llk-write-queue.h"

#include <glib/gstdio.h>

#define N_RUNS 15

enum
{
  READING,
  PAGE,
  WIN,
  N_STEPS
};

static void
write_progress (const char *path, int last)
{
  g_autoptr (GString) text = g_string_new ("[progress]\nversion=1\n[link journey]\n");

  for (int level = 1; level <= last; level++)
    g_string_append_printf (text, "%s%d=2;%d;\n", level == 101 ? "[link trail]\n" : "", level, 60000 + level);
  llk_store_write (path, g_string_append (text, "[end]\n")->str, NULL);
}

/* The time of each step in the window's thread. */
static void
run (const char *path, int last, GArray **samples)
{
  double times[N_STEPS + 1];
  LlkGameManager *manager;
  LlkActivity *journey;
  LlkMapPage page;

  write_progress (path, last);
  times[READING] = llk_bench_now ();
  manager = manager_new (&llk_link_rules);
  journey = llk_game_manager_find (manager, "journey");
  times[PAGE] = llk_bench_now ();
  page = llk_map_page_make (journey, 0);
  g_assert_cmpint (page.next_level, ==, last + 1);
  g_assert_cmpuint (llk_rewards_count_stars (manager), ==, 2UL * last);
  times[WIN] = llk_bench_now ();
  llk_level_progress_add (journey, last + 1, (LlkAward){ 3, 1000 });
  times[N_STEPS] = llk_bench_now ();
  for (int step = 0; step < N_STEPS; step++)
    g_array_append_vals (samples[step], &(double){ times[step + 1] - times[step] }, 1);
  llk_map_page_clear (&page);
  g_assert_null (llk_write_queue_flush ());
  g_object_unref (manager);
}

int
main (void)
{
  static const char *const names[N_STEPS] = { "starting", "a page of the map", "keeping a win" };
  g_autofree char *home = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = NULL;
  g_autofree char *spare = NULL;
  GArray *samples[2][N_STEPS];

  g_assert_nonnull (home);
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  path = llk_data_folder_path ("progress", "progress.ini", NULL);
  spare = llk_data_folder_path ("progress", "progress-spare.ini", NULL);
  for (int i = 0; i < 2 * N_STEPS; i++)
    samples[i / N_STEPS][i % N_STEPS] = g_array_new (FALSE, FALSE, sizeof (double));
  for (int i = 0; i < N_RUNS; i++)
    run (path, 100, samples[0]);
  for (int i = 0; i < N_RUNS; i++)
    run (path, 10100, samples[1]);
  for (int step = 0; step < N_STEPS; step++)
    {
      const double few = llk_bench_percentile (samples[0][step], 50);
      const double many = llk_bench_percentile (samples[1][step], 50);

      g_print ("%s: %.2f ms with 100 levels, %.1f ms with 10,100 (%.0f times)\n", names[step], few, many,
               many / few);
      g_array_unref (samples[0][step]);
      g_array_unref (samples[1][step]);
    }

  g_remove (spare);
  for (; g_str_has_prefix (path, home); *strrchr (path, '/') = '\0')
    g_remove (path);
  return 0;
}
