#include "ui/dialogs/llk-thumbnail.h"

#include "paint/themes/llk-picture-cache.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-fit-label.h"

struct _LlkThumbnail
{
  GtkBox parent_instance;
  GtkDrawingArea *picture;
  LlkFitLabel *title;
  GtkLabel *note;

  const LlkChooser *chooser;
  char *id;
};

G_DEFINE_FINAL_TYPE (LlkThumbnail, llk_thumbnail, GTK_TYPE_BOX)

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
  const LlkThumbnail *self = data;

  self->chooser->draw (self->id, cr, llk_rect_inset ((LlkRect){ 0, 0, width, height }, height / 14.0));
}

static void
llk_thumbnail_finalize (GObject *object)
{
  g_free (LLK_THUMBNAIL (object)->id);
  G_OBJECT_CLASS (llk_thumbnail_parent_class)->finalize (object);
}

static void
llk_thumbnail_class_init (LlkThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = llk_thumbnail_finalize;
  g_type_ensure (LLK_TYPE_FIT_LABEL);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "thumbnail.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkThumbnail, picture);
  gtk_widget_class_bind_template_child (widget_class, LlkThumbnail, title);
  gtk_widget_class_bind_template_child (widget_class, LlkThumbnail, note);
}

static void
llk_thumbnail_init (LlkThumbnail *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->picture, draw, self, NULL);
}

GtkWidget *
llk_thumbnail_new (const LlkChooser *chooser, const LlkChoice *choice, int width, int height)
{
  LlkThumbnail *self = g_object_new (LLK_TYPE_THUMBNAIL, NULL);

  self->chooser = chooser;
  self->id = g_strdup (choice->id);
  g_object_set (self->picture, "content-width", width, "content-height", height, NULL);
  llk_fit_label_set_text (self->title, choice->title);
  llk_label_show_text (self->note, choice->note);
  if (chooser->takes_pictures)
    g_signal_connect_object (llk_picture_cache_get_notifier (), "changed", G_CALLBACK (gtk_widget_queue_draw),
                             self->picture, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

const char *
llk_thumbnail_get_title (LlkThumbnail *self)
{
  return llk_fit_label_get_text (self->title);
}

const char *
llk_thumbnail_get_id (LlkThumbnail *self)
{
  return self->id;
}
