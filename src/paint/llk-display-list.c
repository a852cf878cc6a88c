#include "paint/llk-display-list.h"

#include <math.h>
#include <string.h>

/* A drawing is recorded to find its size, and then rendered to an image, so every item is a stamp. */
typedef struct
{
  LlkStamp stamp;
  LlkRect bounds;
  gboolean is_drawing;
} Item;

struct _LlkDisplayList
{
  double scale;
  GArray *items;     /* Item */
  cairo_t *recorder; /* of the drawing being recorded, or NULL */
};

static void
clear_item (gpointer item)
{
  cairo_surface_destroy (((Item *) item)->stamp.image);
}

LlkDisplayList *
llk_display_list_new (double scale)
{
  LlkDisplayList *self = g_new (LlkDisplayList, 1);

  *self = (LlkDisplayList){ scale, g_array_new (FALSE, FALSE, sizeof (Item)) };
  g_array_set_clear_func (self->items, clear_item);
  return self;
}

void
llk_display_list_free (LlkDisplayList *display_list)
{
  g_clear_pointer (&display_list->recorder, cairo_destroy);
  g_array_unref (display_list->items);
  g_free (display_list);
}

static void
add (LlkDisplayList *self, Item item)
{
  cairo_surface_reference (item.stamp.image);
  g_array_append_val (self->items, item);
}

static void
finish_drawing (LlkDisplayList *self)
{
  g_autoptr (cairo_t) recorder = g_steal_pointer (&self->recorder);
  g_autoptr (cairo_surface_t) image = NULL;
  g_autoptr (cairo_t) cr = NULL;
  LlkStamp stamp = { .zoom = 1, .alpha = 1 };
  LlkRect ink; /* in device pixels */

  if (recorder == NULL)
    return;
  g_warn_if_fail (cairo_status (recorder) == CAIRO_STATUS_SUCCESS);
  cairo_recording_surface_ink_extents (cairo_get_target (recorder), &ink.x, &ink.y, &ink.width, &ink.height);
  stamp.corner = (LlkPoint){ ink.x / self->scale, ink.y / self->scale };
  stamp.image = image = llk_draw_new_image (ink.width / self->scale, ink.height / self->scale, self->scale);
  cr = cairo_create (image);
  cairo_set_source_surface (cr, cairo_get_target (recorder), -stamp.corner.x, -stamp.corner.y);
  cairo_paint (cr);
  add (self, (Item){ stamp, llk_stamp_get_bounds (stamp), TRUE });
}

void
llk_display_list_add_stamp (LlkDisplayList *display_list, LlkStamp stamp)
{
  finish_drawing (display_list);
  if (llk_stamp_shows (stamp))
    add (display_list, (Item){ stamp, llk_stamp_get_bounds (stamp) });
}

cairo_t *
llk_display_list_add_drawing (LlkDisplayList *display_list)
{
  g_autoptr (cairo_surface_t) recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);

  finish_drawing (display_list);
  cairo_surface_set_device_scale (recording, display_list->scale, display_list->scale);
  display_list->recorder = cairo_create (recording);
  return display_list->recorder;
}

/* Edges that meet on a device pixel may overlap by a rounding error. */
static gboolean
touches (const Item *item, LlkRect area)
{
  const LlkRect bounds = llk_rect_inset (item->bounds, 0.001);

  return bounds.y < area.y + area.height && area.y < bounds.y + bounds.height
         && bounds.x < area.x + area.width && area.x < bounds.x + bounds.width;
}

LlkDisplayList *
llk_display_list_crop (LlkDisplayList *display_list, LlkRect area)
{
  LlkDisplayList *part = llk_display_list_new (display_list->scale);

  finish_drawing (display_list);
  for (guint i = 0; i < display_list->items->len; i++)
    {
      const Item *item = &g_array_index (display_list->items, Item, i);

      if (touches (item, area))
        add (part, *item);
    }
  return part;
}

void
llk_display_list_paint (LlkDisplayList *display_list, cairo_t *cr, LlkRect area)
{
  finish_drawing (display_list);
  for (guint i = 0; i < display_list->items->len; i++)
    {
      const Item *item = &g_array_index (display_list->items, Item, i);

      if (touches (item, area))
        llk_stamp_draw (item->stamp, cr);
    }
}

static guint64
mix (guint64 hash, guint64 value)
{
  const guint64 product = (hash + value + 1) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  return (product ^ (product >> 32)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
}

static guint64
mix_stamp (guint64 hash, const Item *item)
{
  const double numbers[] = { item->bounds.x, item->bounds.y, item->stamp.zoom, item->stamp.alpha };
  guint64 bits[G_N_ELEMENTS (numbers)];

  memcpy (bits, numbers, sizeof bits);
  for (gsize i = 0; i < G_N_ELEMENTS (bits); i++)
    hash = mix (hash, bits[i]);
  return mix (hash, (guintptr) item->stamp.image);
}

/* A drawing's image is new in every frame, so its pixels are hashed in place of its address. */
static guint64
mix_drawing (guint64 hash, const Item *item, LlkRect area, double scale)
{
  cairo_surface_t *image = item->stamp.image;
  const int width = cairo_image_surface_get_width (image);
  const int left = (int) lround ((area.x - item->bounds.x) * scale);
  const int top = (int) lround ((area.y - item->bounds.y) * scale);
  const int right = MIN (width, left + (int) lround (area.width * scale));
  const int bottom = MIN (cairo_image_surface_get_height (image), top + (int) lround (area.height * scale));
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  guint64 ink = 0;

  for (int y = MAX (0, top); y < bottom; y++)
    for (int x = MAX (0, left); x < right; x++)
      if (pixels[y * width + x] != 0)
        ink += mix ((guint64) (y - top) << 48 | (guint64) (x - left) << 32, pixels[y * width + x]);
  return ink != 0 ? mix (hash, ink) : hash;
}

guint64
llk_display_list_hash (LlkDisplayList *display_list, LlkRect area)
{
  guint64 hash = 0;

  finish_drawing (display_list);
  for (guint i = 0; i < display_list->items->len; i++)
    {
      const Item *item = &g_array_index (display_list->items, Item, i);

      if (touches (item, area))
        hash =
            item->is_drawing ? mix_drawing (hash, item, area, display_list->scale) : mix_stamp (hash, item);
    }
  return hash;
}
