#pragma once

#include "model/match/llk-match.h"

/* One game's files in the saves folder, each named by what follows the game's id: "" or "-previous".
 * It remembers what it last read or wrote in each, so it never overwrites what another instance has played:
 * that is moved to a file "-other-N" first. */
typedef struct _LlkSaveFiles LlkSaveFiles;

/* @report is told, in the main context, of each file that was moved aside. Freeing ends the game's write
 * tasks. */
LlkSaveFiles *llk_save_files_new (const LlkRules *game, void (*report) (gpointer data, const char *text),
                                  gpointer data);
void llk_save_files_free (LlkSaveFiles *saves);

/* These act at once, so they are for the time before the first write task. */

GStrv llk_save_files_list (const LlkSaveFiles *saves);

/* The game in a file, and its @text. NULL if there is none; one that cannot be read is moved aside unchanged.
 */
LlkMatch *llk_save_files_read (LlkSaveFiles *saves, const char *name, const char **text);

/* Treats a file that was read as another instance's again, so that it is never removed. */
void llk_save_files_disown (LlkSaveFiles *saves, const char *name);

/* A change to a file: it gets @text, or moves to @target, or with neither is removed. */
typedef struct
{
  char *name;
  char *text;
  char *target;
} LlkSaveStep;

/* Takes the strings. */
void llk_save_files_apply_now (LlkSaveFiles *saves, LlkSaveStep step);

/* Takes the strings of @steps, which end with a NULL name, and has the store take the steps in order. A plain
 * save gives way to the next, and to another instance if it holds no new play. */
void llk_save_files_apply (LlkSaveFiles *saves, const LlkSaveStep *steps, gboolean is_plain);
