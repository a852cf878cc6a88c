#pragma once

#include "model/match/llk-match.h"

/* A match from a .llk file's contents. */
LlkMatch *llk_import_log (GBytes *bytes, GError **error);

/* A match from a .llk file, which keeps the origin that it states, from a board file of @rules, or
 * from a text that holds a deal code. */
LlkMatch *llk_import_file (const char *path, const LlkRules *rules, char **note, GError **error);

/* The contents of the file at @path if they are meant as a pack of the first game, or else NULL. */
GBytes *llk_import_find_pack (const char *path);

/* A deal, or the race that a challenge starts. */
LlkMatch *llk_import_code (const char *text, GError **error);
char *llk_export_code (const LlkMatch *match, GError **error);
