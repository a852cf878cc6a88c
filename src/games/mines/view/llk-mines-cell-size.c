#include "games/mines/view/llk-mines-view.h"

/* The values of the setting "cell-size", besides "fit". */
static const int cell_sizes[] = { 16, 20, 24, 28, 32, 40, 48, 56, 64, 80 };

LlkGrid
llk_mines_view_get_grid (const LlkView *view)
{
  const LlkMinesView *self = (const LlkMinesView *) view;
  const int size = view->look.is_miniature ? 0 : self->cell_size;
  const LlkGridStyle style = {
    .min_aspect = 1, .max_aspect = 1, .max_cell = size > 0 ? size : 88, .ring = 0.35, .min_cell = size
  };

  return llk_view_fit_grid (view, self->state->seen->width, self->state->seen->height, &style);
}

void
llk_mines_view_zoom (const LlkMinesView *self, int way)
{
  const LlkViewHost *host = &self->parent.host;
  const double now =
      self->cell_size > 0 ? self->cell_size : llk_mines_view_get_grid (&self->parent).cell_width;
  g_autofree char *id = NULL;
  int next = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (cell_sizes); i++)
    if ((cell_sizes[i] - now) * way > 0 && (next == 0 || way < 0))
      next = cell_sizes[i];
  id = way != 0 ? g_strdup_printf ("%d", next) : g_strdup ("fit");
  if (host->choose != NULL && (next > 0 || way == 0))
    host->choose (host->data, "cell-size", id);
}
