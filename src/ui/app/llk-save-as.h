#pragma once

#include "ui/app/llk-window.h"

/* Writes the game that @window shows to @file, in the background. The window says how that ended. */
void llk_save_as_write (GtkWindow *window, GFile *file);

/* The same for any @text, which it takes. @done is what the window says of success, and is not copied. */
void llk_save_as_write_text (GtkWindow *window, GFile *file, char *text, const char *done);

/* These go round any other write that the player has asked for, so that closing waits for it too. */
void llk_save_as_begin (void);
void llk_save_as_end (GtkWindow *window, gboolean saved);

/* For a window that is asked to close. Returns TRUE if it must wait for a write. The player is then told so,
 * and may cancel or quit anyway; otherwise the window closes once the write has succeeded. */
gboolean llk_save_as_delay_close (GtkWindow *window);
