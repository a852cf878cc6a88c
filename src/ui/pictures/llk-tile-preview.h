#pragma once

#include "paint/photos/llk-picture-face.h"

#include <gtk/gtk.h>

/* One of the player's pictures, drawn as a tile. */
#define LLK_TYPE_TILE_PREVIEW (llk_tile_preview_get_type ())
G_DECLARE_FINAL_TYPE (LlkTilePreview, llk_tile_preview, LLK, TILE_PREVIEW, GtkDrawingArea)

/* The size of a cell of the board in @window. If none is in view, it is that of an Easy board there. */
LlkPoint llk_tile_preview_measure_cell (GtkWidget *window);

void llk_tile_preview_show (LlkTilePreview *self, cairo_surface_t *face, LlkPictureTraits traits,
                            LlkPoint cell);
