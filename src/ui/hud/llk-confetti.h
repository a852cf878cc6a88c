#pragma once

#include <gtk/gtk.h>

/* Lies over a screen, unseen and out of the pointer's way, until it bursts. */
#define LLK_TYPE_CONFETTI (llk_confetti_get_type ())
G_DECLARE_FINAL_TYPE (LlkConfetti, llk_confetti, LLK, CONFETTI, GtkWidget)

/* Does nothing where animations are off. */
void llk_confetti_burst (LlkConfetti *self);

void llk_confetti_stop (LlkConfetti *self);
