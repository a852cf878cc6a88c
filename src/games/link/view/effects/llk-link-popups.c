#include "games/link/view/llk-link-view.h"

#include <math.h>

/* What floats up after a link: its points in a timed game, and in any other the count of its combo. */

#define POPUP_MS 950

/* Shares of that time. It moves only while the link's line does, and then fades in steps: between frames that
 * run on, a click would have to wait for the next. */
#define HIDDEN_SHARE 0.1 /* the pair still covers it */
#define RISING_SHARE 0.42
#define SOLID_SHARE 0.76
#define FADE_STEP_SHARE 0.08

/* Tiles may slide into the pair's cells, so this finds the nearest empty one. */
static LlkCell
find_free_cell (const LlkLinkField *field, LlkCell near)
{
  LlkCell best = near;
  int least = G_MAXINT;

  for (int i = 0; i < field->width * field->height; i++)
    {
      const LlkCell cell = llk_link_field_cell (field, i);
      const int distance = llk_cell_distance (cell, near);

      if (field->kinds[i] == LLK_LINK_EMPTY && distance < least)
        {
          least = distance;
          best = cell;
        }
    }
  return best;
}

void
llk_link_view_add_popup (LlkLinkView *self, LlkCell near, const LlkLinkState *after)
{
  LlkLinkPopup *popup;

  if (self->parent.look.is_miniature || (!after->mode->is_timed && self->combo.count < 2))
    return;
  popup = &self->popups[self->next_popup++ % LLK_LINK_N_POPUPS];
  cairo_surface_destroy (popup->image);
  *popup = (LlkLinkPopup){ find_free_cell (after->field, near), .heat = llk_link_view_get_heat (self),
                           .span = llk_view_readable_span (&self->parent, POPUP_MS) };
  if (after->mode->is_timed)
    g_snprintf (popup->text, sizeof popup->text, "+%d", after->arcade.points);
  else
    g_snprintf (popup->text, sizeof popup->text, "×%d", self->combo.count);
}

void
llk_link_view_clear_popups (LlkLinkView *self)
{
  for (guint i = 0; i < LLK_LINK_N_POPUPS; i++)
    cairo_surface_destroy (self->popups[i].image);
  memset (self->popups, 0, sizeof self->popups);
}

/* There are few sizes, since each loads a font. */
static cairo_surface_t *
render (const LlkLinkPopup *popup, LlkRect cell, double scale)
{
  cairo_surface_t *image = llk_draw_new_image (cell.width, cell.height * 0.6, scale);
  g_autoptr (cairo_t) cr = cairo_create (image);
  const double size = cell.height * (0.34 + 0.04 * round (3 * popup->heat));
  const LlkPoint at = { cell.width / 2, cell.height * 0.3 };

  llk_draw_fill_rounded (cr, llk_rect_around (at, cell.width, size * 1.25), size * 0.6, 0x14201c, 0.7);
  llk_draw_set_color (cr, popup->heat > 0 ? llk_color_mix (0xfff3b0, 0xffc84a, popup->heat) : 0xffffff, 1);
  llk_draw_label (cr, popup->text, at, size * 0.92, cell.width * 0.84);
  return image;
}

/* A popup stays within its cell, and under any tile that slides there. Returns when to draw next. */
static gint64
draw_popup (const LlkView *view, LlkDisplayList *display_list, const LlkGrid *grid, LlkLinkPopup *popup)
{
  const double t = view->look.pace > 0 ? llk_span_progress (popup->span, view->now) : 0.5;
  const LlkRect cell = llk_grid_rect (grid, popup->cell.column, popup->cell.row);
  const LlkPoint corner = { cell.x,
                            cell.y + cell.height * (0.36 - 0.3 * llk_ease_out (fmin (1, t / RISING_SHARE))) };
  const double n_steps = fmax (0, floor ((t - SOLID_SHARE) / FADE_STEP_SHARE) + 1);

  if (t < HIDDEN_SHARE)
    return view->now;
  if (popup->image == NULL)
    popup->image = render (popup, cell, view->look.scale);
  llk_display_list_add_stamp (display_list, (LlkStamp){ popup->image, corner, 1, 1 - n_steps / 4 });
  if (view->look.pace == 0)
    return llk_span_end (popup->span);
  if (t < RISING_SHARE)
    return view->now;
  return popup->span.start
         + (gint64) ((SOLID_SHARE + n_steps * FADE_STEP_SHARE) * (double) popup->span.length);
}

gint64
llk_link_view_draw_popups (LlkLinkView *self, LlkDisplayList *display_list, const LlkGrid *grid)
{
  gint64 next = LLK_NEVER;

  for (guint i = 0; i < LLK_LINK_N_POPUPS; i++)
    {
      LlkLinkPopup *popup = &self->popups[(self->next_popup + i) % LLK_LINK_N_POPUPS];

      if (self->parent.now < llk_span_end (popup->span))
        {
          const gint64 its_next = draw_popup (&self->parent, display_list, grid, popup);

          next = MIN (next, its_next);
        }
    }
  return next;
}
