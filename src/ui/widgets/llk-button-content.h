#pragma once

#include <gtk/gtk.h>

/* What a button of the bottom bar shows: an icon over a label. */
#define LLK_TYPE_BUTTON_CONTENT (llk_button_content_get_type ())
G_DECLARE_FINAL_TYPE (LlkButtonContent, llk_button_content, LLK, BUTTON_CONTENT, GtkWidget)

/* Makes one the child of @button, which is a GtkButton or a GtkMenuButton, and which it names and describes.
 */
LlkButtonContent *llk_button_content_new (GtkWidget *button);

GtkWidget *llk_button_content_get_button (LlkButtonContent *self);

void llk_button_content_set (LlkButtonContent *self, const char *icon, const char *label);

/* Shows @picture in place of the icon. Call once. */
void llk_button_content_set_picture (LlkButtonContent *self, GtkWidget *picture);

/* Shows @sign beside the icon, and has the tooltip and a screen reader say @text. Both are NULL for no cost.
 */
void llk_button_content_set_cost (LlkButtonContent *self, const char *sign, const char *text);

/* A spinner replaces the icon. Returns whether that is a change. */
gboolean llk_button_content_set_busy (LlkButtonContent *self, gboolean is_busy);

/* A compact one has its label in the tooltip. This may be called during layout. */
void llk_button_content_set_compact (LlkButtonContent *self, gboolean is_compact);

/* From now on it is compact whenever its label does not fit. */
void llk_button_content_compact_when_narrow (LlkButtonContent *self);

/* For buttons of one width: those that share @labels are compact as soon as one of them must be. */
void llk_button_content_compact_together (LlkButtonContent *self, GtkSizeGroup *labels);
