#pragma once

#include "core/llk-rules.h"

#include <gio/gio.h>

/* What the player has achieved, apart from records: one key file with a group for each activity, and a spare
 * copy of it. docs/contributing/formats.md describes it. */
#define LLK_TYPE_PROGRESS (llk_progress_get_type ())
G_DECLARE_FINAL_TYPE (LlkProgress, llk_progress, LLK, PROGRESS, GObject)

#define LLK_PROGRESS_FOLDER "progress"

/* One group of the file. A key whose name ends in "-list" holds words, and any other key holds numbers. */
typedef struct
{
  GKeyFile *file;
  const LlkRules *game;
  char name[64];
} LlkProgressGroup;

/* A change runs twice: at once, in memory; and later in another thread, on the file as it is then. That is
 * how two instances merge their progress. A write may be repeated, so running it again must change nothing.
 */
typedef void (*LlkProgressChange) (const LlkProgressGroup *group, GVariant *arguments);

/* Reads the file. Sets @problem to a message for the player if a copy is damaged. */
LlkProgress *llk_progress_new (char **problem);

/* Valid until the next call on @self. It includes what another instance has written. */
LlkProgressGroup llk_progress_read (LlkProgress *self, const LlkRules *game, const char *activity);

/* Sinks @arguments if they are floating. */
void llk_progress_change (LlkProgress *self, const LlkRules *game, const char *activity,
                          LlkProgressChange func, GVariant *arguments);

/* Merges in the key file @text with @merge, which is given the group "progress". The source still exists, so
 * a failed write is no loss, and is not reported. Sinks @text. */
void llk_progress_import (LlkProgress *self, LlkProgressChange merge, GVariant *text);

/* Returns NULL unless @bytes are a whole progress file of this version. */
GKeyFile *llk_progress_parse (GBytes *bytes, GError **error);

/* Never NULL. */
GStrv llk_progress_list_keys (const LlkProgressGroup *group);

/* The number at @index in @key, or 0. */
int llk_progress_get_number (const LlkProgressGroup *group, const char *key, gsize index);
void llk_progress_set_number (const LlkProgressGroup *group, const char *key, int number);
void llk_progress_set_pair (const LlkProgressGroup *group, const char *key, int first, int second);

/* Never NULL. A list keeps only words of printable ASCII. */
GStrv llk_progress_get_list (const LlkProgressGroup *group, const char *key);
void llk_progress_set_list (const LlkProgressGroup *group, const char *key, const char *const *words);
gboolean llk_progress_list_has (const LlkProgressGroup *group, const char *key, const char *word);

/* Puts @word first in a list that keeps the latest few hundred. Returns FALSE if it was there already. */
gboolean llk_progress_list_add (const LlkProgressGroup *group, const char *key, const char *word);
