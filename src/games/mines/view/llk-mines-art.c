#include "games/mines/view/llk-mines-art.h"

#include <math.h>

#define WHITE 0xffffff
#define BLACK 0x000000
#define RED 0xe5352b
#define GREEN 0x3fc577
#define GOLD 0xffc53d
#define INK 0x20242e

typedef struct
{
  LlkColor tray;
  LlkColor rim;
  LlkColor open;
  LlkColor cover;
  LlkColor flagged;
} Palette;

/* By look, then by darkness. */
static const Palette palettes[2][2] = {
  { { 0xeadfc6, 0xc08f45, 0xfdf9ee, 0x4f9be8, 0xffdf94 },
    { 0x161b26, 0x0b0e14, 0x242b3a, 0x4775b8, 0xe9c878 } },
  { { 0xc4c4c4, 0x858585, 0xcfcfcf, 0xc4c4c4, 0xc4c4c4 },
    { 0x55585e, 0x1c1d20, 0x303236, 0x62666d, 0x9ea3ab } },
};

/* In high contrast, by darkness: open cells are white or black, and covers far from both. */
static const Palette contrast_palettes[2] = { { 0x000000, 0x767676, WHITE, 0x1f4fb0, GOLD },
                                              { 0x767676, 0x767676, BLACK, 0xc9dcff, GOLD } };

/* The customary hues, each deep enough for a light cell or pale enough for a dark one. */
static const LlkColor number_colors[2][8] = {
  { 0x1553cf, 0x176e2c, 0xc21d1d, 0x4a2296, 0x86400e, 0x066b75, 0x20242e, 0x5c616b },
  { 0x74b4ff, 0x6bd98a, 0xff8279, 0xc5a3ff, 0xffb35c, 0x55d9dd, 0xf4f4f4, 0xaab1bd },
};

static const Palette *
get_palette (const LlkMinesStyle *style)
{
  return style->contrast ? &contrast_palettes[style->dark] : &palettes[style->classic][style->dark];
}

/* @length in whole device pixels, and at least one. */
static double
snap (const LlkMinesStyle *style, double length)
{
  return fmax (1, round (length * style->scale)) / style->scale;
}

static void
draw_bevel (cairo_t *cr, LlkRect rect, double width, LlkColor upper, LlkColor lower, LlkColor face)
{
  const double depth = fmin (rect.width, rect.height) / 2;

  llk_draw_fill_rounded (cr, rect, 0, lower, 1);
  cairo_move_to (cr, rect.x, rect.y);
  cairo_rel_line_to (cr, rect.width, 0);
  cairo_rel_line_to (cr, -depth, depth);
  cairo_line_to (cr, rect.x + depth, rect.y + rect.height - depth);
  cairo_rel_line_to (cr, -depth, depth);
  llk_draw_fill (cr, upper, 1);
  llk_draw_fill_rounded (cr, llk_rect_inset (rect, width), 0, face, 1);
}

static LlkColor
get_highlight (const LlkMinesStyle *style, LlkColor color)
{
  return llk_color_mix (color, WHITE, style->dark ? 0.35 : 0.9);
}

static LlkRect
get_body (const LlkMinesStyle *style)
{
  return llk_rect_inset ((LlkRect){ 0, 0, style->size, style->size }, snap (style, style->size * 0.028));
}

static void
draw_cover (cairo_t *cr, const LlkMinesStyle *style, LlkColor color)
{
  const double size = style->size;
  const LlkRect body = get_body (style);
  const LlkRect face = { body.x, body.y, body.width, body.height - snap (style, size * 0.08) };
  const double line = snap (style, size * 0.02);

  if (style->classic)
    {
      draw_bevel (cr, (LlkRect){ 0, 0, size, size }, snap (style, size * 0.1), get_highlight (style, color),
                  llk_color_mix (color, BLACK, 0.4), color);
      return;
    }
  llk_draw_fill_rounded (cr, body, size * 0.16, llk_color_mix (color, 0x101030, 0.36), 1);
  llk_draw_rounded (cr, face, size * 0.16);
  llk_draw_fill_gradient (cr, face, llk_color_mix (color, WHITE, 0.55), color);
  llk_draw_rounded (cr, llk_rect_inset (face, line), size * 0.16 - line);
  llk_draw_fill_gradient (cr, face, llk_color_mix (color, WHITE, 0.24), color);
}

static void
draw_floor (cairo_t *cr, const LlkMinesStyle *style, LlkColor color)
{
  const double line = snap (style, style->size * 0.025);

  if (style->classic)
    {
      llk_draw_fill_rounded (cr, (LlkRect){ 0, 0, style->size, style->size }, 0, get_palette (style)->rim, 1);
      llk_draw_fill_rounded (cr, (LlkRect){ line, line, style->size, style->size }, 0, color, 1);
    }
  else
    llk_draw_fill_rounded (cr, get_body (style), style->size * 0.14, color, 1);
}

/* The emblems are drawn in a square of side 1. */
static void
draw_flag (cairo_t *cr)
{
  llk_draw_fill_rounded (cr, (LlkRect){ 0.33, 0.16, 0.06, 0.58 }, 0.03, INK, 1);
  llk_draw_fill_rounded (cr, (LlkRect){ 0.23, 0.69, 0.36, 0.085 }, 0.04, INK, 1);
  cairo_move_to (cr, 0.39, 0.18);
  cairo_curve_to (cr, 0.53, 0.17, 0.6, 0.31, 0.8, 0.33);
  cairo_curve_to (cr, 0.66, 0.47, 0.53, 0.45, 0.39, 0.55);
  llk_draw_fill_gradient (cr, (LlkRect){ 0, 0.18, 1, 0.37 }, 0xff5a47, 0xc9181f);
}

static void
draw_mine (cairo_t *cr, gboolean dark)
{
  g_autoptr (cairo_pattern_t) shine = cairo_pattern_create_radial (0.42, 0.4, 0.02, 0.5, 0.5, 0.27);

  for (int i = 0; i < 8; i++)
    {
      const double reach = i % 2 == 0 ? 0.33 : 0.3;

      cairo_move_to (cr, 0.5, 0.5);
      cairo_rel_line_to (cr, reach * cos (i * G_PI_4), reach * sin (i * G_PI_4));
    }
  llk_draw_stroke (cr, 0.075, dark ? 0xaab3c5 : INK, 1);
  llk_draw_add_stop (shine, 0, dark ? 0xe4e9f2 : 0x737c91, 1);
  llk_draw_add_stop (shine, 1, dark ? 0x6c768c : 0x12141b, 1);
  cairo_set_source (cr, shine);
  llk_draw_circle (cr, (LlkPoint){ 0.5, 0.5 }, 0.245);
  cairo_fill (cr);
  llk_draw_circle (cr, (LlkPoint){ 0.42, 0.41 }, 0.05);
  llk_draw_fill (cr, WHITE, 0.9);
}

static void
stroke_outlined (cairo_t *cr, double width, LlkColor color, LlkColor outline)
{
  llk_draw_stroke_preserve (cr, width * 1.7, outline, 0.9);
  llk_draw_stroke (cr, width, color, 1);
}

static void
draw_emblem (cairo_t *cr, const LlkMinesStyle *style, int sprite)
{
  static const LlkColor rainbow[LLK_MINES_N_RAINBOW_COLORS] = { 0xff6b6b, 0xffa03c, 0xffd23c,
                                                                0x5fd478, 0x4fb4ff, 0xb784f5 };
  const double radius = style->classic ? 0.02 : 0.12;

  cairo_scale (cr, style->size, style->size);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  switch (sprite)
    {
    case LLK_MINES_SPRITE_FLAG:
      draw_flag (cr);
      break;
    case LLK_MINES_SPRITE_MINE:
      draw_mine (cr, style->dark);
      break;
    case LLK_MINES_SPRITE_SAFE:
      cairo_move_to (cr, 0.3, 0.48);
      cairo_line_to (cr, 0.44, 0.62);
      cairo_line_to (cr, 0.7, 0.32);
      stroke_outlined (cr, 0.1, WHITE, 0x1c7a45);
      break;
    case LLK_MINES_SPRITE_CROSS:
      cairo_move_to (cr, 0.24, 0.24);
      cairo_line_to (cr, 0.76, 0.76);
      cairo_move_to (cr, 0.76, 0.24);
      cairo_line_to (cr, 0.24, 0.76);
      stroke_outlined (cr, 0.07, RED, WHITE);
      break;
    case LLK_MINES_SPRITE_PROOF:
      llk_draw_rounded (cr, (LlkRect){ 0.07, 0.07, 0.86, 0.86 }, radius);
      llk_draw_set_color (cr, GOLD, 0.22);
      cairo_fill_preserve (cr);
      stroke_outlined (cr, 0.05, GOLD, 0xd97a0b);
      break;
    case LLK_MINES_SPRITE_CURSOR:
      llk_draw_rounded (cr, llk_rect_inset ((LlkRect){ 0, 0, 1, 1 }, style->contrast ? 0.11 : 0.075), radius);
      if (style->contrast)
        stroke_outlined (cr, 0.13, 0xff2bd6, BLACK);
      else
        stroke_outlined (cr, 0.085, 0xffe14d, INK);
      break;
    default:
      llk_draw_fill_rounded (cr, (LlkRect){ 0.04, 0.04, 0.92, 0.92 }, radius,
                             rainbow[sprite - LLK_MINES_SPRITE_RAINBOW], 1);
    }
}

static void
draw_text (cairo_t *cr, const LlkMinesStyle *style, const char *text, double size, LlkColor color,
           gboolean raised)
{
  const double middle = raised && !style->classic ? 0.47 : 0.51;

  llk_draw_set_color (cr, color, 1);
  llk_draw_label (cr, text, (LlkPoint){ style->size / 2, style->size * middle }, style->size * size,
                  style->size * 0.8);
}

static void
draw_odds (cairo_t *cr, const LlkMinesStyle *style, int percent, gboolean with_figure)
{
  const gboolean is_roomy = style->size >= 36;
  g_autofree char *text = g_strdup_printf (is_roomy ? "%d%%" : "%d", percent);
  LlkColor tint = percent < 25 ? llk_color_mix (0x8fc4f5, 0xd3e5f7, percent / 25.0)
                               : llk_color_mix (0xffe08a, 0xf5764c, (percent - 25) / 75.0);

  if (percent == 0)
    tint = GREEN;
  else if (percent == 100)
    tint = 0xc4281f;
  draw_cover (cr, style, style->dark ? llk_color_mix (tint, INK, 0.15) : tint);
  if (with_figure)
    draw_text (cr, style, text, is_roomy ? 0.3 : 0.46, percent == 100 ? WHITE : INK, TRUE);
}

static void
draw_sprite (cairo_t *cr, const LlkMinesStyle *style, int sprite)
{
  const Palette *palette = get_palette (style);

  switch (sprite)
    {
    case LLK_MINES_SPRITE_BLAST:
      draw_floor (cr, style, RED);
      llk_draw_star (cr, (LlkPoint){ style->size / 2, style->size / 2 }, style->size * 0.47,
                     style->size * 0.31, 8, G_PI / 8);
      llk_draw_fill (cr, GOLD, 1);
      cairo_scale (cr, style->size, style->size);
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
      draw_mine (cr, FALSE);
      break;
    case LLK_MINES_SPRITE_PRESSED:
      draw_floor (cr, style, llk_color_mix (palette->open, palette->cover, 0.4));
      break;
    case LLK_MINES_SPRITE_COVER:
      draw_cover (cr, style, palette->cover);
      break;
    case LLK_MINES_SPRITE_HOVERED:
      draw_cover (cr, style, llk_color_mix (palette->cover, WHITE, 0.25));
      break;
    case LLK_MINES_SPRITE_FLAGGED:
      draw_cover (cr, style, palette->flagged);
      break;
    case LLK_MINES_SPRITE_SAFE:
      draw_cover (cr, style, GREEN);
      draw_emblem (cr, style, sprite);
      break;
    case LLK_MINES_SPRITE_GUESS:
      draw_cover (cr, style, 0xff9f2e);
      draw_text (cr, style, "!", 0.6, INK, TRUE);
      break;
    case LLK_MINES_SPRITE_QUESTION:
      draw_text (cr, style, "?", 0.6,
                 (style->contrast ? style->dark : style->classic && !style->dark) ? INK : WHITE, TRUE);
      break;
    default:
      if (sprite >= LLK_MINES_SPRITE_FLAG)
        draw_emblem (cr, style, sprite);
      else if (sprite >= LLK_MINES_SPRITE_ODDS)
        draw_odds (cr, style, (sprite - LLK_MINES_SPRITE_ODDS) % 101, sprite < LLK_MINES_SPRITE_TINT);
      else
        draw_floor (cr, style, palette->open);
      if (sprite > LLK_MINES_SPRITE_OPEN && sprite < LLK_MINES_SPRITE_BLAST)
        draw_text (cr, style, (char[]){ (char) ('0' + sprite), '\0' }, style->contrast ? 0.74 : 0.62,
                   llk_color_mix (number_colors[style->dark][sprite - 1], style->dark ? WHITE : BLACK,
                                  style->contrast ? 0.3 : 0),
                   FALSE);
    }
}

static cairo_surface_t *
get_image (LlkMinesArt *art, int sprite)
{
  if (art->images[sprite] == NULL)
    {
      g_autoptr (cairo_t) cr = NULL;

      art->images[sprite] = llk_draw_new_image (art->style.size, art->style.size, art->style.scale);
      cr = cairo_create (art->images[sprite]);
      draw_sprite (cr, &art->style, sprite);
    }
  return art->images[sprite];
}

void
llk_mines_art_clear (LlkMinesArt *art)
{
  for (int i = 0; i < LLK_MINES_N_SPRITES; i++)
    g_clear_pointer (&art->images[i], cairo_surface_destroy);
}

void
llk_mines_art_set_style (LlkMinesArt *art, LlkMinesStyle style)
{
  if (style.classic != art->style.classic || style.dark != art->style.dark || style.size != art->style.size
      || style.scale != art->style.scale || style.contrast != art->style.contrast)
    llk_mines_art_clear (art);
  art->style = style;
}

void
llk_mines_art_draw_tray (const LlkMinesArt *art, cairo_t *cr, LlkRect bounds)
{
  const LlkMinesStyle *style = &art->style;
  const Palette *palette = get_palette (style);
  const double border = round (CLAMP (style->size * 0.16, 5, 9));
  const double radius = style->classic ? 0 : border + style->size * 0.14;
  const LlkRect tray = llk_rect_inset (bounds, style->classic ? -border - 2 : -border);
  const LlkRect lip = { tray.x, tray.y + 4, tray.width, tray.height };

  /* Strokes, because filling under the whole tray again and again is slow. */
  llk_draw_set_color (cr, BLACK, 0.07);
  for (int spread = 1; spread <= 5; spread += 2)
    {
      llk_draw_rounded (cr, lip, radius);
      cairo_set_line_width (cr, 2.0 * spread);
      cairo_stroke (cr);
    }
  if (style->classic)
    {
      const LlkColor highlight = get_highlight (style, palette->tray);

      llk_draw_fill_rounded (cr, lip, 0, BLACK, 0.2);
      draw_bevel (cr, tray, 2, highlight, palette->rim, palette->tray);
      draw_bevel (cr, llk_rect_inset (bounds, -2), 2, palette->rim, highlight, palette->open);
      return;
    }
  llk_draw_fill_rounded (cr, lip, radius, palette->rim, 1);
  llk_draw_fill_rounded (cr, tray, radius, palette->tray, 1);
  llk_draw_rounded (cr, llk_rect_inset (tray, 0.5), radius);
  llk_draw_stroke (cr, 1, WHITE, style->dark ? 0.16 : 0.7);
}

LlkStamp
llk_mines_art_get_stamp (LlkMinesArt *art, int sprite, LlkRect cell)
{
  return (LlkStamp){ get_image (art, sprite), { cell.x, cell.y }, 1, 1 };
}
