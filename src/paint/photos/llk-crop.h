#pragma once

#include "paint/llk-draw.h"

/* Which part of a picture its tile shows: a square frame, less whatever of it lies outside the picture. */

#define LLK_CROP_MAX_ZOOM 4

/* The longer side of a face, in pixels. */
#define LLK_CROP_FACE_SIDE 320

typedef struct
{
  LlkPoint center; /* in fractions of the picture's width and height */
  double zoom;     /* at 1, the frame holds the whole picture */
} LlkCrop;

#define LLK_CROP_WHOLE ((LlkCrop){ { 0.5, 0.5 }, 1 })

static inline gboolean
llk_crop_equal (LlkCrop one, LlkCrop other)
{
  return one.zoom == other.zoom && one.center.x == other.center.x && one.center.y == other.center.y;
}

/* The nearest crop that stays within @picture. Any numbers will do. */
LlkCrop llk_crop_clamp (LlkCrop crop, cairo_surface_t *picture);

/* The part that is shown, in fractions of the picture's width and height. */
LlkRect llk_crop_get_part (LlkCrop crop, cairo_surface_t *picture);

/* A new image of that part. */
cairo_surface_t *llk_crop_make_face (LlkCrop crop, cairo_surface_t *picture, gboolean is_photo);
