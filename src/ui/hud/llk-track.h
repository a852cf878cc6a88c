#pragma once

#include "ui/hud/llk-hud.h"

/* Holds the player's board, its one given child. In a race it adds the lanes above that, and where there is
 * room the rival's board beside it, unless the game hides that; and it tells the news. */
#define LLK_TYPE_TRACK (llk_track_get_type ())
G_DECLARE_FINAL_TYPE (LlkTrack, llk_track, LLK, TRACK, GtkWidget)

void llk_track_attach (LlkTrack *self, const LlkHud *hud);
