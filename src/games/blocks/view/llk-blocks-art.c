#include "games/blocks/view/llk-blocks-art.h"

#include <math.h>

#define WHITE 0xffffff
#define BLACK 0x000000

struct _LlkBlocksStyle
{
  const char *id;
  void (*paint) (cairo_t *cr, LlkColor color, LlkBlocksShape shape); /* in the unit square */
  LlkColor colors[LLK_BLOCKS_GIVEN];                                 /* from LLK_BLOCKS_I on */
};

static const LlkRect unit = { 0, 0, 1, 1 };

static void
fill_rounded (cairo_t *cr, LlkRect rect, double radius, LlkColor top, LlkColor bottom)
{
  llk_draw_rounded (cr, rect, radius);
  llk_draw_fill_gradient (cr, rect, top, bottom);
}

static void
paint_glossy (cairo_t *cr, LlkColor color, LlkBlocksShape shape)
{
  fill_rounded (cr, llk_rect_inset (unit, 0.025), 0.17, color, llk_color_mix (color, BLACK, 0.4));
  fill_rounded (cr, (LlkRect){ 0.025, 0.025, 0.95, 0.85 }, 0.17, llk_color_mix (color, WHITE, 0.25), color);
  fill_rounded (cr, (LlkRect){ 0.13, 0.11, 0.74, 0.34 }, 0.11, llk_color_mix (color, WHITE, 0.62),
                llk_color_mix (color, WHITE, 0.14));
}

static void
paint_bevel (cairo_t *cr, LlkColor color, LlkBlocksShape shape)
{
  static const LlkPoint corners[] = { { 0.02, 0.02 }, { 0.98, 0.02 }, { 0.98, 0.98 }, { 0.02, 0.98 } };
  static const double light[] = { 0.6, -0.3, -0.5, 0.3 };

  for (guint i = 0; i < 4; i++)
    {
      cairo_move_to (cr, 0.5, 0.5);
      cairo_line_to (cr, corners[i].x, corners[i].y);
      cairo_line_to (cr, corners[(i + 1) % 4].x, corners[(i + 1) % 4].y);
      llk_draw_fill (cr, llk_color_mix (color, light[i] > 0 ? WHITE : BLACK, fabs (light[i])), 1);
    }
  fill_rounded (cr, llk_rect_inset (unit, 0.18), 0, color, color);
}

static void
paint_neon (cairo_t *cr, LlkColor color, LlkBlocksShape shape)
{
  fill_rounded (cr, llk_rect_inset (unit, 0.02), 0.24, llk_color_mix (color, BLACK, 0.8),
                llk_color_mix (color, BLACK, 0.72));
  llk_draw_rounded (cr, llk_rect_inset (unit, 0.15), 0.13);
  for (int i = 3; i > 0; i--)
    llk_draw_stroke_preserve (cr, 0.09 * i, color, i == 1 ? 1 : 0.22);
  llk_draw_stroke (cr, 0.03, WHITE, 0.7);
}

static void
paint_pearl (cairo_t *cr, LlkColor color, LlkBlocksShape shape)
{
  g_autoptr (cairo_pattern_t) sheen = cairo_pattern_create_radial (0.36, 0.3, 0.03, 0.46, 0.44, 0.58);

  llk_draw_add_stop (sheen, 0, WHITE, 1);
  llk_draw_add_stop (sheen, 0.4, color, 1);
  llk_draw_add_stop (sheen, 1, llk_color_mix (color, 0x201040, 0.55), 1);
  cairo_set_source (cr, sheen);
  llk_draw_circle (cr, llk_rect_center (unit), 0.49);
  cairo_fill (cr);
}

static void
trace_symbol (cairo_t *cr, LlkBlocksShape shape)
{
  const LlkPoint middle = llk_rect_center (unit);

  switch (shape)
    {
    case LLK_BLOCKS_I:
      cairo_rectangle (cr, 0.2, 0.41, 0.6, 0.18);
      break;
    case LLK_BLOCKS_O:
      llk_draw_circle (cr, middle, 0.3);
      llk_draw_circle (cr, middle, 0.17);
      break;
    case LLK_BLOCKS_T:
      llk_draw_star (cr, (LlkPoint){ 0.5, 0.58 }, 0.36, 0.18, 3, 0);
      break;
    case LLK_BLOCKS_S:
      llk_draw_star (cr, middle, 0.42, 0.11, 4, G_PI_4);
      break;
    case LLK_BLOCKS_Z:
      llk_draw_star (cr, middle, 0.33, 0.23, 4, 0);
      break;
    case LLK_BLOCKS_J:
      cairo_rectangle (cr, 0.27, 0.22, 0.15, 0.56);
      cairo_rectangle (cr, 0.58, 0.22, 0.15, 0.56);
      break;
    case LLK_BLOCKS_L:
      for (int i = 0; i < 4; i++)
        llk_draw_circle (cr, (LlkPoint){ i < 2 ? 0.33 : 0.67, i % 2 == 0 ? 0.33 : 0.67 }, 0.11);
      break;
    default:
      break;
    }
}

static void
paint_symbol (cairo_t *cr, LlkColor color, LlkBlocksShape shape)
{
  fill_rounded (cr, llk_rect_inset (unit, 0.035), 0.08, color, color);
  trace_symbol (cr, shape);
  llk_draw_set_color (cr, 0x16161c, 1);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_fill (cr);
}

static const LlkBlocksStyle styles[] = {
  { "glossy",
    paint_glossy,
    { 0x1fc3dc, 0xf7c325, 0xa95ae8, 0x48c554, 0xf04a5e, 0x3f7df2, 0xfa8a28, 0x8b909c } },
  { "bevel",
    paint_bevel,
    { 0xd82828, 0x2f50e0, 0xc89018, 0x10a8a8, 0x28a828, 0xb0b0b8, 0xc030b8, 0x686870 } },
  { "neon", paint_neon, { 0x00ffd0, 0xf4ff30, 0xff38e0, 0x70ff30, 0xff3860, 0x38a0ff, 0xffa020, 0xa0a8c0 } },
  { "pearls",
    paint_pearl,
    { 0x9fe6e0, 0xf8e8a0, 0xcdb0f4, 0xb0e49c, 0xf8a0b8, 0x9cbcf8, 0xfcc090, 0xb8b8c0 } },
  { "symbols",
    paint_symbol,
    { 0xf6f2e8, 0xf0dc78, 0xd8b4cc, 0x88ccb4, 0xe89870, 0x8cc0e8, 0xc8b490, 0x909090 } },
};

const LlkBlocksStyle *
llk_blocks_style_find (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    if (g_str_equal (styles[i].id, id))
      return &styles[i];
  return &styles[0];
}

LlkColor
llk_blocks_style_get_color (const LlkBlocksStyle *style, LlkBlocksShape shape)
{
  return shape == LLK_BLOCKS_NONE ? BLACK : style->colors[shape - LLK_BLOCKS_I];
}

void
llk_blocks_art_clear (LlkBlocksArt *art)
{
  for (guint i = 0; i < G_N_ELEMENTS (art->images); i++)
    {
      g_clear_pointer (&art->images[i], cairo_surface_destroy);
      g_clear_pointer (&art->ghosts[i], cairo_surface_destroy);
    }
}

void
llk_blocks_art_prepare (LlkBlocksArt *art, const LlkBlocksStyle *style, double size, const LlkLook *look)
{
  const double scale = look->scale;
  const double whole = fmax (1, floor (size * scale + 0.001)) / scale;

  if (art->style == style && art->size == whole && art->scale == scale && art->contrast == look->contrast)
    return;
  llk_blocks_art_clear (art);
  *art = (LlkBlocksArt){ .style = style, .size = whole, .scale = scale, .contrast = look->contrast };
}

/* Returns a context for the unit square of a new @image. */
static cairo_t *
begin_image (const LlkBlocksArt *art, cairo_surface_t **image)
{
  cairo_t *cr;

  *image = llk_draw_new_image (art->size, art->size, art->scale);
  cr = cairo_create (*image);
  cairo_scale (cr, art->size, art->size);
  return cr;
}

LlkStamp
llk_blocks_art_get_stamp (LlkBlocksArt *art, LlkBlocksShape shape, LlkPoint corner, double alpha)
{
  if (art->images[shape] == NULL)
    {
      g_autoptr (cairo_t) cr = begin_image (art, &art->images[shape]);
      const LlkColor color = llk_blocks_style_get_color (art->style, shape);

      /* The symbols tell the pieces apart without their colours. */
      if (art->contrast)
        paint_symbol (cr, llk_color_mix (color, WHITE, 0.5), shape);
      else
        art->style->paint (cr, color, shape);
    }
  return (LlkStamp){ art->images[shape], corner, 1, alpha };
}

LlkStamp
llk_blocks_art_get_ghost (LlkBlocksArt *art, LlkBlocksShape shape, LlkPoint corner)
{
  if (art->ghosts[shape] == NULL)
    {
      g_autoptr (cairo_t) cr = begin_image (art, &art->ghosts[shape]);
      const LlkColor color =
          art->contrast ? WHITE : llk_color_mix (llk_blocks_style_get_color (art->style, shape), WHITE, 0.4);

      llk_draw_rounded (cr, llk_rect_inset (unit, 0.08), 0.14);
      llk_draw_set_color (cr, color, 0.14);
      cairo_fill_preserve (cr);
      llk_draw_stroke (cr, fmax (1 / art->size, art->contrast ? 0.1 : 0.05), color, art->contrast ? 1 : 0.8);
    }
  return (LlkStamp){ art->ghosts[shape], corner, 1, 1 };
}

void
llk_blocks_label_clear (LlkBlocksLabel *label)
{
  g_clear_pointer (&label->text, g_free);
  g_clear_pointer (&label->image, cairo_surface_destroy);
}

void
llk_blocks_label_set (LlkBlocksLabel *label, const char *text, double size, double width, double scale)
{
  g_autoptr (cairo_t) cr = NULL;

  if (g_strcmp0 (label->text, text) == 0 && label->size == size && label->width == width
      && label->scale == scale)
    return;
  llk_blocks_label_clear (label);
  *label =
      (LlkBlocksLabel){ g_strdup (text), size, width, scale, llk_draw_new_image (width, 2 * size, scale) };
  cr = cairo_create (label->image);
  llk_draw_set_color (cr, WHITE, 1);
  llk_draw_label (cr, text, (LlkPoint){ width / 2, size }, size, 0.88 * width);
}

LlkStamp
llk_blocks_label_get_stamp (const LlkBlocksLabel *label, LlkPoint center, double alpha)
{
  return (LlkStamp){ label->image, { center.x - label->width / 2, center.y - label->size }, 1, alpha };
}
