#pragma once

#include "paint/photos/llk-picture-face.h"

/* Reads a picture in a thread of its own, and waits for that: never call it in the main thread. One that
 * takes too long is abandoned, since nothing can stop it. LLK_FILE_ERROR_READ means that another try may do
 * better. */
LlkPicture *llk_photo_import_read (const char *path, GError **error);

/* Whether any such thread is still at work. The libraries under it must then not be shut down. */
gboolean llk_photo_import_is_busy (void);
