#pragma once

#include "paint/llk-draw.h"

#include <gtk/gtk.h>

#define LLK_UI_PATH "/com/example/Lianliankan/ui/"
#define LLK_LEAST_FONT_SIZE 9.5

static inline void
llk_widget_set_css_class (GtkWidget *widget, const char *name, gboolean is_set)
{
  if (is_set)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

static inline int
llk_widget_get_least_width (GtkWidget *widget)
{
  int width = 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

/* For @width, or for any width if that is -1. */
static inline int
llk_widget_get_natural_height (GtkWidget *widget, int width)
{
  int height = 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  return height;
}

static inline GtkRequisition
llk_widget_get_natural_size (GtkWidget *widget)
{
  GtkRequisition size = { 0 };

  gtk_widget_get_preferred_size (widget, NULL, &size);
  return size;
}

/* Device pixels to the unit, which may be a fraction. */
static inline double
llk_widget_get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  if (gtk_widget_get_realized (widget))
    return gdk_surface_get_scale (gtk_native_get_surface (gtk_widget_get_native (widget)));
#endif
  return gtk_widget_get_scale_factor (widget);
}

/* A handler for "realize". GTK redraws a widget for a new whole scale, but not for a new fraction. */
static inline void
llk_widget_follow_scale (GtkWidget *widget)
{
  g_signal_connect_object (gtk_native_get_surface (gtk_widget_get_native (widget)), "notify::scale",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

/* Where the widget lies on its surface. */
static inline LlkRect
llk_widget_get_place (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_rect_t bounds = { 0 };
  LlkPoint origin;

  gtk_native_get_surface_transform (native, &origin.x, &origin.y);
  g_warn_if_fail (gtk_widget_compute_bounds (widget, GTK_WIDGET (native), &bounds));
  return (LlkRect){ origin.x + bounds.origin.x, origin.y + bounds.origin.y, bounds.size.width,
                    bounds.size.height };
}

/* Gives a visible @widget its @place, or more if it needs more. */
static inline void
llk_widget_put (GtkWidget *widget, GtkAllocation place)
{
  int least = 0;

  if (!gtk_widget_get_visible (widget))
    return;
  place.width = MAX (place.width, llk_widget_get_least_width (widget));
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, place.width, &least, NULL, NULL, NULL);
  place.height = MAX (place.height, least);
  gtk_widget_size_allocate (widget, &place, -1);
}

/* The size of @widget's font, in pixels. */
static inline double
llk_widget_get_font_size (GtkWidget *widget)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));
  const double size = pango_units_to_double (pango_font_description_get_size (font));

  return pango_font_description_get_size_is_absolute (font) ? size : size * 96 / 72;
}

/* How far @widget's text may shrink and stay legible. */
static inline double
llk_widget_get_least_zoom (GtkWidget *widget)
{
  return MIN (1, LLK_LEAST_FONT_SIZE / llk_widget_get_font_size (widget));
}

/* Hides @label if @text is NULL or empty. */
static inline void
llk_label_show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

/* Not for containers that keep a list of their own, such as GtkOverlay and GtkFlowBox. */
static inline void
llk_widget_remove_children (GtkWidget *widget)
{
  while (gtk_widget_get_first_child (widget) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (widget));
}

/* The middle of @widget, in the coordinates of @target. */
static inline LlkPoint
llk_widget_find_middle (GtkWidget *widget, GtkWidget *target)
{
  LlkPoint point = { 0, 0 };

  gtk_widget_translate_coordinates (widget, target, gtk_widget_get_width (widget) / 2.0,
                                    gtk_widget_get_height (widget) / 2.0, &point.x, &point.y);
  return point;
}
