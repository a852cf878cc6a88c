#include "ui/dialogs/llk-thumbnail.h"

#include "paint/themes/llk-theme-folder.h"

LlkChoices *
llk_thumbnail_list (const LlkChooser *chooser, LlkGameManager *manager)
{
  LlkChoices *choices = llk_choices_new ();

  chooser->list (choices);
  for (guint i = 0; i < choices->items->len; i++)
    {
      LlkChoice *choice = &g_array_index (choices->items, LlkChoice, i);

      if (llk_game_manager_is_locked (manager, chooser->key, choice->id))
        choice->enabled = FALSE;
    }
  return choices;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const LlkChooser *chooser = data;

  chooser->draw (g_object_get_data (G_OBJECT (area), "llk-choice"), cr,
                 llk_rect_inset ((LlkRect){ 0, 0, width, height }, height / 14.0));
}

GtkWidget *
llk_thumbnail_new (const LlkChooser *chooser, const LlkChoice *choice, int width, int height)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "hexpand",
                              TRUE, NULL);
  GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height", height,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (picture, "thumbnail");
  g_object_set_data_full (G_OBJECT (picture), "llk-choice", g_strdup (choice->id), g_free);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw, (gpointer) chooser, NULL);
  if (chooser->takes_pictures)
    g_signal_connect_object (llk_theme_folder_get_notifier (), "changed", G_CALLBACK (gtk_widget_queue_draw),
                             picture, G_CONNECT_SWAPPED);
  gtk_box_append (box, picture);
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", choice->title, "ellipsize", PANGO_ELLIPSIZE_END,
                                     "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 2, "justify",
                                     GTK_JUSTIFY_CENTER, "max-width-chars", 1, NULL));
  return GTK_WIDGET (box);
}
