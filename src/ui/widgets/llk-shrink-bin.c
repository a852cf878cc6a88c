#include "ui/widgets/llk-shrink-bin.h"

#include "ui/system/llk-widget-utils.h"

struct _LlkShrinkBin
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (LlkShrinkBin, llk_shrink_bin, ADW_TYPE_BIN)

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* It asks for the child's full height, since GTK expects nothing to get lower as it gets narrower. */
static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      gtk_widget_measure (child, orientation, -1, minimum, natural, NULL, NULL);
      *minimum /= 2;
    }
  else
    gtk_widget_measure (child, orientation,
                        for_size < 0 ? -1 : MAX (for_size, llk_widget_get_least_width (child)), minimum,
                        natural, NULL, NULL);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));
  const int least = llk_widget_get_least_width (child);
  const float zoom = (float) MAX (1, width) / (float) MAX (1, least);

  if (least <= width)
    gtk_widget_allocate (child, width, height, -1, NULL);
  else
    gtk_widget_allocate (child, least, (int) ((float) height / zoom), -1,
                         gsk_transform_scale (NULL, zoom, zoom));
}

static void
llk_shrink_bin_class_init (LlkShrinkBinClass *klass)
{
}

static void
llk_shrink_bin_init (LlkShrinkBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}
