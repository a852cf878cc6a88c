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

/* On success @saved is the level as the pack now has it, or the draft and 1 for a layout. Otherwise it is
 * none, and there is an @error. */
typedef void (*LlkSavedFunc) (gpointer owner, const char *name, LlkEditorOrigin saved, const GError *error);

/* Saves in the background, in the pack or as the layout called @name. The level takes the place of @origin,
 * if there is one. Unless @replaces, it fails with G_IO_ERROR_EXISTS where another level has this title or
 * board, or another layout this name. */
void llk_editor_save (LlkTask **slot, const LlkDraft *draft, LlkSaveKind kind, const char *name,
                      LlkEditorOrigin origin, gboolean replaces, LlkSavedFunc saved, gpointer owner);
