#pragma once

#include "ui/app/llk-window.h"

#define LLK_TYPE_APPLICATION (llk_application_get_type ())
G_DECLARE_FINAL_TYPE (LlkApplication, llk_application, LLK, APPLICATION, AdwApplication)

LlkApplication *llk_application_new (void);

/* Its one window, which is made if need be. A new one shows @game, or with NULL the first. */
LlkWindow *llk_application_get_window (LlkApplication *self, const char *game);
