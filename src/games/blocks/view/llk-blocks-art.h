#pragma once

#include "games/blocks/play/llk-blocks-rules.h"
#include "paint/llk-view.h"

/* Cached images of blocks and labels. */

typedef struct _LlkBlocksStyle LlkBlocksStyle;

/* One style's blocks at one size, each drawn when it is first needed. */
typedef struct
{
  const LlkBlocksStyle *style;
  double size;
  double scale;
  gboolean contrast;
  cairo_surface_t *images[LLK_BLOCKS_GIVEN + 1];
  cairo_surface_t *ghosts[LLK_BLOCKS_GIVEN + 1];
} LlkBlocksArt;

/* A line of white text, kept as an image until it changes. */
typedef struct
{
  char *text;
  double size;
  double width;
  double scale;
  cairo_surface_t *image;
} LlkBlocksLabel;

/* An unknown @id gives the first style. */
const LlkBlocksStyle *llk_blocks_style_find (const char *id);
LlkColor llk_blocks_style_get_color (const LlkBlocksStyle *style, LlkBlocksShape shape);

void llk_blocks_art_prepare (LlkBlocksArt *art, const LlkBlocksStyle *style, double size,
                             const LlkLook *look);
LlkStamp llk_blocks_art_get_stamp (LlkBlocksArt *art, LlkBlocksShape shape, LlkPoint corner, double alpha);
LlkStamp llk_blocks_art_get_ghost (LlkBlocksArt *art, LlkBlocksShape shape, LlkPoint corner);
void llk_blocks_art_clear (LlkBlocksArt *art);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LlkBlocksArt, llk_blocks_art_clear)

void llk_blocks_label_set (LlkBlocksLabel *label, const char *text, double size, double width, double scale);
LlkStamp llk_blocks_label_get_stamp (const LlkBlocksLabel *label, LlkPoint center, double alpha);
void llk_blocks_label_clear (LlkBlocksLabel *label);
