#pragma once

#include <glib.h>

/* Where results go: UTF-8 whatever the locale, with every failed write reported. */
typedef struct LlkOutput LlkOutput;

/* Opens a file, or takes standard output for "-". An ordinary file is left as it is until
 * llk_output_finish() replaces it atomically; a pipe or a device is written as the text comes. */
LlkOutput *llk_output_open (const char *path, GError **error);
gboolean llk_output_write (LlkOutput *output, const char *text, GError **error);
gboolean llk_output_finish (LlkOutput *output, GError **error);
void llk_output_free (LlkOutput *output);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkOutput, llk_output_free)
