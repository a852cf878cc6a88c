/* How long the records of many games take to load, which is all that the dialog waits for. */

#include "core/llk-data-folder.h"
#include "games/link/play/llk-link-rules.h"
#include "llk-bench.h"
#include "model/store/llk-records-file.h"
#include "model/store/llk-write-queue.h"

#include <glib/gstdio.h>

#define N_GAMES 10000
#define N_RUNS 20

static void
write_games (const char *path)
{
  g_autoptr (GString) text = g_string_new ("lianliankan-records 1\n");

  for (int i = 0; i < N_GAMES; i++)
    g_string_append_printf (
        text, "%d\twon\tunassisted\ttime\t%d\t0\tdifficulty=easy rule=%d\t\t%d.llk\tPlayer\t.\n",
        1700000000 + i * 600, 60000 + i * 7919 % 90000, i % 11, i);
  llk_store_write (path, text->str, NULL);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer records)
{
  *(LlkRecords **) records = llk_records_file_load_finish (result);
}

static double
time_load (void)
{
  const gint64 start = g_get_monotonic_time ();
  g_autoptr (LlkRecords) records = NULL;

  llk_records_file_load (&llk_link_rules, NULL, on_loaded, (gpointer) &records);
  while (records == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (records->games->len, ==, N_GAMES);
  return (double) (g_get_monotonic_time () - start) / 1000;
}

int
main (void)
{
  g_autofree char *home = g_dir_make_tmp (NULL, NULL);
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (double));
  g_autofree char *path = NULL;

  g_assert_nonnull (home);
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  path = llk_data_folder_path ("records", "link.tsv", NULL);
  write_games (path);
  for (int i = 0; i < N_RUNS; i++)
    {
      const double ms = time_load ();

      g_array_append_val (samples, ms);
    }
  g_print ("loading %d games: median %.1f ms, worst %.1f ms\n", N_GAMES, llk_bench_percentile (samples, 50),
           llk_bench_percentile (samples, 100));

  for (; g_str_has_prefix (path, home); *strrchr (path, '/') = '\0')
    g_remove (path);
  return 0;
}
