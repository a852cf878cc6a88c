#include "ui/hud/llk-wrap-layout.h"

#define SPACING 4

#define WIDTH_FOR_EACH 66
#define SPARE_WIDTH 110

struct _LlkWrapLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (LlkWrapLayout, llk_wrap_layout, GTK_TYPE_LAYOUT_MANAGER)

typedef struct
{
  GtkWidget *widget;
  int least_width;
  int width;
  int height;
} Child;

static Child
measure_child (GtkWidget *widget)
{
  Child child = { widget };

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &child.least_width, &child.width, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, -1, NULL, &child.height, NULL, NULL);
  return child;
}

/* A row keeps room for the first child by how many figures it holds and not by their text, so that a
 * number growing by a digit cannot wrap the row and move the board under the pointer. */
static int
get_reserve (const Child *first)
{
  int width = SPARE_WIDTH;

  for (GtkWidget *part = gtk_widget_get_first_child (first->widget); part != NULL;
       part = gtk_widget_get_next_sibling (part))
    if (gtk_widget_get_visible (part) && !GTK_IS_BUTTON (part))
      width += WIDTH_FOR_EACH;
  return MAX (first->least_width, width);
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
  const Child first = measure_child (gtk_widget_get_first_child (widget));
  const Child last = measure_child (gtk_widget_get_last_child (widget));
  const int row = get_reserve (&first) + SPACING + last.width;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = MAX (first.least_width, last.least_width);
      *natural = row;
    }
  else
    *minimum = *natural = for_size < 0 || for_size >= row ? MAX (first.height, last.height)
                                                          : first.height + SPACING + last.height;
}

static void
allocate (GtkLayoutManager *manager, GtkWidget *widget, int width, int height, int baseline)
{
  Child first = measure_child (gtk_widget_get_first_child (widget));
  Child last = measure_child (gtk_widget_get_last_child (widget));
  const gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  const int spare = width - get_reserve (&first) - SPACING - last.width;

  if (spare >= 0)
    {
      last.width += MIN (spare / 3, last.width / 2);
      first.width = MIN (first.width, width - SPACING - last.width);
      gtk_widget_size_allocate (
          first.widget, &(GtkAllocation){ mirrored ? width - first.width : 0, 0, first.width, height }, -1);
      gtk_widget_size_allocate (
          last.widget, &(GtkAllocation){ mirrored ? 0 : width - last.width, 0, last.width, height }, -1);
    }
  else
    {
      gtk_widget_size_allocate (first.widget, &(GtkAllocation){ 0, 0, width, first.height }, -1);
      gtk_widget_size_allocate (last.widget,
                                &(GtkAllocation){ 0, first.height + SPACING, width, last.height }, -1);
    }
}

static void
llk_wrap_layout_class_init (LlkWrapLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = get_request_mode;
  layout_class->measure = measure;
  layout_class->allocate = allocate;
}

static void
llk_wrap_layout_init (LlkWrapLayout *self)
{
}
