#pragma once

#include <glib.h>

typedef struct
{
  const char *name;     /* also its folder in seeds/ and findings/ */
  const char *fixtures; /* the suffix of the files in tests/fixtures that are seeds too, or NULL */
  gboolean (*read) (GBytes *bytes, GError **error);
} LlkFuzzReader;

/* Ends with a NULL name. */
extern const LlkFuzzReader llk_fuzz_readers[];

/* Returns whether @bytes were accepted. Aborts on a refusal with no proper message, and on anything accepted
 * that does not survive being used, written and read again. */
gboolean llk_fuzz_run (const LlkFuzzReader *reader, GBytes *bytes);

/* The paths of @reader's seeds, under the folder @tests. */
GPtrArray *llk_fuzz_list_seeds (const LlkFuzzReader *reader, const char *tests);

/* The paths of the inputs that once broke @reader. */
GPtrArray *llk_fuzz_list_findings (const LlkFuzzReader *reader, const char *tests);
