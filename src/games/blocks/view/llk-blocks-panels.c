#include "core/llk-date-time.h"
#include "games/blocks/view/llk-blocks-view.h"

#include <glib/gi18n.h>
#include <math.h>

/* Draws the panels beside the Blocks field: previews, the held piece, figures and banners. */

typedef struct
{
  LlkBlocksView *view;
  LlkDisplayList *display_list;
  double size; /* a cell of the field */
  double title_size;
  double title_alpha;
  double value_size;
  int n_previews;
  guint first_figure; /* in the classic mode the score stands under the field */
  LlkRect next;
  LlkRect hold; /* its height is 0 in a mode with no hold */
  LlkRect figures;
} Panels;

/* How far below its panel's top the preview with this number starts. */
static double
get_preview_top (const Panels *panels, int number)
{
  return 2.2 * panels->title_size + number * 3 * panels->view->small_art.size;
}

static double
get_figure_step (const Panels *panels)
{
  return 1.5 * (panels->title_size + panels->value_size);
}

static Panels
lay_out (LlkBlocksView *self, LlkDisplayList *display_list, const LlkBlocksLayout *layout)
{
  const double size = layout->field.cell_width;
  const gboolean is_classic = self->state->mode == LLK_BLOCKS_CLASSIC;
  Panels panels = { self,
                    display_list,
                    size,
                    fmax (10, 0.54 * size),
                    self->parent.look.contrast ? 1 : 0.7,
                    fmax (14, 0.95 * size),
                    is_classic ? 1 : self->n_previews,
                    is_classic ? 1 : 0,
                    layout->right,
                    layout->left,
                    layout->left };

  llk_blocks_art_prepare (&self->small_art, self->style, fmin (0.9 * size, layout->left.width / 5),
                          &self->parent.look);
  panels.next.height = round (get_preview_top (&panels, panels.n_previews) + 0.3 * size);
  panels.hold.height = is_classic ? 0 : round (get_preview_top (&panels, 1) + 0.3 * size);
  panels.figures.height =
      round ((LLK_BLOCKS_N_FIGURES - panels.first_figure) * get_figure_step (&panels) + 0.5 * size);
  panels.figures.y += layout->well.height - panels.figures.height;
  return panels;
}

void
llk_blocks_view_paint_panels (LlkBlocksView *self, cairo_t *cr, const LlkBlocksLayout *layout)
{
  const Panels panels = lay_out (self, NULL, layout);

  llk_draw_rounded (cr, panels.next, 0.35 * panels.size);
  llk_draw_rounded (cr, panels.figures, 0.35 * panels.size);
  if (panels.hold.height > 0)
    llk_draw_rounded (cr, panels.hold, 0.35 * panels.size);
  llk_draw_set_color (cr, 0x15171e, 1);
  cairo_fill_preserve (cr);
  llk_draw_set_color (cr, 0xffffff, self->parent.look.contrast ? 1 : 0);
  cairo_stroke (cr);
}

static void
draw_text (const Panels *panels, LlkBlocksLabel *label, const char *text, double size, LlkPoint center,
           double alpha)
{
  llk_blocks_label_set (label, text, size, panels->next.width, panels->view->parent.look.scale);
  llk_display_list_add_stamp (panels->display_list, llk_blocks_label_get_stamp (label, center, alpha));
}

static void
draw_preview (const Panels *panels, LlkBlocksShape shape, LlkPoint center, double alpha)
{
  LlkBlocksArt *art = &panels->view->small_art;
  LlkCell cells[4];
  LlkCell low;
  LlkCell high;

  if (shape == LLK_BLOCKS_NONE)
    return;
  llk_blocks_piece_get_cells ((LlkBlocksPiece){ .shape = shape }, cells);
  low = high = cells[0];
  for (guint i = 1; i < 4; i++)
    {
      low = LLK_CELL (MIN (low.column, cells[i].column), MIN (low.row, cells[i].row));
      high = LLK_CELL (MAX (high.column, cells[i].column), MAX (high.row, cells[i].row));
    }
  for (guint i = 0; i < 4; i++)
    llk_display_list_add_stamp (
        panels->display_list,
        llk_blocks_art_get_stamp (
            art, shape,
            (LlkPoint){ round (center.x)
                            + art->size * (cells[i].column - (low.column + high.column + 1) / 2.0),
                        round (center.y) - art->size * (cells[i].row - (low.row + high.row - 1) / 2.0) },
            alpha));
}

static void
draw_pieces (const Panels *panels, LlkRect panel, LlkBlocksLabel *label, const char *title,
             const LlkBlocksShape *shapes, int n_shapes, double alpha)
{
  const double middle = llk_rect_center (panel).x;

  draw_text (panels, label, title, panels->title_size,
             (LlkPoint){ middle, panel.y + 0.6 * get_preview_top (panels, 0) }, panels->title_alpha);
  for (int i = 0; i < n_shapes; i++)
    draw_preview (
        panels, shapes[i],
        (LlkPoint){ middle, panel.y + (get_preview_top (panels, i) + get_preview_top (panels, i + 1)) / 2 },
        alpha);
}

static void
draw_figures (const Panels *panels, const LlkBlocksLayout *layout)
{
  LlkBlocksView *self = panels->view;
  LlkFigure figures[LLK_BLOCKS_N_FIGURES];
  const guint n_figures = G_N_ELEMENTS (figures);
  const double step = get_figure_step (panels);
  const double bottom = layout->well.y + layout->well.height;
  const double middle = llk_rect_center (layout->left).x;

  llk_blocks_list_figures (self->state, figures);
  for (guint i = 0; i < n_figures; i++)
    {
      const gboolean is_time = i == 0 && self->state->mode == LLK_BLOCKS_SPRINT;
      g_autofree char *value =
          is_time ? llk_format_milliseconds (self->parent.time_ms) : g_strdup_printf ("%d", figures[i].value);
      const double top = bottom - 0.25 * panels->size - (n_figures - i) * step;

      if (i < panels->first_figure)
        {
          draw_text (panels, &self->value_labels[i], value, 1.2 * panels->size,
                     (LlkPoint){ llk_rect_center (layout->well).x, bottom - 0.93 * panels->size }, 1);
          continue;
        }
      draw_text (panels, &self->figure_labels[i], is_time ? _ ("Time") : figures[i].label, panels->title_size,
                 (LlkPoint){ middle, top + 0.25 * step }, panels->title_alpha);
      draw_text (panels, &self->value_labels[i], value, panels->value_size,
                 (LlkPoint){ middle, top + 0.65 * step }, 1);
    }
}

/* Banners are drawn beside the field, so that they hide nothing in it. */
static void
draw_banners (const Panels *panels, LlkRect room, double top)
{
  LlkBlocksView *self = panels->view;
  const double progress = llk_span_progress (self->banner_span, self->parent.now);
  const double alpha = fmin (1, 5 * (1 - progress));
  const double step = 1.35 * panels->size;

  for (guint i = 0; progress < 1 && i < self->n_banners; i++)
    {
      const double slide = 1 - llk_ease_pop (fmin (1, 8 * progress / (1 + 0.4 * i)));
      const LlkRect rect = { room.x - 0.6 * panels->size * slide, top + i * step, room.width, 0.88 * step };
      cairo_t *cr = llk_display_list_add_drawing (panels->display_list);

      llk_draw_fill_rounded (cr, rect, step, self->banners[i].color, alpha);
      draw_text (panels, &self->banners[i].label, self->banners[i].text, panels->title_size,
                 llk_rect_center (rect), alpha);
    }
}

void
llk_blocks_view_draw_panels (LlkBlocksView *self, LlkDisplayList *display_list, const LlkBlocksLayout *layout)
{
  const LlkBlocksState *state = self->state;
  const Panels panels = lay_out (self, display_list, layout);
  const gboolean has_hold = panels.hold.height > 0;

  draw_pieces (&panels, panels.next, &self->next_label, C_ ("piece", "Next"), state->next, panels.n_previews,
               1);
  if (has_hold)
    draw_pieces (&panels, panels.hold, &self->hold_label, C_ ("piece", "Hold"), &state->held, 1,
                 state->may_hold ? 1 : 0.4);
  draw_figures (&panels, layout);
  draw_banners (&panels, layout->left,
                panels.hold.y + (has_hold ? panels.hold.height + 0.5 * panels.size : 0));
}
