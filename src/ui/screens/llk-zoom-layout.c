#include "ui/screens/llk-zoom-layout.h"

#include <math.h>

/* The child grows once there is more room than this. */
#define ROOMY_WIDTH 800
#define ROOMY_HEIGHT 640
#define LEAST_ZOOM 0.3

static gboolean
fits (GtkWidget *child, int width, int height)
{
  int least;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  if (least > width)
    return FALSE;
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  return least <= height;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  const double *tallest = g_object_get_data (G_OBJECT (gtk_widget_get_layout_manager (widget)), "tallest");
  const double down = *tallest > 0 ? fmin (height, *tallest * width) : height;
  GskTransform *move =
      gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (0, (float) floor ((height - down) / 2)));
  double zoom = fmax (1, fmin ((double) width / ROOMY_WIDTH, down / ROOMY_HEIGHT));

  while (!fits (child, (int) ceil (width / zoom), (int) ceil (down / zoom)) && zoom > LEAST_ZOOM)
    zoom *= 0.97;
  gtk_widget_allocate (child, (int) ceil (width / zoom), (int) ceil (down / zoom), -1,
                       gsk_transform_scale (move, (float) zoom, (float) zoom));
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 0;
}

GtkLayoutManager *
llk_zoom_layout_new (double tallest)
{
  GtkLayoutManager *layout = gtk_custom_layout_new (NULL, measure, allocate);

  g_object_set_data_full (G_OBJECT (layout), "tallest", g_memdup2 (&tallest, sizeof tallest), g_free);
  return layout;
}
