#pragma once

#include <gtk/gtk.h>

/* Has a screen reader say @text, once @widget's window is the active one. All that is said in one turn of the
 * main loop becomes one utterance, which follows what the reader says of a new focus. */
void llk_speech_say (GtkWidget *widget, const char *text);

/* Call on every window before it is shown. One that is modal is spoken as a dialog. */
void llk_speech_add_window (GtkWindow *window);

/* @status is named by the last words spoken. No reader speaks that, but it lets them be looked up again. */
void llk_speech_set_status (GtkWindow *window, GtkWidget *status);

/* Presents a program's first window so that a screen reader notices it. */
void llk_speech_present (GtkWindow *window);
