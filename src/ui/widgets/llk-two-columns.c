#include "ui/widgets/llk-two-columns.h"

#include "ui/system/llk-widget-utils.h"

#define SPACING 10
#define COLUMN_IN_EMS 20

struct _LlkTwoColumns
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (LlkTwoColumns, llk_two_columns, GTK_TYPE_LAYOUT_MANAGER)

static int
get_least_width (GtkWidget *widget)
{
  return MAX (llk_widget_get_least_width (gtk_widget_get_first_child (widget)),
              llk_widget_get_least_width (gtk_widget_get_last_child (widget)));
}

static void
place (GtkWidget *widget, int width, GtkAllocation *first, GtkAllocation *second)
{
  const int half = (width - SPACING) / 2;
  const gboolean is_wide =
      half >= MAX (get_least_width (widget), COLUMN_IN_EMS * llk_widget_get_font_size (widget));
  const int across = is_wide ? half : width;
  const int one = llk_widget_get_natural_height (gtk_widget_get_first_child (widget), across);
  const int other = llk_widget_get_natural_height (gtk_widget_get_last_child (widget), across);

  *first = (GtkAllocation){ 0, 0, across, is_wide ? MAX (one, other) : one };
  *second = is_wide ? (GtkAllocation){ width - across, 0, across, first->height }
                    : (GtkAllocation){ 0, one + SPACING, across, other };
}

static GtkSizeRequestMode
get_request_mode (GtkLayoutManager *manager, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkLayoutManager *manager, GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
         int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkAllocation first;
  GtkAllocation second;

  *minimum = *natural = get_least_width (widget);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  /* With no width given, the height must be the least that any width needs. */
  place (widget, for_size >= 0 ? for_size : G_MAXINT16, &first, &second);
  *minimum = *natural = second.y + second.height;
}

static void
allocate (GtkLayoutManager *manager, GtkWidget *widget, int width, int height, int baseline)
{
  GtkAllocation first;
  GtkAllocation second;

  place (widget, width, &first, &second);
  if (second.y > 0)
    {
      second.y = MAX (second.y, height - second.height);
      first.height = second.y - SPACING;
    }
  gtk_widget_size_allocate (gtk_widget_get_first_child (widget), &first, -1);
  gtk_widget_size_allocate (gtk_widget_get_last_child (widget), &second, -1);
}

static void
llk_two_columns_class_init (LlkTwoColumnsClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = get_request_mode;
  layout_class->measure = measure;
  layout_class->allocate = allocate;
}

static void
llk_two_columns_init (LlkTwoColumns *self)
{
}
