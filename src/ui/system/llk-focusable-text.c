#include "ui/system/llk-focusable-text.h"

#include "ui/system/llk-accessible-name.h"

struct _LlkPassage
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (LlkPassage, llk_passage, ADW_TYPE_BIN)

static void
llk_passage_class_init (LlkPassageClass *klass)
{
  /* Later versions of AdwBin pass the focus on to the child. */
  GTK_WIDGET_CLASS (klass)->focus = GTK_WIDGET_CLASS (g_type_class_peek (GTK_TYPE_WIDGET))->focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "passage");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
llk_passage_init (LlkPassage *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

GtkWidget *
llk_passage_new (GtkWidget *child, const char *name)
{
  GtkWidget *self = g_object_new (LLK_TYPE_PASSAGE, "child", child, NULL);

  llk_accessible_name_set (self, name);
  return self;
}

GtkWidget *
llk_passage_new_with_text (const char *text, const char *name)
{
  GtkWidget *label = llk_accessible_name_new_quiet_label (text, "label");

  g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  return llk_passage_new (label, name);
}

void
llk_passage_set_text (LlkPassage *self, const char *text)
{
  gtk_label_set_text (GTK_LABEL (adw_bin_get_child (ADW_BIN (self))), text);
  gtk_widget_set_visible (GTK_WIDGET (self), *text != '\0');
  llk_accessible_name_set (GTK_WIDGET (self), text);
}
