#pragma once

#include "paint/photos/llk-picture-face.h"

/* Reads and decodes a picture, with a time limit that the default main loop enforces. It blocks, so never
 * call it in the main thread. LLK_FILE_ERROR_READ means that another try may succeed. */
LlkPicture *llk_decode_thread_read (const char *path, GError **error);

/* Whether a picture is still being decoded. The image libraries must not be shut down while one is. */
gboolean llk_decode_thread_is_busy (void);
