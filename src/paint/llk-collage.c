#include "paint/llk-collage.h"

#include <math.h>
#include <string.h>

/* A drawing is a stamp too: its image is a recording, which no other frame shares. */
typedef struct
{
  LlkStamp stamp;
  LlkRect reach;
} Scrap;

struct _LlkCollage
{
  double scale;
  GArray *scraps; /* Scrap */
  cairo_t *pen;   /* of the drawing in hand, or NULL */
};

static void
clear_scrap (gpointer scrap)
{
  cairo_surface_destroy (((Scrap *) scrap)->stamp.image);
}

LlkCollage *
llk_collage_new (double scale)
{
  LlkCollage *self = g_new (LlkCollage, 1);

  *self = (LlkCollage){ scale, g_array_new (FALSE, FALSE, sizeof (Scrap)) };
  g_array_set_clear_func (self->scraps, clear_scrap);
  return self;
}

void
llk_collage_free (LlkCollage *collage)
{
  g_clear_pointer (&collage->pen, cairo_destroy);
  g_array_unref (collage->scraps);
  g_free (collage);
}

static void
add (LlkCollage *self, LlkStamp stamp, LlkRect reach)
{
  const Scrap scrap = { stamp, reach };

  cairo_surface_reference (stamp.image);
  g_array_append_val (self->scraps, scrap);
}

static void
finish_drawing (LlkCollage *self)
{
  g_autoptr (cairo_t) pen = g_steal_pointer (&self->pen);
  LlkRect ink;

  if (pen == NULL)
    return;
  g_warn_if_fail (cairo_status (pen) == CAIRO_STATUS_SUCCESS);
  cairo_recording_surface_ink_extents (cairo_get_target (pen), &ink.x, &ink.y, &ink.width, &ink.height);
  if (ink.width > 0)
    add (self, (LlkStamp){ cairo_get_target (pen), { 0, 0 }, 1, 1 },
         (LlkRect){ ink.x / self->scale, ink.y / self->scale, ink.width / self->scale,
                    ink.height / self->scale });
}

void
llk_collage_add_stamp (LlkCollage *collage, LlkStamp stamp)
{
  finish_drawing (collage);
  if (llk_stamp_shows (stamp))
    add (collage, stamp, llk_stamp_get_reach (stamp));
}

cairo_t *
llk_collage_add_drawing (LlkCollage *collage)
{
  g_autoptr (cairo_surface_t) recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);

  finish_drawing (collage);
  cairo_surface_set_device_scale (recording, collage->scale, collage->scale);
  collage->pen = cairo_create (recording);
  return collage->pen;
}

/* Edges that meet on a device pixel may overlap by a rounding error. */
static gboolean
touches (const Scrap *scrap, LlkRect area)
{
  const LlkRect reach = llk_rect_inset (scrap->reach, 0.001);

  return reach.y < area.y + area.height && area.y < reach.y + reach.height && reach.x < area.x + area.width
         && area.x < reach.x + reach.width;
}

LlkCollage *
llk_collage_crop (LlkCollage *collage, LlkRect area)
{
  LlkCollage *part = llk_collage_new (collage->scale);

  finish_drawing (collage);
  for (guint i = 0; i < collage->scraps->len; i++)
    {
      const Scrap *scrap = &g_array_index (collage->scraps, Scrap, i);

      if (touches (scrap, area))
        add (part, scrap->stamp, scrap->reach);
    }
  return part;
}

void
llk_collage_paint (LlkCollage *collage, cairo_t *cr, LlkRect area)
{
  finish_drawing (collage);
  for (guint i = 0; i < collage->scraps->len; i++)
    {
      const Scrap *scrap = &g_array_index (collage->scraps, Scrap, i);

      if (touches (scrap, area))
        llk_stamp_draw (scrap->stamp, cr);
    }
}

static guint64
mix (guint64 print, guint64 value)
{
  const guint64 product = (print + value + 1) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  return (product ^ (product >> 32)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
}

static guint64
mix_scrap (guint64 print, const Scrap *scrap)
{
  const double numbers[] = { scrap->reach.x, scrap->reach.y, scrap->stamp.zoom, scrap->stamp.alpha };
  guint64 bits[G_N_ELEMENTS (numbers)];

  memcpy (bits, numbers, sizeof bits);
  for (gsize i = 0; i < G_N_ELEMENTS (bits); i++)
    print = mix (print, bits[i]);
  return mix (print, (guintptr) scrap->stamp.image);
}

guint64
llk_collage_get_print (LlkCollage *collage, LlkRect area)
{
  guint64 print = 0;

  finish_drawing (collage);
  for (guint i = 0; i < collage->scraps->len; i++)
    {
      const Scrap *scrap = &g_array_index (collage->scraps, Scrap, i);

      if (touches (scrap, area))
        print = mix_scrap (print, scrap);
    }
  return print;
}
