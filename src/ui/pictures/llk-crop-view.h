#pragma once

#include "paint/photos/llk-crop.h"
#include "paint/photos/llk-picture-face.h"

#include <gtk/gtk.h>

/* A picture with a frame to move and zoom, beside the tile that it makes. */
#define LLK_TYPE_CROP_VIEW (llk_crop_view_get_type ())
G_DECLARE_FINAL_TYPE (LlkCropView, llk_crop_view, LLK, CROP_VIEW, GtkBox)

/* Call once, when the view is in its window. The tile is the size of @cell, and the picture at most @height
 * high. */
void llk_crop_view_set_up (LlkCropView *self, LlkPoint cell, int height);

/* Also takes the focus. */
void llk_crop_view_show (LlkCropView *self, const char *name, const LlkPicture *picture, LlkCrop crop);

LlkCrop llk_crop_view_get_crop (LlkCropView *self);
