#pragma once

#include "ui/hud/llk-hud-base-widget.h"

/* The picture on the overlay: the game's illustration of the scene, or a level's stars one by one. */
#define LLK_TYPE_OVERLAY_PICTURE (llk_overlay_picture_get_type ())
G_DECLARE_FINAL_TYPE (LlkOverlayPicture, llk_overlay_picture, LLK, OVERLAY_PICTURE, LlkHudWidget)
