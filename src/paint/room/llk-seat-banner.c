#include "paint/llk-seat-banner.h"

#include "paint/llk-room-art.h"
#include "paint/room/llk-room-parts.h"

#include <math.h>

#define DARK 0x0b2428
#define BAR_SHARE 0.12 /* of the height */

static double
measure_text (cairo_t *cr, const char *text, double size)
{
  g_autoptr (PangoLayout) layout = llk_room_new_text (cr, text, size, TRUE);
  PangoRectangle extents;

  pango_layout_get_pixel_extents (layout, NULL, &extents);
  return extents.width + 1;
}

void
llk_seat_banner_draw (const LlkSeatBanner *banner, cairo_t *cr, LlkRect area)
{
  const double bar = fmax (3, round (area.height * BAR_SHARE));
  const double row = area.height - bar;
  const double middle = area.y + row / 2;
  const double size = fmax (LLK_ROOM_MIN_TEXT_SIZE, round (row * 0.56));
  const double gap = row * 0.18;
  const double figure = fmin (measure_text (cr, banner->figure, size), area.width * 0.45);
  const double end = area.x + area.width - gap - figure;
  double x = area.x + gap;

  llk_draw_fill_rounded (cr, area, 0, banner->leads ? banner->color : llk_color_mix (DARK, 0xffffff, 0.07),
                         1);
  llk_draw_fill_rounded (cr, (LlkRect){ area.x, area.y + row, area.width, bar }, 0,
                         llk_color_mix (DARK, banner->color, 0.25), 1);
  llk_draw_fill_rounded (cr, (LlkRect){ area.x, area.y + row, round (area.width * banner->progress), bar }, 0,
                         banner->leads ? 0xffffff : banner->color, 1);

  if (banner->leads)
    {
      llk_draw_star (cr, (LlkPoint){ x + row * 0.38, middle + row * 0.03 }, row * 0.4, row * 0.19, 5, 0);
      llk_draw_fill (cr, DARK, 1);
    }
  else
    llk_room_art_avatar (cr, (LlkPoint){ x + row * 0.38, middle }, row * 0.38, banner->color,
                         banner->is_computer ? NULL : banner->name);
  x += row * 0.76 + gap;

  llk_draw_set_color (cr, banner->leads ? DARK : banner->color, 1);
  llk_room_art_name (cr, banner->name,
                     (LlkRect){ x, area.y, fmin (measure_text (cr, banner->name, size), end - gap - x), row },
                     size, TRUE);
  llk_draw_set_color (cr, banner->leads ? DARK : 0xffffff, 1);
  llk_room_art_name (cr, banner->figure, (LlkRect){ end, area.y, figure, row }, size, TRUE);
}

void
llk_seat_banner_draw_stamp (const LlkSeatBanner *banner, cairo_t *cr, LlkRect area)
{
  const double wanted = fmax (LLK_ROOM_MIN_TEXT_SIZE, round (area.height * 0.2));
  const double fitting = wanted * area.width * 0.72 / measure_text (cr, banner->stamp, wanted);
  const double size = fmax (LLK_ROOM_MIN_TEXT_SIZE, floor (fmin (wanted, fitting)));
  const double width = fmin (area.width, measure_text (cr, banner->stamp, size) + size * 1.6);
  const LlkRect plate = llk_rect_around (llk_rect_center (area), width, size * 2);

  llk_draw_fill_rounded (cr, area, 0, DARK, 0.5);
  llk_draw_fill_rounded (cr, plate, size, banner->leads ? banner->color : DARK, 1);
  llk_draw_set_color (cr, banner->leads ? DARK : banner->color, 1);
  llk_room_art_name (cr, banner->stamp, plate, size, TRUE);
}
