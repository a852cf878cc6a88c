#pragma once

#include <gtk/gtk.h>

/* A label that keeps its words whole in too little room. It shrinks a little, then leaves out its last parts,
 * which “ · ” separates, and then shrinks to the smallest legible size. Only what is still too long is cut.
 * A screen reader always gets the whole text. With one line, its height does not depend on the text.
 *
 * Properties: "label"; "xalign"; and "lines", the most that it wraps into. */
#define LLK_TYPE_FIT_LABEL (llk_fit_label_get_type ())
G_DECLARE_FINAL_TYPE (LlkFitLabel, llk_fit_label, LLK, FIT_LABEL, GtkWidget)

/* NULL counts as empty. */
void llk_fit_label_set_text (LlkFitLabel *self, const char *text);
const char *llk_fit_label_get_text (LlkFitLabel *self);

/* What it shows where the text would be cut, or NULL. */
void llk_fit_label_set_short_text (LlkFitLabel *self, const char *text);

/* Whether it has lost letters to an ellipsis at its present size. */
gboolean llk_fit_label_is_cut (LlkFitLabel *self);
