#include "paint/themes/llk-tiles.h"

#include "paint/photos/llk-photo-fit.h"

#include <math.h>

struct _LlkTiles
{
  const LlkTheme *theme;
  double cell_width;
  double cell_height;
  double scale;
  gboolean contrast;
  const LlkTileBack *back; /* or NULL */
  double margin;           /* the room for the shadow around a cell's image */
  double depth;
  double radius;
  LlkRect top;
  cairo_surface_t *bodies[LLK_TILE_N_STYLES];
  GHashTable *images; /* face * LLK_TILE_N_STYLES + style */
};

typedef struct
{
  LlkColor top_light;
  LlkColor top_dark;
  LlkColor side_light;
  LlkColor side_dark;
  LlkColor outline; /* or 0 */
} Palette;

static const Palette palettes[LLK_TILE_N_STYLES] = {
  [LLK_TILE_PLAIN] = { 0xfffef8, 0xf3ead3, 0xe3b868, 0xb57d2c, 0 },
  [LLK_TILE_HOVERED] = { 0xffffff, 0xfff3b8, 0xf7cb62, 0xcf9228, 0xffd24a },
  [LLK_TILE_SELECTED] = { 0xffee8f, 0xffc53d, 0xf59018, 0xc25e08, 0xf26f0c },
  [LLK_TILE_LIT] = { 0xe6f6ff, 0x9fd8ff, 0x4aa3ec, 0x1f69b8, 0x2b8be6 },
  [LLK_TILE_HINTED] = { 0xfdeaff, 0xecb4fb, 0xc065e0, 0x8532a8, 0xb447dc },
  [LLK_TILE_REFUSED] = { 0xffeae6, 0xffb5ab, 0xe8645a, 0xae2a25, 0xe23b32 },
  [LLK_TILE_BLANK] = { 0xe4e6d2, 0xcfd4bc, 0xb3ab7c, 0x857a4c, 0 },
  [LLK_TILE_STONE] = { 0x8f979c, 0x656d74, 0x4d545b, 0x2e3339, 0 },
};

/* In high contrast, tiles are flat and white, and a state is a heavy frame in a colour far from the others.
 */
static const Palette contrast_palettes[LLK_TILE_N_STYLES] = {
  [LLK_TILE_PLAIN] = { 0xffffff, 0xffffff, 0x767676, 0x767676, 0 },
  [LLK_TILE_HOVERED] = { 0xffffff, 0xffffff, 0xffd400, 0xffd400, 0xffd400 },
  [LLK_TILE_SELECTED] = { 0xffe600, 0xffe600, 0xff6a00, 0xff6a00, 0xff6a00 },
  [LLK_TILE_LIT] = { 0x9fe0ff, 0x9fe0ff, 0x0040c8, 0x0040c8, 0x0040c8 },
  [LLK_TILE_HINTED] = { 0xf7c4ff, 0xf7c4ff, 0x7a00a8, 0x7a00a8, 0x7a00a8 },
  [LLK_TILE_REFUSED] = { 0xffc4bd, 0xffc4bd, 0xc00000, 0xc00000, 0xc00000 },
  [LLK_TILE_BLANK] = { 0xd0d0d0, 0xd0d0d0, 0x767676, 0x767676, 0 },
  [LLK_TILE_STONE] = { 0x5c5c5c, 0x5c5c5c, 0x303030, 0x303030, 0xb8b8b8 },
};

/* The badges of faces that repeat, because a board has more kinds than all themes have faces. */
static const LlkColor round_colors[] = { 0x1c71d8, 0xc01c5f, 0x1a8a4e, 0x813d9c, 0xc64600, 0x3d3846 };

static double
snap (const LlkTiles *self, double length)
{
  return round (length * self->scale) / self->scale;
}

LlkTiles *
llk_tiles_new (const LlkTheme *theme, double cell_width, double cell_height, double scale, gboolean contrast)
{
  LlkTiles *self = g_new0 (LlkTiles, 1);
  const double unit = fmin (cell_width, cell_height);
  double gap;

  self->theme = theme;
  self->cell_width = cell_width;
  self->cell_height = cell_height;
  self->scale = scale;
  self->contrast = contrast;
  gap = fmax (1 / scale, snap (self, unit * (contrast ? 0.08 : 0.05)));
  self->margin = ceil (unit * 0.1 * scale) / scale;
  self->depth = fmax (1 / scale, snap (self, unit * 0.095));
  self->radius = unit * 0.15;
  self->top = (LlkRect){ snap (self, gap * 0.49), snap (self, gap * 0.49), cell_width - gap,
                         cell_height - gap - self->depth };
  self->images = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  return self;
}

void
llk_tiles_free (LlkTiles *tiles)
{
  for (int i = 0; i < LLK_TILE_N_STYLES; i++)
    g_clear_pointer (&tiles->bodies[i], cairo_surface_destroy);
  g_hash_table_unref (tiles->images);
  g_free (tiles);
}

void
llk_tiles_set_back (LlkTiles *tiles, const LlkTileBack *back)
{
  tiles->back = tiles->contrast ? NULL : back;
}

LlkRect
llk_tiles_get_top (const LlkTiles *tiles, LlkPoint corner, double *radius)
{
  if (radius != NULL)
    *radius = tiles->radius;
  return (LlkRect){ corner.x + tiles->top.x, corner.y + tiles->top.y, tiles->top.width, tiles->top.height };
}

static void
draw_shadow (const LlkTiles *self, cairo_t *cr, LlkRect body)
{
  const int n_layers = 6;

  body.y += self->margin * 0.45;
  llk_draw_set_color (cr, 0x001410, 0.085);
  for (int i = 0; i < n_layers; i++)
    {
      const double spread = self->margin * (0.7 * i / (n_layers - 1) - 0.15);

      llk_draw_rounded (cr, llk_rect_inset (body, -spread), self->radius + spread);
      cairo_fill (cr);
    }
}

/* The bevel is light at the top and dark at the bottom. */
static void
draw_bevel (const LlkTiles *self, cairo_t *cr, const Palette *palette, double strength)
{
  const LlkRect top = self->top;
  const double width = fmax (0.75, self->radius * 0.26);
  g_autoptr (cairo_pattern_t) light =
      cairo_pattern_create_linear (top.x, top.y, top.x + top.width * 0.35, top.y + top.height);

  llk_draw_add_stop (light, 0, 0xffffff, strength);
  llk_draw_add_stop (light, 0.45, 0xffffff, strength * 0.4);
  llk_draw_add_stop (light, 0.6, palette->side_dark, 0.08);
  llk_draw_add_stop (light, 1, palette->side_dark, 0.26);
  llk_draw_rounded (cr, llk_rect_inset (top, width / 2), self->radius - width / 2);
  cairo_set_source (cr, light);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
draw_cracks (cairo_t *cr, LlkRect top)
{
  static const LlkPoint cracks[][3] = {
    { { 0.60, 0.04 }, { 0.50, 0.28 }, { 0.62, 0.46 } },
    { { 0.62, 0.46 }, { 0.80, 0.52 }, { 0.96, 0.44 } },
    { { 0.62, 0.46 }, { 0.46, 0.68 }, { 0.52, 0.95 } },
    { { 0.46, 0.68 }, { 0.24, 0.60 }, { 0.05, 0.68 } },
  };
  const double width = fmax (0.75, top.width * 0.025);

  cairo_set_line_width (cr, width);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (int pass = 1; pass >= 0; pass--)
    {
      for (guint i = 0; i < G_N_ELEMENTS (cracks); i++)
        {
          cairo_new_sub_path (cr);
          for (int k = 0; k < 3; k++)
            cairo_line_to (cr, top.x + cracks[i][k].x * top.width,
                           top.y + cracks[i][k].y * top.height + pass * width);
        }
      llk_draw_set_color (cr, pass == 1 ? 0xffffff : 0x20252a, pass == 1 ? 0.22 : 0.5);
      cairo_stroke (cr);
    }
}

static void
draw_outline (const LlkTiles *self, cairo_t *cr, const Palette *palette, double weight)
{
  const double width = fmax (1.5, self->radius * 0.3) * (self->contrast ? 2 : weight);

  if (palette->outline == 0)
    return;
  llk_draw_rounded (cr, llk_rect_inset (self->top, width / 2), self->radius - width / 2);
  llk_draw_stroke (cr, width, palette->outline, 1);
}

/* A hovered tile keeps its back's side under the usual top. */
static void
draw_side (const LlkTiles *self, cairo_t *cr, const Palette *palette, LlkTileStyle style)
{
  const LlkRect top = self->top;
  const LlkRect side = { top.x, top.y + top.height - self->radius / 2, top.width,
                         self->depth + self->radius / 2 };

  if (self->back != NULL && style == LLK_TILE_HOVERED)
    {
      llk_tile_back_draw (self->back, cr, &(LlkTileShape){ top, self->depth, self->radius });
      return;
    }
  llk_draw_rounded (cr, (LlkRect){ top.x, top.y + self->depth, top.width, top.height }, self->radius);
  llk_draw_fill_gradient (cr, side, palette->side_light, palette->side_dark);
  llk_draw_fill_rounded (cr, (LlkRect){ top.x, top.y + self->depth * 0.4, top.width, top.height },
                         self->radius, llk_color_mix (palette->top_dark, palette->side_dark, 0.24), 1);
}

void
llk_tiles_draw_body (const LlkTiles *self, cairo_t *cr, LlkTileStyle style)
{
  const Palette *palette = &(self->contrast ? contrast_palettes : palettes)[style];
  const LlkRect top = self->top;

  draw_shadow (self, cr, (LlkRect){ top.x, top.y, top.width, top.height + self->depth });
  if (self->back != NULL && style == LLK_TILE_PLAIN)
    {
      llk_tile_back_draw (self->back, cr, &(LlkTileShape){ top, self->depth, self->radius });
      return;
    }

  draw_side (self, cr, palette, style);
  llk_draw_rounded (cr, top, self->radius);
  llk_draw_fill_gradient (cr, top, palette->top_light, palette->top_dark);
  if (!self->contrast)
    draw_bevel (self, cr, palette, style == LLK_TILE_STONE ? 0.35 : 1);

  if (style == LLK_TILE_STONE)
    draw_cracks (cr, top);
  draw_outline (self, cr, palette, 1);
}

/* A photo covers most of its tile, so the state's colour is also painted over it. */
static void
draw_photo (const LlkTiles *self, cairo_t *cr, const LlkFace *face, LlkTileStyle style)
{
  const Palette *palette = &(self->contrast ? contrast_palettes : palettes)[style];
  const double rim = fmax (1 / self->scale, snap (self, self->radius * 0.2));
  const LlkRect box = llk_rect_inset (self->top, rim);

  cairo_save (cr);
  llk_draw_rounded (cr, box, self->radius - rim);
  cairo_clip (cr);
  llk_photo_fit_draw (cr, g_array_index (face->layers, LlkFaceLayer, 0).bitmap, box);
  llk_draw_set_color (cr, palette->top_dark,
                      style == LLK_TILE_PLAIN     ? 0
                      : style == LLK_TILE_HOVERED ? 0.15
                                                  : 0.35);
  cairo_paint (cr);
  cairo_restore (cr);
  draw_outline (self, cr, palette, 1.7);
}

static void
draw_face (const LlkTiles *self, cairo_t *cr, guint face, LlkTileStyle style)
{
  const LlkThemeFace found = llk_theme_find_face (self->theme, face);
  const LlkFace *shown = llk_theme_get_face (found.theme, found.index);
  const guint round = found.round;
  const LlkColor color =
      round_colors[(round + G_N_ELEMENTS (round_colors) - 2) % G_N_ELEMENTS (round_colors)];
  const LlkRect top = self->top;
  const double unit = fmin (top.width, top.height);
  const LlkPoint badge = { top.x + top.width - unit * 0.22, top.y + top.height - unit * 0.22 };
  char number[12];

  if (shown->is_photo)
    draw_photo (self, cr, shown, style);
  else /* Small tiles give their faces more of the room. */
    llk_theme_draw_face (found.theme, cr, found.index,
                         llk_rect_inset (top, unit * CLAMP (unit / 450, 0.05, 0.09)),
                         style == LLK_TILE_SELECTED);

  if (round > 1)
    {
      g_snprintf (number, sizeof number, "%u", round);
      llk_draw_circle (cr, badge, unit * 0.21);
      llk_draw_fill (cr, color, 1);
      llk_draw_set_color (cr, 0xffffff, 1);
      llk_draw_label (cr, number, badge, unit * 0.34, unit * 0.36);
    }
}

static cairo_t *
begin_image (const LlkTiles *self, cairo_surface_t **image)
{
  cairo_t *cr;

  *image = llk_draw_new_image (self->cell_width + 2 * self->margin, self->cell_height + 2 * self->margin,
                               self->scale);
  cr = cairo_create (*image);
  cairo_translate (cr, self->margin, self->margin);
  return cr;
}

static cairo_surface_t *
get_image (LlkTiles *self, guint face, LlkTileStyle style)
{
  gpointer key = GUINT_TO_POINTER (face * LLK_TILE_N_STYLES + style);
  cairo_surface_t *image;

  if (self->bodies[style] == NULL)
    {
      g_autoptr (cairo_t) cr = begin_image (self, &self->bodies[style]);

      llk_tiles_draw_body (self, cr, style);
    }
  if (style == LLK_TILE_BLANK || style == LLK_TILE_STONE)
    return self->bodies[style];

  image = g_hash_table_lookup (self->images, key);
  if (image == NULL)
    {
      g_autoptr (cairo_t) cr = begin_image (self, &image);

      cairo_set_source_surface (cr, self->bodies[style], -self->margin, -self->margin);
      cairo_paint (cr);
      draw_face (self, cr, face, style);
      g_hash_table_insert (self->images, key, image);
    }
  return image;
}

LlkStamp
llk_tiles_get_stamp (LlkTiles *tiles, guint face, LlkTileStyle style, LlkPoint corner, double alpha)
{
  return (LlkStamp){
    get_image (tiles, face, style), { corner.x - tiles->margin, corner.y - tiles->margin }, 1, alpha
  };
}
