#pragma once

#include "paint/own/llk-picture.h"

#include <gio/gio.h>

typedef struct
{
  char *name;
  LlkPicture *picture;
  GBytes *png; /* what is stored, for a new one */
  char *path;  /* where it lies, for one that the theme has already */
} LlkDraftFace;

/* A theme that is being made or changed. Nothing is written until it is saved.
 *
 * Signals:
 *   "added" (LlkDraftFace *)
 *   "changed"                  the faces, the problems or the progress */
#define LLK_TYPE_DRAFT (llk_draft_get_type ())
G_DECLARE_FINAL_TYPE (LlkDraft, llk_draft, LLK, DRAFT, GObject)

/* Of the player's theme @name, or with NULL of a new one. */
LlkDraft *llk_draft_new (const char *name);

/* Imports a picture, or those in a folder, in the background. */
void llk_draft_add (LlkDraft *self, GFile *file);
void llk_draft_stop (LlkDraft *self);
void llk_draft_remove (LlkDraft *self, LlkDraftFace *face);

guint llk_draft_count_faces (LlkDraft *self);

/* Returns whether it is importing. */
gboolean llk_draft_get_progress (LlkDraft *self, guint *n_done, guint *n_all);

/* What was skipped, a line each. */
const char *llk_draft_get_problems (LlkDraft *self);

/* Why it cannot be saved under @name, or NULL. */
char *llk_draft_check (LlkDraft *self, const char *name);

/* Pictures that were removed, like a theme that is deleted, go to the trash. A draft may be saved again only
 * after a failure. */
gboolean llk_draft_save (LlkDraft *self, const char *name, GError **error);
gboolean llk_draft_delete (LlkDraft *self, GError **error);
