#pragma once

#include "editor/llk-editor.h"
#include "model/match/llk-match.h"
#include "model/play/llk-task.h"

/* What becomes of a level: a game to test it, a code, a level in a pack, or a layout. Those that take a
 * @draft need the filled one of a check. */

typedef enum
{
  LLK_SAVE_IN_PACK,
  LLK_SAVE_AS_LAYOUT,
} LlkSaveKind;

/* @untitled, which may be NULL, stands for a title that the draft lacks. */
LlkMatch *llk_editor_make_match (const LlkDraft *draft, const char *untitled);

char *llk_editor_make_code (const LlkDraft *draft);

/* A pack of this one level. */
char *llk_editor_make_pack (const LlkDraft *draft);

/* @number is the level's in its pack, or 1 for a layout; or else 0, with an @error. */
typedef void (*LlkSavedFunc) (gpointer owner, const char *name, int number, const GError *error);

/* Saves in the background, in the pack or as the layout called @name. @origin, which may be NULL, is the text
 * of the level that it takes the place of. Unless @replaces, it fails with G_IO_ERROR_EXISTS where another
 * level has this title or board, or another layout this name. */
void llk_editor_save (LlkTask **slot, const LlkDraft *draft, LlkSaveKind kind, const char *name,
                      const char *origin, gboolean replaces, LlkSavedFunc saved, gpointer owner);
