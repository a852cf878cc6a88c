#pragma once

#include <adwaita.h>

/* Holds something that is only to be read. It takes the focus, so that its name is spoken. */
#define LLK_TYPE_PASSAGE (llk_passage_get_type ())
G_DECLARE_FINAL_TYPE (LlkPassage, llk_passage, LLK, PASSAGE, AdwBin)

GtkWidget *llk_passage_new (GtkWidget *child, const char *name);

/* One that shows @text, wrapped. */
GtkWidget *llk_passage_new_with_text (const char *text, const char *name);

/* For a passage whose child is a label: shows @text and takes it as its name, or hides if that is empty. */
void llk_passage_set_text (LlkPassage *self, const char *text);
