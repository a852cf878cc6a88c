#include "ui/screens/llk-page-layout.h"

#include "ui/system/llk-widget-utils.h"

#include <math.h>

#define LEAST_ZOOM 0.3

static gboolean
fits (GtkWidget *child, int width, int height)
{
  int least;

  if (llk_widget_get_least_width (child) > width)
    return FALSE;
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  return least <= height;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  const double *tallest = g_object_get_data (G_OBJECT (widget), "tallest");
  const double down = *tallest > 0 ? fmin (height, *tallest * width) : height;
  GskTransform *move =
      gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (0, (float) floor ((height - down) / 2)));
  double zoom = 1;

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

/* A zoom would be simpler, but GTK tells screen readers the wrong places for zoomed widgets. */
static void
size_words (GtkWidget *page, GParamSpec *pspec, GdkSurface *surface)
{
  const int width = gdk_surface_get_width (surface);
  const int height = gdk_surface_get_height (surface);
  const gboolean is_huge = width >= 1300 && height >= 950;

  llk_widget_set_css_class (page, "huge", is_huge);
  llk_widget_set_css_class (page, "large", !is_huge && width >= 900 && height >= 750);
}

static void
on_realize (GtkWidget *page)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (page));

  g_object_connect (surface, "swapped-object-signal::notify::width", size_words, page,
                    "swapped-object-signal::notify::height", size_words, page, NULL);
  size_words (page, NULL, surface);
}

void
llk_page_layout_size_words (GtkWidget *page)
{
  g_signal_connect (page, "realize", G_CALLBACK (on_realize), NULL);
}

void
llk_page_layout_attach (GtkWidget *page, double tallest)
{
  g_object_set_data_full (G_OBJECT (page), "tallest", g_memdup2 (&tallest, sizeof tallest), g_free);
  gtk_widget_set_layout_manager (page, gtk_custom_layout_new (NULL, measure, allocate));
  llk_page_layout_size_words (page);
}
