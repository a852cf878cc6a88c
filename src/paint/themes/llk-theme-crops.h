#pragma once

#include "paint/photos/llk-crop.h"

/* The crops of a theme's pictures. They are in a file beside the pictures, so cropping changes no picture.
 * A @file is a picture's path within the theme's folder. */

/* Empty if the folder has no such file, or one that cannot be read. A sentence about that is added to
 * @problems, which may be NULL. */
GKeyFile *llk_theme_crops_read (const char *folder, GPtrArray *problems);

LlkCrop llk_theme_crops_get (GKeyFile *crops, const char *file);
void llk_theme_crops_set (GKeyFile *crops, const char *file, LlkCrop crop);

/* Does nothing if the folder has these crops already. A file that cannot be read is kept as a backup. */
gboolean llk_theme_crops_write (GKeyFile *crops, const char *folder, GError **error);
