#pragma once

#include "paint/llk-draw.h"

#include <gtk/gtk.h>

/* A drawing area for a scrolled window, whose picture may be larger than itself. */
#define LLK_TYPE_SCROLL_AREA (llk_scroll_area_get_type ())
G_DECLARE_DERIVABLE_TYPE (LlkScrollArea, llk_scroll_area, LLK, SCROLL_AREA, GtkDrawingArea)

struct _LlkScrollAreaClass
{
  GtkDrawingAreaClass parent_class;

  void (*scrolled) (LlkScrollArea *self);
};

/* The picture is @least in size, or as large as the area. Call again when the area is resized. */
void llk_scroll_area_set_least_size (LlkScrollArea *self, LlkPoint least);

/* How far the picture is scrolled, in whole pixels. */
LlkPoint llk_scroll_area_get_offset (LlkScrollArea *self);

/* Returns whether the picture is larger than the area. */
gboolean llk_scroll_area_scroll_by (LlkScrollArea *self, LlkPoint distance);

/* Scrolls no further than it takes to show @rect, which is in the area's coordinates. */
void llk_scroll_area_reveal (LlkScrollArea *self, LlkRect rect);
