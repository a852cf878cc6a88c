/* libFuzzer's entry points. LLK_FUZZ_READER names the reader. Without it, the program lists each reader's
 * seeds and findings, as lines of the reader's name and a path. */
#include "llk-fuzz.h"

#include <gio/gio.h>
#include <sanitizer/lsan_interface.h>
#include <stdlib.h>

static const LlkFuzzReader *reader;

/* GLib's own fatal warnings end in SIGTRAP, at which libFuzzer does not save the input. */
static GLogWriterOutput
abort_at_warning (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  const GLogWriterOutput output = g_log_writer_default (level, fields, n_fields, data);

  if (level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING))
    abort ();
  return output;
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  const char *name = g_getenv ("LLK_FUZZ_READER");

  /* GIO keeps its tables of file types for good, and the quick unwinder cannot name it to suppress that. */
  __lsan_disable ();
  g_free (g_content_type_guess (NULL, (const guchar *) "?", 1, NULL));
  __lsan_enable ();

  g_log_set_writer_func (abort_at_warning, NULL, NULL);
  for (reader = llk_fuzz_readers; reader->name != NULL; reader++)
    if (g_strcmp0 (reader->name, name) == 0)
      return 0;

  for (reader = llk_fuzz_readers; name == NULL && reader->name != NULL; reader++)
    {
      g_autoptr (GPtrArray) paths = llk_fuzz_list_seeds (reader, "tests");

      g_ptr_array_extend_and_steal (paths, llk_fuzz_list_findings (reader, "tests"));
      for (guint i = 0; i < paths->len; i++)
        g_print ("%s %s\n", reader->name, (const char *) paths->pdata[i]);
    }
  if (name != NULL)
    g_printerr ("No reader is called %s\n", name);
  exit (name != NULL ? 2 : 0);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  llk_fuzz_run (reader, bytes);
  return 0;
}
