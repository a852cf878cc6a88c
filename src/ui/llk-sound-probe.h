#pragma once

#include <gio/gio.h>

/* Finds out, on another thread, whether a GtkMediaFile would be heard, and loads all that it needs. */
void llk_sound_probe_async (GAsyncReadyCallback callback, gpointer data);
gboolean llk_sound_probe_finish (GAsyncResult *result);
