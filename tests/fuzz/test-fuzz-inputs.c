#include "llk-fuzz.h"

#include "core/llk-file.h"

static gboolean
run_file (const LlkFuzzReader *reader, const char *path)
{
  g_autoptr (GBytes) bytes = llk_file_read (path, G_MAXINT, NULL);

  g_test_message ("%s", path);
  g_assert_nonnull (bytes);
  return llk_fuzz_run (reader, bytes);
}

/* A finding may be accepted or refused: the harness's own checks are what it must pass. */
static void
test_reader (gconstpointer reader)
{
  g_autoptr (GPtrArray) seeds = llk_fuzz_list_seeds (reader, g_test_get_dir (G_TEST_DIST));
  g_autoptr (GPtrArray) findings = llk_fuzz_list_findings (reader, g_test_get_dir (G_TEST_DIST));

  g_assert_cmpuint (seeds->len, >, 0);
  for (guint i = 0; i < seeds->len; i++)
    g_assert_true (run_file (reader, seeds->pdata[i]));
  for (guint i = 0; i < findings->len; i++)
    run_file (reader, findings->pdata[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const LlkFuzzReader *reader = llk_fuzz_readers; reader->name != NULL; reader++)
    {
      g_autofree char *path = g_strconcat ("/fuzz-inputs/", reader->name, NULL);

      g_test_add_data_func (path, reader, test_reader);
    }
  return g_test_run ();
}
