#include "ui/invite/llk-qr-code.h"

#include "core/llk-text.h"
#include "ui/system/llk-widget-utils.h"

#include <math.h>
#include <qrencode.h>

#define QUIET_ZONE 4 /* white modules on each side, as the standard asks */

struct _LlkQrCode
{
  GtkWidget parent_instance;
  char *text;
  QRcode *code; /* or NULL */
};

G_DEFINE_FINAL_TYPE (LlkQrCode, llk_qr_code, GTK_TYPE_WIDGET)

/* At level M, any IPv4 address with a port and a room's code fits in 29 by 29 modules. */
void
llk_qr_code_set_text (LlkQrCode *self, const char *text)
{
  if (g_strcmp0 (text, self->text) == 0)
    return;
  llk_text_replace (&self->text, g_strdup (text));
  g_clear_pointer (&self->code, QRcode_free);
  if (text != NULL)
    self->code = QRcode_encodeString (text, 0, QR_ECLEVEL_M, QR_MODE_8, TRUE);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
is_black (const QRcode *code, int column, int row)
{
  return column < code->width && row < code->width && (code->data[row * code->width + column] & 1) != 0;
}

static void
append_black (GtkSnapshot *snapshot, LlkPoint corner, double module, GdkRectangle modules)
{
  const graphene_rect_t bounds = { { (float) (corner.x + modules.x * module),
                                     (float) (corner.y + modules.y * module) },
                                   { (float) (modules.width * module), (float) (modules.height * module) } };

  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0, 0, 0, 1 }, &bounds);
}

/* One rectangle for each run of black modules along a row, and one for each run down a column. The second
 * kind covers the seams that show when scrolling has moved the picture by a fraction of a device pixel. */
static void
append_modules (GtkSnapshot *snapshot, const QRcode *code, LlkPoint corner, double module)
{
  for (int line = 0; line < code->width; line++)
    {
      int across = 0;
      int down = 0;

      for (int i = 0; i <= code->width; i++)
        {
          if (across > 0 && !is_black (code, i, line))
            append_black (snapshot, corner, module, (GdkRectangle){ i - across, line, across, 1 });
          if (down > 1 && !is_black (code, line, i))
            append_black (snapshot, corner, module, (GdkRectangle){ line, i - down, 1, down });
          across = is_black (code, i, line) ? across + 1 : 0;
          down = is_black (code, line, i) ? down + 1 : 0;
        }
    }
}

/* Each module is a whole number of device pixels, and begins on one, so that no edge is grey. */
static void
llk_qr_code_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const QRcode *code = LLK_QR_CODE (widget)->code;
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  const int side = MIN (width, height);
  const LlkRect place = llk_widget_get_place (widget);
  const double scale = llk_widget_get_scale (widget);
  const graphene_rect_t square = GRAPHENE_RECT_INIT (floorf ((float) (width - side) / 2),
                                                     floorf ((float) (height - side) / 2), side, side);
  double pixel; /* of the device, in the widget's units; a parent may have scaled the widget */
  double module;
  LlkPoint corner;
  GskRoundedRect paper;

  if (code == NULL || side == 0)
    return;

  pixel = width / place.width / scale;
  module = floor (side / pixel / (code->width + 2 * QUIET_ZONE)) * pixel;
  corner = (LlkPoint){ (width - code->width * module) / 2, (height - code->width * module) / 2 };
  corner.x = (round (place.x * scale + corner.x / pixel) - place.x * scale) * pixel;
  corner.y = (round (place.y * scale + corner.y / pixel) - place.y * scale) * pixel;

  gtk_snapshot_push_rounded_clip (snapshot,
                                  gsk_rounded_rect_init_from_rect (&paper, &square, (float) module));
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 1, 1, 1, 1 }, &square);
  gtk_snapshot_pop (snapshot);
  append_modules (snapshot, code, corner, module);
}

static void
llk_qr_code_finalize (GObject *object)
{
  g_free (LLK_QR_CODE (object)->text);
  g_clear_pointer (&LLK_QR_CODE (object)->code, QRcode_free);
  G_OBJECT_CLASS (llk_qr_code_parent_class)->finalize (object);
}

static void
llk_qr_code_class_init (LlkQrCodeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = llk_qr_code_finalize;
  widget_class->snapshot = llk_qr_code_snapshot;
  gtk_widget_class_set_css_name (widget_class, "qrcode");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
llk_qr_code_init (LlkQrCode *self)
{
  g_signal_connect (self, "realize", G_CALLBACK (llk_widget_follow_scale), NULL);
}
