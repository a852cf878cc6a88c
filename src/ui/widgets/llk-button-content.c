#include "ui/widgets/llk-button-content.h"

#include "core/llk-text.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"

struct _LlkButtonContent
{
  GtkWidget parent_instance;
  GtkWidget *top;
  GtkWidget *spinner;
  GtkImage *icon;
  GtkLabel *cost;
  GtkWidget *label;

  GtkWidget *button;
  gboolean compacts_itself;
};

G_DEFINE_FINAL_TYPE (LlkButtonContent, llk_button_content, GTK_TYPE_WIDGET)

GtkWidget *
llk_button_content_get_button (LlkButtonContent *self)
{
  return self->button;
}

/* A menu button's focus is on a toggle button inside it. */
static GtkWidget *
get_focusable (LlkButtonContent *self)
{
  return gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_BUTTON);
}

void
llk_button_content_set (LlkButtonContent *self, const char *icon, const char *label)
{
  /* Setting even the same icon would lay the window out again. */
  if (g_str_equal (gtk_label_get_text (GTK_LABEL (self->label)), label))
    return;
  gtk_image_set_from_icon_name (self->icon, icon);
  gtk_label_set_text (GTK_LABEL (self->label), label);
  llk_accessible_name_set (self->button, label);
  llk_accessible_name_set (get_focusable (self), label);
}

void
llk_button_content_set_picture (LlkButtonContent *self, GtkWidget *picture)
{
  gtk_widget_insert_after (picture, gtk_widget_get_parent (GTK_WIDGET (self->icon)), GTK_WIDGET (self->icon));
  gtk_widget_set_visible (GTK_WIDGET (self->icon), FALSE);
}

void
llk_button_content_set_cost (LlkButtonContent *self, const char *sign, const char *text)
{
  if (g_strcmp0 (llk_accessible_name_get_description (self->button), text) == 0)
    return;
  llk_label_show_text (self->cost, sign);
  llk_accessible_name_describe (self->button, text);
}

gboolean
llk_button_content_set_busy (LlkButtonContent *self, gboolean is_busy)
{
  if (gtk_widget_get_visible (self->spinner) == is_busy)
    return FALSE;
  gtk_widget_set_visible (self->spinner, is_busy);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_STATE_BUSY, is_busy, -1);
  return TRUE;
}

void
llk_button_content_set_compact (LlkButtonContent *self, gboolean is_compact)
{
  if (gtk_widget_get_child_visible (self->label) != is_compact)
    return;
  gtk_widget_set_child_visible (self->label, !is_compact);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
llk_button_content_compact_when_narrow (LlkButtonContent *self)
{
  self->compacts_itself = TRUE;
}

void
llk_button_content_compact_together (LlkButtonContent *self, GtkSizeGroup *labels)
{
  gtk_size_group_add_widget (labels, self->label);
  llk_button_content_compact_when_narrow (self);
}

static gboolean
on_query_tooltip (LlkButtonContent *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const char *label = gtk_label_get_text (GTK_LABEL (self->label));
  g_autofree char *text = LLK_JOIN ("\n", gtk_widget_get_child_visible (self->label) ? NULL : label,
                                    llk_accessible_name_get_description (self->button));

  gtk_tooltip_set_text (tooltip, text);
  return *text != '\0';
}

/* Its least width is that of the icon. The bar gives it its height. */
static void
llk_button_content_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                            int *natural, int *minimum_baseline, int *natural_baseline)
{
  const LlkButtonContent *self = LLK_BUTTON_CONTENT (widget);
  const GtkRequisition top = llk_widget_get_natural_size (self->top);

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? top.width : top.height;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural = MAX (top.width, llk_widget_get_natural_size (self->label).width);
}

static void
llk_button_content_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const LlkButtonContent *self = LLK_BUTTON_CONTENT (widget);
  const int top = llk_widget_get_natural_size (self->top).height;
  const GtkRequisition label = llk_widget_get_natural_size (self->label);
  const gboolean has_label =
      self->compacts_itself ? label.width <= width : gtk_widget_get_child_visible (self->label);
  const int y = (height - top - (has_label ? label.height + 1 : 0)) / 2;

  gtk_widget_set_child_visible (self->label, has_label);
  gtk_widget_size_allocate (self->top, &(GtkAllocation){ 0, y, width, top }, -1);
  if (has_label)
    gtk_widget_size_allocate (
        self->label, &(GtkAllocation){ (width - label.width) / 2, y + top + 1, label.width, label.height },
        -1);
}

static void
llk_button_content_dispose (GObject *object)
{
  llk_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (llk_button_content_parent_class)->dispose (object);
}

static void
llk_button_content_class_init (LlkButtonContentClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = llk_button_content_dispose;
  widget_class->measure = llk_button_content_measure;
  widget_class->size_allocate = llk_button_content_size_allocate;
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "button-content.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkButtonContent, top);
  gtk_widget_class_bind_template_child (widget_class, LlkButtonContent, spinner);
  gtk_widget_class_bind_template_child (widget_class, LlkButtonContent, icon);
  gtk_widget_class_bind_template_child (widget_class, LlkButtonContent, cost);
  gtk_widget_class_bind_template_child (widget_class, LlkButtonContent, label);
}

static void
llk_button_content_init (LlkButtonContent *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

LlkButtonContent *
llk_button_content_new (GtkWidget *button)
{
  LlkButtonContent *self = g_object_new (LLK_TYPE_BUTTON_CONTENT, "hexpand", TRUE, NULL);

  self->button = button;
  g_object_set (button, "child", self, "focus-on-click", FALSE, "has-tooltip", TRUE, NULL);
  g_signal_connect_object (button, "query-tooltip", G_CALLBACK (on_query_tooltip), self, G_CONNECT_SWAPPED);
  return self;
}
