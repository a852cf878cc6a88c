#pragma once

#include "paint/llk-draw.h"

/* Cached images of the cells of Mines. */

#define LLK_MINES_N_RAINBOW_COLORS 6

/* The pictures that a cell is built from, each drawn over the ones before it. */
typedef enum
{
  LLK_MINES_SPRITE_OPEN, /* plus the number, from 0 to 8 */
  LLK_MINES_SPRITE_BLAST = LLK_MINES_SPRITE_OPEN + 9,
  LLK_MINES_SPRITE_PRESSED,
  LLK_MINES_SPRITE_COVER,
  LLK_MINES_SPRITE_HOVERED,
  LLK_MINES_SPRITE_FLAGGED, /* the cover under a flag */
  LLK_MINES_SPRITE_SAFE,
  LLK_MINES_SPRITE_GUESS,
  LLK_MINES_SPRITE_ODDS,                               /* plus the percentage, from 0 to 100 */
  LLK_MINES_SPRITE_TINT = LLK_MINES_SPRITE_ODDS + 101, /* the same, with no figure */
  LLK_MINES_SPRITE_FLAG = LLK_MINES_SPRITE_TINT + 101,
  LLK_MINES_SPRITE_QUESTION,
  LLK_MINES_SPRITE_MINE,
  LLK_MINES_SPRITE_CROSS,
  LLK_MINES_SPRITE_PROOF,
  LLK_MINES_SPRITE_CURSOR,
  LLK_MINES_SPRITE_RAINBOW, /* plus the colour */
  LLK_MINES_N_SPRITES = LLK_MINES_SPRITE_RAINBOW + LLK_MINES_N_RAINBOW_COLORS
} LlkMinesSprite;

typedef struct
{
  gboolean classic;
  gboolean dark;
  gboolean contrast;
  double size; /* of a cell */
  double scale;
} LlkMinesStyle;

/* Each picture is drawn once, when it is first needed. Start with zeros. */
typedef struct
{
  LlkMinesStyle style;
  cairo_surface_t *images[LLK_MINES_N_SPRITES];
} LlkMinesArt;

void llk_mines_art_clear (LlkMinesArt *art);
void llk_mines_art_set_style (LlkMinesArt *art, LlkMinesStyle style);

/* The tray around and under the cells, which fill @bounds. */
void llk_mines_art_draw_tray (const LlkMinesArt *art, cairo_t *cr, LlkRect bounds);
LlkStamp llk_mines_art_get_stamp (LlkMinesArt *art, int sprite, LlkRect cell);
