#pragma once

#include "paint/llk-draw.h"
#include "paint/photos/llk-image-header.h"

/* Decodes a file that llk_image_header_extract() has read: upright, in sRGB, and no larger than a face needs.
 * LLK_FILE_ERROR_READ means that the fault lies with this system, and not with the file. */
cairo_surface_t *llk_image_decoder_decode (const GByteArray *file, const LlkImageHeader *header,
                                           GError **error);

/* Sets the error for a file that is not a picture. */
void llk_image_decoder_set_damaged_error (GError **error);
