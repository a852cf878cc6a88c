#include "ui/screens/llk-home-layout.h"

#include "paint/llk-draw.h"
#include "ui/system/llk-widget-utils.h"

#include <math.h>

#define N_MAIN_CARDS 4
#define LARGEST_WIDTH 1280
#define WIDE_ASPECT 1.1
#define FLATTEST_CARD 1.55 /* a card's width over its height, at most and at least */
#define TALLEST_CARD 1.05
#define LEAST_PICTURE 52 /* the height of one that stands over its words */
#define ROW_PICTURE_ASPECT 1.4
#define ROW_PICTURE_SHARE 0.3

/* In heights of a card's two lines of text. */
#define LOW_ROW 1.75
#define NARROWEST_COLUMN 4.4 /* the words of a narrower one shrink */

#define LEAST_ZOOM 0.7

typedef struct
{
  int columns;
  int first_rows; /* the first card spans two columns, and this many tall rows */
  int n_main;     /* the cards after it that are in tall rows too */
  int n_tall_rows;
  int n_low_rows;
  double across; /* from one card to the next */
  double tall;
  double low;
} Plan;

static Plan
make_plan (double width, double height, int n_cards, int text)
{
  const gboolean is_wide = width > height * WIDE_ASPECT && width >= 4 * NARROWEST_COLUMN * text * LEAST_ZOOM;
  Plan plan = is_wide ? (Plan){ 4, 2, N_MAIN_CARDS, 2 } : (Plan){ 2, 1, N_MAIN_CARDS, 3 };

  plan.across = fmin (width, LARGEST_WIDTH) / plan.columns;
  plan.n_low_rows = (n_cards - 1 - plan.n_main + plan.columns - 1) / plan.columns;
  plan.low = fmax (text * LOW_ROW, fmin (plan.across / 3, height / 7));
  plan.tall = fmin ((height - plan.n_low_rows * plan.low) / plan.n_tall_rows, plan.across / TALLEST_CARD);
  if (plan.tall >= text * LOW_ROW + LEAST_PICTURE)
    {
      plan.across = fmin (plan.across, plan.tall * FLATTEST_CARD * (is_wide ? 1 : 1.3));
      return plan;
    }

  plan = (Plan){ 2, 1, 0, 1, n_cards / 2, fmin (width, LARGEST_WIDTH / 2.0) / 2 };
  plan.low = height / (plan.n_low_rows + 1.4);
  plan.tall = height - plan.n_low_rows * plan.low;
  return plan;
}

/* Where the card with @index goes, gaps included, counted from the first card's corner. */
static LlkRect
find_place (const Plan *plan, int index)
{
  const int n_beside = plan->columns - 2; /* in each of the first card's rows */
  const int low_index = index - 1 - plan->n_main;
  int column;
  int row;

  if (index == 0)
    return (LlkRect){ 0, 0, 2 * plan->across, plan->first_rows * plan->tall };
  if (low_index >= 0)
    {
      row = low_index / plan->columns;
      return (LlkRect){ low_index % plan->columns * plan->across,
                        plan->n_tall_rows * plan->tall + row * plan->low, plan->across, plan->low };
    }
  column = n_beside + (index - 1) % 2;
  row = (n_beside > 0 ? 0 : plan->first_rows) + (index - 1) / 2;
  return (LlkRect){ column * plan->across, row * plan->tall, plan->across, plan->tall };
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const int gap = CLAMP (MIN (width, height) / 44, 6, 20);
  const double margin = fmin (width * 0.025, height * 0.04) - 4;
  GtkWidget *first = gtk_widget_get_first_child (widget);
  int n_cards = 0;
  int index = 0;
  Plan plan;
  LlkPoint corner;
  float zoom;

  for (GtkWidget *card = first; card != NULL; card = gtk_widget_get_next_sibling (card))
    n_cards++;
  plan =
      make_plan (width - 2 * margin, height - 2 * margin, n_cards, llk_widget_get_natural_height (first, -1));
  zoom = (float) CLAMP (plan.across / (NARROWEST_COLUMN * llk_widget_get_natural_height (first, -1)),
                        LEAST_ZOOM, 1);
  corner = (LlkPoint){ (width - plan.columns * plan.across + gap) / 2,
                       (height - plan.n_tall_rows * plan.tall - plan.n_low_rows * plan.low + gap) / 2 };
  for (GtkWidget *card = first; card != NULL; card = gtk_widget_get_next_sibling (card))
    {
      const LlkRect place = find_place (&plan, index++);
      const graphene_point_t at = { (float) round (corner.x + place.x), (float) round (corner.y + place.y) };
      GtkRequisition least;

      gtk_widget_get_preferred_size (card, &least, NULL);
      gtk_widget_allocate (card, MAX (least.width, (int) ((place.width - gap) / zoom)),
                           MAX (least.height, (int) ((place.height - gap) / zoom)), -1,
                           gsk_transform_scale (gsk_transform_translate (NULL, &at), zoom, zoom));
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

/* Its natural height is that of its words. */
static void
measure_card (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
              int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *state = gtk_widget_get_last_child (widget);

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *natural = llk_widget_get_natural_height (gtk_widget_get_prev_sibling (state), -1)
               + llk_widget_get_natural_height (state, -1);
}

static void
put_part (GtkWidget *part, GtkAllocation place)
{
  GtkWidget *parent = gtk_widget_get_parent (part);
  GtkRequisition least;

  gtk_widget_get_preferred_size (part, &least, NULL);
  place.width = MAX (least.width, place.width);
  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    place.x = gtk_widget_get_width (parent) - place.x - place.width;
  gtk_widget_size_allocate (part, &place, -1);
}

static void
allocate_card (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *picture = gtk_widget_get_first_child (widget);
  GtkWidget *title = gtk_widget_get_next_sibling (picture);
  GtkWidget *state = gtk_widget_get_last_child (widget);
  const int title_height = llk_widget_get_natural_height (title, -1);
  const gboolean has_state = height >= title_height + llk_widget_get_natural_height (state, -1);
  const int text = title_height + (has_state ? llk_widget_get_natural_height (state, -1) : 0);
  const int padding = MIN (text / 3, width / 18);
  GtkAllocation art = { 0, 0, width, height - text - padding };
  GtkAllocation words = { padding, art.height + padding * 2 / 5, width - 2 * padding, title_height };

  if (art.height < LEAST_PICTURE + text / 4)
    {
      art = (GtkAllocation){ 0, 0, (int) fmin (height * ROW_PICTURE_ASPECT, width * ROW_PICTURE_SHARE),
                             height };
      words = (GtkAllocation){ art.width + padding, (height - text) / 2, width - art.width - padding * 3 / 2,
                               title_height };
    }
  put_part (picture, art);
  put_part (title, words);
  gtk_widget_set_child_visible (state, has_state);
  if (has_state)
    put_part (state, (GtkAllocation){ words.x, words.y + title_height, words.width, text - title_height });
}

GtkLayoutManager *
llk_home_card_layout_new (void)
{
  return gtk_custom_layout_new (NULL, measure_card, allocate_card);
}
