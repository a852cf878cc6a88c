#pragma once

/* Without a GPU, GTK would emulate one, which is 25 times slower than its cairo renderer and takes 70 MB
 * more. These choose cairo there, unless the player has set GSK_RENDERER, and leave the environment as it
 * was. */

/* Call before GTK starts, and before there is a second thread. */
void llk_renderer_prepare (void);

/* Call once the display is open, before there is a window. */
void llk_renderer_choose (void);

/* Call once the first window is realized. GTK has then read GSK_RENDERER for good, and child processes must
 * not inherit it. */
void llk_renderer_restore_environment (void);
