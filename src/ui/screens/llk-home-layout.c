#include "ui/screens/llk-home-layout.h"

#include <math.h>

#define ROOMY_HEIGHT 440
#define WIDE_ASPECT 1.1
#define FLAT_CARD 1.55 /* a card's width over its height, at most and at least */
#define TALL_CARD 1.1
#define LARGEST_WIDTH 1280

typedef struct
{
  int columns;
  int first_columns; /* what the first card spans */
  int first_rows;
} Plan;

static Plan
make_plan (int width, int height)
{
  const gboolean is_wide = width > height * WIDE_ASPECT;

  if (height < ROOMY_HEIGHT)
    return (Plan){ width > height * FLAT_CARD ? 3 : 2, 1, 1 };
  return (Plan){ is_wide ? 3 : 2, 2, 2 };
}

static void
put (GtkWidget *card, double x, double y, double width, double height)
{
  GtkRequisition least;

  gtk_widget_get_preferred_size (card, &least, NULL);
  gtk_widget_size_allocate (card,
                            &(GtkAllocation){ (int) round (x), (int) round (y),
                                              MAX (least.width, (int) width),
                                              MAX (least.height, (int) height) },
                            -1);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const Plan plan = make_plan (width, height);
  const double gap = CLAMP (MIN (width, height) / 40, 8, 22);
  const double margin = height < ROOMY_HEIGHT ? gap / 2 : fmin (width * 0.03, height * 0.05);
  GtkWidget *first = gtk_widget_get_first_child (widget);
  int n_cells = plan.first_columns * plan.first_rows - 1;
  int rows;
  int cell = 0;
  double across;
  double down;

  for (GtkWidget *card = first; card != NULL; card = gtk_widget_get_next_sibling (card))
    n_cells++;
  rows = (n_cells + plan.columns - 1) / plan.columns;
  across = fmin (width - 2 * margin, LARGEST_WIDTH) / plan.columns;
  down = fmin ((height - 2 * margin) / rows, across / TALL_CARD);
  across = fmin (across, down * FLAT_CARD * (height < ROOMY_HEIGHT ? 1.3 : 1));

  for (GtkWidget *card = first; card != NULL; card = gtk_widget_get_next_sibling (card), cell++)
    {
      const gboolean is_last = gtk_widget_get_next_sibling (card) == NULL;
      int row;
      int span;

      while (card != first && cell % plan.columns < plan.first_columns
             && cell / plan.columns < plan.first_rows)
        cell++;
      row = cell / plan.columns;
      span = card == first ? plan.first_columns : is_last ? plan.columns - cell % plan.columns : 1;
      put (card, (width - across * plan.columns + gap) / 2 + cell % plan.columns * across,
           (height - down * rows + gap) / 2 + row * down, span * across - gap,
           (card == first ? plan.first_rows : 1) * down - gap);
    }
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 0;
}

GtkLayoutManager *
llk_home_layout_new (void)
{
  return gtk_custom_layout_new (NULL, measure, allocate);
}
