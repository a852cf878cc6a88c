#include "ui/pictures/llk-crop-view.h"

#include "paint/llk-bitmap.h"
#include "ui/pictures/llk-tile-preview.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-speech.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 6          /* around the picture, for the frame and the focus ring */
#define KEY_STEP 0.1      /* of the frame's side */
#define ZOOM_STEP 10      /* per cent */
#define SWIPE_PER_STEP 10 /* pixels */

struct _LlkCropView
{
  GtkBox parent_instance;
  GtkWidget *area;
  LlkTilePreview *tile;
  GtkWidget *slider;
  GtkAdjustment *zoom; /* in per cent */

  LlkPoint cell;
  LlkPicture picture; /* with a reference to its image */
  LlkCrop crop;
  LlkPoint grabbed; /* the crop's centre when a drag began */
};

G_DEFINE_FINAL_TYPE (LlkCropView, llk_crop_view, GTK_TYPE_BOX)

/* Where the picture lies in the area. */
static LlkRect
place_picture (LlkCropView *self)
{
  const LlkRect area = { 0, 0, gtk_widget_get_width (self->area), gtk_widget_get_height (self->area) };
  const LlkRect room = llk_rect_inset (area, MARGIN);
  const double width = cairo_image_surface_get_width (self->picture.image);
  const double height = cairo_image_surface_get_height (self->picture.image);
  const double zoom = fmin (room.width / width, room.height / height);
  const LlkRect box = llk_rect_around (llk_rect_center (room), fmax (1, round (width * zoom)),
                                       fmax (1, round (height * zoom)));

  return (LlkRect){ round (box.x), round (box.y), box.width, box.height };
}

static LlkRect
place_frame (LlkCropView *self)
{
  const LlkRect box = place_picture (self);
  const LlkRect part = llk_crop_get_part (self->crop, self->picture.image);

  return (LlkRect){ round (box.x + part.x * box.width), round (box.y + part.y * box.height),
                    round (part.width * box.width), round (part.height * box.height) };
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  const LlkRect box = place_picture (self);
  const LlkRect frame = place_frame (self);

  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  llk_draw_fill (cr, 0xfffaf0, 1);
  llk_bitmap_draw (cr, LLK_CROP_VIEW (self)->picture.image, box);

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_rectangle (cr, frame.x, frame.y, frame.width, frame.height);
  llk_draw_fill (cr, 0x000000, 0.55);

  llk_draw_rounded (cr, llk_rect_inset (frame, -1), 2);
  llk_draw_stroke_preserve (cr, 4, 0x000000, 0.5);
  llk_draw_stroke (cr, 2, 0xffffff, 1);
}

static void
set_crop (LlkCropView *self, LlkCrop crop)
{
  g_autoptr (cairo_surface_t) face =
      llk_crop_make_face (crop, self->picture.image, (self->picture.traits & LLK_PICTURE_PHOTO) != 0);

  self->crop = crop.zoom > 1 ? llk_crop_clamp (crop, self->picture.image) : LLK_CROP_WHOLE;
  llk_tile_preview_show (self->tile, face, self->picture.traits, self->cell);
  gtk_widget_set_cursor_from_name (self->area, crop.zoom > 1 ? "move" : NULL);
  gtk_widget_queue_draw (self->area);
}

static void
on_zoomed (LlkCropView *self)
{
  set_crop (self, (LlkCrop){ self->crop.center, gtk_adjustment_get_value (self->zoom) / 100 });
}

static void
zoom_by (LlkCropView *self, double steps)
{
  gtk_adjustment_set_value (self->zoom, gtk_adjustment_get_value (self->zoom) + steps * ZOOM_STEP);
}

static gboolean
on_scroll (LlkCropView *self, double across, double down, GtkEventControllerScroll *scroll)
{
  zoom_by (self, gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL
                     ? -down
                     : -down / SWIPE_PER_STEP);
  return GDK_EVENT_STOP;
}

/* A press outside the frame brings the frame there. */
static void
on_drag_begin (LlkCropView *self, double x, double y, GtkGesture *drag)
{
  const LlkRect box = place_picture (self);

  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (self->area);
  if (llk_rect_contains (box, (LlkPoint){ x, y })
      && !llk_rect_contains (place_frame (self), (LlkPoint){ x, y }))
    set_crop (self, (LlkCrop){ { (x - box.x) / box.width, (y - box.y) / box.height }, self->crop.zoom });
  self->grabbed = self->crop.center;
}

static void
on_drag_update (LlkCropView *self, double across, double down)
{
  const LlkRect box = place_picture (self);

  set_crop (self, (LlkCrop){ { self->grabbed.x + across / box.width, self->grabbed.y + down / box.height },
                             self->crop.zoom });
}

static void
say_crop (LlkCropView *self)
{
  const LlkRect part = llk_crop_get_part (self->crop, self->picture.image);
  /* Translators: spoken. The part of a picture that its tile shows, in per cent of its width and height. */
  g_autofree char *text = g_strdup_printf (
      _ ("Showing %.0f to %.0f percent from the left, and %.0f to %.0f percent from the top"), 100 * part.x,
      100 * (part.x + part.width), 100 * part.y, 100 * (part.y + part.height));

  llk_speech_say (self->area, self->crop.zoom > 1 ? text : _ ("Showing the whole picture. Plus zooms in."));
}

static gboolean
on_key (LlkCropView *self, guint key)
{
  const LlkRect part = llk_crop_get_part (self->crop, self->picture.image);
  const int across =
      (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) - (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
  const int down =
      (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) - (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);

  if (across != 0 || down != 0)
    set_crop (self, (LlkCrop){ { self->crop.center.x + across * KEY_STEP * part.width,
                                 self->crop.center.y + down * KEY_STEP * part.height },
                               self->crop.zoom });
  else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
    zoom_by (self, 1);
  else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
    zoom_by (self, -1);
  else if (key == GDK_KEY_Home || key == GDK_KEY_0)
    gtk_adjustment_set_value (self->zoom, 100);
  else
    return GDK_EVENT_PROPAGATE;
  say_crop (self);
  return GDK_EVENT_STOP;
}

void
llk_crop_view_set_up (LlkCropView *self, LlkPoint cell, int height)
{
  self->cell = cell;
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self->area), height);
  llk_accessible_name_set_for_number (self->slider, self->zoom, _ ("Zoom"));
}

void
llk_crop_view_show (LlkCropView *self, const char *name, const LlkPicture *picture, LlkCrop crop)
{
  g_clear_pointer (&self->picture.image, cairo_surface_destroy);
  self->picture = (LlkPicture){ cairo_surface_reference (picture->image), picture->traits };
  gtk_adjustment_set_value (self->zoom, 100 * llk_crop_clamp (crop, picture->image).zoom);
  set_crop (self, crop);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
  llk_accessible_name_set (self->area, name);
  gtk_widget_grab_focus (self->area);
  llk_speech_say (self->area, _ ("Plus and minus zoom, and the arrow keys move the frame."));
}

LlkCrop
llk_crop_view_get_crop (LlkCropView *self)
{
  return self->crop;
}

static void
llk_crop_view_finalize (GObject *object)
{
  g_clear_pointer (&LLK_CROP_VIEW (object)->picture.image, cairo_surface_destroy);
  G_OBJECT_CLASS (llk_crop_view_parent_class)->finalize (object);
}

static void
llk_crop_view_class_init (LlkCropViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = llk_crop_view_finalize;
  g_type_ensure (LLK_TYPE_TILE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "crop-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkCropView, area);
  gtk_widget_class_bind_template_child (widget_class, LlkCropView, tile);
  gtk_widget_class_bind_template_child (widget_class, LlkCropView, slider);
  gtk_widget_class_bind_template_child (widget_class, LlkCropView, zoom);
  gtk_widget_class_bind_template_callback (widget_class, on_zoomed);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
llk_crop_view_init (LlkCropView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_adjustment_set_upper (self->zoom, 100 * LLK_CROP_MAX_ZOOM);
}
