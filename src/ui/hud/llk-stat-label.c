#include "ui/hud/llk-stat-label.h"

#include "ui/system/llk-accessible-name.h"

GtkWidget *
llk_stat_label_new (void)
{
  GtkWidget *gauge =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-name", "gauge", "valign",
                    GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  GtkWidget *value = g_object_new (GTK_TYPE_LABEL, "width-chars", 4, NULL);
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (value, "value");
  gtk_widget_add_css_class (name, "name");
  gtk_box_append (GTK_BOX (gauge), value);
  gtk_box_append (GTK_BOX (gauge), name);
  return gauge;
}

void
llk_stat_label_set (GtkWidget *gauge, const char *name, const char *value, const char *caption)
{
  GtkLabel *above = GTK_LABEL (gtk_widget_get_first_child (gauge));
  GtkLabel *below = GTK_LABEL (gtk_widget_get_last_child (gauge));
  g_autofree char *both = NULL;

  if (caption == NULL)
    caption = name;
  if (g_str_equal (gtk_label_get_text (above), value) && g_str_equal (gtk_label_get_text (below), caption))
    return;
  both = g_strdup_printf ("%s: %s", name, value);
  gtk_label_set_text (above, value);
  gtk_label_set_text (below, caption);
  llk_accessible_name_set (gauge, both);
}

void
llk_stat_label_set_number (GtkWidget *gauge, const char *name, int value)
{
  g_autofree char *text = g_strdup_printf ("%d", value);

  llk_stat_label_set (gauge, name, text, NULL);
}
