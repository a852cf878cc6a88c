#pragma once

#include "paint/themes/llk-theme-save.h"

#include <gio/gio.h>

/* A theme that is being made or changed. Nothing is written until it is saved. A twin stays in the
 * draft, but is left out of the theme for as long as the face that it looks like is used.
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
void llk_theme_draft_crop (LlkThemeDraft *self, LlkThemeDraftFace *face, LlkCrop crop);

/* Without those that are left out. */
guint llk_theme_draft_count_faces (LlkThemeDraft *self);

/* Whether a picture has been added, removed or cropped. */
gboolean llk_theme_draft_is_changed (LlkThemeDraft *self);

/* Returns whether it is importing. */
gboolean llk_theme_draft_get_progress (LlkThemeDraft *self, guint *n_done, guint *n_all);

/* What was skipped or is left out, a line each. */
char *llk_theme_draft_get_problems (LlkThemeDraft *self);

/* Why it cannot be saved under @name, or NULL. */
char *llk_theme_draft_check (LlkThemeDraft *self, const char *name);

/* Pictures that were removed, like a theme that is deleted, go to the trash. A draft may be saved again only
 * after a failure. */
gboolean llk_theme_draft_save (LlkThemeDraft *self, const char *name, GError **error);
gboolean llk_theme_draft_delete (LlkThemeDraft *self, GError **error);
