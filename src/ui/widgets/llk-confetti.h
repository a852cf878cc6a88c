#pragma once

#include <gtk/gtk.h>

/* Draws confetti over a screen. It takes no input, and draws nothing between bursts. */
#define LLK_TYPE_CONFETTI (llk_confetti_get_type ())
G_DECLARE_FINAL_TYPE (LlkConfetti, llk_confetti, LLK, CONFETTI, GtkWidget)

/* Does nothing where animations are off. */
void llk_confetti_burst (LlkConfetti *self);

void llk_confetti_stop (LlkConfetti *self);
