#include "paint/scenery/llk-panorama.h"

#include "paint/scenery/llk-scenery.h"

#include <math.h>

/* In units. */
#define MARGIN 1.3 /* for the turn at either end of a row */
#define LEAST_ROW_HEIGHT 4.2
#define FOOT 0.85 /* from the road down to the end of its row */
#define WAVE 0.24
#define FADE 1.1 /* how far a scenery reaches into its neighbours */

#define STEPS_PER_CHAPTER 60

/* The chapters that do not divide evenly go to the middle rows. */
static LlkPanorama
lay_out_rows (LlkRect area, int n_chapters, int n_rows)
{
  const int n_extra = n_chapters % n_rows;
  const int first_long = (n_rows - n_extra) / 2;
  const int longest = (n_chapters + n_rows - 1) / n_rows;
  LlkPanorama panorama = { area, n_chapters, n_rows };

  for (int row = 0; row < n_rows; row++)
    panorama.row_lengths[row] = n_chapters / n_rows + (row >= first_long && row < first_long + n_extra);
  panorama.unit = fmin (area.width / (longest * LLK_CHAPTER_MAX_LEVELS + 2 * MARGIN),
                        area.height / n_rows / LEAST_ROW_HEIGHT);
  return panorama;
}

LlkPanorama
llk_panorama_lay_out (LlkRect area, int n_chapters)
{
  LlkPanorama best = lay_out_rows (area, n_chapters, 1);

  for (int n_rows = 2; n_rows <= MIN (n_chapters, LLK_PANORAMA_MAX_ROWS); n_rows++)
    {
      const LlkPanorama other = lay_out_rows (area, n_chapters, n_rows);

      if (other.unit > best.unit)
        best = other;
    }
  return best;
}

/* A chapter's row, and its place along the road there. */
typedef struct
{
  int row;
  int index;
} Slot;

static Slot
find_slot (const LlkPanorama *panorama, int chapter)
{
  Slot slot = { 0, chapter };

  while (slot.index >= panorama->row_lengths[slot.row])
    slot.index -= panorama->row_lengths[slot.row++];
  return slot;
}

static double
get_row_bottom (const LlkPanorama *panorama, int row)
{
  return round (panorama->area.y + panorama->area.height * (panorama->n_rows - row) / panorama->n_rows);
}

/* Odd rows run to the left. */
static double
get_x (const LlkPanorama *panorama, Slot slot, double along)
{
  const double share = (slot.index + along) / panorama->row_lengths[slot.row];
  const double margin = MARGIN * panorama->unit;

  return panorama->area.x + margin
         + (panorama->area.width - 2 * margin) * (slot.row % 2 == 0 ? share : 1 - share);
}

/* The panels at the ends of a row include its margins. */
static double
get_panel_edge (const LlkPanorama *panorama, Slot slot, int side)
{
  const int edge = slot.index + side;

  if (edge > 0 && edge < panorama->row_lengths[slot.row])
    return round (get_x (panorama, slot, side));
  return panorama->area.x + ((edge == 0) == (slot.row % 2 == 0) ? 0 : panorama->area.width);
}

LlkRect
llk_panorama_get_panel (const LlkPanorama *panorama, int chapter)
{
  const Slot slot = find_slot (panorama, chapter);
  const double start = get_panel_edge (panorama, slot, 0);
  const double end = get_panel_edge (panorama, slot, 1);
  const double top = get_row_bottom (panorama, slot.row + 1);

  return (LlkRect){ fmin (start, end), top, fabs (end - start), get_row_bottom (panorama, slot.row) - top };
}

LlkPoint
llk_panorama_locate (const LlkPanorama *panorama, int chapter, double along)
{
  const Slot slot = find_slot (panorama, chapter);

  return (LlkPoint){ get_x (panorama, slot, along),
                     get_row_bottom (panorama, slot.row)
                         - panorama->unit * (FOOT + WAVE * (1 - cos (along * 2 * G_PI))) };
}

/* The climb at the side, from the end of @chapter to the start of the next, if that is in the row above. */
static void
add_turn (const LlkPanorama *panorama, cairo_t *cr, int chapter)
{
  const LlkPoint from = llk_panorama_locate (panorama, chapter, 1);
  const LlkPoint to = llk_panorama_locate (panorama, chapter + 1, 0);
  const int row = find_slot (panorama, chapter).row;
  const double reach = panorama->unit * (row % 2 == 0 ? 1 : -1) * (MARGIN - 0.5);
  const double rise = (from.y - to.y) / 2;

  if (row == find_slot (panorama, chapter + 1).row)
    return;
  cairo_curve_to (cr, from.x + reach, from.y, from.x + reach, from.y - 0.4 * rise, from.x + reach,
                  from.y - rise);
  cairo_curve_to (cr, to.x + reach, to.y + 0.4 * rise, to.x + reach, to.y, to.x, to.y);
}

void
llk_panorama_add_road (const LlkPanorama *panorama, cairo_t *cr, double from, double to)
{
  const int last = MIN ((int) to, panorama->n_chapters - 1);

  cairo_new_sub_path (cr);
  for (int chapter = (int) from; chapter <= last; chapter++)
    {
      const double start = fmax (0, from - chapter);
      const double end = fmin (1, to - chapter);
      const int n_steps = 1 + (int) ((end - start) * STEPS_PER_CHAPTER);

      for (int i = 0; i <= n_steps; i++)
        {
          const LlkPoint at = llk_panorama_locate (panorama, chapter, start + (end - start) * i / n_steps);

          cairo_line_to (cr, at.x, at.y);
        }
      if (chapter < last)
        add_turn (panorama, cr, chapter);
    }
}

/* Paints the current group, so that it fades in between @from and @to. */
static void
fade_in (cairo_t *cr, LlkPoint from, LlkPoint to)
{
  g_autoptr (cairo_pattern_t) mask = cairo_pattern_create_linear (from.x, from.y, to.x, to.y);

  llk_draw_add_stop (mask, 0, 0x000000, 0);
  llk_draw_add_stop (mask, 1, 0x000000, 1);
  cairo_pop_group_to_source (cr);
  cairo_mask (cr, mask);
}

static void
clip_to (cairo_t *cr, LlkRect rect)
{
  cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
  cairo_clip (cr);
}

/* Each scenery fades in over the one before it. */
static void
draw_row (const LlkPanorama *panorama, cairo_t *cr, const LlkChapter *chapters, int first, LlkRect band)
{
  const int row = find_slot (panorama, first).row;
  const double fade = ceil (FADE * panorama->unit);
  const double ahead = row % 2 == 0 ? fade : -fade;

  for (int i = 0; i < panorama->row_lengths[row]; i++)
    {
      const LlkRect panel = llk_panorama_get_panel (panorama, first + i);
      const LlkRect wider = { panel.x - fade, band.y, panel.width + 2 * fade, band.height };
      const double edge = get_panel_edge (panorama, (Slot){ row, i }, 0) - (i == 0 ? 2 * ahead : 0);

      cairo_save (cr);
      clip_to (cr, wider);
      cairo_push_group (cr);
      llk_scenery_draw (chapters[first + i].id, cr, wider);
      fade_in (cr, (LlkPoint){ edge - ahead, 0 }, (LlkPoint){ edge + ahead, 0 });
      cairo_restore (cr);
    }
}

/* The ground of each row fades in over the sky of the one below. */
void
llk_panorama_draw_sceneries (const LlkPanorama *panorama, cairo_t *cr, const LlkChapter *chapters)
{
  const double fade = ceil (0.6 * FADE * panorama->unit);
  int first = 0;

  for (int row = 0; row < panorama->n_rows; row++)
    {
      const double top = get_row_bottom (panorama, row + 1);
      const double bottom = get_row_bottom (panorama, row) + fade;
      const LlkRect band = { panorama->area.x, top, panorama->area.width, bottom - top };

      cairo_save (cr);
      clip_to (cr, panorama->area);
      clip_to (cr, band);
      cairo_push_group (cr);
      draw_row (panorama, cr, chapters, first, band);
      fade_in (cr, (LlkPoint){ 0, bottom }, (LlkPoint){ 0, bottom - fade });
      cairo_restore (cr);
      first += panorama->row_lengths[row];
    }
}
