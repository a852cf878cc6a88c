#pragma once

#include "paint/photos/llk-crop.h"
#include "paint/photos/llk-likeness.h"
#include "paint/photos/llk-picture-face.h"

/* Writes a draft to its theme's folder. */

typedef struct _LlkThemeDraftFace LlkThemeDraftFace;

struct _LlkThemeDraftFace
{
  char *name;
  LlkPicture *picture;
  GBytes *png; /* the whole picture, as it is written if it is new */
  char *file;  /* its path within the theme's folder, once it is saved */
  LlkCrop crop;
  cairo_surface_t *image; /* as it is cropped */
  LlkLikeness *likeness;
  GPtrArray *twins;                      /* the other faces that look like it */
  const LlkThemeDraftFace *left_out_for; /* the twin that is used in its place, or NULL */
};

/* A new face that is left out is not written. The folder stays hidden until it is complete. */
gboolean llk_theme_save_new (const char *name, const GPtrArray *faces, GError **error);

/* Also renames the theme, and moves the files in @removed to the trash, taking each off that list. */
gboolean llk_theme_save_changes (const char *old_name, const char *name, const GPtrArray *faces,
                                 GPtrArray *removed, GError **error);
