#pragma once

#include <glib.h>

/* A path under $XDG_DATA_HOME/lianliankan, which may not exist. The parts end with NULL. */
char *llk_data_folder_path (const char *first, ...) G_GNUC_NULL_TERMINATED;
