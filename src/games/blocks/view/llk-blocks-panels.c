#include "games/blocks/view/llk-blocks-view.h"

#include <glib/gi18n.h>
#include <math.h>

#define TITLE_ALPHA 0.7

/* With a survey in place of a context, each panel only notes itself. */
typedef struct
{
  LlkBlocksView *view;
  LlkSurvey *survey;
  cairo_t *cr;
  double size; /* a cell of the field */
  double title_size;
  double width;
} Pen;

static void
draw_plate (const Pen *pen, LlkRect rect, double radius, LlkColor color, double alpha)
{
  if (pen->survey != NULL)
    {
      LLK_SURVEY_NOTE (pen->survey, rect, color, alpha);
      return;
    }
  llk_draw_rounded (pen->cr, rect, radius);
  llk_draw_set_color (pen->cr, color, alpha);
  cairo_fill (pen->cr);
}

static void
draw_panel (const Pen *pen, LlkRect rect)
{
  draw_plate (pen, rect, 0.35 * pen->size, 0x15171e, 1);
}

static void
draw_text (const Pen *pen, LlkBlocksLabel *label, const char *text, double size, LlkPoint center,
           double alpha)
{
  if (pen->survey != NULL)
    {
      LLK_SURVEY_NOTE (pen->survey, llk_rect_around (center, pen->width, 2 * size), g_str_hash (text), alpha);
      return;
    }
  llk_blocks_label_set (label, text, size, pen->width, pen->view->parent.look.scale);
  llk_blocks_label_draw (label, pen->cr, center, alpha);
}

static void
draw_preview (const Pen *pen, LlkBlocksShape shape, LlkPoint center, double alpha)
{
  LlkBlocksArt *art = &pen->view->small_art;
  LlkCell cells[4];
  LlkCell low;
  LlkCell high;

  if (shape == LLK_BLOCKS_NONE)
    return;
  if (pen->survey != NULL)
    {
      LLK_SURVEY_NOTE (pen->survey, llk_rect_around (center, 4 * art->size, 2 * art->size), shape, alpha);
      return;
    }
  llk_blocks_piece_get_cells ((LlkBlocksPiece){ .shape = shape }, cells);
  low = high = cells[0];
  for (guint i = 1; i < 4; i++)
    {
      low = LLK_CELL (MIN (low.column, cells[i].column), MIN (low.row, cells[i].row));
      high = LLK_CELL (MAX (high.column, cells[i].column), MAX (high.row, cells[i].row));
    }
  for (guint i = 0; i < 4; i++)
    llk_blocks_art_draw (
        art, pen->cr, shape,
        (LlkPoint){ round (center.x) + art->size * (cells[i].column - (low.column + high.column + 1) / 2.0),
                    round (center.y) - art->size * (cells[i].row - (low.row + high.row - 1) / 2.0) },
        alpha);
}

/* Returns where the panel ends. */
static double
draw_pieces (const Pen *pen, LlkRect room, LlkBlocksLabel *label, const char *title,
             const LlkBlocksShape *shapes, int n_shapes, double alpha)
{
  const double head = 2.2 * pen->title_size;
  const double step = 3 * pen->view->small_art.size;
  const double middle = llk_rect_center (room).x;

  room.height = round (head + n_shapes * step + 0.3 * pen->size);
  draw_panel (pen, room);
  draw_text (pen, label, title, pen->title_size, (LlkPoint){ middle, room.y + 0.6 * head }, TITLE_ALPHA);
  for (int i = 0; i < n_shapes; i++)
    draw_preview (pen, shapes[i], (LlkPoint){ middle, room.y + head + (i + 0.5) * step }, alpha);
  return room.y + room.height;
}

static void
draw_figures (const Pen *pen, const LlkBlocksLayout *layout)
{
  LlkBlocksView *self = pen->view;
  LlkFigure figures[LLK_BLOCKS_N_FIGURES];
  const guint n_figures = G_N_ELEMENTS (figures);
  const guint first = self->state->mode == LLK_BLOCKS_CLASSIC ? 1 : 0;
  const double value_size = fmax (14, 0.95 * pen->size);
  const double step = 1.5 * (pen->title_size + value_size);
  const double height = round ((n_figures - first) * step + 0.5 * pen->size);
  const double bottom = layout->well.y + layout->well.height;
  const double middle = llk_rect_center (layout->left).x;

  llk_blocks_list_figures (self->state, figures);
  draw_panel (pen, (LlkRect){ layout->left.x, bottom - height, layout->left.width, height });
  for (guint i = 0; i < n_figures; i++)
    {
      g_autofree char *value = g_strdup_printf ("%d", figures[i].value);
      const double top = bottom - 0.25 * pen->size - (n_figures - i) * step;

      if (i < first)
        {
          draw_text (pen, &self->value_labels[i], value, 1.2 * pen->size,
                     (LlkPoint){ llk_rect_center (layout->well).x, bottom - 0.93 * pen->size }, 1);
          continue;
        }
      draw_text (pen, &self->figure_labels[i], figures[i].label, pen->title_size,
                 (LlkPoint){ middle, top + 0.25 * step }, TITLE_ALPHA);
      draw_text (pen, &self->value_labels[i], value, value_size, (LlkPoint){ middle, top + 0.65 * step }, 1);
    }
}

/* They stand beside the field, so as to hide nothing in it. */
static void
draw_feats (const Pen *pen, LlkRect room, double top)
{
  LlkBlocksView *self = pen->view;
  const double progress = llk_span_progress (self->feat_span, self->parent.now);
  const double alpha = fmin (1, 5 * (1 - progress));
  const double step = 1.35 * pen->size;

  for (guint i = 0; progress < 1 && i < self->n_feats; i++)
    {
      const double slide = 1 - llk_ease_pop (fmin (1, 8 * progress / (1 + 0.4 * i)));
      const LlkRect rect = { room.x - 0.6 * pen->size * slide, top + i * step, room.width, 0.88 * step };

      draw_plate (pen, rect, step, self->feats[i].color, alpha);
      draw_text (pen, &self->feats[i].label, self->feats[i].text, pen->title_size, llk_rect_center (rect),
                 alpha);
    }
}

void
llk_blocks_view_draw_panels (LlkBlocksView *self, LlkSurvey *survey, cairo_t *cr,
                             const LlkBlocksLayout *layout)
{
  const LlkBlocksState *state = self->state;
  const double size = layout->field.cell_width;
  const Pen pen = { self, survey, cr, size, fmax (10, 0.54 * size), layout->left.width };
  const gboolean is_classic = state->mode == LLK_BLOCKS_CLASSIC;
  double top = layout->left.y;

  llk_blocks_art_prepare (&self->small_art, self->style, fmin (0.9 * size, pen.width / 5),
                          self->parent.look.scale);
  draw_pieces (&pen, layout->right, &self->next_label, C_ ("piece", "Next"), state->next,
               is_classic ? 1 : self->n_previews, 1);
  if (!is_classic)
    top = 0.5 * size
          + draw_pieces (&pen, layout->left, &self->hold_label, C_ ("piece", "Hold"), &state->held, 1,
                         state->may_hold ? 1 : 0.4);
  draw_figures (&pen, layout);
  draw_feats (&pen, layout->left, top);
}
