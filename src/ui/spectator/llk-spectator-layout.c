#include "ui/spectator/llk-spectator-layout.h"

#include "ui/spectator/llk-seat-board.h"
#include "ui/system/llk-widget-utils.h"

#include <math.h>

/* Of the shorter side. */
#define CLOCK_SHARE 0.09
#define LANES_SHARE 0.17
#define GAP_SHARE 0.012

#define LOWEST_CLOCK 26

struct _LlkSpectatorLayout
{
  GtkLayoutManager parent_instance;
  double aspect;
};

G_DEFINE_FINAL_TYPE (LlkSpectatorLayout, llk_spectator_layout, GTK_TYPE_LAYOUT_MANAGER)

static int
count_rows (int n_boards, int n_columns)
{
  return (n_boards + n_columns - 1) / n_columns;
}

/* The number that makes the tiles largest, of those that make the rows as equal as can be. */
static int
choose_columns (const LlkSpectatorLayout *self, int n_boards, int width, int height)
{
  double largest = 0;
  int best = 1;

  for (int n_columns = 1; n_columns <= n_boards; n_columns++)
    {
      const int across = width / n_columns;
      const int n_rows = count_rows (n_boards, n_columns);
      const int down = height / n_rows;
      const double size = fmin (across / self->aspect, down - llk_seat_board_measure_banner (across, down));

      if (size > largest && n_rows * (n_columns - 1) < n_boards)
        {
          largest = size;
          best = n_columns;
        }
    }
  return best;
}

/* A last row that is not full stands in the middle. */
static void
put_boards (const LlkSpectatorLayout *self, GPtrArray *boards, GtkAllocation area, int gap)
{
  const int n_boards = (int) boards->len;
  const int n_columns = choose_columns (self, n_boards, area.width, area.height);
  const int across = (area.width - gap) / n_columns;
  const int down = area.height / count_rows (n_boards, n_columns);

  for (int i = 0; i < n_boards; i++)
    {
      const int row = i / n_columns;
      const int n_beside = MIN (n_columns, n_boards - row * n_columns);
      const int x = (area.width + gap - n_beside * across) / 2 + i % n_columns * across;

      llk_widget_put (boards->pdata[i], (GtkAllocation){ x, area.y + row * down, across - gap, down - gap });
    }
}

static void
allocate (GtkLayoutManager *manager, GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *clock = gtk_widget_get_first_child (widget);
  GtkWidget *lanes = gtk_widget_get_next_sibling (clock);
  g_autoptr (GPtrArray) boards = g_ptr_array_new ();
  const int side = MIN (width, height);
  int top = MAX (LOWEST_CLOCK, (int) (side * CLOCK_SHARE));

  llk_widget_put (clock, (GtkAllocation){ 0, 0, width, top });
  if (gtk_widget_get_visible (lanes))
    {
      const int down = MAX (llk_widget_get_natural_height (lanes, -1), (int) (side * LANES_SHARE));

      llk_widget_put (lanes, (GtkAllocation){ 0, top, width, down });
      top += down;
    }

  for (GtkWidget *board = gtk_widget_get_next_sibling (lanes); board != NULL;
       board = gtk_widget_get_next_sibling (board))
    if (gtk_widget_get_visible (board))
      g_ptr_array_add (boards, board);
  if (boards->len > 0)
    put_boards (LLK_SPECTATOR_LAYOUT (manager), boards, (GtkAllocation){ 0, top, width, height - top },
                (int) ceil (side * GAP_SHARE));
}

static void
measure (GtkLayoutManager *manager, GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
         int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 0;
}

void
llk_spectator_layout_set_shape (LlkSpectatorLayout *self, double aspect)
{
  if (self->aspect == aspect)
    return;
  self->aspect = aspect;
  gtk_layout_manager_layout_changed (GTK_LAYOUT_MANAGER (self));
}

static void
llk_spectator_layout_class_init (LlkSpectatorLayoutClass *klass)
{
  GTK_LAYOUT_MANAGER_CLASS (klass)->measure = measure;
  GTK_LAYOUT_MANAGER_CLASS (klass)->allocate = allocate;
}

static void
llk_spectator_layout_init (LlkSpectatorLayout *self)
{
  self->aspect = 1;
}
