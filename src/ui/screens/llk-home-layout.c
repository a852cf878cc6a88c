#include "ui/screens/llk-home-layout.h"

#include <math.h>

#define ROOMY_HEIGHT 440
#define WIDE_ASPECT 1.1
#define FLAT_CARD 1.55 /* a card's width over its height, at most and at least */
#define TALL_CARD 1.1
#define LARGEST_WIDTH 1280
#define NARROW_CARD 150
#define LEAST_ZOOM 0.8

typedef struct
{
  int columns;
  int first_columns; /* what the first card spans */
  int first_rows;
} Plan;

static Plan
make_plan (int width, int height, int n_cards)
{
  const int columns = width > height * FLAT_CARD ? 4 : 3;

  if (height < ROOMY_HEIGHT)
    return (Plan){ columns, 1 + (columns - n_cards % columns) % columns, 1 };
  return width > height * WIDE_ASPECT ? (Plan){ 4, 2, 2 } : (Plan){ 2, 2, 1 };
}

static int
count_cards (GtkWidget *widget)
{
  int count = 0;

  for (GtkWidget *card = gtk_widget_get_first_child (widget); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    count++;
  return count;
}

/* The words of a narrow card shrink with it. */
static void
put (GtkWidget *card, double x, double y, double width, double height, double pitch)
{
  const float zoom = (float) CLAMP (pitch / NARROW_CARD, LEAST_ZOOM, 1);
  GskTransform *move =
      gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT ((float) round (x), (float) round (y)));
  GtkRequisition least;

  gtk_widget_get_preferred_size (card, &least, NULL);
  gtk_widget_allocate (card, MAX (least.width, (int) (width / zoom)),
                       MAX (least.height, (int) (height / zoom)), -1, gsk_transform_scale (move, zoom, zoom));
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const Plan plan = make_plan (width, height, count_cards (widget));
  const double gap = CLAMP (MIN (width, height) / 40, 8, 22);
  const double margin = height < ROOMY_HEIGHT ? gap / 2 : fmin (width * 0.03, height * 0.05);
  GtkWidget *first = gtk_widget_get_first_child (widget);
  const int n_cells = plan.first_columns * plan.first_rows - 1 + count_cards (widget);
  const int rows = (n_cells + plan.columns - 1) / plan.columns;
  int cell = 0;
  double across;
  double down;

  across = fmin (width - 2 * margin, LARGEST_WIDTH) / plan.columns;
  down = fmin ((height - 2 * margin) / rows, across / TALL_CARD);
  across = fmin (across, down * FLAT_CARD * (height < ROOMY_HEIGHT ? 1.3 : 1));

  for (GtkWidget *card = first; card != NULL; card = gtk_widget_get_next_sibling (card), cell++)
    {
      int row;
      double pitch; /* the cards of the last row share its width */

      while (card != first && cell % plan.columns < plan.first_columns
             && cell / plan.columns < plan.first_rows)
        cell++;
      row = cell / plan.columns;
      pitch = across * plan.columns / MIN (plan.columns, n_cells - row * plan.columns);
      put (card, (width - across * plan.columns + gap) / 2 + cell % plan.columns * pitch,
           (height - down * rows + gap) / 2 + row * down,
           (card == first ? plan.first_columns : 1) * pitch - gap,
           (card == first ? plan.first_rows : 1) * down - gap, across);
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
