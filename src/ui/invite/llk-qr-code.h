#pragma once

#include <gtk/gtk.h>

/* A QR code, black on a white square that is as large as the widget allows. It asks for no size. */
#define LLK_TYPE_QR_CODE (llk_qr_code_get_type ())
G_DECLARE_FINAL_TYPE (LlkQrCode, llk_qr_code, LLK, QR_CODE, GtkWidget)

/* It shows nothing for NULL, or for a text that is too long for any code. */
void llk_qr_code_set_text (LlkQrCode *self, const char *text);
