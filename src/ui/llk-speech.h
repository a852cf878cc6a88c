#pragma once

#include <gtk/gtk.h>

/* Has a screen reader say @text, once @widget's window is the active one. All that is said in one turn of the
 * main loop becomes one utterance, which follows what the reader says of a new focus. */
void llk_speech_say (GtkWidget *widget, const char *text);

/* Sets the accessible description, which may be NULL, of a widget that can have the focus. */
void llk_speech_describe (GtkWidget *widget, const char *description);

/* Call on every window before it is shown. */
void llk_speech_attach (GtkWindow *window);
