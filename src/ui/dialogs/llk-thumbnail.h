#pragma once

#include "model/play/llk-game-manager.h"
#include "paint/llk-thumbnail-choices.h"

#include <gtk/gtk.h>

/* What @chooser offers, with locked choices disabled. */
LlkChoices *llk_thumbnail_list (const LlkChooser *chooser, LlkGameManager *manager);

/* A choice's picture, with its title under it. */
#define LLK_TYPE_THUMBNAIL (llk_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (LlkThumbnail, llk_thumbnail, LLK, THUMBNAIL, GtkBox)

GtkWidget *llk_thumbnail_new (const LlkChooser *chooser, const LlkChoice *choice, int width, int height);
const char *llk_thumbnail_get_title (LlkThumbnail *self);
const char *llk_thumbnail_get_id (LlkThumbnail *self);
