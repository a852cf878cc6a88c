#pragma once

/* Starts one of the sounds of data/sounds, such as "select" or "link-3", and returns at once. It is silent if
 * the player has turned sound off or no sound server answers. Call it on the main thread. */
void llk_sound_play (const char *name);
