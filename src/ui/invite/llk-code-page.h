#pragma once

#include "model/room/llk-room-client.h"

#include <gtk/gtk.h>

/* A room's QR code, as large as the window allows. Its button, Escape and a click on the code activate
 * "screen.hide-code". */
#define LLK_TYPE_CODE_PAGE (llk_code_page_get_type ())
G_DECLARE_FINAL_TYPE (LlkCodePage, llk_code_page, LLK, CODE_PAGE, GtkWidget)

void llk_code_page_update (LlkCodePage *self, LlkRoomClient *client);

/* All that it shows, in words. */
const char *llk_code_page_describe (LlkCodePage *self);
