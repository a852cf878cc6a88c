#include "ui/editor/llk-tool-bar.h"

#include "editor/llk-editor-actions.h"
#include "editor/llk-editor-view.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-speech.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>

#define TOOL_SIZE 30
#define PICTURE_SIZE 38
#define PICTURES_A_ROW 7
#define MAX_FUSE 999

struct _LlkToolBar
{
  GtkBox parent_instance;
  GtkWidget *buttons[LLK_N_TOOLS];
  GtkWidget *pictures[LLK_N_TOOLS];
  GtkSizeGroup *labels;
  GtkWidget *popover; /* or NULL */

  LlkEditor *editor;
  LlkBoardPane *pane;
};

G_DEFINE_FINAL_TYPE (LlkToolBar, llk_tool_bar, GTK_TYPE_BOX)

static LlkToolBar *
find_bar (gpointer widget)
{
  return LLK_TOOL_BAR (gtk_widget_get_ancestor (widget, LLK_TYPE_TOOL_BAR));
}

static LlkBrush
make_brush (const LlkToolBar *self, LlkTool tool)
{
  return (LlkBrush){ tool, self->editor->brush.kind, self->editor->brush.fuse };
}

static void
draw_tool (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer tool)
{
  LlkToolBar *self = find_bar (area);

  llk_editor_view_draw_brush (llk_board_pane_get_view (self->pane),
                              make_brush (self, GPOINTER_TO_UINT (tool)), cr,
                              (LlkRect){ 0, 0, width, height });
}

static void
draw_kind (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer kind)
{
  llk_editor_view_draw_brush (llk_board_pane_get_view (find_bar (area)->pane),
                              (LlkBrush){ LLK_TOOL_PICTURE, (LlkLinkKind) GPOINTER_TO_UINT (kind) }, cr,
                              (LlkRect){ 0, 0, width, height });
}

static GtkWidget *
make_picture (int size, GtkDrawingAreaDrawFunc draw, guint number)
{
  GtkDrawingArea *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                    "content-width", size, "content-height", size, NULL);

  gtk_drawing_area_set_draw_func (area, draw, GUINT_TO_POINTER (number), NULL);
  return GTK_WIDGET (area);
}

static void
close_popover (LlkToolBar *self)
{
  gtk_popover_popdown (GTK_POPOVER (self->popover));
}

static void
on_kind_clicked (GtkWidget *button, gpointer kind)
{
  LlkToolBar *self = find_bar (button);

  llk_editor_set_brush (self->editor, (LlkBrush){ LLK_TOOL_PICTURE, (LlkLinkKind) GPOINTER_TO_UINT (kind),
                                                  self->editor->brush.fuse });
  close_popover (self);
}

/* Returns the button of the current picture. */
static GtkWidget *
offer_pictures (LlkToolBar *self)
{
  const LlkView *view = llk_board_pane_get_view (self->pane);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "css-name", "palette", NULL);
  GtkWidget *current = NULL;

  for (guint kind = 1; kind <= llk_editor_view_count_kinds (view); kind++)
    {
      g_autofree char *name = llk_editor_view_name_kind (view, (LlkLinkKind) kind);
      GtkWidget *button =
          g_object_new (GTK_TYPE_BUTTON, "child", make_picture (PICTURE_SIZE, draw_kind, kind), "has-frame",
                        kind == self->editor->brush.kind, NULL);

      llk_accessible_name_set (button, name);
      g_signal_connect (button, "clicked", G_CALLBACK (on_kind_clicked), GUINT_TO_POINTER (kind));
      gtk_grid_attach (grid, button, (int) (kind - 1) % PICTURES_A_ROW, (int) (kind - 1) / PICTURES_A_ROW, 1,
                       1);
      if (current == NULL || kind == self->editor->brush.kind)
        current = button;
    }
  gtk_popover_set_child (GTK_POPOVER (self->popover), GTK_WIDGET (grid));
  return current;
}

static void
on_fuse_changed (LlkToolBar *self, GtkSpinButton *spin)
{
  llk_editor_set_brush (self->editor, (LlkBrush){ LLK_TOOL_FUSE, self->editor->brush.kind,
                                                  (guint) gtk_spin_button_get_value_as_int (spin) });
}

static GtkWidget *
offer_fuses (LlkToolBar *self)
{
  const char *title = _ ("Moves");
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *spin = gtk_spin_button_new_with_range (1, MAX_FUSE, 1);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), self->editor->brush.fuse);
  gtk_box_append (GTK_BOX (box), llk_accessible_name_new_quiet_label (title, "label"));
  gtk_box_append (GTK_BOX (box), spin);
  gtk_popover_set_child (GTK_POPOVER (self->popover), box);
  llk_accessible_name_set_for_number (spin, gtk_spin_button_get_adjustment (GTK_SPIN_BUTTON (spin)), title);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (on_fuse_changed), self);
  g_signal_connect_data (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activate",
                         G_CALLBACK (close_popover), self, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return spin;
}

static void
focus_board (gpointer data)
{
  g_autoptr (LlkToolBar) self = data;

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && !gtk_widget_get_visible (self->popover))
    gtk_widget_grab_focus (GTK_WIDGET (self->pane));
}

/* A closing popover still moves the focus after it has said so. */
static void
on_closed (LlkToolBar *self)
{
  g_idle_add_once (focus_board, g_object_ref (self));
}

static void
offer_choices (LlkToolBar *self, LlkTool tool)
{
  GtkWidget *first;

  if (tool != LLK_TOOL_PICTURE && tool != LLK_TOOL_FUSE)
    return;
  g_clear_pointer (&self->popover, gtk_widget_unparent);
  self->popover = gtk_popover_new ();
  gtk_widget_set_parent (self->popover, self->buttons[tool]);
  g_signal_connect_swapped (self->popover, "closed", G_CALLBACK (on_closed), self);
  first = tool == LLK_TOOL_PICTURE ? offer_pictures (self) : offer_fuses (self);
  llk_accessible_name_hide_class_names (self->popover);
  gtk_popover_popup (GTK_POPOVER (self->popover));
  gtk_widget_grab_focus (first);
}

void
llk_tool_bar_choose (LlkToolBar *self, LlkTool tool)
{
  if (tool == self->editor->brush.tool)
    offer_choices (self, tool);
  llk_editor_set_brush (self->editor, make_brush (self, tool));
  llk_speech_say (GTK_WIDGET (self), _ (llk_tool_infos[tool].title));
}

static void
on_clicked (GtkWidget *button, gpointer tool)
{
  offer_choices (find_bar (button), GPOINTER_TO_UINT (tool));
}

static void
redraw (LlkToolBar *self)
{
  for (LlkTool tool = 0; tool < LLK_N_TOOLS; tool++)
    gtk_widget_queue_draw (self->pictures[tool]);
}

void
llk_tool_bar_adopt (LlkToolBar *self, LlkButtonContent *content)
{
  llk_button_content_compact_together (content, self->labels);
}

static void
add_button (LlkToolBar *self, LlkTool tool)
{
  const LlkToolInfo *info = &llk_tool_infos[tool];
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, NULL);
  LlkButtonContent *content = llk_button_content_new (button);
  /* Translators: what a tool of the level editor does, and the number key that takes it up. */
  g_autofree char *help = g_strdup_printf (_ ("%s (key %d)"), _ (info->help), (int) tool + 1);

  self->buttons[tool] = button;
  self->pictures[tool] = make_picture (TOOL_SIZE, draw_tool, tool);
  llk_button_content_set (content, NULL, _ (info->title));
  llk_button_content_set_picture (content, self->pictures[tool]);
  llk_tool_bar_adopt (self, content);
  llk_accessible_name_describe (button, help);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", info->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "editor.tool");
  g_signal_connect_after (button, "clicked", G_CALLBACK (on_clicked), GUINT_TO_POINTER (tool));
  gtk_box_insert_child_after (GTK_BOX (self), button, tool > 0 ? self->buttons[tool - 1] : NULL);
}

void
llk_tool_bar_set_editor (LlkToolBar *self, LlkEditor *editor, LlkBoardPane *pane)
{
  self->editor = editor;
  self->pane = pane;
  for (LlkTool tool = 0; tool < LLK_N_TOOLS; tool++)
    add_button (self, tool);
  g_signal_connect_object (editor, "brush-changed", G_CALLBACK (redraw), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (llk_board_pane_get_area (pane), "restyled", G_CALLBACK (redraw), self,
                           G_CONNECT_SWAPPED);
}

static void
llk_tool_bar_dispose (GObject *object)
{
  g_clear_pointer (&LLK_TOOL_BAR (object)->popover, gtk_widget_unparent);
  g_clear_object (&LLK_TOOL_BAR (object)->labels);
  G_OBJECT_CLASS (llk_tool_bar_parent_class)->dispose (object);
}

static void
llk_tool_bar_class_init (LlkToolBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = llk_tool_bar_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "buttons");
}

static void
llk_tool_bar_init (LlkToolBar *self)
{
  self->labels = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
}
