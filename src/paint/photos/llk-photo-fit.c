#include "paint/photos/llk-photo-fit.h"

#include "paint/llk-bitmap.h"

#include <math.h>

/* Between a square and this ratio of sides, covering turns into fitting, so that zooming a crop is smooth. */
#define FITTED_ASPECT 1.1

#define N_SAMPLES_A_SIDE 16
#define N_SAMPLES (4 * N_SAMPLES_A_SIDE)
#define PLAIN_SHARE 0.8
#define PLAIN_TOLERANCE 14
#define PLAIN_MARGIN 0.04 /* keeps what touches the picture's edge off the tile's rim */

#define BLUR_SIDE 4
#define VEIL_COLOR 0xfffaf0
#define VEIL_ALPHA 0.55

static gboolean
are_close (guint32 one, guint32 other)
{
  for (int shift = 0; shift < 32; shift += 8)
    if (ABS ((int) (one >> shift & 0xff) - (int) (other >> shift & 0xff)) > PLAIN_TOLERANCE)
      return FALSE;
  return TRUE;
}

/* Returns whether most of the border has one colour. */
static gboolean
find_border_color (cairo_surface_t *photo, LlkColor *color)
{
  const int right = cairo_image_surface_get_width (photo) - 1;
  const int bottom = cairo_image_surface_get_height (photo) - 1;
  guint32 samples[N_SAMPLES];
  int most = 0;

  for (int i = 0; i < N_SAMPLES; i++)
    {
      const int x = right * (2 * (i / 4) + 1) / (2 * N_SAMPLES_A_SIDE);
      const int y = bottom * (2 * (i / 4) + 1) / (2 * N_SAMPLES_A_SIDE);
      const int places[4][2] = { { x, 0 }, { x, bottom }, { 0, y }, { right, y } };

      samples[i] = llk_bitmap_get_row (photo, places[i % 4][1])[places[i % 4][0]];
    }
  for (int i = 0; i < N_SAMPLES; i++)
    {
      int count = 0;

      for (int k = 0; k < N_SAMPLES; k++)
        count += are_close (samples[i], samples[k]);
      if (count > most && samples[i] >> 24 == 0xff)
        {
          most = count;
          *color = samples[i] & 0xffffff;
        }
    }
  return most >= PLAIN_SHARE * N_SAMPLES;
}

static void
draw_blur (cairo_t *cr, cairo_surface_t *photo, LlkRect box)
{
  g_autoptr (cairo_surface_t) square = llk_bitmap_resize (photo, 16 * BLUR_SIDE, 16 * BLUR_SIDE);
  g_autoptr (cairo_surface_t) blur = llk_bitmap_resize (square, BLUR_SIDE, BLUR_SIDE);
  const double side = ceil (fmax (box.width, box.height)) + 1;

  llk_bitmap_draw (cr, blur, llk_rect_around (llk_rect_center (box), side, side));
  llk_draw_set_color (cr, VEIL_COLOR, VEIL_ALPHA);
  cairo_paint (cr);
}

void
llk_photo_fit_draw (cairo_t *cr, cairo_surface_t *photo, LlkRect box)
{
  const double width = cairo_image_surface_get_width (photo);
  const double height = cairo_image_surface_get_height (photo);
  const double aspect = fmax (width, height) / fmin (width, height);
  const double covering = (ceil (fmax (box.width, box.height)) + 1) / fmax (width, height);
  double fitting = fmin (box.width / width, box.height / height);
  LlkColor border = 0;
  double zoom;

  if (aspect > 1 && find_border_color (photo, &border))
    {
      fitting *= 1 - 2 * PLAIN_MARGIN;
      llk_draw_set_color (cr, border, 1);
      cairo_paint (cr);
    }
  else if (aspect > 1)
    draw_blur (cr, photo, box);
  zoom = covering + (fitting - covering) * fmin (1, (aspect - 1) / (FITTED_ASPECT - 1));
  llk_bitmap_draw (cr, photo, llk_rect_around (llk_rect_center (box), width * zoom, height * zoom));
}
