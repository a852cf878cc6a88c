#pragma once

#include "paint/photos/llk-picture-face.h"

#include <gio/gio.h>

typedef struct
{
  char *name;
  LlkPicture *picture;
  GBytes *png; /* the file to write, for a new face */
  char *path;  /* the file of a face that is already saved */
} LlkThemeDraftFace;

/* A theme that is being made or changed. Nothing is written until it is saved.
 *
 * Signals:
 *   "added" (LlkThemeDraftFace *)
 *   "changed"                  the faces, the problems or the progress */
#define LLK_TYPE_THEME_DRAFT (llk_theme_draft_get_type ())
G_DECLARE_FINAL_TYPE (LlkThemeDraft, llk_theme_draft, LLK, THEME_DRAFT, GObject)

/* Opens the player's theme @name, or a new theme for NULL. */
LlkThemeDraft *llk_theme_draft_new (const char *name);

/* Imports a picture, or those in a folder, in the background. */
void llk_theme_draft_add (LlkThemeDraft *self, GFile *file);
void llk_theme_draft_stop (LlkThemeDraft *self);
void llk_theme_draft_remove (LlkThemeDraft *self, LlkThemeDraftFace *face);

guint llk_theme_draft_count_faces (LlkThemeDraft *self);

/* Returns whether it is importing. */
gboolean llk_theme_draft_get_progress (LlkThemeDraft *self, guint *n_done, guint *n_all);

/* What was skipped, a line each. */
const char *llk_theme_draft_get_problems (LlkThemeDraft *self);

/* Why it cannot be saved under @name, or NULL. */
char *llk_theme_draft_check (LlkThemeDraft *self, const char *name);

/* Pictures that were removed, like a theme that is deleted, go to the trash. A draft may be saved again only
 * after a failure. */
gboolean llk_theme_draft_save (LlkThemeDraft *self, const char *name, GError **error);
gboolean llk_theme_draft_delete (LlkThemeDraft *self, GError **error);
