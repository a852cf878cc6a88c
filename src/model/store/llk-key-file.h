#pragma once

#include <glib.h>

/* The key files that are stored. Each has its version in the group @head, and ends with the empty group
 * "end", which shows that it is whole. */

GKeyFile *llk_key_file_parse (GBytes *bytes, const char *head, int version, GError **error);
char *llk_key_file_to_text (GKeyFile *file);
