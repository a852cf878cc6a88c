#include "ui/dialogs/llk-chooser-dialog.h"

#include "paint/themes/llk-theme-own.h"
#include "ui/dialogs/llk-sheet.h"
#include "ui/dialogs/llk-theme-editor.h"
#include "ui/dialogs/llk-thumbnail.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-drop.h"
#include "ui/system/llk-focusable-text.h"
#include "ui/system/llk-widget-utils.h"

#include <errno.h>
#include <glib/gi18n.h>

#define SHEET_HEIGHT 720
#define THUMBNAIL_WIDTH 140
#define THUMBNAIL_HEIGHT 96

G_DECLARE_FINAL_TYPE (LlkChooserDialog, llk_chooser_dialog, LLK, CHOOSER_DIALOG, LlkSheet)

struct _LlkChooserDialog
{
  LlkSheet parent_instance;
  LlkPassage *problems;
  GtkFlowBox *grid;
  GtkWidget *new_theme;
  AdwPreferencesGroup *own_themes;
  GtkWidget *folder_group;
  AdwActionRow *folder_row;
  GtkWidget *folder_button;

  GtkWidget *window;
  LlkGameManager *manager;
  const LlkChooser *chooser;
  gboolean opened_folder;
};

G_DEFINE_FINAL_TYPE (LlkChooserDialog, llk_chooser_dialog, LLK_TYPE_SHEET)

static void
fill (LlkChooserDialog *self)
{
  g_autoptr (GVariant) setting = g_action_group_get_action_state (
      G_ACTION_GROUP (llk_game_manager_get_actions (self->manager)), self->chooser->key);
  g_autoptr (LlkChoices) choices = llk_thumbnail_list (self->chooser, self->manager);
  g_autoptr (GString) problems = g_string_new (NULL);
  GtkWidget *current = NULL;

  while (gtk_flow_box_get_child_at_index (self->grid, 0) != NULL)
    gtk_flow_box_remove (self->grid, GTK_WIDGET (gtk_flow_box_get_child_at_index (self->grid, 0)));
  for (guint i = 0; i < choices->items->len; i++)
    {
      const LlkChoice *choice = &g_array_index (choices->items, LlkChoice, i);
      GtkWidget *thumbnail = llk_thumbnail_new (self->chooser, choice, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
      GtkWidget *card =
          g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "sensitive", choice->enabled, "child", thumbnail, NULL);

      llk_accessible_name_set (card, choice->title);
      if (choice->note != NULL)
        {
          llk_accessible_name_describe (card, choice->note);
          /* Otherwise every row would be as tall as the longest note. */
          gtk_flow_box_set_homogeneous (self->grid, FALSE);
        }
      gtk_flow_box_append (self->grid, card);
      if (choice->enabled && (i == 0 || g_str_equal (g_variant_get_string (setting, NULL), choice->id)))
        current = card;
    }
  /* Unlike a grab, this also selects the card and makes the arrow keys start from it. */
  if (current != NULL)
    gtk_widget_child_focus (current, GTK_DIR_TAB_FORWARD);
  for (guint i = 0; i < choices->problems->len; i++)
    g_string_append_printf (problems, "%s%s", i > 0 ? "\n" : "", (const char *) choices->problems->pdata[i]);
  llk_passage_set_text (self->problems, problems->str);
  llk_accessible_name_describe_focus (GTK_WINDOW (self), problems->str);
}

static void
on_picked (LlkChooserDialog *self, GtkFlowBoxChild *card)
{
  g_autofree char *action = g_strconcat ("win.", self->chooser->key, NULL);

  if (!gtk_widget_get_sensitive (GTK_WIDGET (card)))
    return;
  gtk_widget_activate_action (self->window, action, "s",
                              llk_thumbnail_get_id (LLK_THUMBNAIL (gtk_flow_box_child_get_child (card))));
  gtk_window_close (GTK_WINDOW (self));
}

/* Until it is first laid out, a flow box has no columns, and an early Down would look for the next row for
 * ever. */
static void
lay_out_now (GtkWidget *grid)
{
  GtkRequisition size;

  gtk_widget_get_preferred_size (grid, &size, NULL);
  gtk_widget_allocate (grid, size.width, size.height, -1, NULL);
}

/* The current choice got the focus before it had a place to scroll to. A problem above it comes first. */
static void
on_first_frame (LlkChooserDialog *self, GdkFrameClock *clock)
{
  GtkWidget *card = gtk_widget_get_focus_child (GTK_WIDGET (self->grid));
  gpointer viewport = gtk_widget_get_ancestor (GTK_WIDGET (self->grid), GTK_TYPE_VIEWPORT);
  graphene_rect_t box;

  g_signal_handlers_disconnect_by_func (clock, on_first_frame, self);
  if (card != NULL && !gtk_widget_get_visible (GTK_WIDGET (self->problems))
      && gtk_widget_compute_bounds (card, gtk_viewport_get_child (viewport), &box))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (viewport), box.origin.y,
                               box.origin.y + box.size.height);
}

static void
on_open_folder (LlkChooserDialog *self)
{
  g_autofree char *folder = self->chooser->get_folder ();
  g_autofree char *shown = g_filename_display_name (folder);
  g_autofree char *uri = g_filename_to_uri (folder, NULL, NULL);
  g_autoptr (GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context (gtk_widget_get_display (GTK_WIDGET (self)));
  g_autoptr (GError) error = NULL;
  g_autofree char *problem = NULL;

  self->opened_folder = TRUE;
  if (g_mkdir_with_parents (folder, 0700) != 0)
    g_set_error_literal (&error, G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
  else if (g_app_info_launch_default_for_uri (uri, G_APP_LAUNCH_CONTEXT (context), &error))
    return;
  problem = g_strdup_printf (_ ("Cannot open the folder %s: %s"), shown, error->message);
  llk_passage_set_text (self->problems, problem);
  gtk_widget_grab_focus (GTK_WIDGET (self->problems));
}

/* Back from the folder, the player sees what they have just saved there. */
static void
on_active_changed (LlkChooserDialog *self)
{
  if (self->opened_folder && gtk_window_is_active (GTK_WINDOW (self)))
    fill (self);
}

static void
edit (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *name = g_variant_get_string (parameter, NULL);

  llk_theme_editor_present (LLK_CHOOSER_DIALOG (widget)->window, *name != '\0' ? name : NULL, NULL);
  gtk_window_close (GTK_WINDOW (widget));
}

static void
on_drop (gpointer self, const GSList *files)
{
  llk_theme_editor_present (LLK_CHOOSER_DIALOG (self)->window, NULL, files);
  gtk_window_close (self);
}

static void
offer_editor (LlkChooserDialog *self)
{
  g_auto (GStrv) names = llk_theme_list_own ();

  llk_drop_accept_files (GTK_WIDGET (self), on_drop);
  gtk_widget_set_visible (self->new_theme, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->own_themes), *names != NULL);
  for (char **name = names; *name != NULL; name++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Edit…"), "action-target",
                                        g_variant_new_string (*name), "action-name", "chooser.edit", NULL);

      llk_accessible_name_describe (button, *name);
      gtk_widget_set_focusable (GTK_WIDGET (llk_sheet_add_row (self->own_themes, *name, button)), FALSE);
    }
}

static void
llk_chooser_dialog_class_init (LlkChooserDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "chooser-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkChooserDialog, problems);
  gtk_widget_class_bind_template_child (widget_class, LlkChooserDialog, grid);
  gtk_widget_class_bind_template_child (widget_class, LlkChooserDialog, new_theme);
  gtk_widget_class_bind_template_child (widget_class, LlkChooserDialog, own_themes);
  gtk_widget_class_bind_template_child (widget_class, LlkChooserDialog, folder_group);
  gtk_widget_class_bind_template_child (widget_class, LlkChooserDialog, folder_row);
  gtk_widget_class_bind_template_child (widget_class, LlkChooserDialog, folder_button);
  gtk_widget_class_bind_template_callback (widget_class, on_active_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_open_folder);
  gtk_widget_class_install_action (widget_class, "chooser.edit", "s", edit);
}

static void
llk_chooser_dialog_init (LlkChooserDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
llk_chooser_dialog_present (GtkWidget *window, const LlkGame *game, LlkGameManager *manager, const char *key)
{
  const LlkChooser *chooser = llk_chooser_find (game->choosers, key);
  LlkChooserDialog *self;

  if (chooser == NULL)
    return;

  self = llk_sheet_new (llk_chooser_dialog_get_type (), window, _ (chooser->title), SHEET_HEIGHT);
  self->window = window;
  self->manager = manager;
  self->chooser = chooser;
  llk_accessible_name_set (GTK_WIDGET (self->grid), _ (chooser->title));
  if (chooser->takes_pictures)
    offer_editor (self);
  if (chooser->get_folder != NULL)
    {
      gtk_widget_set_visible (self->folder_group, TRUE);
      adw_action_row_set_subtitle (self->folder_row, _ (chooser->folder_help));
      llk_accessible_name_describe (self->folder_button, _ (chooser->folder_help));
    }
  gtk_window_present (GTK_WINDOW (self));
  fill (self);
  lay_out_now (GTK_WIDGET (self->grid));
  g_signal_connect_object (gtk_widget_get_frame_clock (GTK_WIDGET (self)), "after-paint",
                           G_CALLBACK (on_first_frame), self, G_CONNECT_SWAPPED);
}
